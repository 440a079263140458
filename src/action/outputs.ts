// Saves the report and sets the step's outputs. To add an output, add a row to `OUTPUTS` and an entry to action.yml.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setOutput } from '@actions/core';
import { BASE_REPORT_FILE, REPORT_FILE } from '../github/artifact.ts';
import { renderBadge } from '../render/badge.ts';
import { makeTempFolder } from '../repo/temp-folder.ts';
import type { BaseReport } from '../schema/base-report.ts';
import type { Report } from '../schema/report.ts';
import { fitCommand } from './command-output.ts';

/** The files that the step writes. They are outside the checkout, in a new folder that a second step cannot overwrite. */
export interface SavedFiles {
  report: string;
  badge: string;
  /** Null unless the event is a push to a branch. */
  baseReport: string | null;
}

const OUTPUTS: Record<string, (report: Report, files: SavedFiles) => string> = {
  'report-path': (_, files) => files.report,
  'changed-line-coverage': ({ coverage }) => `${coverage?.changed_line_coverage ?? ''}`,
  'coverage-change': ({ comparison }) => `${comparison?.coverage_change ?? ''}`,
  'badge-path': (_, files) => files.badge,
  'base-report-path': (_, files) => files.baseReport ?? '',
  'likely-tests': ({ changed }) => JSON.stringify(changed.likely_tests.map(({ file }) => file)),
  'affected-tests': ({ changed }) => JSON.stringify(changed.affected_tests),
  selection: ({ changed }) => changed.selection,
  'unanalysed-files': ({ changed }) => JSON.stringify(changed.unanalysed_files.map(({ file }) => file)),
  'test-command': ({ changed }, files) => fitCommand(changed.test_command, dirname(files.report)),
  'test-matrix': (report, files) => JSON.stringify({ include: matrixRows(report, dirname(files.report)) }),
};

/** GitHub rejects a matrix with no rows, so an empty selection gives one row that runs nothing. */
function matrixRows({ shards, changed }: Report, folder: string): object[] {
  const rows = shards ?? [{ shard: 1, files: changed.affected_tests, command: changed.test_command }];
  return rows.map(({ shard, files, command }) => ({
    shard,
    total: rows.length,
    files,
    command: fitCommand(command, folder),
  }));
}

export function setOutputs(report: Report, files: SavedFiles): void {
  for (const [name, compute] of Object.entries(OUTPUTS)) setOutput(name, compute(report, files));
}

export function saveFiles(report: Report, projectCoverage: number | null, baseReport: BaseReport | null): SavedFiles {
  const folder = makeTempFolder('testreach-', process.env.RUNNER_TEMP);
  const save = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  return {
    report: save(REPORT_FILE, `${JSON.stringify(report, null, 2)}\n`),
    badge: save('coverage.svg', renderBadge(projectCoverage)),
    baseReport: baseReport && save(BASE_REPORT_FILE, `${JSON.stringify(baseReport)}\n`),
  };
}
