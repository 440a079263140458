// Asks Cargo, rustc or an LLVM tool a question.
import { execFile } from 'node:child_process';
import { shellQuoted } from '../../../analysis/runs/commands.ts';
import type { Command } from '../../../languages/runner.ts';
import { InputError } from '../../../support/errors.ts';
import { startOf } from '../../invocation.ts';

export interface Answer {
  succeeded: boolean;
  stdout: string;
  stderr: string;
}

/** Throws if the program is not installed. */
export async function query(root: string, command: Command): Promise<Answer> {
  const { args, cwd, env } = startOf(root, command).invocation;
  const [program = '', ...rest] = args;
  return new Promise((resolve) => {
    execFile(program, rest, { cwd, env, maxBuffer: Number.POSITIVE_INFINITY }, (error, stdout, stderr) =>
      resolve({ succeeded: !error, stdout, stderr: stderr || (error?.message ?? '') }),
    );
  });
}

/** Also throws if the program fails. */
export async function outputOf(root: string, command: Command): Promise<string> {
  const answer = await query(root, command);
  if (!answer.succeeded) throw failure(command, answer);
  return answer.stdout;
}

export function failure({ folder, args }: Command, { stderr }: Answer): InputError {
  const name = args.slice(0, 2).map(shellQuoted).join(' ');
  const where = folder === '.' ? '' : ` in ${folder}`;
  return new InputError(`Recording needs "${name}", which failed${where}. Fix what it reports:\n${stderr.trim()}`);
}
