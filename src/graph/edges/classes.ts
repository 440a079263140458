// Edges from classes to their methods, for the calls that do not appear in the repository's code.
import { MODULE_UNIT } from '../../facts/ids.ts';
import { TRAITS } from '../../facts/unit-table.ts';
import type { Method } from '../../facts/units.ts';
import { reachableFrom } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { type ContainerReferent, functionsIn, type Referent, typeOf } from '../resolve/referents.ts';
import { NOTE } from '../rows.ts';
import { isFunction, type Node, simpleName } from '../types.ts';
import type { EdgeContext } from './context.ts';
import { definingCode } from './decorators.ts';
import { frameworkTargets } from './framework-calls.ts';
import { WEIGHTS } from './weights.ts';

/** The file's sites must have their edges already. */
export function connectClasses(context: EdgeContext, file: SourceFile): void {
  const { builder, resolver } = context;
  for (const type of resolver.referents.containersOf(file)) {
    if (type.container.extends !== undefined && type.node.kind === 'class') connectExtension(context, type);
    if (!file.language.semantics.basesSeeSubclasses) continue;
    if (mayBeRegisteredByBase(context, type)) builder.connectReference(type.node.module, type.node, 'reference');
    connectInheritedMetaclass(context, type);
  }
  for (const node of builder.nodes.of(file).filter(isFunction)) {
    const { method } = node.unit;
    const type = method && resolver.container(file, method.container);
    // The code that creates an object literal already has edges to its implicit methods.
    if (method && type && (type.node.kind === 'class' || !method.implicit)) connectMethod(context, type, node, method);
  }
}

/** If it turns out that no code uses the method's name, `edge-table.ts` makes a `named_member` edge implicit. */
function connectMethod(
  context: EdgeContext,
  type: ContainerReferent,
  node: Node,
  { implicit, interfaceTypes }: Method,
): void {
  const { builder } = context;
  if (node.testCode) {
    builder.connect(type.node, node, 'implicit_member', WEIGHTS.callback);
    return;
  }
  const { hasLibraryBase, overrides } = inheritanceOf(context, type, simpleName(node));
  const libraryMayCall = interfaceTypes
    ? !context.resolver.resolveAll(type.file, interfaceTypes).some(({ kind }) => kind === 'container')
    : hasLibraryBase || (!implicit && isMixedWithLibraryClass(context, type));
  const isInTemplate = context.entryPoints.templateCalls(node.file.language).has(simpleName(node));
  const kind = implicit || libraryMayCall || isInTemplate ? 'implicit_member' : 'named_member';
  const weight = overrides ? WEIGHTS.override : libraryMayCall ? WEIGHTS.libraryMember : WEIGHTS.member;
  if (overrides || libraryMayCall) builder.note(NOTE.overrides, node, node);
  if (isNeverInherited(context, type, node)) builder.note(NOTE.neverInherited, node, node);
  builder.connect(type.node, node, kind, weight);
}

/**
 * `Session.open` never runs if only `CookieSession` objects exist, and `CookieSession.open` does not call `super()`.
 */
function isNeverInherited({ resolver, hierarchy }: EdgeContext, type: ContainerReferent, method: Node): boolean {
  const subtypes = type.container.extends === undefined ? hierarchy.directSubtypesOf(type) : [];
  const name = simpleName(method);
  const inherits = (subtype: Referent): boolean => functionsIn(resolver.members.lookup(subtype, name)).includes(method);
  return subtypes.length > 0 && !subtypes.some(inherits) && !hierarchy.subtypesOf(type).some(inherits);
}

/** Whether one of the type's bases is a library's or unknown, and whether one of the repository's has this method. */
function inheritanceOf(
  { resolver, hierarchy }: EdgeContext,
  type: ContainerReferent,
  name: string,
): { hasLibraryBase: boolean; overrides: boolean } {
  const { members } = resolver;
  const direct = resolver.resolveAll(type.file, type.container.bases).map(typeOf);
  // `impl Shape for Circle` implements the methods of `Shape` alone, and not those of its supertraits.
  const isExtension = type.container.extends !== undefined;
  const hasUnknownBase = type.container.bases.some((base) => resolver.resolve(type.file, base).length === 0);
  const isOfLibrary = (base: Referent): boolean =>
    isExtension ? base.kind === 'external' : hierarchy.isOfLibrary(base);
  const overrides = isExtension
    ? direct.some((base) => base.kind !== 'external' && members.declares(base, name))
    : hierarchy.isDeclaredAbove(type, direct, name);
  return { hasLibraryBase: hasUnknownBase || direct.some(isOfLibrary), overrides };
}

/** In `class View(AuthMixin, library.View)`, the library's class may call the methods of `AuthMixin`. */
function isMixedWithLibraryClass({ hierarchy }: EdgeContext, type: ContainerReferent): boolean {
  return type.container.extends === undefined && type.container.kind === 'class' && hierarchy.isMixedWithLibrary(type);
}

/** Defining `class Tax(Plugin)` can add it to a registry, if `Plugin` is a library's or has `__init_subclass__`. */
function mayBeRegisteredByBase({ resolver, hierarchy }: EdgeContext, type: ContainerReferent): boolean {
  const { node } = type;
  return (
    node.kind === 'class' &&
    !node.has(TRAITS.holdsTests) &&
    resolver.members.basesOf(type).some(hierarchy.seesSubclasses)
  );
}

/** `class Cart(Model)` runs the constructor of the metaclass of `Model`. */
function connectInheritedMetaclass(context: EdgeContext, type: ContainerReferent): void {
  const { builder, resolver, hierarchy } = context;
  const basesOf = (own: Referent): Referent[] => resolver.members.basesOf(own).filter(hierarchy.hasMetaclass);
  for (const base of reachableFrom(basesOf(type), basesOf)) {
    for (const target of base.kind === 'container' ? frameworkTargets(context, resolver.members.metaclassOf(base)) : [])
      builder.connect(definingCode(type.node), target, 'framework', WEIGHTS.framework);
  }
}

/**
 * `impl Cart { … }` is in use when `Cart` is. A block for a library's type, as in `impl From<Cart> for String`, is in
 * use when a class in its header is, or failing that when its file is loaded.
 */
function connectExtension({ builder, resolver }: EdgeContext, block: ContainerReferent): void {
  const extended = resolver.members.extendedBy(block).flatMap((type) => (type.kind === 'container' ? type.node : []));
  for (const type of extended) builder.connect(type, block.node, 'implicit_member', 1);
  if (extended.length > 0) return;
  const named = builder.targetsOf(block.node).filter(({ kind }) => kind === 'class');
  for (const from of named.length > 0 ? named : [builder.node(block.file, MODULE_UNIT)])
    builder.connectReference(from, block.node, 'implicit_member');
}
