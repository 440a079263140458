// Compares two versions of parsed settings.
import { unique } from '../../support/collections.ts';

export type Table = Record<string, unknown>;

/** Below this depth, values are compared whole. No rule looks at a longer key. */
const MAX_DEPTH = 6;

/**
 * The keys whose values differ, each as its parts: `['scripts', 'test']`. Below the top level a key that moved also
 * differs, since the order of `exports` or of a runner's aliases decides which one applies.
 */
export function changedKeys(before: unknown, after: unknown, key: string[] = []): string[][] {
  const [old, current] = [before === undefined ? {} : before, after === undefined ? {} : after];
  if (!isTable(old) || !isTable(current) || key.length >= MAX_DEPTH) return isSame(before, after) ? [] : [key];
  const names = unique([...Object.keys(old), ...Object.keys(current)]);
  // An empty table can mean something, as Cargo's `[workspace]` does.
  if (names.length === 0) return isSame(before, after) ? [] : [key];
  return [
    ...names.flatMap((name) => changedKeys(own(old, name), own(current, name), [...key, name])),
    ...(key.length > 0 ? movedNames(old, current) : []).map((name) => [...key, name]),
  ];
}

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

function isSame(before: unknown, after: unknown): boolean {
  return JSON.stringify(before) === JSON.stringify(after);
}

function own(table: Table, name: string): unknown {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

function movedNames(old: Table, current: Table): string[] {
  const order = Object.keys(old).filter((name) => Object.hasOwn(current, name));
  const kept = Object.keys(current).filter((name) => Object.hasOwn(old, name));
  return kept.filter((name, index) => name !== order[index]);
}
