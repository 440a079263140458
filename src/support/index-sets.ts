// Sets of indexes as text, with runs written as ranges: `0-3,7`.

export function encodeIndexes(indexes: Iterable<number>): string {
  const sorted = Uint32Array.from(new Set(indexes)).sort();
  const ranges: string[] = [];
  for (let start = 0, end = 0; start < sorted.length; start = ++end) {
    while (sorted[end + 1] === (sorted[end] as number) + 1) end++;
    ranges.push(start === end ? `${sorted[start]}` : `${sorted[start]}-${sorted[end]}`);
  }
  return ranges.join();
}

/** The items at those indexes. Throws a `RangeError` unless the indexes ascend and are all in the list. */
export function itemsAt<Item>(text: string, items: readonly Item[]): Item[] {
  const found: Item[] = [];
  let next = 0;
  for (const range of text === '' ? [] : text.split(',')) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
    const [start, end] = [Number(first), Number(last)];
    if (!(next <= start && start <= end && end < items.length)) throw new RangeError(`"${range}" is out of range`);
    for (let index = start; index <= end; index++) found.push(items[index] as Item);
    next = end + 1;
  }
  return found;
}
