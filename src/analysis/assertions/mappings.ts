// One row for each assertion: the function that it is about, and which of that function's effects.
import { shortestPaths } from '../../graph/search/shortest.ts';
import { type Graph, isListed, type Node, placeOf, RESOLVED } from '../../graph/types.ts';
import { EFFECT_TYPES, type EffectType, type Mapping } from '../../schema/assertions.ts';
import { type Check, checksOf } from './checks.ts';
import { Naming } from './naming.ts';
import { type Subject, Tracer } from './tracing.ts';

const BY_DIRECT_CALL = 80;
const BY_LONGER_PATH = 75;
const MAX_DEPTH = 5;

const P0 = EFFECT_TYPES.slice(0, EFFECT_TYPES.indexOf('ErrorSignal') + 1);
const OF_ERROR: EffectType[] = ['ErrorReturn', 'ErrorSignal', 'SentinelError', 'Panic', 'ProcessExit'];
const OF_VALUE: EffectType[] = [...P0, 'GeneratorYield', 'AsyncGeneratorYield'];
const OF_ARGUMENT: EffectType[] = ['PointerArgMutation', 'ContainerMutation', 'WriterOutput', 'CallbackInvocation'];

export function mappingsOf(graph: Graph, wanted: (target: Node) => boolean): Mapping[] {
  const tracer = new Tracer(graph);
  const naming = new Naming(graph);
  const tests = graph.tests.flatMap(({ cases }) => cases).filter(({ unit }) => unit.kind === 'test');
  return tests.flatMap((test) =>
    checksOf(tracer, test).flatMap((check) => {
      const subject = subjectOf(graph, tracer, naming, test, check);
      if (!subject || !wanted(subject.target)) return [];
      const confidence =
        naming.confidence(test, subject.target) ?? (subject.viaHelper ? BY_LONGER_PATH : BY_DIRECT_CALL);
      return [rowOf(graph, test, check, subject, confidence)];
    }),
  );
}

function subjectOf(graph: Graph, tracer: Tracer, naming: Naming, test: Node, check: Check): Subject | undefined {
  const mocked = graph.mocked.get(test);
  const isReal = (target: Node): boolean => isListed(target) && !mocked?.has(target);
  const subjects = check.subjects.filter(({ target }) => isReal(target));
  if (subjects.length > 0)
    return subjects.find(({ target }) => naming.confidence(test, target) !== null) ?? subjects[0];
  if (check.opaque || check.subjects.length > 0) return undefined;

  // The value comes from no call at all, as a global or a spy's record does: the test's name or its last call decides.
  const reaches = (target: Node): boolean =>
    shortestPaths([test], {
      direction: 'forward',
      maxDepth: MAX_DEPTH,
      follows: ({ kind, to }) => RESOLVED.has(kind) && !mocked?.has(to),
    }).has(target);
  const calls = tracer
    .codeOf(test)
    .sitesIn([test.unit.span[0], check.offset])
    .filter(({ kind, discarded }) => kind === 'call' && discarded);
  const last = calls.toSorted((a, b) => a.span[1] - b.span[1]).at(-1);
  const target = naming.namesake(test, reaches) ?? (last && tracer.targetsOf(last)[0]);
  return target && isReal(target) ? { target, aspect: 'input', viaHelper: false } : undefined;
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
    ...placeOf(target),
  };
}

export function moduleNameOf({ workspace }: Graph, { file }: Node): string {
  return workspace.linkers.get(file.language)?.moduleName(file.path) ?? file.path;
}

/** The first of the target's effects that an assertion of this type can be about. */
export function effectChecked({ type, ofContents }: Check, { target, aspect }: Subject): EffectType {
  const has = (effect: EffectType): boolean => target.unit.effects?.some((own) => own.type === effect) ?? false;
  if (type === 'error_check') return OF_ERROR.find(has) ?? 'ErrorReturn';
  const traced: EffectType[] = aspect === 'receiver' ? ['ReceiverMutation'] : aspect === 'argument' ? OF_ARGUMENT : [];
  const contents: EffectType[] = ofContents && aspect === 'result' ? ['ContainerMutation'] : [];
  return [...traced, ...contents, ...(type === 'generic' ? EFFECT_TYPES : OF_VALUE)].find(has) ?? 'ReturnValue';
}
