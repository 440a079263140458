// Follows the value that an assertion looks at back to the functions that made or changed it.
import type { Graph, Node } from '../../graph/types.ts';
import { type FileFacts, FOREIGN, type Span } from '../../languages/facts.ts';
import type { EffectType } from '../../schema/assertions.ts';
import { at, memoize } from '../../support/collections.ts';
import { type Placed, TestCode } from './test-code.ts';

export interface Subject {
  target: Node;
  /** What it returned, what it did to its receiver or an argument, or only what it gave to another call. */
  aspect: 'result' | 'receiver' | 'argument' | 'input';
  /** Whether the call stands in a helper rather than in the test. */
  viaHelper: boolean;
}

/** A test or a helper, and for a helper the call that led into it. */
export interface Frame {
  node: Node;
  caller: { frame: Frame; call: Placed } | null;
}

/** How many variables and helpers a value is followed through. */
const MAX_HOPS = 6;
const CHANGES_ARGUMENT: EffectType[] = [
  'PointerArgMutation',
  'ContainerMutation',
  'WriterOutput',
  'CallbackInvocation',
];

export class Tracer {
  readonly #graph: Graph;
  readonly #code = memoize((facts: FileFacts) => new TestCode(facts));

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  codeOf({ file }: Node): TestCode {
    return this.#code(file.facts);
  }

  /** The product's functions that a site calls. */
  targetsOf(site: Placed): Node[] {
    return (this.#graph.calleesOf.get(site)?.nodes ?? []).filter(
      ({ unit, testCode }) => unit.kind === 'function' && !testCode,
    );
  }

  helpersOf(site: Placed): Node[] {
    const nodes = site.kind === 'call' ? (this.#graph.calleesOf.get(site)?.nodes ?? []) : [];
    return nodes.filter(({ unit, testCode }) => testCode && (unit.kind === 'function' || unit.kind === 'variable'));
  }

  /** The likeliest first. Of a block that should fail, that is its last call. */
  subjectsIn(frame: Frame, span: Span, fromEnd: boolean, hops = MAX_HOPS): Subject[] {
    const sites = this.codeOf(frame.node).outermostIn(span);
    return (fromEnd ? sites.toReversed() : sites).flatMap((site) => this.#subjectsOf(frame, site, fromEnd, hops));
  }

  #subjectsOf(frame: Frame, site: Placed, fromEnd: boolean, hops: number): Subject[] {
    const inner = (): Subject[] => {
      const sites = this.codeOf(frame.node).outermostIn(site.span, site);
      return (fromEnd ? sites.toReversed() : sites).flatMap((part) => this.#subjectsOf(frame, part, fromEnd, hops));
    };
    const receiver = (): Subject[] =>
      this.#ofVariable(frame, this.codeOf(frame.node).variableOf(site.value), site.span[0], hops);
    const called = this.targetsOf(site).map(
      (target): Subject => ({ target, aspect: 'result', viaHelper: frame.caller !== null }),
    );
    // Asking an object for its state checks the methods that changed it, too.
    if (called.length > 0) return [...called, ...[...receiver(), ...inner()].map(asInput)];
    const [helper] = this.helpersOf(site).filter(({ unit }) => unit.kind === 'function');
    if (helper) return this.#ofHelper({ node: helper, caller: { frame, call: site } }, hops);
    return site.kind !== 'call' || this.#keepsValue(frame, site) ? [...receiver(), ...inner()] : [];
  }

  /** Whether the value in `span` is, or is assigned from, the result of any call but a built-in's. */
  comesFromCall(frame: Frame, span: Span, hops = MAX_HOPS): boolean {
    const code = this.codeOf(frame.node);
    return code.sitesIn(span).some((site) => {
      if (site.kind === 'call' && site.value !== FOREIGN) return true;
      const variable = code.variableOf(site.value);
      const flow = variable === null ? undefined : code.flowTo(variable, frame.node.unit.span, span[0]);
      // A parameter comes from a fixture or a table, and may be anything.
      return flow
        ? hops > 0 && this.comesFromCall(frame, flow.source, hops - 1) && !this.#isDouble(frame, flow.source)
        : variable !== null && this.#isParameter(frame, site);
    });
  }

  /** A spy records what the code under test does to it. */
  #isDouble({ node }: Frame, span: Span): boolean {
    const [made] = this.codeOf(node).outermostIn(span);
    const callee = made && at(node.file.facts.values, made.value);
    return callee !== undefined && 'name' in callee && /^(?:fn|spy|spyOn|stub|\w*Mock)$/.test(callee.name);
  }

  #isParameter({ node }: Frame, site: Placed): boolean {
    return !node.file.facts.imported.includes(Number(this.codeOf(node).variableOf(site.value)));
  }

  /** `len(x)`, `x.json()` and `Ok(x)` are still about x. What a library's function makes of x may be anything. */
  #keepsValue(frame: Frame, site: Placed): boolean {
    const { values } = frame.node.file.facts;
    const callee = at(values, site.value);
    if (this.#graph.calleesOf.get(site)?.inherited) return false;
    return callee.kind === 'member' || callee.kind === 'foreign' || callee.kind === 'first';
  }

  #ofHelper(frame: Frame, hops: number): Subject[] {
    if (hops === 0) return [];
    const kept = this.codeOf(frame.node)
      .outermostIn(frame.node.unit.span)
      .filter(({ discarded }) => !discarded);
    return kept.slice(-1).flatMap((site) => this.#subjectsOf(frame, site, false, hops - 1));
  }

  #ofVariable(frame: Frame, variable: string | null, offset: number, hops: number): Subject[] {
    if (variable === null || hops === 0) return [];
    const code = this.codeOf(frame.node);
    const { span } = frame.node.unit;
    const flow = code.flowTo(variable, span, offset);
    const since = flow && flow.source[1] <= offset ? Math.max(flow.source[1], span[0]) : span[0];
    const changes = code
      .sitesIn([since, offset])
      .flatMap((site) => this.#changesTo(frame, variable, site))
      .reverse()
      .slice(0, 8);
    if (flow) return [...changes, ...this.subjectsIn(frame, flow.source, false, hops - 1).slice(0, 16)];
    // With no assignment, a helper's variable is one of its parameters.
    const { caller } = frame;
    const given = caller ? this.codeOf(caller.frame.node).outermostIn(caller.call.span, caller.call) : [];
    return [
      ...changes,
      ...given.flatMap((site) =>
        this.#subjectsOf((caller as NonNullable<Frame['caller']>).frame, site, false, hops - 1),
      ),
    ];
  }

  /** A call changes a variable if it is known to, or if it is made for nothing but its effect. */
  #changesTo(frame: Frame, variable: string, site: Placed): Subject[] {
    const targets = site.kind === 'call' ? this.targetsOf(site) : [];
    if (targets.length === 0) return [];
    const code = this.codeOf(frame.node);
    const isReceiver = code.variableOf(site.value) === variable;
    const isArgument = code
      .outermostIn(site.span, site)
      .some((part) => part.kind !== 'call' && code.variableOf(part.value) === variable);
    if (!isReceiver && !isArgument) return [];
    const telling: EffectType[] = isReceiver ? ['ReceiverMutation'] : CHANGES_ARGUMENT;
    return targets
      .filter(({ unit }) => site.discarded || unit.effects?.some(({ type }) => telling.includes(type)))
      .map((target) => ({ target, aspect: isReceiver ? 'receiver' : 'argument', viaHelper: frame.caller !== null }));
  }
}

function asInput(subject: Subject): Subject {
  return subject.aspect === 'result' ? { ...subject, aspect: 'input' } : subject;
}
