// A node is a view of one row of its file's unit table, and of its part of the edge table.
import type { UnitId } from '../facts/ids.ts';
import { COLUMN, KIND_MASK, ROW_LENGTH, TRAITS, UNIT_KINDS } from '../facts/unit-table.ts';
import type { Unit, UnitKind } from '../facts/units.ts';
import { at } from '../support/collections.ts';
import type { Hash } from '../support/hash.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import type { EdgeKind } from './edge-kinds.ts';
import { type Adjacency, type EdgeTable, flagOf } from './edge-table.ts';
import { KINDS, NOTE, type Note, RUNS } from './rows.ts';
import { type Edge, type Node, ownerOf } from './types.ts';

interface Table {
  edges: EdgeTable;
  at(id: number): Node;
}

export class GraphNode implements Node {
  readonly id: number;
  readonly file: SourceFile;
  readonly unitId: UnitId;
  readonly hub: boolean;
  readonly kind: UnitKind;
  readonly parent: Node | null;
  readonly module: Node;
  readonly testCode: boolean;
  readonly #table: Table;
  readonly #traits: number;
  #alwaysOverridden: boolean | undefined;

  /** The unit's parent must have its node already. */
  constructor(table: Table, id: number, file: SourceFile, unitId: UnitId, hub: boolean) {
    this.id = id;
    this.file = file;
    this.unitId = unitId;
    this.hub = hub;
    this.#table = table;
    this.#traits = this.#column(COLUMN.traits) | 0;
    this.kind = UNIT_KINDS[this.#traits & KIND_MASK] as UnitKind;
    this.parent = this.#nodeIn(COLUMN.parent);
    this.module = this.parent?.module ?? this;
    this.testCode = !hub && (file.role === 'test' || this.has(TRAITS.testCode));
  }

  has(trait: number): boolean {
    return (this.#traits & trait) !== 0;
  }

  get unit(): Unit {
    return at(this.file.facts.units, this.unitId);
  }

  get unitKey(): Hash {
    return this.#column(COLUMN.key);
  }

  get nameHash(): Hash {
    return this.#column(COLUMN.name);
  }

  get ownerClass(): Node | null {
    return this.#nodeIn(COLUMN.owner);
  }

  get overrides(): boolean {
    return this.#hasFlag(NOTE.overrides);
  }

  get called(): boolean {
    return this.#hasFlag(NOTE.called);
  }

  get alwaysOverridden(): boolean {
    this.#alwaysOverridden ??=
      this.#hasFlag(NOTE.neverInherited) &&
      !isInstantiated(this.ownerClass as Node) &&
      !this.incoming.some(({ from }) => !from.hub && ownerOf(from).nameHash === this.nameHash);
    return this.#alwaysOverridden;
  }

  get incoming(): Edge[] {
    return this.#edges(this.#table.edges.incoming, false);
  }

  get outgoing(): Edge[] {
    return this.#edges(this.#table.edges.outgoing, true);
  }

  #edges({ starts, others, types, weights }: Adjacency, isOutgoing: boolean): Edge[] {
    const edges: Edge[] = [];
    // A node that was added after the table was built has no edges.
    const end = starts[this.id + 1] ?? 0;
    for (let position = starts[this.id] ?? 0; position < end; position++) {
      const other = this.#table.at(others[position] as number);
      const type = types[position] as number;
      edges.push({
        from: isOutgoing ? this : other,
        to: isOutgoing ? other : this,
        kind: KINDS[type & ~RUNS] as EdgeKind,
        runs: type >= RUNS,
        weight: weights[position] as number,
      });
    }
    return edges;
  }

  #column(column: number): number {
    return this.file.summary.units[this.unitId * ROW_LENGTH + column] as number;
  }

  #nodeIn(column: number): Node | null {
    const unit = this.#column(column) | 0;
    return unit < 0 ? null : this.#table.at(this.id - this.unitId + unit);
  }

  #hasFlag(note: Note): boolean {
    return ((this.#table.edges.flags[this.id] ?? 0) & flagOf(note)) !== 0;
  }
}

/** A call of a class gives it an `inline` edge, as does any mention of a test's class by a test. */
function isInstantiated({ incoming }: Node): boolean {
  return incoming.some(({ kind }) => kind === 'inline' || kind === 'framework' || kind === 'request');
}
