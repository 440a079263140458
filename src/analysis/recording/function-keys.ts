// Names the functions of a file in a way that survives moved lines.
import type { Unit } from '../../facts/units.ts';
import { groupBy } from '../../support/collections.ts';

/**
 * The key of a function is its qualified name. Those that share one also get their position and count: `parse#2/3`.
 * Adding a fourth `parse` then changes all their keys, so that no function can take over the record of another.
 */
export function functionKeys(units: readonly Unit[]): Map<Unit, string> {
  const functions = units.filter(({ kind }) => kind === 'function');
  return new Map(
    [...groupBy(functions, ({ name }) => name)].flatMap(([name, same]) =>
      same.map((unit, index) => [unit, same.length === 1 ? name : `${name}#${index + 1}/${same.length}`] as const),
    ),
  );
}
