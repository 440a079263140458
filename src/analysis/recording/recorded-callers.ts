// A recording shows only functions, and only those that existed and ran. For any other code, such as a constant or a
// new function, this follows the graph back to the nearest functions that the recording knows.
import { isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import { testsIn } from '../../graph/search/reachability.ts';
import type { Node, TestFile } from '../../graph/types.ts';
import { reachableFrom } from '../../support/collections.ts';
import type { RecordedRuns } from './recorded-runs.ts';

export interface RecordedCallers {
  /** A test can get to the code only by running one of these. */
  functions: Node[];
  /** The tests that get to it with no such function on the way. */
  tests: TestFile[];
}

/** Each of `code` is its own answer if the recording knows it. The search goes past all of `passed`. */
export function findRecordedCallers(
  runs: RecordedRuns,
  code: readonly Node[],
  passed: readonly Node[] = [],
): RecordedCallers {
  const { tests, loadedBy } = runs.graph;
  const isPassed = new Set(passed);
  const isKnown = (node: Node): boolean => runs.knows(node) && !isPassed.has(node) && !isRunUnseen(node);
  const reached = reachableFrom([...code, ...passed], (node) =>
    isKnown(node) || isModule(node) ? [] : node.incoming.filter(isDefiniteOrPossible).map(({ from }) => from),
  );
  const nodes = [...reached];
  const entering = tests.filter(({ roots }) => roots.some((root) => reached.has(root)));
  return {
    functions: nodes.filter((node) => runs.knows(node)),
    tests: [...entering, ...testsIn(tests, nodes.filter(isModule), loadedBy)],
  };
}

/** The compiler runs a `const fn` for a constant, where no recorder sees it. */
function isRunUnseen({ unit }: Node): boolean {
  return unit.kind === 'function' && unit.exposesBody === true;
}

function isModule({ hub, parent }: Node): boolean {
  return !hub && parent === null;
}
