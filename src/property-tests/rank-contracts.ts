// Ranks functions for CrossHair, which runs them on symbolic values: they must be small, typed and free of I/O.

import type { Candidate } from '../candidates/collect.ts';
import { bodyOf } from '../candidates/function-source.ts';
import { pointIf, type Ranked, rank, type Scored } from '../candidates/ranking.ts';
import type { ContractCheck, PropertyAdapter } from './libraries/adapter.ts';

/** The number of paths to explore doubles with each decision. */
const MAX_DECISIONS = 7;
const MAX_LINES = 45;
const SHORT_LINES = 20;

export interface ScoredContract extends Scored<PropertyAdapter>, ContractCheck {}

export function rankContracts(candidates: readonly Candidate<PropertyAdapter>[]): Ranked<ScoredContract> {
  return rank(candidates, (candidate): ScoredContract | string => {
    const check = candidate.adapter.checkContract?.(candidate) ?? 'CrossHair checks only Python';
    if (typeof check === 'string') return check;
    const lines = bodyOf(candidate)
      .split('\n')
      .filter((line) => line.trim()).length;
    const { decisions } = candidate.unit;
    const points = [
      ...pointIf(candidate.changed, 3, 'changed'),
      ...pointIf(true, 4, `typed, with a contract (${check.contract}) and no I/O found`),
      ...pointIf(decisions > 0, decisions + 1, `cyclomatic complexity ${decisions + 1}`),
      ...pointIf(lines <= SHORT_LINES, 2, 'short'),
    ];
    return unsupportedReason(candidate, lines) ?? { candidate, points, ...check };
  });
}

function unsupportedReason(
  { unit: { signature, decisions }, impurity }: Candidate<PropertyAdapter>,
  lines: number,
): string | null {
  if (!signature?.public) return 'it is private';
  if (signature.async) return 'it is asynchronous';
  if (signature.returns === null || signature.parameters.some(({ type }) => type === null))
    return 'it is not fully typed';
  if (impurity) return impurity;
  return decisions > MAX_DECISIONS || lines > MAX_LINES ? 'it is too large to explore' : null;
}
