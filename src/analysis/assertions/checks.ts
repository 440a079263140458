// The assertions that a test makes, itself or through the project's helpers, each with what it is about.

import type { Assertion } from '../../facts/file-facts.ts';
import type { Span } from '../../facts/ids.ts';
import type { Node } from '../../graph/types.ts';
import type { AssertionType } from '../../schema/assertions.ts';
import { at, groupBy } from '../../support/collections.ts';
import type { Placed } from './test-code.ts';
import { asInput, type Frame, type Subject, type Tracer } from './tracing.ts';

export interface Check {
  type: AssertionType;
  ofContents: boolean;
  /** Whether it stands before the block that it watches, as `#[should_panic]` does. */
  ofBlock: boolean;
  /** Where it stands in the test: for a helper's assertion, where the test calls the helper. */
  line: number;
  offset: number;
  /** The likeliest first. */
  subjects: Subject[];
  /** Whether it looks at a value whose origin we cannot see. */
  opaque: boolean;
  /** Whether it compares with a variable that no function of ours made, which may hold an error. */
  againstVariable: boolean;
}

const MAX_HELPER_DEPTH = 3;

export function checksOf(tracer: Tracer, test: Node): Check[] {
  return checksIn(tracer, { node: test, caller: null }, MAX_HELPER_DEPTH).sort((a, b) => a.offset - b.offset);
}

function checksIn(tracer: Tracer, frame: Frame, depth: number): Check[] {
  const code = tracer.codeOf(frame.node);
  const { span } = frame.node.unit;
  const calls = depth > 0 ? code.sitesIn(span).filter(({ kind }) => kind !== 'pass') : [];
  const followed = calls
    .map((call) => ({ call, checks: helperChecks(tracer, frame, call, depth) }))
    .filter(({ checks }) => checks.length > 0);
  // A helper with an assertion's name is counted for what is inside it.
  const own = code
    .assertionsIn(span)
    .filter(
      (assertion) =>
        !followed.some(({ call }) => call.span[0] === assertion.span[0] && call.span[1] === assertion.span[1]),
    );
  return [...own.map((assertion) => checkOf(tracer, frame, assertion)), ...followed.flatMap(({ checks }) => checks)];
}

function checkOf(tracer: Tracer, frame: Frame, { type, ofContents, line, span, subjects: spans }: Assertion): Check {
  const bySpan = spans.map((subject) => tracer.subjectsIn(frame, subject, type === 'error_check'));
  const found = bySpan.flat();
  // If the actual value is out of sight, what it is compared with does not take its place.
  const subjects = found[0]?.aspect === 'input' && spans.length > 1 ? found.map(asInput) : found;
  const opaque = subjects.length === 0 && !spans.every((subject) => tracer.isPlain(frame, subject));
  const ofBlock = spans.some(([start]) => start >= span[1]);
  const untraced = spans.filter((_, index) => at(bySpan, index).length === 0);
  const againstVariable = untraced.some((subject) =>
    tracer
      .codeOf(frame.node)
      .outermostIn(subject)
      .some(({ kind }) => kind !== 'call'),
  );
  return { type, ofContents, ofBlock, line, offset: span[0], subjects, opaque, againstVariable };
}

/** The first check of each type of assertion that the helper makes of each function. */
function helperChecks(tracer: Tracer, frame: Frame, call: Placed, depth: number): Check[] {
  // A helper that is defined inside the test has its assertions there already.
  const outside = tracer
    .helpersOf(call)
    .filter(({ file, unit }) => file !== frame.node.file || !holds(frame.node.unit.span, unit.span));
  const checks = outside.flatMap((node) => checksIn(tracer, { node, caller: { frame, call } }, depth - 1));
  const alike = groupBy(checks, ({ type, subjects }) => `${type} ${subjects[0]?.target.id}`);
  return [...alike.values()].map((group) => ({ ...at(group, 0), line: call.line, offset: call.span[0] }));
}

function holds(outer: Span, inner: Span): boolean {
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}
