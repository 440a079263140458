import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/support/collections.ts
function compareText(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function unique(items) {
  return [...new Set(items)];
}
function fastFlatMap(items, listOf) {
  if (items.length === 1) return listOf(items[0]);
  const all = [];
  for (const item of items) for (const found of listOf(item)) all.push(found);
  return all.slice();
}
function sum(numbers) {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
function getOrCreate(map, key, make) {
  const known = map.get(key);
  if (known !== void 0 || map.has(key)) return known;
  const made = make();
  map.set(key, made);
  return made;
}
function append(map, key, value) {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}
function memoize(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => getOrCreate(known, key, () => compute(key));
}
function lazy(compute) {
  let value;
  return () => {
    value ??= compute();
    return value;
  };
}
function at(items, index) {
  const item = items[index];
  if (item === void 0) throw new RangeError(`No item at index ${index} of ${items.length}`);
  return item;
}
function reachableFrom(starts, next) {
  const seen = new Set(starts);
  for (const item of seen) for (const other of next(item)) seen.add(other);
  return seen;
}

export {
  compareText,
  unique,
  fastFlatMap,
  sum,
  getOrCreate,
  append,
  groupBy,
  memoize,
  lazy,
  at,
  reachableFrom
};
