// Finds the functions that are not pure, as far as the repository's own code shows.
import { isResolvedOrDispatched } from '../graph/edge-kinds.ts';
import type { Graph, Node } from '../graph/types.ts';
import { reachableFrom } from '../support/collections.ts';

/**
 * The functions that do I/O, start a process, or read the clock, a random number or the environment, and their callers.
 */
export function functionsWithIo({ nodes }: Graph): ReadonlySet<Node> {
  const direct = nodes.filter(
    ({ unit, hub, file }) =>
      !hub && (unit.impure || file.facts.spawns.some((spawn) => file.facts.units[spawn.unit] === unit)),
  );
  // After `const config = readConfig()` at the top level, a function that uses `config` does no I/O itself.
  const callersOf = ({ unit, incoming }: Node): Node[] =>
    unit.kind === 'variable'
      ? []
      : incoming.flatMap(({ kind, from }) => (isResolvedOrDispatched({ kind }) ? from : []));
  return reachableFrom(direct, callersOf);
}
