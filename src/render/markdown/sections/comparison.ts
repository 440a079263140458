// The comparison with the base: lines that no longer run, coverage by package, attribution and the trend.
import type { CodeLocation } from '../../../schema/common.ts';
import type { Comparison } from '../../../schema/comparison.ts';
import { pluralise } from '../../../support/words.ts';
import { causesText, changeText, comparisonNote, type LossRow, lossRows, trendText } from '../../comparison.ts';
import { percentText } from '../../wording.ts';
import { blocks, collapsed, collapsedTable, list, type Table, table } from '../blocks.ts';
import { code, prose } from '../escape.ts';
import { fileLink, lineLinks, nameLink, type View } from '../view.ts';
import { packageLabel } from './packages.ts';

const LOSSES: Table<LossRow> = {
  noun: 'place',
  columns: [
    {
      title: 'No longer runs',
      cell: ({ name, file }, view) => `${name ? `${code(name)} in ` : ''}${fileLink(view, file)}`,
    },
    { title: 'Lines', cell: ({ file, lines }, view) => lineLinks(view, file, lines) },
    { title: 'Why', cell: (row) => causesText(row, code) },
  ],
};

const PACKAGES: Table<Comparison['packages'][number]> = {
  noun: 'package',
  columns: [
    { title: 'Package', cell: (row) => packageLabel(row.package) },
    { title: 'Before', cell: (row) => percentText(row.base_coverage) },
    { title: 'After', cell: (row) => percentText(row.head_coverage) },
    { title: 'Change', cell: changeText },
  ],
};

export function indirectLosses(view: View): string {
  const { comparison } = view.report;
  return comparison ? table(view, LOSSES, lossRows(comparison)) : '';
}

/** For the comment. A project that measures no coverage is not told of what it lacks for comparing it. */
export function briefComparison(view: View): string {
  const { comparison, coverage } = view.report;
  if (!comparison) return '';
  const moved = comparison.packages.filter(({ coverage_change: change }) => change !== 0);
  return blocks(
    coverage ? prose(comparisonNote(comparison)) : '',
    packageTable(view, moved),
    attributionChanges(view, comparison),
  );
}

export function fullComparison(view: View): string {
  const { comparison } = view.report;
  if (!comparison) return '';
  const { base_coverage: before, head_coverage: after, coverage_change: change } = comparison;
  const trend = trendText(comparison.trend);
  return blocks(
    change === null
      ? ''
      : `Project coverage: ${percentText(before)} → ${percentText(after)} (${changeText(comparison)}).`,
    prose(comparisonNote(comparison)),
    trend && `The base branch: ${trend}.`,
    packageTable(view, comparison.packages),
    attributionChanges(view, comparison),
  );
}

function packageTable(view: View, rows: Comparison['packages']): string {
  return collapsedTable(view, `Coverage of ${pluralise(rows.length, 'package')}, before and after`, PACKAGES, rows);
}

function attributionChanges(view: View, { lost_attribution: lost, gained_attribution: gained }: Comparison): string {
  const section = (rows: CodeLocation[], verb: string): string =>
    collapsed(
      `${pluralise(rows.length, 'function')} ${verb} static attribution`,
      list(view, 'function', rows, (row) => `${nameLink(view, row)} in ${code(view.head.file(row.file))}`),
    );
  return blocks(section(lost, 'lost'), section(gained, 'gained'));
}
