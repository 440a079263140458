// Reads JUnit XML. Runners use its attributes differently, so they are kept as written for the caller to interpret.

import { InputError } from '../../support/errors.ts';
import { type Attributes, checkDepth, xmlParser } from '../xml.ts';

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

interface Tag {
  name: string;
  attributes: Attributes;
}

const SUITES = new Set(['testsuites', 'testsuite']);
const FAILURES = new Set(['failure', 'error']);
/** Runners copy colour codes and other control characters from a test's output, although XML forbids them. */
const CONTROL_CODES = /(?:\p{Cc}|&#x1b;|&#27;|#x1b)\[[\d;]*m|(?![\t\n\r])\p{Cc}|&#x0*(?:[0-8bcef]|1[\da-f]);/giu;
/**
 * The parser's errors for other text that runners copy into a message: `]]>` (node:test), U+FFFE (jest-junit) and
 * `&#xD800;` (mocha). They leave the structure of the document intact.
 */
const FORBIDDEN_TEXT = /: (?:disallowed character|malformed character entity|the string "]]>" is disallowed.*)\.$/;

export function parseJunit(text: string): TestRecord[] {
  if (text.trim() === '') throw new InputError('it is empty. Check that the test run finished and wrote it.');
  const records: TestRecord[] = [];
  const allowedToFail = new Set<TestRecord>();
  const openTags: Tag[] = [];
  const parser = xmlParser((content) => {
    const record = openTags.at(-2)?.name === 'testcase' ? records.at(-1) : undefined;
    if (record && FAILURES.has(openTags.at(-1)?.name ?? '')) record.trace += content;
  }, FORBIDDEN_TEXT);

  parser.on('opentag', (tag) => {
    const { name, attributes } = tag;
    checkDepth(openTags);
    if (openTags.length === 0 && !SUITES.has(name))
      throw new InputError(`its root element is <${name}>, so it is not JUnit XML. Use the runner's JUnit reporter.`);
    const record = openTags.at(-1)?.name === 'testcase' ? records.at(-1) : undefined;
    if (name === 'testcase') records.push(recordOf(attributes, openTags));
    else if (record && !allowedToFail.has(record)) addOutcome(record, name, attributes);
    // node:test writes `<skipped type="todo"/>` for a test that is allowed to fail, so a later `<failure>` is ignored.
    if (record && name === 'skipped' && attributes.type === 'todo') allowedToFail.add(record);
    openTags.push(tag);
  });
  parser.on('closetag', () => openTags.pop());
  parser.write(text.replace(CONTROL_CODES, '').trimStart()).close();
  return records;
}

function recordOf({ name = '', classname = '', file, time = '' }: Attributes, openTags: Tag[]): TestRecord {
  const suites = openTags.filter((outer) => outer.name === 'testsuite').map((suite) => suite.attributes);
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

/** A test that is both skipped and failed counts as failed. That happens when a skipped test's teardown throws. */
function addOutcome(record: TestRecord, element: string, { message = '' }: Attributes): void {
  if (element === 'skipped' && record.outcome === 'passed') record.outcome = 'skipped';
  if (!FAILURES.has(element)) return;
  record.message ||= message;
  record.outcome = 'failed';
}
