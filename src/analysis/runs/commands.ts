// The commands that run test files.
import type { Command } from '../../languages/runner.ts';
import { groupBy } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

/** One command for each runner, in the order of its first file. A file that its runner excludes is left out. */
export function commandsFor(files: readonly SourceFile[]): Command[] {
  const byRunner = groupBy(files, (file) => file.test?.runner);
  return [...byRunner].flatMap(([runner, runnerFiles]) => runner?.commands(runnerFiles.map((file) => file.path)) ?? []);
}

/** One line that runs the files, for a POSIX shell at the repository root. With no files, it is `true`. */
export function commandLine(files: readonly SourceFile[]): string {
  return commandsFor(files).map(shellText).join(' && ') || 'true';
}

/** A command as POSIX shell text: `(cd web && TZ=UTC npx vitest run 'a b.test.ts')`. */
export function shellText({ folder, args, env = {} }: Command): string {
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${shellQuoted(value)}`);
  const words = [...assignments, ...args.map(shellQuoted)].join(' ');
  // `cd` would read a folder called `-x` as an option, so that is written `./-x`.
  return folder === '.' ? words : `(cd ${shellQuoted(folder.replace(/^(?=-)/, './'))} && ${words})`;
}

function shellQuoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
