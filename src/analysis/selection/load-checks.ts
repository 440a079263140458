// An edit to one name can still stop its file from loading, as an import of a name that a library lacks does. One test
// that loads the file shows that.
import { testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import { reachableFrom } from '../../support/collections.ts';
import { isEndToEnd, isRunnable } from '../../workspace/workspace.ts';

/** The test files to add to `selected` so that each of the modules is loaded. */
export function loadingTests(
  graph: Graph,
  modules: readonly Node[],
  selected: ReadonlySet<TestFile>,
  recordedLoaders: (module: Node) => TestFile[] = () => [],
): TestFile[] {
  if (modules.length === 0) return [];
  const byFile = new Map(graph.tests.map((test) => [test.file, test]));
  const added = new Set<TestFile>();
  for (const module of modules) {
    // The search is breadth-first, so the most direct importer comes first.
    const importers = [...reachableFrom([module], topLevelImporters)];
    const byImport = importers
      .flatMap(({ file }) => byFile.get(file) ?? [])
      .filter((test) => isRunnable(test.file) && !mocksAny(graph, test, importers));
    const loaders = [...byImport, ...recordedLoaders(module)];
    if (loaders.some((test) => selected.has(test) || added.has(test))) continue;
    const chosen = loaders.find(({ file }) => !isEndToEnd(file)) ?? loaders[0];
    // If the file is imported only inside functions, we cannot tell which test runs the import.
    for (const test of chosen ? [chosen] : testsIn(graph.tests, [module], graph.loadedBy)) added.add(test);
  }
  return [...added];
}

function topLevelImporters({ incoming }: Node): Node[] {
  return incoming.flatMap(({ kind, from }) => (kind === 'load' && from.parent === null && !from.hub ? from : []));
}

/** A test that replaces a module does not load what that module imports. */
function mocksAny({ mocksOf }: Graph, { cases }: TestFile, modules: readonly Node[]): boolean {
  const sets = new Set(cases.flatMap((testCase) => mocksOf(testCase) ?? []));
  return [...sets].some((set) => modules.some((module) => set.has(module)));
}
