// JSX: an element is a call to its component, and its props are arguments.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, MODULE_UNIT } from '../../../facts/ids.ts';
import { JSX_RUNTIME, jsxRuntimesIn } from '../names.ts';
import { evaluate, read } from './expressions.ts';
import type { Walk } from './walk.ts';

export function walkJsx(walk: Walk, node: t.JSXElement | t.JSXFragment): ValueId {
  useRuntime(walk);
  if (node.type === 'JSXElement') {
    const { name, attributes } = node.openingElement;
    for (const attribute of attributes) {
      if (attribute.type === 'JSXSpreadAttribute') read(walk, attribute.argument);
      else if (attribute.value) pass(walk, attribute.value);
    }
    const isTag = name.type === 'JSXIdentifier' && /^[a-z]/.test(name.name);
    if (!isTag) walk.site('call', componentOf(walk, name), node);
  }
  for (const child of node.children) if (child.type !== 'JSXText') pass(walk, child);
  return EXTERNAL;
}

function pass(walk: Walk, node: t.Node): void {
  walk.site('pass', evaluate(walk, node), node);
}

function componentOf(walk: Walk, name: t.JSXOpeningElement['name']): ValueId {
  if (name.type === 'JSXMemberExpression')
    return walk.values.member(componentOf(walk, name.object), name.property.name);
  if (name.type === 'JSXNamespacedName') return EXTERNAL;
  return name.name === 'this' ? walk.self : walk.find(name.name);
}

/** Compiled JSX calls either a factory that the file imports and never seems to use, or the automatic runtime. */
function useRuntime(walk: Walk): void {
  walk.jsxRuntime ??= walk.import('module', jsxRuntimesIn(walk.pragmas)[0] ?? JSX_RUNTIME, MODULE_UNIT);
  walk.site('mention', walk.jsxRuntime);
  const named = [...walk.pragmas.matchAll(/@jsx(?:Frag)?\s+(\w+)/g)].map(([, name]) => name ?? '');
  for (const factory of [...named, 'React', 'h', 'jsx', 'createElement', 'Fragment']) {
    if (walk.origins.has(walk.find(factory))) walk.site('read', walk.find(factory));
  }
}
