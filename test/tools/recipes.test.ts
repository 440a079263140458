// The recipes in the docs, run as they are written.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { breakCart, pushEvent, routedShop } from '../action/recorded-shop.ts';
import { manifest, runAction, setupManifest, standIn } from '../action/runner.ts';
import { checkout, NO_ARTIFACT, originWithPull, pullOf, pullRequestEvent } from '../action/scenario.ts';
import { breakTax, shop } from '../execute/shop.ts';
import { dist } from '../support/cli.ts';
import { git, gitEnv, scratchFolder, write } from '../support/repository.ts';

/** Stands in for `npm ci`. */
function install(root) {
  const tools = resolve('.tools/runners/node/node_modules');
  const links = {
    '.bin/testreach': join(dist, 'cli.js'),
    ...Object.fromEntries(['.bin/vitest', '.bin/husky', 'vitest', '@vitest'].map((name) => [name, join(tools, name)])),
  };
  mkdirSync(join(root, 'node_modules/.bin'), { recursive: true });
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, 'node_modules', name));
}

function shell(cwd, script, env = {}) {
  const options = { cwd, env: { ...process.env, ...gitEnv, ...env }, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script], options);
  return { status, output: stdout + stderr };
}

/** Stands in for upload-artifact's search. */
function uploaded(jobs, cwd) {
  const [include, exclude] = jobs.test.steps.at(-1).with.path.split('\n');
  const isUploaded = picomatch(include, { ignore: exclude.slice(1) });
  const found = readdirSync(cwd, { recursive: true, encoding: 'utf8' }).filter((path) => isUploaded(path));
  return found.filter((path) => statSync(join(cwd, path)).isFile()).sort();
}

it("uploads each package's results, and no dependency's", () => {
  const { jobs } = parse(readFileSync('docs/recipes/shards.yml', 'utf8'));
  const root = scratchFolder();
  const own = ['packages/a/results/coverage/lcov.info', 'results/junit.xml'];
  write(root, Object.fromEntries([...own, 'packages/a/node_modules/b/results/junit.xml'].map((path) => [path, ''])));
  expect(uploaded(jobs, root)).toEqual(own);
});

/** Runs the three jobs of the shards recipe on a pull request. */
async function runShards(trees) {
  const { jobs } = parse(readFileSync('docs/recipes/shards.yml', 'utf8'));
  const origin = originWithPull({ ...trees, later: {} });
  const github = await standIn({ pulls: [pullOf(origin)] });
  const action = (workspace, inputs) =>
    runAction({ github, workspace, event: pullRequestEvent(origin), inputs: { ...inputs, ...NO_ARTIFACT } });

  const { outputs } = await action(checkout(origin, origin.merge), jobs.plan.steps.at(-1).with);
  const temp = scratchFolder();
  cpSync(dirname(outputs['report-path']), join(temp, 'plan'), { recursive: true });

  const merged = checkout(origin, origin.merge);
  const { run } = jobs.test.steps.find((step) => step.env?.SHARD);
  const statuses = JSON.parse(outputs['test-matrix']).include.map(({ shard, total }) => {
    const workspace = checkout(origin, origin.merge);
    install(workspace);
    const { status } = shell(workspace, run, { RUNNER_TEMP: temp, SHARD: `${shard}/${total}` });
    for (const path of uploaded(jobs, workspace))
      cpSync(join(workspace, path), join(merged, `results/results-${shard}`, path));
    return status;
  });

  const inputs = Object.entries(jobs.report.steps.find((step) => step.with?.junit).with);
  const values = inputs.map(([name, value]) => [name, /'(results\S+)'/.exec(value)?.[1] ?? value]);
  const { report } = await action(merged, Object.fromEntries(values));
  return { statuses, report, github };
}

const fixture = (path) => readFileSync(join('fixtures/runners/vitest', path), 'utf8');

function shopIn(folder) {
  const paths = ['package.json', 'src/cart.js', 'src/tax.js', 'src/stock.js', 'test/cart.test.js'];
  return Object.fromEntries(paths.map((path) => [folder + path, fixture(path)]));
}

it('plans, tests and merges shards, with a file name that is shell code', async () => {
  const { statuses, report, github } = await runShards({
    base: shopIn(''),
    change: {
      'src/tax.js': fixture('src/tax.js').replace('/ 10', '/ 5'),
      'test/$(exit 9)"; exit 9; ".test.js': fixture('test/stock.test.js'),
    },
  });
  expect(statuses).toEqual([1, 0]);
  expect(report.coverage.changed_line_coverage).toBe(100);
  expect(report.test_results).toMatchObject({ passed: 2, failures: [{ reaches: [{ name: 'tax' }] }] });
  expect(github.comments).toHaveLength(1);
});

it('merges the coverage of packages whose files have the same names', async () => {
  const tax = fixture('src/tax.js').replace('cents / 10', '(cents * 2) / 20');
  const { statuses, report } = await runShards({
    base: { 'package.json': '{ "workspaces": ["packages/*"] }', ...shopIn('packages/a/'), ...shopIn('packages/b/') },
    change: { 'packages/a/src/tax.js': tax, 'packages/b/src/tax.js': tax },
  });
  expect([statuses, report.warnings.filter(({ id }) => id.startsWith('coverage-'))]).toEqual([[0, 0], []]);
  expect(report.coverage.files.map(({ file }) => file)).toEqual(['packages/a/src/tax.js', 'packages/b/src/tax.js']);
  expect(report.coverage.changed_line_coverage).toBe(100);
});

it("does not judge a shard by the whole suite's coverage thresholds", async () => {
  const config = "export default { test: { coverage: { include: ['src/**'], thresholds: { lines: 100 } } } };\n";
  const { statuses, report } = await runShards({
    base: { ...shopIn(''), 'vitest.config.js': config },
    change: { 'src/tax.js': fixture('src/tax.js').replace('cents / 10', '(cents * 2) / 20') },
  });
  expect([statuses, report.coverage.changed_line_coverage]).toEqual([[0], 100]);
});

/** Runs the job of the recording recipe. As on GitHub, the actions get Node 24, whichever the tests get. */
async function runRecording(origin, github, event) {
  const { jobs } = parse(readFileSync('docs/recipes/recording.yml', 'utf8'));
  const workspace = checkout(origin, event.sha);
  const conditions = {
    "github.event_name == 'push'": event.name === 'push',
    "github.event_name != 'push'": event.name !== 'push',
    '!cancelled()': true,
  };
  const expression = (text) => /^\$\{\{ (.*) \}\}$/.exec(text)[1];
  const actions = { 'OWNER/testreach@main': manifest, 'OWNER/testreach/setup@main': setupManifest };
  const [path, outputs, results] = [[process.env.PATH], {}, []];
  for (const step of jobs.test.steps.filter((step) => !step.if || conditions[expression(step.if)])) {
    if (step.run === 'npm ci') install(workspace);
    else if (step.run) {
      const env = Object.entries(step.env ?? {}).map(([name, value]) => [name, outputs[expression(value)]]);
      results.push(shell(workspace, step.run, { ...Object.fromEntries(env), PATH: path.join(delimiter) }));
    } else if (actions[step.uses]) {
      const node = resolve('.tools/node24/bin/node');
      const result = await runAction({ github, workspace, event, inputs: step.with, action: actions[step.uses], node });
      expect(result).toMatchObject({ status: 0, warnings: [] });
      path.unshift(...result.addedToPath);
      for (const [name, value] of Object.entries(result.outputs)) outputs[`steps.${step.id}.outputs.${name}`] = value;
    }
  }
  return { results, recording: JSON.parse(readFileSync(join(workspace, '.git/testreach/recording.json'), 'utf8')) };
}

it('records on a push, and runs only the test that executes the change of a pull request', async () => {
  const base = routedShop();
  const origin = originWithPull({ base, change: breakCart(base), later: { 'NOTES.md': 'x' } });
  const github = await standIn({ pulls: [pullOf(origin)] });
  github.startRun({ event: 'push', head_branch: 'main', head_sha: origin.fork });
  const pushed = await runRecording(origin, github, pushEvent(origin, origin.fork));
  expect(pushed.results).toEqual([{ status: 0, output: expect.stringContaining('Recorded 3 test files') }]);
  expect(pushed.recording.runtimes).toEqual([{ name: 'Node', version: process.versions.node.split('.')[0] }]);

  github.startRun({ event: 'pull_request', head_branch: 'topic', head_sha: origin.head });
  const { results } = await runRecording(origin, github, pullRequestEvent(origin));
  expect(results).toEqual([{ status: 1, output: expect.stringContaining('cart.test.js') }]);
  expect(results[0].output).not.toMatch(/(stock|help)\.test/);
  expect(github.comments[0].body).toContain(
    `The recording of commit ${origin.fork.slice(0, 7)} chose 1 and left out 2.`,
  );
});

it('guards commits and pushes through husky', () => {
  const blocks = readFileSync('docs/running-tests.md', 'utf8').matchAll(/```sh\n# (\.husky\/\S+)\n(.*?)```/gs);
  const root = shop('node-test', Object.fromEntries([...blocks].map(([, path, script]) => [path, script])));
  const remote = scratchFolder();
  git(remote, 'init', '--quiet', '--bare');
  git(root, 'remote', 'add', 'origin', remote);
  install(root);
  expect(shell(root, 'node_modules/.bin/husky && git push origin main main:old').status).toBe(0);

  breakTax(root);
  const failed = { status: 1, output: expect.stringContaining('adds tax') };
  expect(shell(root, 'git commit -am broken')).toEqual(failed);
  expect(shell(root, 'git push origin main:new').output).toContain('uncommitted changes (src/tax.js)');
  expect(shell(root, 'git commit --no-verify -qam broken && git push origin main')).toEqual(failed);
  expect(shell(root, 'git push origin main:new')).toEqual(failed);
  expect(shell(root, 'git push origin :old').status).toBe(0);
});
