// The result of `changed`.

import { suggestActions } from '../analysis/advice/next-steps.ts';
import { coverUnanalysedLines } from '../analysis/advice/unanalysed-lines.ts';
import { sourceWithUnchangedTests, unchangedTestsWarnings } from '../analysis/advice/unchanged-tests.ts';
import type { Edit } from '../analysis/change/edits.ts';
import { changesToUnknownTests, isUnanalysedCode, languagesWithTests } from '../analysis/change/other-languages.ts';
import { commandLine, wholeSuiteLine } from '../analysis/runs/commands.ts';
import { quickCheckFiles } from '../analysis/selection/quick-check.ts';
import type { Graph } from '../graph/types.ts';
import { languageOf } from '../languages/index.ts';
import type { ChangedResult } from '../schema/changed.ts';
import type { CodeLocation, Warning } from '../schema/common.ts';
import type { CoverageResult } from '../schema/coverage.ts';
import type { Survivor } from '../schema/mutation.ts';
import { displayName } from '../workspace/module-names.ts';
import { unparsedWarning } from '../workspace/warnings.ts';
import { buildFunctionRows } from './changed-functions.ts';
import { coverageOfEdits } from './coverage.ts';
import type { RepositoryAnalysis } from './repository-analysis.ts';
import type { Selection } from './selection.ts';
import { selectionWarnings } from './selection-warnings.ts';
import { mergeWarnings } from './warnings.ts';

export interface ChangeResults {
  changed: ChangedResult;
  coverage: CoverageResult | null;
  /** The surviving mutants that lie in changed lines. */
  survivors: Survivor[];
  /** The source files with changed lines of code. */
  mutableFiles: string[];
}

export function buildChanged(
  analysis: RepositoryAnalysis,
  selection: Selection,
  survivors: readonly Survivor[] = [],
): ChangeResults {
  const { graph, evidence } = analysis;
  const { change, edits } = selection;
  const coverage = evidence.coverage && coverageOfEdits(change, edits, evidence.coverage);
  const { functions, changedTests } = buildFunctionRows(analysis, selection);
  const summary = coverageFields(coverage);
  const gaps = { branches: summary.branch_coverage_gaps ?? [], survivors: inChangedLines(survivors, edits) };
  const withoutTestChanges = sourceWithUnchangedTests(graph, selection.impacts, changedTests, selection.testNames);
  const changed: ChangedResult = {
    base_ref: change.baseRef,
    staged: change.staged,
    changed_files: edits.map(({ file, previousFile, status, role, package: folder }) => ({
      file,
      previous_file: previousFile,
      status,
      role,
      package: folder,
    })),
    changed_source: edits.filter(({ role }) => role === 'source').map(({ file }) => file),
    unanalysed_files: edits
      .filter(isUnanalysedCode)
      .map(({ file, unanalysed: { language, role } }) => ({ file, language, role })),
    changed_functions: functions.map(([, row]) => row),
    removed_functions: edits.flatMap(removedFunctions),
    source_without_test_changes: withoutTestChanges,
    changed_tests: changedTests.counts,
    ...testFields(graph, selection),
    coverage: summary,
    suggested_actions: [
      ...suggestActions(graph, functions, gaps, selection),
      ...coverUnanalysedLines(graph.workspace, coverage),
    ],
    warnings: mergeWarnings(
      analysis.warnings,
      selectionWarnings(graph, selection),
      unparsedEdits(graph, edits),
      coverage?.warnings ?? [],
      unchangedTestsWarnings(withoutTestChanges, coverage),
    ),
  };
  const mutableFiles = edits
    .filter(({ role, code }) => role === 'source' && code?.lines.length)
    .map(({ file }) => file);
  return { changed, coverage, survivors: gaps.survivors, mutableFiles };
}

function testFields(graph: Graph, { affected, likely, impacts, recorded, recordingMayHelp }: Selection) {
  const files = affected.tests.map(({ file }) => file);
  const quick = quickCheckFiles(graph, impacts, likely);
  const isNone = files.length === 0 && changesToUnknownTests(graph, impacts).length === 0;
  return {
    likely_tests: likely,
    quick_check: quick.length > 0 ? { files: quick.map(({ path }) => path), command: commandLine(quick) } : null,
    affected_tests: files.map(({ path }) => path),
    total_test_files: graph.tests.length,
    unanalysed_test_languages: languagesWithTests(graph).map(({ name }) => name),
    selection: isNone ? 'none' : files.length === graph.tests.length ? 'all' : 'some',
    selection_reasons: affected.reasons,
    recording: recorded,
    recording_may_help: recordingMayHelp,
    whole_suite_cause: files.length === graph.tests.length && files.length > 1 ? affected.mainCause : null,
    test_command: commandLine(files, affected.scripts),
    suite_command: files.length === graph.tests.length ? wholeSuiteLine(files) : null,
  } satisfies Partial<ChangedResult>;
}

function coverageFields(coverage: CoverageResult | null): ChangedResult['coverage'] {
  return {
    changed_source_file_coverage: coverage?.changed_source_file_coverage ?? null,
    changed_line_coverage: coverage?.changed_line_coverage ?? null,
    branch_coverage_gaps:
      coverage?.files.flatMap(({ file, partial_branches }) => partial_branches.map((gap) => ({ file, ...gap }))) ??
      null,
  };
}

function inChangedLines(survivors: readonly Survivor[], edits: readonly Edit[]): Survivor[] {
  const linesOf = new Map(edits.map(({ file, code }) => [file, code?.lines ?? []]));
  return survivors.filter(({ file, line, end_line }) =>
    linesOf.get(file)?.some((changed) => changed >= line && changed <= end_line),
  );
}

function removedFunctions({ file, previousFile, role, removed }: Edit): CodeLocation[] {
  const [path, language] = [previousFile ?? file, languageOf(file)];
  if (role !== 'source' || !language) return [];
  return removed.map(({ line, name }) => ({ file: path, line, name: displayName({ path, language }, name) }));
}

function unparsedEdits(graph: Graph, edits: readonly Edit[]): Warning[] {
  const files = edits.flatMap(({ file }) => graph.workspace.files.get(file) ?? []);
  return files.filter(({ facts }) => facts.problem !== undefined).map(unparsedWarning);
}
