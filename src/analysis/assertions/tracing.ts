// Follows the value that an assertion looks at back to the functions that made or changed it.

import type { Span } from '../../facts/ids.ts';
import { EXTERNAL } from '../../facts/ids.ts';
import { effectsOf } from '../../facts/units.ts';
import { isResolvedOrDispatched } from '../../graph/edge-kinds.ts';
import type { Graph, Node } from '../../graph/types.ts';
import type { EffectType } from '../../schema/assertions.ts';
import { at, memoize } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { type Placed, TestCode } from './test-code.ts';

export interface Subject {
  target: Node;
  /**
   * What it returned or threw, what it did to its receiver, to an argument or to a spy that it was given, or what it did
   * elsewhere. An `input` only went into the making of the value, so the assertion is not about it.
   */
  aspect: 'result' | 'error' | 'receiver' | 'argument' | 'spy' | 'elsewhere' | 'input';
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
/** How many of a variable's changes, and of its origins, are kept. */
const MAX_SUBJECTS = 12;
export const CHANGES_ARGUMENT: EffectType[] = [
  'PointerArgMutation',
  'ContainerMutation',
  'WriterOutput',
  'CallbackInvocation',
];

export class Tracer {
  readonly #graph: Graph;
  readonly #code = memoize((file: SourceFile) => new TestCode(file));
  /** What a piece of test code calls by more than the name of a method. */
  readonly #provenCallees = memoize(
    ({ outgoing }: Node) => new Set(outgoing.filter(isResolvedOrDispatched).map(({ to }) => to)),
  );

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  codeOf({ file }: Node): TestCode {
    return this.#code(file);
  }

  /** The product's functions that a site may call. */
  targetsOf(site: Placed): Node[] {
    return (this.#graph.calleesOf.get(site)?.nodes ?? []).filter(
      ({ unit, testCode }) => unit.kind === 'function' && !testCode,
    );
  }

  /** Those that are not a guess from a method's name. */
  provenTargetsOf({ file }: Node, site: Placed): Node[] {
    const proven = this.#provenCallees(at(this.#graph.nodesOf.get(file.path) ?? [], site.unit));
    return this.targetsOf(site).filter((target) => proven.has(target));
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

  /** Whether `span` holds nothing but literals, built-ins and imported names, so that there is no value to follow. */
  isPlain({ node }: Frame, span: Span): boolean {
    const code = this.codeOf(node);
    return code.sitesIn(span).every((site) => {
      if (site.kind === 'call') return site.value === EXTERNAL;
      const variable = code.variableOf(site.value);
      return variable === null || code.isImported(variable);
    });
  }

  #subjectsOf(frame: Frame, site: Placed, fromEnd: boolean, hops: number): Subject[] {
    const code = this.codeOf(frame.node);
    const called = this.provenTargetsOf(frame.node, site).map((target) => subjectOf(frame, target, 'result'));
    const helper = this.helpersOf(site).find(({ unit }) => unit.kind === 'function');
    if (helper && called.length === 0) return this.#ofHelper({ node: helper, caller: { frame, call: site } }, hops);

    const variable = code.variableOf(site.value);
    const receiver = this.#ofVariable(frame, variable, site.span[0], hops);
    const parts = code.outermostIn(site.span, site);
    const inner = (fromEnd ? parts.toReversed() : parts).flatMap((part) =>
      this.#subjectsOf(frame, part, fromEnd, hops),
    );
    // Asking an object for its state checks the methods that changed it, too.
    if (called.length > 0) return [...called, ...[...receiver, ...inner].map(resultAsInput)];
    if (site.kind !== 'call') return [...receiver, ...inner];
    if (code.givesError(site.span)) return [...receiver, ...inner].map(resultAsError);
    const guessed = this.targetsOf(site).map((target) => subjectOf(frame, target, 'result'));
    if (guessed.length > 0 || !this.#keepsValue(frame, site)) return [...guessed, ...receiver, ...inner].map(asInput);
    // `runner.invoke(x)` is about the runner, whereas `json.dumps(x)` is about x.
    return [...receiver, ...(variable === null || code.isImported(variable) ? inner : inner.map(asInput))];
  }

  /** `len(x)`, `x.json()` and `Ok(x)` are still about x. What a library's function makes of x may be anything. */
  #keepsValue(frame: Frame, site: Placed): boolean {
    const { kind } = at(frame.node.file.facts.values, site.value);
    if (this.#graph.calleesOf.get(site)?.inherited) return false;
    return kind === 'member' || kind === 'external' || kind === 'first';
  }

  #ofHelper(frame: Frame, hops: number): Subject[] {
    if (hops === 0) return [];
    const sites = this.codeOf(frame.node).outermostIn(frame.node.unit.span);
    const returned = sites.findLast(({ discarded }) => !discarded);
    return returned ? this.#subjectsOf(frame, returned, false, hops - 1) : [];
  }

  #ofVariable(frame: Frame, variable: string | null, offset: number, hops: number): Subject[] {
    if (variable === null || hops === 0) return [];
    const code = this.codeOf(frame.node);
    const { span } = frame.node.unit;
    const flow = code.flowTo(variable, span, offset);
    const origins = flow ? this.#ofSource(frame, flow.source, hops - 1) : this.#ofParameter(frame, variable, hops - 1);
    const since = flow && flow.source[1] <= offset ? Math.max(flow.source[1], span[0]) : span[0];
    const isSpy = flow !== undefined && code.isSpy(flow.source);
    let subjects = origins;
    for (const site of code.sitesIn([since, offset]).filter(({ kind }) => kind === 'call')) {
      // After a change that we cannot see into, the value no longer shows what came before.
      if (this.#hidesChange(frame, variable, site)) subjects = subjects.map(asInput);
      else subjects = [...this.#changesTo(frame, variable, site, isSpy), ...subjects].slice(0, MAX_SUBJECTS);
    }
    return subjects.slice(0, MAX_SUBJECTS);
  }

  #ofSource(frame: Frame, source: Span, hops: number): Subject[] {
    const isError = this.codeOf(frame.node).givesError(source);
    const subjects = this.subjectsIn(frame, source, isError, hops);
    return isError ? subjects.slice(0, 1).map(resultAsError) : subjects;
  }

  /** A helper's parameter holds one of the things that its caller gave. A function that is given is not called. */
  #ofParameter({ node, caller }: Frame, variable: string, hops: number): Subject[] {
    if (!caller || !this.codeOf(node).mayBeParameter(variable, node.unit)) return [];
    const given = this.codeOf(caller.frame.node).outermostIn(caller.call.span, caller.call);
    return given.flatMap((site) => {
      const subjects = this.#subjectsOf(caller.frame, site, false, hops);
      return site.kind === 'pass' && this.targetsOf(site).length > 0 ? subjects.map(asInput) : subjects;
    });
  }

  #hidesChange({ node }: Frame, variable: string, site: Placed): boolean {
    const code = this.codeOf(node);
    const isMethod = code.isMember(site.value) && !code.isImported(variable);
    const isOnIt = isMethod && site.discarded === true && code.variableOf(site.value) === variable;
    return isOnIt && this.provenTargetsOf(node, site).length === 0 && code.assertionsIn(site.span).length === 0;
  }

  /** A call changes a variable if it is known to, or if it is made for nothing but its effect. */
  #changesTo(frame: Frame, variable: string, site: Placed, isSpy: boolean): Subject[] {
    const code = this.codeOf(frame.node);
    const targets = this.provenTargetsOf(frame.node, site);
    if (targets.length === 0 || code.isImported(variable)) return [];
    const isReceiver = code.variableOf(site.value) === variable;
    const isGiven = (part: Placed): boolean => part.kind !== 'call' && code.variableOf(part.value) === variable;
    if (!isReceiver && !code.outermostIn(site.span, site).some(isGiven)) return [];
    const telling: EffectType[] = isReceiver ? ['ReceiverMutation'] : CHANGES_ARGUMENT;
    // The effect for which a method is called is on its own object, unless it is known to have others.
    const owner = code.variableOf(site.value);
    const isOnOther = !isReceiver && !isSpy && owner !== null && !code.isImported(owner) && code.isMember(site.value);
    return targets
      .filter(
        ({ unit }) => (site.discarded && !isOnOther) || effectsOf(unit).some(({ type }) => telling.includes(type)),
      )
      .map((target) => subjectOf(frame, target, isReceiver ? 'receiver' : isSpy ? 'spy' : 'argument'));
  }
}

function subjectOf({ caller }: Frame, target: Node, aspect: Subject['aspect']): Subject {
  return { target, aspect, viaHelper: caller !== null };
}

export function asInput(subject: Subject): Subject {
  return { ...subject, aspect: 'input' };
}

function resultAsInput(subject: Subject): Subject {
  return subject.aspect === 'result' ? asInput(subject) : subject;
}

function resultAsError(subject: Subject): Subject {
  return subject.aspect === 'result' ? { ...subject, aspect: 'error' } : subject;
}
