// What the commands that run tests share: `run-changed` and `record`.
import { type Command, InvalidArgumentError } from 'commander';
import { shellText } from '../analysis/runs/commands.ts';
import type { ShardChoice } from '../execute/plan.ts';
import type { TestRun } from '../execute/run-tests.ts';
import type { Command as TestCommand } from '../languages/runner.ts';
import { logLine, shortened } from '../render/printable.ts';
import { MAX_SHARDS } from '../schema/runs.ts';
import { pluralise } from '../support/words.ts';

const SHOWN_COMMAND_LENGTH = 300;

/**
 * In `run-changed main`, the user probably meant `--base-ref main`. A runner would read `main` as a filter, and could
 * skip every test, so arguments for the runner are accepted only after `--`.
 */
export function requireDashes(command: Command): void {
  const afterDashes = process.argv.includes('--') ? process.argv.length - process.argv.indexOf('--') - 1 : 0;
  if (command.args.length > afterDashes)
    command.error(`error: unexpected argument '${command.args[0]}'. Put arguments for the runner after "--".`);
}

export function parseShard(text: string): ShardChoice {
  const [shard = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (shard >= 1 && shard <= total && total <= MAX_SHARDS) return { shard, total };
  throw new InvalidArgumentError(`Give a shard and a total of at most ${MAX_SHARDS}, such as 1/4 or 4/4.`);
}

export function logStart(command: TestCommand): void {
  log(`$ ${shortCommandText(command)}`);
}

/** `count` is the number of commands that were started. */
export function logRun({ empty, failed }: TestRun, count: number): void {
  for (const command of empty)
    log(
      `The project's own filter or a skip leaves out every selected test, which counts as a pass: ${shortCommandText(command)}`,
    );
  if (count > 1 && failed.length > 0) {
    log(`${failed.length} of ${pluralise(count, 'command')} failed:`);
    for (const command of failed) log(`  ${shortCommandText(command)}`);
  }
}

export function log(line: string): void {
  console.error(logLine(`testreach: ${line}`));
}

function shortCommandText(command: TestCommand): string {
  return shortened(shellText(command), SHOWN_COMMAND_LENGTH);
}
