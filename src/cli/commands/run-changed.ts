// `testreach run-changed`.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { shellText } from '../../analysis/runs/commands.ts';
import { batchesOf } from '../../execute/batches.ts';
import { chooseTests, type TestRequest } from '../../execute/choice.ts';
import type { ShardChoice } from '../../execute/plan.ts';
import { runTests } from '../../execute/run-tests.ts';
import type { Command as TestCommand } from '../../languages/runner.ts';
import { logLine, shortened } from '../../render/printable.ts';
import { renderWarningsText } from '../../render/terminal/warnings.ts';
import { MAX_SHARDS } from '../../schema/runs.ts';
import { InputError } from '../../support/errors.ts';
import { pluralise, shortList } from '../../support/words.ts';
import { loadContext } from '../inputs.ts';
import { type CommonOptions, changeOptions, configOption, type OptionGroup, withOptions } from '../options.ts';

interface RunOptions extends Omit<CommonOptions, 'format'>, TestRequest {
  dryRun?: boolean;
  withCoverage?: boolean;
}

const SHOWN_COMMAND_LENGTH = 300;

const runOptions: OptionGroup = () => [
  new Option('--dry-run', 'print the commands, and run nothing'),
  new Option('--likely', 'run only the likeliest test files, at most three').conflicts('shard'),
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
  withOptions(command, changeOptions, runOptions, configOption).hook('preAction', checkUsage).action(run);
}

async function run(runnerArgs: string[], options: RunOptions): Promise<void> {
  const { dryRun, withCoverage = false } = options;
  const context = await loadContext(options);
  const { files, scripts, likeliest, notes, warnings, untested } = await chooseTests(context, options);
  process.stderr.write(renderWarningsText(warnings));
  notes.forEach(log);
  // Running the likeliest files first takes a second command, which would overwrite a report that the first one wrote,
  // as with `-- --junitxml=junit.xml`.
  const mayWriteReports = runnerArgs.length > 0 || withCoverage;
  const commands = batchesOf(
    files,
    { runnerArgs, withCoverage, runFirst: new Set(mayWriteReports ? [] : likeliest) },
    scripts,
  );
  if (dryRun) {
    for (const command of commands) console.log(shellText(command));
    return;
  }
  const { status, failed, empty } = await runTests(context.repository.root, commands, (command) =>
    log(`$ ${shortCommandText(command)}`),
  );
  for (const command of empty)
    log(
      `The project's own filter or a skip leaves out every selected test, which counts as a pass: ${shortCommandText(command)}`,
    );
  if (commands.length > 1 && failed.length > 0) {
    log(`${failed.length} of ${pluralise(commands.length, 'command')} failed:`);
    for (const command of failed) log(`  ${shortCommandText(command)}`);
  }
  process.exitCode = status;
  if (status === 0 && untested.length > 0)
    throw new InputError(
      `The tests of ${shortList(untested, 3)} were not run, because testreach does not analyse their language. ` +
        'Run them in a separate step, and list the files in ignore_changes in .github/testreach.yml.',
    );
}

function checkUsage(command: Command): void {
  const { plan, shard } = command.opts<RunOptions>();
  if (plan !== undefined && !shard) command.error('error: --plan needs --shard. Say which part to run, such as 1/4.');
  // In `run-changed main`, the user probably meant `--base-ref main`. A runner would read `main` as a filter, and could
  // skip every test, so arguments for the runner are accepted only after `--`.
  const afterDashes = process.argv.includes('--') ? process.argv.length - process.argv.indexOf('--') - 1 : 0;
  if (command.args.length > afterDashes)
    command.error(`error: unexpected argument '${command.args[0]}'. Put arguments for the runner after "--".`);
}

function parseShard(text: string): ShardChoice {
  const [shard = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (shard >= 1 && shard <= total && total <= MAX_SHARDS) return { shard, total };
  throw new InvalidArgumentError(`Give a shard and a total of at most ${MAX_SHARDS}, such as 1/4 or 4/4.`);
}

function shortCommandText(command: TestCommand): string {
  return shortened(shellText(command), SHOWN_COMMAND_LENGTH);
}

function log(line: string): void {
  console.error(logLine(`testreach: ${line}`));
}
