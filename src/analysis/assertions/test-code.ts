// Looks up the facts of one file of test code by their position in its text.

import type { Assertion, Assignment, FileFacts, Site } from '../../facts/file-facts.ts';
import type { Span, UnitId, ValueId } from '../../facts/ids.ts';
import type { Unit } from '../../facts/units.ts';
import type { Value } from '../../facts/values.ts';
import { append, at, groupBy } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { byStart, isSameSpan, itemsWithin } from './spans.ts';

/** A site in test code, which always has a position. */
export type TestSite = Site & { span: Span; line: number };

/** Identifies a variable within its file. See `variableOf`. */
export type VariableKey = string;

/** The kinds of site that give a value which an assertion can check. */
const TRACED_KINDS = ['call', 'pass', 'read'];
/** `assert_equal`, `checkCart`, `_verify`. */
const ASSERTION_LIKE_NAME = /^_?(?:assert|expect|check|verify|fail)/;
/** `vi.fn`, `sinon.stub`, `MagicMock`, `mockReturnValue`. */
const SPY_FACTORY_NAME = /^(?:fn|spy|spyOn|stub|\w*Mock|mock[A-Z]\w*)$/;

export class TestCode {
  readonly #facts: FileFacts;
  readonly #receiverNames: readonly string[];
  // Each of these is built on first use, since most files are only asked for their assertions.
  #sites: TestSite[] | undefined;
  #assertions: Assertion[] | undefined;
  #assignments: Map<VariableKey | null, Assignment[]> | undefined;
  #callsByVariable: Map<VariableKey, TestSite[]> | undefined;
  #imported: Set<VariableKey> | undefined;
  /** Each span is written as a string, so that it is compared by value. */
  #errorSpans: Set<string> | undefined;

  constructor({ facts, language }: SourceFile) {
    this.#receiverNames = language.semantics.receiverNames;
    this.#facts = facts;
  }

  get sites(): readonly TestSite[] {
    this.#sites ??= this.#facts.sites
      .filter((site): site is TestSite => site.span !== undefined && TRACED_KINDS.includes(site.kind))
      .sort(compareSites);
    return this.#sites;
  }

  sitesIn(span: Span): TestSite[] {
    return itemsWithin(this.sites, span);
  }

  assertionsIn(span: Span): Assertion[] {
    this.#assertions ??= this.#facts.assertions.toSorted(byStart);
    return itemsWithin(this.#assertions, span);
  }

  /** Also true of a call such as `verifyCart(cart)`, which may be an assertion of a library that we do not know. */
  mayAssertIn(span: Span): boolean {
    const isNamedLikeAssertion = (site: TestSite): boolean =>
      site.kind === 'call' && ASSERTION_LIKE_NAME.test(this.nameOf(site.value));
    return this.assertionsIn(span).length > 0 || this.sitesIn(span).some(isNamedLikeAssertion);
  }

  /** The sites in `span` that are not inside another: in `f(g(x)) + h()`, the calls of `f` and `h`. */
  outermostIn(span: Span): TestSite[] {
    return outermost(this.sitesIn(span));
  }

  /** The sites directly inside a site: in `f(g(x), y)`, the call of `g` and the use of `y`. */
  childrenOf({ span }: TestSite): TestSite[] {
    return outermost(this.sitesIn(span).filter((site) => !isSameSpan(site.span, span)));
  }

  variablesPassedTo(call: TestSite): VariableKey[] {
    return this.childrenOf(call)
      .map(({ kind, value }) => (kind === 'call' ? null : this.variableOf(value)))
      .filter((variable) => variable !== null);
  }

  /** The calls in `span` that have the variable as their receiver or as an argument. */
  callsGiven(variable: VariableKey, span: Span): TestSite[] {
    this.#callsByVariable ??= this.#groupCallsByVariable();
    return itemsWithin(this.#callsByVariable.get(variable) ?? [], span);
  }

  /**
   * The variable that a value is, or is part of: `cart` for `cart.items[0]`. `self.cart` counts as a variable of its
   * own, keyed by its name, so that a test's `self.cart` matches the one that `setUp` assigns.
   */
  variableOf(id: ValueId): VariableKey | null {
    const value = at(this.#facts.values, id);
    if (value.kind === 'variable') return String(id);
    if (value.kind !== 'member' && value.kind !== 'element') return null;
    const object = at(this.#facts.values, value.of);
    return value.kind === 'member' && object.kind === 'variable' && this.#receiverNames.includes(object.name)
      ? `.${value.name}`
      : this.variableOf(value.of);
  }

  /** Whether a value taken from the span is a caught error: `f().unwrap_err()`, or `with raises(E) as caught: f()`. */
  evaluatesToError(span: Span): boolean {
    this.#errorSpans ??= new Set(
      this.#facts.assertions
        .filter(({ type }) => type === 'error_check')
        .flatMap((check) => [check.span, ...blocksOf(check)].map(String)),
    );
    return this.#errorSpans.has(String(span));
  }

  isMember(id: ValueId): boolean {
    return at(this.#facts.values, id).kind === 'member';
  }

  isImported(variable: VariableKey): boolean {
    this.#imported ??= new Set(this.#facts.imported.map(String));
    return this.#imported.has(variable);
  }

  /** Whether it is Testing Library's `screen`, which shows whatever was last rendered. */
  isScreen(variable: VariableKey | null): boolean {
    return variable !== null && this.isImported(variable) && this.nameOf(Number(variable)) === 'screen';
  }

  /** If the unit's signature was not recorded, as is usual in test code, any variable that is not imported may be. */
  mayBeParameter(variable: VariableKey, unit: Unit): boolean {
    const signature = unit.kind === 'function' ? unit.signature : null;
    const value = this.#facts.values[Number(variable)];
    if (value?.kind !== 'variable' || this.isImported(variable)) return false;
    return signature?.parameters.some(({ name }) => name === value.name) ?? true;
  }

  /** Whether the expression creates a spy, which records how it is called: `vi.fn()`, `Mock()`. */
  createsSpy(span: Span): boolean {
    const [site] = this.outermostIn(span);
    return site !== undefined && SPY_FACTORY_NAME.test(this.nameOf(site.value));
  }

  /**
   * The assignment that gives the variable its value at `offset` of a test. That is the test's own latest one. If it
   * has none, it is one in set-up code, such as `beforeEach`: the nearest above the test, or else the nearest below.
   */
  assignmentAt(variable: VariableKey, test: Span, offset: number): Assignment | undefined {
    this.#assignments ??= groupBy(this.#facts.assignments, ({ target }) => this.variableOf(target));
    const assignments = this.#assignments.get(variable) ?? [];
    const inSetup = assignments.filter(({ unit }) => !this.#isInTest(unit));
    return (
      assignments.findLast(({ source }) => source[0] >= test[0] && source[1] <= offset) ??
      inSetup.findLast(({ source }) => source[1] <= test[0]) ??
      inSetup.find(({ source }) => source[0] >= test[1])
    );
  }

  /** The last name in an expression, `fn` for `vi.fn`, or '' if it has none. */
  nameOf(id: ValueId): string {
    const value = at(this.#facts.values, id);
    if (value.kind === 'first') return value.options.map((option) => this.nameOf(option)).find(Boolean) ?? '';
    return 'name' in value ? value.name : '';
  }

  /** Every name in a chain: `request` and `get` for `request(app).get`. */
  namesOf(id: ValueId): string[] {
    const names: string[] = [];
    for (let next: ValueId | undefined = id; next !== undefined; ) {
      const value: Value = at(this.#facts.values, next);
      if ('name' in value) names.unshift(value.name);
      next = 'of' in value ? value.of : 'options' in value ? value.options[0] : undefined;
    }
    return names;
  }

  #groupCallsByVariable(): Map<VariableKey, TestSite[]> {
    const calls = new Map<VariableKey, TestSite[]>();
    for (const call of this.sites.filter(({ kind }) => kind === 'call')) {
      for (const variable of [this.variableOf(call.value), ...this.variablesPassedTo(call)]) {
        if (variable !== null && calls.get(variable)?.at(-1) !== call) append(calls, variable, call);
      }
    }
    return calls;
  }

  #isInTest(id: UnitId | null): boolean {
    if (id === null) return false;
    const { kind, parent } = at(this.#facts.units, id);
    return kind === 'test' || this.#isInTest(parent);
  }
}

/** The code that an assertion checks, where that follows it: the body after `with raises(E):` or `#[should_panic]`. */
export function blocksOf({ span, subjects }: Assertion): Span[] {
  return subjects.filter(([start]) => start >= span[1]);
}

/** By position, outer before inner. In `f(g())`, the call of `g` comes before the `pass` site with the same span. */
function compareSites(a: TestSite, b: TestSite): number {
  return a.span[0] - b.span[0] || b.span[1] - a.span[1] || TRACED_KINDS.indexOf(a.kind) - TRACED_KINDS.indexOf(b.kind);
}

/** Drops each site that is inside an earlier one. `sites` are in the order of `compareSites`. */
function outermost(sites: TestSite[]): TestSite[] {
  let end = -1;
  return sites.filter(({ span }) => {
    if (span[1] <= end) return false;
    end = span[1];
    return true;
  });
}
