// Shortens a shell command for an output. A workflow passes it to a step in an environment variable, and the step
// cannot start if that is too long.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { shellQuoted } from '../analysis/runs/commands.ts';

/** Linux allows 128 KiB in one variable or argument, and Windows 32,767 characters. */
const MAX_BYTES = process.platform === 'win32' ? 30_000 : 120_000;

/**
 * A command within the limit that does what `command` does. Compressing is preferred to a script, which is written
 * under `folder`, because another job that is given the output does not have the script.
 */
export function fitCommand(command: string, folder: string): string {
  if (Buffer.byteLength(command) <= MAX_BYTES) return command;
  // Piping into `sh` would run nothing and succeed if `base64` or `gzip` were missing.
  const compressed = `(c=$(echo ${gzipSync(command).toString('base64')} | base64 -d | gzip -d) && eval "$c")`;
  if (compressed.length <= MAX_BYTES) return compressed;
  const script = join(mkdtempSync(join(folder, 'command-')), 'run-tests.sh');
  writeFileSync(script, `${command}\n`);
  return `sh ${shellQuoted(script)}`;
}
