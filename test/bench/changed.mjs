// `changed` for one edited function of a checkout, against the tools that list related tests.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, extname, join, posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { EDIT_LABELS, editsOf } from './edits.mjs';
import { cacheOf, fillCache, printRow, race } from './measure.mjs';
import { HOME, PYTHON } from './tools.mjs';

/** `parts` are some of `cold`, `body` and `export`. */
export function benchChanged({ builds, rounds = 5 }, cwd, parts) {
  const { edited, importable } = chooseFunctions(builds[0].cli, cwd);
  const edits = editsOf(cwd, edited, importable);
  const changed = (...flags) => builds.map((build) => changedBy(build, cwd, ...flags));
  const peers = builds.length > 1 ? { cold: [], warm: [] } : peersFor(cwd, edited.file);
  const work = `\`changed\` on ${basename(cwd)}`;
  if (parts.includes('cold')) {
    const contenders = [...changed('--no-cache'), ...peers.cold];
    printRow(`${work}, cold`, race(contenders, rounds, { warmUp: true, beforeRound: edits.body }));
  }
  for (const kind of parts.filter((part) => part !== 'cold')) {
    const contenders = [...changed(), ...peers.warm];
    edits.undo();
    for (const contender of contenders) if (!contender.hasNoCache) fillCache(contender);
    printRow(`${work}, warm, ${EDIT_LABELS[kind]}`, race(contenders, rounds, { beforeRound: edits[kind] }));
  }
}

export function changedBy({ name, cli }, cwd, ...flags) {
  return { name, command: [...cli, 'changed', ...flags], cwd, expected: /Likely tests/ };
}

/**
 * The middle one of the attributed functions whose signature takes one line, and the exported functions of other files,
 * the nearest first.
 */
function chooseFunctions([node, script], cwd) {
  const args = [script, 'risk', '--include-tested', '--limit', '0', '--format', 'json'];
  const env = { ...process.env, TESTREACH_CACHE_DIR: cacheOf('choosing functions') };
  const { risks } = JSON.parse(execFileSync(node, args, { cwd, env, maxBuffer: 2 ** 30 }));
  const rows = risks.map((row) => ({
    ...row,
    signature: readFileSync(join(cwd, row.file), 'utf8').split('\n')[row.line - 1],
  }));
  const simple = rows.filter((row) => row.has_test && /\(.*\).*[{:]$/.test(row.signature));
  const edited = simple[Math.floor(simple.length / 2)];
  const distanceTo = ({ file }) => posix.relative(edited.file, file).split('/').length;
  const importable = rows
    .map(({ file, signature }) => ({ file, name: /^(?:def|export (?:function|const)) (\w+)/.exec(signature)?.[1] }))
    .filter(({ file, name }) => name && file !== edited.file && extname(file) === extname(edited.file))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  return { edited, importable };
}

function peersFor(cwd, file) {
  const peer = (name, ...command) => ({ name, command, cwd, expected: /test|spec/ });
  if (file.endsWith('.py')) {
    const command = [PYTHON, '-m', 'agent_maintainer', 'test-intel', 'changed'];
    const maintainer = { ...peer('agent-maintainer', ...command), hasNoCache: true };
    return { cold: [maintainer], warm: [maintainer] };
  }
  const [vitestConfig, jestConfig] = writePeerConfigs(cwd);
  const node = (script) => [process.execPath, join(HOME, 'node_modules', script)];
  const vitest = [...node('vitest/vitest.mjs'), 'list', '--filesOnly', '--changed', '--config', vitestConfig];
  const jest = [...node('jest/bin/jest.js'), '--config', jestConfig, '--listTests', '--findRelatedTests', file];
  return { cold: [peer('vitest', ...vitest)], warm: [peer('jest', ...jest)] };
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
    const uninstalled = { name: 'uninstalled', resolveId: (id) => (/^[@#~a-z]/.test(id) ? { id, external: true } : null) };
    const assets = { name: 'assets', enforce: 'pre', resolveId: (id) => (/[.](s?css|woff2|ttf)$/.test(id) ? { id: 'asset', external: true } : null) };
    export default { root: ${JSON.stringify(root)}, resolve: { alias: aliases }, plugins: [assets, uninstalled], esbuild: { tsconfigRaw: '{}' } };`,
  );
  const moduleNameMapper = { ...Object.fromEntries(aliases), '^(\\..*)\\.js$': '$1' };
  writeFileSync(jestConfig, JSON.stringify({ rootDir: root, moduleNameMapper, cacheDirectory: cacheOf('jest') }));
  return [vitestConfig, jestConfig];
}
