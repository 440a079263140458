// Sorts functions by score. A score is a sum of points, and each point has a reason that is shown to the user.

import { compareText, sum } from '../support/collections.ts';
import type { Candidate } from './collect.ts';

export type Point = [points: number, reason: string];

export interface Scored<Adapter = unknown> {
  candidate: Candidate<Adapter>;
  points: Point[];
}

export interface Ranked<T> {
  /** Best first. */
  qualified: T[];
  rejected: { candidate: Candidate; reason: string }[];
}

/** `score` gives a function's points, or a string that says why it does not qualify. */
export function rank<Adapter, T extends Scored>(
  candidates: readonly Candidate<Adapter>[],
  score: (candidate: Candidate<Adapter>) => T | string,
): Ranked<T> {
  const ranked: Ranked<T> = { qualified: [], rejected: [] };
  for (const candidate of candidates) {
    const result = score(candidate);
    if (typeof result === 'string') ranked.rejected.push({ candidate, reason: result });
    else ranked.qualified.push(result);
  }
  ranked.qualified.sort(bestFirst);
  return ranked;
}

function bestFirst(a: Scored, b: Scored): number {
  return (
    scoreOf(b) - scoreOf(a) ||
    b.candidate.unit.complexity - a.candidate.unit.complexity ||
    compareText(a.candidate.file.path, b.candidate.file.path) ||
    a.candidate.unit.line - b.candidate.unit.line
  );
}

export function scoreOf({ points }: { points: readonly Point[] }): number {
  return sum(points.map(([value]) => value));
}

export function pointIf(condition: boolean, points: number, reason: string): Point[] {
  return condition ? [[points, reason]] : [];
}
