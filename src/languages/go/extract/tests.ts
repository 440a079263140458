// Tests, examples, fuzz tests, subtests and the methods of suites.
import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import type { UnitLocation } from '../../../facts/units.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf, calleeOf, statementsIn, stringOf, typeNameOf } from '../syntax.ts';
import { locationOf, walkFunction } from './functions.ts';
import type { Walk } from './walk.ts';

/** `Testify` is no test, since a lower-case letter follows the prefix. */
const TEST_NAME = /^(?:Test|Fuzz)(?!\p{Ll})/u;
const PRINTS = /^fmt\.Print/;

/** Whether `go test` runs this function of a `_test.go` file. */
export function isTest(walk: Walk, node: Syntax): boolean {
  const name = node.get('name')?.text ?? '';
  if (name === 'TestMain') return /\bT\)$/.test(node.get('parameters')?.text ?? '');
  return TEST_NAME.test(name) || (/^Example(?!\p{Ll})/u.test(name) && walk.directives.outputOf(node) !== undefined);
}

/** testify runs a suite's methods that start with `Test` and take nothing. */
export function isSuiteTest(method: Syntax): boolean {
  const hasNoSignature = method.get('parameters')?.children.length === 0 && !method.get('result');
  return hasNoSignature && method.get('name')?.text.startsWith('Test') === true;
}

/** `type CartSuite struct { suite.Suite }`. */
export function embedsSuite(walk: Walk, type: Syntax): boolean {
  const fields = walk.inTest && type.type === 'struct_type' ? (type.children[0]?.children ?? []) : [];
  return fields.some((field) => !field.get('name') && typeNameOf(field.get('type'))?.text.endsWith('Suite'));
}

/** The value has the subtests too, since they run for any code that calls the test. */
export function defineTest(walk: Walk, node: Syntax, container: ContainerId | null, owner?: string): ValueId {
  const first = walk.facts.units.length;
  walkTest(walk, node, locationOf(walk, node, owner), container);
  const tests = walk.facts.units.slice(first).flatMap(({ kind }, index) => (kind === 'test' ? first + index : []));
  return walk.values.either(...tests.map((id) => walk.values.unit(id)));
}

/**
 * Records `t.Run("empty cart", func(t *testing.T) { … })` as the test `TestTotal/empty_cart`, and returns whether the
 * call is one. A subtest with a computed name stays part of the test around it.
 */
export function defineSubtest(walk: Walk, call: Syntax): boolean {
  const [title, body] = argumentsOf(call);
  const name = stringOf(title);
  const outer = walk.enclosing(({ kind }) => kind !== 'closure');
  if (name === undefined || body?.type !== 'func_literal' || outer?.kind !== 'test') return false;
  const takesHandle = /\btesting\.T\)$|^\(\)$/.test(body.get('parameters')?.text ?? '');
  // A closure may be kept in a table and run by other code, so only the test's own subtests are told apart.
  if (walk.fullNameOf(calleeOf(call)) !== '.Run' || !takesHandle || walk.unit !== outer) return false;
  const location = walk.location(`${outer.name}/${name.replace(/\s/g, '_')}`, call);
  walkTest(walk, body, { ...location, bodyStart: body.get('body')?.start ?? body.end }, null);
  return true;
}

function walkTest(walk: Walk, node: Syntax, location: UnitLocation, container: ContainerId | null): void {
  const [first] = statementsIn(node.get('body'));
  const disabled = /^\w+(?:\.T\(\))?\.Skip(?:f|Now)?\(/.test(first?.text ?? '');
  walk.inUnit({ kind: 'test', container, testCode: true, disabled, ...location }, () =>
    walk.inScope(() => {
      walkFunction(walk, node);
      if (walk.directives.outputOf(node)) recordPrintedValues(walk, node);
    }),
  );
}

/** `go test` compares what an example prints with its comment. */
function recordPrintedValues(walk: Walk, example: Syntax): void {
  const prints = example
    .descendants()
    .filter((node) => node.type === 'call_expression' && PRINTS.test(walk.fullNameOf(calleeOf(node))));
  for (const call of prints) walk.tests.assertion('equality', call, argumentsOf(call));
  const output = walk.directives.outputOf(example);
  if (output && prints.length === 0) walk.tests.assertion('equality', output, []);
}
