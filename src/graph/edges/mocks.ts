// Finds the code that test doubles replace in each test case. Attribution and ranking follow no path through it.
import { append, getOrCreate, reachableFrom } from '../../support/collections.ts';
import { functionsIn, isModule, type Referent } from '../resolve/referents.ts';
import type { Node, TestFile } from '../types.ts';
import type { EdgeContext } from './context.ts';

/** A case's mocks are its own, and those of its suites, hooks, helpers and setup files. */
export function findMocks(context: EdgeContext, tests: readonly TestFile[]): Map<Node, ReadonlySet<Node>> {
  const replacedBy = replacementsByUnit(context);
  const mocked = new Map<Node, ReadonlySet<Node>>();
  // Cases with the same mocks share one set, so that they can also share one search.
  const sets = new Map<string, ReadonlySet<Node>>();
  for (const testCase of replacedBy.size > 0 ? tests.flatMap(({ cases }) => cases) : []) {
    const mockers = [...reachableFrom([testCase], testCodeRunBy)].filter((node) => replacedBy.has(node));
    if (mockers.length === 0) continue;
    const key = mockers.map(({ id }) => id).join();
    const replaced = getOrCreate(sets, key, () => new Set(mockers.flatMap((node) => replacedBy.get(node) ?? [])));
    mocked.set(testCase, replaced);
  }
  return mocked;
}

function testCodeRunBy({ outgoing }: Node): Node[] {
  return outgoing.flatMap(({ to, kind }) => (to.testCode && (kind === 'inline' || kind === 'load') ? to : []));
}

/** For each unit that mocks something, the code that it replaces. */
function replacementsByUnit(context: EdgeContext): Map<Node, Node[]> {
  const { builder, resolver } = context;
  const replacedBy = new Map<Node, Node[]>();
  for (const file of builder.workspace.files.values()) {
    for (const site of file.facts.sites) {
      if (site.kind !== 'mock') continue;
      for (const node of replacedCode(context, resolver.resolve(file, site.value)))
        append(replacedBy, builder.node(file, site.unit), node);
    }
  }
  return replacedBy;
}

/** Mocking a class replaces its methods. Mocking a module replaces all its code and whatever it re-exports. */
function replacedCode({ builder, resolver: { members } }: EdgeContext, mocked: readonly Referent[]): Node[] {
  const membersOf = (referent: Referent): Referent[] => {
    if (isModule(referent))
      return [...members.allOwn(referent).filter((member) => !isModule(member)), ...members.basesOf(referent)];
    return referent.kind === 'container' ? members.allOwn(referent).filter((member) => member.kind === 'code') : [];
  };
  const all = [...reachableFrom(mocked, membersOf)];
  const classes = all.flatMap((referent) =>
    referent.kind === 'container' && referent.node.unit.kind === 'class' ? referent.node : [],
  );
  const moduleCode = mocked.filter(isModule).flatMap(({ file }) => builder.nodesOf.get(file.path) ?? []);
  return [...functionsIn(all), ...classes, ...moduleCode];
}
