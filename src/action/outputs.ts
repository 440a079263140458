// Saves the report and sets the step's outputs. To add an output, add a row to `OUTPUTS` and an entry to action.yml.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setOutput } from '@actions/core';
import { REPORT_FILE } from '../github/artifact.ts';
import { makeTempFolder } from '../repo/temp-folder.ts';
import type { Report } from '../schema/report.ts';
import { fitCommand } from './command-output.ts';

const OUTPUTS: Record<string, (report: Report, path: string) => string> = {
  'report-path': (_, path) => path,
  'changed-line-coverage': ({ coverage }) => `${coverage?.changed_line_coverage ?? ''}`,
  'likely-tests': ({ changed }) => JSON.stringify(changed.likely_tests.map(({ file }) => file)),
  'affected-tests': ({ changed }) => JSON.stringify(changed.affected_tests),
  selection: ({ changed }) => changed.selection,
  'test-command': ({ changed }, path) => fitCommand(changed.test_command, dirname(path)),
  'test-matrix': (report, path) => JSON.stringify({ include: matrixRows(report, dirname(path)) }),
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

export function setOutputs(report: Report, path: string): void {
  for (const [name, compute] of Object.entries(OUTPUTS)) setOutput(name, compute(report, path));
}

/** Returns the file's path. It is in a new folder outside the checkout, so that a second step cannot overwrite it. */
export function saveReport(report: Report): string {
  const path = join(makeTempFolder('testreach-', process.env.RUNNER_TEMP), REPORT_FILE);
  writeFileSync(path, `${JSON.stringify(report, null, 2)}\n`);
  return path;
}
