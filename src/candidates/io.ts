// Functions whose result can depend on more than their arguments, or that touch the world outside.
import { isResolvedOrDispatched } from '../graph/edge-kinds.ts';
import type { Graph, Node } from '../graph/types.ts';
import { reachableFrom } from '../support/collections.ts';

/** Those that do I/O or use the time, randomness or the environment, themselves or through what they call. */
export function functionsWithIo({ nodes }: Graph): ReadonlySet<Node> {
  const direct = nodes.filter(
    ({ unit, hub, file }) =>
      !hub && (unit.impure || file.facts.spawns.some((spawn) => file.facts.units[spawn.unit] === unit)),
  );
  // Using a constant does not run its initialiser again.
  const callersOf = ({ unit, incoming }: Node): Node[] =>
    unit.kind === 'variable'
      ? []
      : incoming.flatMap(({ kind, from }) => (isResolvedOrDispatched({ kind }) ? from : []));
  return reachableFrom(direct, callersOf);
}
