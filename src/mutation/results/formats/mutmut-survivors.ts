// Finds the lines of mutmut's survivors, which it does not record. It writes one unchanged copy of each function and
// one copy for each mutant. The first line on which the two differ is the mutation, and searching the source for the
// unchanged copy gives the line number.
import type { Outcome } from '../../../schema/mutation.ts';
import { at, groupBy } from '../../../support/collections.ts';
import { describeEdit, occursAt } from '../source-text.ts';
import type { SurvivorInFile } from '../types.ts';

/** As in `x_total__mutmut_3` and `xǁCartǁtotal__mutmut_orig`. */
const COPY_NAME = /x(?:_|ǁ(?<owner>[^(]+)ǁ)(?<name>[^\s([]+)__mutmut_(?:orig|\d+)/u;
const COPY_DEFINITION = new RegExp(`(?<=^\\s*(?:async )?def +)${COPY_NAME.source}`, 'u');

/** Blank lines, comments and decorators at the end of a copy are not part of it. */
const BETWEEN_COPIES = /^\s*(?:[#@]|$)/;

/** Null if a function whose mutants were run has since been changed or removed. */
export function locateSurvivors(
  byMutant: ReadonlyMap<string, Outcome>,
  mutated: readonly string[],
  source: readonly string[],
): SurvivorInFile[] | null {
  const copies = copiesIn(mutated);
  const tried = [...byMutant.keys()].filter((key) => byMutant.get(key) !== 'not_run');
  const survivors: SurvivorInFile[] = [];
  for (const [originalKey, keys] of groupBy(tried, (key) => key.replace(/\d+$/, 'orig'))) {
    const original = copies.get(originalKey);
    if (!original) continue;
    const start = findFunction(source, original, COPY_NAME.exec(originalKey)?.groups?.owner);
    if (start === -1) return null;
    const survived = keys.filter((key) => byMutant.get(key) === 'survived');
    survivors.push(...survived.map((key) => survivorOf(original, copies.get(key) ?? [], start)));
  }
  return survivors;
}

/**
 * The lines of each copy, with the function's original name restored. A copy ends where the next one starts, so the
 * last copy of a function also includes any code that follows it.
 */
function copiesIn(mutated: readonly string[]): Map<string, string[]> {
  const starts = mutated.flatMap((line, index) => {
    const key = line.includes('__mutmut_') ? COPY_DEFINITION.exec(line)?.[0] : undefined;
    return key === undefined ? [] : { key, index };
  });
  return new Map(
    starts.map(({ key, index }, rank) => {
      const lines = mutated.slice(index, starts[rank + 1]?.index);
      const end = lines.findLastIndex((line) => !BETWEEN_COPIES.test(line)) + 1;
      return [key, [at(lines, 0).replace(COPY_DEFINITION, '$<name>'), ...lines.slice(1, end)]];
    }),
  );
}

/** Two classes can have identical methods, so the search starts at the line of the method's class. */
function findFunction(source: readonly string[], original: readonly string[], owner: string | undefined): number {
  const className = owner?.split(/[ǁ.]/).at(-1);
  const from = className ? source.findIndex((line) => /^\s*class\s+([^\s(:[]+)/.exec(line)?.[1] === className) : 0;
  return from === -1 ? -1 : source.findIndex((_, index) => index >= from && occursAt(source, index, original));
}

function survivorOf(original: readonly string[], mutant: readonly string[], start: number): SurvivorInFile {
  const offset = Math.max(
    original.findIndex((line, index) => line !== mutant[index]),
    0,
  );
  // When mutmut removes an argument that is on a line of its own, the whole line disappears.
  const isRemoved = offset + 1 < original.length && occursAt(mutant, offset, original.slice(offset + 1));
  const line = start + offset + 1;
  return {
    line,
    end_line: line,
    description: describeEdit(at(original, offset), isRemoved ? '' : (mutant[offset] ?? '')),
  };
}
