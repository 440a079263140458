// Recording Node's own test runner.
import { expect, it } from 'vitest';
import { record } from '../support/recording.ts';
import { FORMS_RUN, forms, functions, NEWER, NODE_24, project, recorded, USES_FORMS } from './record-javascript.ts';

const LIB = { 'src/lib.js': functions('a b c d') };
const head = "const { after, describe, it } = require('node:test'); const lib = require('../src/lib');";
const NODES = [
  ['the default Node', {}],
  ['Node 24', NODE_24],
] as const;

it.each(NODES)('records each file on %s', (_, env) => {
  const root = project(NEWER, 'node --test test/*.test.*', LIB, {
    'src/forms.mjs': forms('module'),
    'data.txt': '',
    'test/forms.test.mjs': `import { it } from 'node:test'; import * as forms from '../src/forms.mjs'; it('x', async () => { ${USES_FORMS} });`,
    'test/late.test.js': `${head} it.todo('later'); it('x', (t) => { setTimeout(lib.a, 20); require('fs').readFileSync('data.txt'); });`,
    'test/script.test.js': "require('../src/lib').b();",
    'test/[id].test.js': `${head} it('x', () => { lib.c(); });`,
    'test/fails.test.js': `${head} describe('s', () => { it('x', () => { require('node:assert').ok(false); }); });`,
    'test/skips.test.js': `${head} describe('s', () => { it('x', (t) => t.skip()); });`,
    'test/exits.test.js': `${head} it('x', () => process.exit(0)); it('y', () => {});`,
  });
  const run = recorded(root, { env, status: 1 });
  expect(['forms', 'late', 'script', '[id]'].map(run.ran)).toEqual([FORMS_RUN, ['a'], ['b'], ['c']]);
  expect(run.outcomes).toMatchObject({ forms: 'passed', late: 'passed', script: 'passed', '[id]': 'passed' });
  expect(run.outcomes).toMatchObject({ fails: 'failed', skips: 'skipped', exits: 'partial' });
  expect(run.test('late')).toMatchObject({ read: ['data.txt'], sharesProcess: false });
  expect(run.test('fails').read).toEqual([]);
  expect(run.isFollowed('late')).toBe(true);
  expect(run.unobserved).toEqual([]);
});

it.each(NODES)('does not pass a file that a name pattern filters on %s', (_, env) => {
  const test = `${head} it('x', () => {}); it('y', () => {});`;
  const root = project(NEWER, 'node --test --test-name-pattern x', LIB, { 'test/1.test.js': test });
  expect(recorded(root, { env }).outcomes).toEqual({ 1: 'partial' });
});

it.each([
  ['tsx', 'tsx --test test/*.ts', '{}', {}],
  ['tsx, as ES modules', 'tsx --test test/*.ts', '{ "type": "module" }', {}],
  ['tsx on Node 24', 'node --import tsx --test test/*.ts', '{ "type": "module" }', NODE_24],
  ["Node's type stripping", 'node --test test/*.ts', '{ "type": "module" }', NODE_24],
])('maps TypeScript under %s', (_, test, manifest, env) => {
  const root = project(NEWER, test, {
    'package.json': JSON.stringify({ ...JSON.parse(manifest), scripts: { test } }),
    'src/forms.ts': forms('typescript'),
    'test/forms.test.ts': `import { it } from 'node:test';\nimport * as forms from '../src/forms.ts';\nit('x', async () => { ${USES_FORMS} });`,
  });
  const run = recorded(root, { env });
  expect(run.ran('forms')).toEqual(FORMS_RUN);
  expect(run.isFollowed('forms')).toBe(true);
  expect([...run.unobserved, ...run.test('forms').read]).not.toContain('src/forms.ts');
});

it('records files that share a process', () => {
  const root = project(NEWER, 'node --test --test-isolation=none', LIB, {
    'test/1.test.js': `${head} after(() => { lib.d(); }); it('x', () => { lib.a(); });`,
    'test/2.test.js': `${head} describe('s', () => { it('x', () => { lib.b(); }); });`,
    'test/3.test.js': `${head} it('x', () => { lib.c(); }); it.skip('y', () => {});`,
  });
  const run = recorded(root, { env: NODE_24 });
  expect(['1', '2', '3'].map(run.ran)).toEqual([
    ['a', 'd'],
    ['b', 'd'],
    ['c', 'd'],
  ]);
  expect(run.outcomes).toEqual({ 1: 'passed', 2: 'passed', 3: 'skipped' });
  expect(run.test('1').sharesProcess).toBe(true);
});

it("refuses to run with Node's own coverage", () => {
  const root = project(NEWER, 'node --test', LIB, { 'test/1.test.js': `${head} it('x', () => {});` });
  const { status, stdout, stderr, recording } = record(root, ['--with-coverage']);
  expect({ status, stdout, recording }).toEqual({ status: 1, stdout: '', recording: null });
  expect(stderr).toMatch(/cannot be recorded under --experimental-test-coverage.*Leave out that option/);
});

it('credits an arrow whose whole body is another function', () => {
  const root = project(NEWER, 'node --test', {
    'src/lib.mjs': 'export const createMiddleware = () => function handle() {};',
    'test/1.test.mjs': "import { createMiddleware } from '../src/lib.mjs'; createMiddleware();",
  });
  expect(recorded(root).ran('1')).toContain('createMiddleware');
});

it('notes what a glob lists and what a copy reads', () => {
  const root = project(NEWER, 'node --test', {
    'data/in/a.txt': '',
    'seed/in/b.txt': '',
    'test/1.test.mjs': `import { cpSync, globSync } from 'node:fs'; import { glob } from 'node:fs/promises'; import { it } from 'node:test';
      it('x', async () => { globSync('data/*'); for await (const _ of glob('data/in/*')); cpSync('seed', 'build', { recursive: true }); });`,
  });
  const { listed, read } = recorded(root, { env: NODE_24 }).test('1');
  expect(listed).toEqual(['data', 'data/in', 'seed', 'seed/in']);
  expect(read).toEqual(['seed/in/b.txt']);
});
