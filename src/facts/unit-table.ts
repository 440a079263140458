// The few things about each unit that the graph needs for every node, as rows of numbers, so that it can be searched
// without decoding any facts.
import { at } from '../support/collections.ts';
import { combine, type Hash, hashText } from '../support/hash.ts';
import type { FileFacts } from './file-facts.ts';
import { MODULE_UNIT, type UnitId } from './ids.ts';
import { methodOf, type Unit, type UnitKind } from './units.ts';

export type UnitTable = Float64Array;

/** The numbers of a row, by their position in it. */
export const COLUMN = {
  /** Identifies the unit in its file across edits. It changes if anything does that other files' edges depend on. */
  key: 0,
  /** The hash of `total` for `Cart.total`. */
  name: 1,
  /** The index of its kind in `UNIT_KINDS`, plus its `TRAITS`. */
  traits: 2,
  /** -1 for the module. */
  parent: 3,
  /** For a method, its class. For any other function, the module. Otherwise -1. */
  owner: 4,
} as const;
export const ROW_LENGTH = Object.keys(COLUMN).length;

export const UNIT_KINDS = [
  ...(['module', 'variable', 'signature', 'suite', 'hook'] as const),
  ...(['function', 'closure', 'class', 'test'] as const),
] satisfies UnitKind[];
export const KIND_MASK = 15;

export const TRAITS = {
  testCode: 1 << 4,
  disabled: 1 << 5,
  method: 1 << 6,
  implicit: 1 << 7,
  fromTrait: 1 << 8,
  abstract: 1 << 9,
  getter: 1 << 10,
  setter: 1 << 11,
  decorated: 1 << 12,
  onlyCallsArgument: 1 << 13,
  holdsTests: 1 << 14,
  watchesSubclasses: 1 << 15,
} as const;
export type Trait = keyof typeof TRAITS;

export function unitTableOf(facts: FileFacts): UnitTable {
  const table = new Float64Array(facts.units.length * ROW_LENGTH);
  for (const [id, { name }] of facts.units.entries()) table[id * ROW_LENGTH + COLUMN.name] = hashText(lastName(name));
  const containerKeys = containerKeysOf(facts.containers, table);
  const numbered = numberRepeats();
  facts.units.forEach((unit, id) => {
    const [row, traits, method] = [id * ROW_LENGTH, traitsOf(unit), methodOf(unit)];
    const outer = unit.parent === null ? 0 : unitKeyOf(table, unit.parent);
    const own = combine(combine(hashText(unit.name), traits), method ? at(containerKeys, method.container) : 0);
    table[row + COLUMN.key] = id === MODULE_UNIT ? 0 : numbered(combine(outer, own));
    table[row + COLUMN.traits] = traits;
    table[row + COLUMN.parent] = unit.parent ?? -1;
    table[row + COLUMN.owner] = ownerOf(facts, unit);
  });
  return table;
}

export function unitKeyOf(table: UnitTable, unit: UnitId): Hash {
  return at(table, unit * ROW_LENGTH + COLUMN.key);
}

/** Identifies each container in its file across edits. */
export function containerKeysOf(containers: FileFacts['containers'], table: UnitTable): Hash[] {
  const numbered = numberRepeats();
  return containers.map(({ kind, name, unit, extends: extended }) =>
    numbered(
      combine(hashText(`${kind} ${extended !== undefined} ${name}`), at(table, unit * ROW_LENGTH + COLUMN.name)),
    ),
  );
}

/** `total` for `Cart.total`. */
export function lastName(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** Returns a function that gives equal keys, such as those of two closures in one function, different results. */
function numberRepeats(): (key: Hash) => Hash {
  const counts = new Map<Hash, number>();
  return (key) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return combine(key, count);
  };
}

function ownerOf({ containers }: FileFacts, unit: Unit): UnitId {
  if (unit.kind !== 'function') return -1;
  return unit.method ? at(containers, unit.method.container).unit : MODULE_UNIT;
}

function traitsOf(unit: Unit): number {
  const method = methodOf(unit);
  let traits = UNIT_KINDS.indexOf(unit.kind);
  if (unit.testCode) traits |= TRAITS.testCode;
  if (unit.disabled) traits |= TRAITS.disabled;
  if (method) traits |= TRAITS.method;
  if (method?.implicit) traits |= TRAITS.implicit;
  if (method?.fromTrait) traits |= TRAITS.fromTrait;
  if (method?.abstract) traits |= TRAITS.abstract;
  if (unit.kind === 'function') {
    if (unit.accessor) traits |= unit.accessor === 'get' ? TRAITS.getter : TRAITS.setter;
    if (unit.decorators.length > 0) traits |= TRAITS.decorated;
    if (unit.onlyCallsArgument) traits |= TRAITS.onlyCallsArgument;
  } else if (unit.kind === 'class') {
    if (unit.holdsTests) traits |= TRAITS.holdsTests;
    if (unit.watchesSubclasses) traits |= TRAITS.watchesSubclasses;
  }
  return traits;
}
