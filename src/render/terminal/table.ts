// Aligned tables for the terminal.
import { logLine } from '../printable.ts';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => string | number;
  align?: 'right';
}

/** A longer cell does not widen its column. It shifts the rest of its own row, and the other rows stay compact. */
const MAX_ALIGNED_WIDTH = 60;

/** The lines of a table, or none if it has no rows. No cell is ever shortened. */
export function table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  if (rows.length === 0) return [];
  const padded = columns.map(({ title, cell, align }) => {
    const cells = rows.map((row) => logLine(String(cell(row))));
    const width = cells.reduce((widest, text) => Math.max(widest, alignedWidth(text)), title.length);
    return [title, '-'.repeat(width), ...cells].map((text) => (align ? text.padStart(width) : text.padEnd(width)));
  });
  return Array.from({ length: rows.length + 2 }, (_, index) =>
    padded
      .map((cells) => cells[index])
      .join('  ')
      .trimEnd(),
  );
}

function alignedWidth(text: string): number {
  return text.length > MAX_ALIGNED_WIDTH ? 0 : text.length;
}
