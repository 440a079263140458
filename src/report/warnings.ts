// Combines the warnings of several steps.
import type { Warning } from '../schema/common.ts';

/** Steps pass each other's warnings on, so a message can be in several lists. It is kept once. */
export function mergeWarnings(...lists: (readonly Warning[])[]): Warning[] {
  return [...new Map(lists.flat().map((warning) => [warning.message, warning])).values()];
}
