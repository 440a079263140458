// A call's arguments, as they are written.
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';

/** In `sum(x for x in xs)`, the grammar has the generator itself in place of an argument list. */
export function argumentsOf(call: Syntax): readonly Syntax[] {
  const list = call.get('arguments');
  return list?.type === 'argument_list' ? list.children : list ? [list] : [];
}

/** The value of a keyword argument: `"w"` for the name `mode` in `open(path, mode="w")`. */
export function keywordOf(call: Syntax, name: string): Syntax | undefined {
  return argumentsOf(call)
    .find((argument) => argument.type === 'keyword_argument' && argument.get('name')?.text === name)
    ?.get('value');
}

export function positionalArguments(call: Syntax): readonly Syntax[] {
  return argumentsOf(call).filter(({ type }) => type !== 'keyword_argument');
}
