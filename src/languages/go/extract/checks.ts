// Works out what kind of check a condition or a library's assertion makes, and of which expressions.
import type { AssertionType } from '../../../schema/assertions.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Located } from '../../shared/walk-state.ts';
import { argumentsOf, calleeOf, withoutParentheses } from '../syntax.ts';
import type { Walk } from './walk.ts';

/** See `Assertion`. */
export interface Check {
  type: AssertionType;
  subjects: readonly Located[];
  expectsSuccess?: boolean;
  ofContents?: boolean;
}

/** Errors are told by their names: `err`, `gotErr`, `ErrEmpty`, `tt.wantError`. */
const ERROR_NAME = /\b(?:err(?:[A-Z\d]\w*)?|Err[A-Z]\w*|\w*Err|\w+[a-z]Error)\b|\.Error\(\)/;
const EXPECTED_NAME = /^(?:\w+\.)?(?:want|exp)/i;

/** The assertions of testify and gotest.tools, by their names without a final `f`, with the number of their subjects. */
const LIBRARY_CHECKS: [name: RegExp, type: AssertionType, subjects: number][] = [
  [
    /^(?:No|Nil)Error$|^NotPanics$|^(?:Equal)?Error(?:Is|As|Contains|Type)?$|^NotError(?:Is|As)$|^Panics$/,
    'error_check',
    1,
  ],
  [/^PanicsWith/, 'error_check', 2],
  [/^(?:(?:Deep)?Equal\w*|Exactly|JSONEq|YAMLEq|ElementsMatch|In(?:Delta|Epsilon)\w*)$/, 'equality', 2],
  [/^(?:Len|Empty|Zero)$/, 'equality', 1],
  [/^(?:Not)?Nil$/, 'identity', 1],
  [/^(?:Not)?Same$/, 'identity', 2],
  [/^(?:Not)?(?:Contains|Subset)$/, 'membership', 1],
  [/^(?:NotEqual\w*|Greater\w*|Less\w*|Within\w+)$/, 'comparison', 2],
  [/^(?:NotEmpty|NotZero|Positive|Negative)$/, 'comparison', 1],
  [/^(?:(?:Not)?Regexp|IsType|(?:Not)?Implements)$/, 'generic', 2],
  [/^(?:Eventually\w*|Never|Condition|(?:No)?(?:File|Dir)Exists|Is\w+creasing|Fail(?:Now)?)$/, 'generic', 1],
];

/** `isExpectedFirst`: the library writes `Equal(want, got)`, as testify does. Null if the call is no assertion. */
export function checkOfLibraryCall(
  walk: Walk,
  written: string,
  args: readonly Syntax[],
  isExpectedFirst: boolean,
): Check | null {
  const name = written.replace(/f$/, '');
  const [first] = args;
  if (first && /^(?:True|False|Assert|Check)$/.test(name))
    return checksOfCondition(walk, first, name !== 'False')[0] ?? null;
  const [, type, count] = LIBRARY_CHECKS.find(([pattern]) => pattern.test(name)) ?? [];
  if (!type || !first) return null;
  const listed = args.slice(0, count);
  const subjects = isExpectedFirst && !/^(?:Greater|Less)/.test(name) ? listed.toReversed() : listed;
  const isOfError = type === 'error_check' || subjects.some(({ text }) => ERROR_NAME.test(text));
  if (isOfError)
    return { type: 'error_check', subjects, expectsSuccess: /^(?:(?:No|Nil)Error|NotPanics|Nil)$/.test(name) };
  return { type, subjects, ofContents: /^(?:Len|(?:Not)?(?:Empty|Contains)|ElementsMatch)$/.test(name) };
}

/** The checks that `condition` makes, if the test fails when it is true, or when it is false if `mustHold`. */
export function checksOfCondition(walk: Walk, written: Syntax, mustHold: boolean, initialiser?: Syntax): Check[] {
  const node = withoutParentheses(written);
  const [left, right] = node.children;
  if (node.type === 'unary_expression' && left && node.text.startsWith('!'))
    return checksOfCondition(walk, left, !mustHold, initialiser);
  if (node.type === 'call_expression') return [checkOfCall(walk, node, mustHold)];
  if (node.type !== 'binary_expression' || !left || !right) return [checkOf('generic', [node])];
  const operator = node.after(0);
  if (operator === '&&' || operator === '||')
    return [left, right].flatMap((part) => checksOfCondition(walk, part, mustHold, initialiser));
  // `if diff := cmp.Diff(want, got); diff != ""` is a check of `got`.
  const source = initialiser?.get('left')?.text === left.text ? initialiser.get('right')?.children[0] : left;
  if (source?.type === 'call_expression' && /\.Diff$|^bytes\.Compare$/.test(walk.fullNameOf(calleeOf(source))))
    return [checkOf('equality', argumentsOf(source).slice(0, 2))];
  const mustBeEqual = operator === (mustHold ? '==' : '!=');
  if (right.type !== 'nil') return [checkOf(mustBeEqual ? 'equality' : 'comparison', [left, right])];
  const check = checkOf('identity', [left]);
  return [{ ...check, expectsSuccess: check.type === 'error_check' && mustBeEqual }];
}

/** `reflect.DeepEqual(got, want)`, `errors.Is(err, ErrEmpty)`, `got.Equal(want)`, `strings.Contains(got, "total")`. */
function checkOfCall(walk: Walk, call: Syntax, mustHold: boolean): Check {
  const callee = calleeOf(call);
  const name = walk.fullNameOf(callee);
  const operands = [...(name.startsWith('.') ? (callee?.all('operand') ?? []) : []), ...argumentsOf(call)].slice(0, 2);
  if (/errors\.(?:Is|As\w*)$/.test(name)) return { type: 'error_check', subjects: operands.slice(0, 1) };
  if (/^(?:reflect|bytes|slices|maps|strings|.*\/(?:cmp|proto))\.(?:Deep)?Equal\w*$/.test(name))
    return checkOf(mustHold ? 'equality' : 'comparison', operands);
  if (/^(?:bytes|slices|strings)\.(?:Contains|Has)\w*$/.test(name)) return checkOf('membership', operands.slice(0, 1));
  return checkOf('generic', [call]);
}

function checkOf(type: AssertionType, operands: readonly Syntax[]): Check {
  const isExpected = ({ text }: Syntax): number => Number(EXPECTED_NAME.test(text));
  const subjects = operands.toSorted((a, b) => isExpected(a) - isExpected(b));
  const ofContents = subjects.some((subject) => subject.type === 'index_expression' || subject.text.startsWith('len('));
  return { type: subjects.some(({ text }) => ERROR_NAME.test(text)) ? 'error_check' : type, subjects, ofContents };
}
