// The left side of declarations and assignments.

import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { CHANCE } from '../../shared/chances.ts';
import { keyName } from '../syntax.ts';
import { patternNames } from './declared-names.ts';
import { read } from './expressions.ts';
import { annotatedType } from './types.ts';
import type { Walk } from './walk.ts';

/** Declares a parameter or loop variable in the current scope. */
export function declarePattern(walk: Walk, node: t.Node, value: ValueId): void {
  for (const name of patternNames(node)) walk.declare(name);
  assignPattern(walk, node, annotatedType(walk, node) ?? value);
}

/** Assigns each variable of a pattern its part of `value`: in `{ total } = cart`, `total` gets `cart.total`. */
export function assignPattern(walk: Walk, node: t.Node, value: ValueId): void {
  switch (node.type) {
    case 'Identifier':
      walk.values.assign(walk.find(node.name), value);
      walk.tests.assigned(walk.find(node.name));
      break;
    case 'ObjectPattern':
      for (const property of node.properties) assignProperty(walk, property, value);
      break;
    case 'ArrayPattern':
      for (const element of node.elements)
        if (element) assignPattern(walk, element, walk.values.wrap('element', value));
      break;
    case 'AssignmentPattern': {
      const fallback = walk.conditionally(CHANCE.branch, () => read(walk, node.right));
      assignPattern(walk, node.left, walk.values.either(value, fallback));
      break;
    }
    case 'RestElement':
      assignPattern(walk, node.argument, value);
      break;
    case 'TSParameterProperty':
      assignPattern(walk, node.parameter, value);
      break;
    default:
      read(walk, node);
  }
}

/** One property of an object pattern. With a computed key, `{ [name]: handler } = handlers`, it may be any member. */
function assignProperty(walk: Walk, property: t.ObjectProperty | t.RestElement, object: ValueId): void {
  if (property.type === 'RestElement') {
    assignPattern(walk, property, object);
    return;
  }
  const name = keyName(property.key, property.computed);
  if (name === null) {
    read(walk, property.key);
    walk.site('reflect', object, property);
  }
  const value = name === null ? UNKNOWN : walk.values.member(object, name);
  // `{ rates: { low } } = config` fails if there are no `rates`, even if no code uses `low`.
  if (property.value.type === 'ObjectPattern' || property.value.type === 'ArrayPattern')
    walk.site('mention', value, property);
  assignPattern(walk, property.value, value);
}
