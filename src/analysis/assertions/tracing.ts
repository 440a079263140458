// Traces a value in test code back to the functions that produced or changed it. For `expect(n)` after
// `const n = total(cart)`, it finds the result of `total`.

import type { Span } from '../../facts/ids.ts';
import { EXTERNAL } from '../../facts/ids.ts';
import { effectsOf } from '../../facts/units.ts';
import { directCallees } from '../../graph/direct-edges.ts';
import { isResolvedOrDispatched } from '../../graph/edge-kinds.ts';
import type { Graph, Node } from '../../graph/types.ts';
import type { EffectType } from '../../schema/assertions.ts';
import { at, fastFlatMap, getOrCreate, memoize } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { Harnesses, isHarnessCode } from './harnesses.ts';
import { Helpers, isHelper } from './helpers.ts';
import { asInput, type Origin, type Relation, resultAsError, resultAsInput } from './origins.ts';
import { TestCode, type TestSite, type VariableKey } from './test-code.ts';

/** A test or a helper that is being traced. A helper's frame has the call by which the trace entered it. */
export interface Frame {
  node: Node;
  caller: { frame: Frame; call: TestSite } | null;
  /** The origins of the sites that have been traced in it, each by the number that `#traceSite` makes of its options. */
  traced?: Map<TestSite, (readonly Origin[])[]>;
}

/** The most assignments and helpers that one value is traced through. */
const MAX_HOPS = 6;
/** The most origins that are kept for one variable. */
const MAX_ORIGINS = 12;
/** The effects that a test can observe on an argument after the call. */
export const ARGUMENT_EFFECTS: EffectType[] = [
  'PointerArgMutation',
  'ContainerMutation',
  'WriterOutput',
  'CallbackInvocation',
];

export class Tracer {
  readonly helpers: Helpers;
  readonly #graph: Graph;
  readonly #harnesses: Harnesses;
  readonly #code = memoize((file: SourceFile) => new TestCode(file));
  readonly #resolvedCallees = memoize((node: Node) => new Set(directCallees(node, isResolvedOrDispatched)));

  constructor(graph: Graph) {
    this.#graph = graph;
    this.helpers = new Helpers(graph, (node) => this.codeOf(node));
    this.#harnesses = new Harnesses(graph, (node) => this.codeOf(node));
  }

  codeOf({ file }: Node): TestCode {
    return this.#code(file);
  }

  /**
   * The functions outside test code that a site may call, including those guessed from a method's name. Here and below,
   * the node is any in the site's file.
   */
  targetsOf({ file }: Node, site: TestSite): Node[] {
    return this.#graph.calleesOf(file, site).nodes.filter((node) => !node.testCode && node.kind === 'function');
  }

  /** `targetsOf` without the guesses. */
  resolvedTargetsOf(node: Node, site: TestSite): Node[] {
    return this.targetsOf(node, site).filter((target) =>
      this.#resolvedCallees(at(this.#graph.nodesOf.get(node.file.path) ?? [], site.unit)).has(target),
    );
  }

  /** The test code that a site calls. */
  helpersOf({ file }: Node, site: TestSite): Node[] {
    return site.kind === 'call' ? this.#graph.calleesOf(file, site).nodes.filter(isHelper) : [];
  }

  /**
   * The origins of the value of `span`, the likeliest first. `lastFirst` is for code that is expected to fail, where
   * earlier calls are usually set-up: in `() => { const c = make(); c.pay(); }`, `pay` comes first.
   */
  trace(frame: Frame, span: Span, lastFirst: boolean, hops = MAX_HOPS): readonly Origin[] {
    return this.#traceSites(frame, this.codeOf(frame.node).outermostIn(span), lastFirst, hops);
  }

  /**
   * The relations that a trace could give `target` from the sites of a file, other than `input` and `harness`. The call
   * that an operator makes gives none.
   */
  possibleRelations(file: SourceFile, target: Node): Set<Relation> {
    const code = this.#code(file);
    const isLocal = (variable: VariableKey | null): boolean => variable !== null && !code.isImported(variable);
    const relations = new Set<Relation>();
    for (const site of code.sites) {
      if (!this.#graph.calleesOf(file, site).nodes.includes(target)) continue;
      relations.add('result').add('error');
      if (isLocal(code.variableOf(site.value))) relations.add('receiver');
      if (code.variablesPassedTo(site).some(isLocal)) relations.add('argument').add('spy');
    }
    return relations;
  }

  /** Whether `span` has only literals, built-ins and imported names, as in `len(settings.HOSTS)`. */
  hasNothingToTrace({ node }: Frame, span: Span): boolean {
    const code = this.codeOf(node);
    return code.sitesIn(span).every((site) => {
      if (site.kind === 'call') return site.value === EXTERNAL;
      const variable = code.variableOf(site.value);
      return variable === null || code.isImported(variable);
    });
  }

  #traceSites(frame: Frame, sites: TestSite[], lastFirst: boolean, hops: number): readonly Origin[] {
    return fastFlatMap(lastFirst ? sites.toReversed() : sites, (site) => this.#traceSite(frame, site, lastFirst, hops));
  }

  /** Each use of a variable leads back to the same sites, so the results are kept. */
  #traceSite(frame: Frame, site: TestSite, lastFirst: boolean, hops: number): readonly Origin[] {
    frame.traced ??= new Map();
    const known = getOrCreate(frame.traced, site, (): (readonly Origin[])[] => []);
    const options = 2 * hops + Number(lastFirst);
    known[options] ??= this.#originsOf(frame, site, lastFirst, hops);
    return known[options];
  }

  #originsOf(frame: Frame, site: TestSite, lastFirst: boolean, hops: number): readonly Origin[] {
    const handed = this.#handedToHarness(frame, site);
    if (handed) return handed;
    const code = this.codeOf(frame.node);
    const resolved = this.resolvedTargetsOf(frame.node, site).map((target) => originOf(frame, target, 'result'));
    const helper = this.helpersOf(frame.node, site).find(({ kind }) => kind === 'function');
    if (helper && resolved.length === 0)
      return this.#traceHelperResult({ node: helper, caller: { frame, call: site } }, hops);

    // In `cart.total(rate())`, the variable is `cart` and the only child is `rate()`.
    const variable = code.variableOf(site.value);
    const ofVariable = code.isScreen(variable)
      ? this.#lastHarnessCall(frame, site.span[0], hops)
      : this.#traceVariable(frame, variable, site.span[0], hops);
    const children = code.childrenOf(site);
    const ofChildren = this.#traceSites(frame, children, lastFirst, hops);
    const ofParts = [...ofVariable, ...ofChildren];
    // `result.output` and `render(<Cart />).getByText("3")` only read what the harness captured.
    const isChained = children[0]?.span[0] === site.span[0];
    const ofReceiver = isChained ? ofChildren : ofVariable;
    const isOfHarness = resolved.every(({ target }) => isHarnessCode(target, testOf(frame).file));
    const isHarnessGetter = resolved.length > 0 && site.kind !== 'call';
    if (isOfHarness && (isHarnessGetter || ofReceiver[0]?.relation === 'harness')) return ofReceiver;
    // `cart.total()` checks `total` and an earlier `cart.add(item)`. The function that made `cart` is only an input.
    if (resolved.length > 0) return [...resolved, ...ofParts.map(resultAsInput)];
    if (site.kind !== 'call') return ofParts;
    if (code.evaluatesToError(site.span)) return ofParts.map(resultAsError);
    // The callee is uncertain, so nothing here counts as checked: `start().total()`.
    const guessed = this.targetsOf(frame.node, site).map((target) => originOf(frame, target, 'result'));
    if (guessed.length > 0 || !this.#preservesValue(frame, site)) return [...guessed, ...ofParts].map(asInput);
    // `json.dumps(x)` still checks `x`, but a method of a local object, as in `runner.invoke(x)`, checks that object.
    const isOnLocal = variable !== null && !code.isImported(variable);
    return isOnLocal ? [...ofVariable, ...ofChildren.map(asInput)] : ofParts;
  }

  /** Null if the site is not a call of a harness. */
  #handedToHarness(frame: Frame, site: TestSite): readonly Origin[] | null {
    const targets = this.#harnesses.codeRunBy({ test: testOf(frame), node: frame.node, site });
    return targets?.map((target) => originOf(frame, target, 'harness')) ?? null;
  }

  /** What the last harness call before `offset` was given. It may be in a helper, or in a hook that runs first. */
  #lastHarnessCall(frame: Frame, offset: number, hops: number): readonly Origin[] {
    const own = this.#lastHarnessCallIn(frame, offset, hops);
    if (own) return own;
    if (frame.caller) return this.#lastHarnessCall(frame.caller.frame, frame.caller.call.span[0], hops);
    for (let suite = frame.node.parent; suite; suite = suite.parent) {
      const hooks = (this.#graph.nodesOf.get(suite.file.path) ?? []).filter(
        ({ kind, parent }) => kind === 'hook' && parent === suite,
      );
      for (const node of hooks.reverse()) {
        const found = this.#lastHarnessCallIn({ node, caller: null }, node.unit.span[1], hops);
        if (found) return found;
      }
    }
    return [];
  }

  #lastHarnessCallIn(frame: Frame, offset: number, hops: number): readonly Origin[] | null {
    const sites = hops > 0 ? this.codeOf(frame.node).sitesIn([frame.node.unit.span[0], offset]) : [];
    for (const call of sites.reverse()) {
      const helper = this.helpersOf(frame.node, call).find(({ kind }) => kind === 'function');
      const found =
        this.#handedToHarness(frame, call) ??
        (helper && this.#lastHarnessCallIn({ node: helper, caller: { frame, call } }, helper.unit.span[1], hops - 1));
      if (found) return found;
    }
    return null;
  }

  /**
   * Whether the result of a call to code outside the repository is taken to show the value that went in. That is
   * assumed of built-ins and methods: `len(x)`, `Ok(x)`, `x.json()`. It is not of an imported function, `render(x)`, or
   * of a method that our class inherits from a library, since either may run other code of ours.
   */
  #preservesValue(frame: Frame, site: TestSite): boolean {
    const { kind } = at(frame.node.file.facts.values, site.value);
    if (this.#graph.calleesOf(frame.node.file, site).inherited) return false;
    // After `from shop import *`, a built-in such as `len` is a `first`, because the module might define that name.
    return kind === 'member' || kind === 'external' || kind === 'first';
  }

  /** A helper is assumed to return its last expression that is not discarded: `def load(): return parse(TEXT)`. */
  #traceHelperResult(frame: Frame, hops: number): readonly Origin[] {
    if (hops === 0) return [];
    const sites = this.codeOf(frame.node).outermostIn(frame.node.unit.span);
    const returned = sites.findLast(({ discarded }) => !discarded);
    return returned ? this.#traceSite(frame, returned, false, hops - 1) : [];
  }

  /** The calls that changed the variable before `offset`, the latest first, then the origins of its assigned value. */
  #traceVariable(frame: Frame, variable: VariableKey | null, offset: number, hops: number): readonly Origin[] {
    if (variable === null || hops === 0) return [];
    const code = this.codeOf(frame.node);
    const { span } = frame.node.unit;
    const assigned = code.assignmentAt(variable, span, offset)?.source;
    let origins = assigned
      ? this.#traceAssigned(frame, assigned, hops - 1)
      : this.#traceParameter(frame, variable, hops - 1);
    const since = assigned && assigned[1] <= offset ? Math.max(assigned[1], span[0]) : span[0];
    const isSpy = assigned !== undefined && code.createsSpy(assigned);
    for (const call of code.isImported(variable) ? [] : code.callsGiven(variable, [since, offset])) {
      // `wrapper.setProps(props);` runs the same component again.
      if (origins[0]?.relation === 'harness') break;
      // An unknown method may have overwritten whatever the earlier calls did.
      if (this.#isUnresolvedChange(frame, variable, call)) origins = origins.map(asInput);
      else origins = [...this.#changesTo(frame, variable, call, isSpy), ...origins].slice(0, MAX_ORIGINS);
    }
    return origins.slice(0, MAX_ORIGINS);
  }

  /** Traces the right side of an assignment. After `let e = f().unwrap_err()`, `e` is the error of `f` alone. */
  #traceAssigned(frame: Frame, source: Span, hops: number): readonly Origin[] {
    const isError = this.codeOf(frame.node).evaluatesToError(source);
    const origins = this.trace(frame, source, isError, hops);
    return isError ? origins.slice(0, 1).map(resultAsError) : origins;
  }

  /**
   * Traces a helper's parameter to every argument of the call, since arguments are not matched by position. A function
   * that is passed without being called, as in `check(total)`, is only an input.
   */
  #traceParameter({ node, caller }: Frame, variable: VariableKey, hops: number): readonly Origin[] {
    if (!caller || !this.codeOf(node).mayBeParameter(variable, node.unit)) return [];
    const args = this.codeOf(caller.frame.node).childrenOf(caller.call);
    return args.flatMap((argument) => {
      const origins = this.#traceSite(caller.frame, argument, false, hops);
      return argument.kind === 'pass' && this.targetsOf(caller.frame.node, argument).length > 0
        ? origins.map(asInput)
        : origins;
    });
  }

  /** Whether the call is a statement such as `cart.fill();`, whose method is neither resolved nor an assertion. */
  #isUnresolvedChange({ node }: Frame, variable: VariableKey, call: TestSite): boolean {
    const code = this.codeOf(node);
    const isOnVariable = code.isMember(call.value) && code.variableOf(call.value) === variable;
    if (!isOnVariable || !call.discarded) return false;
    return this.resolvedTargetsOf(node, call).length === 0 && code.assertionsIn(call.span).length === 0;
  }

  /**
   * The functions by which a call changes the variable, which must be its receiver or an argument. A function counts if
   * it has an effect of that kind, or if its result is discarded, as in `fill(cart);`.
   */
  #changesTo(frame: Frame, variable: VariableKey, call: TestSite, isSpy: boolean): readonly Origin[] {
    const code = this.codeOf(frame.node);
    const targets = this.resolvedTargetsOf(frame.node, call);
    if (targets.length === 0) return [];
    const receiver = code.variableOf(call.value);
    const isReceiver = receiver === variable;
    // `cart.add(item);` is assumed to change `cart` and not `item`.
    const changesOtherObject =
      !isReceiver && !isSpy && receiver !== null && !code.isImported(receiver) && code.isMember(call.value);
    const isAssumedToChange = call.discarded === true && !changesOtherObject;
    const effects: EffectType[] = isReceiver ? ['ReceiverMutation'] : ARGUMENT_EFFECTS;
    return targets
      .filter(({ unit }) => isAssumedToChange || effectsOf(unit).some(({ type }) => effects.includes(type)))
      .map((target) => originOf(frame, target, isReceiver ? 'receiver' : isSpy ? 'spy' : 'argument'));
  }
}

function testOf({ node, caller }: Frame): Node {
  return caller ? testOf(caller.frame) : node;
}

function originOf({ caller }: Frame, target: Node, relation: Relation): Origin {
  return { target, relation, viaHelper: caller !== null };
}
