// The comparison with the base as titled lists of plain text, for the terminal and the HTML page.
import type { CodeLocation } from '../schema/common.ts';
import type { Comparison, CoverageChange } from '../schema/comparison.ts';
import { causesText, changeText, comparisonNote, lossRows } from './comparison.ts';
import { rangesOf, rangeText } from './ranges.ts';
import { percentText } from './wording.ts';

export function comparisonLists(comparison: Comparison | null): [title: string, items: string[]][] {
  if (!comparison) return [];
  const figures = [
    ...(comparison.coverage_change === null ? [] : [`Project: ${figuresText(comparison)}`]),
    ...comparison.packages.map((row) => `${row.package}: ${figuresText(row)}`),
    comparisonNote(comparison),
  ];
  const losses = lossRows(comparison).map(
    (row) =>
      `${row.file}:${rangesOf(row.lines).map(rangeText).join(',')}${row.name ? ` (${row.name})` : ''}: ${causesText(row)}`,
  );
  const functionText = ({ name, file, line }: CodeLocation): string => `${name} (${file}:${line})`;
  return [
    ['Compared with the base', figures.filter(Boolean)],
    ['Unchanged lines that no longer run', losses],
    ['Lost static attribution', comparison.lost_attribution.map(functionText)],
    ['Gained static attribution', comparison.gained_attribution.map(functionText)],
  ];
}

function figuresText(figures: CoverageChange): string {
  return `${percentText(figures.base_coverage)} → ${percentText(figures.head_coverage)} (${changeText(figures)})`;
}
