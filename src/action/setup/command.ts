// Puts `testreach` on PATH, as a script that starts the bundled command line tool with the runner's own Node. That
// Node's folder is not added, so the project's tests still get the `node` that the workflow chose.
import { writeFileSync } from 'node:fs';
import { join, win32 } from 'node:path';
import { fileURLToPath } from 'node:url';
import { addPath } from '@actions/core';
import { shellQuoted } from '../../analysis/runs/commands.ts';
import { makeTempFolder } from '../../repo/temp-folder.ts';

export function installCommand(): void {
  const folder = makeTempFolder('testreach-bin-', process.env.RUNNER_TEMP);
  // All the files of the bundle are in one folder.
  const words = [process.execPath, fileURLToPath(new URL('cli.js', import.meta.url))];
  for (const [name, text] of Object.entries(commandScripts(process.platform, folder, words)))
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  addPath(folder);
}

/**
 * The scripts for `folder`, by name, that run the absolute paths in `words`. On Windows, bash uses the first, and cmd
 * and PowerShell the second. There is no `.ps1`, because PowerShell drops the `--` in `testreach record -- -x` when it
 * calls one.
 */
export function commandScripts(platform: string, folder: string, words: readonly string[]): Record<string, string> {
  if (platform !== 'win32') return { testreach: shellScript(words) };
  return {
    testreach: shellScript(words.map((path) => path.replaceAll('\\', '/'))),
    'testreach.cmd': `@${words.map((path) => batchPath(folder, path)).join(' ')} %*\r\n`,
  };
}

function shellScript(words: readonly string[]): string {
  return `#!/bin/sh\nexec ${words.map(shellQuoted).join(' ')} "$@"\n`;
}

/** cmd does not read a script as UTF-8. A path from the script's own folder leaves out a name like `C:\Users\José`. */
function batchPath(folder: string, path: string): string {
  const relative = win32.relative(folder, path);
  return `"${win32.isAbsolute(relative) ? '' : '%~dp0'}${relative.replaceAll('%', '%%')}"`;
}
