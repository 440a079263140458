// Helpers for the readers of manifests and lockfiles.
import { groupBy } from '../../support/collections.ts';
import type { Table } from './toml.ts';

/** A copy without some keys. */
export function omit(table: Table, ...keys: string[]): Table {
  return Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));
}

/** Throws if the value is anything else, since a reader that went on would report that nothing changed. */
export function requireTable(value: unknown, what: string): Table {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new Error(`${what} is not a table`);
  return value as Table;
}

/** The tables of a list that may be absent, such as TOML's `[[package]]`. */
export function requireTables(value: unknown, what: string): Table[] {
  if (value !== undefined && !Array.isArray(value)) throw new Error(`${what} is not a list`);
  return (value ?? []).map((item: unknown) => requireTable(item, `an item of ${what}`));
}

/** A string as it is, nothing as '', and any other value as JSON. */
export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** For a lockfile that is a list: finds the ids of the entries with a name. An entry's id is its index. */
export function idsByName(names: readonly string[]): (name: string) => string[] {
  const indexes = groupBy(names.keys(), (index) => names[index]);
  return (name) => indexes.get(name)?.map(String) ?? [];
}

/** Captures the operator and the numbers of a range with one bound: `^1.2.3`, `>=1.2`. */
const SIMPLE_RANGE = /^(\^|~|>=|==?|) *(\d+(?:\.\d+){0,2})$/;

/** Reads only a range with one bound. `bare` is what the language means by a version with no operator. */
export function acceptsVersion(range: string, version: string, bare: '^' | '='): boolean {
  const [, written, bound = ''] = SIMPLE_RANGE.exec(range) ?? [];
  if (range === '' || range === '*' || range.replace(/^[\^~>=]+/, '') === version) return !/^>[^=]/.test(range);
  if (written === undefined || !/^\d+\.\d+\.\d+$/.test(version)) return false;
  const [least, actual] = [bound.split('.').map(Number), version.split('.').map(Number)];
  const differsAt = least.findIndex((part, index) => part !== actual[index]);
  const operator = written || bare;
  if (differsAt < 0) return !operator.startsWith('=');
  // `^0.2.1` fixes the numbers up to the first that is not 0.
  const firstNonZero = least.findIndex((part) => part > 0);
  const fixed = { '>=': 0, '~': 2, '^': firstNonZero < 0 ? 3 : firstNonZero + 1 }[operator] ?? 3;
  return differsAt >= fixed && (actual[differsAt] ?? 0) > (least[differsAt] ?? 0);
}
