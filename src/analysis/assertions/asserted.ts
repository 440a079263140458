// What is and is not asserted of a function. A bot that nags wrongly gets removed, so an effect is called unasserted
// only when every way from a test to the function is known, and no assertion on any of them could be checking it.

import type { Assertion } from '../../facts/file-facts.ts';
import { effectsOf } from '../../facts/units.ts';
import type { Graph, Node } from '../../graph/types.ts';
import { type Asserted, EFFECT_TYPES, type Effect, type EffectType } from '../../schema/assertions.ts';
import { memoize, reachableFrom } from '../../support/collections.ts';
import { type Callers, findCallers } from './callers.ts';
import { type Check, checksOf } from './checks.ts';
import { effectChecked } from './mappings.ts';
import { Tracer } from './tracing.ts';

const ERRORS: ReadonlySet<EffectType> = new Set(['ErrorReturn', 'ErrorSignal', 'SentinelError', 'Panic']);
const RESULTS: EffectType[] = ['ReturnValue', 'GeneratorYield', 'AsyncGeneratorYield'];
/** What a function is there to do, as opposed to what it does on the way, such as logging. */
const PROMISED: ReadonlySet<EffectType> = new Set([...ERRORS, ...RESULTS, 'ReceiverMutation', 'PointerArgMutation']);

/** Valid for functions in the files of `targets`. Gives null for one that no test has a path to. */
export function assertedOf(graph: Graph, targets: readonly Node[]): (target: Node) => Asserted | null {
  const tracer = new Tracer(graph);
  const aboveOf = findCallers(graph, targets);
  const checksIn = memoize((test: Node) => checksOf(tracer, test));
  return (target) => {
    const above = aboveOf(target);
    if (!above) return null;
    const checks = above.tests.flatMap(checksIn);
    const effects = effectsOf(target.unit);
    const traced = new Set(checks.flatMap((check) => effectsCheckedBy(check, target)));
    const assertsNothing = above.complete && checks.length === 0 && isNothingAsserted(tracer, above);
    const isUnchecked = (effect: Effect): boolean =>
      ERRORS.has(effect.type)
        ? isErrorUnchecked(tracer, target, effect, above, checks)
        : assertsNothing || (effect.type === 'ReturnValue' && isResultDropped(tracer, target, above));
    const open = effects.filter(({ type, inClosure }) => PROMISED.has(type) && !traced.has(type) && !inClosure);
    const unasserted = above.complete ? open.filter(isUnchecked) : [];
    return {
      asserted: EFFECT_TYPES.filter((type) => traced.has(type) && effects.some((effect) => effect.type === type)),
      unasserted: unasserted.map(({ type, line, detail }) => ({ type, line, detail })),
      assertions: assertsNothing ? 0 : checks.length || null,
    };
  };
}

function effectsCheckedBy(check: Check, target: Node): EffectType[] {
  const ofError = check.type === 'error_check';
  return (ofError ? check.subjects.slice(0, 1) : check.subjects)
    .filter((subject) => subject.target === target && subject.aspect !== 'input')
    .flatMap((subject) => [effectChecked(check, subject), ...(subject.aspect === 'result' && !ofError ? RESULTS : [])]);
}

/** Hooks, fixtures and macros assert too, and any test may check what a module worked out while it loaded. */
function isNothingAsserted(tracer: Tracer, { nodes, tests, examples }: Callers): boolean {
  if ([...nodes].some(({ testCode, unit }) => !testCode && unit.kind !== 'function' && unit.kind !== 'closure'))
    return false;
  const used = reachableFrom([...tests, ...examples], ({ outgoing }) =>
    outgoing.filter(({ kind, to }) => kind !== 'load' && !to.hub && to.testCode).map(({ to }) => to),
  );
  return ![...used].some((node) => tracer.codeOf(node).mayAssertIn(node.unit.span));
}

function isErrorUnchecked(tracer: Tracer, target: Node, error: Effect, above: Callers, checks: Check[]): boolean {
  // With no name, it is someone else's error that the function only passes on.
  if (error.detail === null) return false;
  const callers = [...above.nodes].filter((node) => node !== target);
  if (callers.some(maySwallowErrors)) return false;
  const assertionsOf = (node: Node): Assertion[] => tracer.codeOf(node).assertionsIn(node.unit.span);
  const helpers = callers.filter(({ testCode, unit }) => testCode && unit.kind !== 'test');
  if ([...helpers, ...above.examples].flatMap(assertionsOf).some(expectsError)) return false;
  // An example that asserts nothing may be there to fail.
  if (above.examples.some((example) => assertionsOf(example).length === 0)) return false;
  // An error that is returned is a value like any other, so a plain comparison can check it.
  const mayCheck = (check: Check): boolean =>
    expectsError(check) || (error.type === 'ErrorReturn' && check.againstVariable);
  return checks.filter(mayCheck).every((check) => isAboutOthers(check, above));
}

function expectsError({ type }: Assertion | Check): boolean {
  return type === 'error_check';
}

/** A test's callback is run by other code, such as a server that turns an error into the status that is checked. */
function maySwallowErrors({ unit, testCode, parent }: Node): boolean {
  const isNested = unit.kind === 'closure' || (unit.kind === 'function' && parent?.unit.kind === 'test');
  return unit.catchesErrors === true || (testCode && isNested);
}

/** A helper can fail in any of its calls, not only the one whose value it gives. */
function isAboutOthers({ subjects }: Check, { nodes }: Callers): boolean {
  return subjects.length > 0 && subjects.every(({ target, viaHelper }) => !viaHelper && !nodes.has(target));
}

/** Only tests call it, and all drop its result. That of a function with other effects may be there to be dropped. */
function isResultDropped(tracer: Tracer, target: Node, { nodes }: Callers): boolean {
  const callers = [...nodes].filter((node) => node !== target);
  const onlyComputes = effectsOf(target.unit).every(({ type }) => type === 'ReturnValue' || ERRORS.has(type));
  if (!onlyComputes || callers.some(({ testCode }) => !testCode)) return false;
  const calls = callers
    .flatMap((node) => tracer.codeOf(node).sitesIn(node.unit.span))
    .filter((site) => tracer.targetsOf(site).includes(target));
  return calls.length > 0 && calls.every(({ discarded }) => discarded);
}
