// The results of `mutation-targets`, and of `mutation-sweep` as a planner.
import { shellText } from '../../analysis/runs/commands.ts';
import { type CandidateAnalysis, inScope, rankingOf, withinLimit } from '../../candidates/collect.ts';
import { type Ranked, rowOf } from '../../candidates/ranking.ts';
import type { MutationTarget, MutationTargets, Ranking } from '../../schema/candidates.ts';
import { type PlannedSweep, planSweep } from '../sweep/plan.ts';
import type { BaselineEntry } from './baseline-file.ts';
import { compareWith } from './compare-baseline.ts';
import { jobFor } from './job.ts';
import { focusOf, rankTargets, type Target } from './rank.ts';

const TARGETS_NOTE = 'Advisory: no mutation tool was run. "testreach mutation-sweep --execute" runs one in a copy.';
const SWEEP_NOTE = 'Advisory: no mutation tool was run. Add --execute to run the best candidates in a copy.';

export function buildMutationTargets(analysis: CandidateAnalysis, baseline: BaselineEntry[] | null): MutationTargets {
  const ranked = rankAll(analysis, baseline);
  const targets = inScope(analysis, ranked);
  return {
    ratchet_enabled: baseline !== null,
    targets: withinLimit(analysis, targets).map((target) => targetRow(analysis, target)),
    ...rankingOf(analysis, ranked, targets.length, TARGETS_NOTE),
  };
}

export interface Sweeps {
  /** Best first, and not yet cut by the limit. */
  planned: PlannedSweep[];
  ranking: Ranking;
}

export function buildSweeps(
  analysis: CandidateAnalysis,
  baseline: BaselineEntry[] | null,
  targetLimit: number,
): Sweeps {
  const ranked = rankAll(analysis, baseline);
  const planned = planSweep(inScope(analysis, ranked), {
    evidence: analysis.evidence,
    tests: analysis.tests,
    targetLimit,
  });
  return { planned, ranking: rankingOf(analysis, ranked, planned.length, SWEEP_NOTE) };
}

function rankAll({ subjects, evidence }: CandidateAnalysis, baseline: BaselineEntry[] | null): Ranked<Target> {
  return rankTargets(subjects, evidence, baseline ? compareWith(baseline) : () => null);
}

function targetRow({ tests }: CandidateAnalysis, target: Target): MutationTarget {
  const { subject } = target;
  const likely = tests.of([subject.node]);
  const { mutator } = subject.design;
  const note =
    likely.length > 0 ? `For ${mutator.tool}.` : 'No likely test was found, so write one before mutating it.';
  return {
    ...rowOf(target, note),
    ratchet_status: target.status,
    likely_tests: likely.map(({ path }) => path),
    suggested_focus: focusOf(subject),
    suggested_command: shellText(mutator.command(jobFor(subject.file, [subject], likely))),
  };
}
