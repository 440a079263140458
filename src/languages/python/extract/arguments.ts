// A call's arguments, as they are written.
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';

export function argumentsOf(call: Syntax): Syntax[] {
  const list = call.get('arguments');
  return list?.type === 'argument_list' ? list.children : list ? [list] : [];
}

export function keywordOf(call: Syntax, name: string): Syntax | undefined {
  return argumentsOf(call)
    .find((argument) => argument.type === 'keyword_argument' && argument.get('name')?.text === name)
    ?.get('value');
}
