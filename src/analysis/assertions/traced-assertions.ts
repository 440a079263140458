// Lists the assertions that a test makes, itself or through the project's helpers. Each is traced to the origins of its
// value only when they are asked for.

import type { Assertion } from '../../facts/file-facts.ts';
import type { Span } from '../../facts/ids.ts';
import type { Node } from '../../graph/types.ts';
import type { AssertionType } from '../../schema/assertions.ts';
import { fastFlatMap, groupBy } from '../../support/collections.ts';
import { isDefinedIn } from './helpers.ts';
import { asInput, type Origin } from './origins.ts';
import { isSameSpan } from './spans.ts';
import { blocksOf, type TestSite } from './test-code.ts';
import type { Frame, Tracer } from './tracing.ts';

export interface FileSpan {
  file: string;
  span: Span;
}

/** How many levels of helpers are searched for assertions. */
const MAX_HELPER_DEPTH = 3;

/** In the order of the test's text. */
export function assertionsOf(tracer: Tracer, test: Node): TracedAssertion[] {
  return assertionsIn(tracer, { node: test, caller: null }, MAX_HELPER_DEPTH).sort((a, b) => a.offset - b.offset);
}

export class TracedAssertion {
  readonly #tracer: Tracer;
  readonly #frame: Frame;
  readonly #assertion: Assertion;
  /** The other assertions of a helper that this one stands for. */
  #merged: TracedAssertion[] | undefined;

  constructor(tracer: Tracer, frame: Frame, assertion: Assertion) {
    this.#tracer = tracer;
    this.#frame = frame;
    this.#assertion = assertion;
  }

  get type(): AssertionType {
    return this.#assertion.type;
  }

  /** It checks the length or the items of a collection. */
  get ofContents(): boolean {
    return this.#assertion.ofContents;
  }

  /** See `Assertion.expectsSuccess`. */
  get expectsSuccess(): boolean {
    return this.#assertion.expectsSuccess === true;
  }

  /** It checks the block that follows it, as `#[should_panic]` does. */
  get ofBlock(): boolean {
    return blocksOf(this.#assertion).length > 0;
  }

  /** Its position in the test. For an assertion in a helper, that of the test's call to the helper. */
  get line(): number {
    return (callInTest(this.#frame) ?? this.#assertion).line;
  }

  get offset(): number {
    return (callInTest(this.#frame) ?? this.#assertion).span[0];
  }

  /** Where it is written. For an assertion in a helper, also each call on the way from the test. */
  get places(): FileSpan[] {
    const places = [{ file: this.#frame.node.file.path, span: this.#assertion.span }];
    for (let { caller } = this.#frame; caller; caller = caller.frame.caller)
      places.push({ file: caller.frame.node.file.path, span: caller.call.span });
    return places.concat(this.#merged?.flatMap((other) => other.places) ?? []);
  }

  /** The functions that produced or changed the checked value, the likeliest first. */
  get origins(): readonly Origin[] {
    const { subjects } = this.#assertion;
    const found = fastFlatMap(subjects, (subject) => this.#trace(subject));
    // In `assert render(make()) == Cart()`, the actual value has only inputs. `Cart` must not be reported in its place.
    return found[0]?.relation === 'input' && subjects.length > 1 ? found.map(asInput) : found;
  }

  /** The function of the first of `origins`. The later operands are traced only if the earlier ones have no origin. */
  get likeliestFunction(): Node | undefined {
    for (const subject of this.#assertion.subjects) {
      const [origin] = this.#trace(subject);
      if (origin) return origin.target;
    }
    return undefined;
  }

  /** It checks a local variable or a call's result, and no origin was found: `let runs = 0; expect(runs)`. */
  get unknownOrigin(): boolean {
    const hasNothingToTrace = (subject: Span): boolean => this.#tracer.hasNothingToTrace(this.#frame, subject);
    return this.origins.length === 0 && !this.#assertion.subjects.every(hasNothingToTrace);
  }

  /** An operand is a variable with no origin, which may hold an expected error: `odd` in `assert_eq!(half(1), odd)`. */
  get hasUntracedVariable(): boolean {
    const code = this.#tracer.codeOf(this.#frame.node);
    return this.#assertion.subjects.some(
      (subject) => code.outermostIn(subject).some(({ kind }) => kind !== 'call') && this.#trace(subject).length === 0,
    );
  }

  merge(other: TracedAssertion): void {
    this.#merged ??= [];
    this.#merged.push(other);
  }

  #trace(subject: Span): readonly Origin[] {
    return this.#tracer.trace(this.#frame, subject, this.type === 'error_check');
  }
}

function assertionsIn(tracer: Tracer, frame: Frame, depth: number): TracedAssertion[] {
  const { node } = frame;
  const code = tracer.codeOf(node);
  const sites = tracer.helpers.mayAssertFor(node, depth) ? code.sitesIn(node.unit.span) : [];
  const helperCalls = sites
    .filter((call) => tracer.helpersOf(node, call).length > 0)
    .map((call) => ({ call, assertions: helperAssertions(tracer, frame, call, depth) }))
    .filter(({ assertions }) => assertions.length > 0);
  // `assert_valid(cart)` is recorded as an assertion for its name. If it is our helper, those inside it count instead.
  return code
    .assertionsIn(node.unit.span)
    .filter((assertion) => !helperCalls.some(({ call }) => isSameSpan(call.span, assertion.span)))
    .map((assertion) => new TracedAssertion(tracer, frame, assertion))
    .concat(helperCalls.flatMap(({ assertions }) => assertions));
}

/** The assertions in the helper that `call` calls. Of those with the same type and function, only the first is kept. */
function helperAssertions(tracer: Tracer, frame: Frame, call: TestSite, depth: number): TracedAssertion[] {
  // The assertions of a helper that is defined inside the test are already among the test's own.
  const helpers = tracer.helpersOf(frame.node, call).filter((helper) => !isDefinedIn(helper, frame.node));
  const assertions = helpers.flatMap((node) => assertionsIn(tracer, { node, caller: { frame, call } }, depth - 1));
  const byType = groupBy(assertions, ({ type }) => type);
  const firstOf = new Map<string, TracedAssertion>();
  for (const assertion of assertions) {
    const { type, expectsSuccess } = assertion;
    // The only one of its type is kept whatever its function is, so it needs no trace.
    const key = byType.get(type)?.length === 1 ? type : `${type} ${expectsSuccess} ${assertion.likeliestFunction?.id}`;
    const first = firstOf.get(key);
    if (first) first.merge(assertion);
    else firstOf.set(key, assertion);
  }
  return [...firstOf.values()];
}

/** The test's own call that leads to the frame. Undefined for the test's frame. */
function callInTest({ caller }: Frame): TestSite | undefined {
  return caller ? (callInTest(caller.frame) ?? caller.call) : undefined;
}
