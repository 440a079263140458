// Finds the calls that a change takes away. The old code is not in the graph, so its calls are known by name only.
import type { FileFacts } from '../../facts/file-facts.ts';
import type { UnitId, ValueId } from '../../facts/ids.ts';
import type { Unit } from '../../facts/units.ts';
import type { LossCause } from '../../schema/comparison.ts';
import { at, getOrCreate } from '../../support/collections.ts';

export interface RemovedCalls extends Omit<LossCause, 'callee'> {
  /** The last parts of the names that it no longer calls: `total` for `cart.total()`. */
  callees: ReadonlySet<string>;
}

type Calls = Map<string, { unit: Unit; callees: Set<string> }>;

/** `file` is the old path. `after` is undefined for a deleted file. */
export function findRemovedCalls(file: string, before: FileFacts, after: FileFacts | undefined): RemovedCalls[] {
  const current: Calls = after ? callsByUnit(after) : new Map();
  return [...callsByUnit(before)].flatMap(([key, { unit, callees }]) => {
    const now = current.get(key);
    const isSkipped = now?.unit.disabled === true;
    const gone = new Set([...callees].filter((name) => isSkipped || !now?.callees.has(name)));
    const kind = unit.kind !== 'test' || (now && !isSkipped) ? 'removed_call' : now ? 'skipped_test' : 'deleted_test';
    if (unit.disabled || (gone.size === 0 && kind === 'removed_call')) return [];
    return {
      kind: kind === 'removed_call' && !after ? 'deleted_file' : kind,
      file,
      line: unit.line,
      name: unit.name || '(top level)',
      callees: gone,
    };
  });
}

/** A closure's calls count for the code around it. Units are told apart by their names and those of their suites. */
function callsByUnit({ units, sites, values }: FileFacts): Calls {
  const ownerOf = (id: UnitId): Unit => {
    const unit = at(units, id);
    return unit.kind === 'closure' ? ownerOf(unit.parent ?? 0) : unit;
  };
  const keyOf = (unit: Unit): string => (unit.parent === null ? '' : `${keyOf(ownerOf(unit.parent))}\0${unit.name}`);
  const calls: Calls = new Map();
  const calleesOf = (unit: Unit): Set<string> =>
    getOrCreate(calls, keyOf(unit), () => ({ unit, callees: new Set<string>() })).callees;
  const namesOf = (id: ValueId): string[] => {
    const value = at(values, id);
    // After `import { total as sum }`, a call of `sum` is one of `total`.
    const origins = value.kind === 'variable' ? value.assigned.map((each) => at(values, each)) : [];
    return [value, ...origins].flatMap((each) => (each.kind === 'member' || each.kind === 'variable' ? each.name : []));
  };
  for (const unit of units) if (unit.kind === 'test') calleesOf(unit);
  for (const { kind, unit, value } of sites)
    if (kind === 'call' || kind === 'pass') for (const name of namesOf(value)) calleesOf(ownerOf(unit)).add(name);
  return calls;
}
