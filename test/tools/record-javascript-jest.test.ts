// Recording jest.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  FORMS_RUN,
  forms,
  functions,
  hotLoop,
  NEWER,
  NODE_24,
  OLDER,
  project,
  recorded,
  runPlain,
  USES_FORMS,
} from './record-javascript.ts';

const LIB = { 'src/lib.js': `#!/usr/bin/env node\n${functions('a b c d')}` };
const lib = "const lib = require('../src/lib');";
const FORMS = {
  'src/forms.js': forms('commonjs'),
  'test/forms.test.js': `const forms = require('../src/forms');\nit('x', async () => { ${USES_FORMS} });`,
};
const config = (settings: object) => ({ 'jest.config.json': JSON.stringify({ testTimeout: 60_000, ...settings }) });
const readJson = (root: string, path: string) => JSON.parse(readFileSync(join(root, path), 'utf8'));

describe.each([
  ['30', NEWER],
  ['29', OLDER],
])('jest %s', (version, modules) => {
  it.each([
    ['in workers, with Babel', 'jest --maxWorkers 2', {}],
    ['in band, with no transform', 'jest --runInBand', { transform: {} }],
  ])('records %s', (_, script, settings) => {
    const root = project(modules, script, LIB, FORMS, config({ setupFiles: ['./setup.js'], ...settings }), {
      'setup.js': "require('./src/lib').a();",
      'data.txt': '',
      'data.json': '1',
      'test/__snapshots__/mixed.test.js.snap': `// Jest Snapshot v1, ${version === '30' ? 'https://jestjs.io/docs/snapshot-testing' : 'https://goo.gl/fbAQLP'}\n\nexports[\`x 1\`] = \`1\`;\n`,
      'test/mixed.test.js': `${lib} it.todo('later');
        it('x', () => {
          jest.useFakeTimers(); require('fs').readFileSync('data.txt'); expect(require('../data.json')).toMatchSnapshot();
          require('child_process').execFileSync('node', ['-e', 'require("./src/lib").c()']);
          ${hotLoop('lib.b()')}
        });`,
      'test/hot.test.js': `${lib} it('x', () => { ${hotLoop('lib.b()')} });`,
      'test/fails.test.js': `${lib} it('x', () => { expect(lib.c()).toBe(2); });`,
      'test/skips.test.js': "it('x', () => {}); it.skip('y', () => {});",
      'test/only.test.js': "it.only('x', () => {}); it('y', () => {});",
    });
    const run = recorded(root, { status: 1, env: version === '30' && 'transform' in settings ? NODE_24 : {} });
    expect(['forms', 'mixed', 'hot'].map(run.ran)).toEqual([[...FORMS_RUN, 'a'].sort(), ['a', 'b', 'c'], ['a', 'b']]);
    expect(run.outcomes).toMatchObject({ mixed: 'passed', fails: 'failed', skips: 'skipped', only: 'partial' });
    expect(run.test('mixed')).toMatchObject({ read: ['data.txt'], listed: [], sharesProcess: false });
    expect(run.test('mixed').loaded).toContain('data.json');
    expect([run.test('fails'), ...run.shared].flatMap(({ read }) => read)).toEqual([]);
    expect(['forms', 'mixed', 'hot'].every(run.isFollowed)).toBe(true);
    expect(run.unobserved.filter((path) => path.startsWith('src/'))).toEqual([]);
  });

  it.each(['babel', 'v8'])('leaves the coverage report of %s as it is', (coverageProvider) => {
    const settings = {
      collectCoverage: true,
      coverageProvider,
      coverageReporters: ['json'],
      setupFiles: ['./setup.js'],
    };
    const root = project(modules, 'jest -i', LIB, FORMS, config(settings), {
      'setup.js': "require('./src/lib').a();",
      'test/lib.test.js': `${lib} it('x', () => { lib.a(); lib.b(); });`,
    });
    runPlain(root, 'jest -i && mv coverage build');
    const run = recorded(root);
    expect(['forms', 'lib'].map(run.ran)).toEqual([[...FORMS_RUN, 'a'].sort(), ['a', 'b']]);
    expect(['forms', 'lib'].every(run.isFollowed)).toBe(true);
    expect(readJson(root, 'coverage/coverage-final.json')).toEqual(readJson(root, 'build/coverage-final.json'));
  });
});

it('records projects, a custom testRunner and a custom environment', () => {
  const projects = [
    { displayName: 'one', globals: { CALL: 'a' }, testRunner: '<rootDir>/runner.js' },
    { displayName: 'two', globals: { CALL: 'b' }, testEnvironment: '<rootDir>/environment.js' },
  ];
  const root = project(NEWER, 'jest -i', LIB, config({ projects }), {
    'runner.js': "const { default: run } = require('jest-circus/runner'); module.exports = (...args) => run(...args);",
    'src/database.js': functions('connect'),
    'environment.js':
      "require('./src/database').connect(); module.exports = require('jest-environment-node').TestEnvironment;",
    'test/1.test.js': `${lib} it('x', () => { lib[CALL](); });`,
  });
  const run = recorded(root);
  expect(run.ran('1')).toEqual(expect.arrayContaining(['a', 'b']));
  expect(run.isFollowed('1')).toBe(true);
  expect(run.unobserved).toContain('src/database.js');
  expect(run.unobserved).not.toContain('src/lib.js');
});

it.each([
  ['without coverage', {}],
  ['with coverage', { collectCoverage: true }],
])('maps TypeScript that ts-jest compiles, %s', (_, settings) => {
  const root = project(OLDER, 'jest', config({ preset: 'ts-jest', ...settings }), {
    'tsconfig.json':
      '{ "compilerOptions": { "target": "es2015", "lib": ["es2015"], "types": [], "esModuleInterop": true } }',
    'src/forms.ts': forms('typescript'),
    'test/forms.test.ts': `import * as forms from '../src/forms';\ndeclare const it: any;\nit('x', async () => { ${USES_FORMS} });`,
  });
  const run = recorded(root);
  expect(run.ran('forms')).toEqual(FORMS_RUN);
  expect([...run.tests, ...run.shared].flatMap(({ read }) => read)).toEqual([]);
});

it('records ES modules', () => {
  const root = project(NEWER, 'NODE_OPTIONS=--experimental-vm-modules jest', config({ transform: {} }), {
    'src/forms.mjs': forms('module'),
    'test/forms.test.mjs': `import * as forms from '../src/forms.mjs';\nit('x', async () => { ${USES_FORMS} });`,
  });
  expect(recorded(root).ran('forms')).toEqual(FORMS_RUN);
});

it('credits a timer that fires during a later file to the file that set it', () => {
  const test = (name: string) => `${lib} it('x', () => { require('timers').setTimeout(lib.${name}, 200); });`;
  const root = project(NEWER, 'jest -i', LIB, { 'test/1.test.js': test('a'), 'test/2.test.js': test('b') });
  expect(['1', '2'].map(recorded(root).ran)).toEqual([['a'], ['b']]);
});

it('leaves the files unfollowed under --detectLeaks, which recording would fail', () => {
  const root = project(NEWER, 'jest -i --detectLeaks', LIB, {
    'test/1.test.js': `${lib} it('x', () => { lib.a(); });`,
  });
  expect(recorded(root).isFollowed('1')).toBe(false);
});

it('frees the sandboxes of the files that have run', () => {
  const test = `${lib} const big = new Array(8e6).fill(1.5); it('x', () => { lib.a(big); });`;
  const names = Array.from({ length: 10 }, (_, index) => String(index));
  const tests = Object.fromEntries(names.map((name) => [`test/${name}.test.js`, test]));
  const run = recorded(project(NEWER, 'jest -i --logHeapUsage', LIB, config({ transform: {} }), tests));
  const sizes = [...run.output.matchAll(/(\d+) MB heap size/g)].map(([, size]) => Number(size));
  expect(sizes.some((size, index) => size < (sizes[index - 1] ?? 0) - 100)).toBe(true);
  expect(names.map(run.ran)).toEqual(names.map(() => ['a']));
});
