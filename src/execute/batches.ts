// Divides test files into the commands that run them, the likeliest first.
import { commandsFor } from '../analysis/runs/commands.ts';
import type { Command, Runner } from '../languages/runner.ts';
import { groupBy, sum } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import { IS_WINDOWS } from './process.ts';

export interface BatchOptions {
  /** The user's arguments for the runner. */
  extra: readonly string[];
  withCoverage: boolean;
  /** Files that are worth a command of their own, if the runner would not start with them otherwise. */
  first: ReadonlySet<string>;
}

/** cmd.exe takes 8,191 characters, escapes included. A POSIX shell, which a script may start, takes 128 KiB a word. */
const MAX_COMMAND_BYTES = IS_WINDOWS ? 6000 : 120_000;
/** What a separator, quotes and escapes add to a word. */
const WORD_OVERHEAD = IS_WINDOWS ? 12 : 3;
/** With fewer files than this, starting the runner twice costs more than an early failure saves. */
const WORTH_TWO_STARTS = 20;
const COVERAGE_OPTION = /^--(?:no-)?(?:cov|collect-?coverage)/i;

/** `files` are in the order to run them. Those that no runner takes are left out. */
export function batchesOf(files: readonly SourceFile[], options: BatchOptions): Command[] {
  const early: Command[] = [];
  const late: Command[] = [];
  for (const [runner, own] of groupBy(files, (file) => file.test?.runner)) {
    if (!runner) continue;
    const leads = own.filter(({ path }) => options.first.has(path));
    const apart = runner.reorders && own.length >= WORTH_TWO_STARTS ? leads : [];
    const rest = own.filter((file) => !apart.includes(file));
    early.push(...fitting(runner, apart, options));
    (apart.length > 0 ? late : early).push(...fitting(runner, rest, options));
  }
  // A command that names no file is the same for every batch.
  return [...new Map([...early, ...late].map((command) => [JSON.stringify(command), command])).values()];
}

/** Halves the files until each command is short enough to start. */
function fitting(runner: Runner, files: readonly SourceFile[], options: BatchOptions): Command[] {
  if (files.length === 0) return [];
  const commands = commandsFor(files).map((command) => withOptions(runner, command, options));
  if (files.length === 1 || commands.every(fits)) return commands;
  const half = Math.ceil(files.length / 2);
  return [files.slice(0, half), files.slice(half)].flatMap((part) => fitting(runner, part, options));
}

function fits({ args }: Command): boolean {
  return sum(args.map((word) => Buffer.byteLength(word) + WORD_OVERHEAD)) <= MAX_COMMAND_BYTES;
}

function withOptions(runner: Runner, command: Command, options: BatchOptions): Command {
  const added = [...coverageOptions(runner, options), ...options.extra];
  if (added.length === 0) return command;
  return { ...command, args: runner.withOptions?.(command.args, added) ?? [...command.args, ...added] };
}

function coverageOptions({ name, coverage }: Runner, { extra, withCoverage }: BatchOptions): string[] {
  if (!withCoverage) return extra.some((word) => COVERAGE_OPTION.test(word)) ? [] : (coverage?.off ?? []);
  if (coverage) return coverage.on;
  throw new InputError(
    `--with-coverage knows no coverage switch for the runner "${name}". ` +
      'Leave it out, and start testreach under a coverage tool or give the switch after "--".',
  );
}
