// Phrases about a test run, shared by the Markdown and terminal output.
import type { ChangedResult } from '../schema/changed.ts';
import type { CodeLocation } from '../schema/common.ts';
import type { FailedTest, TestResults } from '../schema/runs.ts';
import { shortList } from '../support/words.ts';

const SHOWN_FUNCTIONS = 4;

export function resultsText({ passed, skipped, failures }: TestResults): string {
  if (passed + skipped + failures.length === 0) return 'the JUnit reports contain no tests';
  return `${failures.length} failed, ${passed} passed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}

/** False if every test is in a language that we do not analyse, where each would be "not found". */
export function canLocateTests({ total_test_files: total, unanalysed_test_languages: others }: ChangedResult): boolean {
  return total > 0 || others.length === 0;
}

/** The changed functions that a failed test has a path to. `format` renders each one, as a name or a link. */
export function reachText({ matched, reaches }: FailedTest, format: (location: CodeLocation) => string): string {
  if (reaches === null) return 'unknown: the test was not found';
  if (reaches.length === 0) return 'no static path';
  const names = reaches.map((row) => `${format(row)}${row.inferred ? ' (inferred)' : ''}`);
  return `${matched === 'file' ? 'its file reaches ' : ''}${shortList(names, SHOWN_FUNCTIONS)}`;
}
