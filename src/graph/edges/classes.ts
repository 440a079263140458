// Edges from classes to their methods, for the calls that no code spells out.
import { closure } from '../../support/collections.ts';
import { type ContainerThing, type Thing, typeOf } from '../things.ts';
import type { Node } from '../types.ts';
import { CHANCES } from './chances.ts';
import { simpleName } from './names.ts';
import type { Tools } from './tools.ts';

/** To be called once all sites are connected, since it depends on which names they mention. */
export function connectClasses(tools: Tools): void {
  const { draft, resolver } = tools;
  for (const part of resolver.members.containers()) {
    if (part.container.extends !== undefined && part.node.unit.kind === 'class') anchorExtension(tools, part);
    if (part.node.unit.watchesSubclasses !== undefined && isRegistered(tools, part))
      draft.connect(part.node.top, part.node, 'reference', 0);
  }
  for (const node of draft.nodes) {
    if (node.unit.kind !== 'function' || node.hub) continue;
    const part = node.unit.container === undefined ? null : resolver.container(node.file, node.unit.container);
    node.gate = part?.node ?? draft.node(node.file, 0);
    if (part && (part.node.unit.kind === 'class' || !node.unit.implicit)) connectMethod(tools, part, node);
  }
}

function connectMethod(tools: Tools, part: ContainerThing, method: Node): void {
  const { draft, names } = tools;
  if (method.testCode) {
    draft.connect(part.node, method, 'member', CHANCES.callback);
    return;
  }
  const name = simpleName(method);
  const { hasLibraryBase, overrides } = inheritance(tools, part, name);
  const library = hasLibraryBase || (!method.unit.implicit && isMixedWithLibrary(tools, part));
  // A method whose name the repository never spells is there for someone else to call.
  const unseen =
    method.unit.implicit || library || !names.isMentioned(method) || draft.linkerOf(method.file).ambientNames.has(name);
  const chance = overrides ? CHANCES.override : library ? CHANCES.hookMember : CHANCES.member;
  method.overrides = overrides || library;
  draft.connect(part.node, method, unseen ? 'member' : 'hint', chance);
}

/** Whether the type has a base from a library, which may call any of its methods, and one of ours with this method. */
function inheritance(
  { resolver }: Tools,
  part: ContainerThing,
  name: string,
): { hasLibraryBase: boolean; overrides: boolean } {
  const { members } = resolver;
  const own = resolver.resolveAll(part.file, part.container.bases).map(typeOf);
  const bases = [
    ...closure(own, (base) =>
      base.kind === 'foreign' || part.container.extends !== undefined ? [] : members.basesOf(base),
    ),
  ];
  const unknown = part.container.bases.some((base) => resolver.resolve(part.file, base).length === 0);
  return {
    hasLibraryBase: unknown || bases.some((base) => base.kind === 'foreign'),
    overrides: bases.some((base) => base.kind !== 'foreign' && members.declares(base, name)),
  };
}

/** A mixin's methods are called by the library classes that it is mixed with. */
function isMixedWithLibrary({ resolver: { members } }: Tools, part: ContainerThing): boolean {
  if (part.container.extends !== undefined || part.container.kind !== 'class') return false;
  return members.subtypesOf(part).some((type) => members.basesOf(type).some((base) => base.kind === 'foreign'));
}

/** A base from a library, or one that watches its subclasses, can hand a class to anyone before any code names it. */
function isRegistered({ resolver }: Tools, type: ContainerThing): boolean {
  const ancestry = closure<Thing>(resolver.members.basesOf(type), (base) => resolver.members.basesOf(base));
  return (
    !type.node.unit.holdsTests &&
    [...ancestry].some((base) => !('node' in base) || base.node.unit.watchesSubclasses === true)
  );
}

/** A block that adds methods to a type is in use when the type is, or else when a type that its header names is. */
function anchorExtension({ draft, resolver }: Tools, part: ContainerThing): void {
  const types = resolver.members.extendedBy(part).flatMap((type) => (type.kind === 'container' ? type.node : []));
  const named = part.node.outgoing.filter(({ to }) => to.unit.kind === 'class').map(({ to }) => to);
  const anchors = types.length > 0 ? types : named.length > 0 ? named : [draft.node(part.file, 0)];
  for (const anchor of anchors) draft.connect(anchor, part.node, 'member', types.length > 0 ? 1 : 0);
}
