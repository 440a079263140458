// Compares the words of a function's name with those of a test file's name and titles. When many tests have a path to
// the same code, this is often the only evidence of which one takes the branch that leads there.
import { posix } from 'node:path';
import type { TestFile } from '../../graph/types.ts';
import { memoize, sum, unique } from '../../support/collections.ts';

/** The weight of a word in a test's title. A word in the file's name has weight 1. */
const IN_TITLE = 0.6;

/**
 * From 0 to 1 for each file: its best similarity to any of the names. Words are weighted by inverse document frequency,
 * and those that no file has are ignored. `tests` are only the affected files, so the rest need not be decoded.
 */
export function titleSimilarity(
  names: readonly string[],
  tests: readonly TestFile[],
  suiteSize: number,
): (test: TestFile) => number {
  const wanted = new Set(names.flatMap(wordsOf));
  if (wanted.size === 0) return () => 0;
  // Splitting every title into words would be slow, and few have the first letters of a wanted word.
  const mayMatch = new RegExp([...wanted].map((word) => [...word.slice(0, 3)].join('[^a-z]*')).join('|'), 'i');
  const weightsOf = new Map(tests.map((test) => [test, weightsIn(test, mayMatch)]));
  const rarityOf = memoize((word: string): number => {
    const files = tests.filter((test) => weightsOf.get(test)?.has(word)).length;
    return files === 0 ? 0 : Math.log(1 + suiteSize / files);
  });
  const similarities = names.map((name) => {
    const words = unique(wordsOf(name));
    const total = sum(words.map(rarityOf));
    return (test: TestFile): number =>
      total === 0 ? 0 : sum(words.map((word) => rarityOf(word) * (weightsOf.get(test)?.get(word) ?? 0))) / total;
  });
  return (test) => Math.max(0, ...similarities.map((similarity) => similarity(test)));
}

function weightsIn({ roots, file }: TestFile, mayMatch: RegExp): Map<string, number> {
  const names = roots.map(({ unit }) => unit.name).filter((name) => mayMatch.test(name));
  const titles = unique(names.flatMap((name) => name.split(' > '))).filter((title) => mayMatch.test(title));
  const weights = new Map(titles.flatMap(wordsOf).map((word) => [word, IN_TITLE]));
  for (const word of wordsOf(posix.parse(file.path).name)) weights.set(word, 1);
  return weights;
}

/** Each word in the singular, and each pair of neighbours joined, so that `BlockQuote` matches "blockquotes". */
function wordsOf(text: string): string[] {
  const words = (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) =>
    word.toLowerCase().replace(/(?<=...)s$/, ''),
  );
  return [...words, ...words.slice(1).map((word, index) => words[index] + word)];
}
