// A command that names more files than fit in one argument or environment variable.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, write } from '../support/repository.ts';
import { NO_ARTIFACT, pullRequest, SHOP } from './scenario.ts';

/** Like the real one, this `npx` passes its whole command to a shell as one argument. It fails for the first file. */
const NPX = `#!/bin/sh
shift 2
sh -c ": $*" || exit 9
printf '%s\\n' "$@" >> "$RAN"
case "$*" in */0.test.js*) exit 3 ;; esac
`;

/** Each path has four folders of 200 characters. */
async function outputsFor(count, folderName) {
  const paths = Array.from({ length: count }, (_, index) =>
    ['test', ...[0, 1, 2, 3].map((level) => folderName(`${index} ${level}`)), `${index}.test.js`].join('/'),
  );
  const change = Object.fromEntries(paths.map((path) => [path, "test('passes', () => {});\n"]));
  const { run, workspace } = await pullRequest({ trees: { base: SHOP, change }, coverage: null });
  const { outputs } = await run(NO_ARTIFACT);
  const commands = [outputs['test-command'], JSON.parse(outputs['test-matrix']).include[0].command];
  return { paths: paths.sort(), workspace, commands, temp: dirname(outputs['report-path']) };
}

/** Runs the step that the docs give, with `programs` first on PATH. */
function runStep(cwd, command, programs = {}) {
  const bin = scratchFolder();
  write(bin, { npx: NPX, ...programs, ran: '' });
  for (const name of ['npx', ...Object.keys(programs)]) chmodSync(join(bin, name), 0o755);
  const env = { PATH: bin + delimiter + process.env.PATH, RAN: join(bin, 'ran'), TEST_COMMAND: command };
  const { status } = spawnSync('bash', ['-e', '-c', 'sh -c "$TEST_COMMAND"'], { cwd, env });
  return { status, ran: readFileSync(env.RAN, 'utf8').split('\n').filter(Boolean).sort() };
}

it('runs every file once and keeps a failure, in another job too', async () => {
  const { paths, workspace, commands, temp } = await outputsFor(180, () => 'x'.repeat(200));
  rmSync(temp, { recursive: true });
  for (const command of commands) expect(runStep(workspace, command)).toEqual({ status: 3, ran: paths });
  for (const program of ['base64', 'gzip'])
    expect(runStep(workspace, commands[0], { [program]: '#!/bin/sh\nexit 127\n' }).status, program).not.toBe(0);
});

it('runs names that do not compress from a script, and fails where the script is missing', async () => {
  const noise = (seed) => createHash('shake256', { outputLength: 100 }).update(seed).digest('hex');
  const { paths, workspace, commands, temp } = await outputsFor(260, noise);
  for (const command of commands) expect(runStep(workspace, command)).toEqual({ status: 3, ran: paths });
  rmSync(temp, { recursive: true });
  expect(runStep(workspace, commands[0]).status).not.toBe(0);
});
