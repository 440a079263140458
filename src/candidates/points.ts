// The scoring rules that the rankings for mutation testing and for property testing share.
import { wordSet } from '../support/name-lists.ts';
import type { Candidate } from './collect.ts';
import type { Point } from './ranking.ts';
import { pointIf } from './ranking.ts';

/** Past this, more branches make a function slower to test rather than more worth testing. */
const MAX_COMPLEXITY_POINTS = 8;

const BOUNDARY_WORDS = wordSet(`
  bound bounds bounded clamp coerce convert decode encode escape limit normalise normalize parse range sanitise sanitize
  score validate
`);
const DECISION_WORDS = wordSet('is has can should match matches compare choose select decide');

export function complexityPoints({ unit: { complexity } }: Candidate): Point[] {
  return pointIf(complexity >= 3, Math.min(complexity, MAX_COMPLEXITY_POINTS), `complexity ${complexity}`);
}

/** Whole words only: `arrange` has nothing to do with a range. */
export function namePoints({ unit }: Candidate): Point[] {
  const words = wordsOf(unit.name);
  if (words.some((word) => BOUNDARY_WORDS.has(word))) return [[3, 'named like a parser, validator or converter']];
  return pointIf(DECISION_WORDS.has(words[0] ?? ''), 2, 'named like a decision');
}

/** The words of a function's own name, in lower case. */
export function wordsOf(name: string): string[] {
  const own = name.slice(name.lastIndexOf('.') + 1);
  return (own.match(/\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?[\p{Ll}\p{Lo}\d]+/gu) ?? []).map((word) => word.toLowerCase());
}
