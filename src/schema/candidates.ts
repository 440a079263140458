// The results of `mutation-targets`, `hypothesis-candidates` and `crosshair-candidates`.
import * as v from 'valibot';
import { CodeLocation, Count, described, Line, Path, Warning } from './common.ts';

export const RankedFunction = v.object({
  ...CodeLocation.entries,
  end_line: Line,
  score: described(Count, 'Used only for sorting. Each of the reasons adds to it.'),
  complexity: Count,
  reasons: v.array(v.string()),
  note: v.string(),
});
export type RankedFunction = v.InferOutput<typeof RankedFunction>;

export const Ranking = v.object({
  changed_only: v.boolean(),
  changed_source: v.array(Path),
  omitted: described(Count, 'Rows cut by the limit.'),
  left_out: described(
    v.array(v.object({ ...CodeLocation.entries, reason: v.string() })),
    'With --changed, the changed functions that do not qualify.',
  ),
  note: v.string(),
  warnings: v.array(Warning),
});
export type Ranking = v.InferOutput<typeof Ranking>;

export const RatchetStatus = v.picklist(['new', 'worsened', 'unchanged', 'improved']);
export type RatchetStatus = v.InferOutput<typeof RatchetStatus>;

export const MutationTarget = v.object({
  ...RankedFunction.entries,
  ratchet_status: described(
    v.nullable(RatchetStatus),
    'How its complexity compares with the baseline. Null if none is used.',
  ),
  likely_tests: v.array(Path),
  suggested_focus: v.string(),
  suggested_command: v.string(),
});
export type MutationTarget = v.InferOutput<typeof MutationTarget>;

export const MutationTargets = v.object({
  ...Ranking.entries,
  ratchet_enabled: v.boolean(),
  targets: v.array(MutationTarget),
});
export type MutationTargets = v.InferOutput<typeof MutationTargets>;

const PropertyCandidate = v.object({
  ...RankedFunction.entries,
  library: v.string(),
  property: v.picklist(['round_trip', 'within_bounds', 'idempotent', 'no_crash']),
  test_file: described(Path, 'The file to add the scaffold to. It need not exist.'),
  suggested_scaffold: v.string(),
});

export const PropertyCandidates = v.object({ ...Ranking.entries, candidates: v.array(PropertyCandidate) });
export type PropertyCandidates = v.InferOutput<typeof PropertyCandidates>;

const ContractCandidate = v.object({
  ...RankedFunction.entries,
  contract: v.picklist(['icontract', 'deal', 'docstring', 'assert']),
  suggested_command: v.string(),
});

export const ContractCandidates = v.object({ ...Ranking.entries, candidates: v.array(ContractCandidate) });
export type ContractCandidates = v.InferOutput<typeof ContractCandidates>;
