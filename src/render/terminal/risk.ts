// The result of `risk`, for the terminal.
import type { RiskResult, RiskRow, RiskSummary } from '../../schema/risk.ts';
import { groupBy } from '../../support/collections.ts';
import { pluralise } from '../../support/words.ts';
import { attributionText, BUCKET_LABELS, inferredCount, percentText } from '../wording.ts';
import { joinParagraphs, location, omittedLine, type Paragraph, section } from './layout.ts';
import { recordedColumns } from './recorded.ts';
import { type Column, table } from './table.ts';

const COLUMNS: Column<RiskRow>[] = [
  { title: 'Risk', cell: (row) => row.risk.toFixed(1), align: 'right' },
  { title: 'Function', cell: (row) => row.name },
  { title: 'Location', cell: location },
  { title: 'Complexity', cell: (row) => row.complexity, align: 'right' },
  { title: 'Fan-in', cell: (row) => row.fan_in, align: 'right' },
  { title: 'Churn', cell: (row) => row.churn ?? '-', align: 'right' },
  { title: 'Static attribution', cell: (row) => attributionText(row) },
];

const EXECUTION_TITLES = {
  never_ran: 'Never ran according to the coverage report',
  unmeasured: 'Not measured by the coverage report',
  ran: 'Ran according to the coverage report',
};

export function renderRiskText({ risks, omitted, summary }: RiskResult): string {
  const undercount = summary.known_undercount.filter(({ count }) => count > 0);
  return joinParagraphs([
    bucketParagraph(summary),
    ...riskSections(risks, omitted),
    section(
      'Known undercount',
      undercount.map(({ category, count }) => `${category}: ${count}`),
    ),
    [summary.confidence_note],
  ]);
}

/** A table for each thing that the coverage report says of the rows, or a single table if it says nothing. */
function riskSections(risks: readonly RiskRow[], omitted: number): Paragraph[] {
  const more = omittedLine(omitted, '--limit 0');
  const columns = [...COLUMNS, ...recordedColumns(risks)];
  if (risks.every(({ execution }) => execution === null))
    return [section('Highest risk first', [...table(columns, risks), ...more])];
  const tables = [...groupBy(risks, ({ execution }) => execution)].map(([execution, rows]) =>
    section(`${EXECUTION_TITLES[execution ?? 'unmeasured']}, highest risk first`, table(columns, rows)),
  );
  // The omitted rows may belong to a later table, so their count is not part of the last.
  return [...tables, more];
}

export function bucketParagraph(summary: RiskSummary): Paragraph {
  const { buckets, attribution, total_functions: total } = summary;
  if (total === 0) return ['No source functions were found in the languages that are analysed.'];
  const { direct_unit_attributed: direct, closure_attributed: indirect } = attribution;
  const methods = `${direct} direct, ${indirect} through calls, ${inferredCount(summary)} inferred`;
  const rows: [count: number, label: string][] = [
    [buckets.attributed, `${BUCKET_LABELS.attributed} (${methods})`],
    [buckets.reachable_unattributed, BUCKET_LABELS.reachable_unattributed],
    [buckets.orphan_entry, BUCKET_LABELS.orphan_entry],
    [buckets.excluded, BUCKET_LABELS.excluded],
  ];
  if (summary.skipped > 0) rows.push([summary.skipped, 'Marked skip-test-coverage']);
  const width = Math.max(...rows.map(([count]) => String(count).length));
  const share = `${percentText(summary.coverage_pct)} of the repository's ${pluralise(total, 'function')}`;
  return section(
    `${share} statically attributed to tests (a lower bound)`,
    rows.map(([count, label]) => `${String(count).padStart(width)}  ${label}`),
  );
}
