// Divides test files into the commands that run them, the likeliest first.
import { filesByRunner, withoutRepeats } from '../analysis/runs/commands.ts';
import type { Command, Runner } from '../languages/runner.ts';
import { sum } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import { IS_WINDOWS } from './process.ts';

export interface BatchOptions {
  /** The user's arguments for the runner. */
  runnerArgs: readonly string[];
  withCoverage: boolean;
  /** The files to run before the rest. They get a separate command if the runner ignores the order of its files. */
  runFirst: ReadonlySet<string>;
}

/**
 * cmd.exe allows 8,191 characters in a command, escapes included. Linux allows 128 KiB in one argument, and a runner
 * that is started through `sh -c` gets its whole command as one.
 */
const MAX_COMMAND_BYTES = IS_WINDOWS ? 6000 : 120_000;
/** The bytes that a separator, quotes and escapes add to each argument. */
const ARGUMENT_OVERHEAD = IS_WINDOWS ? 12 : 3;
/** With fewer files than this, a second start of the runner takes longer than seeing a failure early saves. */
const MIN_FILES_TO_SPLIT = 20;
const COVERAGE_OPTION = /^--(?:no-)?(?:cov|collect-?coverage)/i;

/**
 * `files` are in the order to run them. Those with no runner are left out. If a runner's likeliest files get a
 * separate command, its other files run last, after those of the other runners.
 */
export function batchesOf(files: readonly SourceFile[], options: BatchOptions): Command[] {
  const early: Command[] = [];
  const late: Command[] = [];
  const byRunner = filesByRunner(files);
  for (const [runner, runnerFiles] of byRunner) {
    const shouldSplit = runner.reorders && runnerFiles.length >= MIN_FILES_TO_SPLIT;
    const first = shouldSplit ? runnerFiles.filter(({ path }) => options.runFirst.has(path)) : [];
    const rest = runnerFiles.filter((file) => !first.includes(file));
    early.push(...commandsWithinLimit(runner, first, options));
    (first.length > 0 ? late : early).push(...commandsWithinLimit(runner, rest, options));
  }
  return withoutRepeats([...[...byRunner.keys()].flatMap(({ setup = [] }) => setup), ...early, ...late]);
}

/** The commands that run `files`. The list of files is halved until each command is within the length limit. */
function commandsWithinLimit(runner: Runner, files: readonly SourceFile[], options: BatchOptions): Command[] {
  if (files.length === 0) return [];
  const commands = runner
    .commands(files.map(({ path }) => path))
    .map((command) => addRunnerOptions(runner, command, options));
  if (files.length === 1 || commands.every(isWithinLimit)) return commands;
  const half = Math.ceil(files.length / 2);
  return [files.slice(0, half), files.slice(half)].flatMap((part) => commandsWithinLimit(runner, part, options));
}

function isWithinLimit({ args }: Command): boolean {
  return sum(args.map((argument) => Buffer.byteLength(argument) + ARGUMENT_OVERHEAD)) <= MAX_COMMAND_BYTES;
}

function addRunnerOptions(runner: Runner, command: Command, options: BatchOptions): Command {
  const added = [...coverageOptions(runner, options), ...options.runnerArgs];
  if (added.length === 0) return command;
  return { ...command, args: runner.withOptions?.(command.args, added) ?? [...command.args, ...added] };
}

/** The options that turn the runner's coverage on or off. It is not turned off if the user gave `-- --coverage`. */
function coverageOptions({ name, coverage }: Runner, { runnerArgs, withCoverage }: BatchOptions): string[] {
  if (!withCoverage) return runnerArgs.some((argument) => COVERAGE_OPTION.test(argument)) ? [] : (coverage?.off ?? []);
  if (coverage) return coverage.on;
  throw new InputError(
    `--with-coverage is not supported for the runner "${name}". ` +
      'Remove it, and either start testreach under a coverage tool or give the coverage option after "--".',
  );
}
