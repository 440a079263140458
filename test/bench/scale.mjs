// The benchmarks on generated inputs: a large coverage report, and a large repository.
import { appendFileSync, readFileSync } from 'node:fs';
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
function writeLcov(root, modules) {
  const pick = random(2);
  const lineCounts = modules.map((path) => readFileSync(join(root, path), 'utf8').split('\n').length - 1);
  const record = (path, index) => {
    const lines = Array.from({ length: lineCounts[index] }, (_, line) => `DA:${line + 1},${pick(4) * pick(900)}\n`);
    return `TN:\nSF:${path}\n${lines.join('')}end_of_record\n`;
  };
  for (let written = 0; written < LCOV_BYTES; ) {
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
