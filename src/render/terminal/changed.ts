// The result of `changed`, for the terminal.

import type { ChangedFunction, ChangedResult, LikelyTest } from '../../schema/changed.ts';
import { pluralise } from '../../support/words.ts';
import { withFallingConfidence } from '../likely-tests.ts';
import { worstFunctionsFirst } from '../order.ts';
import { evidenceText } from '../recorded.ts';
import {
  actionText,
  assertedCell,
  assertedText,
  attributionText,
  functionCoverageText,
  pathText,
  selectionVerdict,
  wholeSuiteText,
} from '../wording.ts';
import { joinParagraphs, location, omittedLine, type Paragraph, printableCommand, section } from './layout.ts';
import { recordedColumns } from './recorded.ts';
import { type Column, table } from './table.ts';

const SHOWN_ACTIONS = 5;
const SHOWN_LIKELY_TESTS = 10;

export function renderChangedText(changed: ChangedResult): string {
  return joinParagraphs([
    [changeSummaryLine(changed)],
    nextSteps(changed),
    ...functionParagraphs(changed),
    ...testParagraphs(changed),
  ]);
}

export function changeSummaryLine({ changed_files: files, base_ref: baseRef, staged }: ChangedResult): string {
  const what = files.length === 0 ? 'No files' : pluralise(files.length, 'file');
  return `${what} ${staged ? 'staged' : 'changed'} since ${baseRef}.`;
}

export function nextSteps({ suggested_actions: actions }: ChangedResult): Paragraph {
  const lines = actions.slice(0, SHOWN_ACTIONS).map((action) => `${location(action)}: ${actionText(action)}`);
  return section('Next', [...lines, ...omittedLine(actions.length - SHOWN_ACTIONS)]);
}

export function functionParagraphs(changed: ChangedResult): Paragraph[] {
  const functions = worstFunctionsFirst(changed.changed_functions);
  const covered: Column<ChangedFunction> = { title: 'Changed lines covered', cell: functionCoverageText };
  const columns: Column<ChangedFunction>[] = [
    { title: 'Function', cell: (row) => row.name },
    { title: 'Location', cell: location },
    ...(functions.some((row) => row.coverage) ? [covered] : []),
    { title: 'Static attribution', cell: (row) => attributionText(row) },
    ...recordedColumns(functions),
    ...(functions.some(assertedText)
      ? [{ title: 'Asserted', cell: (row: ChangedFunction) => assertedCell(row, functions) }]
      : []),
  ];
  const removed = changed.removed_functions.map((row) => `${row.name} (was at ${location(row)})`);
  return [section('Changed functions', table(columns, functions)), section('Removed functions', removed)];
}

/** The likely tests, the quick check and the affected tests. The last are not listed if they are all the tests. */
export function testParagraphs(changed: ChangedResult): Paragraph[] {
  if (changed.changed_files.length === 0) return [];
  const { likely_tests: likely, quick_check: quick, affected_tests: affected } = changed;
  const likelyLines = withFallingConfidence(likely.slice(0, SHOWN_LIKELY_TESTS)).flatMap(likelyTestLines);
  const isSubset = quick && quick.command !== changed.test_command;
  return [
    section('Likely tests, best first', [...likelyLines, ...omittedLine(likely.length - SHOWN_LIKELY_TESTS)]),
    isSubset
      ? section(`Quick check (${pluralise(quick.files.length, 'test file')})`, [printableCommand(quick.command)])
      : [],
    [
      `Selection: ${selectionVerdict(changed)}`,
      ...[evidenceText(changed), ...changed.selection_reasons, wholeSuiteText(changed)]
        .filter(Boolean)
        .map((line) => `  ${line}`),
    ],
    changed.selection === 'all' ? [] : section('Affected tests', affected),
    affected.length === 0
      ? []
      : section('Run all affected tests', [printableCommand(changed.suite_command ?? changed.test_command)]),
  ];
}

function likelyTestLines({ file, confidence, reasons, cases: [best] }: LikelyTest): string[] {
  const details = [...reasons];
  if (best && best.call_path.length > 0)
    details.push(
      `"${best.name}" (line ${best.line}) → ${pathText(best.call_path)}${best.inferred ? ' (inferred)' : ''}`,
    );
  return [`${confidence.padEnd(6)}  ${file}`, ...details.map((detail) => `          ${detail}`)];
}
