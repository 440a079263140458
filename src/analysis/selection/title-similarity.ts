// Compares the words of a function's name with those of a test file's name and titles. When many tests have a path to
// the same code, this is often the only evidence of which one takes the branch that leads there.
import { posix } from 'node:path';
import type { TestFile } from '../../graph/types.ts';
import { sum, unique } from '../../support/collections.ts';

/** The weight of a word in a test's title. A word in the file's name has weight 1. */
const IN_TITLE = 0.6;

export class TitleIndex {
  readonly #weights = new Map<TestFile, Map<string, number>>();
  readonly #filesWith = new Map<string, number>();
  readonly #suiteSize: number;

  /** `tests` are only the affected files, so that the titles of the rest of the suite need not be decoded. */
  constructor(tests: readonly TestFile[], suiteSize: number) {
    this.#suiteSize = suiteSize;
    for (const test of tests) {
      const titles = unique(test.roots.flatMap(({ unit }) => unit.name.split(' > ')));
      const weights = new Map(titles.flatMap(wordsOf).map((word) => [word, IN_TITLE]));
      for (const word of wordsOf(posix.parse(test.file.path).name)) weights.set(word, 1);
      for (const word of weights.keys()) this.#filesWith.set(word, (this.#filesWith.get(word) ?? 0) + 1);
      this.#weights.set(test, weights);
    }
  }

  /**
   * From 0 to 1 for each file. Words are weighted by inverse document frequency, and those that no file has are
   * ignored.
   */
  similarityTo(name: string): (test: TestFile) => number {
    const rarityOf = (word: string): number =>
      Math.log(1 + this.#suiteSize / (this.#filesWith.get(word) ?? Number.POSITIVE_INFINITY));
    const words = unique(wordsOf(name)).map((word) => ({ word, rarity: rarityOf(word) }));
    const total = sum(words.map(({ rarity }) => rarity));
    return (test) =>
      total === 0
        ? 0
        : sum(words.map(({ word, rarity }) => rarity * (this.#weights.get(test)?.get(word) ?? 0))) / total;
  }
}

/** Each word in the singular, and each pair of neighbours joined, so that `BlockQuote` matches "blockquotes". */
function wordsOf(text: string): string[] {
  const words = (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) =>
    word.toLowerCase().replace(/(?<=...)s$/, ''),
  );
  return [...words, ...words.slice(1).map((word, index) => words[index] + word)];
}
