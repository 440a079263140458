// JSX: an element is a call to its component, and its props are arguments.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, MODULE_UNIT } from '../../../facts/ids.ts';
import { AUTO_COMPONENT, JSX_FACTORIES, JSX_RUNTIME, jsxRuntimesIn } from '../names.ts';
import { autoImport } from './auto-imports.ts';
import { evaluate, read } from './expressions.ts';
import type { Walk } from './walk.ts';

export function walkJsx(walk: Walk, node: t.JSXElement | t.JSXFragment): ValueId {
  recordRuntimeUse(walk);
  if (node.type === 'JSXElement') {
    const { name, attributes } = node.openingElement;
    for (const attribute of attributes) {
      if (attribute.type === 'JSXSpreadAttribute') read(walk, attribute.argument);
      else if (attribute.value) recordPassed(walk, attribute.value);
    }
    const isHtmlTag = name.type === 'JSXIdentifier' && /^[a-z]/.test(name.name);
    if (!isHtmlTag) walk.site('call', componentOf(walk, name), node);
  }
  for (const child of node.children) if (child.type !== 'JSXText') recordPassed(walk, child);
  return EXTERNAL;
}

function recordPassed(walk: Walk, node: t.Node): void {
  walk.site('pass', evaluate(walk, node), node);
}

/** The value that an element's name refers to: `Row` in `<Row />`, `Table.Row` in `<Table.Row />`. */
function componentOf(walk: Walk, name: t.JSXOpeningElement['name']): ValueId {
  if (name.type === 'JSXMemberExpression')
    return walk.values.member(componentOf(walk, name.object), name.property.name);
  if (name.type === 'JSXNamespacedName') return EXTERNAL;
  if (name.name === 'this') return walk.thisValue;
  if (!walk.hasAutoImports || walk.scope.find(name.name) !== undefined) return walk.find(name.name);
  return walk.values.either(walk.undeclared(name.name), autoImport(walk, AUTO_COMPONENT, name.name));
}

/**
 * Records the calls that the compiler will generate. `<a />` becomes a call of the automatic runtime, or of a factory
 * that the file imports but does not otherwise use: `import { h } from 'preact'`.
 */
function recordRuntimeUse(walk: Walk): void {
  walk.jsxRuntime ??= walk.import('module', jsxRuntimesIn(walk.jsxPragmas)[0] ?? JSX_RUNTIME, MODULE_UNIT);
  walk.site('mention', walk.jsxRuntime);
  const named = [...walk.jsxPragmas.matchAll(/@jsx(?:Frag)?\s+(\w+)/g)].map(([, name]) => name ?? '');
  for (const factory of [...named, ...JSX_FACTORIES]) {
    if (walk.importOrigins.has(walk.find(factory))) walk.site('read', walk.find(factory));
  }
}
