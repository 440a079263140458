// The project model of JavaScript packages. test/tools/javascript-runners.test.ts checks it against the real runners.
import { posix } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shellText } from '../../src/analysis/runs/commands.ts';
import { files as conventions } from '../../src/languages/typescript/files.ts';
import { TestSuites } from '../../src/languages/typescript/project/index.ts';
import { commandsIn } from '../../src/languages/typescript/project/shell.ts';
import { jest } from '../../src/languages/typescript/runners/jest.ts';
import { foldersAbove } from '../../src/support/paths.ts';
import { changed } from '../support/engine.ts';

const TEST = 'test/a.test.js';

/** A file's content is text, or a value to write as JSON. */
function modelOf(tree) {
  const entries = Object.entries({ [TEST]: "it('a', () => {});", ...tree });
  const texts = new Map(entries.map(([path, text]) => [path, typeof text === 'string' ? text : JSON.stringify(text)]));
  const project = {
    files: new Set(texts.keys()),
    texts: new Map([...texts].filter(([path]) => conventions.isProjectFile(path))),
    follow: (path) => path,
    packageOf: (path) => foldersAbove(path).find((folder) => texts.has(posix.join(folder, 'package.json'))) ?? '.',
    warn() {},
  };
  return TestSuites.read(project, async (paths) => new Map([...texts].filter(([path]) => paths.includes(path))));
}

async function run(tree, file = TEST) {
  const { runners } = (await modelOf(tree)).collectionOf(file, {});
  const commands = runners.flatMap((runner) => [...(runner.setup ?? []), ...runner.commands([file])]);
  return { line: commands.map(shellText).join('; '), caveat: runners[0]?.caveat };
}

const manifest = (scripts, more = {}) => ({ 'package.json': { scripts, ...more } });
const JEST = `jest --runTestsByPath ${TEST}`;

describe('a test script', () => {
  it.each([
    ['cross-env TZ=UTC vitest --watch --coverage --mode ci', `TZ=UTC npx vitest run --mode ci ${TEST}`],
    ['vitest run --silent', `npx vitest run ${TEST} --silent`],
    ['export A=1; jest --ci --coverage --watchAll test', `A=1 npx jest --ci --runTestsByPath ${TEST}`],
    ['NODE_OPTIONS="$NODE_OPTIONS --no-warnings" jest', `NODE_OPTIONS=--no-warnings npx ${JEST}`],
    [
      'node --expose-gc node_modules/jest/bin/jest.js',
      `node --expose-gc node_modules/jest/bin/jest.js --runTestsByPath ${TEST}`,
    ],
    ['dotenv -e .env.test -- jest', `npx dotenv -e .env.test -- ${JEST}`],
    ['c8 --reporter lcov mocha --grep fast --exit test', `npx mocha --grep fast --exit ${TEST}`],
    ['nyc --require esm mocha', `npx nyc --silent --check-coverage=false --require esm mocha ${TEST}`],
    ['ts-mocha -p tsconfig.json test/*.js', `npx ts-mocha -p tsconfig.json ${TEST}`],
    [
      'node --conditions dev --test-force-exit --test 2>&1 | tee log',
      `node --conditions dev --test-force-exit --test ${TEST}`,
    ],
    ['eslint . && tsc --noEmit && mkdir -p tmp && jest', `mkdir -p tmp; npx ${JEST}`],
    ['TZ=UTC jest && TZ=Asia/Tokyo jest', `TZ=UTC npx ${JEST}; TZ=Asia/Tokyo npx ${JEST}`],
    ['cd test && mocha *.js', '(cd test && npx mocha a.test.js)'],
  ])('%s', async (test, line) => expect(await run(manifest({ test }))).toEqual({ line }));

  it.each([
    [
      { test: 'npm run lint && npm run unit -- --ci', lint: 'node lint.js', unit: 'jest' },
      `npx jest --ci --runTestsByPath ${TEST}`,
    ],
    [
      { pretest: 'npm run lint && npm run build', lint: 'xo', build: 'rollup -c', test: 'jest' },
      `npm run build; npx ${JEST}`,
    ],
    [{ test: 'run-s test:*', 'test:types': 'tsc', 'test:js': 'jest' }, `npx ${JEST}`],
    [{ test: 'turbo run test', 'test:watch': 'vitest', 'test:lib': 'jest' }, `npx ${JEST}`],
    [{ test: 'jest src', 'test:integration': 'jest test' }, ''],
  ])('%j', async (scripts, line) => expect(await run(manifest(scripts))).toEqual({ line }));

  it.each([
    ['tape test/*.js', 'tape'],
    ['jest --maxWorkers=$JOBS', 'a variable'],
    ['(jest)', 'the script'],
    ['mocha && karma start', 'karma'],
    ['tsc && mocha dist/test', 'a build'],
  ])('is run whole if it is %s', async (test, cause) => {
    expect(await run(manifest({ test }))).toEqual({ line: 'npm test', caveat: expect.stringContaining(cause) });
  });

  it('includes the runners that we do know when it is run whole', async () => {
    const model = await modelOf({ ...manifest({ test: 'borp && jest test/jest' }), 'test/jest/b.spec.js': '' });
    const [whole] = model.collectionOf(TEST, {}).runners;
    expect(whole.includes).toEqual(model.collectionOf('test/jest/b.spec.js', {}).runners);
    expect(whole.includes).toMatchObject([{ name: 'jest' }]);
  });

  it('is split without an error, whatever its text', () => {
    const script = fc.array(fc.constantFrom(...'ab *$"\'{}()&|;<>#\\\n')).map((characters) => characters.join(''));
    const hasNoEmptyWord = (text) => (commandsIn(text, () => []) ?? []).every((words) => words.every(Boolean));
    fc.assert(fc.property(script, hasNoEmptyWord), { seed: 1, numRuns: 500 });
  });
});

it.each([
  [{ 'pnpm-lock.yaml': '' }, {}, 'pnpm exec'],
  [{ 'yarn.lock': '' }, {}, 'yarn'],
  [{ 'bun.lock': '' }, {}, 'bunx'],
  [{ 'package-lock.json': '' }, { packageManager: 'yarn@4.1.0' }, 'yarn run --binaries-only'],
])('starts the runner with the package manager of %j %j', async (lockfile, fields, launcher) => {
  expect((await run({ ...manifest({ test: 'jest' }, fields), ...lockfile })).line).toBe(`${launcher} ${JEST}`);
});

describe('in a workspace', () => {
  const packages = {
    'web/package.json': { name: 'web', scripts: { 'test:lib': 'vitest' }, dependencies: { core: '*' } },
    'core/package.json': { name: 'core', scripts: { build: 'tsc' } },
  };
  it.each([
    [manifest({ test: 'npm run build && npm test --workspaces', build: 'tsc -b' }), 'npm run build'],
    [{ 'turbo.json': { tasks: { 'test:lib': { dependsOn: ['^build'] } } } }, 'npx turbo run build --filter=core'],
    [
      { 'nx.json': { targetDefaults: { 'test:lib': { dependsOn: ['^build'] } } } },
      'npx nx run-many --targets=build --projects=core',
    ],
  ])('a package runs its own script after the build of %j', async (root, build) => {
    const { line } = await run({ ...packages, ...root, 'web/a.test.js': '' }, 'web/a.test.js');
    expect(line).toBe(`${build}; (cd web && npx vitest run a.test.js)`);
  });
});

it.each([
  ['jest test', ''],
  ['jest test && npm test --workspaces', '(cd examples/shop && npx vitest run a.spec.js)'],
])("runs an example's own script only if the project delegates: %s", async (test, line) => {
  const example = { 'examples/shop/package.json': { scripts: { test: 'vitest' } }, 'examples/shop/a.spec.js': '' };
  expect(await run({ ...manifest({ test }), ...example }, 'examples/shop/a.spec.js')).toEqual({ line });
});

it("gives no runner to an example's test, although it imports one", async () => {
  const file = 'examples/shop/a.spec.js';
  const model = await modelOf({ ...manifest({ test: 'node --test' }), 'examples/shop/package.json': {}, [file]: '' });
  await model.prepare(file, jest);
  expect(model.collectionOf(file, { imported: jest }).runners).toEqual([]);
});

describe('a configuration', () => {
  const withJest = (config) => ({
    ...manifest({ test: 'jest' }),
    'jest.config.js': config,
    'base.js': "exports.roots = ['src'];",
  });

  it.each([
    "module.exports = { ...require('./base') };",
    "const { roots } = require('./base.js'); module.exports = async () => ({ roots });",
    "const config = {}; config.roots = ['src']; export default config;",
    "import * as base from './base'; const make = (more) => ({ ...base, ...more }); export default make({ bail: 1 });",
    "module.exports = { roots: [require('path').join(__dirname, 'src')], ...(process.env.CI && { ci: true }) };",
    "module.exports = require('next/jest')({ dir: '.' })({ roots: ['src'] });",
  ])('is read: %s', async (config) => expect(await run(withJest(config))).toEqual({ line: '' }));

  it.each([
    "module.exports = { testMatch: process.env.ALL ? ['**/*.js'] : ['**/unit/*.js'] };",
    "const config = { roots: ['src'] }; if (process.env.CI) config.roots.push('test'); module.exports = config;",
    "module.exports = { roots: ['src'], ...require('./missing') };",
    'const a = () => a(); module.exports = a();',
    "module.exports = { testRegex: '(' };",
    "module.exports = { testRegex: '^(.*)*(.*)*(.*)*(.*)*x$' };",
  ])('makes the whole script run: %s', async (config) => {
    expect(await run(withJest(config))).toEqual({ line: 'npm test', caveat: expect.stringContaining('cannot tell') });
  });
});

it.each([
  ['stories/button.stories.tsx', 'npx vitest run stories/button.stories.tsx'],
  ['other/button.stories.tsx', ''],
])("follows Storybook's plugin for %s", async (file, line) => {
  const tree = {
    ...manifest({ test: 'vitest' }),
    'vitest.config.ts': 'export default { test: { projects: [{ plugins: [storybookTest()] }] } };',
    '.storybook/main.ts': "export default { stories: ['../stories/**/*.stories.@(ts|tsx)'] };",
  };
  expect(await run(tree, file)).toEqual({ line });
});

it.each([
  ['vitest --typecheck', 'npx vitest run a.test-d.ts --typecheck'],
  ['jest && tsd', 'npm test'],
  ['vitest', ''],
])('runs a type test under %s', async (test, line) => {
  expect((await run(manifest({ test }), 'a.test-d.ts')).line).toBe(line);
});

it('finds a test by testMatch, and gives no command for a file that no runner collects', async () => {
  const uses = "const { one } = require('../src/a');";
  const result = await changed(
    `
    == package.json
    { "scripts": { "test": "jest" }, "jest": { "testMatch": ["**/scripts/*.check.js"] } }
    == src/a.js
    exports.one = () => 1;
    == scripts/a.check.js
    ${uses} it('one', () => one());
    == cypress/a.cy.js
    ${uses} it('one', () => one());
    == test/seed.js
    ${uses} one();`,
    ['=> 1', '=> 2'],
  );
  expect(result.test_command).toBe('npx jest --runTestsByPath scripts/a.check.js');
  expect(result.affected_tests).not.toContain('test/seed.js');
});

describe("a file outside a runner's package", () => {
  const SHARED = 'shared/a.test.js';
  const vitestConfig = (test) => ({ 'app/vitest.config.js': `export default ${JSON.stringify({ test })};` });

  it.each([
    ["vitest's include", 'vitest', vitestConfig({ include: ['../shared/*.js'] })],
    ["vitest's dir", 'vitest', vitestConfig({ dir: '../shared' })],
    ["vitest's type tests", 'vitest', vitestConfig({ typecheck: { enabled: true, include: ['../shared/*.js'] } })],
    ["a vitest project's root", 'vitest', vitestConfig({ projects: [{}, { test: { root: '../shared' } }] })],
    ["jest's roots", 'jest --roots ../shared', {}],
    ["mocha's folder", 'mocha ../shared', {}],
    ["mocha's glob", 'mocha "../shared/*.js"', {}],
    ["mocha's name without an extension", 'mocha ../shared/a.test', {}],
    ["mocha's --file", `mocha --file ../${SHARED}`, {}],
    ["Node's operand", `node --test ../${SHARED}`, {}],
    ["Node's glob", 'node --test "../shared/*.js"', {}],
    ["Bun's operand", `bun test ../${SHARED}`, {}],
    [
      "Playwright's testDir",
      'playwright test',
      { 'app/playwright.config.js': "export default { testDir: '../shared' };" },
    ],
  ])('is collected through %s', async (_, test, files) => {
    const model = await modelOf({ 'app/package.json': { scripts: { test } }, [SHARED]: '', ...files });
    expect(model.collectionOf(SHARED, {})).toMatchObject({ isCertain: true, suites: [{ folder: 'app' }] });
    expect(model.collectionOf(TEST, {}).isCertain).toBe(false);
  });
});

it('an invalid pattern gives the same verdicts in any order', async () => {
  const tree = { ...manifest({ test: 'jest' }, { jest: { roots: ['test'], testRegex: '(' } }), 'src/a.js': '' };
  for (const paths of [
    [TEST, 'src/a.js'],
    ['src/a.js', TEST],
  ]) {
    const [suite] = (await modelOf(tree)).all;
    expect(Object.fromEntries(paths.map((path) => [path, suite.collects(path)]))).toEqual({
      [TEST]: null,
      'src/a.js': false,
    });
  }
});

it('has no verdicts once a pattern has run out of time', async () => {
  const slow = `test/${'a'.repeat(100)}!.js`;
  const [suite] = (await modelOf({ ...manifest({ test: 'jest' }, { jest: { testRegex: '(a+)+\\.js' } }), [slow]: '' }))
    .all;
  expect([slow, TEST].map(suite.collects)).toEqual([null, null]);
});
