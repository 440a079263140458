// Works out which effects of a function are asserted and which are not. A false "not asserted" asks the author for a
// test that already exists, so it is reported only if every path from a test to the function is known, and no
// assertion on those paths could be checking the effect.

import type { Assertion } from '../../facts/file-facts.ts';
import { effectsOf } from '../../facts/units.ts';
import type { Graph, Node } from '../../graph/types.ts';
import { type Asserted, EFFECT_TYPES, type Effect, type EffectType } from '../../schema/assertions.ts';
import { memoize, reachableFrom } from '../../support/collections.ts';
import { type Callers, findCallers } from './callers.ts';
import { checkedEffects, RESULTS } from './checked-effects.ts';
import { assertionsOf, type TracedAssertion } from './traced-assertions.ts';
import { Tracer } from './tracing.ts';

const ERRORS: ReadonlySet<EffectType> = new Set(['ErrorReturn', 'ErrorSignal', 'SentinelError', 'Panic']);
/** The effects that can be reported as unasserted. Others, such as logging, are often not worth a test. */
const REPORTABLE: ReadonlySet<EffectType> = new Set([...ERRORS, ...RESULTS, 'ReceiverMutation', 'PointerArgMutation']);

/** Returns a look-up for functions in the files of `targets`. It gives null for one that no test has a path to. */
export function assertedOf(graph: Graph, targets: readonly Node[]): (target: Node) => Asserted | null {
  const tracer = new Tracer(graph);
  const callersOf = findCallers(graph, targets);
  const assertionsIn = memoize((test: Node) => assertionsOf(tracer, test));
  return (target) => {
    const callers = callersOf(target);
    if (!callers) return null;
    const checked = checkedEffects(tracer, target, callers.tests, assertionsIn);
    return classifyEffects(tracer, target, callers, checked, callers.tests.flatMap(assertionsIn));
  };
}

/** `assertions` are all those of the tests that reach `target`. An effect in neither list of the result is unknown. */
function classifyEffects(
  tracer: Tracer,
  target: Node,
  callers: Callers,
  checked: ReadonlySet<EffectType>,
  assertions: TracedAssertion[],
): Asserted {
  const effects = effectsOf(target.unit);
  const assertsNothing = callers.complete && assertions.length === 0 && !mayAssertIndirectly(tracer, callers);
  const isUnasserted = (effect: Effect): boolean =>
    ERRORS.has(effect.type)
      ? isErrorUnasserted(tracer, target, effect, callers, assertions)
      : assertsNothing || (effect.type === 'ReturnValue' && isResultAlwaysDiscarded(tracer, target, callers));
  const candidates = effects.filter(({ type, inClosure }) => REPORTABLE.has(type) && !checked.has(type) && !inClosure);
  const unasserted = callers.complete ? candidates.filter(isUnasserted) : [];
  return {
    asserted: EFFECT_TYPES.filter((type) => checked.has(type)),
    unasserted: unasserted.map(({ type, line, detail }) => ({ type, line, detail })),
    assertions: assertsNothing ? 0 : assertions.length || null,
  };
}

/** Whether tests in which no assertion was found may still check the function, as in a hook, a fixture or a macro. */
function mayAssertIndirectly(tracer: Tracer, { nodes, tests, inactiveTests }: Callers): boolean {
  // After `export const RATE = compute()`, any test that reads `RATE` may be checking `compute`.
  const runsAtLoad = ({ testCode, kind }: Node): boolean => !testCode && kind !== 'function' && kind !== 'closure';
  if ([...nodes].some(runsAtLoad)) return true;
  const usedTestCode = reachableFrom([...tests, ...inactiveTests], ({ outgoing }) =>
    outgoing.filter(({ kind, to }) => kind !== 'load' && !to.hub && to.testCode).map(({ to }) => to),
  );
  return [...usedTestCode].some((node) => tracer.codeOf(node).mayAssertIn(node.unit.span));
}

/** Whether it is certain that no test checks this error of `target`. */
function isErrorUnasserted(
  tracer: Tracer,
  target: Node,
  error: Effect,
  callers: Callers,
  assertions: TracedAssertion[],
): boolean {
  // An error with no detail is not one to ask a test for. A bare `raise`, for example, only passes on a callee's.
  if (error.detail === null) return false;
  const others = [...callers.nodes].filter((node) => node !== target);
  if (others.some(mayHandleErrors)) return false;
  const assertionsIn = (node: Node): Assertion[] => tracer.codeOf(node).assertionsIn(node.unit.span);
  const helpers = others.filter(({ testCode, kind }) => testCode && kind !== 'test');
  if ([...helpers, ...callers.inactiveTests].flatMap(assertionsIn).some(expectsError)) return false;
  // A doctest with no assertion may be marked `should_panic`.
  if (callers.inactiveTests.some((test) => assertionsIn(test).length === 0)) return false;
  // A returned error can also be checked by equality: `assert_eq!(half(1), expected)`.
  const mayCheckError = (assertion: TracedAssertion): boolean =>
    expectsError(assertion) || (error.type === 'ErrorReturn' && assertion.hasUntracedVariable);
  return assertions.every((assertion) => !mayCheckError(assertion) || checksOnlyUnrelatedCode(assertion, callers));
}

function expectsError({ type, expectsSuccess }: Assertion | TracedAssertion): boolean {
  return type === 'error_check' && !expectsSuccess;
}

/**
 * Whether a caller may turn an error into something that a test checks. It may if it has a `catch`, or if it is a
 * test's callback: in `serve(() => price(-1))`, the server may answer with status 500.
 */
function mayHandleErrors({ unit, testCode, parent }: Node): boolean {
  const isNested = unit.kind === 'closure' || (unit.kind === 'function' && parent?.kind === 'test');
  return unit.catchesErrors || (testCode && isNested);
}

/**
 * Whether the assertion is traced only to functions that do not lead to the target. A trace through a helper does not
 * show that, since the error may come from any of the helper's calls and only the one that it returns is traced. Nor
 * does one through a harness.
 */
function checksOnlyUnrelatedCode({ origins }: TracedAssertion, { nodes }: Callers): boolean {
  return (
    origins.length > 0 &&
    origins.every(({ target, viaHelper, relation }) => !viaHelper && relation !== 'harness' && !nodes.has(target))
  );
}

/**
 * Whether only test code calls the function, and always as a statement: `price(1);`. It is false for a function with
 * side effects, such as `cart.add(item)`, whose result is often meant to be ignored.
 */
function isResultAlwaysDiscarded(tracer: Tracer, target: Node, { nodes }: Callers): boolean {
  const callers = [...nodes].filter((node) => node !== target);
  const hasSideEffects = effectsOf(target.unit).some(({ type }) => type !== 'ReturnValue' && !ERRORS.has(type));
  if (hasSideEffects || callers.some(({ testCode }) => !testCode)) return false;
  const calls = callers.flatMap((node) =>
    tracer
      .codeOf(node)
      .sitesIn(node.unit.span)
      .filter((site) => tracer.targetsOf(node, site).includes(target)),
  );
  return calls.length > 0 && calls.every(({ discarded }) => discarded);
}
