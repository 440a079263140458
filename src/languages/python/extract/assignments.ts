// Assignment to names, attributes and items.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { targetNames, UNPACKING, WRAPPERS } from './bindings.ts';
import { evaluate, read } from './expressions.ts';
import { mentionTypes, typeValue } from './types.ts';
import type { Walk } from './walk.ts';

/** At the top of a module or a class, the value of a name matters only to code that uses the name. */
export function walkAssignment(walk: Walk, node: Syntax): void {
  const names = targetNames(node.get('left'));
  const { owner, definer } = walk.context;
  if (owner) mentionTypes(walk, node.get('type'));
  if (names.length === 0 || !(owner || walk.unit.kind === 'module')) {
    assignedValue(walk, node);
    return;
  }
  const name = names.map((target) => (owner ? `${owner.name}.${target}` : target)).join(', ');
  const unit = walk.values.unit(
    walk.inInitialiser({ kind: 'variable', ...walk.location(name, node) }, () => assignedValue(walk, node), definer),
  );
  for (let link: Syntax | undefined = node; link?.type === 'assignment'; link = link.get('right')) {
    for (const target of targetNames(link.get('left'))) walk.assign(target, unit);
  }
  // A class holds its attributes, and tools look up the likes of `pytestmark` and `urlpatterns` by name.
  walk.site('mention', unit, node);
}

function assignedValue(walk: Walk, node: Syntax): ValueId {
  const right = node.get('right');
  const given = right?.type === 'assignment' ? assignedValue(walk, right) : read(walk, right);
  const value = node.get('type') ? walk.values.either(typeValue(walk, node.get('type')), given) : given;
  assignFrom(walk, node, value);
  return value;
}

export function assignFrom(walk: Walk, node: Syntax, value: ValueId): void {
  walk.tests.from(node.get('right'), () => assignTarget(walk, node.get('left'), value));
}

/** Binds names that the scan of the block does not see, such as a comprehension's. */
export function declareTarget(walk: Walk, node: Syntax | undefined, value: ValueId): void {
  for (const name of targetNames(node))
    if (walk.scope.own(name) === undefined) walk.scope.bind(name, walk.values.variable(name));
  assignTarget(walk, node, value);
}

export function assignTarget(walk: Walk, node: Syntax | undefined, value: ValueId): void {
  if (!node) return;
  if (node.type === 'identifier') noteWrite(walk, walk.assign(node.text, value), node);
  else if (WRAPPERS.has(node.type)) assignTarget(walk, node.children[0], value);
  else if (UNPACKING.has(node.type))
    for (const child of node.children) assignTarget(walk, child, walk.values.wrap('element', value));
  else if (node.type === 'attribute') assignAttribute(walk, node, value);
  else if (node.type === 'subscript') {
    for (const index of node.all('subscript')) read(walk, index);
    const object = read(walk, node.get('value'));
    walk.implicit(object, '__setitem__', node);
    if (walk.dotted(node.get('value')) === 'os.environ') walk.effects.add('EnvVarMutation', walk.lineOf(node));
    else walk.effects.written(walk.values.wrap('element', object), walk.lineOf(node));
  } else read(walk, node);
}

function noteWrite(walk: Walk, target: ValueId, node: Syntax): void {
  walk.tests.assigned(target);
  walk.effects.written(target, walk.lineOf(node));
}

function assignAttribute(walk: Walk, node: Syntax, value: ValueId): void {
  const object = evaluate(walk, node.get('object'));
  const name = node.get('attribute')?.text ?? '';
  noteWrite(walk, walk.site('write', walk.values.member(object, name), node), node);
  const { method } = walk.context;
  // What is put on `self` says what that attribute holds in every method.
  if (method?.self === object && value !== UNKNOWN && value !== EXTERNAL) walk.addMember(method.container, name, value);
}
