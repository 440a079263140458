// Ranks files for a mutation sweep, each with the functions to mutate and the tests to run.

import type { Evidence } from '../../analysis/attribution/risk.ts';
import { shellText } from '../../analysis/runs/commands.ts';
import type { CandidateAnalysis } from '../../candidates/collect.ts';
import { type Point, pointIf, scoreOf } from '../../candidates/ranking.ts';
import { inScope, rankingOf } from '../../candidates/report.ts';
import { locationOf } from '../../graph/types.ts';
import type { Ranking } from '../../schema/candidates.ts';
import type { SweepCandidate } from '../../schema/sweep.ts';
import { at, compareText, groupBy } from '../../support/collections.ts';
import { joinPath } from '../../support/paths.ts';
import { percent } from '../../support/percent.ts';
import { pluralise } from '../../support/words.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { BaselineEntry } from '../targets/baseline-file.ts';
import { rankTargets, type Target } from '../targets/rank.ts';
import type { MutationAdapter } from '../tools/adapter.ts';
import { jobFor, type MutationJob } from '../tools/job.ts';

const NOTE = 'Advisory: no mutation tool was run. Add --execute to run the best candidates in a copy.';

const POINTS = { changed: 12, perTest: 4, maxTests: 12, maxChurn: 10 };

export interface PlannedFile {
  candidate: SweepCandidate;
  adapter: MutationAdapter;
  job: MutationJob;
}

export interface Plan {
  /** Best first, and not yet cut by the limit. Files with no test come last, because no mutant would be killed. */
  files: PlannedFile[];
  ranking: Ranking;
}

/** `targetLimit` is how many of each file's best functions to mutate. 0 means all. */
export function planSweep(
  analysis: CandidateAnalysis<MutationAdapter>,
  baseline: readonly BaselineEntry[] | null,
  targetLimit: number,
): Plan {
  const ranked = rankTargets(analysis, baseline);
  const files = [...groupBy(inScope(analysis, ranked), ({ candidate }) => candidate.file)]
    .map(([file, targets]) => planFile(file, targets.slice(0, targetLimit || undefined), analysis))
    .sort(
      (a, b) =>
        Number(a.job.tests.length === 0) - Number(b.job.tests.length === 0) ||
        b.candidate.score - a.candidate.score ||
        compareText(a.candidate.file, b.candidate.file),
    );
  return { files, ranking: rankingOf(analysis, ranked, files.length, NOTE) };
}

function planFile(file: SourceFile, targets: readonly Target[], { evidence, tests }: CandidateAnalysis): PlannedFile {
  const functions = targets.map(({ candidate }) => candidate);
  const best = at(targets, 0);
  const { adapter } = best.candidate;
  const job = jobFor(file, functions, tests.find(functions.map(({ node }) => node)));
  const changed = functions.some((each) => each.changed);
  const coverage = lineCoverageOf(file, evidence);
  const churn = evidence.churn && (evidence.churn.get(file.path) ?? 0);
  const points: Point[] = [
    [scoreOf(best), `${best.candidate.unit.name}: ${best.points.map(([, reason]) => reason).join(', ')}`],
    ...pointIf(changed, POINTS.changed, 'a function to mutate has changed'),
    [Math.min(job.tests.length * POINTS.perTest, POINTS.maxTests), pluralise(job.tests.length, 'likely test file')],
    ...pointIf(coverage !== null, Math.floor((coverage ?? 0) / 10), `${coverage}% of its lines covered`),
    ...pointIf(Boolean(churn), Math.min(churn ?? 0, POINTS.maxChurn), pluralise(churn ?? 0, 'recent commit')),
  ];
  const candidate: SweepCandidate = {
    file: file.path,
    tool: adapter.tool,
    score: scoreOf({ points }),
    target_count: functions.length,
    max_complexity: Math.max(...functions.map(({ unit }) => unit.complexity)),
    churn,
    changed,
    coverage_percent: coverage,
    likely_tests: job.tests.map((test) => joinPath(job.folder, test)),
    targets: functions.map(({ node }) => locationOf(node)),
    reasons: points.map(([, reason]) => reason),
    suggested_only_mutate: job.file,
    suggested_command: shellText(adapter.command(job)),
  };
  return { candidate, adapter, job };
}

function lineCoverageOf({ path }: SourceFile, { coverage }: Evidence): number | null {
  const hits = [...(coverage?.files.get(path)?.lines.values() ?? [])];
  return percent(hits.filter((count) => count > 0).length, hits.length);
}
