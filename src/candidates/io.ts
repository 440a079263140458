// Finds the functions that are not known to be pure.

import type { LinkedGraph } from '../graph/build/assemble.ts';
import { isResolvedOrDispatched } from '../graph/edge-kinds.ts';
import type { Node } from '../graph/types.ts';
import { findUnknownCalls } from './unknown-calls.ts';

/**
 * For each function that does I/O or may, the reason, which its callers share. Starting a process, and reading the
 * clock, a random number or the environment, count as I/O.
 */
export function findImpurities(graph: LinkedGraph): ReadonlyMap<Node, string> {
  const withIo = graph.nodes.filter(
    ({ unit, hub, file }) =>
      !hub && (unit.impure || file.facts.spawns.some((spawn) => file.facts.units[spawn.unit] === unit)),
  );
  const known = withCallers(withIo.map((node) => [node, 'it does I/O, itself or through a callee']));
  const possible = withCallers(
    [...findUnknownCalls(graph)].map(([node, name]) => [
      node,
      `it may do I/O, since it reaches ${name ? `a call of ${name}` : 'a call'} that was not resolved`,
    ]),
  );
  return new Map([...possible, ...known]);
}

/** Gives each direct or indirect caller the reason of its nearest callee. */
function withCallers(direct: [Node, string][]): Map<Node, string> {
  const reasons = new Map(direct);
  for (const [{ unit, incoming }, reason] of reasons) {
    // After `const config = readConfig()` at the top level, a function that uses `config` does no I/O itself.
    if (unit.kind === 'variable') continue;
    for (const { from } of incoming.filter(isResolvedOrDispatched)) if (!reasons.has(from)) reasons.set(from, reason);
  }
  return reasons;
}
