// The form in which linking gives its results: rows of four numbers, which the index stores as they are.
import { EDGE_KINDS, type EdgeKind } from './edge-kinds.ts';

/** Each row is its type, the ids of two nodes, and a detail: an edge's weight as a 32-bit float, or a site's index. */
export type Rows = Int32Array;
export const ROW = { type: 0, from: 1, to: 2, detail: 3, length: 4 } as const;

/** The type of an edge's row is the index of its kind in this list, plus `RUNS` if the edge has that flag. */
export const KINDS = Object.keys(EDGE_KINDS) as EdgeKind[];
export const KIND_CODES = Object.fromEntries(KINDS.map((kind, code) => [kind, code])) as Record<EdgeKind, number>;
export const RUNS = 32;
export const FIRST_NOTE = 2 * RUNS;

/** The types of the rows that are not edges. The first five are flags of the node `to`. */
export const NOTE = {
  /** See `Node.called`. */
  called: FIRST_NOTE,
  /** See `Node.overrides`. */
  overrides: FIRST_NOTE + 1,
  /** It is a method of a class that has subclasses, none of which inherits it. */
  neverInherited: FIRST_NOTE + 2,
  /** It is the hub of a method name that some code uses. */
  usedName: FIRST_NOTE + 3,
  /** See `Graph.spawnedEntries`. */
  spawnedEntry: FIRST_NOTE + 4,
  /** `from` replaces `to` with a test double. If `to` is a module, that is all of its code. */
  mocks: FIRST_NOTE + 5,
  /** `from` starts the module `to` as a program, or may do so. The detail is the weight. */
  startsModule: FIRST_NOTE + 6,
  mayStartModule: FIRST_NOTE + 7,
  /** Some test loads both modules, or none does. Requests were matched on that assumption. */
  loadedTogether: FIRST_NOTE + 8,
  neverLoadedTogether: FIRST_NOTE + 9,
  /** The three parts of `Callees`, for the site whose index is the detail. */
  siteCalls: FIRST_NOTE + 10,
  siteInherits: FIRST_NOTE + 11,
  sitePasses: FIRST_NOTE + 12,
} as const;
export type Note = (typeof NOTE)[keyof typeof NOTE];

export interface NoteRow {
  type: Note;
  from: number;
  to: number;
  detail: number;
}

/** The rows whose type is from `first` to `last`. */
export function notesIn(rows: Rows, first: Note, last: Note = first): NoteRow[] {
  const found: NoteRow[] = [];
  for (let row = 0; row < rows.length; row += ROW.length) {
    const type = rows[row] as Note;
    if (type >= first && type <= last) {
      const [from, to] = [rows[row + ROW.from] as number, rows[row + ROW.to] as number];
      found.push({ type, from, to, detail: rows[row + ROW.detail] as number });
    }
  }
  return found;
}

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

export function detailOfWeight(weight: number): number {
  float[0] = weight;
  return bits[0] as number;
}

export function weightOfDetail(detail: number): number {
  bits[0] = detail;
  return float[0] as number;
}
