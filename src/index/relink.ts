// Links a workspace, keeping each part of an earlier index that no change has made stale. With no earlier index, the same
// steps link every file.
import { assembleGraph, type LinkedGraph } from '../graph/build/assemble.ts';
import { Declarer, declarationCounter, declareRepository, type Meanings } from '../graph/build/declarations.ts';
import { deriveEdges } from '../graph/build/derived-edges.ts';
import { findExtensions } from '../graph/build/extensions.ts';
import { GraphBuilder } from '../graph/build/graph-builder.ts';
import { EMPTY_PART, linkCode, linkHub, linkRequests, type Part } from '../graph/build/link-parts.ts';
import { Reads } from '../graph/dependencies.ts';
import { isDefiniteOrPossible } from '../graph/edge-kinds.ts';
import { buildEdgeTable } from '../graph/edge-table.ts';
import { createEdgeContext, type EdgeContext } from '../graph/edges/context.ts';
import { areLoadedTogether, type RequestContext } from '../graph/edges/requests.ts';
import { testFilesOf } from '../graph/edges/tests.ts';
import { EndpointFinder } from '../graph/http/endpoint-finder.ts';
import { NodeTable } from '../graph/node-table.ts';
import { Hierarchy } from '../graph/resolve/hierarchy.ts';
import { ReferentTable } from '../graph/resolve/referents.ts';
import { indexRelation } from '../graph/resolve/relations.ts';
import { Resolver } from '../graph/resolve/resolver.ts';
import { NOTE, notesIn, ROW, type Rows } from '../graph/rows.ts';
import { findLoaders } from '../graph/search/reachability.ts';
import { at, compareText } from '../support/collections.ts';
import { hasTerm } from '../workspace/term-index.ts';
import type { SourceFile, Workspace } from '../workspace/workspace.ts';
import { Changes } from './changes.ts';
import { hasSamePlace, renumber } from './renumber.ts';
import type { Index, LinkedFile } from './types.ts';

export interface Relinked {
  graph: LinkedGraph;
  /** The files whose edges were made anew. */
  relinked: SourceFile[];
  toIndex(): Index;
}

const NONE = new Float64Array();
const UNLINKED: LinkedFile = {
  extensions: NONE,
  extensionReads: EMPTY_PART.reads,
  meanings: NONE,
  subtypes: NONE,
  hasRoutes: false,
  code: EMPTY_PART,
  requests: EMPTY_PART,
};

/** Each round looks at the reads of every file. A change that spreads for longer than this makes all files stale. */
const MAX_ROUNDS = 50;

/** The earlier index is changed, and cannot be used again. */
export function relink(workspace: Workspace, earlier: Index | null): Relinked {
  return new Relinker(workspace, earlier).run();
}

class Relinker {
  readonly #earlier: Index | null;
  readonly #nodes: NodeTable;
  readonly #changes: Changes;
  readonly #broken: ReadonlySet<Part>;
  /** By each file's position. */
  readonly #linked: LinkedFile[];
  /** The positions of the files to link anew. */
  readonly #stale = new Set<number>();
  /** By each extra node's id less that of the first. */
  readonly #earlierHubs: Part[];

  constructor(workspace: Workspace, earlier: Index | null) {
    const extras = earlier?.extras.filter(({ part }) => part) ?? [];
    this.#earlier = earlier;
    this.#nodes = new NodeTable(
      workspace,
      extras.map(({ key }) => key),
    );
    this.#changes = new Changes(earlier);
    this.#broken = earlier ? renumber(earlier, this.#nodes) : new Set();
    this.#linked = this.#nodes.files.map(({ path }) => earlier?.files.get(path)?.linked ?? UNLINKED);
    this.#earlierHubs = extras.map(({ part }) => part as Part);
  }

  run(): Relinked {
    const nodes = this.#nodes;
    const repository = this.#compareFiles();
    const referents = new ReferentTable(nodes);
    this.#updateExtensions(referents);
    const extensions = indexRelation(nodes.files, (position) => at(this.#linked, position).extensions);
    const resolver = new Resolver(nodes, referents, extensions, new Reads());
    this.#updateDeclarations(new Declarer(nodes, resolver));

    const subtypes = indexRelation(nodes.files, (position) => at(this.#linked, position).subtypes);
    const counter = declarationCounter(() => this.#linked.map(({ meanings }) => meanings));
    const context = createEdgeContext(new GraphBuilder(nodes), resolver, new Hierarchy(resolver, subtypes, counter));
    const stale = [...this.#stale].sort((a, b) => a - b);
    for (const position of stale) this.#update(position, { code: linkCode(context, at(nodes.files, position)) });
    const hubs = this.#updateHubs(context);
    const graph = this.#finish(context, hubs);
    return {
      graph,
      relinked: stale.map((position) => at(nodes.files, position)),
      toIndex: () => this.#toIndex(repository, hubs),
    };
  }

  /** Finds the files that are stale in themselves, and returns the meanings that belong to no file. */
  #compareFiles(): Meanings {
    const [earlier, changes] = [this.#earlier, this.#changes];
    const { files, workspace } = this.#nodes;
    files.forEach((file, position) => {
      const before = earlier?.files.get(file.path);
      if (before?.summary !== file.summary || before.links.hash !== file.links.hash || !hasSamePlace(before, file)) {
        this.#stale.add(position);
        changes.addFile(file.path);
      } else if (this.#broken.has(before.linked.code)) this.#stale.add(position);
    });
    if (earlier?.inputs.linkers === workspace.inputs.linkers) return earlier.repository;
    for (const { path, linked } of earlier?.files.values() ?? []) {
      if (workspace.files.has(path)) continue;
      changes.addFile(path);
      changes.compareExtensions(linked.extensions, NONE);
      changes.compareMeanings(linked.meanings, NONE);
    }
    const repository = declareRepository(workspace);
    changes.compareMeanings(earlier?.repository ?? NONE, repository);
    return repository;
  }

  #updateExtensions(referents: ReferentTable): void {
    const hasExtension = hasTerm('extension');
    this.#nodes.files.forEach((file, position) => {
      const before = at(this.#linked, position);
      if (!this.#stale.has(position) && !this.#changes.affect(before.extensionReads)) return;
      const { extensions, extensionReads } = hasExtension(file)
        ? findExtensions(this.#nodes, referents, file)
        : UNLINKED;
      if (this.#earlier) this.#changes.compareExtensions(before.extensions, extensions);
      this.#update(position, { extensions, extensionReads });
    });
  }

  /** A file is stale if it read a meaning that changed. Its own meanings may then change too. */
  #updateDeclarations(declarer: Declarer): void {
    const changes = this.#changes;
    let pending = [...this.#stale];
    for (let round = 0, seen = 0; pending.length > 0 || changes.size > seen; round++) {
      for (const position of pending) {
        const declarations = declarer.declare(at(this.#nodes.files, position));
        if (this.#earlier) changes.compareMeanings(at(this.#linked, position).meanings, declarations.meanings);
        this.#update(position, declarations);
      }
      if (changes.size === seen) return;
      seen = changes.size;
      pending = [...this.#linked.keys()].filter(
        (position) =>
          !this.#stale.has(position) && (round >= MAX_ROUNDS || changes.affect(at(this.#linked, position).code.reads)),
      );
      for (const position of pending) this.#stale.add(position);
    }
  }

  /** The parts of the extra nodes that some row refers to, by their ids. Filling one hub can add others. */
  #updateHubs(context: EdgeContext): Map<number, Part> {
    const { unitCount } = this.#nodes;
    const hubs = new Map<number, Part>();
    const ids = new Set<number>();
    for (const { code } of this.#linked) addExtraIds(code.rows, unitCount, ids);
    for (const id of ids) {
      const before = this.#earlierHubs[id - unitCount];
      const part = before && !this.#isStale(before) ? before : linkHub(context, this.#nodes.at(id));
      hubs.set(id, part);
      addExtraIds(part.rows, unitCount, ids);
    }
    return hubs;
  }

  /** Adds the edges that depend on others. */
  #finish(edgeContext: EdgeContext, hubs: ReadonlyMap<number, Part>): LinkedGraph {
    const nodes = this.#nodes;
    const keyOf = (id: number): string => at(nodes.extraKeys, id - nodes.unitCount);
    // The ids of extra nodes depend on earlier runs, so their keys decide the order of edges.
    const hubIds = [...hubs.keys()].sort((a, b) => compareText(keyOf(a), keyOf(b)));
    const parts = [...this.#linked.map(({ code }) => code.rows), ...hubIds.map((id) => (hubs.get(id) as Part).rows)];
    nodes.edges = buildEdgeTable(parts, nodes.size);

    const rowsOf = (file: SourceFile): Rows =>
      (file.role === 'other' ? EMPTY_PART : at(this.#linked, nodes.positionOf(file)).code).rows;
    const tests = testFilesOf(nodes);
    const loadedBy = findLoaders(tests, isDefiniteOrPossible);
    const routeFiles = nodes.files.filter((_, position) => at(this.#linked, position).hasRoutes);
    const context = {
      ...edgeContext,
      loadedBy,
      endpoints: new EndpointFinder(nodes, edgeContext.resolver, routeFiles),
    };
    const late = [deriveEdges(context.builder, rowsOf, hubIds), ...this.#updateRequests(context)].filter(
      (rows) => rows.length > 0,
    );
    if (late.length > 0) nodes.edges = buildEdgeTable([...parts, ...late], nodes.size);
    return assembleGraph({ nodes, tests, loadedBy, rowsOf, context });
  }

  #updateRequests(context: RequestContext): Rows[] {
    const nodes = this.#nodes;
    const stillHolds = ({ rows }: Part): boolean =>
      notesIn(rows, NOTE.loadedTogether, NOTE.neverLoadedTogether).every(
        ({ type, from, to }) =>
          areLoadedTogether(context.loadedBy, nodes.at(from), nodes.at(to)) === (type === NOTE.loadedTogether),
      );
    const hasRequests = hasTerm('requests');
    return nodes.files.map((file, position) => {
      const { requests } = at(this.#linked, position);
      if (
        this.#stale.has(position) ||
        (requests.reads.length > 0 && (this.#isStale(requests) || !stillHolds(requests)))
      )
        this.#update(position, { requests: hasRequests(file) ? linkRequests(context, file) : EMPTY_PART });
      return at(this.#linked, position).requests.rows;
    });
  }

  #isStale(part: Part): boolean {
    return this.#broken.has(part) || this.#changes.affect(part.reads);
  }

  #update(position: number, results: Partial<LinkedFile>): void {
    this.#linked[position] = { ...at(this.#linked, position), ...results };
  }

  #toIndex(repository: Meanings, hubs: ReadonlyMap<number, Part>): Index {
    const { workspace, files, extraKeys, unitCount } = this.#nodes;
    return {
      inputs: workspace.inputs,
      invalidFiles: workspace.invalidFiles,
      files: new Map(files.map((file, position) => [file.path, { ...file, linked: at(this.#linked, position) }])),
      repository,
      extras: extraKeys.map((key, index) => ({ key, part: hubs.get(unitCount + index) ?? null })),
    };
  }
}

function addExtraIds(rows: Rows, firstExtraId: number, ids: Set<number>): void {
  for (let row = 0; row < rows.length; row += ROW.length) {
    if ((rows[row + ROW.from] as number) >= firstExtraId) ids.add(rows[row + ROW.from] as number);
    if ((rows[row + ROW.to] as number) >= firstExtraId) ids.add(rows[row + ROW.to] as number);
  }
}
