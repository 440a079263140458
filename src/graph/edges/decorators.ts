// A decorated function keeps its name and its body. Calling it also runs what the decorator wrapped around it, and
// unless the decorator does nothing else, whoever runs the definition may have handed the function on.
import type { SourceFile } from '../../languages/workspace.ts';
import { functionsIn } from '../things.ts';
import type { Node } from '../types.ts';
import { CHANCES } from './chances.ts';
import type { Tools } from './tools.ts';

export function connectDecorators({ draft, resolver, mentions }: Tools, file: SourceFile): void {
  for (const node of draft.nodesOf.get(file.path) ?? []) {
    for (const value of node.unit.decorators ?? []) {
      const decorators = functionsIn(resolver.resolve(file, value));
      const wrapping = decorators.filter(({ unit }) => unit.onlyCallsArgument);
      for (const decorator of wrapping) {
        const wrappers = functionsIn(decorator.unit.returns.flatMap((id) => resolver.resolve(decorator.file, id)));
        for (const target of [decorator, ...wrappers]) draft.connect(node, target, 'call', CHANCES.call);
      }
      if (wrapping.length === 0 || wrapping.length < decorators.length)
        mentions.hold(definerOf(node), resolver.things.code(node), 0);
    }
  }
}

function definerOf({ parent }: Node): Node {
  const outer = parent as Node;
  return outer.unit.kind === 'class' ? definerOf(outer) : outer;
}
