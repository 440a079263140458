// How much the titles of a test file sound like the name of a function. Where many tests have a path to the same
// code, this is often all that tells which of them takes the branch that leads there.
import { posix } from 'node:path';
import type { TestFile } from '../graph/types.ts';
import { sum, unique } from '../support/collections.ts';

/** A word in a title counts for less than one in the file's name. */
const IN_TITLE = 0.6;

export class Vocabulary {
  readonly #weights = new Map<TestFile, Map<string, number>>();
  readonly #filesWith = new Map<string, number>();

  readonly #total: number;

  /** `tests` are the affected ones, since the others of the `total` may not have been parsed. */
  constructor(tests: readonly TestFile[], total: number) {
    this.#total = total;
    for (const test of tests) {
      const weights = new Map(
        unique(test.roots.flatMap(({ unit }) => unit.name.split(' > ')))
          .flatMap(wordsOf)
          .map((word) => [word, IN_TITLE]),
      );
      for (const word of wordsOf(posix.parse(test.file.path).name)) weights.set(word, 1);
      for (const word of weights.keys()) this.#filesWith.set(word, (this.#filesWith.get(word) ?? 0) + 1);
      this.#weights.set(test, weights);
    }
  }

  /** From 0 to 1 for each test file. Words that few files use count for most, and those that none uses for nothing. */
  likeness(name: string): (test: TestFile) => number {
    const rarity = (word: string): number =>
      Math.log(1 + this.#total / (this.#filesWith.get(word) ?? Number.POSITIVE_INFINITY));
    const words = unique(wordsOf(name)).map((word) => ({ word, rarity: rarity(word) }));
    const total = sum(words.map((entry) => entry.rarity));
    return (test) =>
      total === 0
        ? 0
        : sum(words.map((entry) => entry.rarity * (this.#weights.get(test)?.get(entry.word) ?? 0))) / total;
  }
}

/** Each word in the singular, and each pair run together, so that `BlockQuote` finds "blockquotes". */
function wordsOf(text: string): string[] {
  const words = (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) =>
    word.toLowerCase().replace(/(?<=...)s$/, ''),
  );
  return [...words, ...words.slice(1).map((word, index) => words[index] + word)];
}
