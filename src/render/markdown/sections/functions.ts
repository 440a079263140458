// The functions that the change touches.

import type { ChangedFunction } from '../../../schema/changed.ts';
import type { CodeLocation } from '../../../schema/common.ts';
import { pluralise } from '../../../support/words.ts';
import { worstFunctionsFirst } from '../../order.ts';
import { RECORDED_TITLE, recordedCell } from '../../recorded.ts';
import { assertedCell, attributionText, functionCoverageText } from '../../wording.ts';
import { collapsed, list, type Table, table } from '../blocks.ts';
import { code } from '../escape.ts';
import { lineLinks, nameLink, type View } from '../view.ts';
import { packageLabel } from './packages.ts';

const FUNCTIONS: Table<ChangedFunction> = {
  noun: 'changed function',
  columns: [
    { title: 'Changed function', cell: functionCell },
    { title: 'Changed lines covered', cell: coverageCell },
    { title: 'Static attribution', cell: (row) => attributionText(row, code) },
    { title: RECORDED_TITLE, cell: (row, { report }) => recordedCell(row, report.changed.changed_functions) },
    { title: 'Asserted', cell: (row, { report }) => assertedCell(row, report.changed.changed_functions) },
  ],
  groupOf: (row) => packageLabel(row.package),
};

export function changedFunctions(view: View): string {
  return table(view, FUNCTIONS, worstFunctionsFirst(view.report.changed.changed_functions));
}

export function removedFunctions(view: View): string {
  const removed = view.report.changed.removed_functions;
  const body = list(view, 'removed function', removed, ({ name, file }) => `${code(name)} from ${code(file)}`);
  return collapsed(pluralise(removed.length, 'removed function'), body);
}

/** If there is no link, the file and line are shown, to distinguish functions that have the same name. */
function functionCell(row: CodeLocation, view: View): string {
  if (view.publishing.repositoryUrl) return nameLink(view, row);
  const location = `${view.head.file(row.file)}:${view.head.nearestLine(row.file, row.line)}`;
  return `${code(row.name)} (${code(location)})`;
}

function coverageCell(row: ChangedFunction, view: View): string {
  if (!view.report.coverage) return '';
  const missed = lineLinks(view, row.file, row.coverage?.missed_lines ?? []);
  return `${functionCoverageText(row)}${missed && `, missed ${missed}`}`;
}
