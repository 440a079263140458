// Turns linked parts into the graph that queries use. Everything in it is worked out on first use.
import type { Site } from '../../facts/file-facts.ts';
import { at, getOrCreate, lazy, memoize } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { isDefinite, isDefiniteOrPossible } from '../edge-kinds.ts';
import { flagOf, targetsOfKind } from '../edge-table.ts';
import { matchedRequestsOf, type RequestContext } from '../edges/requests.ts';
import type { NodeTable } from '../node-table.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { NOTE, notesIn, type Rows } from '../rows.ts';
import { Exports } from '../search/exports.ts';
import { findMocks } from '../search/mocks.ts';
import { findLoaders, findReachingTests, findTypesInUse } from '../search/reachability.ts';
import type { Callees, Graph, Node, TestFile, TestsOfNode } from '../types.ts';

export interface LinkedParts {
  nodes: NodeTable;
  tests: TestFile[];
  loadedBy: TestsOfNode;
  /** The rows of a file's code. */
  rowsOf(file: SourceFile): Rows;
  /** For the few queries that resolve values. */
  context: RequestContext;
}

export interface LinkedGraph extends Graph {
  /** For a query about values that give no edge. */
  resolver: Resolver;
}

const NO_CALLEES: Callees = { nodes: [], inherited: false, passed: [] };

export function assembleGraph({ nodes, tests, loadedBy, rowsOf, context }: LinkedParts): LinkedGraph {
  const definitelyLoadedBy = findLoaders(tests, isDefinite);
  const all = lazy(() => nodes.files.flatMap((file) => nodes.of(file)));
  const calleesIn = memoize((file: SourceFile) => calleesBySite(nodes, file, rowsOf(file)));
  return {
    workspace: nodes.workspace,
    get nodes() {
      return all();
    },
    nodesOf: nodesByPath(nodes),
    tests,
    loadedBy,
    definitelyLoadedBy,
    reachedBy: findReachingTests(tests, isDefiniteOrPossible, loadedBy),
    definitelyReachedBy: findReachingTests(tests, isDefinite, definitelyLoadedBy),
    usedBy: findTypesInUse(tests, loadedBy),
    calleesOf: (file, site) => calleesIn(file).get(site) ?? NO_CALLEES,
    get spawnedEntries() {
      return all().filter(({ id }) => at(nodes.edges.flags, id) & flagOf(NOTE.spawnedEntry));
    },
    get subcommandHandlers() {
      return targetsOfKind(nodes.edges, 'subcommand').map((id) => nodes.at(id));
    },
    requestsOf: memoize((node: Node) => matchedRequestsOf(context, node)),
    resolver: context.resolver,
    exports: new Exports(nodes, context.resolver),
    mocksOf: findMocks(nodes, rowsOf),
  };
}

function nodesByPath(nodes: NodeTable): Graph['nodesOf'] {
  const { files } = nodes.workspace;
  const get = (path: string): Node[] | undefined => {
    const file = files.get(path) ?? nodes.connectedExtra(['data', path])?.file;
    return file && nodes.of(file);
  };
  const dataFiles = lazy(() =>
    nodes.extraKeys
      .map((_, index) => nodes.extraAt(nodes.unitCount + index))
      .flatMap(([kind, path]) => (kind === 'data' && nodes.connectedExtra([kind, path]) ? path : [])),
  );
  return { get, keys: () => [...files.keys(), ...dataFiles().toSorted()] };
}

function calleesBySite(nodes: NodeTable, { facts: { sites } }: SourceFile, rows: Rows): Map<Site, Callees> {
  const bySite = new Map<Site, Callees>();
  const behindHub = memoize((hub: Node) =>
    hub.outgoing.flatMap(({ kind, to }) => (kind === 'dispatch' ? to : [])).reverse(),
  );
  for (const { type, to, detail } of notesIn(rows, NOTE.siteCalls, NOTE.sitePasses)) {
    const callees = getOrCreate(bySite, at(sites, detail), () => ({ nodes: [], inherited: false, passed: [] }));
    const node = nodes.at(to);
    if (type === NOTE.siteInherits) callees.inherited = true;
    else if (type === NOTE.sitePasses) callees.passed.push(node);
    else if (node.hub) callees.nodes = callees.nodes.concat(behindHub(node));
    else callees.nodes.push(node);
  }
  return bySite;
}
