// The programs that scripts/setup-better-tests-tools.mjs installs.
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const TOOLS = resolve('.tools/better-tests');

export const env = {
  PATH: [join(TOOLS, 'python/bin'), join(TOOLS, 'cargo/bin'), process.env.PATH].join(delimiter),
  NO_COLOR: '1',
};

/** As if Stryker, vitest and fast-check were the project's own dependencies. */
export function installNodeTools(root: string) {
  symlinkSync(join(TOOLS, 'node/node_modules'), join(root, 'node_modules'));
  return root;
}

export function shell(cwd: string, command: string) {
  // proptest is compiled once, and kept with the tools.
  const options = { cwd, shell: true, env: { ...process.env, ...env, CARGO_TARGET_DIR: join(TOOLS, 'target') } };
  const { status, stdout, stderr } = spawnSync(command, options);
  return { status, output: `${stdout}${stderr}` };
}
