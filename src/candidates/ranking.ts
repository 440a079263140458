// What the lists of functions share: each is a sum of points, and each point has a reason that the user sees.
import type { FunctionNode } from '../graph/types.ts';
import { locationOf } from '../graph/types.ts';
import type { RankedFunction } from '../schema/candidates.ts';
import { compareText, sum } from '../support/collections.ts';
import { wordSet } from '../support/name-lists.ts';
import type { Definition, Design } from './definition.ts';

/** A function, with all that the rankings know of it. */
export interface Subject extends Definition {
  node: FunctionNode;
  design: Design;
  changed: boolean;
  /** Directly or through its callees. */
  doesIo: boolean;
}

export type Point = [points: number, reason: string];

export interface Scored {
  subject: Subject;
  points: Point[];
}

/** A string is the reason why the function does not qualify. */
export type Verdict<T extends Scored = Scored> = T | string;

export interface Ranked<T> {
  /** Best first. */
  qualified: T[];
  rejected: { subject: Subject; reason: string }[];
}

/** Past this, more branches make a function slower to test rather than more worth testing. */
const MAX_COMPLEXITY_POINTS = 8;

const BOUNDARY_WORDS = wordSet(`
  bound bounds bounded clamp coerce convert decode encode escape limit normalise normalize parse range sanitise sanitize
  score validate
`);
const DECISION_WORDS = wordSet('is has can should match matches compare choose select decide');

export function rank<T extends Scored>(
  subjects: readonly Subject[],
  judge: (subject: Subject) => Verdict<T>,
): Ranked<T> {
  const ranked: Ranked<T> = { qualified: [], rejected: [] };
  for (const subject of subjects) {
    const verdict = judge(subject);
    if (typeof verdict === 'string') ranked.rejected.push({ subject, reason: verdict });
    else ranked.qualified.push(verdict);
  }
  ranked.qualified.sort(bestFirst);
  return ranked;
}

function bestFirst(a: Scored, b: Scored): number {
  return (
    scoreOf(b) - scoreOf(a) ||
    b.subject.unit.complexity - a.subject.unit.complexity ||
    compareText(a.subject.file.path, b.subject.file.path) ||
    a.subject.unit.line - b.subject.unit.line
  );
}

export function scoreOf({ points }: { points: readonly Point[] }): number {
  return sum(points.map(([value]) => value));
}

export function rowOf(scored: Scored, note: string): RankedFunction {
  const { node, unit } = scored.subject;
  return {
    ...locationOf(node),
    end_line: unit.endLine,
    score: scoreOf(scored),
    complexity: unit.complexity,
    reasons: scored.points.map(([, reason]) => reason),
    note,
  };
}

export function pointIf(condition: boolean, points: number, reason: string): Point[] {
  return condition ? [[points, reason]] : [];
}

export function complexityPoints({ unit: { complexity } }: Subject): Point[] {
  return pointIf(complexity >= 3, Math.min(complexity, MAX_COMPLEXITY_POINTS), `complexity ${complexity}`);
}

/** Whole words only: `arrange` has nothing to do with a range. */
export function namePoints({ unit }: Subject): Point[] {
  const words = wordsOf(unit.name);
  if (words.some((word) => BOUNDARY_WORDS.has(word))) return [[3, 'named like a parser, validator or converter']];
  return pointIf(DECISION_WORDS.has(words[0] ?? ''), 2, 'named like a decision');
}

/** The words of a function's own name, in lower case. */
export function wordsOf(name: string): string[] {
  const own = name.slice(name.lastIndexOf('.') + 1);
  return (own.match(/\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?[\p{Ll}\p{Lo}\d]+/gu) ?? []).map((word) => word.toLowerCase());
}

/** The body without its comments and literals of several lines, such as a docstring. */
export function bodyOf({ file, text, unit }: Definition): string {
  const [start, end] = [unit.bodyStart, unit.span[1]];
  const prose = [...file.facts.comments, ...file.facts.multilineLiterals]
    .filter(([from, to]) => from >= start && to <= end)
    .sort(([a], [b]) => a - b);
  const starts = [start, ...prose.map(([, to]) => to)];
  return starts.map((from, index) => text.slice(from, prose[index]?.[0] ?? end)).join('');
}
