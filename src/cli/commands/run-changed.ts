// `testreach run-changed`.

import { type Command, Option } from 'commander';
import { shellText } from '../../analysis/runs/commands.ts';
import { batchesOf, measuresCoverage, type RunnerOptions } from '../../execute/batches.ts';
import { chooseTests, type TestRequest } from '../../execute/choice.ts';
import { requireSameRuntimes } from '../../execute/record/runtimes.ts';
import { runTests } from '../../execute/run-tests.ts';
import { renderWarningsText } from '../../render/terminal/warnings.ts';
import type { Repository } from '../../repo/repository.ts';
import { checkRecording } from '../../report/find-recording.ts';
import type { Recording } from '../../results/recording/types.ts';
import { InputError } from '../../support/errors.ts';
import { shortList } from '../../support/words.ts';
import { loadContext, withRecording } from '../inputs.ts';
import {
  type CommonOptions,
  changeOptions,
  configOption,
  type OptionGroup,
  type RecordingOptions,
  recordingOptions,
  withOptions,
} from '../options.ts';
import { log, logRun, logStart, parseShard, requireDashes } from '../running.ts';

interface RunOptions extends Omit<CommonOptions, 'format'>, TestRequest, RecordingOptions {
  dryRun?: boolean;
  withCoverage?: boolean;
}

const runOptions: OptionGroup = () => [
  new Option('--dry-run', 'print the commands, and run nothing'),
  new Option('--likely', 'run only the likeliest test files, at most three').conflicts('shard'),
  new Option('--whole-files', 'run every case of each file, even if a recording shows that only some are affected'),
  new Option('--with-coverage', "turn the runner's coverage on (default: off, whatever its configuration says)"),
  new Option('--shard <n/total>', 'run one part of the affected tests, such as 2/4').argParser(parseShard),
  new Option('--plan <file>', 'take the shards from this JSON report').conflicts(['baseRef', 'staged', 'prePush']),
  new Option('--pre-push', 'test the commits being pushed, in a pre-push hook').conflicts(['baseRef', 'staged']),
];

export function addRunChanged(program: Command): void {
  const command = program
    .command('run-changed')
    .description('run every test that the change could break, the likeliest first')
    .usage('[options] [-- <runner arguments...>]')
    .argument('[runner arguments...]', 'passed to each runner');
  withOptions(command, changeOptions, runOptions, recordingOptions, configOption)
    .hook('preAction', checkUsage)
    .action(run);
}

async function run(runnerArgs: string[], options: RunOptions): Promise<void> {
  const { dryRun, withCoverage = false } = options;
  const context = await withRecording(
    await loadContext(options),
    options.plan === undefined ? options : { recording: false },
    checkForRun,
  );
  const runnerOptions: RunnerOptions = { runnerArgs, coverage: withCoverage ? 'on' : 'off' };
  // A comparison with the base takes an affected file to have run whole, and would report the other cases' lines as lost.
  const request = { ...options, wholeFiles: options.wholeFiles || measuresCoverage(runnerOptions) };
  const { files, cases, scripts, likeliest, notes, warnings, untested } = await chooseTests(context, request);
  process.stderr.write(renderWarningsText(warnings));
  notes.forEach(log);
  // Running the likeliest files first takes a second command, which would overwrite a report that the first one wrote,
  // as with `-- --junitxml=junit.xml`.
  const mayWriteReports = runnerArgs.length > 0 || withCoverage;
  const commands = batchesOf(
    files,
    { ...runnerOptions, cases, runFirst: new Set(mayWriteReports ? [] : likeliest) },
    scripts,
  );
  if (dryRun) {
    for (const command of commands) console.log(shellText(command));
    return;
  }
  const testRun = await runTests(context.repository.root, commands, logStart);
  const { status } = testRun;
  logRun(testRun, commands.length);
  process.exitCode = status;
  if (status === 0 && untested.length > 0)
    throw new InputError(
      `The tests of ${shortList(untested, 3)} were not run, because testreach does not analyse their language. ` +
        'Run them in a separate step, and list the files in ignore_changes in .github/testreach.yml.',
    );
}

async function checkForRun(repository: Repository, recording: Recording): Promise<void> {
  await checkRecording(repository, recording);
  await requireSameRuntimes(repository, recording);
}

function checkUsage(command: Command): void {
  const { plan, shard } = command.opts<RunOptions>();
  if (plan !== undefined && !shard) command.error('error: --plan needs --shard. Say which part to run, such as 1/4.');
  requireDashes(command);
}
