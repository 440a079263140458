// Builds the graph from a workspace's facts.
import type { SourceFile, Workspace } from '../languages/workspace.ts';
import { Draft } from './draft.ts';
import { connectClasses } from './edges/classes.ts';
import { connectDecorators } from './edges/decorators.ts';
import { Dispatch, findTypesInUse } from './edges/dispatch.ts';
import { Loads } from './edges/loads.ts';
import { Mentions } from './edges/mentions.ts';
import { Names } from './edges/names.ts';
import { PublicApi } from './edges/public-api.ts';
import { connectSites } from './edges/sites.ts';
import { Spawns } from './edges/spawns.ts';
import { connectTests, findMocks, testFileOf } from './edges/tests.ts';
import type { Tools } from './edges/tools.ts';
import { Resolver } from './resolver.ts';
import { loadersOf } from './search/live.ts';
import { type Graph, isCertain } from './types.ts';

export function buildGraph(workspace: Workspace): Graph {
  const tools = toolsFor(workspace);
  const { draft, resolver } = tools;
  const files = [...workspace.files.values()];
  const loads = new Loads(tools);
  const spawns = new Spawns(tools, loads);

  for (const file of files) {
    connectSites(tools, file);
    connectDecorators(tools, file);
    connectTests(tools, file);
    loads.connect(file);
  }
  for (const file of files) spawns.connect(file);
  const tests = files.filter((file) => file.test).map((file, index) => testFileOf(draft, file, 1n << BigInt(index)));
  for (const { file } of tests) spawns.connectSubcommands(file);
  connectClasses(tools);
  tools.mentions.finish();
  loads.finish();

  const { nodes, nodesOf, calleesOf } = draft;
  const loadedBy = loadersOf(tests, nodes, () => true);
  const surelyLoadedBy = loadersOf(tests, nodes, isCertain);
  const usedBy = findTypesInUse(nodes, tests, loadedBy);
  const mocked = findMocks(draft, resolver, tests);
  return {
    workspace,
    nodes,
    nodesOf,
    tests,
    loadedBy,
    surelyLoadedBy,
    usedBy,
    calleesOf,
    spawnedEntries: spawns.entries,
    mocked,
  };
}

/** Each file that defines something to which a file adds members, with that file. It needs no edges. */
export function extensionsIn(workspace: Workspace): [extended: SourceFile, extending: SourceFile][] {
  const { extensions } = new Resolver(new Draft(workspace)).members;
  return [...extensions].flatMap(([target, parts]) =>
    'node' in target ? parts.map(({ file }): [SourceFile, SourceFile] => [target.node.file, file]) : [],
  );
}

function toolsFor(workspace: Workspace): Tools {
  const draft = new Draft(workspace);
  const resolver = new Resolver(draft);
  return {
    draft,
    resolver,
    mentions: new Mentions(draft, resolver),
    names: new Names(draft),
    dispatch: new Dispatch(draft, resolver.members),
    publicApi: new PublicApi(draft, resolver),
  };
}
