// Repositories made of fixtures/better-tests, and a sweep that can be interrupted.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { dist } from '../support/cli.ts';
import { commit, gitEnv, newRepository } from '../support/repository.ts';

export type Shop = 'python' | 'typescript' | 'rust';

/** Commits the language's sample project in `folder`, which is the root by default. */
export function shop(language: Shop, folder = '.', root = newRepository({})) {
  cpSync(join('fixtures/better-tests', language), join(root, folder), { recursive: true });
  commit(root, { '.gitignore': 'node_modules\nmutants/\nmutants.out/\nreports/\ntarget/\n' });
  return root;
}

/** The sample project, with the output of a real run of the language's mutation tool. */
export function shopWithResults(language: Shop, folder = '.', root = newRepository({})) {
  cpSync(join('fixtures/better-tests/results', language), join(shop(language, folder, root), folder), {
    recursive: true,
  });
  return root;
}

export function read(root: string, path: string) {
  return readFileSync(join(root, path), 'utf8');
}

/** Every file that is not git's, a dependency or a sweep's log, with its text. */
export function contentsOf(root: string, folder = '.'): [string, string][] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !['.git', 'node_modules', '.verify-logs'].includes(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? contentsOf(root, path) : [[path, read(root, path)]];
    });
}

/** Sends Ctrl-C once a process of the sweep has written its id to `pidFile`, and waits until that process is gone. */
export async function interruptSweep(root: string, pidFile: string, env: Record<string, string>) {
  const args = [join(dist, 'cli.js'), 'mutation-sweep', '--execute', '--format', 'json'];
  const child = spawn(process.execPath, args, { cwd: root, env: { ...process.env, ...gitEnv, ...env } });
  const output = child.stdout.toArray();
  const closed = once(child, 'close');
  try {
    await vi.waitFor(() => expect(readFileSync(pidFile, 'utf8')).toMatch(/^\d+$/), { timeout: 100_000 });
  } finally {
    child.kill('SIGINT');
  }
  const [status] = await closed;
  await expectGone(pidFile);
  return { status, run: JSON.parse(Buffer.concat(await output).toString()) };
}

async function expectGone(pidFile: string) {
  const pid = Number(readFileSync(pidFile, 'utf8'));
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(/ESRCH/), { timeout: 15_000 });
}
