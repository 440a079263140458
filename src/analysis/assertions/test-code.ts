// Looks things up in the facts of one file of test code, by where they stand in its text.

import type { Assertion, Assignment, FileFacts, Site } from '../../facts/file-facts.ts';
import type { Span, ValueId } from '../../facts/ids.ts';
import type { Unit } from '../../facts/units.ts';
import { at, groupBy } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

export type Placed = Site & { span: Span; line: number };

/** The ways of using a value that an assertion can be about. */
const USES = ['call', 'pass', 'read'];
const NAMED_AS_CHECK = /^_?(?:assert|expect|check|verify|fail)/;
const MAKES_SPY = /^(?:fn|spy|spyOn|stub|\w*Mock|mock[A-Z]\w*)$/;

export class TestCode {
  readonly #facts: FileFacts;
  readonly #receiverNames: readonly string[];
  readonly #sites: Placed[];
  readonly #assertions: Assertion[];
  readonly #flows: Map<string | null, Assignment[]>;
  readonly #imported: Set<string>;
  readonly #failing: Set<string>;

  constructor({ facts, language }: SourceFile) {
    this.#receiverNames = language.semantics.receiverNames;
    this.#facts = facts;
    const sites = facts.sites.filter((site): site is Placed => site.span !== undefined && USES.includes(site.kind));
    // Outer before inner, and a call before the use of its result, which has the same span.
    this.#sites = sites.sort(
      (a, b) => a.span[0] - b.span[0] || b.span[1] - a.span[1] || USES.indexOf(a.kind) - USES.indexOf(b.kind),
    );
    this.#assertions = facts.assertions.toSorted((a, b) => a.span[0] - b.span[0]);
    this.#flows = groupBy(facts.assignments, ({ target }) => this.variableOf(target));
    this.#imported = new Set(facts.imported.map(String));
    const errorChecks = facts.assertions.filter(({ type }) => type === 'error_check');
    this.#failing = new Set(
      errorChecks
        .flatMap(({ span, subjects }) => [span, ...subjects.filter(([start]) => start >= span[1])])
        .map(String),
    );
  }

  sitesIn(span: Span): Placed[] {
    return within(this.#sites, span);
  }

  assertionsIn(span: Span): Assertion[] {
    return within(this.#assertions, span);
  }

  /** Also true of a call that only sounds like an assertion, which may be one of a library that we do not know. */
  mayAssertIn(span: Span): boolean {
    const soundsSo = (site: Placed): boolean => site.kind === 'call' && NAMED_AS_CHECK.test(this.#nameOf(site.value));
    return this.assertionsIn(span).length > 0 || this.sitesIn(span).some(soundsSo);
  }

  /** The sites in `span` that no other holds. `except` is the one whose inside is wanted. */
  outermostIn(span: Span, except?: Placed): Placed[] {
    let end = -1;
    return this.sitesIn(span).filter((site) => {
      const isWhole = except !== undefined && site.span[0] === except.span[0] && site.span[1] === except.span[1];
      if (isWhole || site.span[1] <= end) return false;
      end = site.span[1];
      return true;
    });
  }

  /** A key for the variable that a value is, or is part of. What a test keeps on `self` is a variable of its class. */
  variableOf(id: ValueId): string | null {
    const value = at(this.#facts.values, id);
    if (value.kind === 'variable') return String(id);
    if (value.kind !== 'member' && value.kind !== 'element') return null;
    const root = at(this.#facts.values, value.of);
    return value.kind === 'member' && root.kind === 'variable' && this.#receiverNames.includes(root.name)
      ? `.${value.name}`
      : this.variableOf(value.of);
  }

  /** Whether it is a check for an error, or the block that one watches. A value taken from either is the error. */
  givesError(span: Span): boolean {
    return this.#failing.has(String(span));
  }

  isMember(id: ValueId): boolean {
    return at(this.#facts.values, id).kind === 'member';
  }

  isImported(variable: string): boolean {
    return this.#imported.has(variable);
  }

  /** Not every language records the signatures of test code. */
  mayBeParameter(variable: string, unit: Unit): boolean {
    const signature = unit.kind === 'function' ? unit.signature : null;
    const value = this.#facts.values[Number(variable)];
    if (value?.kind !== 'variable' || this.isImported(variable)) return false;
    return signature?.parameters.some(({ name }) => name === value.name) ?? true;
  }

  /** Whether the expression makes a spy, which records what the code under test does to it. */
  isSpy(span: Span): boolean {
    const [made] = this.outermostIn(span);
    return made !== undefined && MAKES_SPY.test(this.#nameOf(made.value));
  }

  /** The assignment that holds at `offset` of a test: its own latest, or else one in the code that sets it up. */
  flowTo(variable: string, test: Span, offset: number): Assignment | undefined {
    const flows = this.#flows.get(variable) ?? [];
    const own = flows.findLast(({ source }) => source[0] >= test[0] && source[1] <= offset);
    const shared = flows.filter(({ unit }) => !this.#isInTest(unit));
    return (
      own ?? shared.findLast(({ source }) => source[1] <= test[0]) ?? shared.find(({ source }) => source[0] >= test[1])
    );
  }

  #nameOf(id: ValueId): string {
    const value = at(this.#facts.values, id);
    if (value.kind === 'first') return value.options.map((option) => this.#nameOf(option)).find(Boolean) ?? '';
    return 'name' in value ? value.name : '';
  }

  #isInTest(id: number | null): boolean {
    return (
      id !== null && (at(this.#facts.units, id).kind === 'test' || this.#isInTest(at(this.#facts.units, id).parent))
    );
  }
}

/** `items` are sorted by where they start. */
function within<T extends { span: Span }>(items: T[], [start, end]: Span): T[] {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (at(items, middle).span[0] < start) low = middle + 1;
    else high = middle;
  }
  const found: T[] = [];
  for (let item = items[low]; item && item.span[0] < end; item = items[++low])
    if (item.span[1] <= end) found.push(item);
  return found;
}
