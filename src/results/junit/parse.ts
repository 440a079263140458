// Reads JUnit XML. It has no standard, so this keeps what each runner says of a test and interprets none of it.

import { InputError } from '../../support/errors.ts';
import { type Attributes, xmlParser } from '../xml.ts';

export interface TestRecord {
  name: string;
  /** A file, a module, a class or a title, depending on the runner. */
  classname: string;
  /** The names of the suites around it, the outermost first. */
  suites: string[];
  /** Its `file` attribute, or that of the nearest suite to have one. */
  file: string;
  seconds: number;
  outcome: 'passed' | 'failed' | 'skipped';
  message: string;
  /** The failure's text, which is usually a stack trace. */
  trace: string;
}

const SUITES = new Set(['testsuites', 'testsuite']);
const FAILURES = new Set(['failure', 'error']);
/** Runners copy colour codes and other control characters from a test's output, although XML forbids them. */
const FORBIDDEN = /(?:\p{Cc}|&#x1b;|&#27;|#x1b)\[[\d;]*m|(?![\t\n\r])\p{Cc}|&#x0*(?:[0-8bcef]|1[\da-f]);/giu;

export function parseJunit(text: string): TestRecord[] {
  const records: TestRecord[] = [];
  const allowedToFail = new Set<TestRecord>();
  const open: { name: string; attributes: Attributes }[] = [];
  const parser = xmlParser((content) => {
    const record = open.at(-2)?.name === 'testcase' ? records.at(-1) : undefined;
    if (record && FAILURES.has(open.at(-1)?.name ?? '')) record.trace += content;
  });

  parser.on('opentag', (tag) => {
    const { name, attributes } = tag;
    if (open.length === 0 && !SUITES.has(name))
      throw new InputError(`its root element is <${name}>, so it is not JUnit XML. Use the runner's JUnit reporter.`);
    const suites = open.filter((outer) => outer.name === 'testsuite').map((suite) => suite.attributes);
    const record = open.at(-1)?.name === 'testcase' ? records.at(-1) : undefined;
    if (name === 'testcase') records.push(recordOf(attributes, suites));
    else if (record && !allowedToFail.has(record)) addOutcome(record, name, attributes);
    // node:test marks a test that is allowed to fail as a skip of this type.
    if (record && name === 'skipped' && attributes.type === 'todo') allowedToFail.add(record);
    open.push(tag);
  });
  parser.on('closetag', () => open.pop());
  parser.write(text.replace(FORBIDDEN, '').trimStart()).close();
  return records;
}

function recordOf({ name = '', classname = '', file, time = '' }: Attributes, suites: Attributes[]): TestRecord {
  const seconds = Number(time);
  return {
    name,
    classname,
    suites: suites.map((suite) => suite.name ?? ''),
    file: file ?? suites.findLast((suite) => suite.file)?.file ?? '',
    seconds: Number.isFinite(seconds) && seconds > 0 ? seconds : 0,
    outcome: 'passed',
    message: '',
    trace: '',
  };
}

/** A failure outranks a skip, as when a skipped test's teardown breaks. */
function addOutcome(record: TestRecord, element: string, { message = '' }: Attributes): void {
  if (element === 'skipped' && record.outcome === 'passed') record.outcome = 'skipped';
  if (!FAILURES.has(element)) return;
  record.message ||= message;
  record.outcome = 'failed';
}
