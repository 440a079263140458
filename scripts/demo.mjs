// Runs the built command line tool on the sample pull request in fixtures/demo. It needs only Node and git.
// Arguments go on to `testreach report`, as in: npm run --silent demo -- --format html > report.html
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const cli = resolve(process.env.TESTREACH_DIST ?? join(root, 'dist'), 'cli.js');
const shop = mkdtempSync(join(tmpdir(), 'testreach-demo-'));

// The user's own git settings, such as signing and hooks, stay out, and fixed dates give the same commits each time.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_DATE: '2026-01-01T00:00:00Z',
  GIT_COMMITTER_DATE: '2026-01-01T00:00:00Z',
};

function git(...args) {
  execFileSync('git', ['-c', 'user.name=demo', '-c', 'user.email=demo@example.invalid', ...args], { cwd: shop, env });
}

function commit(fixture) {
  cpSync(join(root, 'fixtures/demo', fixture), shop, { recursive: true });
  git('add', '--all');
  git('commit', '--quiet', '--message', fixture);
}

try {
  git('init', '--quiet', '--initial-branch', 'main');
  commit('base');
  git('switch', '--quiet', '--create', 'discounts');
  commit('change');
  cpSync(join(root, 'fixtures/demo/lcov.info'), join(shop, 'coverage/lcov.info'));
  const args = [cli, 'report', '--base-ref', 'main', ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { cwd: shop, env, stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(shop, { recursive: true, force: true, maxRetries: 3 });
}
