// `testreach record`.
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { ShardChoice } from '../../execute/plan.ts';
import { recordSuite } from '../../execute/record/record.ts';
import type { Command as TestCommand } from '../../languages/runner.ts';
import { renderWarningsText } from '../../render/terminal/warnings.ts';
import { readRecordings } from '../../report/find-recording.ts';
import { defaultRecordingPath, requireWritable, writeRecording } from '../../results/recording/file.ts';
import type { Recording } from '../../results/recording/types.ts';
import { InputError } from '../../support/errors.ts';
import { pluralise } from '../../support/words.ts';
import { changeOf, loadContext, relativeToRoot } from '../inputs.ts';
import { type CommonOptions, configOption, type OptionGroup, withOptions } from '../options.ts';
import { log, logRun, logStart, parseShard, requireDashes } from '../running.ts';

interface Options extends Omit<CommonOptions, 'format'> {
  output?: string;
  withCoverage?: boolean;
  shard?: ShardChoice;
  merge?: string[];
}

const recordOptions: OptionGroup = () => [
  new Option(
    '--output <file>',
    "where to write the recording (default: in git's folder, where other commands find it)",
  ),
  new Option('--with-coverage', "also turn the runner's coverage on"),
  new Option('--shard <n/total>', 'record one part of the suite, such as 2/4').argParser(parseShard),
  new Option('--merge <glob...>', "run nothing, and join these shards' recordings").conflicts([
    'shard',
    'withCoverage',
  ]),
];

export function addRecord(program: Command): void {
  const command = program
    .command('record')
    .description('run the whole suite and note what each test runs, so that later changes select fewer tests')
    .usage('[options] [-- <runner arguments...>]')
    .argument('[runner arguments...]', 'passed to each runner');
  withOptions(command, recordOptions, configOption).hook('preAction', requireDashes).action(run);
}

async function run(runnerArgs: string[], options: Options): Promise<void> {
  const context = await loadContext(options);
  const { repository } = context;
  const output = options.output === undefined ? defaultRecordingPath(repository) : resolve(options.output);
  requireWritable(output);
  if (options.merge) {
    save(
      output,
      readRecordings(
        repository,
        options.merge.map((pattern) => relativeToRoot(repository, pattern)),
      ),
    );
    return;
  }
  let started = 0;
  const {
    run: testRun,
    recording,
    warnings,
    requirements = [],
  } = await recordSuite(context, {
    change: await changeOf(context, { baseRef: 'HEAD', recording: [output] }),
    shard: options.shard,
    runnerArgs,
    coverage: options.withCoverage ? 'on' : 'as configured',
    onStart(command: TestCommand) {
      started++;
      // The variables that start the recorder would fill the line.
      logStart({ ...command, env: undefined });
    },
  });
  logRun(testRun, started);
  process.stderr.write(renderWarningsText(warnings));
  process.exitCode = testRun.status;
  if (recording) save(output, recording);
  else if (testRun.status !== 0) log(`The run did not finish, so ${output} was not written.`);
  else
    throw new InputError(
      [
        `No test left a record, so ${output} was not written.`,
        "Check that the runner's version and mode can be recorded (docs/recording.md).",
        ...requirements,
      ].join(' '),
    );
}

function save(path: string, recording: Recording): void {
  writeRecording(path, recording);
  const { tests, commit } = recording;
  const incomplete = tests.filter(({ outcome }) => outcome !== 'passed').length;
  log(`Recorded ${pluralise(tests.length, 'test file')} at commit ${commit.slice(0, 7)}, in ${path}`);
  if (incomplete > 0)
    log(
      `${incomplete} of them had a test that failed or did not run. The static analysis will decide for those tests.`,
    );
}
