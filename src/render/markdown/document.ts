// Lays sections out as one document, as full as a size limit allows.
import type { Report } from '../../schema/report.ts';
import { headOf } from '../head-lines.ts';
import { blocks } from './blocks.ts';
import type { Section, Venue } from './view.ts';

export interface Layout {
  sections: readonly Section[];
  openRows: number;
  maxRows: number;
  maxBytes: number;
}

/** Every table and list gives up its last rows until the whole fits. Nothing is cut in the middle. */
export function renderDocument(report: Report, venue: Venue, layout: Layout): string {
  const head = headOf(report.head_lines);
  const draw = (rows: number): string => {
    const room = { rows, openRows: layout.openRows, commandBytes: layout.maxBytes / 4 };
    return `${blocks(...layout.sections.map((section) => section({ report, head, venue, room })))}\n`;
  };
  let rows = layout.maxRows;
  let text = draw(rows);
  while (Buffer.byteLength(text) > layout.maxBytes && rows > 0) {
    rows = Math.floor(rows * 0.8);
    text = draw(rows);
  }
  return text;
}
