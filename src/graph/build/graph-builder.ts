// Collects the rows of one part of the graph: the edges that one file's code gives, or those of one hub.
import type { UnitId } from '../../facts/ids.ts';
import { at } from '../../support/collections.ts';
import type { SourceFile, Workspace } from '../../workspace/workspace.ts';
import { type EdgeKind, isAttributableCall } from '../edge-kinds.ts';
import type { NodeTable } from '../node-table.ts';
import { detailOfWeight, FIRST_NOTE, KIND_CODES, KINDS, type Note, ROW, type Rows, RUNS } from '../rows.ts';
import type { Node } from '../types.ts';

/**
 * When two edges are merged, the share of the lighter one that counts. Two uses in one function are not independent.
 */
const REPEAT_SHARE = 0.5;

export class GraphBuilder {
  readonly workspace: Workspace;
  readonly nodes: NodeTable;
  /** As `Rows`, except that a weight is a plain number. */
  #rows: number[] = [];
  /** The position of each edge, by its source, and then by its target and kind together. */
  readonly #positions = new Map<Node, Map<number, number>>();
  #callees: Node[] | null = null;

  constructor(nodes: NodeTable) {
    this.workspace = nodes.workspace;
    this.nodes = nodes;
  }

  node(file: SourceFile, unit: UnitId): Node {
    return this.nodes.unit(file, unit);
  }

  /** Adds an edge along which `from` is expected to run `to`. */
  connect(from: Node, to: Node, kind: EdgeKind, weight: number): void {
    if (this.#callees && from !== to && isAttributableCall({ kind })) this.#callees.push(to);
    this.#add(from, to, KIND_CODES[kind], RUNS, weight);
  }

  /**
   * Adds an edge along which `from` only refers to `to`. It can put a test in the affected set, and does nothing else.
   */
  connectReference(from: Node, to: Node, kind: EdgeKind): void {
    this.#add(from, to, KIND_CODES[kind], 0, 0);
  }

  note(type: Note, from: Node, to: Node, detail = 0): void {
    this.#rows.push(type, from.id, to.id, detail);
  }

  /** The targets of the call edges that `addEdges` adds, the last one first. */
  collectCallees(addEdges: () => void): Node[] {
    const nodes: Node[] = [];
    this.#callees = nodes;
    addEdges();
    this.#callees = null;
    return nodes.reverse();
  }

  /** The targets of the edges from a node so far. */
  targetsOf(from: Node): Node[] {
    return [...(this.#positions.get(from)?.values() ?? [])].map((row) => this.nodes.at(at(this.#rows, row + ROW.to)));
  }

  /** Ends the part. */
  takeRows(): Rows {
    const rows = Int32Array.from(this.#rows);
    for (let row = 0; row < rows.length; row += ROW.length)
      if (at(rows, row) < FIRST_NOTE) rows[row + ROW.detail] = detailOfWeight(at(this.#rows, row + ROW.detail));
    this.#rows = [];
    this.#positions.clear();
    return rows;
  }

  /** Edges of one kind between the same two nodes are merged into one, which is heavier than either. */
  #add(from: Node, to: Node, code: number, runs: number, weight: number): void {
    if (from === to) return;
    let positions = this.#positions.get(from);
    if (!positions) {
      positions = new Map();
      this.#positions.set(from, positions);
    }
    const [rows, key] = [this.#rows, to.id * KINDS.length + code];
    const row = positions.get(key);
    if (row === undefined) {
      positions.set(key, rows.length);
      rows.push(code + runs, from.id, to.id, weight);
      return;
    }
    const known = rows[row + ROW.detail] as number;
    const heavier = Math.max(known, weight);
    rows[row + ROW.detail] = heavier + (1 - heavier) * Math.min(known, weight) * REPEAT_SHARE;
    (rows[row] as number) |= runs;
  }
}
