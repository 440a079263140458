// Numbers the graph's nodes, and creates their objects on first use. The units of the files come first, in the order of
// their paths, and then the extra nodes.
import { MODULE_UNIT, type UnitId } from '../facts/ids.ts';
import { ROW_LENGTH } from '../facts/unit-table.ts';
import { at, memoize } from '../support/collections.ts';
import { fileWithoutCode } from '../workspace/source-file.ts';
import type { SourceFile, Workspace } from '../workspace/workspace.ts';
import { buildEdgeTable } from './edge-table.ts';
import type { ExtraNode } from './extra-nodes.ts';
import { GraphNode } from './node.ts';
import type { Node } from './types.ts';

export class NodeTable {
  readonly workspace: Workspace;
  readonly files: readonly SourceFile[];
  /** The id of each file's module, and then that of the first extra node. */
  readonly firstIds: Int32Array;
  readonly unitCount: number;
  /** What each extra node stands for, as JSON. */
  readonly extraKeys: string[];
  /** Empty until the files are linked. */
  edges = buildEdgeTable([], 0);
  readonly #extraIds: Map<string, number>;
  readonly #nodes: (Node | undefined)[];
  readonly #nodesOf = new Map<SourceFile, Node[]>();
  readonly #fileWithoutCode = memoize((path: string) => fileWithoutCode(this.workspace, path));

  constructor(workspace: Workspace, extraKeys: readonly string[]) {
    this.workspace = workspace;
    this.files = [...workspace.files.values()];
    this.firstIds = firstIdsOf(this.files);
    this.unitCount = at(this.firstIds, this.files.length);
    this.extraKeys = [...extraKeys];
    this.#extraIds = new Map(extraKeys.map((key, index) => [key, this.unitCount + index]));
    this.#nodes = new Array(this.size);
  }

  get size(): number {
    return this.unitCount + this.extraKeys.length;
  }

  at(id: number): Node {
    return this.#nodes[id] ?? this.#create(id);
  }

  /** The nodes of a file, in the order of its units. */
  of(file: SourceFile): Node[] {
    return this.#nodesOf.get(file) ?? this.#createAll(this.positionOf(file));
  }

  unit(file: SourceFile, unit: UnitId): Node {
    return at(this.of(file), unit);
  }

  /** The node of a file's top-level code. One is added for a file with no code, such as JSON. */
  module(path: string): Node {
    const file = this.workspace.files.get(path);
    return file ? this.unit(file, MODULE_UNIT) : this.extra(['data', path]);
  }

  extra(extra: ExtraNode): Node {
    const key = JSON.stringify(extra);
    if (!this.#extraIds.has(key)) {
      this.#extraIds.set(key, this.size);
      this.extraKeys.push(key);
    }
    return this.at(this.#extraIds.get(key) as number);
  }

  /** The extra node, if it has any edge. One that has none may be left from an earlier run. */
  connectedExtra(extra: ExtraNode): Node | undefined {
    const id = this.#extraIds.get(JSON.stringify(extra));
    const node = id === undefined ? undefined : this.at(id);
    return node && node.incoming.length + node.outgoing.length > 0 ? node : undefined;
  }

  /** Those of these extra nodes that are of one kind. */
  ofKind(kind: ExtraNode[0], ids: readonly number[]): Node[] {
    return ids
      .filter((id) => at(this.extraKeys, id - this.unitCount).startsWith(`["${kind}"`))
      .map((id) => this.at(id));
  }

  extraAt(id: number): ExtraNode {
    return JSON.parse(at(this.extraKeys, id - this.unitCount));
  }

  /** Its index in `files`. */
  positionOf({ path }: SourceFile): number {
    return lastIndexWhere(this.files.length, (index) => at(this.files, index).path <= path);
  }

  #create(id: number): Node {
    if (id < this.unitCount) {
      this.#createAll(lastIndexWhere(this.files.length, (index) => at(this.firstIds, index) <= id));
      return this.at(id);
    }
    const [kind, path] = this.extraAt(id);
    // A hub that many files share belongs to none of them.
    const file =
      kind === 'unparsed tests'
        ? (this.workspace.files.get(path) as SourceFile)
        : this.#fileWithoutCode(kind === 'data' ? path : '');
    const node = new GraphNode(this, id, file, MODULE_UNIT, kind !== 'data');
    if (kind === 'data') this.#nodesOf.set(file, [node]);
    this.#nodes[id] = node;
    return node;
  }

  #createAll(position: number): Node[] {
    const [file, first] = [at(this.files, position), at(this.firstIds, position)];
    const nodes = new Array<Node>(at(this.firstIds, position + 1) - first);
    for (let unit = 0; unit < nodes.length; unit++) {
      const node = new GraphNode(this, first + unit, file, unit, false);
      nodes[unit] = node;
      this.#nodes[node.id] = node;
    }
    this.#nodesOf.set(file, nodes);
    return nodes;
  }
}

export function firstIdsOf(files: readonly Pick<SourceFile, 'summary'>[]): Int32Array {
  const ids = new Int32Array(files.length + 1);
  files.forEach(({ summary }, index) => {
    ids[index + 1] = at(ids, index) + summary.units.length / ROW_LENGTH;
  });
  return ids;
}

/** A binary search. `holds` must be true for 0, and stay false once it is. */
function lastIndexWhere(count: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
