// Writes whose value outlives the call that makes them. They show where a result may be cached for later tests.
import type { UnitId, ValueId } from './ids.ts';
import type { Value } from './values.ts';

export interface Store {
  unit: UnitId;
  /** What is assigned to or changed: `this.cache` in `this.cache.set(key, total)`. */
  target: ValueId;
  /**
   * What holds it: a top-level or imported name (`module`), a variable of an enclosing function (`closure`), `this` as an
   * object of a class (`instance`), any other `this` or an alias (`object`), or an argument or a call's result (`given`).
   */
  holder: 'module' | 'closure' | 'instance' | 'object' | 'given';
  /** The number of the file's sites that come before it. */
  index: number;
  /** As for a site. It is below 1 in a branch. */
  chance: number;
  /** It changes an item or calls a method, and does not assign to a name: `rates[key] = 1`, `rates.clear()`. */
  changesContents: boolean;
  /** The write itself tests for an earlier value: `this.total ??= sum()`. */
  ifUnset?: boolean;
}

/** Matches the dotted names of libraries' caches: `functools.lru_cache`, `_.memoize`, `once`, `cache.set`. */
export const CACHE_NAME = /cache|memo(?!ry)|lazy|singleton|reify|^(?:_\.|lodash\.)?once$/i;

/** A value and those that it is a member or an item of: `cart.items[0]`, `cart.items` and `cart`. */
export function chainOf(values: readonly Value[], id: ValueId): ValueId[] {
  const value = values[id];
  return value?.kind === 'member' || value?.kind === 'element' ? [id, ...chainOf(values, value.of)] : [id];
}

/** `cart` for `cart.items[0]`. */
export function rootOf(values: readonly Value[], id: ValueId): ValueId {
  return chainOf(values, id).at(-1) ?? id;
}
