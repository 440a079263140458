// Finds which test files can reach some code. All test files are searched at once, each as one bit of a `TestSet`.
// A search runs when a node is first asked about, and covers only the part of the graph that leads to that node.
import { lazy, memoize, reachableFrom } from '../../support/collections.ts';
import { EDGE_KINDS } from '../edge-kinds.ts';
import type { Edge, Node, TestFile, TestSet, TestsOfNode } from '../types.ts';
import { GATED, MASKED, solveTestSets } from './test-sets.ts';

type Follows = (edge: Edge) => boolean;

/**
 * Whether the edge counts only for tests that also reach its target's class: `x.save()` needs a `Cart` to call
 * `Cart.save`.
 */
export function needsOwnerClass({ kind, to }: Edge): boolean {
  return to.kind === 'function' && EDGE_KINDS[kind].needsOwnerClass;
}

export function findReachingTests(tests: readonly TestFile[], follows: Follows, loadedBy: TestsOfNode): TestsOfNode {
  if (tests.length === 0) return () => 0n;
  const testOf = testsByFile(tests);
  const rootsOf = memoize(({ roots }: TestFile) => new Set(roots));
  return solveTestSets({
    ownTestsOf(node) {
      const test = testOf(node);
      return test && rootsOf(test).has(node) ? test.bit : 0n;
    },
    listInputs(node, add) {
      for (const edge of node.incoming) {
        if (!follows(edge)) continue;
        // A test cannot run code in a file that it does not load.
        const entersFile = !node.hub && (node.file !== edge.from.file || edge.from.hub);
        add(edge.from, (entersFile ? MASKED : 0) + (needsOwnerClass(edge) ? GATED : 0));
      }
    },
    maskOf: loadedBy,
  });
}

/** For each node, the test files that load its file at any depth. An import inside a function counts for its file. */
export function findLoaders(tests: readonly TestFile[], follows: Follows): TestsOfNode {
  const testOf = testsByFile(tests);
  const loaders = solveTestSets({
    ownTestsOf(module) {
      const test = testOf(module);
      return test?.roots[0] === module ? test.bit : 0n;
    },
    listInputs(module, add) {
      for (const edge of module.incoming)
        if ((edge.kind === 'load' || edge.kind === 'possible_load') && follows(edge)) add(edge.from.module, 0);
    },
    maskOf: () => 0n,
  });
  return (node) => loaders(node.module);
}

/** For each class, the test files that run code which creates or handles one. A type annotation does not count. */
export function findTypesInUse(tests: readonly TestFile[], loadedBy: TestsOfNode): TestsOfNode {
  // Using a class leads to its `impl` blocks, but not to each of its methods and the classes that they use.
  const follows = ({ kind, runs, to }: Edge): boolean =>
    runs && kind !== 'named_member' && kind !== 'guessed_call' && (kind !== 'implicit_member' || to.kind === 'class');
  return findReachingTests(tests, follows, loadedBy);
}

/** Those of `tests` that `testsOf` gives for any of the nodes. */
export function testsIn(tests: readonly TestFile[], nodes: readonly Node[], testsOf: TestsOfNode): TestFile[] {
  const set = nodes.reduce((all: TestSet, node) => all | testsOf(node), 0n);
  return set === 0n ? [] : tests.filter(({ bit }) => (set & bit) !== 0n);
}

/** The nodes with a path to a target, or to a class that such a path needs. */
export function nodesLeadingTo(targets: Iterable<Node>, follows: Follows): Set<Node> {
  return reachableFrom(targets, (node) => {
    const edges = node.incoming.filter(follows);
    const sources = edges.map(({ from }) => from);
    return edges.some(needsOwnerClass) ? [...sources, node.ownerClass as Node] : sources;
  });
}

function testsByFile(tests: readonly TestFile[]): (node: Node) => TestFile | undefined {
  const byFile = lazy(() => new Map(tests.map((test) => [test.file, test])));
  return ({ file }) => (file.links.isTest ? byFile().get(file) : undefined);
}
