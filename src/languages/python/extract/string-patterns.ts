// Reads a string expression without evaluating it.
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';

/**
 * The text of a string expression, with `*` for each part that is not a literal. `f"on_{event}"`, `"on_" + event` and
 * `"on_%s" % event` all give `on_*`.
 */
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
