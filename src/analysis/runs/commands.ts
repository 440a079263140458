// The commands that run test files.
import type { Command } from '../../languages/runner.ts';
import { groupBy } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

/** One command for each runner, in the order of its first file. A file that its runner excludes is left out. */
export function commandsFor(files: readonly SourceFile[]): Command[] {
  const byRunner = groupBy(files, (file) => file.test?.runner);
  return [...byRunner].flatMap(([runner, own]) => runner?.commands(own.map((file) => file.path)) ?? []);
}

/** For a POSIX shell at the repository root. */
export function commandLine(files: readonly SourceFile[]): string {
  return commandsFor(files).map(shellText).join(' && ') || 'true';
}

export function shellText({ folder, args, env = {} }: Command): string {
  const words = [...Object.entries(env).map(([name, value]) => `${name}=${quoted(value)}`), ...args.map(quoted)].join(
    ' ',
  );
  return folder === '.' ? words : `(cd ${quoted(folder.replace(/^(?=-)/, './'))} && ${words})`;
}

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
