// The planner, and what --execute does around a tool. test/tools/mutation-sweep.test.ts runs the real tools.
import { chmodSync, existsSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { SweepPlan, SweepRun } from '../../src/schema/sweep.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { git, newRepository, scratchFolder, write } from '../support/repository.ts';
import { contentsOf, interruptSweep, read, shop } from './support.ts';

describe('the plan', () => {
  const plan = (root: string, ...args: string[]) => v.parse(SweepPlan, cliJson(root, ['mutation-sweep', ...args]));

  it('ranks files with tests first, and runs nothing', () => {
    const root = shop('python');
    expect(plan(root, '--target-limit', '1').candidates).toMatchObject([
      {
        file: 'shop/prices.py',
        tool: 'mutmut',
        targets: [{ name: 'shipping_fee' }],
        likely_tests: ['tests/test_prices.py'],
      },
      { file: 'shop/text.py', likely_tests: [], coverage_percent: null },
    ]);
    expect(existsSync(join(root, '.verify-logs'))).toBe(false);
  });

  it('adds points for a change and for coverage', () => {
    const root = shop('typescript');
    const [before] = plan(root).candidates;
    write(root, {
      'src/prices.ts': read(root, 'src/prices.ts').replace('15', '16'),
      'coverage/lcov.info': 'SF:src/prices.ts\nDA:3,1\nDA:4,0\nend_of_record\n',
    });
    expect(plan(root, '--changed').candidates).toMatchObject([
      { changed: true, coverage_percent: 50, target_count: 1, score: (before?.score ?? 0) + 4 + 12 + 5 },
    ]);
  });

  it('refuses a budget of no time', () => {
    expect(runCli(shop('rust'), ['mutation-sweep', '--time-budget-minutes', '0']).status).toBe(2);
  });
});

// The stand-in for Stryker is started by its #! line.
describe.skipIf(process.platform === 'win32')('--execute', () => {
  const report = (status: string) => `
    const { mutate } = (await import(process.cwd() + '/' + process.argv[3])).default;
    const file = mutate[0].split(':')[0];
    const location = { start: { line: 1, column: 1 }, end: { line: 1, column: 7 } };
    const mutants = ['Killed', '${status}'].map((status) => ({ mutatorName: 'm', status, location }));
    fs.mkdirSync('reports/mutation', { recursive: true });
    fs.writeFileSync('reports/mutation/mutation.json', JSON.stringify({ schemaVersion: '1', files: { [file]: { source: fs.readFileSync(file, 'utf8'), mutants } } }));`;
  const hang = `
    fs.writeFileSync('src/a.js', 'mutated');
    const worker = require('node:child_process').spawn(process.execPath, ['-e', 'process.on("SIGTERM", () => {}); fs.writeFileSync(process.env.PID_FILE, String(process.pid)); for (;;);']);`;

  function project(script: string) {
    const files = ['a', 'b'].flatMap((name) => [
      [`src/${name}.js`, `export function ${name}(n) { return n > 1 ? 1 : 0; }\n`],
      [
        `src/${name}.test.js`,
        `import { test } from 'node:test';\nimport { ${name} } from './${name}.js';\ntest('it', () => ${name}(1));\n`,
      ],
    ]);
    const root = newRepository({ ...Object.fromEntries(files), '.gitignore': 'node_modules\nbuild/\n*.env\n' });
    const tool = `#!/usr/bin/env node\nconst fs = require('node:fs');\n(async () => {${script}})();`;
    write(root, { 'node_modules/.bin/stryker': tool });
    chmodSync(join(root, 'node_modules/.bin/stryker'), 0o755);
    return root;
  }

  function sweep(root: string, args: string[] = [], env = {}) {
    const { status, stdout } = runCli(root, ['mutation-sweep', '--execute', '--format', 'json', ...args], { env });
    return { status, ...v.parse(SweepRun, JSON.parse(stdout)) };
  }

  it.each([
    ['Survived', [], 'candidate_limit', 1],
    ['Survived', ['--candidate-limit', '2'], 'completed', 2],
    ['Survived', ['--candidate-limit', '2', '--survivor-threshold', '1'], 'no_new_findings', 1],
    ['Killed', ['--candidate-limit', '2'], 'no_new_findings', 1],
    ['NoCoverage', ['--candidate-limit', '2'], 'completed', 2],
    ['Killed', ['--candidate-limit', '2', '--continue-on-no-new-findings'], 'completed', 2],
  ])('with a mutant %s and %j, it ends with %s', (status, args, reason, count) => {
    const run = sweep(project(report(status)), args);
    expect([run.status, run.stopped_reason, run.results.length]).toEqual([0, reason, count]);
  });

  it('keeps results that mutation-results uses only while source and tests are the same', () => {
    const root = project(report('Survived'));
    const run = sweep(root);
    expect(readdirSync(join(root, run.artifact_dir)).sort()).toEqual([
      '.gitignore',
      'candidate-01',
      'manifest.json',
      'results.json',
      'summary.md',
    ]);
    expect(git(root, 'status', '--porcelain')).toBe('');
    expect(cliJson(root, ['mutation-results'])).toMatchObject({
      score: 50,
      survivors: run.results[0]?.survivors,
      source: { kind: 'run-artifact', path: run.results_path, commit: git(root, 'rev-parse', 'HEAD') },
    });
    write(root, { 'src/a.test.js': `${read(root, 'src/a.test.js')}test('more', () => a(2));\n` });
    expect(runCli(root, ['mutation-results'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('src/a.test.js changed'),
    });
  });

  it('has the report say which changed files were not mutated, and how many mutants no test ran', () => {
    const root = project(report('NoCoverage'));
    for (const file of ['src/a.js', 'src/b.js']) write(root, { [file]: read(root, file).replace('1', '2') });
    const path = sweep(root, ['--changed']).results_path ?? '';
    expect(runCli(root, ['report', '--format', 'markdown', '--mutation-results', path]).stdout).toContain(
      '(score 50%). No test ran 1 other mutant. 1 changed source file was not mutated: `src/b.js`.',
    );
  });

  it('exits 1 when the tool breaks, and does not take old results for new', () => {
    const root = project(`console.error('The tests fail.'); process.exit(7);`);
    const run = sweep(root, ['--candidate-limit', '2', '--fail-fast']);
    expect(run).toMatchObject({ status: 1, has_failures: true, stopped_reason: 'fail_fast' });
    expect(run.results).toMatchObject([
      { run_returncode: 7, stats: null, error: expect.stringContaining('The tests fail.') },
    ]);

    const silent = project('');
    write(silent, { 'reports/mutation/mutation.json': '{"killed": 9}' });
    expect(sweep(silent).results).toMatchObject([{ stats: null, promotion_ready: false }]);
  });

  it.each([
    ['fails', 'process.exit(7);', []],
    ['runs out of time', 'setInterval(() => {}, 1000);', ['--time-budget-minutes', '0.01']],
  ])('does not let an older run pass the ratchet for one that %s', (_, script, args) => {
    const root = project(`if (process.env.BREAK) { ${script} return; } ${report('Killed')}`);
    sweep(root);
    expect(runCli(root, ['mutation-results', '--ratchet']).status).toBe(0);
    sweep(root, args, { BREAK: '1' });
    expect(runCli(root, ['mutation-results', '--ratchet'])).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('[mutation-unfinished]'),
    });
  });

  it('names the cure when the tool is missing', () => {
    const root = project('');
    write(root, { 'node_modules/.bin/stryker': null });
    expect(sweep(root).results[0]?.error).toContain('npm install --save-dev @stryker-mutator/core');
  });

  it('copies ignored files but not ignored folders, and with --staged the index', () => {
    const [root, temporary] = [project(''), scratchFolder()];
    const staged = read(root, 'src/a.js').replace('1', '2');
    write(root, { 'src/a.js': staged, 'test.env': '', 'build/big': '', 'node_modules/.vite/cache': '' });
    git(root, 'add', 'src/a.js');
    write(root, { 'src/a.js': 'unstaged' });
    const copy = sweep(root, ['--staged', '--keep-worktree'], { TMPDIR: temporary }).results[0]?.worktree_path ?? '';
    expect(read(copy, 'src/a.js')).toBe(staged);
    expect(
      ['test.env', 'build', '.git', 'node_modules/.bin', 'node_modules/.vite'].filter((path) =>
        existsSync(join(copy, path)),
      ),
    ).toEqual(['test.env', 'node_modules/.bin']);
  });

  it("links a workspace's own packages to their copies, with the builds that they point to", () => {
    const root = project('');
    write(root, {
      'packages/lib/package.json': '{"main": "./build/index.js"}',
      'packages/lib/build/index.js': 'built',
      'node_modules/@shop/other/index.js': '',
      'build/ignored/index.js': '',
    });
    const links = { lib: 'packages/lib', '@shop/lib': 'packages/lib', ignored: 'build/ignored' };
    for (const [name, folder] of Object.entries(links))
      symlinkSync(join(root, folder), join(root, 'node_modules', name));
    const copy = sweep(root, ['--keep-worktree'], { TMPDIR: scratchFolder() }).results[0]?.worktree_path ?? '';
    expect(
      ['lib', '@shop/lib', '@shop/other', 'ignored'].map((name) => realpathSync(join(copy, 'node_modules', name))),
    ).toEqual([
      join(copy, 'packages/lib'),
      join(copy, 'packages/lib'),
      realpathSync(join(root, 'node_modules/@shop/other')),
      realpathSync(join(root, 'build/ignored')),
    ]);
    expect(read(copy, 'node_modules/lib/build/index.js')).toBe('built');
  });

  it('stops a tool that outlasts the budget', () => {
    const root = project('setInterval(() => {}, 1000);');
    const run = sweep(root, ['--time-budget-minutes', '0.02', '--candidate-limit', '2']);
    expect(run).toMatchObject({ status: 0, stopped_reason: 'time_budget', results: [{ status: 'timed_out' }] });
  });

  it('leaves no process, no copy and no edit after Ctrl-C', async () => {
    const [root, temporary, pidFile] = [project(hang), scratchFolder(), join(scratchFolder(), 'pid')];
    const before = contentsOf(root);
    const { status, run } = await interruptSweep(root, pidFile, { TMPDIR: temporary, PID_FILE: pidFile });
    expect([status, run.stopped_reason]).toEqual([130, 'interrupted']);
    expect(contentsOf(root)).toEqual(before);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it('says so when the changed code has no test', () => {
    const root = project('');
    write(root, { 'src/c.js': 'export const c = (n) => n + 1;' });
    expect(sweep(root, ['--changed'])).toMatchObject({ results: [], warnings: [{ id: 'mutation-no-tests' }] });
  });
});
