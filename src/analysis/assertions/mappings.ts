// One row for each assertion: the function that it is about, and which of that function's effects.
import { effectsOf } from '../../facts/units.ts';
import { isResolvedCall } from '../../graph/edge-kinds.ts';
import { shortestPaths } from '../../graph/search/shortest.ts';
import { type Graph, isSourceFunction, locationOf, type Node } from '../../graph/types.ts';
import { EFFECT_TYPES, type EffectType, type Mapping } from '../../schema/assertions.ts';
import { type Check, checksOf } from './checks.ts';
import { Naming } from './naming.ts';
import { CHANGES_ARGUMENT, type Subject, Tracer } from './tracing.ts';

const BY_DIRECT_CALL = 80;
const BY_HELPER = 75;
const MAX_DEPTH = 5;

const P0 = EFFECT_TYPES.slice(0, EFFECT_TYPES.indexOf('ErrorSignal') + 1);
const OF_ERROR: EffectType[] = ['ErrorReturn', 'ErrorSignal', 'SentinelError', 'Panic', 'ProcessExit'];
const OF_VALUE: EffectType[] = [...P0, 'GeneratorYield', 'AsyncGeneratorYield'];
/** What a test can see without a value from the call. */
const OF_SURROUNDINGS: EffectType[] = [
  'GlobalMutation',
  'EnvVarMutation',
  'StdoutWrite',
  'StderrWrite',
  'LogWrite',
  'FileSystemWrite',
  'FileSystemDelete',
  'FileSystemMeta',
];

export function mappingsOf(graph: Graph, wanted: (target: Node) => boolean): Mapping[] {
  const tracer = new Tracer(graph);
  const naming = new Naming(graph);
  const tests = graph.tests.flatMap(({ cases }) => cases).filter(({ unit }) => unit.kind === 'test');
  return tests.flatMap((test) =>
    checksOf(tracer, test).flatMap((check) => {
      const subject = subjectOf(graph, tracer, naming, test, check);
      if (!subject || !wanted(subject.target)) return [];
      const confidence = naming.confidence(test, subject.target) ?? (subject.viaHelper ? BY_HELPER : BY_DIRECT_CALL);
      return [rowOf(graph, test, check, subject, confidence)];
    }),
  );
}

function subjectOf(graph: Graph, tracer: Tracer, naming: Naming, test: Node, check: Check): Subject | undefined {
  const isReal = (target: Node): boolean => isSourceFunction(target) && !graph.mocked.get(test)?.has(target);
  const subjects = check.subjects.filter(({ target, aspect }) => aspect !== 'input' && isReal(target));
  const named = subjects.find(({ target }) => naming.confidence(test, target) !== null);
  if (check.opaque || check.subjects.length > 0) return named ?? subjects[0];

  // The value comes from no call at all, as a global does: the test's name or its last call decides.
  const target = naming.namesake(test, (node) => reaches(graph, test, node)) ?? lastActor(tracer, test, check);
  return target && isReal(target) ? { target, aspect: 'elsewhere', viaHelper: false } : undefined;
}

function reaches(graph: Graph, test: Node, target: Node): boolean {
  return shortestPaths([test], {
    direction: 'forward',
    maxDepth: MAX_DEPTH,
    follows: ({ kind, to }) => isResolvedCall({ kind }) && !graph.mocked.get(test)?.has(to),
  }).has(target);
}

/** The last function called for its effect alone, if it has one on its surroundings. */
function lastActor(tracer: Tracer, test: Node, check: Check): Node | undefined {
  const sites = tracer.codeOf(test).outermostIn([test.unit.span[0], check.offset]);
  const targets = sites.filter(({ discarded }) => discarded).flatMap((site) => tracer.provenTargetsOf(test, site));
  return targets.slice(-1).find(({ unit }) => effectsOf(unit).some(({ type }) => OF_SURROUNDINGS.includes(type)));
}

function rowOf(graph: Graph, test: Node, check: Check, subject: Subject, confidence: number): Mapping {
  const { target } = subject;
  return {
    test_function: test.unit.name,
    test_file: test.file.path,
    assertion_location: `${test.file.path}:${check.line}`,
    assertion_type: check.type,
    target_function: target.unit.name,
    target_package: moduleNameOf(graph, target),
    side_effect_type: effectChecked(check, subject),
    confidence,
    ...locationOf(target),
  };
}

export function moduleNameOf({ workspace }: Graph, { file }: Node): string {
  return workspace.linkers.get(file.language)?.moduleName(file.path) ?? file.path;
}

/** The first of the target's effects that an assertion of this type can be about. */
export function effectChecked({ type, ofContents, ofBlock }: Check, { target, aspect }: Subject): EffectType {
  const has = (effect: EffectType): boolean => effectsOf(target.unit).some((own) => own.type === effect);
  if (type === 'error_check' || aspect === 'error')
    return ofBlock && has('Panic') ? 'Panic' : (OF_ERROR.find(has) ?? 'ErrorReturn');
  // A change that the test sees is no return value, even if the function makes it through others.
  if (aspect === 'receiver') return 'ReceiverMutation';
  if (aspect === 'spy') return 'CallbackInvocation';
  if (aspect === 'argument') return CHANGES_ARGUMENT.find(has) ?? 'PointerArgMutation';
  const first: EffectType[] = aspect === 'elsewhere' ? OF_SURROUNDINGS : ofContents ? ['ContainerMutation'] : [];
  return [...first, ...(type === 'generic' ? EFFECT_TYPES : OF_VALUE)].find(has) ?? 'ReturnValue';
}
