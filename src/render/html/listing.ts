// The HTML listing of one file's changed code. It marks covered and missed lines, and puts each changed function's
// tests above the function.
import type { ChangedFunction, LikelyTest } from '../../schema/changed.ts';
import type { CodeLocation } from '../../schema/common.ts';
import type { FileCoverage } from '../../schema/coverage.ts';
import { groupBy } from '../../support/collections.ts';
import { type LineRange, rangesOf } from '../ranges.ts';
import { recordedText } from '../recorded.ts';
import { attributionText, pathText } from '../wording.ts';
import { html, type Markup } from './markup.ts';

export interface Listing {
  source: string;
  functions: readonly ChangedFunction[];
  coverage: FileCoverage | undefined;
  likelyTests: readonly LikelyTest[];
}

interface CoverageMark {
  style: 'covered' | 'missed' | 'partial';
  label: string;
}

const CONTEXT_LINES = 3;

/** Shows only the changed functions and the marked lines, each with a few lines of context. */
export function listing({ source, functions, coverage, likelyTests }: Listing): Markup {
  const lines = source.replace(/\r?\n$/, '').split(/\r?\n/);
  const marks = marksOf(coverage);
  const startingAt = groupBy(functions, (row) => row.line);
  const row = (number: number): Markup => {
    const headers = (startingAt.get(number) ?? []).map((changed) => functionHeaderRow(changed, likelyTests));
    return html`${headers}${codeRow(number, lines[number - 1] ?? '', marks.get(number))}`;
  };
  const spans = [
    ...functions.map(({ line, end_line }) => ({ start: line, end: end_line })),
    ...rangesOf([...marks.keys()]),
  ];
  const excerpts = rangesOf(spans.flatMap((span) => numbersIn(withContext(span, lines.length))));
  if (excerpts.length === 0) return html`<p class="muted">No analysed function or measured line changed.</p>`;
  const gap = html`<tr class="gap"><td colspan="3">⋯</td></tr>\n`;
  const rows = excerpts.map((range, index) => [index > 0 && gap, numbersIn(range).map(row)]);
  return html`<table class="code">\n${rows}</table>`;
}

function codeRow(number: number, text: string, mark: CoverageMark | undefined): Markup {
  const cells = html`<th>${number}</th><td class="mark">${mark?.label ?? ''}</td><td class="text">${text}</td>`;
  return html`<tr class="${mark?.style ?? ''}">${cells}</tr>\n`;
}

function marksOf(coverage: FileCoverage | undefined): Map<number, CoverageMark> {
  const marks = new Map<number, CoverageMark>();
  for (const line of coverage?.covered_lines ?? []) marks.set(line, { style: 'covered', label: 'ran' });
  for (const line of coverage?.missed_lines ?? []) marks.set(line, { style: 'missed', label: 'missed' });
  for (const { line, taken, total } of coverage?.partial_branches ?? [])
    marks.set(line, { style: 'partial', label: `${taken}/${total} branches` });
  return marks;
}

function functionHeaderRow(row: ChangedFunction, likelyTests: readonly LikelyTest[]): Markup {
  const tests = likelyTests.flatMap((test) => testItems(row, test));
  const evidence = [attributionText(row), recordedText(row)].filter(Boolean).join(' · ');
  const title = html`<strong><code>${row.name}</code></strong> (${row.status}): ${evidence}`;
  return html`<tr class="function"><td colspan="3">${title}${tests.length > 0 && html`<ul>${tests}</ul>`}</td></tr>\n`;
}

/**
 * A list item for each case of a test file whose path ends at `target`. The report keeps only a file's best cases, so
 * if none of those reaches `target` but the file does, the item names the file.
 */
function testItems(target: CodeLocation, { file, cases, reaches, recorded }: LikelyTest): Markup[] {
  const isTarget = (location: CodeLocation | undefined): boolean =>
    location?.file === target.file && location.line === target.line && location.name === target.name;
  const items = cases
    .filter(({ call_path }) => isTarget(call_path.at(-1)))
    .map(({ name, line, call_path, inferred }) => {
      const route = html`<code>${file}:${line}</code> → ${pathText(call_path)}${inferred && ' (inferred)'}`;
      return html`<li>${name} <span class="muted">${route}</span></li>`;
    });
  if (recorded?.ran.some(isTarget)) {
    const note = `ran it at commit ${recorded.commit.slice(0, 7)}`;
    return [html`<li><code>${file}</code> <span class="muted">${note}</span></li>`, ...items];
  }
  if (items.length > 0 || !reaches.some(isTarget)) return items;
  return [html`<li><code>${file}</code> <span class="muted">has a path to it, resolved or inferred</span></li>`];
}

function withContext({ start, end }: LineRange, lineCount: number): LineRange {
  return { start: Math.max(start - CONTEXT_LINES, 1), end: Math.min(end + CONTEXT_LINES, lineCount) };
}

function numbersIn({ start, end }: LineRange): number[] {
  return Array.from({ length: Math.max(end - start + 1, 0) }, (_, index) => start + index);
}
