// Configures a mutation tool in the temporary copy, and runs it.

import { closeSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { startOf } from '../../execute/invocation.ts';
import { type Invocation, runUntil } from '../../execute/process.ts';
import type { Command } from '../../languages/runner.ts';
import type { Config } from '../../repo/config.ts';
import { orNull } from '../../repo/disk.ts';
import { InputError } from '../../support/errors.ts';
import type { MutationAdapter, MutationSetup } from '../tools/adapter.ts';
import type { PlannedFile } from './plan.ts';

const QUOTED_LINES = 3;
const QUOTED_LENGTH = 400;

export interface ToolContext {
  root: string;
  copy: string;
  /** Absolute. */
  log: string;
  signal: AbortSignal;
}

export function setUp({ adapter, job }: PlannedFile, copy: string, config: Config): MutationSetup {
  const folder = join(copy, job.folder);
  const read = (path: string): string | null =>
    orNull(() => new TextDecoder().decode(readFileSync(join(folder, path))));
  const setup = adapter.prepare(job, { entries: readdirSync(folder), read }, config);
  // Old results that were copied from the checkout would be read as this run's. A file that is about to be written is
  // removed too, because it may be a symbolic link to a file outside the copy.
  for (const path of [setup.output, ...Object.keys(setup.files)])
    rmSync(join(folder, path), { recursive: true, force: true });
  for (const [path, text] of Object.entries(setup.files)) writeFileSync(join(folder, path), text);
  return setup;
}

/** Runs the commands until one fails, and returns the last exit status. Null if it was stopped before the first. */
export async function runTool(
  adapter: MutationAdapter,
  commands: readonly Command[],
  context: ToolContext,
): Promise<number | null> {
  const log = openSync(context.log, 'a');
  let status: number | null = null;
  try {
    for (const command of commands) {
      if (context.signal.aborted || !adapter.finishedCodes.includes(status ?? 0)) break;
      status = await runUntil(context.signal, invocationIn(context, adapter, command), log);
    }
    return status;
  } finally {
    closeSync(log);
  }
}

/** The program is looked up in the checkout, because the copy has no `.venv`. It runs in the copy. */
function invocationIn({ root, copy }: ToolContext, { installCommand }: MutationAdapter, command: Command): Invocation {
  try {
    return { ...startOf(root, command).invocation, cwd: join(copy, command.folder) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${command.args[0]} is not installed where the tests run. To install it: ${installCommand}`);
  }
}

/** The message for a failed run. It quotes the end of the log, which usually gives the cause. */
export function failureOf({ tool, installCommand }: MutationAdapter, status: number, log: string): string {
  const text = stripVTControlCharacters(readFileSync(log, 'utf8'));
  if (text.includes('no such command: `mutants`')) return `${tool} is not installed. To install it: ${installCommand}`;
  const lines = text.split(/[\r\n]+/).filter((line) => /\w/.test(line) && !/^\s+at |^Node\.js v/.test(line));
  const ending = lines
    .slice(-QUOTED_LINES)
    .map((line) => line.trim())
    .join(' | ')
    .slice(-QUOTED_LENGTH);
  return `${tool} exited with ${status}. Check that the likely tests pass. Its log ends: ${ending}`;
}
