// The benchmarks on generated packages: a large coverage report, and a large repository.
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { changedBy } from './changed.mjs';
import { EDIT_LABELS, editsOf } from './edits.mjs';
import { generatePackages, modulesOf, random } from './generate.mjs';
import { fillCache, printRow, race, timesAsLong } from './measure.mjs';
import { generatedRepository } from './repositories.mjs';
import { PYTHON } from './tools.mjs';

const LCOV = '.git/lcov.info';

function packagesOf(fileCount) {
  return {
    cwd: generatedRepository(`generated-${fileCount}`, (save) => generatePackages(save, fileCount)),
    modules: modulesOf(fileCount),
    label: `${fileCount.toLocaleString('en')} files`,
  };
}

/** Changes one line in one file of forty, and returns their number. */
function editSome({ cwd, modules }) {
  const paths = modules.filter((_, index) => index % 32 === 0).map(({ file }) => join(cwd, file));
  for (const path of paths) writeFileSync(path, readFileSync(path, 'utf8').replace('let total = 0;', 'let total = 1;'));
  return paths.length;
}

export function benchCoverage({ builds: [{ name, cli }], rounds = 3, scaled }) {
  const repository = packagesOf(scaled(2000));
  const [{ cwd }, count, megabytes] = [repository, editSome(repository), scaled(100)];
  writeLcov(repository, megabytes * 2 ** 20);
  const ours = {
    name,
    command: [...cli, 'coverage', '--lcov', LCOV],
    cwd,
    expected: new RegExp(`\\b${count} changed lines`),
  };
  const command = [join(dirname(PYTHON), 'diff-cover'), LCOV, '--compare-branch', 'HEAD'];
  const peer = { name: 'diff-cover', command, cwd, expected: new RegExp(`Total: +${count} lines`) };
  printRow(`\`coverage\`, ${megabytes} MB of LCOV`, race([ours, peer], rounds));
}

/** As when the reports of many shards are concatenated. It lies in .git, so that it is no part of the change. */
function writeLcov({ cwd, modules }, bytes) {
  const pick = random(2);
  const lineCounts = modules.map(({ file }) => readFileSync(join(cwd, file), 'utf8').split('\n').length - 1);
  const record = ({ file }, index) => {
    const lines = Array.from({ length: lineCounts[index] }, (_, line) => `DA:${line + 1},${pick(4) * pick(900)}\n`);
    return `TN:\nSF:${file}\n${lines.join('')}end_of_record\n`;
  };
  writeFileSync(join(cwd, LCOV), '');
  for (let written = 0; written < bytes; ) {
    const shard = modules.map(record).join('');
    appendFileSync(join(cwd, LCOV), shard);
    written += shard.length;
  }
}

/** `sizes` are numbers of files, the smallest first. */
export function benchReport({ builds, rounds = 3, scaled }, sizes) {
  let smallest;
  for (const size of sizes) {
    const repository = packagesOf(scaled(Number(size)));
    const [{ cwd, label }, count] = [repository, editSome(repository)];
    const expected = new RegExp(`\\b${count} (?:functions changed|changed functions)`);
    const contenders = builds.map(({ name, cli }) => ({
      name,
      command: [...cli, 'report', '--no-cache'],
      cwd,
      expected,
    }));
    const runs = race(contenders, rounds);
    printRow(
      `\`report\`, ${label}, ${count} changed, cold${smallest ? ` (${timesAsLong(runs[0], smallest)})` : ''}`,
      runs,
    );
    smallest ??= runs[0];
  }
}

/** The cold runs take minutes, so each is timed once. For a size after the first, it is the one that builds the index. */
export function benchWarm({ builds: [build], rounds = 5, scaled }, sizes) {
  const smallest = {};
  for (const size of sizes) {
    const repository = packagesOf(scaled(Number(size)));
    const [edits, ours] = [editsInFirstPackage(repository), changedBy(build, repository.cwd)];
    const work = `\`changed\`, ${repository.label}`;
    let cold = { ...fillCache(ours), name: 'building the index' };
    printRow(`${work}, building the index`, [cold]);
    if (size === sizes[0])
      [cold] = race([{ ...changedBy(build, repository.cwd, '--no-cache'), name: 'cold' }], 1, {
        beforeRound: edits.body,
      });
    for (const [kind, label] of Object.entries(EDIT_LABELS)) {
      const [warm] = race([ours], rounds, { beforeRound: edits[kind] });
      printRow(`${work}, warm, ${label}${smallest[kind] ? ` (${timesAsLong(warm, smallest[kind])})` : ''}`, [
        warm,
        cold,
      ]);
      smallest[kind] ??= warm;
    }
  }
}

/** The first package is the same at every size, and all the others depend on it. */
function editsInFirstPackage({ cwd, modules }) {
  const { file, name } = modules[40];
  const lines = readFileSync(join(cwd, file), 'utf8').split('\n');
  const line = lines.findIndex((text) => text.startsWith(`export function ${name}(`)) + 1;
  return editsOf(cwd, { file, line }, modules.slice(0, 40));
}

export function benchComparison({ builds: [{ cli }], rounds = 3, scaled }) {
  const repository = packagesOf(scaled(20_000));
  const { cwd, label } = repository;
  const report = [...cli, 'report', '--no-cache', '--lcov', LCOV, '--tests-run', 'all'];
  writeLcov(repository, 1);
  execFileSync(report[0], [...report.slice(1), '--write-base-report', '.git/base.json'], { cwd, stdio: 'ignore' });
  const megabytes = (statSync(join(cwd, '.git/base.json')).size / 1e6).toFixed(1);
  editSome(repository);
  const contenders = [
    { name: 'with', command: [...report, '--base-report', '.git/base.json'], cwd, expected: /· project / },
    { name: 'without it', command: report, cwd, expected: /changed lines/ },
  ];
  printRow(`\`report\`, ${label}, with a base report of ${megabytes} MB`, race(contenders, rounds));
}
