// Edges from classes to their methods, for the calls that do not appear in the repository's code.

import { MODULE_UNIT } from '../../facts/ids.ts';
import type { Method } from '../../facts/units.ts';
import type { Linker } from '../../languages/linker.ts';
import { memoize, reachableFrom } from '../../support/collections.ts';
import { entryPointsOf, linkerOf } from '../../workspace/workspace.ts';
import type { CodeEdges } from '../build/code-edges.ts';
import { type ContainerReferent, functionsIn, type Referent, typeOf } from '../resolve/referents.ts';
import { isFunction, type Node, ownerOf, simpleName } from '../types.ts';
import type { EdgeContext } from './context.ts';
import { definingCode } from './decorators.ts';
import { frameworkTargets } from './framework-calls.ts';
import { WEIGHTS } from './weights.ts';

/** Also sets each function's `ownerClass`, `overrides` and `alwaysOverridden`. */
export function connectClasses(context: EdgeContext, code: CodeEdges): void {
  const { builder, resolver } = context;
  for (const type of resolver.members.containers()) {
    if (type.container.extends !== undefined && type.node.unit.kind === 'class') connectExtension(context, code, type);
    if (mayBeRegisteredByBase(context, type)) builder.connectReference(type.node.module, type.node, 'reference');
    if (type.file.language.semantics.basesSeeSubclasses) connectInheritedMetaclass(context, type);
  }

  const templateCalls = memoize(
    (linker: Linker) => new Set(entryPointsOf([linker], 'template_call').map(({ name }) => name)),
  );
  // Something outside the repository must be meant to call a method whose name no code uses.
  const hasOutsideCaller = (node: Node): boolean =>
    !code.isNameUsed(node) || templateCalls(linkerOf(builder.workspace.linkers, node.file)).has(simpleName(node));
  for (const node of builder.nodes.filter(isFunction)) {
    const { method } = node.unit;
    const type = method && resolver.container(node.file, method.container);
    node.ownerClass = type?.node ?? builder.node(node.file, MODULE_UNIT);
    // The code that creates an object literal already has edges to its implicit methods.
    if (method && type && (type.node.unit.kind === 'class' || !method.implicit))
      connectMethod(context, type, node, method, hasOutsideCaller(node));
  }
}

function connectMethod(
  context: EdgeContext,
  type: ContainerReferent,
  node: Node,
  { implicit }: Method,
  hasOutsideCaller: boolean,
): void {
  const { builder } = context;
  if (node.testCode) {
    builder.connect(type.node, node, 'implicit_member', WEIGHTS.callback);
    return;
  }
  const { hasLibraryBase, overrides } = inheritanceOf(context, type, simpleName(node));
  const libraryMayCall = hasLibraryBase || (!implicit && isMixedWithLibraryClass(context, type));
  const kind = implicit || libraryMayCall || hasOutsideCaller ? 'implicit_member' : 'named_member';
  const weight = overrides ? WEIGHTS.override : libraryMayCall ? WEIGHTS.libraryMember : WEIGHTS.member;
  node.overrides = overrides || libraryMayCall;
  node.alwaysOverridden = isAlwaysOverridden(context, type, node);
  builder.connect(type.node, node, kind, weight);
}

/**
 * `Session.open` never runs if only `CookieSession` objects exist, and `CookieSession.open` does not call `super()`.
 */
function isAlwaysOverridden({ resolver: { members } }: EdgeContext, type: ContainerReferent, method: Node): boolean {
  const subtypes = type.container.extends === undefined ? members.subtypesOf(type) : [];
  if (subtypes.length === 0 || isInstantiated(type.node)) return false;
  const name = simpleName(method);
  const inherits = (subtype: Referent): boolean => functionsIn(members.lookup(subtype, name)).includes(method);
  const isCalledBySubclass = method.incoming.some(({ from }) => from !== method && simpleName(ownerOf(from)) === name);
  return !isCalledBySubclass && !subtypes.some(inherits);
}

/** A call of a class gives it an `inline` edge, as does any mention of a test's class by a test. */
function isInstantiated({ incoming }: Node): boolean {
  return incoming.some(({ kind }) => kind === 'inline' || kind === 'framework' || kind === 'request');
}

/** Whether one of the type's bases is a library's or unknown, and whether one of the repository's has this method. */
function inheritanceOf(
  { resolver }: EdgeContext,
  type: ContainerReferent,
  name: string,
): { hasLibraryBase: boolean; overrides: boolean } {
  const { members } = resolver;
  const direct = resolver.resolveAll(type.file, type.container.bases).map(typeOf);
  // `impl Shape for Circle` implements the methods of `Shape` alone, and not those of its supertraits.
  const isExtension = type.container.extends !== undefined;
  const bases = [
    ...reachableFrom(direct, (base) => (base.kind === 'external' || isExtension ? [] : members.basesOf(base))),
  ];
  const hasUnknownBase = type.container.bases.some((base) => resolver.resolve(type.file, base).length === 0);
  return {
    hasLibraryBase: hasUnknownBase || bases.some((base) => base.kind === 'external'),
    overrides: bases.some((base) => base.kind !== 'external' && members.declares(base, name)),
  };
}

/** In `class View(AuthMixin, library.View)`, the library's class may call the methods of `AuthMixin`. */
function isMixedWithLibraryClass({ resolver: { members } }: EdgeContext, type: ContainerReferent): boolean {
  if (type.container.extends !== undefined || type.container.kind !== 'class') return false;
  return members.subtypesOf(type).some((subtype) => members.basesOf(subtype).some((base) => base.kind === 'external'));
}

/** Defining `class Tax(Plugin)` can add it to a registry, if `Plugin` is a library's or has `__init_subclass__`. */
function mayBeRegisteredByBase({ resolver: { members } }: EdgeContext, type: ContainerReferent): boolean {
  const { unit } = type.node;
  if (!type.file.language.semantics.basesSeeSubclasses || unit.kind !== 'class' || unit.holdsTests) return false;
  const ancestors = reachableFrom<Referent>(members.basesOf(type), (base) => members.basesOf(base));
  return [...ancestors].some(
    (base) => !('node' in base) || (base.node.unit.kind === 'class' && base.node.unit.watchesSubclasses),
  );
}

/** `class Cart(Model)` runs the constructor of the metaclass of `Model`. */
function connectInheritedMetaclass(context: EdgeContext, type: ContainerReferent): void {
  const { builder, resolver } = context;
  const { members } = resolver;
  for (const base of reachableFrom<Referent>(members.basesOf(type), (own) => members.basesOf(own))) {
    if (base.kind !== 'container' || base.container.metaclass === undefined) continue;
    for (const target of frameworkTargets(context, resolver.resolve(base.file, base.container.metaclass)))
      builder.connect(definingCode(type.node), target, 'framework', WEIGHTS.framework);
  }
}

/**
 * `impl Cart { … }` is in use when `Cart` is. A block for a library's type, as in `impl From<Cart> for String`, is in
 * use when a class in its header is, or failing that when its file is loaded.
 */
function connectExtension({ builder, resolver }: EdgeContext, code: CodeEdges, block: ContainerReferent): void {
  const extended = resolver.members.extendedBy(block).flatMap((type) => (type.kind === 'container' ? type.node : []));
  for (const type of extended) builder.connect(type, block.node, 'implicit_member', 1);
  if (extended.length > 0) return;
  const named = code.classesNamedBy(block.node);
  for (const from of named.length > 0 ? named : [builder.node(block.file, MODULE_UNIT)])
    builder.connectReference(from, block.node, 'implicit_member');
}
