// Finds where mutmut's mutants are. It writes a copy of a function for each mutant, and one that is unchanged: the
// first line on which two differ is the edit, and the unchanged copy can be looked up in the source.
import type { Outcome } from '../../../schema/mutation.ts';
import { at, groupBy } from '../../../support/collections.ts';
import { describeEdit, occursAt } from '../source-text.ts';
import type { Spot } from '../types.ts';

/** As in `x_total__mutmut_3` and `xǁCartǁtotal__mutmut_orig`. */
const COPY_NAME = /x(?:_|ǁ(?<owner>[^(]+)ǁ)(?<name>[^\s([]+)__mutmut_(?:orig|\d+)/u;
const COPY_DEFINITION = new RegExp(`(?<=^\\s*(?:async )?def +)${COPY_NAME.source}`, 'u');

/** What stands between two copies belongs to neither. */
const BETWEEN = /^\s*(?:[#@]|$)/;

/** Null if a function that was tried is no longer in `source` as it was. */
export function locateMutants(
  verdicts: ReadonlyMap<string, Outcome>,
  mutated: readonly string[],
  source: readonly string[],
): Spot[] | null {
  const copies = copiesIn(mutated);
  const tried = [...verdicts.keys()].filter((key) => verdicts.get(key) !== 'not_run');
  const spots: Spot[] = [];
  for (const [originalKey, keys] of groupBy(tried, (key) => key.replace(/\d+$/, 'orig'))) {
    const original = copies.get(originalKey);
    if (!original) continue;
    const start = findFunction(source, original, COPY_NAME.exec(originalKey)?.groups?.owner);
    if (start === -1) return null;
    const survivors = keys.filter((key) => verdicts.get(key) === 'survived');
    spots.push(...survivors.map((key) => spotOf(original, copies.get(key) ?? [], start)));
  }
  return spots;
}

/** Each copy's lines, under the function's own name. The last mutant of a function runs on into whatever follows. */
function copiesIn(mutated: readonly string[]): Map<string, string[]> {
  const starts = mutated.flatMap((line, index) => {
    const key = line.includes('__mutmut_') ? COPY_DEFINITION.exec(line)?.[0] : undefined;
    return key === undefined ? [] : { key, index };
  });
  return new Map(
    starts.map(({ key, index }, rank) => {
      const lines = mutated.slice(index, starts[rank + 1]?.index);
      const end = lines.findLastIndex((line) => !BETWEEN.test(line)) + 1;
      return [key, [at(lines, 0).replace(COPY_DEFINITION, '$<name>'), ...lines.slice(1, end)]];
    }),
  );
}

/** Two classes can have the very same method, so the search starts at the right one. */
function findFunction(source: readonly string[], original: readonly string[], owner: string | undefined): number {
  const className = owner?.split(/[ǁ.]/).at(-1);
  const from = className ? source.findIndex((line) => /^\s*class\s+([^\s(:[]+)/.exec(line)?.[1] === className) : 0;
  return from === -1 ? -1 : source.findIndex((_, index) => index >= from && occursAt(source, index, original));
}

function spotOf(original: readonly string[], mutant: readonly string[], start: number): Spot {
  const offset = Math.max(
    original.findIndex((line, index) => line !== mutant[index]),
    0,
  );
  // An argument on a line of its own goes with its line.
  const isRemoved = offset + 1 < original.length && occursAt(mutant, offset, original.slice(offset + 1));
  const line = start + offset + 1;
  return {
    line,
    end_line: line,
    description: describeEdit(at(original, offset), isRemoved ? '' : (mutant[offset] ?? '')),
  };
}
