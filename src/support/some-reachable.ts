/**
 * Returns a function that tells whether `test` holds for an item or for anything that `next` leads to from it. Searches
 * share their results, so asking about every item of a chain takes linear time.
 */
export function someReachable<T>(next: (item: T) => Iterable<T>, test: (item: T) => boolean): (start: T) => boolean {
  const known = new Map<T, boolean>();
  return (start) => {
    const cameFrom = new Map<T, T | undefined>([[start, undefined]]);
    for (const item of cameFrom.keys()) {
      if (known.get(item) ?? test(item)) {
        for (let step: T | undefined = item; step !== undefined; step = cameFrom.get(step)) known.set(step, true);
        return true;
      }
      if (!known.has(item)) for (const other of next(item)) if (!cameFrom.has(other)) cameFrom.set(other, item);
    }
    for (const item of cameFrom.keys()) known.set(item, false);
    return false;
  };
}
