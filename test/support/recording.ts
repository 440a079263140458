// Runs `record` through the built CLI, and reads what it wrote.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readRecording } from '../../src/results/recording/file.ts';
import { runCli } from './cli.ts';

/** `recording` is null if none was written. */
export function record(root: string, args: string[] = [], env = {}) {
  const result = runCli(root, ['record', ...args], { env });
  const path = join(root, '.git/testreach/recording.json');
  return { ...result, recording: existsSync(path) ? readRecording(path, path) : null };
}

/** The functions that a test, a case or shared code ran itself, as `path key`. */
export function ranBy({ ran }: { ran: string[] }) {
  return ran.map((id) => id.replace('\0', ' ')).sort();
}
