// Tidies what gotestsum and go-junit-report write. Both list a subtest beside its parent, and give "Failed" as the message.
import { groupBy } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import type { TestRecord } from './parse.ts';

const TEST_NAME = /^(?:Test|Fuzz|Example)[\p{L}\d_]*(?:\/|$)/u;
const STOCK_MESSAGE = /^(?:Failed|Build error|Runtime error)$/;
/** What `go test` and testify print around a test's own output. */
const FRAMING =
  /^(?:=== [A-Z]+ |--- [A-Z]+: |(?:PASS|FAIL|exit status \d+)$|FAIL\t|coverage: |Error Trace:|\S*\/\S+\.go:\d+$)/;
const NOT_BUILT = /\[(?:build|setup) failed\]/;
const MAX_JOINED_LINES = 5;

export function withGoConventions(records: readonly TestRecord[]): TestRecord[] {
  const tidied = records.map(withMessage);
  const families = groupBy(
    tidied.filter(({ name }) => TEST_NAME.test(name)),
    ({ classname, name }) => `${classname} ${name.split('/', 1)}`,
  );
  const repeated = new Set([...families.values()].flatMap(foldSubtests));
  return tidied.filter((record) => !repeated.has(record));
}

/** A failure of a whole package is named after the package. */
function withMessage(record: TestRecord): TestRecord {
  const { name, classname, suites, message, trace } = record;
  if (!STOCK_MESSAGE.test(message)) return { ...record };
  const isOfPackage =
    classname === '' ? name === 'TestMain' : message !== 'Failed' && /^(?:\[.* failed\]|Failure)$/.test(name);
  if (!isOfPackage) return { ...record, message: (TEST_NAME.test(name) && summaryOf(trace)) || message };
  const [owner, notBuilt] = [classname || (suites.at(-1) ?? ''), NOT_BUILT.exec(name + trace)?.[0]];
  const fallback = notBuilt ? 'It does not compile, or go vet rejects it.' : 'It failed outside any test.';
  return {
    ...record,
    classname: owner,
    name: `${owner} ${notBuilt ?? '[TestMain]'}`,
    message: summaryOf(trace) || fallback,
  };
}

/** The first line of output. One that ends in a colon, as testify's do, is joined with those that follow. */
function summaryOf(output: string): string {
  const lines = output
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !FRAMING.test(line));
  const rest = lines.slice(1, lines[0]?.endsWith(':') ? MAX_JOINED_LINES : 1);
  const end = rest.findIndex((line) => /^(?:Test|Diff):/.test(line));
  return [lines[0] ?? '', ...(end < 0 ? rest : rest.slice(0, end))].join(' ').replace(/\s+/g, ' ');
}

/**
 * Counts the time of a test and its subtests once, and returns the tests that failed only because a subtest did. A
 * test's time includes that of its subtests, unless they are parallel.
 */
function foldSubtests(family: readonly TestRecord[]): TestRecord[] {
  if (!family.some(({ name }) => name.includes('/'))) return [];
  const failed = family.filter(({ outcome }) => outcome === 'failed');
  const parents = new Set(failed.flatMap(({ name }) => foldersAbove(name)));
  const repeated = new Set(failed.filter(({ name, message }) => parents.has(name) && STOCK_MESSAGE.test(message)));
  const seconds = family.reduce((longest, record) => Math.max(longest, record.seconds), 0);
  const counted = family.find((record) => !repeated.has(record));
  for (const record of family) record.seconds = record === counted ? seconds : 0;
  return [...repeated];
}
