// The results of `mutation-targets`, and of `mutation-sweep` as a planner.
import { shellText } from '../analysis/commands.ts';
import { compareWith } from '../analysis/design/baseline.ts';
import { jobFor } from '../analysis/design/mutation-job.ts';
import { focusOf, rankTargets, type Target } from '../analysis/design/mutation-targets.ts';
import { type Ranked, rowOf } from '../analysis/design/ranking.ts';
import { type PlannedSweep, planSweep } from '../analysis/design/sweep-plan.ts';
import type { BaselineEntry } from '../repo/baseline.ts';
import type { MutationTarget, MutationTargets, Ranking } from '../schema/design.ts';
import { type DesignStudy, inScope, rankingOf, withinLimit } from './design.ts';

const TARGETS_NOTE = 'Advisory: no mutation tool was run. "testreach mutation-sweep --execute" runs one in a copy.';
const SWEEP_NOTE = 'Advisory: no mutation tool was run. Add --execute to run the best candidates in a copy.';

export function buildMutationTargets(study: DesignStudy, baseline: BaselineEntry[] | null): MutationTargets {
  const ranked = rankAll(study, baseline);
  const targets = inScope(study, ranked);
  return {
    ratchet_enabled: baseline !== null,
    targets: withinLimit(study, targets).map((target) => targetRow(study, target)),
    ...rankingOf(study, ranked, targets.length, TARGETS_NOTE),
  };
}

export interface Sweeps {
  /** Best first, and not yet cut by the limit. */
  planned: PlannedSweep[];
  ranking: Ranking;
}

export function buildSweeps(study: DesignStudy, baseline: BaselineEntry[] | null, targetLimit: number): Sweeps {
  const ranked = rankAll(study, baseline);
  const planned = planSweep(inScope(study, ranked), { evidence: study.evidence, tests: study.tests, targetLimit });
  return { planned, ranking: rankingOf(study, ranked, planned.length, SWEEP_NOTE) };
}

function rankAll({ subjects, evidence }: DesignStudy, baseline: BaselineEntry[] | null): Ranked<Target> {
  return rankTargets(subjects, evidence, baseline ? compareWith(baseline) : () => null);
}

function targetRow({ tests }: DesignStudy, target: Target): MutationTarget {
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
