// What is and is not asserted of a function. A bot that nags wrongly gets removed, so an effect is called unasserted
// only when every way from a test to the function is known, and no assertion on any of them could be checking it.
import { type Graph, type Node, RESOLVED } from '../../graph/types.ts';
import { type Asserted, EFFECT_TYPES, type EffectType } from '../../schema/assertions.ts';
import { memoize, sum, unique } from '../../support/collections.ts';
import { type Check, checksOf } from './checks.ts';
import { effectChecked } from './mappings.ts';
import { Tracer } from './tracing.ts';

/** A function with more code than this above it is used too widely for a claim that nothing checks it. */
const MAX_ABOVE = 400;
const ERRORS: ReadonlySet<EffectType> = new Set(['ErrorReturn', 'ErrorSignal', 'SentinelError', 'Panic']);
/** What a function is there to do, as opposed to what it does on the way, such as logging. */
const PROMISED: ReadonlySet<EffectType> = new Set([
  ...ERRORS,
  'ReturnValue',
  'ReceiverMutation',
  'PointerArgMutation',
  'GeneratorYield',
  'AsyncGeneratorYield',
]);

interface Above {
  /** The function and all code with a resolved path to it. */
  nodes: Set<Node>;
  tests: Node[];
  /** Whether no test can get there in any other way. */
  complete: boolean;
}

/** Gives null for a function that no test has a path to. */
export function assertedOf(graph: Graph): (target: Node) => Asserted | null {
  const tracer = new Tracer(graph);
  const checks = memoize((test: Node) => checksOf(tracer, test));
  const cases = new Set(graph.tests.flatMap((test) => test.cases));
  return (target) => {
    const above = codeAbove(graph, target, cases);
    if (above.tests.length === 0) return null;
    const all = above.tests.flatMap(checks);
    const effects = target.unit.effects ?? [];
    const traced = new Set(all.flatMap((check) => effectsCheckedBy(check, target)));
    const asserted = EFFECT_TYPES.filter((type) => traced.has(type) && effects.some((effect) => effect.type === type));
    const open = effects.filter(({ type, inClosure }) => PROMISED.has(type) && !traced.has(type) && !inClosure);
    const unasserted = above.complete
      ? open.filter(({ type }) => cannotBeChecked(tracer, target, type, above, all))
      : [];
    return {
      asserted,
      unasserted: unasserted.map(({ type, line, detail }) => ({ type, line, detail })),
      assertions: above.complete ? all.length : all.length || null,
    };
  };
}

function effectsCheckedBy(check: Check, target: Node): EffectType[] {
  const about = check.subjects.filter(
    (subject, rank) =>
      subject.target === target && subject.aspect !== 'input' && (check.type !== 'error_check' || rank === 0),
  );
  return about.flatMap((subject) => [
    effectChecked(check, subject),
    ...(subject.aspect === 'result' && check.type !== 'error_check'
      ? (['ReturnValue', 'GeneratorYield', 'AsyncGeneratorYield'] as const)
      : []),
  ]);
}

function cannotBeChecked(
  tracer: Tracer,
  target: Node,
  type: EffectType,
  { nodes, tests }: Above,
  checks: Check[],
): boolean {
  const couldConcern = ({ subjects }: Check): boolean =>
    subjects.length === 0 || subjects.some((subject) => nodes.has(subject.target));
  const handled = [...nodes].some((node) => node !== target && node.unit.catches);
  if (ERRORS.has(type)) return !handled && !checks.some((check) => check.type === 'error_check' && couldConcern(check));
  if (checks.length === 0) return true;
  // Otherwise only a result that every caller drops is sure to go unchecked. A fluent method's is there to be dropped.
  const callers = [...nodes].filter((node) => node !== target);
  if (
    type !== 'ReturnValue' ||
    callers.some((node) => !node.testCode) ||
    (target.unit.effects?.length ?? 0) > sum([1, ...errorsOf(target)])
  )
    return false;
  const sites = unique([...callers, ...tests].flatMap((node) => tracer.codeOf(node).sitesIn(node.unit.span)));
  return sites.filter((site) => tracer.targetsOf(site).includes(target)).every(({ discarded }) => discarded);
}

function errorsOf({ unit }: Node): number[] {
  return (unit.effects ?? []).map(({ type }) => Number(ERRORS.has(type)));
}

function codeAbove(graph: Graph, target: Node, cases: ReadonlySet<Node>): Above {
  const nodes = new Set([target]);
  let complete = true;
  for (const node of nodes) {
    for (const { kind, from, chance } of node.incoming) {
      const isKnown = RESOLVED.has(kind) || kind === 'dispatch' || kind === 'public_api';
      if (isKnown && (nodes.size < MAX_ABOVE || from.testCode)) nodes.add(from);
      // Every class leads to its methods, and every function to those nested in it; neither is a way of calling them.
      else if (
        isKnown ||
        kind === 'guess' ||
        kind === 'spawn' ||
        (kind === 'reference' && chance > 0 && !from.hub && from !== node.parent)
      )
        complete = false;
    }
    const escapes =
      node.overrides ||
      node.unit.decorators !== undefined ||
      (node.unit.kind === 'closure' && !node.testCode && node.incoming.every(({ chance }) => chance <= 0.5));
    if (escapes || (node.parent === null && !node.testCode)) complete = false;
  }
  const tests = [...nodes].filter((node) => cases.has(node) && !graph.mocked.get(node)?.has(target));
  // A suite that stands in for cases declared elsewhere has assertions that we have not counted.
  return { nodes, tests, complete: complete && tests.every(({ unit }) => unit.kind === 'test') };
}
