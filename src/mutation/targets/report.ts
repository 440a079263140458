// The result of `mutation-targets`.

import { shellText } from '../../analysis/runs/commands.ts';
import type { CandidateAnalysis } from '../../candidates/collect.ts';
import { inScope, rankingOf, rowOf, withinLimit } from '../../candidates/report.ts';
import type { MutationTarget, MutationTargets } from '../../schema/candidates.ts';
import type { MutationAdapter } from '../tools/adapter.ts';
import { jobFor } from '../tools/job.ts';
import type { BaselineEntry } from './baseline-file.ts';
import { focusOf, rankTargets, type Target } from './rank.ts';

const TARGETS_NOTE = 'Advisory: no mutation tool was run. "testreach mutation-sweep --execute" runs one in a copy.';

export function buildMutationTargets(
  analysis: CandidateAnalysis<MutationAdapter>,
  baseline: BaselineEntry[] | null,
): MutationTargets {
  const ranked = rankTargets(analysis, baseline);
  const targets = inScope(analysis, ranked);
  return {
    ratchet_enabled: baseline !== null,
    targets: withinLimit(analysis, targets).map((target) => targetRow(analysis, target)),
    ...rankingOf(analysis, ranked, targets.length, TARGETS_NOTE),
  };
}

function targetRow({ tests }: CandidateAnalysis, target: Target): MutationTarget {
  const { candidate } = target;
  const likely = tests.find([candidate.node]);
  const { adapter } = candidate;
  const note =
    likely.length > 0 ? `For ${adapter.tool}.` : 'No likely test was found, so write one before mutating it.';
  return {
    ...rowOf(target, note),
    ratchet_status: target.status,
    likely_tests: likely.map(({ path }) => path),
    suggested_focus: focusOf(candidate),
    suggested_command: shellText(adapter.command(jobFor(candidate.file, [candidate], likely))),
  };
}
