// The options of `report` that read and write a base report.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Option } from 'commander';
import { renderBadge } from '../render/badge.ts';
import type { Change } from '../repo/types.ts';
import type { Base } from '../report/comparison.ts';
import type { FullReport } from '../report/full.ts';
import { placeBase } from '../report/place-base.ts';
import { readBaseReport } from '../results/base-report.ts';
import { TESTS_RUN, type TestsRun } from '../schema/comparison.ts';
import { InputError, messageOf } from '../support/errors.ts';
import { shortList } from '../support/words.ts';
import { type CommandContext, changeOf } from './inputs.ts';
import { type ChangeOptions, type OptionGroup, percentage, type ResultOptions } from './options.ts';

export interface BaseOptions extends ChangeOptions, ResultOptions {
  testsRun: TestsRun;
  maxCoverageDrop?: number;
}

export const baseOptions: OptionGroup = () => [
  new Option('--base-report <file>', 'compare with this base report of an earlier commit'),
  new Option('--write-base-report <file>', "write this commit's base report, for later changes to be compared with"),
  new Option('--write-badge <file>', "write the project's coverage as an SVG badge"),
  new Option('--tests-run <which>', 'which tests the coverage is of').choices(TESTS_RUN).default('auto'),
  new Option('--max-coverage-drop <points>', "exit 3 if the project's coverage falls by more than this").argParser(
    percentage,
  ),
];

export async function baseOf(context: CommandContext, change: Change, options: BaseOptions): Promise<Base | undefined> {
  const { baseReport: path } = options;
  if (path === undefined) return undefined;
  const report = readBaseReport(resolve(path), path);
  return placeBase(context.repository, report, change, (baseRef) => changeOf(context, { ...options, baseRef }));
}

/** Called before the analysis, so that the user does not wait for an error. */
export async function requireCommitted(context: CommandContext, change: Change, options: BaseOptions): Promise<void> {
  if (options.writeBaseReport === undefined || change.analysedCommit !== null) return;
  const { files } = await changeOf(context, { ...options, baseRef: 'HEAD' });
  const paths = shortList(
    files.map(({ file }) => file),
    3,
  );
  throw new InputError(
    `A base report describes a commit, but there are uncommitted changes: ${paths}. Commit, stash or ignore them.`,
  );
}

export function writeFiles({ report, projectCoverage, baseReportFor }: FullReport, options: BaseOptions): void {
  const { analysed } = report.commits;
  if (options.writeBaseReport !== undefined && analysed !== null)
    write(options.writeBaseReport, `${JSON.stringify(baseReportFor(analysed))}\n`);
  if (options.writeBadge !== undefined) write(options.writeBadge, renderBadge(projectCoverage));
}

function write(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}. Name another file.`, { cause: error });
  }
}
