// Gives the nodes in an earlier index's rows the ids that they have now.
import { MODULE_UNIT } from '../facts/ids.ts';
import { ROW_LENGTH, unitKeyOf } from '../facts/unit-table.ts';
import type { Part } from '../graph/build/link-parts.ts';
import { firstIdsOf, type NodeTable } from '../graph/node-table.ts';
import { ROW, type Rows } from '../graph/rows.ts';
import { at } from '../support/collections.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import type { Index, IndexedFile } from './types.ts';

const GONE = -1;

/** Changes the rows in place, and returns the parts that refer to a node which no longer exists. */
export function renumber(earlier: Index, nodes: NodeTable): Set<Part> {
  const ids = newIds(earlier, nodes);
  const broken = new Set<Part>();
  if (ids.every((id, index) => id === index)) return broken;
  const update = (part: Part | null): void => {
    if (part && !renumberRows(part.rows, ids)) broken.add(part);
  };
  for (const { linked } of earlier.files.values()) {
    update(linked.code);
    update(linked.requests);
  }
  for (const { part } of earlier.extras) update(part);
  return broken;
}

/** Whether the file has the same role and package, which the ids of its referents depend on. */
export function hasSamePlace(before: IndexedFile, file: SourceFile): boolean {
  return before.role === file.role && before.package === file.package;
}

/** The node table has the earlier extra nodes that still had a part, in the same order. */
function newIds({ files, extras }: Index, nodes: NodeTable): Int32Array {
  const oldFiles = [...files.values()];
  const oldFirstIds = firstIdsOf(oldFiles);
  const unitCount = at(oldFirstIds, oldFiles.length);
  const ids = new Int32Array(unitCount + extras.length).fill(GONE);
  let position = 0;
  oldFiles.forEach((before, oldPosition) => {
    while (position < nodes.files.length && at(nodes.files, position).path < before.path) position++;
    const file = nodes.files[position];
    if (file?.path === before.path)
      mapUnits(before, file, ids, at(oldFirstIds, oldPosition), at(nodes.firstIds, position));
  });
  let next = nodes.unitCount;
  for (const [index, { part }] of extras.entries()) if (part) ids[unitCount + index] = next++;
  return ids;
}

function mapUnits(before: IndexedFile, file: SourceFile, ids: Int32Array, oldFirst: number, first: number): void {
  ids[oldFirst + MODULE_UNIT] = first + MODULE_UNIT;
  if (!hasSamePlace(before, file)) return;
  const [old, current] = [before.summary.units, file.summary.units];
  if (old === current) {
    for (let unit = 0; unit < old.length / ROW_LENGTH; unit++) ids[oldFirst + unit] = first + unit;
    return;
  }
  const byKey = new Map<number, number>();
  for (let unit = 0; unit < current.length / ROW_LENGTH; unit++) byKey.set(unitKeyOf(current, unit), first + unit);
  for (let unit = 0; unit < old.length / ROW_LENGTH; unit++)
    ids[oldFirst + unit] = byKey.get(unitKeyOf(old, unit)) ?? GONE;
}

/** Returns whether all of the nodes still exist. */
function renumberRows(rows: Rows, ids: Int32Array): boolean {
  let isWhole = true;
  for (let row = 0; row < rows.length; row += ROW.length) {
    const [from, to] = [ids[rows[row + ROW.from] as number] as number, ids[rows[row + ROW.to] as number] as number];
    rows[row + ROW.from] = from;
    rows[row + ROW.to] = to;
    if (from === GONE || to === GONE) isWhole = false;
  }
  return isWhole;
}
