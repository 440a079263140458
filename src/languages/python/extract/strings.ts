// String literals, which can name modules, functions and commands.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { read } from './expressions.ts';
import type { Walk } from './walk.ts';

export function walkString(walk: Walk, node: Syntax): ValueId {
  walk.literal(node.span);
  for (const part of node.children) {
    if (part.type === 'interpolation') for (const inner of part.children) read(walk, inner);
    if (part.type !== 'string_content') continue;
    walk.string(part.text);
    // A command line may name a handler.
    if (walk.isTestCode && part.text.length < 80)
      for (const word of part.text.split(/[\s/:]+/)) walk.string(word.replaceAll('-', '_'));
    // A template or a format string can read attributes and call methods.
    if (part.text.includes('{')) for (const [, name = ''] of part.text.matchAll(/\.([A-Za-z_]\w*)/g)) walk.string(name);
  }
  return EXTERNAL;
}

/** A string expression with `*` for each part that is not a literal. */
export function patternOf(node: Syntax | undefined): string {
  if (node?.type === 'string') {
    return node.children
      .map((part) => (part.type === 'interpolation' ? '*' : part.type === 'string_content' ? part.text : ''))
      .join('');
  }
  if (node?.type === 'concatenated_string') return node.children.map(patternOf).join('');
  if (node?.type !== 'binary_operator') return '*';
  const [left, right] = node.children.map(patternOf);
  return node.after(0) === '%' ? (left ?? '').replace(/%(?:\(\w+\))?\w/g, '*') : `${left}${right}`;
}
