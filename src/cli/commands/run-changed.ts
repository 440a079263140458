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
import { pluralise } from '../../support/words.ts';
import { loadContext } from '../inputs.ts';
import { type CommonOptions, changeOptions, configOption, type OptionGroup, withOptions } from '../options.ts';

interface RunOptions extends Omit<CommonOptions, 'format'>, TestRequest {
  dryRun?: boolean;
  withCoverage?: boolean;
}

const SHOWN_COMMAND_LENGTH = 300;

const runOptions: OptionGroup = () => [
  new Option('--dry-run', 'print the commands, and run nothing'),
  new Option('--likely', 'run only the top picks, for a quick loop').conflicts('shard'),
  new Option('--with-coverage', "turn the runner's coverage on (default: off, whatever its configuration says)"),
  new Option('--shard <n/total>', 'run one part of the affected tests, such as 2/4').argParser(shardChoice),
  new Option('--plan <file>', 'take the shards from this JSON report').conflicts(['baseRef', 'staged', 'prePush']),
  new Option('--pre-push', "test the commits that pre-commit's pre-push stage names").conflicts(['baseRef', 'staged']),
];

export function addRunChanged(program: Command): void {
  const command = program
    .command('run-changed')
    .description('run every test that the change could break, the likeliest first')
    .usage('[options] [-- <runner arguments...>]')
    .argument('[runner arguments...]', 'passed to each runner');
  withOptions(command, changeOptions, runOptions, configOption).hook('preAction', checkUsage).action(run);
}

async function run(extra: string[], options: RunOptions): Promise<void> {
  const { dryRun, withCoverage = false } = options;
  const context = await loadContext(options);
  const { files, picks, notes, warnings } = await chooseTests(context, options);
  process.stderr.write(renderWarningsText(warnings));
  notes.forEach(say);
  // A second command would overwrite any report that the first was asked to write.
  const mayWriteReports = extra.length > 0 || withCoverage;
  const commands = batchesOf(files, { extra, withCoverage, first: new Set(mayWriteReports ? [] : picks) });
  if (dryRun) {
    for (const command of commands) console.log(shellText(command));
    return;
  }
  const { status, failed } = await runTests(context.repository.root, commands, (command) => say(`$ ${brief(command)}`));
  if (commands.length > 1 && failed.length > 0) {
    say(`${failed.length} of ${pluralise(commands.length, 'command')} failed:`);
    for (const command of failed) say(`  ${brief(command)}`);
  }
  process.exitCode = status;
}

function checkUsage(command: Command): void {
  const { plan, shard } = command.opts<RunOptions>();
  if (plan !== undefined && !shard) command.error('error: --plan needs --shard. Say which part to run, such as 1/4.');
  // A stray word is more likely a mistyped base ref than a filter, and as a filter it could skip every test.
  const passed = process.argv.includes('--') ? process.argv.length - process.argv.indexOf('--') - 1 : 0;
  if (command.args.length > passed)
    command.error(`error: unexpected argument '${command.args[0]}'. Put arguments for the runner after "--".`);
}

function shardChoice(text: string): ShardChoice {
  const [shard = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (shard >= 1 && shard <= total && total <= MAX_SHARDS) return { shard, total };
  throw new InvalidArgumentError(`Give a shard and a total of at most ${MAX_SHARDS}, such as 1/4 or 4/4.`);
}

function brief(command: TestCommand): string {
  return shortened(shellText(command), SHOWN_COMMAND_LENGTH);
}

function say(line: string): void {
  console.error(logLine(`testreach: ${line}`));
}
