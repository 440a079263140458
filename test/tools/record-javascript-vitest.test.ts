// Recording vitest.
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

const LIB = { 'src/lib.js': ['a', 'b', 'c', 'd'].map((name) => `export function ${name}() { return 1; }\n`).join('') };
const lib = "import * as lib from '../src/lib.js';";
const FORMS = {
  'src/forms.ts': forms('typescript'),
  'test/forms.test.ts': `import * as forms from '../src/forms';\nit('x', async () => { ${USES_FORMS} });`,
};
const config = (test: object) => ({
  'vitest.config.mjs': `export default ${JSON.stringify({ test: { globals: true, testTimeout: 60_000, ...test } })};`,
});
const readJson = (root: string, path: string) => JSON.parse(readFileSync(join(root, path), 'utf8'));

describe.each([
  ['4', NEWER],
  ['3', OLDER],
])('vitest %s', (version, modules) => {
  it.each(['forks', 'threads'])("records %s, and keeps the project's reporters and setup files", (pool) => {
    const settings = {
      pool,
      setupFiles: ['./setup.js'],
      reporters: ['tap-flat'],
      server: { deps: { external: ['native'] } },
    };
    const root = project(modules, 'vitest run', LIB, FORMS, config(settings), {
      'setup.js': "import { a } from './src/lib.js'; a();",
      'src/native.cjs': functions('plain other'),
      'data.txt': '',
      'test/__snapshots__/mixed.test.js.snap': '// Vitest Snapshot v1\n\nexports[`x 1`] = `1`;\n',
      'test/mixed.test.js': `${lib} import { readFileSync } from 'node:fs'; import native from '../src/native.cjs';
        import { execFileSync } from 'node:child_process';
        afterAll(() => { lib.b(); });
        it.todo('later');
        it('x', () => {
          vi.useFakeTimers(); native.plain(); readFileSync('data.txt'); expect(1).toMatchSnapshot();
          execFileSync('node', ['-e', 'require("./src/native.cjs").other()']);
        });`,
      'test/fails.test.js': `${lib} it('x', () => { expect(lib.c()).toBe(2); });`,
      'test/skips.test.js': "it.skip('x', () => {});",
    });
    const run = recorded(root, { status: 1, env: pool === 'threads' && version === '4' ? NODE_24 : {} });
    expect(run.output).toContain('TAP version');
    expect(['forms', 'mixed'].map(run.ran)).toEqual([[...FORMS_RUN, 'a'].sort(), ['a', 'b', 'other', 'plain']]);
    expect(run.outcomes).toEqual({ forms: 'passed', mixed: 'passed', fails: 'failed', skips: 'skipped' });
    expect(run.test('mixed')).toMatchObject({ read: ['data.txt'], listed: [], sharesProcess: false });
    expect(run.test('fails').read).toEqual([]);
    expect(['forms', 'mixed'].every(run.isFollowed)).toBe(true);
    expect(run.unobserved.filter((path) => path.startsWith('src/'))).toEqual([]);
  });

  it.each([
    ['no coverage', {}],
    ['V8 coverage', { coverage: { enabled: true, provider: 'v8', reporter: ['json'] } }],
  ])('records isolate: false with %s', (_, settings) => {
    const root = project(modules, 'vitest run', LIB, config({ isolate: false, fileParallelism: false, ...settings }), {
      'src/app.js': "import { a } from './lib.js'; a();",
      'test/1.test.js': `${lib} import '../src/app.js'; it('x', () => { const { b } = lib; ${hotLoop('b()')} lib.c(); });`,
      'test/2.test.js': `${lib} import '../src/app.js'; it('x', () => { const { b } = lib; ${hotLoop('b()')} lib.d(); });`,
    });
    const run = recorded(root);
    const own = (name: string) =>
      run
        .test(name)
        .ran.map((id) => id.at(-1))
        .filter((key) => key !== 'a')
        .sort();
    expect(['1', '2'].map(own)).toEqual([
      ['b', 'c'],
      ['b', 'd'],
    ]);
    expect(run.shared.find(({ loading }) => loading.includes('src/app.js'))?.ran).toContain('src/lib.js\0a');
    expect(run.tests.map(({ sharesProcess }) => sharesProcess)).toEqual([true, true]);
    expect(['1', '2'].every(run.isFollowed)).toBe(true);
  });

  it.each(version === '3' ? ['v8', 'istanbul'] : ['v8'])('leaves the report of %s as it is', (provider) => {
    const coverage = { enabled: true, provider, reporter: ['json'], include: ['src/**'] };
    const root = project(modules, 'vitest run', FORMS, config({ coverage }));
    runPlain(root, 'vitest run && mv coverage build');
    const run = recorded(root);
    expect(run.ran('forms')).toEqual(FORMS_RUN);
    expect(run.isFollowed('forms')).toBe(true);
    expect(readJson(root, 'coverage/coverage-final.json')).toEqual(readJson(root, 'build/coverage-final.json'));
  });

  it("finds the functions on a line where Vite has changed an import's length", () => {
    const folder = 'src/a-folder-with-a-name-that-is-longer-than-any-function';
    const sources = {
      'static.js': "import './other.js'; export function a() {}\nexport function idle() {}\n",
      'dynamic.ts': "export const all = { load: () => import('./other.js'), b() {}, next() {} };\n",
      'computed.js': `export function c() {}\nexport const load = (name) => import(\`./pages/\${name}.js\`);\n`,
      'glob.ts':
        "type A = 1;\nexport const d = () => 1, e = () => 2;\nimport.meta.glob('./pages/*', { eager: true });\n",
    };
    const files = Object.entries({ ...sources, 'other.js': '', 'pages/one.js': '' });
    const imports = Object.keys(sources).map((name, index) => `import * as m${index} from '../${folder}/${name}';`);
    const root = project(modules, 'vitest run', config({}), {
      ...Object.fromEntries(files.map(([name, text]) => [`${folder}/${name}`, text])),
      'test/1.test.js': `${imports.join('')} it('x', () => { m0.a(); m1.all.b(); m2.c(); m3.d(); });`,
    });
    expect(recorded(root).ran('1')).toEqual(['a', 'all.b', 'all.load', 'all.next', 'c', 'd', 'e']);
  });

  it('adds up the projects that share a file, and does not pass one that a vm pool also runs', () => {
    const entry = (name: string, test: object) => ({ test: { name, globals: true, env: { CALL: name }, ...test } });
    const projects = [
      entry('a', {}),
      entry('b', { include: ['test/1.*'] }),
      entry('c', { include: ['test/2.*'], pool: 'vmThreads' }),
    ];
    const test = `${lib} it('x', () => { lib[process.env.CALL](); });`;
    const run = recorded(
      project(modules, 'vitest run', LIB, config({ projects }), { 'test/1.test.js': test, 'test/2.test.js': test }),
    );
    expect(run.ran('1')).toEqual(['a', 'b']);
    expect(run.isFollowed('1')).toBe(true);
    expect(run.outcomes).toEqual({ 1: 'passed', 2: 'partial' });
  });
});

it('records under jsdom', () => {
  const run = recorded(project(OLDER, 'vitest run', FORMS, config({ environment: 'jsdom' })));
  expect(run.ran('forms')).toEqual(FORMS_RUN);
  expect(run.isFollowed('forms')).toBe(true);
});

it('does not pass a file that is filtered, focused or has an unhandled error', () => {
  const root = project(NEWER, 'vitest run --allowOnly -t x', config({}), {
    'test/filtered.test.js': "it('x', () => {}); it('y', () => {});",
    'test/rejects.test.js':
      "it('x', async () => { Promise.reject(new Error('no')); await new Promise(setImmediate); });",
  });
  expect(recorded(root, { status: 1 }).outcomes).toEqual({ filtered: 'partial', rejects: 'failed' });
});

it('does not miss work that outlives the last test, or what a global setup uses', () => {
  const root = project(NEWER, 'vitest run', LIB, config({ globalSetup: ['./global.js'] }), {
    'seed.txt': '',
    'global.js': "import { readFileSync } from 'node:fs'; export default () => { readFileSync('seed.txt'); };",
    'test/interval.test.js': `${lib} it('x', () => { setInterval(lib.a, 90); });`,
    'test/distant.test.js': `${lib} it('x', () => { setTimeout(lib.a, 1e6); lib.b(); });`,
  });
  const run = recorded(root);
  expect(['interval', 'distant'].filter(run.isFollowed)).toEqual(['distant']);
  expect(run.ran('distant')).toEqual(['b']);
  expect(run.test('distant').uses.flatMap(({ read }) => read)).toEqual(['seed.txt']);
});

it('does not follow files that share a fixture of their worker', () => {
  const test = "import { test } from '../fixture.js'; test('x', ({ value }) => {});";
  const root = project(NEWER, 'vitest run', LIB, config({ isolate: false, fileParallelism: false }), {
    'fixture.js': `import { a } from './src/lib.js';
      export const test = it.extend({ value: [({}, use) => use(a()), { scope: 'worker' }] });`,
    'test/1.test.js': test,
    'test/2.test.js': test,
  });
  expect(['1', '2'].filter(recorded(root).isFollowed)).toEqual([]);
});
