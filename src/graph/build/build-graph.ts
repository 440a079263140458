// Builds the graph from a workspace. A pass that depends on an earlier one takes that pass's result as an argument.

import type { SourceFile, Workspace } from '../../workspace/workspace.ts';
import { isDefinite, isDefiniteOrPossible } from '../edge-kinds.ts';
import { connectAliases } from '../edges/aliases.ts';
import { connectClasses } from '../edges/classes.ts';
import { createEdgeContext, type EdgeContext } from '../edges/context.ts';
import { connectDecorators } from '../edges/decorators.ts';
import { findTypesInUse } from '../edges/dispatch.ts';
import { connectLoads, connectUnparsedTests } from '../edges/loads.ts';
import { findMocks } from '../edges/mocks.ts';
import { connectUnreferencedPlugins } from '../edges/possible-loads.ts';
import { connectRequests } from '../edges/requests.ts';
import { connectSites } from '../edges/sites.ts';
import { connectSpawns } from '../edges/spawns.ts';
import { connectSubcommands } from '../edges/subcommands.ts';
import { connectTests, testFilesOf } from '../edges/tests.ts';
import { Resolver } from '../resolve/resolver.ts';
import { Exports } from '../search/exports.ts';
import { findLoaders } from '../search/reachability.ts';
import type { Graph } from '../types.ts';
import { type CodeEdges, summariseCodeEdges } from './code-edges.ts';
import { GraphBuilder } from './graph-builder.ts';

export function buildGraph(workspace: Workspace): Graph {
  const builder = new GraphBuilder(workspace);
  const context = createEdgeContext(builder);
  const tests = testFilesOf(builder);

  for (const test of tests) connectUnparsedTests(context, test);
  const code = connectCode(context);
  const spawnedEntries = connectSpawns(context, code);
  connectSubcommands(builder, tests, code);
  connectClasses(context, code);
  const nodes = context.references.fillHubs();
  connectUnreferencedPlugins(builder, context.possibleLoads.pluginHubs, nodes);

  const loadedBy = findLoaders(tests, nodes, isDefiniteOrPossible);
  const requestsOf = connectRequests(context, loadedBy);
  return {
    workspace,
    nodes,
    nodesOf: builder.nodesOf,
    tests,
    loadedBy,
    definitelyLoadedBy: findLoaders(tests, nodes, isDefinite),
    usedBy: findTypesInUse(nodes, tests, loadedBy),
    calleesOf: builder.calleesOf,
    spawnedEntries,
    requestsOf,
    exports: new Exports(context),
    mocked: findMocks(context, tests),
  };
}

/** The first pass: the edges that each file's own facts give. */
function connectCode(context: EdgeContext): CodeEdges {
  for (const file of context.builder.workspace.files.values()) {
    connectSites(context, file);
    connectDecorators(context, file);
    connectTests(context, file);
    connectLoads(context, file);
  }
  connectAliases(context.builder);
  return summariseCodeEdges(context.names);
}

/** Pairs each file that defines a type or an object with each file that adds members to it. It builds no edges. */
export function findExtensions(workspace: Workspace): [extended: SourceFile, extending: SourceFile][] {
  const { extensions } = new Resolver(new GraphBuilder(workspace)).members;
  return [...extensions].flatMap(([target, parts]) =>
    'node' in target ? parts.map(({ file }): [SourceFile, SourceFile] => [target.node.file, file]) : [],
  );
}
