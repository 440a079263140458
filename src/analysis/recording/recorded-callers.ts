// A recording shows only functions, and only those that existed and ran. For any other code, such as a constant or a
// new function, this follows the graph back to the nearest functions that the recording knows.
import { isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import { testsIn } from '../../graph/search/reachability.ts';
import type { Edge, Node, TestFile, TestSet } from '../../graph/types.ts';
import { reachableFrom } from '../../support/collections.ts';
import type { RecordedRuns } from './recorded-runs.ts';

export interface RecordedCallers {
  /** A test can get to the code only by running one of these. */
  functions: Node[];
  /** The tests that get to it with no such function on the way. */
  tests: TestFile[];
}

export interface CallerSearch {
  /** The edited functions. The search goes past one that never ran, which may be new or may run unseen. */
  edited?: readonly Node[];
  /** The search goes past these even if they ran. */
  passed?: readonly Node[];
  follows?: (edge: Edge) => boolean;
}

/** Each of `code` is its own answer if the recording knows it. */
export function findRecordedCallers(
  runs: RecordedRuns,
  code: readonly Node[],
  search: CallerSearch = {},
): RecordedCallers {
  const { tests, loadedBy, definitelyLoadedBy } = runs.graph;
  const { passed = [], follows = isDefiniteOrPossible } = search;
  const [isPassed, isEdited] = [new Set(passed), new Set(search.edited)];
  const isKnown = (node: Node): boolean =>
    !isPassed.has(node) &&
    !isRunUnseen(node) &&
    (runs.knows(node) || (!isEdited.has(node) && runs.knowsNeverRan(node)));
  const reached = reachableFrom(code, (node) =>
    isKnown(node) || isModule(node) ? [] : node.incoming.filter(follows).map(({ from }) => from),
  );
  const nodes = [...reached];
  const entering = tests.filter(({ roots }) => roots.some((root) => reached.has(root)));
  // Django may load any module, but a test file's top-level code concerns only the tests that import it.
  const loadersOf = (module: Node): TestSet =>
    (module.testCode && module.file.test ? definitelyLoadedBy : loadedBy)(module);
  return {
    functions: nodes.filter((node) => runs.knows(node)),
    tests: [...entering, ...testsIn(tests, nodes.filter(isModule), loadersOf)],
  };
}

/** The compiler runs a `const fn` for a constant, where no recorder sees it. */
function isRunUnseen({ unit }: Node): boolean {
  return unit.kind === 'function' && unit.exposesBody === true;
}

function isModule({ hub, parent }: Node): boolean {
  return !hub && parent === null;
}
