// The `assert` macros, and the ways of insisting on an error.
import type { AssertionType } from '../../../schema/assertions.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Walk } from './walk.ts';

const CHECKS_ERROR = /\bErr\s*\(|\.(?:is_err\w*|unwrap_err|expect_err|err)\(/;
const LOOKS_INSIDE = /\.(?:len|is_empty|iter|contains\w*)\(/;

/** `args` are the macro's arguments, if they parse as expressions. */
export function recordAssertMacro(walk: Walk, name: string, invocation: Syntax, args: Syntax[] | null): void {
  const kind = /^(?:debug_|prop_)?assert(?:_(\w+))?$/.exec(name);
  if (!kind) return;
  const [first, second] = args ?? [invocation.ofType('token_tree')];
  const operator = first?.type === 'binary_expression' && kind[1] === undefined ? first.after(0) : '';
  const subjects = /^[=!<>]/.test(operator)
    ? (first?.children ?? [])
    : kind[1] === 'eq' || kind[1] === 'ne'
      ? [first, second]
      : [first];
  const text = (kind[1] === 'matches' ? [invocation] : subjects).map((subject) => subject?.text).join(' , ');
  const type = typeOf(
    kind[1] ?? operator,
    text,
    subjects.some((subject) => subject?.text === 'None'),
  );
  walk.tests.assertion(
    type,
    invocation,
    subjects,
    subjects.some((subject) => subject?.type === 'index_expression' || LOOKS_INSIDE.test(subject?.text ?? '')),
  );
}

function typeOf(relation: string, text: string, withNone: boolean): AssertionType {
  if (relation === 'err' || (CHECKS_ERROR.test(text) && !text.startsWith('!'))) return 'error_check';
  if (withNone || /\.is_(?:none|some)\(\)$|\bptr(?:::|_)eq\(/.test(text)) return 'identity';
  if (relation === 'eq' || relation === '==' || relation.endsWith('snapshot')) return 'equality';
  if (/^(?:ne|!=|[<>]=?)$/.test(relation)) return 'comparison';
  return /\.contains(?:_key)?\(/.test(text) ? 'membership' : 'generic';
}

/** `unwrap_err` is an assertion of its own, unless it stands inside another. */
export function recordUnwrapErr(walk: Walk, method: string, call: Syntax, receiver: Syntax | undefined): void {
  const last = walk.facts.assertions.at(-1);
  const isInside = last !== undefined && last.span[0] <= call.start && call.end <= last.span[1];
  if ((method === 'unwrap_err' || method === 'expect_err') && !isInside)
    walk.tests.assertion('error_check', call, [receiver]);
}
