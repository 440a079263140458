// The `assert` macros, and `unwrap_err` and `expect_err`.
import type { AssertionType } from '../../../schema/assertions.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Walk } from './walk.ts';

/** A subject that expects an error: `Err(Empty)`, `parse("").is_err()`. */
const CHECKS_ERROR = /\bErr\s*\(|\.(?:is_err\w*|unwrap_err|expect_err|err)\(/;
/** A subject that checks a collection's length or items: `cart.len()`. */
const READS_CONTENTS = /\.(?:len|is_empty|iter|contains\w*)\(/;

/** Records the macro if it is an assertion. `args` are its arguments, or null if they do not parse as expressions. */
export function recordAssertMacro(walk: Walk, name: string, invocation: Syntax, args: readonly Syntax[] | null): void {
  const match = /^(?:debug_|prop_)?assert(?:_(\w+))?$/.exec(name);
  if (!match) return;
  // `eq` for `assert_eq!`, and undefined for `assert!`.
  const [, suffix] = match;
  const [first, second] = args ?? [invocation.ofType('token_tree')];
  const operator = first?.type === 'binary_expression' && suffix === undefined ? first.after(0) : '';
  // `assert!(a < b)` and `assert_eq!(a, b)` have two subjects. Any further arguments are the failure message.
  const subjects = /^[=!<>]/.test(operator)
    ? (first?.children ?? [])
    : suffix === 'eq' || suffix === 'ne'
      ? [first, second]
      : [first];
  // In `assert_matches!(result, Err(_))`, the pattern decides the type, so the whole invocation is searched.
  const text = (suffix === 'matches' ? [invocation] : subjects).map((subject) => subject?.text).join(' , ');
  const type = typeOf(
    suffix ?? operator,
    text,
    subjects.some((subject) => subject?.text === 'None'),
  );
  walk.tests.assertion(
    type,
    invocation,
    subjects,
    subjects.some((subject) => subject?.type === 'index_expression' || READS_CONTENTS.test(subject?.text ?? '')),
  );
}

/** `relation` is the macro's suffix (`eq`) or the operator in its condition (`==`). `text` is that of the subjects. */
function typeOf(relation: string, text: string, comparesWithNone: boolean): AssertionType {
  if (relation === 'err' || (CHECKS_ERROR.test(text) && !text.startsWith('!'))) return 'error_check';
  if (comparesWithNone || /\.is_(?:none|some)\(\)$|\bptr(?:::|_)eq\(/.test(text)) return 'identity';
  if (relation === 'eq' || relation === '==' || relation.endsWith('snapshot')) return 'equality';
  if (/^(?:ne|!=|[<>]=?)$/.test(relation)) return 'comparison';
  return /\.contains(?:_key)?\(/.test(text) ? 'membership' : 'generic';
}

/** `parse("").unwrap_err()` panics unless there is an error, so it is an assertion, unless it is already inside one. */
export function recordUnwrapErr(walk: Walk, method: string, call: Syntax, receiver: Syntax | undefined): void {
  const last = walk.facts.assertions.at(-1);
  const isInside = last !== undefined && last.span[0] <= call.start && call.end <= last.span[1];
  if ((method === 'unwrap_err' || method === 'expect_err') && !isInside)
    walk.tests.assertion('error_check', call, [receiver]);
}
