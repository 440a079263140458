// Edges for decorated functions. A decorator either wraps a function, so that a call also runs the wrapper, or may
// register it, so that it can run in any test that runs its definition.
import type { SourceFile } from '../../workspace/workspace.ts';
import { functionsIn } from '../resolve/referents.ts';
import { isFunction, type Node } from '../types.ts';
import type { EdgeContext } from './context.ts';
import { WEIGHTS } from './weights.ts';

export function connectDecorators({ builder, resolver, references }: EdgeContext, file: SourceFile): void {
  for (const node of builder.nodesOf.get(file.path)?.filter(isFunction) ?? []) {
    for (const value of node.unit.decorators) {
      const decorators = functionsIn(resolver.resolve(file, value));
      const wrapping = decorators.filter((decorator) => isFunction(decorator) && decorator.unit.onlyCallsArgument);
      for (const decorator of wrapping) {
        const wrappers = functionsIn(decorator.unit.returns.flatMap((id) => resolver.resolve(decorator.file, id)));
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
  return outer.unit.kind === 'class' ? definingCode(outer) : outer;
}
