// Describes each item of a Rust file. Nothing runs when a crate is loaded, but an edit can stop it from compiling, and
// then all of its tests fail. So only an added function or import, or a constant's value, is compared by name.
import type { Statement } from '../../../facts/structure.ts';
import { statementAt } from '../../shared/statements.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { type Item, isTest, itemsOf, mayRegister } from '../extract/attributes.ts';
import { usesOf } from '../extract/uses.ts';

export function statementsOf(root: Syntax): Statement[] {
  return itemsOf(root.children).flatMap((item) => describe(item));
}

function describe({ node, attributes }: Item, owner?: string): Statement[] {
  const whole = statementAt([(attributes[0] ?? node).start, node.end], { hoisted: true });
  const name = node.get('name')?.text ?? '_';
  const names = owner === undefined ? { names: [name], exports: [name] } : { names: [`${owner}.${name}`] };
  // The declaration is all that comes before the body or the value, attributes included.
  const end = (node.get('body') ?? node.get('value'))?.start ?? node.end;
  const declaration = node.slice(whole.span[0], end).replace(/\s+/g, '');
  if (node.type === 'function_item' && isTest(attributes)) return [{ ...whole, ...names, isFunction: true }];
  if (mayRegister(attributes)) return [{ ...whole, onLoad: 'runs' }];
  if (node.type === 'function_item') return [{ ...whole, ...names, isFunction: true, declaration }];
  if (/^(?:const|static)_item$/.test(node.type) && name !== '_' && owner === undefined)
    return [{ ...whole, ...names, declaration }];
  if (node.type === 'use_declaration' && !node.text.includes('*')) return [whole, ...useStatements(node, whole)];
  const members = node.type === 'impl_item' ? itemsOf(node.get('body')?.children ?? []) : [];
  return [{ ...whole, onLoad: 'runs' }, ...members.flatMap((member) => describe(member, declaration))];
}

/** Each path of `use a::{b, c}` gets its own, so that adding or sorting them leaves the others unchanged. */
function useStatements(node: Syntax, whole: Statement): Statement[] {
  const modifiers = node.slice(whole.span[0], node.get('argument')?.start ?? node.end).replace(/\s+/g, '');
  return usesOf(node).map(({ path, name, span }) => {
    const [names, declaration] = [name === '_' ? [] : [name], `${modifiers} ${path.join('::')}`];
    return { ...whole, span, names, exports: names, declaration, context: declaration };
  });
}
