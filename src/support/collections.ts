/** Orders by code unit, because `localeCompare` would make the output depend on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** A `flatMap` for hot paths, where the built-in one is many times slower on short lists. */
export function fastFlatMap<T, U>(items: readonly T[], listOf: (item: T) => readonly U[]): readonly U[] {
  if (items.length === 1) return listOf(items[0] as T);
  const all: U[] = [];
  for (const item of items) for (const found of listOf(item)) all.push(found);
  // Most results are cached, and a copy drops the spare capacity that `push` allocated.
  return all.slice();
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** The value under `key`, made and stored on first use. */
export function getOrCreate<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as V;
  const made = make();
  map.set(key, made);
  return made;
}

export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => getOrCreate(known, key, () => compute(key));
}

/** Returns a function that computes the value when it is first called. */
export function lazy<V extends object>(compute: () => V): () => V {
  let value: V | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}

/** The item at an index that must be valid. It throws otherwise, so that the bug shows where it happens. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}`);
  return item;
}

/** Everything that `next` leads to from `starts`, in any number of steps, the starts included. */
export function reachableFrom<T>(starts: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const seen = new Set(starts);
  for (const item of seen) for (const other of next(item)) seen.add(other);
  return seen;
}
