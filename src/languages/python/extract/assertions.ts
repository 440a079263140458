// The `assert` statement, pytest's `raises` and unittest's assertions.
import type { AssertionType } from '../../../schema/assertions.ts';
import type { Syntax } from '../../tree-sitter/syntax.ts';
import { argumentsOf } from './calls.ts';
import { lastName, type Walk } from './walk.ts';

const OPERATORS: Record<string, AssertionType | undefined> = {
  ...{ '==': 'equality', is: 'identity', 'is not': 'identity', in: 'membership', 'not in': 'membership' },
  ...{ '!=': 'comparison', '<': 'comparison', '<=': 'comparison', '>': 'comparison', '>=': 'comparison' },
} as const;

const METHODS: [RegExp, AssertionType][] = [
  [/^(?:raises|assertRaises\w*|assert_raises\w*)$/, 'error_check'],
  [/^assertIs(?:Not)?(?:None)?$/, 'identity'],
  [/^assert(?:Not)?In$/, 'membership'],
  [/^assert(?:Not\w*Equals?|Less\w*|Greater\w*)$/, 'comparison'],
  [/^assert\w*(?:Equals?|_equal|_allclose)$/, 'equality'],
  [/^_?assert(?:[A-Z_]|$)|^warns$/, 'generic'],
];
const LOOKS_INSIDE = /^(?:len|list|sorted|set|tuple|any|all)\(/;

export function recordAssert(walk: Walk, statement: Syntax): void {
  let [test] = statement.children;
  while (test?.type === 'parenthesized_expression') [test] = test.children;
  const type = (test?.type === 'comparison_operator' && OPERATORS[test.after(0).replace(/\s+/, ' ')]) || 'generic';
  const operands = test && type !== 'generic' ? test.children : [test];
  record(walk, type, statement, operands);
}

/** `body` is the block of the `with` statement that the call opens, if it opens one. */
export function recordAssertCall(walk: Walk, call: Syntax | undefined, body?: Syntax): void {
  if (call?.type !== 'call' || !walk.inTest) return;
  const target = call.get('function');
  const name = target?.get('attribute')?.text ?? lastName(walk.dotted(target));
  const type = METHODS.find(([pattern]) => pattern.test(name))?.[1];
  if (!type) return;
  const args = argumentsOf(call).filter((argument) => argument.get('name')?.text !== 'msg');
  // A mock's assertions are about the mock itself.
  const subjects = body
    ? [body]
    : /^assert_(?:called|not_called|any_call|has_calls|awaited)/.test(name)
      ? [target?.get('object')]
      : args;
  record(walk, type, call, type === 'error_check' && !body ? subjects.slice(1) : subjects);
}

function record(walk: Walk, type: AssertionType, node: Syntax, operands: (Syntax | undefined)[]): void {
  // In `item in collection`, it is the collection that is checked.
  const subjects = type === 'membership' ? operands.slice(0, 2).toReversed() : operands;
  walk.tests.assertion(
    type,
    node,
    subjects,
    type === 'membership' ||
      subjects.some((subject) => subject?.type === 'subscript' || LOOKS_INSIDE.test(subject?.text ?? '')),
  );
}
