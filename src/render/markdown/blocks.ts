// Markdown tables, lists and collapsed sections. They obey the view's limits, and say how many rows they omit.
import { groupBy } from '../../support/collections.ts';
import { pluralise } from '../../support/words.ts';
import { codeBlock, tableCell } from './escape.ts';
import type { View } from './view.ts';

interface Column<Row> {
  title: string;
  /** Markdown. A column whose cells are all empty is left out. */
  cell: (row: Row, view: View) => string;
}

export interface Table<Row> {
  /** The name of one row, for "3 more likely tests". Its plural must be formed with "s". */
  noun: string;
  columns: readonly Column<Row>[];
  /** A label to group the rows under. It is not shown if all rows have the same one. */
  groupOf?: (row: Row) => string;
}

/** Joins Markdown blocks with blank lines, skipping the empty ones. */
export function blocks(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/**
 * A `<details>` element, or nothing if `body` is empty. `summary` must not contain the user's text: it is raw HTML, in
 * which a code span does not escape anything.
 */
export function collapsed(summary: string, body: string): string {
  return body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Shows the first rows, puts the next ones in a collapsed section, and gives the number of any beyond the limit. */
export function table<Row>(view: View, spec: Table<Row>, rows: readonly Row[]): string {
  const kept = rows.slice(0, view.limits.rows);
  const isGrouped = spec.groupOf !== undefined && new Set(rows.map(spec.groupOf)).size > 1;
  const columns = spec.columns.filter(({ cell }) => kept.some((row) => cell(row, view) !== ''));
  const render = (some: Row[]): string => pipeTable(view, columns, some, isGrouped ? spec.groupOf : undefined);
  const [expanded, rest] = [kept.slice(0, view.limits.expandedRows), kept.slice(view.limits.expandedRows)];
  return blocks(
    render(expanded),
    collapsed(pluralise(rest.length, `more ${spec.noun}`), render(rest)),
    omittedNote(rows.length - kept.length, spec.noun),
  );
}

/** A table that is entirely inside one collapsed section. */
export function collapsedTable<Row>(view: View, summary: string, spec: Table<Row>, rows: readonly Row[]): string {
  return collapsed(summary, table({ ...view, limits: { ...view.limits, expandedRows: Infinity } }, spec, rows));
}

export function list<Item>(view: View, noun: string, items: readonly Item[], render: (item: Item) => string): string {
  const kept = items.slice(0, view.limits.rows);
  return blocks(kept.map((item) => `- ${render(item)}`).join('\n'), omittedNote(items.length - kept.length, noun));
}

/** A command that is too long is left out, because a truncated one would run only some of the tests with no error. */
export function commandBlock(view: View, text: string): string {
  if (commandFits(view, text)) return codeBlock('sh', text);
  return '_The command is too long to show here. It is in the JSON report, and `testreach run-changed` runs it._';
}

export function commandFits(view: View, text: string): boolean {
  return Buffer.byteLength(text) <= view.limits.commandBytes;
}

function pipeTable<Row>(view: View, columns: Column<Row>[], rows: Row[], groupOf?: (row: Row) => string): string {
  if (rows.length === 0) return '';
  const lines = [columns.map(({ title }) => title), columns.map(() => '---')];
  for (const [label, members] of groupBy(rows, (row) => groupOf?.(row))) {
    if (label !== undefined) lines.push(columns.map((_, index) => (index === 0 ? `**${label}**` : '')));
    for (const row of members) lines.push(columns.map(({ cell }) => cell(row, view)));
  }
  return lines.map((cells) => `| ${cells.map(tableCell).join(' | ')} |`).join('\n');
}

function omittedNote(count: number, noun: string): string {
  return count > 0 ? `_Not shown here: ${pluralise(count, `more ${noun}`)}. The JSON report has them all._` : '';
}
