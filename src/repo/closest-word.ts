// Suggests the word that a user meant to type.
import { closest } from 'fastest-levenshtein';

/** The choice with the smallest edit distance from `word`, or the first of several. `choices` are in lower case. */
export function closestWord(word: string, choices: readonly string[]): string {
  return closest(word.toLowerCase(), choices);
}
