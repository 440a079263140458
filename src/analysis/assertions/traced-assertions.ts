// Lists the assertions that a test makes, itself or through the project's helpers, each with the origins of its value.

import type { Assertion } from '../../facts/file-facts.ts';
import type { Span } from '../../facts/ids.ts';
import type { Node } from '../../graph/types.ts';
import type { AssertionType } from '../../schema/assertions.ts';
import { at, groupBy } from '../../support/collections.ts';
import { blocksOf, isSameSpan, type TestSite } from './test-code.ts';
import { asInput, type Frame, type Origin, type Tracer } from './tracing.ts';

export interface FileSpan {
  file: string;
  span: Span;
}

export interface TracedAssertion {
  type: AssertionType;
  /** It checks the length or the items of a collection. */
  ofContents: boolean;
  /** It checks the block that follows it, as `#[should_panic]` does. */
  ofBlock: boolean;
  /** Its position in the test. For an assertion in a helper, that of the test's call to the helper. */
  line: number;
  offset: number;
  /** Where it is written. For an assertion in a helper, also each call on the way from the test. */
  places: FileSpan[];
  /** The functions that produced or changed the checked value, the likeliest first. */
  origins: Origin[];
  /** It checks a local variable or a call's result, and no origin was found: `let runs = 0; expect(runs)`. */
  unknownOrigin: boolean;
  /** An operand is a variable with no origin, which may hold an expected error: `odd` in `assert_eq!(half(1), odd)`. */
  hasUntracedVariable: boolean;
}

/** How many levels of helpers are searched for assertions. */
const MAX_HELPER_DEPTH = 3;

/** In the order of the test's text. */
export function traceAssertions(tracer: Tracer, test: Node): TracedAssertion[] {
  return assertionsIn(tracer, { node: test, caller: null }, MAX_HELPER_DEPTH).sort((a, b) => a.offset - b.offset);
}

function assertionsIn(tracer: Tracer, frame: Frame, depth: number): TracedAssertion[] {
  const code = tracer.codeOf(frame.node);
  const { span } = frame.node.unit;
  const calls = depth > 0 ? code.sitesIn(span).filter(({ kind }) => kind === 'call') : [];
  const helperCalls = calls
    .map((call) => ({ call, assertions: helperAssertions(tracer, frame, call, depth) }))
    .filter(({ assertions }) => assertions.length > 0);
  // `assert_valid(cart)` is recorded as an assertion for its name. If it is our helper, those inside it count instead.
  const own = code
    .assertionsIn(span)
    .filter((assertion) => !helperCalls.some(({ call }) => isSameSpan(call.span, assertion.span)));
  return [
    ...own.map((assertion) => traceAssertion(tracer, frame, assertion)),
    ...helperCalls.flatMap(({ assertions }) => assertions),
  ];
}

function traceAssertion(tracer: Tracer, frame: Frame, assertion: Assertion): TracedAssertion {
  const { type, ofContents, line, span, subjects } = assertion;
  const code = tracer.codeOf(frame.node);
  const bySubject = subjects.map((subject) => tracer.trace(frame, subject, type === 'error_check'));
  const found = bySubject.flat();
  // In `assert render(make()) == Cart()`, the actual value has only inputs. `Cart` must not be reported in its place.
  const origins = found[0]?.relation === 'input' && subjects.length > 1 ? found.map(asInput) : found;
  const untraced = subjects.filter((_, index) => at(bySubject, index).length === 0);
  return {
    type,
    ofContents,
    ofBlock: blocksOf(assertion).length > 0,
    line,
    offset: span[0],
    places: [{ file: frame.node.file.path, span }],
    origins,
    unknownOrigin: origins.length === 0 && !subjects.every((subject) => tracer.hasNothingToTrace(frame, subject)),
    hasUntracedVariable: untraced.some((subject) => code.outermostIn(subject).some(({ kind }) => kind !== 'call')),
  };
}

/** The assertions in the helper that `call` calls. Of those with the same type and function, only the first is kept. */
function helperAssertions(tracer: Tracer, frame: Frame, call: TestSite, depth: number): TracedAssertion[] {
  // The assertions of a helper that is defined inside the test are already among the test's own.
  const helpers = tracer
    .helpersOf(call)
    .filter(({ file, unit }) => file !== frame.node.file || !contains(frame.node.unit.span, unit.span));
  const assertions = helpers.flatMap((node) => assertionsIn(tracer, { node, caller: { frame, call } }, depth - 1));
  const groups = groupBy(assertions, ({ type, origins }) => `${type} ${origins[0]?.target.id}`);
  return [...groups.values()].map((group) => ({
    ...at(group, 0),
    line: call.line,
    offset: call.span[0],
    places: [{ file: frame.node.file.path, span: call.span }, ...group.flatMap(({ places }) => places)],
  }));
}

function contains(outer: Span, inner: Span): boolean {
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}
