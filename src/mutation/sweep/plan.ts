// Ranks files for a mutation sweep, each with the functions to mutate and the tests to run.

import type { Evidence } from '../../analysis/attribution/risk.ts';
import { shellText } from '../../analysis/runs/commands.ts';
import type { MutationJob, Mutator } from '../../candidates/definition.ts';
import { type Point, pointIf, scoreOf } from '../../candidates/ranking.ts';
import type { ReachingTests } from '../../candidates/reaching-tests.ts';
import { locationOf } from '../../graph/types.ts';
import type { SweepCandidate } from '../../schema/sweep.ts';
import { at, compareText, groupBy } from '../../support/collections.ts';
import { joinPath } from '../../support/paths.ts';
import { percent } from '../../support/percent.ts';
import { pluralise } from '../../support/words.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { jobFor } from '../targets/job.ts';
import type { Target } from '../targets/rank.ts';

const POINTS = { changed: 12, perTest: 4, maxTests: 12, maxChurn: 10 };

export interface PlannedSweep {
  candidate: SweepCandidate;
  mutator: Mutator;
  job: MutationJob;
}

export interface SweepContext {
  evidence: Evidence;
  tests: ReachingTests;
  /** How many functions of a file to mutate. 0 means all. */
  targetLimit: number;
}

/** `targets` are best first. Every mutant of a file with no test would survive, so such files come last. */
export function planSweep(targets: readonly Target[], context: SweepContext): PlannedSweep[] {
  return [...groupBy(targets, ({ subject }) => subject.file)]
    .map(([file, own]) => planFile(file, own.slice(0, context.targetLimit || undefined), context))
    .sort(
      (a, b) =>
        Number(a.job.tests.length === 0) - Number(b.job.tests.length === 0) ||
        b.candidate.score - a.candidate.score ||
        compareText(a.candidate.file, b.candidate.file),
    );
}

function planFile(file: SourceFile, targets: readonly Target[], { evidence, tests }: SweepContext): PlannedSweep {
  const subjects = targets.map(({ subject }) => subject);
  const best = at(targets, 0);
  const { mutator } = best.subject.design;
  const job = jobFor(file, subjects, tests.of(subjects.map(({ node }) => node)));
  const changed = subjects.some((subject) => subject.changed);
  const coverage = lineCoverageOf(file, evidence);
  const churn = evidence.churn && (evidence.churn.get(file.path) ?? 0);
  const points: Point[] = [
    [scoreOf(best), `${best.subject.unit.name}: ${best.points.map(([, reason]) => reason).join(', ')}`],
    ...pointIf(changed, POINTS.changed, 'a function to mutate has changed'),
    [Math.min(job.tests.length * POINTS.perTest, POINTS.maxTests), pluralise(job.tests.length, 'likely test file')],
    ...pointIf(coverage !== null, Math.floor((coverage ?? 0) / 10), `${coverage}% of its lines covered`),
    ...pointIf(Boolean(churn), Math.min(churn ?? 0, POINTS.maxChurn), pluralise(churn ?? 0, 'recent commit')),
  ];
  const candidate: SweepCandidate = {
    file: file.path,
    tool: mutator.tool,
    score: scoreOf({ points }),
    target_count: subjects.length,
    max_complexity: Math.max(...subjects.map(({ unit }) => unit.complexity)),
    churn,
    changed,
    coverage_percent: coverage,
    likely_tests: job.tests.map((test) => joinPath(job.folder, test)),
    targets: subjects.map(({ node }) => locationOf(node)),
    reasons: points.map(([, reason]) => reason),
    suggested_only_mutate: job.file,
    suggested_command: shellText(mutator.command(job)),
  };
  return { candidate, mutator, job };
}

function lineCoverageOf({ path }: SourceFile, { coverage }: Evidence): number | null {
  const hits = [...(coverage?.files.get(path)?.lines.values() ?? [])];
  return percent(hits.filter((count) => count > 0).length, hits.length);
}
