// Where a new test of a function belongs.
import { posix } from 'node:path';
import { testsIn } from '../graph/search/live.ts';
import type { Graph, Node } from '../graph/types.ts';
import type { SourceFile } from '../languages/workspace.ts';
import type { ChangedFunction, LikelyTest } from '../schema/changed.ts';
import { groupBy } from '../support/collections.ts';
import { foldersAbove, joinPath, relativeTo } from '../support/paths.ts';
import type { Affected } from './affected-tests.ts';
import { foldersOf, type Namesakes } from './namesakes.ts';

/** The tests that a change selects. */
export interface Tests {
  affected: Affected;
  likely: readonly LikelyTest[];
  namesakes: Namesakes;
}

/** A test file to extend, or else one to create. A namesake that cannot load the function is about something else. */
export function testFileFor(graph: Graph, node: Node, row: ChangedFunction, { namesakes, likely }: Tests): string {
  const [namesake] = testsIn(namesakes.of(node.file.path), [node], graph.loadedBy);
  const reaching = likely.find(({ cases }) =>
    cases.some(
      ({ inferred, call_path: path }) =>
        !inferred && path.some(({ file, line }) => file === row.file && line === row.line),
    ),
  );
  return namesake?.file.path ?? row.test?.file ?? reaching?.file ?? newTestFile(graph, node.file);
}

/** Where the package keeps most of its tests, and there in the subfolder that mirrors the source's, if it has one. */
function newTestFile({ tests }: Graph, file: SourceFile): string {
  const usual = file.language.testFileFor(file.path, file.package);
  const peers = tests
    .filter((test) => test.file.package === file.package && test.file.language === file.language)
    .map((test) => relativeTo(file.package, test.file.path));
  const tops = groupBy(peers, (path) => path.split('/', 1)[0] ?? '');
  const [[top = ''] = []] = [...tops].sort(([, a], [, b]) => b.length - a.length);
  if (usual === file.path || !/^(?:tests?|__tests__|specs?)$/.test(top)) return usual;
  const name = posix.basename(usual);
  const inUse = new Set(peers.map((path) => posix.dirname(path)));
  const mirrors = foldersAbove(joinPath(top, ...foldersOf(relativeTo(file.package, file.path)), name));
  return joinPath(file.package, mirrors.find((folder) => folder !== '.' && inUse.has(folder)) ?? top, name);
}
