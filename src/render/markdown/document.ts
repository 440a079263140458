// Joins sections into one Markdown document that fits a size limit.
import type { Report } from '../../schema/report.ts';
import { createHeadLineMap } from '../head-lines.ts';
import { blocks } from './blocks.ts';
import type { PublishContext, Section } from './view.ts';

export interface DocumentOptions {
  sections: readonly Section[];
  expandedRows: number;
  maxRows: number;
  maxBytes: number;
  /** A longer command is left out. */
  commandBytes: number;
}

/** Lowers the row limit of all tables and lists until the document fits. Truncating the text could break its markup. */
export function renderDocument(report: Report, publishing: PublishContext, options: DocumentOptions): string {
  const head = createHeadLineMap(report.head_lines);
  const render = (rows: number): string => {
    const limits = { rows, expandedRows: options.expandedRows, commandBytes: options.commandBytes };
    return `${blocks(...options.sections.map((section) => section({ report, head, publishing, limits })))}\n`;
  };
  let rows = options.maxRows;
  let text = render(rows);
  while (Buffer.byteLength(text) > options.maxBytes && rows > 0) {
    rows = Math.floor(rows * 0.8);
    text = render(rows);
  }
  return text;
}
