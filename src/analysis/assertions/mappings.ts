// Maps each assertion to the function that it checks, and to one of that function's effects.
import { effectsOf } from '../../facts/units.ts';
import { isResolvedCall } from '../../graph/edge-kinds.ts';
import { shortestPaths } from '../../graph/search/shortest.ts';
import { type Graph, isSourceFunction, locationOf, type Node } from '../../graph/types.ts';
import { EFFECT_TYPES, type EffectType, type Mapping } from '../../schema/assertions.ts';
import type { Origin } from './origins.ts';
import { TestNames } from './test-names.ts';
import { assertionsOf, type FileSpan, type TracedAssertion } from './traced-assertions.ts';
import { ARGUMENT_EFFECTS, Tracer } from './tracing.ts';

const DIRECT_CALL_CONFIDENCE = 80;
const HELPER_CALL_CONFIDENCE = 75;
const HARNESS_CONFIDENCE = 60;
/** How many calls deep the search for the function that a test is named after goes. */
const MAX_DEPTH = 5;

/** The effects to which Gaze gives its highest priority. */
const TOP_PRIORITY_EFFECTS = EFFECT_TYPES.slice(0, EFFECT_TYPES.indexOf('ErrorSignal') + 1);
/** What an assertion on a failure can check. */
const FAILURE_EFFECTS: EffectType[] = ['ErrorReturn', 'ErrorSignal', 'SentinelError', 'Panic', 'ProcessExit'];
/** What an assertion on a call's result can check. */
const RESULT_EFFECTS: EffectType[] = [...TOP_PRIORITY_EFFECTS, 'GeneratorYield', 'AsyncGeneratorYield'];
/** What a harness captures of the code that it runs. */
const CAPTURED_EFFECTS: EffectType[] = ['ReturnValue', 'StdoutWrite', 'WriterOutput', 'StderrWrite', 'ProcessExit'];
/** What a test can observe without the call's result, receiver or arguments. */
const EXTERNAL_STATE_EFFECTS: EffectType[] = [
  'GlobalMutation',
  'EnvVarMutation',
  'StdoutWrite',
  'StderrWrite',
  'LogWrite',
  'FileSystemWrite',
  'FileSystemDelete',
  'FileSystemMeta',
];

interface Context {
  graph: Graph;
  tracer: Tracer;
  names: TestNames;
}

/** A row for each assertion that `wanted` accepts, given the function that it checks and where it is written. */
export function mappingsOf(graph: Graph, wanted: (target: Node, places: FileSpan[]) => boolean): Mapping[] {
  const context = { graph, tracer: new Tracer(graph), names: new TestNames(graph) };
  const tests = graph.tests.flatMap(({ cases }) => cases).filter(({ kind }) => kind === 'test');
  return tests.flatMap((test) =>
    assertionsOf(context.tracer, test).flatMap((assertion) => {
      const origin = chooseOrigin(context, test, assertion);
      return origin && wanted(origin.target, assertion.places) ? [rowOf(context, test, assertion, origin)] : [];
    }),
  );
}

/** Of the origins of the assertion's value, the one that the test is named after, or else the likeliest. */
function chooseOrigin({ graph, tracer, names }: Context, test: Node, assertion: TracedAssertion): Origin | undefined {
  const isEligible = (target: Node): boolean => isSourceFunction(target) && !graph.mocksOf(test)?.has(target);
  if (assertion.unknownOrigin || assertion.origins.length > 0) {
    const origins = assertion.origins.filter(({ target, relation }) => relation !== 'input' && isEligible(target));
    return origins.find(({ target }) => names.confidence(test, target) !== null) ?? origins[0];
  }

  // `assert settings.DEBUG` has no value to trace, so the test's name decides, or else its last call.
  const target =
    names.functionNamedBy(test, (node) => reaches(graph, test, node)) ?? lastStateChange(tracer, test, assertion);
  return target && isEligible(target) ? { target, relation: 'external_state', viaHelper: false } : undefined;
}

/** Whether resolved calls lead from the test to `target` without passing through code that the test mocks. */
function reaches(graph: Graph, test: Node, target: Node): boolean {
  return shortestPaths([test], {
    direction: 'forward',
    maxDepth: MAX_DEPTH,
    follows: (edge) => isResolvedCall(edge) && !graph.mocksOf(test)?.has(edge.to),
  }).has(target);
}

/** The last function called as a statement before the assertion, if it changes external state: `enable_debug();`. */
function lastStateChange(tracer: Tracer, test: Node, { offset }: TracedAssertion): Node | undefined {
  const sites = tracer.codeOf(test).outermostIn([test.unit.span[0], offset]);
  const last = sites
    .filter(({ discarded }) => discarded)
    .flatMap((site) => tracer.resolvedTargetsOf(test, site))
    .at(-1);
  return last && effectsOf(last.unit).some(({ type }) => EXTERNAL_STATE_EFFECTS.includes(type)) ? last : undefined;
}

function rowOf({ graph, names }: Context, test: Node, assertion: TracedAssertion, origin: Origin): Mapping {
  const { target, viaHelper, relation } = origin;
  const byCall = viaHelper ? HELPER_CALL_CONFIDENCE : DIRECT_CALL_CONFIDENCE;
  return {
    test_function: test.unit.name,
    test_file: test.file.path,
    assertion_location: `${test.file.path}:${assertion.line}`,
    assertion_type: assertion.type,
    target_function: target.unit.name,
    target_package: moduleNameOf(graph, target),
    side_effect_type: effectChecked(assertion, origin),
    confidence: relation === 'harness' ? HARNESS_CONFIDENCE : (names.confidence(test, target) ?? byCall),
    ...locationOf(target),
  };
}

/** The name by which its language imports the node's file: `shop.cart` for `src/shop/cart.py`. */
export function moduleNameOf({ workspace }: Graph, { file }: Node): string {
  return workspace.linkers.get(file.language)?.moduleName(file.path) ?? file.path;
}

/** Which effect of the origin's function the assertion checks. If several fit, the first in the lists above wins. */
export function effectChecked(
  { type, ofContents, ofBlock }: TracedAssertion,
  { target, relation }: Pick<Origin, 'target' | 'relation'>,
): EffectType {
  const has = (effect: EffectType): boolean => effectsOf(target.unit).some((own) => own.type === effect);
  // `#[should_panic]` checks the panic, even if the function can also return an error.
  if (type === 'error_check' || relation === 'error')
    return ofBlock && has('Panic') ? 'Panic' : (FAILURE_EFFECTS.find(has) ?? 'ErrorReturn');
  // These do not need the function to have the effect itself, because a function that it calls may make the change.
  if (relation === 'receiver') return 'ReceiverMutation';
  if (relation === 'harness') return CAPTURED_EFFECTS.find(has) ?? 'ReturnValue';
  if (relation === 'spy') return 'CallbackInvocation';
  if (relation === 'argument') return ARGUMENT_EFFECTS.find(has) ?? 'PointerArgMutation';
  const preferred: EffectType[] =
    relation === 'external_state' ? EXTERNAL_STATE_EFFECTS : ofContents ? ['ContainerMutation'] : [];
  return [...preferred, ...(type === 'generic' ? EFFECT_TYPES : RESULT_EFFECTS)].find(has) ?? 'ReturnValue';
}
