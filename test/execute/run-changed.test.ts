// run-changed, with the runner that Node itself has.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { dist, runCli } from '../support/cli.ts';
import { commit, git, gitEnv, newRepository, scratchFolder, write } from '../support/repository.ts';
import { breakTax, rewordTax, shop, taxTest } from './shop.ts';

const run = (root, args = [], env = {}) => runCli(root, ['run-changed', ...args], { env });
const dryRun = (root, ...args) =>
  run(root, ['--dry-run', ...args])
    .stdout.split('\n')
    .filter(Boolean);
const filesIn = (commands) => commands.flatMap((line) => line.match(/test\/\S+/g) ?? []);

/** A package whose runner is unknown to us, and whose whole suite is `script`. */
function scripted(name, script) {
  return {
    [`${name}/package.json`]: '{ "scripts": { "test": "node suite.cjs" } }',
    [`${name}/suite.cjs`]: script,
    [`${name}/a.test.js`]: "it('a', () => {});\n",
  };
}

function changedPackages(scripts) {
  const root = newRepository({});
  for (const [name, script] of Object.entries(scripts)) write(root, scripted(name, script));
  return root;
}

it('fails for a module that the tests reach only through another, from any folder', () => {
  const root = shop('node-test');
  breakTax(root);
  expect(run(join(root, 'src'))).toMatchObject({ status: 1, stdout: expect.stringContaining('adds tax') });
});

it('prints the commands and runs nothing with --dry-run', () => {
  const root = shop('node-test');
  breakTax(root);
  expect(run(root, ['--dry-run', '--', '--test-name-pattern=a b'])).toMatchObject({
    status: 0,
    stdout: "node '--test-name-pattern=a b' --test test/cart.test.js\n",
  });
});

it('starts no runner when nothing is affected, so needs none installed', () => {
  const root = shop('jest');
  write(root, { 'README.md': 'Prose.\n' });
  expect(run(root)).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('No test is affected') });
});

it('names a missing runner, and neither downloads it nor starts another', () => {
  const root = changedPackages({ a: "console.log('started')" });
  write(root, { 'b/package.json': '{ "scripts": { "test": "ava" } }', 'b/b.test.js': "test('b', () => {});\n" });
  const { status, stdout, stderr } = run(root);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('The tests of b need ava, which is not installed.');
});

it('runs every runner, passes on arguments as they are, and exits with the status of the first failure', () => {
  const root = changedPackages({ a: 'process.exit(7)', b: 'console.log(JSON.stringify(process.argv.slice(2)))' });
  const { status, stdout, stderr } = run(root, ['--', '--likely', 'a b']);
  expect([status, stdout]).toEqual([7, expect.stringContaining('["--likely","a b"]')]);
  expect(stderr).toContain('1 of 2 commands failed');
});

it("names the affected files that their runner's configuration leaves out", () => {
  const root = shop('vitest', { 'vitest.config.js': "export default { test: { exclude: ['test/cart.test.js'] } };\n" });
  breakTax(root);
  expect(run(root).stderr).toContain('Affected but not run, because no runner collects them: test/cart.test.js.');
});

it('runs a configured command in place of the detected one', () => {
  const root = shop('jest', {
    '.github/testreach.yml': 'test_commands:\n  - tests: ["test/**"]\n    run: node echo.cjs\n',
    'echo.cjs': 'console.log(process.argv.slice(2).join(" "));\nprocess.exit(9);\n',
  });
  breakTax(root);
  expect(run(root, ['--', '--bail'])).toMatchObject({ status: 9, stdout: 'test/cart.test.js --bail\n' });
});

it('turns coverage off unless it is asked for', () => {
  const root = shop('jest');
  breakTax(root);
  const ending = (...args) => dryRun(root, ...args)[0].split('cart.test.js ')[1];
  expect([ending(), ending('--with-coverage'), ending('--', '--coverage')]).toEqual([
    '--coverage=false',
    "--coverage '--coverageThreshold={}'",
    '--coverage',
  ]);
});

it('gives thousands of files to commands that can be started, each once and the likeliest first', () => {
  const names = Array.from({ length: 2000 }, (_, index) => `test/${'long-'.repeat(14)}${index}.test.js`);
  const indirect =
    "import { test } from 'node:test';\nimport { total } from '../src/cart.js';\ntest('t', () => total(1));\n";
  const root = shop('node-test', {
    ...Object.fromEntries(names.map((name) => [name, indirect])),
    'test/tax.test.js': taxTest(''),
  });
  breakTax(root);
  const commands = dryRun(root);
  expect(filesIn(commands).sort()).toEqual([...names, 'test/cart.test.js', 'test/tax.test.js'].sort());
  expect(Math.max(...commands.map((line) => line.length))).toBeLessThan(128 * 1024);
  expect(commands[0]).toMatch(/^node --test test\/tax.test.js \S+ \S+$/);
  expect(dryRun(root, '--likely')).toEqual([commands[0]]);
});

it("does not pass a hook's git variables to the tests", () => {
  const root = changedPackages({ a: 'console.log(Object.keys(process.env).join(" "))' });
  const hook = { GIT_DIR: join(root, '.git'), GIT_INDEX_FILE: '.git/index', GIT_AUTHOR_DATE: '@1 +0000' };
  const { stdout } = run(root, [], { ...hook, GIT_SSH_COMMAND: 'ssh' });
  expect(stdout).toContain('GIT_SSH_COMMAND');
  for (const name of Object.keys(hook)) expect(stdout).not.toContain(name);
});

it('warns that the tests see unstaged edits', () => {
  const root = shop('node-test');
  rewordTax(root);
  git(root, 'add', '.');
  write(root, { 'src/stock.js': '' });
  expect(run(root, ['--staged', '--dry-run']).stderr).toContain('edits that are not staged, in src/stock.js');
});

it('warns that the tests see untracked code, but not of other untracked files', () => {
  const root = shop('node-test');
  rewordTax(root);
  git(root, 'add', '.');
  write(root, { '.git/info/exclude': 'ignored.js', 'src/ignored.js': '', 'notes.txt': '', 'lcov.info': '' });
  expect(run(root, ['--staged', '--dry-run']).stderr).not.toContain('not staged');
  write(root, { 'src/new.js': '', 'test/new.test.js': '' });
  expect(run(root, ['--staged', '--dry-run']).stderr).toMatch(
    /in src\/new.js, test\/new.test.js\. .*--include-untracked/,
  );
});

it.skipIf(process.platform === 'win32').each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('streams output, passes on %s, and then starts nothing more', async (signal, status) => {
  const root = changedPackages({
    a: `process.on('${signal}', () => { require('fs').writeFileSync('told', ''); process.exit(0); });
        setInterval(() => {}, 1000); console.log('rea' + 'dy');`,
    b: "require('fs').writeFileSync('started', '')",
  });
  const child = spawn(process.execPath, [join(dist, 'cli.js'), 'run-changed'], {
    cwd: root,
    env: { ...process.env, ...gitEnv },
  });
  child.stdout.on('data', (chunk) => `${chunk}`.includes('ready') && child.kill(signal));
  expect(await once(child, 'close')).toEqual([status, null]);
  expect([existsSync(join(root, 'a/told')), existsSync(join(root, 'b/started'))]).toEqual([true, false]);
});

it('gives each affected file to exactly one shard, with or without a plan', () => {
  const root = shop('node-test', { 'test/tax.test.js': taxTest('') });
  const base = git(root, 'rev-parse', 'HEAD');
  breakTax(root);
  commit(root);
  const plan = join(scratchFolder(), 'plan.json');
  const { stdout } = runCli(root, ['report', '--base-ref', base, '--shards', '3', '--format', 'json']);
  write(dirname(plan), { 'plan.json': stdout });

  const all = [['test/cart.test.js'], ['test/tax.test.js']];
  expect(['1/3', '2/3', '3/3'].map((shard) => filesIn(dryRun(root, '--base-ref', base, '--shard', shard)))).toEqual([
    ...all,
    [],
  ]);
  expect(['1/2', '2/2'].map((shard) => filesIn(dryRun(root, '--plan', plan, '--shard', shard)))).toEqual(all);

  const refusal = (path, shard) => run(root, ['--plan', path, '--shard', shard]);
  expect(refusal(plan, '1/3')).toMatchObject({ status: 1, stderr: expect.stringContaining('has 2 shards, not 3') });
  expect(refusal('package.json', '1/2').stderr).toContain('Cannot use the plan package.json');
  commit(root);
  expect(refusal(plan, '1/2').stderr).toContain('Plan and test the same commit.');
});

it.each([
  [['main'], 2, 'Put arguments for the runner after "--"'],
  [['--shard', '0/2'], 2, 'such as 1/4'],
  [['--shard', '3/2'], 2, 'such as 1/4'],
  [['--plan', 'plan.json'], 2, '--plan needs --shard'],
  [['--pre-push', '--staged'], 2, 'cannot be used with'],
  [['--pre-push'], 1, 'needs PRE_COMMIT_FROM_REF'],
  [['--with-coverage'], 1, 'not supported for the runner "npm"'],
])('refuses %j', (args, status, message) => {
  expect(run(changedPackages({ a: '' }), args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
