// Edges for calling a value, or passing it to a call.

import { TRAITS } from '../../facts/unit-table.ts';
import { methodOf } from '../../facts/units.ts';
import { type ContainerReferent, functionsIn, isInitialiser, type Referent } from '../resolve/referents.ts';
import { NOTE } from '../rows.ts';
import { isFunction, type Node, ownerOf, simpleName } from '../types.ts';
import type { EdgeContext } from './context.ts';
import { sharedWeight, WEIGHTS } from './weights.ts';

/** A call that could mean more functions than this is a guess, and does not attribute them. */
const MAX_RESOLVED_TARGETS = 3;

/** `callee` is everything that the called value may be. */
export function connectCall(
  context: EdgeContext,
  from: Node,
  callee: readonly Referent[],
  kind: 'call' | 'callback',
  weight: number,
): void {
  const targets = preferInherentMethods(functionsIn(callee));
  for (const referent of callee) {
    if (isInitialiser(referent) || referent.kind === 'external') context.references.addUse(from, referent, weight);
    else if (referent.kind === 'instance') targets.push(...context.resolver.members.callOperatorOf(referent));
    else if (referent.kind === 'container' && referent.container.kind === 'class')
      connectConstruction(context, from, referent, weight);
  }
  // Which trait's method is meant depends on the types of the arguments, which we do not know.
  const ambiguous = targets.length > MAX_RESOLVED_TARGETS || (targets.length > 1 && targets.some(isFromTrait));
  for (const target of targets)
    connectFunction(context, from, target, ambiguous ? 'guessed_call' : kind, sharedWeight(weight, targets.length));
}

export function connectFunction(
  context: EdgeContext,
  from: Node,
  target: Node,
  kind: 'call' | 'callback' | 'guessed_call',
  weight: number,
): void {
  const { builder } = context;
  if ((kind === 'callback' && isDecorated(target)) || isReplacedPlaceholder(context, target))
    builder.connect(from, target, 'reference', weight * WEIGHTS.reference);
  else if (target.testCode && from.testCode) builder.connect(from, target, 'inline', WEIGHTS.withinTest);
  else if (target.kind !== 'closure') builder.connect(from, target, kind, weight);
  else connectClosure(context, from, target, kind, weight);
}

function connectClosure(
  { builder }: EdgeContext,
  from: Node,
  closure: Node,
  kind: 'call' | 'callback' | 'guessed_call',
  weight: number,
): void {
  const owner = ownerOf(closure);
  builder.note(NOTE.called, closure, closure);
  if (owner === ownerOf(from)) builder.connect(from, closure, 'inline', weight);
  else {
    // Reports count a closure as part of the function around it, so `makeCounter()()` is a call of `makeCounter`.
    builder.connect(from, closure, 'reference', weight);
    if (isFunction(owner)) builder.connect(from, owner, kind, weight);
  }
}

/** `new Cart()` runs the class's field initialisers and its constructor. */
function connectConstruction(context: EdgeContext, from: Node, type: ContainerReferent, weight: number): void {
  context.builder.connect(from, type.node, 'inline', weight);
  for (const name of type.file.language.semantics.constructors) {
    for (const method of functionsIn(context.resolver.members.lookup(type, name)))
      connectFunction(context, from, method, 'call', weight);
  }
}

/** If a type has its own `len` and also implements a trait with `len`, `x.len()` calls its own. */
function preferInherentMethods(methods: Node[]): Node[] {
  const inherent = methods.filter((method) => !isFromTrait(method));
  return inherent.length > 0 ? inherent : methods;
}

function isFromTrait(method: Node): boolean {
  return method.has(TRAITS.fromTrait);
}

/** A decorated function that is passed to a call is usually being registered, as in `cli.add_command(sync)`. */
function isDecorated(node: Node): boolean {
  return node.has(TRAITS.decorated) && !node.testCode;
}

/** A call of a method that only raises `NotImplementedError` runs a subclass's method, if any subclass has one. */
function isReplacedPlaceholder({ resolver, dispatch }: EdgeContext, node: Node): boolean {
  const method = node.has(TRAITS.abstract) ? methodOf(node.unit) : null;
  return method !== null && dispatch.isOverridden(resolver.container(node.file, method.container), simpleName(node));
}
