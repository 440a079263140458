// Notes the code that test doubles replace. Attribution and ranking follow no path through it.
import { reachableFrom } from '../../support/collections.ts';
import { functionsIn, isModule, type Referent } from '../resolve/referents.ts';
import { NOTE } from '../rows.ts';
import type { Node } from '../types.ts';
import type { EdgeContext } from './context.ts';

export function noteMocks(context: EdgeContext, from: Node, mocked: readonly Referent[]): void {
  for (const node of replacedCode(context, mocked)) context.builder.note(NOTE.mocks, from, node);
}

/** Mocking a class replaces its methods. Mocking a module replaces all its code and whatever it re-exports. */
function replacedCode({ resolver: { members } }: EdgeContext, mocked: readonly Referent[]): Node[] {
  const membersOf = (referent: Referent): Referent[] => {
    if (isModule(referent))
      return [...members.allOwn(referent).filter((member) => !isModule(member)), ...members.basesOf(referent)];
    return referent.kind === 'container' ? members.allOwn(referent).filter((member) => member.kind === 'code') : [];
  };
  const all = [...reachableFrom(mocked, membersOf)];
  const classes = all.flatMap((referent) =>
    referent.kind === 'container' && referent.node.kind === 'class' ? referent.node : [],
  );
  // A component's template and instance script are the initialiser of its file's anonymous export.
  const components = all.flatMap((referent) =>
    referent.kind === 'code' && referent.node.unit.name === referent.node.file.language.semantics.anonymousExport
      ? referent.node
      : [],
  );
  return [...functionsIn(all), ...classes, ...components, ...mocked.filter(isModule).map(({ node }) => node)];
}
