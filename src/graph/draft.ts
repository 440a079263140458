// The graph while its nodes and edges are being added.
import { emptyFacts } from '../languages/extraction.ts';
import { MODULE_UNIT, type Site, type Unit } from '../languages/facts.ts';
import type { Linker } from '../languages/language.ts';
import type { SourceFile, Workspace } from '../languages/workspace.ts';
import { at, ensure } from '../support/collections.ts';
import { type Callees, type Edge, type EdgeKind, type Node, RESOLVED } from './types.ts';

/** Past this many edges, a node's are looked up in a table instead of searched. */
const FEW_EDGES = 16;
const NO_EDGES: Edge[] = [];
const CALLS: ReadonlySet<EdgeKind> = new Set([...RESOLVED, 'dispatch', 'public_api']);

export class Draft {
  readonly workspace: Workspace;
  readonly nodes: Node[] = [];
  readonly nodesOf = new Map<string, Node[]>();
  readonly calleesOf = new Map<Site, Callees>();
  #watched: Node[] | null = null;
  readonly #edgeTables = new Map<Node, Map<string, Edge>>();

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    for (const file of workspace.files.values()) this.#addFile(file);
  }

  linkerOf(file: SourceFile): Linker {
    return this.workspace.linkers.get(file.language) as Linker;
  }

  node(file: SourceFile, unit: number): Node {
    return at(this.nodesOf.get(file.path) ?? [], unit);
  }

  /** The top level of a file. One with no code, such as JSON or a package that is only a folder, is added on demand. */
  module(path: string, importer: SourceFile): Node {
    const nodes = this.nodesOf.get(path) ?? this.#addFile(this.#codeless(path, importer));
    return at(nodes, MODULE_UNIT);
  }

  hub(file: SourceFile): Node {
    return this.#addNode(file, at(file.facts.units, MODULE_UNIT), null, true);
  }

  /** Two edges of one kind between the same nodes are two chances for the same thing, and become one. */
  connect(from: Node, to: Node, kind: EdgeKind, chance: number): void {
    if (from === to) return;
    if (CALLS.has(kind) && chance > 0) this.#watched?.unshift(to);
    const known = this.#find(from, to, kind);
    if (known) {
      known.chance =
        Math.max(known.chance, chance) + (1 - Math.max(known.chance, chance)) * Math.min(known.chance, chance) * 0.5;
      return;
    }
    const edge = { from, to, kind, chance };
    from.outgoing = withEdge(from.outgoing, edge);
    to.incoming = withEdge(to.incoming, edge);
    if (from.outgoing.length > FEW_EDGES) this.#tableOf(from).set(`${to.id}${kind}`, edge);
  }

  /** The nodes to which `connect` adds calls, the latest first. */
  watch(connect: () => void): Node[] {
    const nodes: Node[] = [];
    this.#watched = nodes;
    connect();
    this.#watched = null;
    return nodes.slice();
  }

  #find(from: Node, to: Node, kind: EdgeKind): Edge | undefined {
    if (from.outgoing.length > FEW_EDGES) return this.#tableOf(from).get(`${to.id}${kind}`);
    return from.outgoing.find((edge) => edge.to === to && edge.kind === kind);
  }

  #tableOf(node: Node): Map<string, Edge> {
    return ensure(
      this.#edgeTables,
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
    const testCode = !hub && (file.role === 'test' || unit.testCode === true);
    const node: Node = {
      id: this.nodes.length,
      file,
      unit,
      hub,
      parent,
      top: parent?.top as Node,
      testCode,
      gate: null,
      overrides: false,
      incoming: NO_EDGES,
      outgoing: NO_EDGES,
    };
    node.top ??= node;
    this.nodes.push(node);
    return node;
  }

  #codeless(path: string, { language }: SourceFile): SourceFile {
    const { layout } = this.workspace;
    return {
      path,
      language,
      role: 'other',
      package: layout.packageOf(path),
      facts: emptyFacts(),
      outlined: false,
      opaque: false,
      resolutions: [],
      test: null,
    };
  }
}

/** `push` leaves room for 16 more, which in a large graph takes more memory than the edges do. */
function withEdge(edges: Edge[], edge: Edge): Edge[] {
  if (edges.length < FEW_EDGES) return edges.concat([edge]);
  edges.push(edge);
  return edges;
}
