// Chooses the file in which a new test of a function should be written.
import { posix } from 'node:path';
import { testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node } from '../../graph/types.ts';
import type { ChangedFunction, LikelyTest } from '../../schema/changed.ts';
import { groupBy } from '../../support/collections.ts';
import { foldersAbove, joinPath, relativeTo } from '../../support/paths.ts';
import { subjectFolders } from '../../workspace/module-names.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { Affected } from '../selection/affected-tests.ts';
import type { TestNames } from '../selection/test-names.ts';

/** The tests that a change selects. */
export interface Tests {
  affected: Affected;
  likely: readonly LikelyTest[];
  testNames: TestNames;
}

/** A test file to extend, or else one to create. A file with a matching name counts only if it loads the function. */
export function testFileFor(graph: Graph, node: Node, row: ChangedFunction, { testNames, likely }: Tests): string {
  const [named] = testsIn(testNames.namedAfter(node.file.path), [node], graph.loadedBy);
  const reaching = likely.find(({ cases }) =>
    cases.some(
      ({ inferred, call_path: path }) =>
        !inferred && path.some(({ file, line }) => file === row.file && line === row.line),
    ),
  );
  return named?.file.path ?? row.test?.file ?? reaching?.file ?? newTestFile(graph, node.file);
}

/** If most of the package's tests are in `test/`, a test of `src/rpc/a.ts` goes in `test/rpc/` if that exists, or `test/`. */
function newTestFile({ tests }: Graph, file: SourceFile): string {
  const usual = file.language.files.testFileFor(file.path, file.package);
  const existing = tests
    .filter((test) => test.file.package === file.package && test.file.language === file.language)
    .map((test) => relativeTo(file.package, test.file.path));
  const byTopFolder = groupBy(existing, (path) => path.split('/', 1)[0] ?? '');
  const [[top = ''] = []] = [...byTopFolder].sort(([, a], [, b]) => b.length - a.length);
  if (usual === file.path || !/^(?:tests?|__tests__|specs?)$/.test(top)) return usual;
  const name = posix.basename(usual);
  const inUse = new Set(existing.map((path) => posix.dirname(path)));
  const parallel = foldersAbove(joinPath(top, ...subjectFolders(relativeTo(file.package, file.path)), name));
  return joinPath(file.package, parallel.find((folder) => folder !== '.' && inUse.has(folder)) ?? top, name);
}
