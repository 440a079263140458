// The scoring rules that the rankings for mutation testing and for property testing share.
import { wordSet } from '../support/name-lists.ts';
import type { Candidate } from './collect.ts';
import { type Point, pointIf } from './ranking.ts';

/** A cap, so that a very complex function does not outrank everything else on complexity alone. */
const MAX_COMPLEXITY_POINTS = 8;

const BOUNDARY_WORDS = wordSet(`
  bound bounds bounded clamp coerce convert decode encode escape limit normalise normalize parse range sanitise sanitize
  score validate
`);
const DECISION_WORDS = wordSet('is has can should match matches compare choose select decide');

export function complexityPoints({ unit: { complexity } }: Candidate): Point[] {
  return pointIf(complexity >= 3, Math.min(complexity, MAX_COMPLEXITY_POINTS), `complexity ${complexity}`);
}

/** Matches whole words of the name: `parseRange` gets points, and `arrange` does not. */
export function namePoints({ unit }: Candidate): Point[] {
  const words = wordsOf(unit.name);
  if (words.some((word) => BOUNDARY_WORDS.has(word))) return [[3, 'named like a parser, validator or converter']];
  return pointIf(DECISION_WORDS.has(words[0] ?? ''), 2, 'named like a decision');
}

/** `Url.parseHTTPDate` gives `parse`, `http` and `date`. The class's name is left out. */
export function wordsOf(name: string): string[] {
  const lastPart = name.slice(name.lastIndexOf('.') + 1);
  return (lastPart.match(/\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?[\p{Ll}\p{Lo}\d]+/gu) ?? []).map((word) => word.toLowerCase());
}
