// The files that we give each JavaScript runner are those that the project's own `npm test` runs.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { cliJson } from '../support/cli.ts';
import { commit, newRepository, write } from '../support/repository.ts';

const MODULES = resolve('.tools/runners/node/node_modules');
const IMPORTS = {
  vitest: "import { test as it } from 'vitest';",
  jest: '',
  mocha: '',
  node: "const { it } = require('node:test');",
  tsx: "const { it } = require('node:test');",
  playwright: "const it = require('@playwright/test').test;",
  ava: "const it = require('ava');",
  bun: "import { it } from 'bun:test';",
};

/** Each test notes its file in `ran.log`. */
function project(test, paths, extra = {}) {
  const testAt = (path) => `${IMPORTS[test.split(' ')[0]]}
it('notes', ${test.startsWith('ava') ? '(t) => { t.pass();' : '() => {'}
  require('node:fs').appendFileSync(process.env.RAN, '${path}\\n');
});\n`;
  const tests = Object.fromEntries(paths.split(' ').map((path) => [path, testAt(path)]));
  const root = newRepository({
    '.gitignore': 'node_modules\nran.log\ntest-results\n',
    'package.json': JSON.stringify({ scripts: { test } }),
    ...tests,
    ...extra,
  });
  symlinkSync(MODULES, join(root, 'node_modules'));
  const edit = (edited) => write(root, Object.fromEntries(edited.map((path) => [path, `${tests[path]}void 0;\n`])));
  return { root, paths: Object.keys(tests), edit };
}

function filesRunBy(root, command) {
  const log = join(root, 'ran.log');
  rmSync(log, { force: true });
  const env = { ...process.env, CI: 'true', RAN: log, PATH: [join(MODULES, '.bin'), process.env.PATH].join(delimiter) };
  const { status, stdout, stderr } = spawnSync('sh', ['-c', command], { cwd: root, env, encoding: 'utf8' });
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').sort() : [];
}

const exporting = (settings) => `module.exports = ${JSON.stringify(settings)};`;

it.each([
  ['vitest --exclude **/slow/**', 'a.test.js b.spec.ts slow/c.test.js test/d.js cypress/e2e/e.cy.js', {}],
  [
    'vitest run --project unit* --project web',
    'checks/a.js checks/live/b.js e2e/c.test.js packages/web/t/d.test.js packages/web/e.test.js packages/api/f.test.js',
    {
      'vitest.config.mjs': `export default { test: { exclude: ['**/live'], projects: ['packages/*',
        { extends: true, test: { name: 'unit-a', include: ['checks/**'] } }, { test: { name: 'e2e', dir: 'e2e' } }] } };`,
      'packages/web/vitest.config.mjs': "export default { test: { dir: import.meta.dirname + '/t' } };",
    },
  ],
  [
    'jest',
    'src/a.check.js src/old/b.check.js src/c.test.js lib/d.check.js',
    {
      'jest.config.js': exporting({
        roots: ['src'],
        testRegex: 'check\\.js$',
        testPathIgnorePatterns: ['<rootDir>/src/old'],
      }),
    },
  ],
  [
    'jest CART --selectProjects unit',
    'unit/cart.js unit/tax.js unit/cart.skip.js live/cart.test.js',
    {
      'jest.config.js': exporting({
        projects: [
          { displayName: 'unit', testMatch: ['<rootDir>/unit/*.js', '!**/*.skip.js'] },
          { displayName: 'live' },
        ],
      }),
    },
  ],
  ['mocha', 'test/a.js test/deep/b.js src/c.test.js', {}],
  ['mocha test/**/*.js', 'test/a.js test/deep/b.js test/deep/er/c.js', {}],
  [
    'mocha --recursive --extension .spec.js --ignore "spec/live/**" spec',
    'spec/a/a.spec.js spec/b.js spec/live/c.spec.js',
    {},
  ],
  ['node --test', 'test/deep/a.js src/b.test.js src/c.spec.js src/test-d.js tests/e.js', {}],
  ['tsx --test src/*.test.ts', 'src/a.test.ts test/b.test.ts', {}],
  [
    'playwright test --workers 1 --project desktop',
    'e2e/a.spec.js e2e/b.phone.spec.js src/c.spec.js',
    {
      'playwright.config.js':
        "module.exports = { testDir: 'e2e', projects: [{ name: 'desktop', testIgnore: /phone/ }, { name: 'phone' }] };",
    },
  ],
  ['ava', 'test/a.js test/_b.js test/helpers/c.js src/d.spec.js src/e_test.js', {}],
  ['bun test src', 'src/a.test.ts src/b_spec.js src/c-test.js test/d.test.js', {}],
])('%s', (test, paths, extra) => {
  const shop = project(test, paths, extra);
  const own = filesRunBy(shop.root, test);
  expect(own.length).toBeGreaterThan(0);
  expect(own.length).toBeLessThan(shop.paths.length);

  shop.edit(shop.paths);
  const { test_command } = cliJson(shop.root, ['changed']);
  expect(
    shop.paths.filter((path) => test_command.split(' ').some((word) => word.replace('./', '') === path)).sort(),
  ).toEqual(own);
  expect(filesRunBy(shop.root, test_command)).toEqual(own);
});

it("mocha runs only the chosen file despite a configured spec, and loads another file's root hooks", () => {
  const { root, edit } = project('mocha', 'test/a.js test/b.js', {
    '.mocharc.yml': 'spec: ./test/*.js\n',
    'test/setup.js': "before(() => require('node:fs').appendFileSync(process.env.RAN, 'hook\\n'));\n",
  });
  edit(['test/a.js']);
  expect(filesRunBy(root, cliJson(root, ['changed']).test_command)).toEqual(['hook', 'test/a.js']);
});

it.each(['vitest -t other', 'jest -t other', 'mocha --grep other --fail-zero', 'playwright test --grep other'])(
  'passes when %s leaves no test to run',
  (test) => {
    const { root, paths, edit } = project(test, 'test/a.test.js');
    edit(paths);
    const { test_command } = cliJson(root, ['changed']);
    expect(test_command).toContain('test/a.test.js');
    expect(filesRunBy(root, test_command)).toEqual([]);
  },
);

it.each([
  ['jest', false],
  ['mocha', true],
])('follows %s on whether a linked file is a test', (test, isCollected) => {
  const { root, paths, edit } = project(test, 'shared/a.js', { 'test/b.test.js': "it('b', () => {});\n" });
  symlinkSync('../shared/a.js', join(root, 'test/a.test.js'));
  commit(root);
  expect(filesRunBy(root, test)).toEqual(isCollected ? paths : []);
  edit(paths);
  expect(filesRunBy(root, cliJson(root, ['changed']).test_command)).toEqual(isCollected ? paths : []);
});

const CHECK = "if (require('../src/total.js').total() !== 1) throw new Error('wrong total');";
const CASE = `it('totals', () => { ${CHECK} });`;
const SUITE = { 'lib/suite.js': `module.exports = () => { ${CASE} };` };

it.each([
  ['a program that is the whole script', 'node checks/total', { 'checks/total.js': CHECK }],
  ['a program after the runner', 'mocha && node scripts/verify.js', { 'scripts/verify.js': CHECK }],
  ['a program before the runner', 'node scripts/prepare.js && mocha', { 'scripts/prepare.js': CHECK }],
  ['a program in posttest', { test: 'mocha', posttest: 'node smoke/a.js' }, { 'smoke/a.js': CHECK }],
  [
    'a test in a script that is named like a formatter',
    { test: 'mocha && npm run test:format', 'test:format': 'node specs/format.js' },
    { 'specs/format.js': CHECK },
  ],
  ['a test that a shell script runs', 'sh run.sh', { 'run.sh': 'mocha checks', 'checks/a.js': CASE }],
  ['a collected script with no assertion', 'node --test checks/*.js', { 'checks/a.js': CHECK }],
  ['a collected script that is named like a helper', 'node --test spec/*.js', { 'spec/utils.js': CHECK }],
  ['exported tests', 'mocha --ui exports spec', { 'spec/a.js': `exports.totals = () => { ${CHECK} };` }],
  [
    'tests that a helper declares',
    'mocha spec',
    { ...SUITE, 'spec/a.js': "require('../lib/suite')();", 'spec/b.js': "require('../lib/suite')();" },
  ],
  [
    'a test that a collected file loads',
    'mocha test/index.js',
    { 'test/index.js': "describe('all', () => { require('./total'); });", 'test/total.js': CASE },
  ],
])('fails with the project for %s', (_name, scripts, files) => {
  const manifest = JSON.stringify({ scripts: typeof scripts === 'string' ? { test: scripts } : scripts });
  const source = (result) => ({ 'src/total.js': `exports.total = function () { return ${result}; };` });
  const { root } = project('mocha', 'test/other.js', { 'package.json': manifest, ...source(1), ...files });
  filesRunBy(root, 'npm test');
  write(root, source(2));
  expect(() => filesRunBy(root, cliJson(root, ['changed']).test_command)).toThrow('wrong total');
});
