// The input of each Markdown section (the report, where it is published, and size limits), and links to source lines.
import type { CodeLocation } from '../../schema/common.ts';
import type { Report } from '../../schema/report.ts';
import type { HeadLineMap } from '../head-lines.ts';
import { type LineRange, rangeText } from '../ranges.ts';
import { code, urlPath } from './escape.ts';

/** Where a document is published. Without the URLs, the document has no links. */
export interface PublishContext {
  /** Such as https://github.com/acme/shop. */
  repositoryUrl?: string;
  /** The workflow run that has the summary and the artifact. */
  runUrl?: string;
  /** The input `comment-key`, which distinguishes the reports of several jobs. */
  key?: string;
  /** Whether the report came from another workflow run, which the pull request's author controls. */
  isRelayed?: boolean;
  /** Whether the workflow has turned recordings off, so that suggesting one would be of no use. */
  isRecordingOff?: boolean;
}

interface Limits {
  /** How many rows of a table are shown before the rest are collapsed. */
  expandedRows: number;
  /** How many rows a table or list may have, collapsed ones included. */
  rows: number;
  commandBytes: number;
}

export interface View {
  report: Report;
  head: HeadLineMap;
  publishing: PublishContext;
  limits: Limits;
}

/** Returns Markdown, or the empty string to leave the section out. */
export type Section = (view: View) => string;

export function withRowLimit(view: View, rows: number): View {
  return { ...view, limits: { ...view.limits, rows: Math.min(rows, view.limits.rows) } };
}

const MAX_LINKED_PATH_LENGTH = 500;
const SHOWN_RANGES = 6;

/** `label`, linked to a file on the head commit. `range` has the head's line numbers. */
function link({ report, head, publishing }: View, label: string, file: string, range?: LineRange): string {
  const commit = report.commits.head ?? report.commits.analysed;
  const path = head.file(file);
  // A path with `..` in it would lead the link out of the repository.
  const isLinkable = path.length <= MAX_LINKED_PATH_LENGTH && !path.split('/').includes('..');
  if (!publishing.repositoryUrl || !commit || !isLinkable) return label;
  const anchor = range ? `#L${rangeText(range).replace('-', '-L')}` : '';
  return `[${label}](${publishing.repositoryUrl}/blob/${commit}/${urlPath(path)}${anchor})`;
}

export function fileLink(view: View, file: string): string {
  return link(view, code(view.head.file(file)), file);
}

/** A function's or a test's name, linked to its line. */
export function nameLink(view: View, { file, line, name }: CodeLocation): string {
  return link(view, code(name), file, view.head.nearestRange(file, line));
}

/** A link such as "src/cart.ts:7-8". It takes the analysed commit's line numbers, and shows the head's. */
export function rangeLink(view: View, file: string, line: number, endLine: number): string {
  const range = view.head.nearestRange(file, line, endLine);
  return link(view, code(`${view.head.file(file)}:${rangeText(range)}`), file, range);
}

/** Links such as "7-8, 12". It takes the analysed commit's line numbers, and shows the head's. */
export function lineLinks(view: View, file: string, lines: readonly number[]): string {
  const ranges = view.head.ranges(file, lines);
  const links = ranges.slice(0, SHOWN_RANGES).map((range) => link(view, rangeText(range), file, range));
  const omitted = ranges.slice(SHOWN_RANGES).reduce((count, { start, end }) => count + end - start + 1, 0);
  const absent = lines.filter((line) => view.head.line(file, line) === null).length;
  if (omitted > 0) links.push(`and ${omitted} more`);
  if (absent > 0) links.push(`${absent} only in the merge commit`);
  return links.join(', ');
}
