// Compares ranges of a file's text, and finds the items in one.

import type { Span } from '../../facts/ids.ts';
import { at } from '../../support/collections.ts';

export function isSameSpan(a: Span, b: Span): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function contains(outer: Span, inner: Span): boolean {
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}

export function byStart(a: { span: Span }, b: { span: Span }): number {
  return a.span[0] - b.span[0];
}

/** The items that lie wholly inside the span. `items` are sorted by start, so a binary search finds the first. */
export function itemsWithin<T extends { span: Span }>(items: readonly T[], [start, end]: Span): T[] {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (at(items, middle).span[0] < start) low = middle + 1;
    else high = middle;
  }
  const found: T[] = [];
  for (let item = items[low]; item && item.span[0] < end; item = items[++low])
    if (item.span[1] <= end) found.push(item);
  return found;
}
