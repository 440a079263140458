// Patterns, as in `let`, `match` and parameters. Each name in one is a new variable, which shadows any earlier one.

import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { read } from './expressions.ts';
import { evaluatePath } from './types.ts';
import type { Walk } from './walk.ts';

/** Declares the pattern's variables. `value` is what the pattern is matched against. */
export function bindPattern(walk: Walk, node: Syntax | undefined, value: ValueId): void {
  switch (node?.type) {
    case undefined:
      break;
    case 'identifier':
    case 'shorthand_field_identifier':
      // A capitalised name, such as `None` or `MAX`, is a variant or a constant and not a new variable.
      if (/^[A-Z]/.test(node.text)) read(walk, node);
      else walk.tests.assigned(walk.scope.bind(node.text, walk.values.variable(node.text, value)));
      break;
    case 'scoped_identifier':
    case 'macro_invocation':
      read(walk, node);
      break;
    case 'tuple_struct_pattern':
    case 'struct_pattern':
      bindFields(walk, node, value);
      break;
    case 'tuple_pattern':
    case 'slice_pattern':
      for (const part of node.children) bindPattern(walk, part, UNKNOWN);
      break;
    default:
      for (const part of node?.children ?? [])
        part.field === 'condition' ? read(walk, part) : bindPattern(walk, part, value);
  }
}

/** In `Cart { items }`, `items` gets the field's type. In `Some(cart)` and `Ok(cart)`, `cart` gets `value` itself. */
function bindFields(walk: Walk, node: Syntax, value: ValueId): void {
  const typeNode = node.get('type');
  const type = walk.site('mention', evaluatePath(walk, typeNode), node);
  const unwraps = typeNode?.text === 'Some' || typeNode?.text === 'Ok';
  for (const [index, part] of node.children.filter((child) => child !== typeNode).entries()) {
    const name = part.type === 'field_pattern' ? part.get('name') : undefined;
    const fieldValue = unwraps ? value : walk.values.member(type, name ? `.${name.text}` : String(index));
    bindPattern(walk, name ? (part.get('pattern') ?? name) : part, fieldValue);
  }
}
