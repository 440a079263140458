// Edges for decorated functions. A decorator either wraps a function, so that a call also runs the wrapper, or may
// register it, so that it can run in any test that runs its definition.

import { TRAITS } from '../../facts/unit-table.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { functionsIn } from '../resolve/referents.ts';
import { isFunction, type Node } from '../types.ts';
import type { EdgeContext } from './context.ts';
import { WEIGHTS } from './weights.ts';

export function connectDecorators({ builder, resolver, references }: EdgeContext, file: SourceFile): void {
  for (const node of builder.nodes.of(file).filter(isFunction)) {
    for (const value of node.unit.decorators) {
      const decorators = functionsIn(resolver.resolve(file, value));
      const wrapping = decorators.filter((decorator) => decorator.has(TRAITS.onlyCallsArgument));
      for (const decorator of wrapping) {
        const wrappers = functionsIn(resolver.returnsOf(resolver.referents.code(decorator)));
        for (const target of [decorator, ...wrappers]) builder.connect(node, target, 'call', WEIGHTS.call);
      }
      if (wrapping.length === 0 || wrapping.length < decorators.length)
        references.addMention(definingCode(node), resolver.referents.code(node));
    }
  }
}

/** The code that runs a definition. A method or an inner class is defined when the code around its class runs. */
export function definingCode({ parent }: Node): Node {
  const outer = parent as Node;
  return outer.kind === 'class' ? definingCode(outer) : outer;
}
