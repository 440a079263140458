// Assertions: a call of `t.Error` or `t.Fatal` under a condition, and the functions of testify and similar libraries.
import { at } from '../../../support/collections.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Located } from '../../shared/walk-state.ts';
import { argumentsOf, calleeOf } from '../syntax.ts';
import { type Check, checkOfLibraryCall, checksOfCondition } from './checks.ts';
import type { Guard, Walk } from './walk.ts';

const FAILS = /^\.(?:(?:Error|Fatal)f?|Fail(?:Now)?)$/;
/** The packages whose functions take `t` first: testify's `assert` and `require`, and gotest.tools. */
const ASSERTION_PACKAGE = /\/(?:assert|require)\.\w+$/;
/** `s.Require()` or `assert.New(t)`. */
const ASSERTER = /(?:^|\.)(?:Require|Assert)\(\)$|^(?:assert|require)\.New\(\w+\)$/;

/** How many characters above a condition its `r := recover()` may be. */
const RECOVER_DISTANCE = 200;

export function recordAssertion(walk: Walk, name: string, call: Syntax): void {
  const receiver = calleeOf(call)?.get('operand');
  if (FAILS.test(name) && isTestHandle(walk, receiver)) {
    recordFailure(walk, call);
    return;
  }
  const isFunction = ASSERTION_PACKAGE.test(name);
  if (!isFunction && !(name.startsWith('.') && isAsserter(walk, receiver))) return;
  const args = argumentsOf(call).slice(isFunction ? 1 : 0);
  const check = checkOfLibraryCall(walk, name.slice(name.lastIndexOf('.') + 1), args, !name.startsWith('gotest.tools'));
  if (check) record(walk, call, check);
}

/** `t`, a suite's `s.T()`, or a helper's field `h.t`. */
function isTestHandle(walk: Walk, receiver: Syntax | undefined): boolean {
  if (receiver?.type === 'identifier') return walk.testHandles.has(walk.name(receiver.text));
  return /\.(?:T\(\)|t|tb)$/.test(receiver?.text ?? '');
}

/** A suite embeds testify's assertions, so any method of a suite can call them on its receiver. */
function isAsserter(walk: Walk, receiver: Syntax | undefined): boolean {
  if (!receiver) return false;
  const value = receiver.type === 'identifier' ? walk.name(receiver.text) : undefined;
  return ASSERTER.test(receiver.text) || (value !== undefined && walk.asserters.has(value));
}

/** The assertion is the condition that leads to the failure. It counts once, however many messages follow it. */
function recordFailure(walk: Walk, call: Syntax): void {
  const { guard } = walk.context;
  if (guard && walk.assertedGuards.has(guard)) return;
  if (guard) walk.assertedGuards.add(guard);
  const last = guard?.conditions.at(-1);
  if (!guard || !last) {
    walk.tests.assertion('generic', call, []);
    return;
  }
  const place = { start: Math.min(guard.statement.start, at(guard.conditions, 0).start), end: last.end };
  for (const check of checksOfGuard(walk, guard, place)) record(walk, place, check);
}

/** `defer func() { if recover() == nil { t.Error(…) } }()` checks the rest of the function around it. */
function checksOfGuard(walk: Walk, { statement, conditions, isNegated }: Guard, place: Located): Check[] {
  const [own, outer] = walk.context.bodies;
  const checks = conditions.flatMap((condition) =>
    checksOfCondition(walk, condition, isNegated, statement.get('initializer')),
  );
  const before = statement.slice(Math.max(own?.start ?? 0, statement.start - RECOVER_DISTANCE), place.end ?? 0);
  if (!own || !outer || !before.includes('recover()')) return checks;
  const expectsSuccess = conditions.some(({ text }) => text.endsWith('!= nil')) !== isNegated;
  return [{ type: 'error_check', subjects: [{ start: own.end, end: outer.end }], expectsSuccess }];
}

function record(walk: Walk, place: Located, { type, subjects, expectsSuccess, ofContents }: Check): void {
  walk.tests.assertion(type, place, subjects, ofContents);
  if (expectsSuccess) at(walk.facts.assertions, walk.facts.assertions.length - 1).expectsSuccess = true;
}
