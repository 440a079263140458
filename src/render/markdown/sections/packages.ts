// The coverage and attribution of each package. It is shown only if source changed in several packages.
import { filesWithoutData } from '../../../schema/coverage.ts';
import type { Report } from '../../../schema/report.ts';
import { groupBy, sum } from '../../../support/collections.ts';
import { percent } from '../../../support/percent.ts';
import { pluralise } from '../../../support/words.ts';
import { percentText } from '../../wording.ts';
import { type Table, table } from '../blocks.ts';
import { code } from '../escape.ts';
import type { View } from '../view.ts';

interface PackageRow {
  folder: string;
  covered: number;
  executable: number;
  filesWithoutData: number;
  attributed: number;
  functions: number;
}

const PACKAGES: Table<PackageRow> = {
  noun: 'package',
  columns: [
    { title: 'Package', cell: (row) => packageLabel(row.folder) },
    { title: 'Changed lines covered', cell: (row, { report }) => (report.coverage ? coverageCell(row) : '') },
    {
      title: 'Changed functions attributed',
      cell: (row) => (row.functions ? `${row.attributed} of ${row.functions}` : ''),
    },
  ],
};

export function packages(view: View): string {
  const rows = packageRows(view.report);
  const missed = (row: PackageRow): number => row.executable - row.covered;
  const unattributed = (row: PackageRow): number => row.functions - row.attributed;
  rows.sort((a, b) => missed(b) - missed(a) || unattributed(b) - unattributed(a));
  const hasFigures = view.report.coverage !== null || view.report.changed.changed_functions.length > 0;
  return rows.length > 1 && hasFigures ? table(view, PACKAGES, rows) : '';
}

export function packageLabel(folder: string): string {
  return folder === '.' ? 'Repository root' : code(folder);
}

function packageRows({ changed, coverage }: Report): PackageRow[] {
  const analysed = changed.changed_files.filter((file) => file.role === 'source' && file.status !== 'deleted');
  const sources = [...analysed, ...(coverage?.unanalysed_source ?? [])];
  const measuredIn = groupBy(coverage?.files ?? [], (file) => file.package);
  const functionsIn = groupBy(changed.changed_functions, (row) => row.package);
  const missing = new Set(coverage ? filesWithoutData(coverage) : []);
  return [...groupBy(sources, (file) => file.package)].map(([folder, files]) => {
    const measured = measuredIn.get(folder) ?? [];
    const functions = functionsIn.get(folder) ?? [];
    return {
      folder,
      covered: sum(measured.map((file) => file.covered_changed_lines)),
      executable: sum(measured.map((file) => file.executable_changed_lines)),
      filesWithoutData: files.filter(({ file }) => missing.has(file)).length,
      attributed: functions.filter((row) => row.has_test).length,
      functions: functions.length,
    };
  });
}

function coverageCell({ covered, executable, filesWithoutData }: PackageRow): string {
  const note = filesWithoutData > 0 ? `no data for ${pluralise(filesWithoutData, 'file')}` : '';
  if (executable === 0) return note || 'none measured';
  return `${covered} of ${executable} (${percentText(percent(covered, executable, 1))})${note && `; ${note}`}`;
}
