// Finds the source files whose functions changed although none of their tests did.

import type { Graph } from '../../graph/types.ts';
import { isReported } from '../../graph/types.ts';
import type { ChangedResult } from '../../schema/changed.ts';
import type { Warning } from '../../schema/common.ts';
import type { CoverageResult } from '../../schema/coverage.ts';
import type { Gate } from '../../schema/report.ts';
import { shortList } from '../../support/words.ts';
import { changesCode, changesTests, type Impact } from '../change/impact.ts';
import type { TestNames } from '../selection/test-names.ts';
import type { ChangedTests } from './changed-tests.ts';

/** A changed test counts for a file if it may reach a changed function there, imports the file or is named after it. */
export function sourceWithUnchangedTests(
  { workspace }: Graph,
  impacts: readonly Impact[],
  changedTests: ChangedTests,
  testNames: TestNames,
): string[] {
  const edited = new Set(
    impacts.filter((impact) => changesCode(impact) && changesTests(impact)).map(({ edit }) => edit.file),
  );
  const imported = new Set(
    [...edited].flatMap((path) => workspace.files.get(path) ?? []).flatMap((file) => file.importedPaths),
  );
  const hasChangedTest = ({ edit: { file }, bodies }: Impact): boolean =>
    edited.has(file) ||
    imported.has(file) ||
    bodies.some((node) => changedTests.reachOf(node) !== null) ||
    testNames.namedAfter(file).some((test) => edited.has(test.file.path));
  return impacts
    .filter((impact) => impact.bodies.some(isReported) && !hasChangedTest(impact))
    .map(({ edit }) => edit.file);
}

/** One warning for all of `files`, without those whose changed lines all ran, since existing tests cover them. */
export function unchangedTestsWarnings(files: readonly string[], coverage: CoverageResult | null): Warning[] {
  const allRan = new Set(coverage?.files.filter((row) => row.missed_changed_lines === 0).map(({ file }) => file));
  const rest = files.filter((file) => !allRan.has(file));
  return rest.length === 0 ? [] : [{ id: 'tests-unchanged', message: describe(rest), file: null }];
}

export function testChangesGate({ source_without_test_changes: files, unanalysed_files: others }: ChangedResult): Gate {
  const unchecked = others.filter(({ role }) => role === 'source').map(({ file }) => file);
  const passed =
    unchecked.length > 0
      ? `No analysed source file lacks a changed test. Not analysed, and so not checked: ${shortList(unchecked, 3)}.`
      : 'Each changed source file has a changed test.';
  const message = files.length === 0 ? passed : describe(files);
  return { name: 'require-test-changes', passed: files.length === 0, message };
}

function describe(files: readonly string[]): string {
  return `Functions changed in ${shortList(files, 3)}, but none of their tests did. If the behaviour is new, extend one.`;
}
