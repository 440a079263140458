// The `assert` statement, pytest's `raises` and unittest's assertions.
import type { AssertionType } from '../../../schema/assertions.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf } from './arguments.ts';
import { lastSegment, type Walk } from './walk.ts';

const OPERATORS: Record<string, AssertionType | undefined> = {
  ...{ '==': 'equality', is: 'identity', 'is not': 'identity', in: 'membership', 'not in': 'membership' },
  ...{ '!=': 'comparison', '<': 'comparison', '<=': 'comparison', '>': 'comparison', '>=': 'comparison' },
} as const;

/** The names of functions and methods that assert: `pytest.raises`, `self.assertIn`. The first match gives the type. */
const ASSERTION_NAMES: [RegExp, AssertionType][] = [
  [/^(?:raises|assertRaises\w*|assert_raises\w*)$/, 'error_check'],
  [/^assertIs(?:Not)?(?:None)?$/, 'identity'],
  [/^assert(?:Not)?In$/, 'membership'],
  [/^assert(?:Not\w*Equals?|Less\w*|Greater\w*)$/, 'comparison'],
  [/^assert\w*(?:Equals?|_equal|_allclose)$/, 'equality'],
  [/^_?assert(?:[A-Z_]|$)|^warns$/, 'generic'],
];
/** In `send.assert_called_once_with(1)`, the subject is the mock `send`, and not the arguments. */
const MOCK_ASSERTION = /^assert_(?:called|not_called|any_call|has_calls|awaited)/;
/** A subject that checks a collection's length or items: `len(cart)` in `assert len(cart) == 2`. */
const READS_CONTENTS = /^(?:len|list|sorted|set|tuple|any|all)\(/;

/** Records an `assert` statement. `assert total(cart) == 3` is an equality whose subjects are its two operands. */
export function recordAssert(walk: Walk, statement: Syntax): void {
  let [test] = statement.children;
  while (test?.type === 'parenthesized_expression') [test] = test.children;
  // `assert raises(TypeError, f)` checks for an error, and not for a true value.
  if (test?.type === 'call' && typeOfCall(walk, test) === 'error_check') {
    record(walk, 'error_check', statement, subjectsOf(test, 'error_check'));
    return;
  }
  const type = (test?.type === 'comparison_operator' && OPERATORS[test.after(0).replace(/\s+/, ' ')]) || 'generic';
  const operands = test && type !== 'generic' ? test.children : [test];
  record(walk, type, statement, operands);
}

/**
 * Records the call if it is an assertion: `self.assertEqual(a, b)`. For `with pytest.raises(E): …`, `body` is the
 * block, which is then the subject.
 */
export function recordAssertCall(walk: Walk, call: Syntax | undefined, body?: Syntax): void {
  if (call?.type !== 'call' || !walk.inTest) return;
  const type = typeOfCall(walk, call);
  if (type) record(walk, type, call, body ? [body] : subjectsOf(call, type));
}

function typeOfCall(walk: Walk, call: Syntax): AssertionType | undefined {
  const target = call.get('function');
  const name = target?.get('attribute')?.text ?? lastSegment(walk.dotted(target));
  return ASSERTION_NAMES.find(([pattern]) => pattern.test(name))?.[1];
}

function subjectsOf(call: Syntax, type: AssertionType): readonly (Syntax | undefined)[] {
  const target = call.get('function');
  if (MOCK_ASSERTION.test(target?.get('attribute')?.text ?? '')) return [target?.get('object')];
  const args = argumentsOf(call).filter((argument) => argument.get('name')?.text !== 'msg');
  // In `assertRaises(ValueError, parse, text)`, the first argument is the expected error and not a subject.
  return type === 'error_check' ? args.slice(1) : args;
}

function record(walk: Walk, type: AssertionType, node: Syntax, operands: readonly (Syntax | undefined)[]): void {
  // In `item in collection`, it is the collection that is checked.
  const subjects = type === 'membership' ? operands.slice(0, 2).toReversed() : operands;
  walk.tests.assertion(
    type,
    node,
    subjects,
    type === 'membership' ||
      subjects.some((subject) => subject?.type === 'subscript' || READS_CONTENTS.test(subject?.text ?? '')),
  );
}
