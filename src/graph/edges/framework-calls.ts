// Edges to code that a framework runs on behalf of other code: a dependency, a provider, a metaclass, a handler.
import { functionsIn, type Referent, typeOf } from '../resolve/referents.ts';
import type { Node } from '../types.ts';
import type { EdgeContext } from './context.ts';

/** The code that runs when a framework calls a function, builds a class or calls an object. */
export function frameworkTargets({ resolver: { members } }: EdgeContext, referents: readonly Referent[]): Node[] {
  return referents.flatMap((referent) => {
    if (referent.kind === 'code') return referent.node;
    const type = typeOf(referent);
    if (type.kind !== 'container' || type.container.kind !== 'class') return [];
    const constructors = type.file.language.semantics.constructors.flatMap((name) => members.lookup(type, name));
    const callOperator = referent.kind === 'instance' ? members.callOperatorOf(referent) : [];
    return [type.node, ...functionsIn(constructors), ...callOperator];
  });
}
