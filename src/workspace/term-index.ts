// Finds the files that have a term.
import type { Term } from '../facts/terms.ts';
import { append, memoize } from '../support/collections.ts';
import { hashText, shorten } from '../support/hash.ts';
import type { FactsSummary } from './extraction/packed-facts.ts';

type Summarised = { summary: FactsSummary };

/** A search looks at every file. After this many, a table of all terms is quicker. */
const FEW_SEARCHES = 100;

/** The result lists the files in the order in which they are given. */
export function indexTerms<File extends Summarised>(files: readonly File[]): (term: Term) => readonly File[] {
  let searches = 0;
  let table: Map<number, File[]> | undefined;
  return memoize((term: Term) => {
    const wanted = shorten(hashText(term));
    if (searches++ < FEW_SEARCHES) return files.filter(({ summary }) => includes(summary.terms, wanted));
    table ??= tableOf(files);
    return table.get(wanted) ?? [];
  });
}

/** Returns a test for the term. */
export function hasTerm(term: Term): (file: Summarised) => boolean {
  const wanted = shorten(hashText(term));
  return ({ summary }) => includes(summary.terms, wanted);
}

function tableOf<File extends Summarised>(files: readonly File[]): Map<number, File[]> {
  const table = new Map<number, File[]>();
  for (const file of files) for (const term of new Set(file.summary.terms)) append(table, term, file);
  return table;
}

function includes(ascending: Int32Array, wanted: number): boolean {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] as number) < wanted) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === wanted;
}
