// The commands of a Makefile's `test` target.
import { posix } from 'node:path';
import { readMakefile } from '../../../shared/makefile.ts';
import { commandsIn, type Task } from '../../../shared/shell.ts';

export function makefileTasks(source: string, text: string): Task[] {
  const { env, linesOf } = readMakefile(text);
  return [
    linesOf(['test', 'tests']).flatMap((line) => commandsIn(line, { source, folder: posix.dirname(source), env })),
  ];
}
