// The report in one line: the strongest thing that is known about the change.

import type { ChangedFunction, ChangedResult, ChangedTestCounts } from '../schema/changed.ts';
import { type CoverageResult, filesWithoutData } from '../schema/coverage.ts';
import type { Report } from '../schema/report.ts';
import type { FailedTest } from '../schema/runs.ts';
import { percent } from '../support/percent.ts';
import { pluralise } from '../support/words.ts';
import { lossText, projectText } from './comparison.ts';
import { printable, shortened } from './printable.ts';
import { type FormatName, languagesText, percentText, selectionVerdict } from './wording.ts';

const MAX_NAME_LENGTH = 60;
/** Most tools list only the first line of a statement, so a line that a report lacks may well be executable. */
const NOT_MEASURED = 'the coverage report measures none of the changed lines';

export function verdict(report: Report, formatName: FormatName = (name) => name): string {
  const { comparison, test_results: results } = report;
  // A test that fails early runs fewer lines, so the comparison would only repeat the failure.
  const compared = results?.failures.length ? [] : [lossText(comparison), projectText(comparison)];
  return [changeVerdict(report, formatName), ...compared].filter(Boolean).join(' · ');
}

/** Failed tests come first, then what the coverage report shows, then whether the change comes with tests. */
function changeVerdict({ changed, coverage, test_results: results }: Report, formatName: FormatName): string {
  if (results && results.failures.length > 0) return failureVerdict(results.failures, formatName);
  if (coverage && coverage.executable_changed_lines > 0) return linesVerdict(coverage);
  const lacksData = coverage !== null && filesWithoutData(coverage).length > 0;
  const ran = coverage && !lacksData && functionsVerdict(changed.changed_functions);
  if (ran) return `${ran} (${NOT_MEASURED})`;
  const tests = changedTestsVerdict(changed) ?? unanalysedVerdict(changed);
  if (!tests) return `${whatChanged(changed)} · ${selectionVerdict(changed)}`;
  if (!coverage) return `${tests} (no coverage report)`;
  if (!lacksData) return `${tests} (${NOT_MEASURED})`;
  const count =
    changed.changed_functions.length === 0 && coverage.files.length > 0
      ? `${pluralise(filesWithoutData(coverage).length, 'file is', 'files are')} `
      : '';
  return `${tests} (${count}not in the coverage report)`;
}

/** "2 tests failed, and both reach applyDiscount". Only a failed case's own path of resolved calls counts. */
function failureVerdict(failures: readonly FailedTest[], formatName: FormatName): string {
  const failed = `${pluralise(failures.length, 'test')} failed`;
  const reached = failures.map(({ matched, reaches }) =>
    matched === 'case' ? (reaches ?? []).filter(({ inferred }) => !inferred) : [],
  );
  const common = reached[0]?.find(({ file, line }) =>
    reached.every((rows) => rows.some((row) => row.file === file && row.line === line)),
  );
  const count = reached.filter((rows) => rows.length > 0).length;
  if (count === 0) return failed;
  const all = ['it reaches', 'both reach'][failures.length - 1] ?? 'all reach';
  const target = common ? formatName(shortened(printable(common.name), MAX_NAME_LENGTH)) : 'the change';
  return `${failed}, and ${count === failures.length ? all : `${count} of them ${count === 1 ? 'reaches' : 'reach'}`} ${target}`;
}

/** "4 of 18 changed lines never ran (77.8% covered)", or "All 18 changed lines ran". */
export function linesVerdict(coverage: CoverageResult): string {
  const { missed_changed_lines: missed, executable_changed_lines: total } = coverage;
  const missing = filesWithoutData(coverage);
  const noData = missing.length > 0 ? `no coverage data for ${pluralise(missing.length, 'changed file')}` : '';
  if (total === 0) return noData || 'no measured line changed';
  // With files missing from the report, "all changed lines" would claim too much.
  const lines = pluralise(total, noData ? 'measured line' : 'changed line');
  const result =
    missed > 0
      ? `${missed} of ${lines} never ran (${percentText(percent(total - missed, total, 1))} covered)`
      : `${total === 1 ? 'The' : 'All'} ${lines} ran`;
  return noData ? `${result}; ${noData}` : result;
}

/** "1 of 3 changed functions never ran". Null unless the report shows that one never ran, or that all did. */
function functionsVerdict(functions: readonly ChangedFunction[]): string | null {
  const missed = functions.filter(({ execution }) => execution === 'never_ran').length;
  if (functions.length === 0 || (missed === 0 && functions.some(({ execution }) => execution !== 'ran'))) return null;
  if (functions.length === 1) return `The changed function ${missed > 0 ? 'never ran' : 'ran'}`;
  const all = `${functions.length} changed functions`;
  return missed > 0 ? `${missed} of ${all} never ran` : `All ${all} ran`;
}

/** Null if no function changed, and no changed test reaches what did. */
function changedTestsVerdict({
  changed_functions: functions,
  changed_tests: counts,
  ...changed
}: ChangedResult): string | null {
  const count = pluralise(functions.length, 'function');
  // A report from a release that did not count changed tests.
  if (!counts) return functions.length > 0 ? `${count} changed` : null;
  const reach = reachVerdict(functions, counts);
  if (reach) return reach;
  if (functions.length === 0) return null;
  const [them, their] = functions.length === 1 ? ['it', 'its'] : ['them', 'their'];
  if (changed.total_test_files === 0) return `${count} changed, and no tests were found`;
  if (counts.total > 0) return `${count} changed, and no changed test is known to reach ${them}`;
  return functions.some((row) => row.may_run || row.recorded)
    ? `${count} changed, and none of ${their} tests did`
    : `${count} changed, and no test is known to reach ${them}`;
}

/**
 * "2 changed tests reach this change", or "1 changed test reaches 2 of 3 changed functions, and may reach the rest".
 */
function reachVerdict(functions: readonly ChangedFunction[], counts: ChangedTestCounts): string | null {
  const countOf = (reach: ChangedFunction['changed_test']): number =>
    functions.filter((row) => row.changed_test === reach).length;
  const [reached, possible] = [countOf('reaches'), countOf('may_reach')];
  const target = (count: number): string =>
    count === functions.length ? 'this change' : `${count} of ${pluralise(functions.length, 'changed function')}`;
  // With no changed function, the counts are of the tests that reach a changed constant.
  if (counts.reach > 0 && (reached > 0 || functions.length === 0)) {
    const rest =
      possible === 0
        ? ''
        : `, and may reach ${reached + possible === functions.length ? 'the rest' : `${possible} more`}`;
    return `${pluralise(counts.reach, 'changed test reaches', 'changed tests reach')} ${target(reached)}${rest}`;
  }
  const tests = counts.reach + counts.may_reach;
  // Tests that change with the code are probably for some of it, so the weakest paths count if there are no others.
  const candidates = possible || countOf('not_ruled_out');
  return tests > 0 && (candidates > 0 || functions.length === 0)
    ? `${pluralise(tests, 'changed test')} may reach ${target(candidates)}`
    : null;
}

/** "2 Java source files changed". Null if there are none, or if analysed source changed too. */
function unanalysedVerdict({
  unanalysed_files: others,
  changed_source: analysed,
  changed_files: files,
}: ChangedResult): string | null {
  const deleted = new Set(files.filter(({ status }) => status === 'deleted').map(({ file }) => file));
  const source = others.filter(({ file, role }) => role === 'source' && !deleted.has(file));
  if (source.length === 0 || analysed.length > 0) return null;
  return `${pluralise(source.length, `${languagesText(source)} source file`)} changed`;
}

function whatChanged(changed: ChangedResult): string {
  const {
    changed_files: files,
    changed_source: source,
    removed_functions: removed,
    unanalysed_files: others,
  } = changed;
  const otherSource = others.filter(({ role }) => role === 'source');
  if (removed.length > 0) return `${pluralise(removed.length, 'function')} removed`;
  if (source.length > 0) return `No ${otherSource.length > 0 ? 'analysed ' : ''}function changed`;
  if (otherSource.length > 0)
    return `${pluralise(otherSource.length, `${languagesText(otherSource)} source file`)} removed`;
  if (files.length === 0) return 'Nothing changed';
  const tests = [...files, ...others].filter(({ role }) => role === 'test');
  if (tests.length === files.length) return 'Only tests changed';
  return 'No analysed source changed';
}
