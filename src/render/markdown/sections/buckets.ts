// The attribution buckets, for this change and for the whole repository, and the repository's riskiest functions.
import { Bucket, type RiskRow } from '../../../schema/risk.ts';
import { RECORDED_TITLE, recordedCell } from '../../recorded.ts';
import { attributionText, BUCKET_LABELS, inferredCount } from '../../wording.ts';
import { blocks, collapsed, collapsedTable, type Table, table } from '../blocks.ts';
import { code } from '../escape.ts';
import { fileLink, type View } from '../view.ts';

const BUCKETS: Table<Bucket> = {
  noun: 'bucket',
  columns: [
    { title: 'Functions', cell: (bucket) => BUCKET_LABELS[bucket] },
    {
      title: 'This change',
      cell: (bucket, { report }) => `${report.changed.changed_functions.filter((row) => row.bucket === bucket).length}`,
    },
    { title: 'Whole repository', cell: (bucket, { report }) => `${report.risk.summary.buckets[bucket]}` },
  ],
};

// The head's line numbers are known for changed files only, so these rows link to whole files.
const RISKS: Table<RiskRow> = {
  noun: 'function',
  columns: [
    { title: 'Function', cell: (row) => code(row.name) },
    { title: 'File', cell: (row, view) => fileLink(view, row.file) },
    { title: 'Risk', cell: (row) => row.risk.toFixed(1) },
    { title: 'Static attribution', cell: (row) => attributionText(row, code) },
    { title: RECORDED_TITLE, cell: (row, { report }) => recordedCell(row, report.risk.risks) },
  ],
};

/** For the comment: this change's buckets in the fold's title, and the repository's share inside it. */
export function bucketCounts({ report }: View): string {
  const { summary } = report.risk;
  const functions = report.changed.changed_functions;
  if (summary.total_functions === 0 || functions.length === 0) return '';
  const [attributed, withCallers, orphans] = Bucket.options.map(
    (bucket) => functions.filter((row) => row.bucket === bucket).length,
  );
  const { buckets: all } = summary;
  return collapsed(
    `Attribution buckets: ${attributed} attributed, ${withCallers} with callers only, ${orphans} with no caller (a static lower bound)`,
    `The whole repository has ${all.attributed}, ${all.reachable_unattributed} and ${all.orphan_entry}. ` +
      `A function is attributed if a test reaches it within ${summary.attribution.depth} calls. Others may still run under test.`,
  );
}

export function buckets(view: View): string {
  const { summary } = view.report.risk;
  if (summary.total_functions === 0 || view.report.changed.changed_functions.length === 0) return '';
  const otherCounts: [count: number, label: string][] = [
    [inferredCount(summary), 'Attributed by inference'],
    [summary.buckets.excluded, 'Not counted, because they are not source code'],
    [summary.skipped, 'Not counted, because they are marked `skip-test-coverage`'],
  ];
  const notes = [
    'A function with no static attribution may still run under test.',
    ...otherCounts.filter(([count]) => count > 0).map(([count, label]) => `${label}: ${count} in the repository.`),
  ];
  return collapsed(
    'Attribution buckets: this change and the whole repository (a static lower bound)',
    blocks(table(view, BUCKETS, Bucket.options), notes.join(' ')),
  );
}

export function riskiestFunctions(view: View): string {
  return collapsedTable(
    view,
    "The repository's riskiest functions with no static test attribution",
    RISKS,
    view.report.risk.risks,
  );
}
