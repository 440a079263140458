// The benchmarks on generated inputs: a large coverage report, and a large repository.
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { editModules, generateRepository, random } from './generate.mjs';
import { printRow, race } from './measure.mjs';
import { freshFolder, PYTHON } from './tools.mjs';

const LCOV_BYTES = 100 * 2 ** 20;

/** One file in forty is changed. */
function editedRepository(fileCount) {
  const root = freshFolder(`generated-${fileCount}`);
  const modules = generateRepository(root, fileCount);
  editModules(
    root,
    modules.filter((_, index) => index % 32 === 0),
  );
  return { root, modules };
}

export function benchCoverage(cli) {
  const { root: cwd, modules } = editedRepository(2000);
  writeLcov(cwd, modules);
  const ours = {
    name: 'testreach',
    command: [...cli, 'coverage', '--lcov', '.git/lcov.info'],
    cwd,
    expected: /of 50\b/,
  };
  const command = [join(dirname(PYTHON), 'diff-cover'), '.git/lcov.info', '--compare-branch', 'HEAD'];
  printRow(
    '`coverage`, 100 MB of LCOV',
    race([ours, { name: 'diff-cover', command, cwd, expected: /Total: +50 lines/ }], 3, { warmUp: false }),
  );
}

/** As when the reports of many shards are concatenated. It lies in .git, so that it is no part of the change. */
function writeLcov(root, modules, bytes = LCOV_BYTES) {
  const pick = random(2);
  const lineCounts = modules.map((path) => readFileSync(join(root, path), 'utf8').split('\n').length - 1);
  const record = (path, index) => {
    const lines = Array.from({ length: lineCounts[index] }, (_, line) => `DA:${line + 1},${pick(4) * pick(900)}\n`);
    return `TN:\nSF:${path}\n${lines.join('')}end_of_record\n`;
  };
  for (let written = 0; written < bytes; ) {
    const shard = modules.map(record).join('');
    appendFileSync(join(root, '.git/lcov.info'), shard);
    written += shard.length;
  }
}

export function benchScale(cli) {
  const sizes = [20_000, 2000];
  const contenders = sizes.map((size) => ({
    name: `${size} files`,
    command: [...cli, 'report', '--no-cache'],
    cwd: editedRepository(size).root,
    expected: new RegExp(`of ${size / 40} changed functions`),
  }));
  const [large, small] = race(contenders, 3, { warmUp: false });
  printRow('`report`, 2,000 files, 50 changed, no cache', [small]);
  printRow(
    `\`report\`, 20,000 files, 500 changed, no cache (${(large.seconds / small.seconds).toFixed(1)} times as long)`,
    [large],
  );
}

export function benchComparison(cli) {
  const cwd = freshFolder('generated-comparison');
  const modules = generateRepository(cwd, 20_000);
  const report = [...cli, 'report', '--no-cache', '--lcov', '.git/lcov.info', '--tests-run', 'all'];
  writeLcov(cwd, modules, 1);
  execFileSync(report[0], [...report.slice(1), '--write-base-report', '.git/base.json'], { cwd, stdio: 'ignore' });
  const megabytes = (statSync(join(cwd, '.git/base.json')).size / 1e6).toFixed(1);
  editModules(
    cwd,
    modules.filter((_, index) => index % 32 === 0),
  );
  const contenders = [
    { name: 'with', command: [...report, '--base-report', '.git/base.json'], cwd, expected: /· project / },
    { name: 'without it', command: report, cwd, expected: /changed lines/ },
  ];
  printRow(`\`report\`, 20,000 files, with a base report of ${megabytes} MB`, race(contenders, 3, { warmUp: false }));
}
