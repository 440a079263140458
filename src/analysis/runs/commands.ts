// The commands that run test files.
import type { Command, Runner } from '../../languages/runner.ts';
import { append, sum } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

const IS_WINDOWS = process.platform === 'win32';
/**
 * cmd.exe allows 8,191 characters in a command, escapes included. Linux allows 128 KiB in one argument, and a runner
 * that is started through `sh -c`, as `npx` does, gets its whole command as one.
 */
const MAX_COMMAND_BYTES = IS_WINDOWS ? 6000 : 120_000;
/** The bytes that a separator, quotes and escapes add to each argument. */
const ARGUMENT_OVERHEAD = IS_WINDOWS ? 12 : 3;

/** Each runner with its files, in the order of its first file. One whose tests another runs anyway is left out. */
export function filesByRunner(files: readonly SourceFile[]): Map<Runner, SourceFile[]> {
  const byRunner = new Map<Runner, SourceFile[]>();
  for (const file of files) for (const runner of file.test?.runners ?? []) append(byRunner, runner, file);
  for (const included of [...byRunner.keys()].flatMap(({ includes = [] }) => includes)) byRunner.delete(included);
  return byRunner;
}

/** The runners' setup commands, and then the commands that run the files. */
export function commandsFor(files: readonly SourceFile[]): Command[] {
  const byRunner = [...filesByRunner(files)];
  return withoutRepeats([
    ...byRunner.flatMap(([{ setup = [] }]) => setup),
    ...byRunner.flatMap(([runner, own]) => commandsWithinLimit(own, (paths) => runner.commands(paths))),
  ]);
}

/** The commands that `build` gives for `files`. The list is halved until each command is short enough to start. */
export function commandsWithinLimit(files: readonly SourceFile[], build: (paths: string[]) => Command[]): Command[] {
  if (files.length === 0) return [];
  const commands = build(files.map(({ path }) => path));
  if (files.length === 1 || commands.every(isWithinLimit)) return commands;
  const half = Math.ceil(files.length / 2);
  return [files.slice(0, half), files.slice(half)].flatMap((part) => commandsWithinLimit(part, build));
}

function isWithinLimit({ args }: Command): boolean {
  return sum(args.map((argument) => Buffer.byteLength(argument) + ARGUMENT_OVERHEAD)) <= MAX_COMMAND_BYTES;
}

/** A build, or a command that names no file such as `npm test`, can be asked for several times. It should run once. */
export function withoutRepeats(commands: readonly Command[]): Command[] {
  return [...new Map(commands.map((command) => [JSON.stringify(command), command])).values()];
}

/**
 * One line that runs the files and scripts, for a POSIX shell at the root. With none, it is `true`. Several commands
 * all run, and the line fails if any does. They are in a subshell so that `exit` does not close the user's terminal.
 */
export function commandLine(files: readonly SourceFile[], scripts: readonly Runner[] = []): string {
  return shellLine([...commandsFor(files), ...scripts.flatMap((script) => script.commands([]))]);
}

function shellLine(all: readonly Command[]): string {
  const commands = all.map(shellText);
  if (commands.length <= 1) return commands[0] ?? 'true';
  return `(s=0; ${commands.map((command) => `${command} || s=$?; `).join('')}exit $s)`;
}

/** A command as POSIX shell text: `(cd web && TZ=UTC npx vitest run 'a b.test.ts')`. */
export function shellText({ folder, launcher = [], args, env = {}, emptyStatus }: Command): string {
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${shellQuoted(value)}`);
  const words = [...assignments, ...[...launcher, ...args].map(shellQuoted)].join(' ');
  // `cd` would read a folder called `-x` as an option, so that is written `./-x`.
  const text = folder === '.' ? words : `(cd ${shellQuoted(folder.replace(/^(?=-)/, './'))} && ${words})`;
  return emptyStatus === undefined ? text : `(${text} || [ $? -eq ${emptyStatus} ])`;
}

export function shellQuoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The project's own commands for all the tests of these files' runners. Null if one of them has no such command. */
export function wholeSuiteLine(files: readonly SourceFile[]): string | null {
  const commands = [...filesByRunner(files).keys()].map(({ wholeSuite }) => wholeSuite);
  return commands.length > 0 && commands.every((command) => command !== undefined)
    ? shellLine(withoutRepeats(commands))
    : null;
}
