// What a section needs in order to draw itself: the report, its links and the room that there is.
import type { CodeLocation } from '../../schema/common.ts';
import type { Report } from '../../schema/report.ts';
import type { Head } from '../head-lines.ts';
import { type LineRange, rangeText } from '../ranges.ts';
import { code, urlPath } from './escape.ts';

/** Where a document is published. With none of it, the document has no links. */
export interface Venue {
  /** Such as https://github.com/acme/shop. */
  repositoryUrl?: string;
  /** The workflow run that has the summary and the artifact. */
  runUrl?: string;
  /** Tells apart the reports of several jobs. */
  key?: string;
  /** Whether the report was handed over by a run that the pull request's author controls. */
  isRelayed?: boolean;
}

interface Room {
  /** The rows of a table that show before the rest is folded. */
  openRows: number;
  /** The rows of any table or list that are kept at all. */
  rows: number;
  commandBytes: number;
}

export interface View {
  report: Report;
  head: Head;
  venue: Venue;
  room: Room;
}

/** Markdown, or the empty string if there is nothing to say. */
export type Section = (view: View) => string;

const MAX_LINKED_PATH_LENGTH = 500;
const SHOWN_RANGES = 6;

/** `label`, linked to a file on the head commit. `range` is in the head's numbers. */
function link({ report, head, venue }: View, label: string, file: string, range?: LineRange): string {
  const commit = report.commits.head ?? report.commits.analysed;
  const path = head.file(file);
  // A path with `..` in it would lead the link out of the repository.
  const isLinkable = path.length <= MAX_LINKED_PATH_LENGTH && !path.split('/').includes('..');
  if (!venue.repositoryUrl || !commit || !isLinkable) return label;
  const anchor = range ? `#L${rangeText(range).replace('-', '-L')}` : '';
  return `[${label}](${venue.repositoryUrl}/blob/${commit}/${urlPath(path)}${anchor})`;
}

export function fileLink(view: View, file: string): string {
  return link(view, code(view.head.file(file)), file);
}

/** A function's or a test's name, linked to its line. */
export function nameLink(view: View, { file, line, name }: CodeLocation): string {
  return link(view, code(name), file, view.head.nearestRange(file, line));
}

/** "src/cart.ts:7-8", in the head's numbers, from the analysed commit's. */
export function rangeLink(view: View, file: string, line: number, endLine: number): string {
  const range = view.head.nearestRange(file, line, endLine);
  return link(view, code(`${view.head.file(file)}:${rangeText(range)}`), file, range);
}

/** "7-8, 12", in the head's numbers, from the analysed commit's `lines`. */
export function lineLinks(view: View, file: string, lines: readonly number[]): string {
  const ranges = view.head.ranges(file, lines);
  const links = ranges.slice(0, SHOWN_RANGES).map((range) => link(view, rangeText(range), file, range));
  const cut = ranges.slice(SHOWN_RANGES).reduce((count, { start, end }) => count + end - start + 1, 0);
  const absent = lines.filter((line) => view.head.line(file, line) === null).length;
  if (cut > 0) links.push(`and ${cut} more`);
  if (absent > 0) links.push(`${absent} only in the merge commit`);
  return links.join(', ');
}
