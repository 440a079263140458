// Finds the direct and indirect callers of a function, up to the tests, and whether there may be others.

import { TRAITS } from '../../facts/unit-table.ts';
import { edgesTo } from '../../graph/direct-edges.ts';
import { isAttributableCall } from '../../graph/edge-kinds.ts';
import { testsIn } from '../../graph/search/reachability.ts';
import { type Edge, type Graph, type Node, simpleName } from '../../graph/types.ts';
import { memoize } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { runByTests } from './run-by-tests.ts';

export interface Callers {
  /** The function itself, and all code on a path from a test to it. */
  nodes: Set<Node>;
  /** The test cases among `nodes`, except those that mock the function. */
  tests: Node[];
  /** Doctests and skipped tests. They never make an effect asserted, but can stop it being reported as unasserted. */
  inactiveTests: Node[];
  /** No test can reach the function by any other path. */
  complete: boolean;
}

/** Past this many nodes, the search adds only test code, and its result is incomplete. */
const MAX_CALLERS = 400;

/** Returns a look-up for functions in the files of `targets`. It gives null for one that no test has a path to. */
export function findCallers(graph: Graph, targets: readonly Node[]): (target: Node) => Callers | null {
  const testFiles = new Map(graph.tests.map((test) => [test.file, test]));
  const casesOf = memoize((file: SourceFile) => new Set(testFiles.get(file)?.cases));
  const isCase = (node: Node): boolean => node.file.links.isTest && casesOf(node.file).has(node);
  const loading = new Set(testsIn(graph.tests, targets, graph.loadedBy).map(({ file }) => file));
  // A caller is ignored unless a doctest or a test that loads a target may run it, since no test can see what it does.
  const isRun = runByTests(
    (node) => (!node.file.links.isTest || loading.has(node.file)) && (node.kind === 'test' || isCase(node)),
  );

  const searchCallers = (target: Node, follows: (edge: Edge) => boolean): Callers => {
    const nodes = new Set([target]);
    let complete = true;
    for (const node of nodes) {
      complete &&= !mayHaveUnknownCallers(node);
      for (const edge of edgesTo(node)) {
        const { from } = edge;
        const isFollowed = follows(edge);
        const hasRoom = nodes.size < MAX_CALLERS || from.testCode;
        if (complete && (allowsIndirectCall(edge) || (isFollowed && !hasRoom)) && isRun(from)) complete = false;
        if (isFollowed && hasRoom && isRun(from)) nodes.add(from);
      }
    }
    const tests = [...nodes].filter((node) => isCase(node) && !graph.mocksOf(node)?.has(target));
    const inactiveTests = [...nodes].filter((node) => node.kind === 'test' && !isCase(node));
    // If helpers declare the cases, `tests` has the suite that calls them, and their assertions are not counted.
    return { nodes, tests, inactiveTests, complete: complete && tests.every(({ kind }) => kind === 'test') };
  };

  return (target) => {
    const known = searchCallers(target, isAttributableCall);
    if (known.tests.length === 0) return null;
    if (!known.complete) return known;
    // A test with only a guessed call, `x.save()` on an unknown `x`, may still be the one that checks the function.
    const possible = searchCallers(target, (edge) => isAttributableCall(edge) || edge.kind === 'guessed_call');
    return possible.complete ? possible : { ...known, complete: false };
  };
}

/**
 * Whether the edge lets its target be called in a way that the search does not follow: it is started as a program, or
 * used as a value, as in `const TABLE = { price }`. Two kinds of `reference` edge only express containment and do not
 * count: from a hub to an object's members, and from a function to one that is nested in it.
 */
function allowsIndirectCall({ kind, from, to, runs }: Edge): boolean {
  return kind === 'spawn' || kind === 'subcommand' || (kind === 'reference' && runs && !from.hub && from !== to.parent);
}

/** Whether a library or the language may call it: an override, `__repr__`, `@app.route("/")`, or a stored closure. */
function mayHaveUnknownCallers(node: Node): boolean {
  const { kind, overrides, testCode, parent, called, file } = node;
  // A constructor is an implicit method, but its callers are known unless the class is used as a value: `[Cart]`.
  if (parent?.kind === 'class' && file.language.semantics.constructors.includes(simpleName(node)))
    return parent.incoming.some(allowsIndirectCall);
  if (overrides || node.has(TRAITS.implicit | TRAITS.decorated)) return true;
  return !testCode && kind === 'closure' && !called;
}
