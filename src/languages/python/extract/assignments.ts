// Assignment to names, attributes and items.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { TARGET_WRAPPERS, targetNames, UNPACKING } from './bindings.ts';
import { evaluate, read } from './expressions.ts';
import { recordUrlVariable } from './http.ts';
import { pathOf } from './paths.ts';
import { mentionTypes, typeValue } from './types.ts';
import type { Walk } from './walk.ts';

/**
 * Walks an assignment statement. At the top level of a module or a class, `RATE = load()` gets a unit of its own, so
 * that an edit to it can be traced to the code that uses `RATE`.
 */
export function walkAssignment(walk: Walk, node: Syntax): void {
  const names = targetNames(node.get('left'));
  const { owner, definingUnit } = walk.context;
  // Libraries such as pydantic create objects from a field's annotation: `address: Address`.
  if (owner) mentionTypes(walk, node.get('type'));
  if (names.length === 0 || !(owner || walk.unit.kind === 'module')) {
    walkPlainAssignment(walk, node);
    return;
  }
  const name = names.map((target) => (owner ? `${owner.name}.${target}` : target)).join(', ');
  const unit = walk.values.unit(
    walk.inInitialiser(
      { kind: 'variable', ...walk.location(name, node) },
      () => walkPlainAssignment(walk, node),
      definingUnit,
    ),
  );
  // `a = b = load()` is parsed as nested assignments. Each of the names also resolves to the unit.
  for (let part: Syntax | undefined = node; part?.type === 'assignment'; part = part.get('right')) {
    for (const target of targetNames(part.get('left'))) walk.assign(target, unit);
  }
  // The name may be read although no code of the repository reads it: pytest looks up `pytestmark`, and Django looks up
  // `urlpatterns` and a model's fields.
  walk.site('mention', unit, node);
}

/**
 * Assigns the right side to each target of `a = b = value`, and returns it. An annotation adds its type to the value.
 */
function walkPlainAssignment(walk: Walk, node: Syntax): ValueId {
  const right = node.get('right');
  const given = right?.type === 'assignment' ? walkPlainAssignment(walk, right) : read(walk, right);
  const value = node.get('type') ? walk.values.either(typeValue(walk, node.get('type')), given) : given;
  assignLeftSide(walk, node, value);
  recordUrlVariable(walk, node);
  const left = node.get('left');
  if (left?.type === 'identifier') walk.paths.assign(walk.find(left.text), pathOf(walk, right));
  else walk.paths.publish(left?.get('attribute')?.text ?? '', pathOf(walk, right));
  return value;
}

/** Assigns `value` to the left side of `left = right` or `for left in right`, and records `right` as its source. */
export function assignLeftSide(walk: Walk, node: Syntax, value: ValueId): void {
  walk.tests.assigningFrom(node.get('right'), () => assignTarget(walk, node.get('left'), value));
}

/** Declares and assigns names that `declareNames` does not find, such as `x` in `[x for x in xs]`. */
export function declareTarget(walk: Walk, node: Syntax | undefined, value: ValueId): void {
  for (const name of targetNames(node))
    if (walk.scope.own(name) === undefined) walk.scope.bind(name, walk.values.variable(name));
  assignTarget(walk, node, value);
}

/** Assigns `value` to a target of any form: `a`, `a, b`, `a.b` or `a[0]`. */
export function assignTarget(walk: Walk, node: Syntax | undefined, value: ValueId): void {
  if (!node) return;
  if (node.type === 'identifier') recordWrite(walk, walk.assign(node.text, value), node);
  else if (TARGET_WRAPPERS.has(node.type)) assignTarget(walk, node.children[0], value);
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

function recordWrite(walk: Walk, target: ValueId, node: Syntax): void {
  walk.tests.assigned(target);
  walk.effects.written(target, walk.lineOf(node));
}

function assignAttribute(walk: Walk, node: Syntax, value: ValueId): void {
  const object = evaluate(walk, node.get('object'));
  const name = node.get('attribute')?.text ?? '';
  recordWrite(walk, walk.site('write', walk.values.member(object, name), node), node);
  const { method } = walk.context;
  // `self.store = Store()` adds a member to the class, so that `self.store.put()` resolves in its other methods.
  if (method?.self === object && value !== UNKNOWN && value !== EXTERNAL) walk.addMember(method.container, name, value);
}
