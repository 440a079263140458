// Holds the graph's nodes while edges are added to them.
import type { Site } from '../../facts/file-facts.ts';
import { MODULE_UNIT, type UnitId } from '../../facts/ids.ts';
import type { Unit } from '../../facts/units.ts';
import { emptyFacts } from '../../languages/empty-facts.ts';
import { at, getOrCreate } from '../../support/collections.ts';
import type { SourceFile, Workspace } from '../../workspace/workspace.ts';
import { type EdgeKind, isAttributableCall } from '../edge-kinds.ts';
import type { Callees, Edge, Node } from '../types.ts';

/** A node with more outgoing edges than this gets an index of them. Searching a shorter list is faster. */
const FEW_EDGES = 16;
const NO_EDGES: Edge[] = [];
/**
 * When two edges are merged, the share of the lighter one that counts. Two uses in one function are not independent.
 */
const REPEAT_SHARE = 0.5;

export class GraphBuilder {
  readonly workspace: Workspace;
  readonly nodes: Node[] = [];
  readonly nodesOf = new Map<string, Node[]>();
  readonly calleesOf = new Map<Site, Callees>();
  #callees: Node[] | null = null;
  readonly #edgeIndexes = new Map<Node, Map<string, Edge>>();

  /** Creates a node for each unit of the workspace. */
  constructor(workspace: Workspace) {
    this.workspace = workspace;
    for (const file of workspace.files.values()) this.#addFile(file);
  }

  node(file: SourceFile, unit: UnitId): Node {
    return at(this.nodesOf.get(file.path) ?? [], unit);
  }

  /** The node of a file's top-level code. One is added for a file with no code, such as JSON, when it is imported. */
  module(path: string, importer: SourceFile): Node {
    const nodes = this.nodesOf.get(path) ?? this.#addFile(this.#fileWithoutCode(path, importer));
    return at(nodes, MODULE_UNIT);
  }

  addHub(file: SourceFile): Node {
    return this.#addNode(file, at(file.facts.units, MODULE_UNIT), null, true);
  }

  /** Adds an edge along which `from` is expected to run `to`. */
  connect(from: Node, to: Node, kind: EdgeKind, weight: number): void {
    if (from !== to && isAttributableCall({ kind })) this.#callees?.unshift(to);
    this.#add({ from, to, kind, runs: true, weight });
  }

  /**
   * Adds an edge along which `from` only refers to `to`. It can put a test in the affected set, and does nothing else.
   */
  connectReference(from: Node, to: Node, kind: EdgeKind): void {
    this.#add({ from, to, kind, runs: false, weight: 0 });
  }

  /** The targets of the call edges that `addEdges` adds, the last one first. */
  collectCallees(addEdges: () => void): Node[] {
    const nodes: Node[] = [];
    this.#callees = nodes;
    addEdges();
    this.#callees = null;
    return nodes.slice();
  }

  /** Edges of one kind between the same two nodes are merged into one, which is heavier than either. */
  #add(edge: Edge): void {
    const { from, to, kind, runs, weight } = edge;
    if (from === to) return;
    const known = this.#find(from, to, kind);
    if (known) {
      const [heavier, lighter] = [Math.max(known.weight, weight), Math.min(known.weight, weight)];
      known.weight = heavier + (1 - heavier) * lighter * REPEAT_SHARE;
      known.runs ||= runs;
      return;
    }
    from.outgoing = withEdge(from.outgoing, edge);
    to.incoming = withEdge(to.incoming, edge);
    if (from.outgoing.length > FEW_EDGES) this.#indexOf(from).set(`${to.id}${kind}`, edge);
  }

  #find(from: Node, to: Node, kind: EdgeKind): Edge | undefined {
    if (from.outgoing.length > FEW_EDGES) return this.#indexOf(from).get(`${to.id}${kind}`);
    return from.outgoing.find((edge) => edge.to === to && edge.kind === kind);
  }

  #indexOf(node: Node): Map<string, Edge> {
    return getOrCreate(
      this.#edgeIndexes,
      node,
      () => new Map(node.outgoing.map((edge) => [`${edge.to.id}${edge.kind}`, edge])),
    );
  }

  #addFile(file: SourceFile): Node[] {
    const nodes: Node[] = [];
    for (const unit of file.facts.units)
      nodes.push(this.#addNode(file, unit, unit.parent === null ? null : at(nodes, unit.parent), false));
    this.nodesOf.set(file.path, nodes);
    return nodes;
  }

  #addNode(file: SourceFile, unit: Unit, parent: Node | null, hub: boolean): Node {
    const node: Node = {
      id: this.nodes.length,
      file,
      unit,
      hub,
      parent,
      module: parent?.module as Node,
      testCode: !hub && (file.role === 'test' || unit.testCode),
      ownerClass: null,
      overrides: false,
      alwaysOverridden: false,
      called: false,
      incoming: NO_EDGES,
      outgoing: NO_EDGES,
    };
    node.module ??= node;
    this.nodes.push(node);
    return node;
  }

  #fileWithoutCode(path: string, { language }: SourceFile): SourceFile {
    return {
      path,
      language,
      role: 'other',
      package: this.workspace.roles.packageOf(path),
      facts: emptyFacts(),
      outlined: false,
      opaque: false,
      resolutions: [],
      declaredLoads: null,
      implicitLoads: [],
      test: null,
    };
  }
}

/**
 * Short lists are copied because `push` reserves room for 16 more items, which would use more memory than the edges.
 */
function withEdge(edges: Edge[], edge: Edge): Edge[] {
  if (edges.length < FEW_EDGES) return edges.concat([edge]);
  edges.push(edge);
  return edges;
}
