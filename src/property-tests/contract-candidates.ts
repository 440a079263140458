// Ranks functions for CrossHair, which runs them on symbolic values: they must be small, typed and free of I/O.
import type { ContractCheck } from '../candidates/definition.ts';
import { bodyOf, pointIf, type Ranked, rank, type Scored, type Subject, type Verdict } from '../candidates/ranking.ts';

/** The number of paths to explore doubles with each decision. */
const MAX_DECISIONS = 7;
const MAX_LINES = 45;
const SHORT_LINES = 20;

export interface ContractCandidate extends Scored, ContractCheck {}

export function rankContracts(subjects: readonly Subject[]): Ranked<ContractCandidate> {
  return rank(subjects, (subject): Verdict<ContractCandidate> => {
    const check = subject.design.checkContract?.(subject) ?? 'CrossHair checks only Python';
    if (typeof check === 'string') return check;
    const lines = bodyOf(subject)
      .split('\n')
      .filter((line) => line.trim()).length;
    const { decisions } = subject.unit;
    const points = [
      ...pointIf(subject.changed, 3, 'changed'),
      ...pointIf(true, 4, `typed, with a contract (${check.contract}) and no I/O found`),
      ...pointIf(decisions > 0, decisions + 1, `cyclomatic complexity ${decisions + 1}`),
      ...pointIf(lines <= SHORT_LINES, 2, 'short'),
    ];
    return obstacle(subject, lines) ?? { subject, points, ...check };
  });
}

function obstacle({ unit: { signature, decisions }, doesIo }: Subject, lines: number): string | null {
  if (!signature?.public) return 'it is private';
  if (signature.async) return 'it is asynchronous';
  if (signature.returns === null || signature.parameters.some(({ type }) => type === null))
    return 'it is not fully typed';
  if (doesIo) return 'it does I/O, itself or through a callee';
  return decisions > MAX_DECISIONS || lines > MAX_LINES ? 'it is too large to explore' : null;
}
