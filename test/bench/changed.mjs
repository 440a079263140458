// `changed` for one edited function, against the tools that list related tests.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'jsonc-parser';
import { printRow, race } from './measure.mjs';
import { HOME, PYTHON } from './tools.mjs';

const ROUNDS = 5;

export function benchChanged(cli, cwd) {
  const file = editOneFunction(cli, cwd);
  const expected = /test|spec/;
  const ours = (...flags) => ({
    name: 'testreach',
    command: [...cli, 'changed', ...flags],
    cwd,
    expected: /Likely tests/,
  });
  const work = `\`changed\` on ${basename(cwd)}`;
  if (file.endsWith('.py')) {
    const command = [PYTHON, '-m', 'agent_maintainer', 'test-intel', 'changed'];
    printRow(
      `${work}, no cache`,
      race([ours('--no-cache'), { name: 'agent-maintainer', command, cwd, expected }], ROUNDS),
    );
    return;
  }
  const [vitestConfig, jestConfig] = writePeerConfigs(cwd);
  const peer = (name, script, ...args) => ({
    name,
    command: [process.execPath, join(HOME, 'node_modules', script), ...args],
    cwd,
    expected,
  });
  const vitest = peer('vitest', 'vitest/vitest.mjs', 'list', '--filesOnly', '--changed', '--config', vitestConfig);
  const jest = peer('jest', 'jest/bin/jest.js', '--config', jestConfig, '--listTests', '--findRelatedTests', file);
  printRow(`${work}, no cache`, race([ours('--no-cache'), vitest], ROUNDS));
  printRow(`${work}, warm cache`, race([ours(), jest], ROUNDS));
}

/** Adds a statement to the middle one of the attributed functions whose signature takes one line. */
function editOneFunction([node, script], cwd) {
  const args = [script, 'risk', '--include-tested', '--limit', '0', '--format', 'json', '--no-cache'];
  const { risks } = JSON.parse(execFileSync(node, args, { cwd, maxBuffer: 2 ** 30 }));
  const linesOf = ({ file }) => readFileSync(join(cwd, file), 'utf8').split('\n');
  const simple = risks.filter((row) => row.has_test && /\(.*\).*[{:]$/.test(linesOf(row)[row.line - 1]));
  const row = simple[Math.floor(simple.length / 2)];
  const lines = linesOf(row);
  lines.splice(row.line, 0, row.file.endsWith('.py') ? `${/^\s*/.exec(lines[row.line])[0]}pass` : 'void 0;');
  writeFileSync(join(cwd, row.file), lines.join('\n'));
  return row.file;
}

/** The least that lets each peer follow the imports with nothing installed: the aliases of the root tsconfig.json. */
function writePeerConfigs(root) {
  const tsconfig = join(root, 'tsconfig.json');
  const paths = existsSync(tsconfig) ? (parse(readFileSync(tsconfig, 'utf8')).compilerOptions?.paths ?? {}) : {};
  const aliases = Object.entries(paths).map(([name, [target]]) => [
    `^${name.replace('*', '([\\w/-]+)')}$`,
    join(root, target.replace('*', '$1')),
  ]);
  const [vitestConfig, jestConfig] = ['vitest.config.mjs', 'jest.config.json'].map((name) => join(HOME, name));
  writeFileSync(
    vitestConfig,
    `const aliases = ${JSON.stringify(aliases)}.map(([find, replacement]) => ({ find: new RegExp(find), replacement }));
    const uninstalled = { name: 'uninstalled', resolveId: (id) => (/^[@a-z]/.test(id) ? { id, external: true } : null) };
    export default { root: ${JSON.stringify(root)}, resolve: { alias: aliases }, plugins: [uninstalled], esbuild: { tsconfigRaw: '{}' } };`,
  );
  const moduleNameMapper = { ...Object.fromEntries(aliases), '^(\\..*)\\.js$': '$1' };
  writeFileSync(
    jestConfig,
    JSON.stringify({ rootDir: root, moduleNameMapper, cacheDirectory: join(HOME, 'jest-cache') }),
  );
  return [vitestConfig, jestConfig];
}
