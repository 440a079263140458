// All edges of the graph in typed arrays, sorted so that each node's incoming and outgoing ones are together.
import type { EdgeKind } from './edge-kinds.ts';
import { FIRST_NOTE, KIND_CODES, NOTE, ROW, type Rows, RUNS } from './rows.ts';

/** One direction of the edges. Those of the node `id` are at the positions from `starts[id]` up to `starts[id + 1]`. */
export interface Adjacency {
  starts: Int32Array;
  /** The node at the other end. */
  others: Int32Array;
  types: Uint8Array;
  weights: Float32Array;
}

export interface EdgeTable {
  outgoing: Adjacency;
  incoming: Adjacency;
  /** For each node, a bit for each `NOTE` that is a flag. */
  flags: Uint8Array;
}

/** Each node's edges keep the order that they have in `parts`. */
export function buildEdgeTable(parts: readonly Rows[], nodeCount: number): EdgeTable {
  const flags = new Uint8Array(nodeCount);
  const [outCounts, inCounts] = [new Int32Array(nodeCount + 2), new Int32Array(nodeCount + 2)];
  for (const rows of parts) countRows(rows, outCounts, inCounts, flags);
  const table = { outgoing: adjacencyFor(outCounts), incoming: adjacencyFor(inCounts), flags };
  for (const adjacency of ['outgoing', 'incoming'] as const) {
    const [own, other] = adjacency === 'outgoing' ? [ROW.from, ROW.to] : [ROW.to, ROW.from];
    // The weights are copied as the integers that their bits make.
    const details = new Int32Array(table[adjacency].weights.buffer);
    for (const rows of parts) placeRows(rows, table[adjacency], details, own, other);
  }
  markUnnamedMethods(table);
  return table;
}

/** The targets of the edges of one kind that have `RUNS`, each once. */
export function targetsOfKind({ outgoing: { types, others } }: EdgeTable, kind: EdgeKind): number[] {
  const [type, targets] = [KIND_CODES[kind] + RUNS, new Set<number>()];
  for (let edge = types.indexOf(type); edge >= 0; edge = types.indexOf(type, edge + 1))
    targets.add(others[edge] as number);
  return [...targets];
}

export function flagOf(note: number): number {
  return 1 << (note - FIRST_NOTE);
}

/** A node's count is put two places after its id, so that it becomes the start of the next node once edges are placed. */
function countRows(rows: Rows, outCounts: Int32Array, inCounts: Int32Array, flags: Uint8Array): void {
  for (let row = 0; row < rows.length; row += ROW.length) {
    const type = rows[row] as number;
    const to = rows[row + ROW.to] as number;
    if (type < FIRST_NOTE) {
      (outCounts[(rows[row + ROW.from] as number) + 2] as number)++;
      (inCounts[to + 2] as number)++;
    } else if (type <= NOTE.spawnedEntry) (flags[to] as number) |= flagOf(type);
  }
}

function adjacencyFor(starts: Int32Array): Adjacency {
  for (let id = 1; id < starts.length; id++) (starts[id] as number) += starts[id - 1] as number;
  const count = starts[starts.length - 1] as number;
  return { starts, others: new Int32Array(count), types: new Uint8Array(count), weights: new Float32Array(count) };
}

function placeRows(
  rows: Rows,
  { starts, others, types }: Adjacency,
  details: Int32Array,
  own: number,
  other: number,
): void {
  for (let row = 0; row < rows.length; row += ROW.length) {
    const type = rows[row] as number;
    if (type >= FIRST_NOTE) continue;
    const position = (starts[(rows[row + own] as number) + 1] as number)++;
    others[position] = rows[row + other] as number;
    types[position] = type;
    details[position] = rows[row + ROW.detail] as number;
  }
}

/** Something outside the repository must be meant to call a method whose name no code uses. */
function markUnnamedMethods({ outgoing, incoming, flags }: EdgeTable): void {
  const [named, implicit] = [KIND_CODES.named_member + RUNS, KIND_CODES.implicit_member + RUNS];
  const isNamed = (method: number): boolean => {
    for (let edge = incoming.starts[method] as number; edge < (incoming.starts[method + 1] as number); edge++)
      if ((flags[incoming.others[edge] as number] as number) & flagOf(NOTE.usedName)) return true;
    return false;
  };
  for (let edge = outgoing.types.indexOf(named); edge >= 0; edge = outgoing.types.indexOf(named, edge + 1)) {
    const method = outgoing.others[edge] as number;
    if (isNamed(method)) continue;
    outgoing.types[edge] = implicit;
    incoming.types[incoming.types.indexOf(named, incoming.starts[method])] = implicit;
  }
}
