// Suggests what a misspelt word was meant to be.
import { at } from '../support/collections.ts';

/** The choice that the fewest edits lead to; the first on a tie. */
export function nearest(word: string, choices: readonly string[]): string {
  const distances = choices.map((choice) => editDistance(word.toLowerCase(), choice));
  return at(choices, distances.indexOf(Math.min(...distances)));
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const next = [at(row, 0) + 1];
    for (let index = 0; index < to.length; index++) {
      const replaced = at(row, index) + (letter === to[index] ? 0 : 1);
      next.push(Math.min(replaced, at(row, index + 1) + 1, at(next, index) + 1));
    }
    row = next;
  }
  return at(row, to.length);
}
