// Tables, lists and folds that keep to the room they are given, and count what they leave out.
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
  /** What one row is, in words that take an "s". */
  noun: string;
  columns: readonly Column<Row>[];
  /** Rows are gathered under this label, if it differs between them. */
  groupOf?: (row: Row) => string;
}

export function blocks(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** `summary` is raw HTML, where a code span protects nothing: it must hold none of the user's text. */
export function folded(summary: string, body: string): string {
  return body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** The first rows in the open, the next ones folded, and a count of the rest. */
export function table<Row>(view: View, spec: Table<Row>, rows: readonly Row[]): string {
  const kept = rows.slice(0, view.room.rows);
  const isGrouped = spec.groupOf !== undefined && new Set(rows.map(spec.groupOf)).size > 1;
  const columns = spec.columns.filter(({ cell }) => kept.some((row) => cell(row, view) !== ''));
  const draw = (some: Row[]): string => grid(view, columns, some, isGrouped ? spec.groupOf : undefined);
  const [open, rest] = [kept.slice(0, view.room.openRows), kept.slice(view.room.openRows)];
  return blocks(
    draw(open),
    folded(pluralise(rest.length, `more ${spec.noun}`), draw(rest)),
    cutNote(rows.length - kept.length, spec.noun),
  );
}

/** A table that is folded as a whole. */
export function foldedTable<Row>(view: View, summary: string, spec: Table<Row>, rows: readonly Row[]): string {
  return folded(summary, table({ ...view, room: { ...view.room, openRows: Infinity } }, spec, rows));
}

export function list<Item>(view: View, noun: string, items: readonly Item[], draw: (item: Item) => string): string {
  const kept = items.slice(0, view.room.rows);
  return blocks(kept.map((item) => `- ${draw(item)}`).join('\n'), cutNote(items.length - kept.length, noun));
}

/** Part of a command would run part of the tests and look complete, so it is shown whole or not at all. */
export function command(view: View, text: string): string {
  if (Buffer.byteLength(text) <= view.room.commandBytes) return codeBlock('sh', text);
  return '_The command is too long to show here. It is in the JSON report._';
}

function grid<Row>(view: View, columns: Column<Row>[], rows: Row[], groupOf?: (row: Row) => string): string {
  if (rows.length === 0) return '';
  const lines = [columns.map(({ title }) => title), columns.map(() => '---')];
  for (const [label, members] of groupBy(rows, (row) => groupOf?.(row))) {
    if (label !== undefined) lines.push(columns.map((_, index) => (index === 0 ? `**${label}**` : '')));
    for (const row of members) lines.push(columns.map(({ cell }) => cell(row, view)));
  }
  return lines.map((cells) => `| ${cells.map(tableCell).join(' | ')} |`).join('\n');
}

function cutNote(count: number, noun: string): string {
  return count > 0 ? `_Not shown here: ${pluralise(count, `more ${noun}`)}. The JSON report has them all._` : '';
}
