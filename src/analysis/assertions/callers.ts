// The code and the tests from which a function can be reached, and whether we know all of it.

import { methodOf } from '../../facts/units.ts';
import { isAttributableCall, isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import { testsIn } from '../../graph/search/reachability.ts';
import { type Edge, type Graph, type Node, simpleName } from '../../graph/types.ts';
import { reachableFrom } from '../../support/collections.ts';

export interface Callers {
  /** The function and all code by which a test may get to it. */
  nodes: Set<Node>;
  tests: Node[];
  /** Examples in documentation and skipped tests. They are credited with nothing, but can withdraw a claim. */
  examples: Node[];
  /** Whether no test can get there in any other way. */
  complete: boolean;
}

/** A function with more code than this above it is used too widely for a claim that nothing checks it. */
const MAX_ABOVE = 400;

/** Valid for functions in the files of `targets`. Gives null for one that no test has a path to. */
export function findCallers(graph: Graph, targets: readonly Node[]): (target: Node) => Callers | null {
  const cases = new Set(graph.tests.flatMap((test) => test.cases));
  // A caller that no test can run can neither check a result nor swallow an error.
  const loaders = new Set(testsIn(graph.tests, targets, graph.loadedBy).map(({ file }) => file));
  const isStart = (node: Node): boolean =>
    (cases.has(node) || node.unit.kind === 'test') && (!node.file.test || loaders.has(node.file));
  const starts = graph.nodes.filter(isStart);
  const live = reachableFrom(starts, ({ outgoing }) => outgoing.filter(mayRun).map(({ to }) => to));

  const climb = (target: Node, follows: (edge: Edge) => boolean): Callers => {
    const nodes = new Set([target]);
    let complete = true;
    for (const node of nodes) {
      if (escapes(node)) complete = false;
      for (const edge of node.incoming.filter(({ from }) => live.has(from))) {
        if (isHandedOn(edge)) complete = false;
        if (!follows(edge)) continue;
        if (nodes.size < MAX_ABOVE || edge.from.testCode) nodes.add(edge.from);
        else complete = false;
      }
    }
    const tests = [...nodes].filter((node) => cases.has(node) && !graph.mocked.get(node)?.has(target));
    const examples = [...nodes].filter((node) => node.unit.kind === 'test' && !cases.has(node));
    // A suite that stands in for cases declared elsewhere has assertions that we have not counted.
    return { nodes, tests, examples, complete: complete && tests.every(({ unit }) => unit.kind === 'test') };
  };

  return (target) => {
    const known = climb(target, isAttributableCall);
    if (known.tests.length === 0) return null;
    // Taking every guess for true can only add tests, and so only withdraw a claim.
    const possible = known.complete
      ? climb(target, (edge) => isAttributableCall(edge) || edge.kind === 'guessed_call')
      : known;
    return possible.complete ? possible : { ...known, complete: false };
  };
}

function mayRun(edge: Edge): boolean {
  return edge.runs && isDefiniteOrPossible(edge);
}

/** A hub leads to all members of a thing, and a function to those nested in it; neither is a way of calling them. */
function isHandedOn({ kind, from, to, runs }: Edge): boolean {
  return kind === 'spawn' || (kind === 'reference' && runs && !from.hub && from !== to.parent);
}

/** Whether it can run although no call of ours names it. */
function escapes(node: Node): boolean {
  const { unit, overrides, testCode, parent, called, file } = node;
  // The calls of a constructor are those of its class.
  if (parent?.unit.kind === 'class' && file.language.semantics.constructors.includes(simpleName(node)))
    return parent.incoming.some(isHandedOn);
  if (overrides || methodOf(unit)?.implicit || (unit.kind === 'function' && unit.decorators.length > 0)) return true;
  return !testCode && unit.kind === 'closure' && !called;
}
