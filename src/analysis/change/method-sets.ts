// Where having the right methods is enough to implement an interface, code can depend on a method without calling it.
import { methodOf } from '../../facts/units.ts';
import { type Graph, type Node, simpleName } from '../../graph/types.ts';
import { at, lazy, unique } from '../../support/collections.ts';
import type { CodeEdit } from './edits.ts';

/**
 * The types that may start or stop passing `value.(Resetter)`, since a method whose name an interface declares is new or
 * has another signature. `nodes` are those of the edited file.
 */
export function typesWithOtherInterfaces({ workspace }: Graph, nodes: readonly Node[], { units }: CodeEdit): Node[] {
  const declared = lazy(() => {
    const containers = workspace.filesWith('protocol').flatMap(({ facts }) => facts.containers);
    return new Set(containers.flatMap(({ structural, members }) => (structural ? members.map(([name]) => name) : [])));
  });
  const types = units.flatMap(({ id, hasNewSignature }) => {
    const node = at(nodes, id);
    const method = methodOf(node.unit);
    if (!hasNewSignature || !method?.interfaceTypes || !declared().has(simpleName(node))) return [];
    return at(nodes, at(node.file.facts.containers, method.container).unit);
  });
  return unique(types);
}
