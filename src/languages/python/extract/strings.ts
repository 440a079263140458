// String literals, which can name modules, functions and commands.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { read } from './expressions.ts';
import type { Walk } from './walk.ts';

/** Records the names that a literal may contain, and walks the expressions in an f-string. */
export function walkString(walk: Walk, node: Syntax): ValueId {
  walk.literal(node.span);
  for (const part of node.children) {
    if (part.type === 'interpolation') for (const inner of part.children) read(walk, inner);
    if (part.type !== 'string_content') continue;
    walk.string(part.text);
    // A short string in a test may be a command line or a URL whose words name functions: `"db init-all"` for
    // `init_all`.
    if (walk.isTestCode && part.text.length < 80)
      for (const word of part.text.split(/[\s/:]+/)) walk.string(word.replaceAll('-', '_'));
    // A template or a format string can read attributes and call methods: `"{cart.total}"`.
    if (part.text.includes('{')) for (const [, name = ''] of part.text.matchAll(/\.([A-Za-z_]\w*)/g)) walk.string(name);
  }
  return EXTERNAL;
}
