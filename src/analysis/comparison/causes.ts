// Finds the deleted test or the removed call that explains why some code no longer runs.
import type { Import } from '../../facts/file-facts.ts';
import { shortestPaths } from '../../graph/search/shortest.ts';
import { type Graph, type Node, simpleName } from '../../graph/types.ts';
import { languageOf } from '../../languages/index.ts';
import { definitelyLoaded } from '../../languages/linker.ts';
import type { LossCause } from '../../schema/comparison.ts';
import { append, memoize, reachableFrom } from '../../support/collections.ts';
import type { RemovedCalls } from './removed-calls.ts';

/** How many calls away from the code a removed call is looked for. */
const MAX_DEPTH = 6;

export interface Removals {
  calls: readonly RemovedCalls[];
  /** The imports that each of their files had. */
  formerImports: ReadonlyMap<string, readonly Import[]>;
}

/** Returns a function that gives the nearest causes for a function or a module. */
export function findCauses(graph: Graph, { calls, formerImports }: Removals): (code: Node) => LossCause[] {
  const byCallee = new Map<string, RemovedCalls[]>();
  for (const each of calls) for (const name of each.callees) append(byCallee, name, each);
  const loadedFrom = memoize((file: string) => formerlyLoaded(graph, file, formerImports.get(file) ?? []));
  const removedTests = calls.filter(({ kind }) => kind === 'deleted_test' || kind === 'skipped_test');
  // The lists are shared, since thousands of functions can have the same thousands of causes.
  const callersIn = memoize((path: string) =>
    memoize((callee: string) =>
      (byCallee.get(callee) ?? [])
        .filter(({ file }) => loadedFrom(file).has(path))
        .map((each) => causeOf(each, callee)),
    ),
  );
  const loadersOf = memoize((path: string) =>
    removedTests.filter(({ file }) => loadedFrom(file).has(path)).map((each) => causeOf(each, null)),
  );
  return memoize((code: Node): LossCause[] => {
    if (calls.length === 0) return [];
    const callers = shortestPaths([code], { direction: 'backward', maxDepth: MAX_DEPTH, follows: ({ runs }) => runs });
    for (const { node } of [...callers.values()].sort((a, b) => a.depth - b.depth)) {
      const found = callersIn(node.file.path)(simpleName(node));
      if (found.length > 0) return found;
    }
    // A test may reach code without naming any, as by a request.
    return loadersOf(code.file.path);
  });
}

function causeOf({ kind, file, line, name }: RemovedCalls, callee: string | null): LossCause {
  return { kind, file, line, name, callee };
}

/** The file, and what it loaded at any depth. Its old imports are resolved in today's repository. */
function formerlyLoaded({ workspace }: Graph, file: string, imports: readonly Import[]): Set<string> {
  const language = languageOf(file);
  const linker = language && workspace.linkers.get(language);
  const direct = [
    ...imports.flatMap((request) => linker?.resolve(file, request).targets.map((target) => target.file) ?? []),
    ...definitelyLoaded(linker?.implicitLoads(file) ?? []),
  ];
  return reachableFrom([file, ...direct], (path) => {
    const each = workspace.files.get(path);
    return each ? each.importedPaths : [];
  });
}
