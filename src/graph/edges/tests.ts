// The structure of tests: where a run starts, what each case inherits, and what it mocks.
import type { SourceFile } from '../../languages/workspace.ts';
import { append, closure, ensure } from '../../support/collections.ts';
import type { Draft } from '../draft.ts';
import type { Resolver } from '../resolver.ts';
import { functionsIn, isModule, type Thing } from '../things.ts';
import { type Node, ownerOf, type TestFile } from '../types.ts';
import type { Tools } from './tools.ts';

function isDeclaration({ unit }: Node): boolean {
  return unit.kind === 'test' || unit.kind === 'suite' || unit.holdsTests === true;
}

/** A case leads to its suite and a suite to its hooks, but never to its other cases. */
export function connectTests(tools: Tools, file: SourceFile): void {
  const { draft } = tools;
  connectInheritedTests(tools, file);
  for (const node of draft.nodesOf.get(file.path) ?? []) {
    const { parent } = node;
    if (!parent) continue;
    if (node.unit.kind === 'hook') draft.connect(parent, node, 'inline', 1);
    if (!isDeclaration(node)) continue;
    const declarer = declaringCode(node);
    // Calling a function that declares tests is how they come to run.
    if (declarer) draft.connect(declarer, node, 'inline', 1);
    const around = ownerOf(parent);
    if (around.testCode && around !== declarer) draft.connect(node, around, 'inline', 1);
    // A closure that declares tests, as in a loop over a table, prepares their data.
    if (parent !== around && around !== declarer) draft.connect(node, parent, 'inline', 1);
  }
}

/** A class runs the tests that it inherits. Those of its own file are cases already. */
function connectInheritedTests({ draft, resolver }: Tools, file: SourceFile): void {
  const { members } = resolver;
  for (const id of file.test ? file.facts.containers.keys() : []) {
    const type = resolver.container(file, id);
    const inherited = type.node.unit.holdsTests
      ? [...closure<Thing>([type], (base) => members.basesOf(base))].flatMap((base) => members.allOwn(base))
      : [];
    for (const member of inherited) {
      if (member.kind === 'code' && member.node.unit.kind === 'test' && member.node.file !== file)
        draft.connect(type.node, member.node, 'inline', 1);
    }
  }
}

/** The helper or macro in which a case is declared, or the top level of a file that declares cases for those who import it. */
function declaringCode(node: Node): Node | null {
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (outer.unit.kind === 'function' || outer.unit.kind === 'variable' || (outer.parent === null && !outer.file.test))
      return outer;
  }
  return null;
}

export function testFileOf(draft: Draft, file: SourceFile, bit: bigint): TestFile {
  const nodes = draft.nodesOf.get(file.path) ?? [];
  const roots = nodes.filter((node) => isDeclaration(node) || node.parent === null);
  const outers = new Set(
    nodes
      .filter((node) => isDeclaration(node) && declaringCode(node) === null)
      .flatMap((node) => [...closure([node], ({ parent }) => (parent ? [parent] : []))].slice(1)),
  );
  const startsRun = (node: Node): boolean =>
    declaringCode(node) === null && (node.unit.kind === 'test' || (node.testCode && !outers.has(node)));
  // A file that no runner takes proves nothing.
  const cases = file.test?.runner ? roots.filter((node) => startsRun(node) && !node.unit.disabled) : [];
  return { file, bit, roots, cases };
}

/** What is mocked in each case, by the case itself or by the test code around it. */
export function findMocks(draft: Draft, resolver: Resolver, tests: readonly TestFile[]): Map<Node, ReadonlySet<Node>> {
  const mockedBy = new Map<Node, Node[]>();
  for (const file of draft.workspace.files.values()) {
    for (const site of file.facts.sites) {
      if (site.kind !== 'mock') continue;
      for (const node of replacedCode(draft, resolver, resolver.resolve(file, site.value)))
        append(mockedBy, draft.node(file, site.unit), node);
    }
  }
  const mocked = new Map<Node, ReadonlySet<Node>>();
  const sets = new Map<string, ReadonlySet<Node>>();
  const around = (node: Node): Node[] =>
    node.outgoing.flatMap(({ to, kind }) => (to.testCode && (kind === 'inline' || kind === 'load') ? to : []));
  for (const testCase of mockedBy.size > 0 ? tests.flatMap(({ cases }) => cases) : []) {
    const mockers = [...closure([testCase], around)].filter((node) => mockedBy.has(node));
    // Cases with the same mocks share one set, and so one search.
    const key = mockers.map(({ id }) => id).join();
    if (key)
      mocked.set(
        testCase,
        ensure(sets, key, () => new Set(mockers.flatMap((node) => mockedBy.get(node) ?? []))),
      );
  }
  return mocked;
}

function replacedCode(draft: Draft, resolver: Resolver, things: readonly Thing[]): Node[] {
  const { members } = resolver;
  const inner = (thing: Thing): Thing[] =>
    thing.kind === 'container'
      ? [
          ...members.allOwn(thing).filter((member) => (isModule(thing) ? !isModule(member) : member.kind === 'code')),
          ...(isModule(thing) ? members.basesOf(thing) : []),
        ]
      : [];
  const all = [...closure(things, inner)];
  const classes = all.flatMap((thing) =>
    thing.kind === 'container' && thing.node.unit.kind === 'class' ? thing.node : [],
  );
  const variables = things.filter(isModule).flatMap(({ file }) => draft.nodesOf.get(file.path) ?? []);
  return [...functionsIn(all), ...classes, ...variables];
}
