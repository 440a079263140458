import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadCoverage } from '../../src/results/coverage/load.ts';
import { scratchFolder, write } from '../support/repository.ts';
import { lcov, load } from './support.ts';

const HIT = lcov('src/a.ts', 'DA:1,1');

describe('with no report named', () => {
  const discover = (files: string[], reports: Record<string, string>) => load(files, reports, { patterns: [] });

  it('gives null if there is none', async () => {
    expect(await discover(['src/a.ts'], {})).toBeNull();
  });

  it('reads one report for each language and package, and none from test data', async () => {
    const packages = ['web', 'test/fixtures/demo'].flatMap((name) => [`${name}/package.json`, `${name}/src/a.ts`]);
    const coverage = await discover(['src/a.ts', 'b.py', ...packages], {
      'coverage/lcov.info': HIT,
      'coverage/coverage-final.json': 'never read',
      'coverage.lcov': lcov('b.py', 'DA:1,1'),
      'web/coverage/lcov.info': HIT,
      'test/fixtures/demo/coverage/lcov.info': HIT,
    });
    expect(coverage.reports).toEqual(['coverage/lcov.info', 'coverage.lcov', 'web/coverage/lcov.info']);
    expect([...coverage.files.keys()]).toEqual(['src/a.ts', 'b.py', 'web/src/a.ts']);
    expect(coverage.warnings).toEqual([]);
  });

  it('does not let a second report in the folder cover what the first missed', async () => {
    const coverage = await discover(['src/a.ts'], {
      'coverage/lcov.info': lcov('src/a.ts', 'DA:1,0'),
      'lcov.info': HIT,
    });
    expect(coverage.files.get('src/a.ts').lines.get(1)).toBe(0);
  });

  it('warns of an unusable report, and fails if it is the only one', async () => {
    const { reports, warnings } = await discover(['src/a.ts'], { 'coverage/lcov.info': '', 'lcov.info': HIT });
    expect(reports).toEqual(['lcov.info']);
    expect(warnings).toMatchObject([{ id: 'coverage-unusable', file: 'coverage/lcov.info' }]);
    await expect(discover(['src/a.ts'], { 'coverage/lcov.info': '' })).rejects.toThrow(/is empty/);
  });
});

describe('named reports', () => {
  function project() {
    const root = join(scratchFolder(), 'shop (copy) [1]');
    const reports = ['out/1/lcov.info', 'out/.2/lcov.info', 'out/[x].info', 'node_modules/x/lcov.info'];
    write(root, Object.fromEntries(reports.map((path) => [path, HIT])));
    const named = (patterns: string[], sourceRoot = null) =>
      loadCoverage({ root, files: ['src/a.ts'], patterns, sourceRoot });
    return { root, named };
  }

  it('may be globs, relative or absolute, and are read once each', async () => {
    const { root, named } = project();
    const shards = ['out/.2/lcov.info', 'out/1/lcov.info'];
    for (const pattern of ['**/lcov.info', './out/*/lcov.info', 'out/{1,.2}/*', join(root, 'out/*/*.info')]) {
      const coverage = await named([pattern, 'out/1/lcov.info']);
      expect(coverage.reports).toEqual(shards);
      expect(coverage.files.get('src/a.ts').lines.get(1)).toBe(2);
    }
    expect((await named(['out/[x].info'])).reports).toEqual(['out/[x].info']);
  });

  it('must all exist', async () => {
    const { named } = project();
    await expect(named(['out/1/lcov.info', 'out/*.xml'])).rejects.toThrow(/out\/\*\.xml was not found/);
    await expect(named(['out'])).rejects.toThrow(/is not a file/);
    await expect(named(['out/1/lcov.info'], 'nope')).rejects.toThrow(/source root nope does not exist/);
  });

  it('must be inside the repository, links followed', async () => {
    const { root, named } = project();
    const outside = scratchFolder();
    write(outside, { 'lcov.info': HIT });
    symlinkSync(outside, join(root, 'coverage'), 'junction');
    for (const pattern of ['coverage/lcov.info', 'coverage/*', '../*.info', join(outside, 'lcov.info')]) {
      await expect(named([pattern])).rejects.toThrow(/outside the repository/);
    }
    expect((await named(['**/*.info'])).reports).not.toContain('coverage/lcov.info');
    expect(await named([])).toBeNull();
  });
});

it('keeps only the wanted files, but matches paths by all of them', async () => {
  const report = ['index.js', 'lib/index.js', 'lib/b.js'].map((path) => lcov(`/app/${path}`, 'DA:1,1')).join('');
  const coverage = await load(['index.js', 'lib/index.js', 'lib/b.js'], { report }, { wanted: new Set(['index.js']) });
  expect([...coverage.files.keys()]).toEqual(['index.js']);
});

it.each([0, 3, 21, 9000])(
  'still finds a broken line after %i good ones of a file that is not wanted',
  async (count) => {
    const good = Array.from({ length: count }, (_, index) => `DA:${index + 1},1`);
    const loadWith = (...lines: string[]) =>
      load(
        ['a.js', 'b.js'],
        { report: lcov('b.js', ...lines) + lcov('a.js', 'DA:1,2') },
        { wanted: new Set(['a.js']) },
      );
    expect([...(await loadWith(...good)).files.get('a.js').lines]).toEqual([[1, 2]]);
    await expect(loadWith(...good, 'DA:7')).rejects.toThrow(`line ${count + 2}, "DA:7"`);
  },
);
