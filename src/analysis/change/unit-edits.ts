// Compares the functions, tests and suites of two versions of a file.
import type { Unit } from '../../facts/units.ts';
import { at, groupBy } from '../../support/collections.ts';
import { unmatched } from './statement-edits.ts';

export interface UnitEdits {
  changed: Map<Unit, 'added' | 'modified'>;
  /** As the old version had them. */
  gone: Unit[];
}

/** Matches old and new units by kind and name. Both maps give each unit's own code. */
export function compareUnits(old: ReadonlyMap<Unit, string>, current: ReadonlyMap<Unit, string>): UnitEdits {
  const keyOf = ([{ kind, name }]: [Unit, string]): string => `${kind} ${name}`;
  const oldByName = groupBy(old, keyOf);
  const changed = new Map<Unit, 'added' | 'modified'>();
  const gone: Unit[] = [];
  for (const [key, sameName] of groupBy(current, keyOf)) {
    const earlier = oldByName.get(key) ?? [];
    oldByName.delete(key);
    // If the number of units with this name is unchanged, they are paired in order, so that swapped bodies count as
    // edits.
    const isPaired = earlier.length === sameName.length;
    const differing = isPaired
      ? sameName.flatMap(([unit, code], index) => (code === at(earlier, index)[1] ? [] : unit))
      : unmatched(new Map(sameName), new Map(earlier));
    const left = isPaired ? differing : unmatched(new Map(earlier), new Map(sameName));
    for (const [index, unit] of differing.entries()) changed.set(unit, index < left.length ? 'modified' : 'added');
    gone.push(...left.slice(differing.length));
  }
  const unnamed = [...oldByName.values()].flat().map(([unit]) => unit);
  return { changed, gone: [...gone, ...unnamed].sort((a, b) => a.line - b.line) };
}
