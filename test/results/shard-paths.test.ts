// The reports of a monorepo's shards, downloaded into one folder with their packages' folders kept.
import { expect, it } from 'vitest';
import { lcov, load } from './support.ts';

const FILES = ['', 'api/', 'packages/api/', 'packages/api/plugin/', 'web/'].flatMap((folder) => [
  `${folder}package.json`,
  `${folder}src/index.ts`,
]);

async function filesOf(report, paths, files = FILES) {
  const coverage = await load(files, { [report]: paths.map((path) => lcov(path, 'DA:1,1')).join('') });
  return [...coverage.files.keys(), ...coverage.warnings.map(({ id }) => id)];
}

it.each(['', 'api/', 'packages/api/', 'packages/api/plugin/'])('a report from "%s" describes it', async (folder) => {
  const report = `results/results-1/${folder}results/coverage/lcov.info`;
  expect(await filesOf(report, ['src/index.ts', 'generated/a.ts', 'generated/b.ts'])).toEqual([
    `${folder}src/index.ts`,
  ]);
});

it("resolves a path from the package's import root", async () => {
  const files = ['a', 'b'].flatMap((name) => [`${name}/pyproject.toml`, `${name}/src/shop/rate.py`]);
  expect(await filesOf('results/1/b/lcov.info', ['shop/rate.py'], files)).toEqual(['b/src/shop/rate.py']);
});

it("ignores a folder that only has a package's name", async () => {
  const files = [...FILES, 'web/src/page.ts'];
  expect(await filesOf('coverage/api/lcov.info', ['src/page.ts'], files)).toEqual(['web/src/page.ts']);
  expect(await filesOf('web/coverage/api/lcov.info', ['src/index.ts'])).toEqual(['web/src/index.ts']);
});
