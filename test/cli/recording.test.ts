// `record` and the commands that use its file, with Node's own test runner.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { RECORDERS } from '../../src/execute/recorders/index.ts';
import { RECORDED_RUNNERS } from '../../src/languages/runner.ts';
import { serialiseRecording } from '../../src/results/recording/file.ts';
import { recordingOf } from '../analysis/recording/support.ts';
import { cliJson, dist, runCli } from '../support/cli.ts';
import { measure } from '../support/covered-shop.ts';
import { record } from '../support/recording.ts';
import { commit, git, newRepository, parseTree, scratchFolder, write } from '../support/repository.ts';

const test = (page) => `
  == test/${page}.test.js
  import { test } from 'node:test';
  import { handle } from '../src/app.js';
  test('${page}', () => { handle('${page}'); });`;
const SHOP = `
  == package.json
  { "type": "module", "scripts": { "test": "node --test test/" } }
  == src/app.js
  function cart() { return 'cart'; }
  function pay() { return 'paid'; }
  export function handle(page) { return page === 'pay' ? pay() : cart(); }${test('cart')}${test('pay')}
`;
const BOTH = ['test/cart.test.js', 'test/pay.test.js'];
const DEFAULT = '.git/testreach/recording.json';

const editPay = (root) => write(root, { 'src/app.js': parseTree(SHOP)['src/app.js'].replace('paid', 'done') });
const affected = (root, ...args) => cliJson(root, ['changed', ...args]).affected_tests;

function recordedShop(...args) {
  const root = newRepository(SHOP);
  const { status, stderr } = record(root, args);
  expect(status, stderr).toBe(0);
  return root;
}

it('lists the runners that have a recorder', () => {
  expect(RECORDERS.flatMap(({ runners }) => runners)).toEqual(expect.arrayContaining([...RECORDED_RUNNERS]));
});

describe('a recording in the default place', () => {
  it('leaves the work tree clean, and is used unasked by every command', () => {
    const root = recordedShop();
    expect(git(root, 'status', '--porcelain', '--ignored')).toBe('');
    editPay(root);
    const recorded = { commit: git(root, 'rev-parse', 'HEAD'), test_files: 1 };
    expect(affected(root)).toEqual(['test/pay.test.js']);
    expect(runCli(root, ['run-changed', '--dry-run']).stdout).toBe('node --test test/pay.test.js\n');
    expect(cliJson(root, ['report'])).toMatchObject({
      changed: { recording: { left_out: 1 } },
      time_estimate: { total_seconds: expect.any(Number) },
    });
    expect(cliJson(root, ['risk', '--include-tested']).risks.find(({ name }) => name === 'pay')).toMatchObject({
      recorded,
      execution: null,
    });
    const pay = cliJson(root, ['map', 'src/app.js']).functions.find(({ name }) => name === 'pay');
    expect(pay.recorded_tests).toEqual([{ file: 'test/pay.test.js', cases: [] }]);
    expect(pay.tests.map(({ file }) => file)).toEqual(BOTH);
  });

  it('is not used with --no-recording', () => {
    const root = recordedShop();
    editPay(root);
    expect(cliJson(root, ['changed', '--no-recording'])).toMatchObject({ affected_tests: BOTH, recording: null });
  });

  it('applies to staged edits and to a branch', () => {
    const root = recordedShop();
    editPay(root);
    git(root, 'add', '--all');
    expect(affected(root, '--staged')).toEqual(['test/pay.test.js']);
    commit(root);
    expect(affected(root, '--base-ref', 'HEAD~1')).toEqual(['test/pay.test.js']);
  });
});

describe('record', () => {
  it('writes --output, which is no part of a later change', () => {
    const root = recordedShop('--output', 'out/my recording.json');
    editPay(root);
    expect(affected(root, '--recording', 'out/my recording.json')).toEqual(['test/pay.test.js']);
    expect(cliJson(root, ['changed']).changed_files.map(({ file }) => file)).toEqual(['src/app.js']);
  });

  it('records shards that merge, by --merge or when they are read', () => {
    const [root, folder] = [newRepository(SHOP), scratchFolder()];
    for (const shard of [1, 2, 3])
      expect(record(root, ['--shard', `${shard}/3`, '--output', `${folder}/${shard}.json`]).status).toBe(0);
    expect(record(root, ['--merge', `${folder}/*.json`]).recording.tests.map(({ file }) => file)).toEqual(BOTH);
    editPay(root);
    expect(affected(root, '--recording', `${folder}/1.json`, '--recording', `${folder}/2.json`)).toEqual([
      'test/pay.test.js',
    ]);
    // The other shard's test has no record in it.
    expect(affected(root, '--recording', `${folder}/3.json`)).toEqual(BOTH);
  });

  it('exits as the runner does, and keeps the record of a failed test', () => {
    const root = newRepository(SHOP.replace("return 'cart'", 'throw new Error()'));
    const { status, recording } = record(root);
    expect([status, recording.tests.map(({ outcome }) => outcome)]).toEqual([1, ['failed', 'passed']]);
  });

  it('records an entry of test_commands that names a known runner', () => {
    const root = newRepository(
      `${SHOP}  == .github/testreach.yml\n  test_commands: [{ tests: ['test/**'], run: [node, --test] }]`,
    );
    expect(record(root).recording.tests.map(({ outcome }) => outcome)).toEqual(['passed', 'passed']);
  });

  it('notes a file that a test looked for, unless no file can have its path', () => {
    const look =
      "const fs = await import('node:fs');\n  fs.existsSync('a.txt'), fs.existsSync('a/'.repeat(3000));\n  test('cart'";
    expect(record(newRepository(SHOP.replace("test('cart'", look))).recording.tests[0].read).toEqual(['a.txt']);
  });

  it('notes uncommitted edits, but not an installed package or a new file that no test uses', () => {
    const root = newRepository(SHOP);
    editPay(root);
    write(root, { 'install.log': 'done', 'env/pyvenv.cfg': '', 'env/lib/six.py': 'a = 1' });
    const { stderr, recording } = record(root);
    expect(recording.uncommitted.map(({ file }) => file)).toEqual(['src/app.js']);
    expect(stderr).toContain('uncommitted edits to src/app.js');
  });

  it('does not trust a file that was edited while the tests ran', () => {
    const edit = "(await import('node:fs')).appendFileSync('src/app.js', '// edited');\n  test('cart'";
    expect(record(newRepository(SHOP.replace("test('cart'", edit))).recording.uncommitted).toEqual([
      { file: 'src/app.js', hash: '' },
    ]);
  });

  it('leaves to the graph a test that ran a build output, and says if none ran the source', () => {
    const root = newRepository(`${SHOP.replaceAll('../src/', '../out/')}  == .gitignore\n  out`);
    write(root, { 'out/app.js': parseTree(SHOP)['src/app.js'] });
    const { stderr, recording } = record(root);
    expect(recording.tests.map(({ unfollowed }) => unfollowed)).toEqual([true, true]);
    expect(stderr).toContain('No test was seen to run a function of the source');
  });

  it('leaves the earlier file whole when it is interrupted', async () => {
    const root = recordedShop();
    const earlier = readFileSync(join(root, DEFAULT), 'utf8');
    const wait = "(await import('node:fs')).writeFileSync('.git/started', '');\nsetTimeout(() => {}, 100_000);\n";
    commit(root, { 'test/slow.test.js': `import { test } from 'node:test';\ntest('slow', () => {});\n${wait}` });
    const child = spawn(process.execPath, [join(dist, 'cli.js'), 'record'], { cwd: root, stdio: 'ignore' });
    await vi.waitUntil(() => existsSync(join(root, '.git/started')), { timeout: 60_000 });
    child.kill('SIGINT');
    expect((await once(child, 'close'))[0]).toBe(130);
    expect(readFileSync(join(root, DEFAULT), 'utf8')).toBe(earlier);
    expect(readdirSync(join(root, '.git/testreach'))).toEqual(['recording.json']);
  });

  it.each([
    ['an output that is a folder', SHOP, ['--output', 'src'], 'Give another path in --output'],
    ['a repository with no tests', '== a.js\nexport const a = 1;', [], 'No test files were found'],
    [
      'a runner with no recorder',
      SHOP.replace('node --test test/', 'ava').replaceAll('node:test', 'ava'),
      [],
      'The runner "ava" cannot be recorded',
    ],
  ])('refuses %s before it runs anything', (_, tree, args, message) => {
    const { status, stderr, stdout, recording } = record(newRepository(tree), args);
    expect({ status, stdout, recording }).toEqual({ status: 1, stdout: '', recording: null });
    expect(stderr).toContain(message);
  });
});

describe('a recording that cannot be used', () => {
  const withField = (fields) => (text) => JSON.stringify({ ...JSON.parse(text), ...fields });

  it.each([
    ['cut short', (text) => text.slice(0, -30), 'it is cut short'],
    ['empty', () => '', 'it is cut short'],
    ['another file', () => '{ "name": "shop" }', 'another kind of JSON file'],
    ['damaged', withField({ functions: [] }), 'It is damaged'],
    ['newer', withField({ recording_version: 2 }), 'Update testreach'],
    ['from another repository', withField({ commit: 'f'.repeat(40) }), 'from another repository'],
    ['from another platform', withField({ platform: 'aix' }), 'was made on aix'],
  ])('is an error when named and a warning when found: %s', (_, damage, message) => {
    const root = recordedShop();
    write(root, { [DEFAULT]: damage(readFileSync(join(root, DEFAULT), 'utf8')) });
    editPay(root);
    expect(runCli(root, ['changed', '--recording', DEFAULT])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
    expect(cliJson(root, ['report']).changed).toMatchObject({
      affected_tests: BOTH,
      warnings: expect.arrayContaining([
        { id: 'recording-unusable', message: expect.stringContaining(message), file: null },
      ]),
    });
  });

  it('includes, for run-changed, one that was made with another version of the runtime', () => {
    const root = recordedShop();
    const stored = JSON.parse(readFileSync(join(root, DEFAULT), 'utf8'));
    write(root, { [DEFAULT]: JSON.stringify({ ...stored, runtimes: [{ ...stored.runtimes[0], version: '8' }] }) });
    editPay(root);
    const { stdout, stderr } = runCli(root, ['run-changed', '--dry-run']);
    expect(stderr).toContain('Keep one for each version');
    expect(stdout).toContain('test/cart.test.js');
  });

  it('does not include one that an editor has saved', () => {
    const root = recordedShop();
    const indented = JSON.stringify(JSON.parse(readFileSync(join(root, DEFAULT), 'utf8')), null, 2);
    write(root, { [DEFAULT]: `\uFEFF${indented.replaceAll('\n', '\r\n')}` });
    editPay(root);
    expect(affected(root)).toEqual(['test/pay.test.js']);
  });
});

it('lets a comparison with the base see that only the affected tests ran', () => {
  const tree = SHOP.replace("{ return 'cart'; }", "{\n    return 'cart';\n  }");
  const root = newRepository(`${tree}  == .gitignore\n  coverage`);
  measure(root);
  record(root);
  cliJson(root, ['report', '--write-base-report', '.git/base.json']);
  write(root, { 'src/app.js': parseTree(tree)['src/app.js'].replace('paid', 'done') });
  measure(root, 'test/pay.test.js');
  expect(cliJson(root, ['report', '--base-report', '.git/base.json']).comparison).toMatchObject({
    status: 'carried_forward',
    indirect_losses: [],
  });
});

it('runs single cases, but whole files when coverage is measured', () => {
  const root = newRepository(`
    == pyproject.toml
    [tool.pytest.ini_options]
    == shop.py
    def pay():
        return 1
    == test_shop.py
    from shop import pay
    def test_pay():
        pay()
    def test_other():
        pass`);
  const tests = { 'test_shop.py': { cases: { test_pay: { ran: ['shop.py pay'] }, test_other: {} } } };
  const recording = recordingOf(git(root, 'rev-parse', 'HEAD'), { tests });
  write(root, { [DEFAULT]: serialiseRecording(recording), 'shop.py': 'def pay():\n    return 2\n' });
  const dryRun = (...args) => runCli(root, ['run-changed', '--dry-run', ...args]);
  expect(dryRun()).toMatchObject({
    stdout: expect.stringMatching(/ test_shop.py::test_pay$/m),
    stderr: expect.stringContaining('In 1 file, only 1 of 2 test cases need to run.'),
  });
  expect(dryRun('--whole-files').stdout).toMatch(/ test_shop.py$/m);
  for (const args of [['--with-coverage'], ['--', '--cov=shop']])
    expect(dryRun(...args).stdout).toContain(' test_shop.py --cov');
});
