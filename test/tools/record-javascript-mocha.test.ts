// Recording mocha, and what all runners that share a process have in common.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { record } from '../support/recording.ts';
import { write } from '../support/repository.ts';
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

const LIB = { 'src/lib.js': functions('a b c d e f') };
const lib = "const lib = require('../src/lib');";

describe.each([
  ['12', NEWER, 'mocha --check-leaks', {}],
  ['12 on Node 24', NEWER, 'mocha', NODE_24],
  ['10', OLDER, 'mocha', {}],
  ['12 in parallel', NEWER, 'mocha --parallel --jobs 2', {}],
])('mocha %s', (_, modules, script, env) => {
  it('credits each file with its own functions, and gives its outcome', () => {
    const root = project(modules, script, LIB, {
      'src/forms.js': forms('commonjs'),
      'src/module.mjs': forms('module'),
      'test/forms.js': `const forms = require('../src/forms'); it('x', async () => { ${USES_FORMS} });`,
      'test/module.mjs': `import * as forms from '../src/module.mjs'; it('x', async () => { ${USES_FORMS} });`,
      'test/hot.js': `${lib} it('x', function () { this.timeout(0); ${hotLoop('lib.a()')} });`,
      'test/hotter.js': `${lib} describe('s', () => { lib.b(); after(() => { lib.c(); }); it('x', () => { lib.a(); }); });`,
      'test/fails.js': "it('x', () => { throw new Error('no'); });",
      'test/hook.js': "describe('s', () => { before(() => { throw new Error('no'); }); it('x', () => {}); });",
      'test/skips.js': "it('x', () => {}); it.skip('y', () => {});",
      'test/suite.js': "describe.skip('s', () => { it('y', () => {}); });",
      'test/self.js': "it('x', function () { this.skip(); });",
      'test/todo.js': "it('x', () => {}); it('y');",
    });
    const run = recorded(root, { env, status: 2 });
    expect(['forms', 'module', 'hot', 'hotter'].map(run.ran)).toEqual([FORMS_RUN, FORMS_RUN, ['a'], ['a', 'b', 'c']]);
    expect(run.outcomes).toMatchObject({ forms: 'passed', fails: 'failed', hook: 'failed', todo: 'passed' });
    expect(run.outcomes).toMatchObject({ skips: 'skipped', suite: 'skipped', self: 'skipped' });
    expect(run.test('hot')).toMatchObject({ sharesProcess: true });
    expect(run.test('hot').seconds).toBeGreaterThan(0);
    expect(run.isFollowed('hot')).toBe(true);
    expect(run.unobserved).toEqual([]);
  });
});

it('credits what a module runs as it loads to the files that load it, and start-up code to all', () => {
  const root = project(
    NEWER,
    'mocha --require ./setup.js',
    LIB,
    `
    == setup.js
    require('./src/lib').a();
    == src/app.js
    require('./util');
    require('./lib').b();
    == src/util.js
    require('./lib').c();
    == test/1.js
    require('../src/app');
    it('x', () => {});
    == test/2.js
    it('x', () => { require(['..', 'src', 'app'].join('/')); });
    == test/3.js
    require('../src/util');
    it('x', () => {});
    == test/hooks.js
    ${lib}
    lib.d();
    before(() => { lib.e(); });
    after(() => { lib.f(); });
    it('x', () => {});`,
  );
  const all = ['a', 'b', 'c', 'd', 'e', 'f'];
  expect(['1', '2', '3'].map(recorded(root).ran)).toEqual([all, all, ['a', 'c', 'd', 'e', 'f']]);
});

it('credits what an ES module runs as it loads to a later file that imports it', () => {
  const root = project(
    NEWER,
    'mocha',
    LIB,
    `
    == src/app.mjs
    import lib from './lib.js';
    lib.a();
    == test/1.mjs
    import '../src/app.mjs';
    it('x', () => {});`,
  );
  const { shared } = recorded(root);
  expect(shared.find(({ loading }) => loading.includes('src/app.mjs'))?.ran).toEqual(['src/lib.js\0a']);
});

it.each([
  ['a filter', 'mocha --grep x', "it('x', () => {}); it('y', () => {});", 0, { 1: 'partial', 2: 'passed' }],
  ['.only', 'mocha', "it.only('x', () => {}); it('y', () => {});", 0, { 1: 'partial', 2: 'partial' }],
  ['bail', 'mocha --bail', "it('x', () => { throw new Error('no'); });", 1, { 1: 'failed', 2: 'partial' }],
  ['an early exit', 'mocha', "it('x', () => { process.exit(0); });", 0, { 1: 'partial', 2: 'partial' }],
])('does not pass a file that %s cuts short', (_, script, first, status, outcomes) => {
  const root = project(NEWER, script, { 'test/1.js': first, 'test/2.js': "it('x', () => {});" });
  expect(recorded(root, { status }).outcomes).toEqual(outcomes);
});

it('credits work that a file leaves running to that file', () => {
  const root = project(
    NEWER,
    'mocha',
    LIB,
    `
    == test/1.js
    ${lib}
    (async () => { for (let i = 0; i < 50; i++) await null; lib.a(); })();
    it('x', () => { require('node:timers/promises').setTimeout(1).then(() => { lib.b(); global.onDone(); }); });
    == test/2.js
    const done = new Promise((resolve) => { global.onDone = resolve; });
    it('x', () => done);
    == test/3.js
    ${lib}
    it('x', () => { lib.c(); });`,
  );
  expect(recorded(root).ran('1')).toEqual(['a', 'b']);
});

it('notes reads, failed looks and listings, and which of them a library may cache', () => {
  const root = project(
    NEWER,
    'mocha',
    LIB,
    { 'data/a.txt': '', 'data/b.txt': '', 'data/in/c.txt': '', 'data/d.json': '1', 'view.html': '' },
    `
    == test/own.js
    const fs = require('node:fs');
    ${lib}
    it('x', async () => {
      fs.readFileSync('data/a.txt');
      fs.existsSync('data/none.txt');
      fs.readdirSync('data', { recursive: true });
      require('../data/d.json');
      process.chdir('data');
      await fs.promises.readFile('b.txt');
      process.chdir('..');
      require('node:assert').throws(() => require('node:assert').ok(false));
    });
    == test/view.js
    it('x', () => { require('../tools/node_modules/engine').render('view.html'); });`,
  );
  write(root, { 'tools/node_modules/engine/index.js': "exports.render = (path) => require('fs').readFileSync(path);" });
  const run = recorded(root);
  expect(run.test('own')).toMatchObject({
    read: ['data/a.txt', 'data/b.txt', 'data/none.txt'],
    listed: ['data', 'data/in'],
  });
  expect(run.test('own').loaded).toContain('data/d.json');
  expect(run.test('view').read).toEqual(['view.html']);
  expect(run.unobserved).toEqual(['view.html']);
  expect(run.shared.flatMap(({ read }) => read)).toEqual([]);
});

it('neither uses nor is misled by a mock that outlives its file', () => {
  const root = project(
    NEWER,
    'mocha',
    LIB,
    `
    == test/1.js
    ${lib}
    const fs = require('node:fs');
    it('x', () => {
      global.calls = 0;
      for (const name of ['openSync', 'readFileSync', 'writeSync', 'writeFileSync']) fs[name] = () => { calls++; };
      process.hrtime.bigint = process.cwd = () => { calls++; return '/'; };
      lib.a();
    });
    == test/2.js
    ${lib}
    it('x', () => { lib.b(); if (calls > 0) throw new Error('The mock was called.'); debugger; });`,
  );
  expect(['1', '2'].map(recorded(root).ran)).toEqual([['a'], ['b']]);
});

it('follows Node children and threads, and no other program', () => {
  const start = `const cp = require('node:child_process'); const { once } = require('node:events');`;
  const test = (body: string) => `${start} it('x', async function () { this.timeout(0); ${body} });`;
  const root = project(NEWER, 'mocha', LIB, {
    'src/cli.js': "#!/usr/bin/env node\nprocess.on('exit', () => require('./lib')[process.argv[2]]());",
    'src/server.js': "process.on('message', (name) => { require('./lib')[name](); process.disconnect(); });",
    'test/sync.js': test("cp.execFileSync(process.execPath, ['src/cli.js', 'a']);"),
    'test/shell.js': test("cp.execSync('node src/cli.js b');"),
    'test/fork.js': test("await once(cp.fork('src/cli.js', ['c']), 'exit');"),
    'test/thread.js': test(
      "await once(new (require('node:worker_threads').Worker)('./src/cli.js', { argv: ['d'] }), 'exit');",
    ),
    'test/piped.js': test("cp.execSync('cat package.json | node src/cli.js a');"),
    'test/bare.js': test("cp.spawnSync(process.execPath, ['src/cli.js', 'a'], { env: {} });"),
    'test/git.js': test("cp.spawnSync('git', ['status']);"),
    'test/killed.js': test("const child = cp.fork('src/server.js'); child.kill(); await once(child, 'exit');"),
    'test/x-starts.js': test("global.server = cp.fork('src/server.js');"),
    'test/y-uses.js': test("server.send('e'); await once(server, 'exit');"),
    'test/z-after.js': test(''),
  });
  const run = recorded(root);
  const followed = ['sync', 'shell', 'fork', 'thread', 'y-uses', 'z-after'];
  expect(followed.map(run.ran)).toEqual([['a'], ['b'], ['c'], ['d'], ['e'], []]);
  expect(followed.filter(run.isFollowed)).toEqual(followed);
  expect(['piped', 'bare', 'git', 'killed'].filter(run.isFollowed)).toEqual([]);
});

it('misses nothing when a test uses the inspector', () => {
  const test = (body: string) =>
    `${lib} it('x', () => { const s = new (require('node:inspector').Session)(); s.connect(); s.post('Profiler.enable'); ${body} });`;
  const start = "s.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });";
  const root = project(NEWER, 'mocha', LIB, {
    'test/1.js': test(
      `lib.a(); ${start} lib.b(); s.post('Profiler.takePreciseCoverage'); lib.c(); s.disconnect(); lib.d();`,
    ),
    'test/2.js': test(
      "lib.a(); s.post('Profiler.start'); s.post('Profiler.stop'); s.post('Profiler.disable'); lib.e();",
    ),
    'test/3.js': test(`${start} lib.f();`),
  });
  const run = recorded(root);
  expect(['1', '2'].map(run.ran)).toEqual([
    ['a', 'b', 'c', 'd'],
    ['a', 'e'],
  ]);
  expect(run.isFollowed('3')).toBe(false);
});

const TYPESCRIPT = {
  'tsconfig.json':
    '{ "compilerOptions": { "target": "es2015", "module": "commonjs" }, "ts-node": { "transpileOnly": true } }',
  'src/forms.ts': forms('typescript'),
  'test/forms.ts': `import * as forms from '../src/forms';\nit('x', async () => { ${USES_FORMS} });`,
};

it.each([
  ['tsx', NEWER, 'mocha --node-option import=tsx test/*.ts'],
  ['ts-node', OLDER, 'mocha -r ts-node/register test/*.ts'],
])('maps TypeScript that %s compiles', (_, modules, script) => {
  const run = recorded(project(modules, script, TYPESCRIPT));
  expect(run.ran('forms')).toEqual(FORMS_RUN);
  expect(run.isFollowed('forms')).toBe(true);
  expect(run.unobserved).not.toContain('src/forms.ts');
});

it("maps code that nyc instruments, and leaves nyc's report as it is", () => {
  const script = 'nyc --require ts-node/register mocha test/*.ts';
  const root = project(OLDER, script, TYPESCRIPT);
  const report = () => {
    runPlain(root, 'nyc report --reporter json && rm -r .nyc_output');
    return readFileSync(join(root, 'coverage/coverage-final.json'), 'utf8');
  };
  runPlain(root, script);
  const plain = report();
  expect(recorded(root).ran('forms')).toEqual(FORMS_RUN);
  expect(report()).toBe(plain);
});

it("does not place code that a loader changes with no map, and does not follow a build's output", () => {
  const root = project(
    NEWER,
    'mocha -r ./loader.js',
    LIB,
    `
    == loader.js
    const { readFileSync } = require('node:fs');
    const plain = require.extensions['.js'];
    require.extensions['.js'] = (module, file) =>
      file.endsWith('src/lib.js') ? module._compile('\\n\\n' + readFileSync(file), file) : plain(module, file);
    == test/source.js
    it('x', () => { require('../src/lib').b(); });
    == test/built.js
    it('x', () => { require('../build/lib').b(); });`,
  );
  write(root, { 'build/lib.js': functions('a b') });
  const run = recorded(root);
  expect(run.unobserved).toContain('src/lib.js');
  expect(['source', 'built'].filter(run.isFollowed)).toEqual(['source']);
});

it("keeps the user's NODE_OPTIONS", () => {
  const root = project(NEWER, 'mocha', LIB, {
    'test/1.js': "it('x', () => { require('node:assert').equal(process.title, 'mine'); });",
  });
  expect(recorded(root, { env: { NODE_OPTIONS: '--title=mine' } }).outcomes).toEqual({ 1: 'passed' });
});

it('refuses to run under NODE_V8_COVERAGE', () => {
  const root = project(NEWER, 'NODE_V8_COVERAGE=coverage mocha', { 'test/1.js': "it('x', () => {});" });
  const { status, stdout, stderr, recording } = record(root);
  expect({ status, stdout, recording }).toEqual({ status: 1, stdout: '', recording: null });
  expect(stderr).toMatch(/cannot be recorded under NODE_V8_COVERAGE.*Unset it/);
});

it('records nothing when a part of the script turns NODE_V8_COVERAGE on', () => {
  const root = project(OLDER, 'c8 mocha $EXTRA', { 'test/1.js': "it('x', () => {});" });
  const { status, stderr, recording } = record(root);
  expect({ status, recording }).toEqual({ status: 1, recording: null });
  expect(stderr).toMatch(/which c8 or another part of the test script has set/);
});

it("credits a case to the file that declares it, even through another file's `it`", () => {
  const root = project(
    NEWER,
    'mocha',
    LIB,
    `
    == cases.js
    const first = it;
    module.exports = (name) => first(name, () => { require('./src/lib')[name](); });
    == test/1.js
    require('../cases')('a');
    it('x', () => {});
    == test/2.js
    require('../cases')('b');
    it('x', () => {});`,
  );
  expect(['1', '2'].map(recorded(root).ran)).toEqual([['a'], ['b']]);
});

it('credits a global setup to every file', () => {
  const root = project(NEWER, 'mocha --require ./global.js', LIB, {
    'global.js': "exports.mochaGlobalSetup = () => require('./src/lib').a();",
    'test/1.js': "it('x', () => {});",
    'test/2.js': "it('x', () => {});",
  });
  expect(['1', '2'].map(recorded(root).ran)).toEqual([['a'], ['a']]);
});
