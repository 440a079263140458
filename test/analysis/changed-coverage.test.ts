import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { changedCoverage } from '../../src/analysis/coverage/changed-coverage.ts';
import { coverageGates } from '../../src/analysis/coverage/gates.ts';
import { CoverageResult } from '../../src/schema/coverage.ts';
import { lcov, load } from '../results/support.ts';

/** `records` holds each file's LCOV lines, with spaces between them. */
async function cover(records: Record<string, string>, sources: object[]) {
  const report = Object.entries(records).map(([file, lines]) => lcov(file, ...lines.split(' ')));
  const coverage = await load(Object.keys(records), { 'lcov.info': report.join('') });
  const changed = sources.map((source) => ({ file: 'a.ts', package: '.', lineCount: 20, ...source }));
  return v.parse(CoverageResult, changedCoverage(coverage, { baseRef: 'main', staged: false }, changed));
}

describe('changed-line coverage', () => {
  it('is weighted by line, and leaves out lines that are unchanged or not executable', async () => {
    const result = await cover({ 'a.ts': 'DA:1,1 DA:2,5 DA:9,0', 'b.ts': 'DA:1,0' }, [
      { file: 'b.ts', changedLines: [1] },
      { changedLines: [3, 2, 1] },
    ]);
    expect(result).toMatchObject({
      covered_changed_lines: 2,
      executable_changed_lines: 3,
      changed_line_coverage: 66.67,
      changed_source_file_coverage: 50,
      changed_branch_coverage: null,
      files: [
        { file: 'a.ts', covered_lines: [1, 2], missed_lines: [], file_coverage: 66.67 },
        { file: 'b.ts', covered_lines: [], missed_lines: [1], file_coverage: 0 },
      ],
    });
  });

  it('lists a file with no data apart, unless none of its code changed', async () => {
    const result = await cover({ 'a.ts': 'DA:1,1' }, [
      { file: 'new.ts', changedLines: [1] },
      { file: 'moved.ts', changedLines: [] },
    ]);
    expect(result).toMatchObject({ missing_from_report: ['new.ts'], changed_line_coverage: null, files: [] });
  });

  it('counts branches, and calls partial only those whose line ran', async () => {
    const branches = { 1: [1, 0], 2: [0, 0], 3: [1, 1], 4: [1, 0], 5: [0, 0], 9: [1, 0] };
    const records = Object.entries(branches).flatMap(([line, hits]) =>
      hits.map((n, id) => `BRDA:${line},0,${id},${n}`),
    );
    const result = await cover({ 'a.ts': `DA:1,1 DA:2,0 DA:3,1 ${records.join(' ')}` }, [
      { changedLines: [1, 2, 3, 4, 5] },
    ]);
    expect(result).toMatchObject({ changed_branches: 10, covered_changed_branches: 4, covered_changed_lines: 2 });
    expect(result.files[0].partial_branches).toEqual([
      { line: 1, taken: 1, total: 2 },
      { line: 4, taken: 1, total: 2 },
    ]);
  });

  it("leaves inline tests out of the whole file's figure", async () => {
    const result = await cover({ 'a.ts': 'DA:1,1 DA:2,0 DA:5,1 DA:6,1' }, [{ changedLines: [1], testLines: [[5, 6]] }]);
    expect(result.files[0].file_coverage).toBe(50);
  });

  it('warns of lines past the end of a file', async () => {
    expect((await cover({ 'a.ts': 'DA:20,1' }, [{ changedLines: [1] }])).warnings).toEqual([]);
    expect((await cover({ 'a.ts': 'DA:21,1' }, [{ changedLines: [1] }])).warnings).toEqual([
      { id: 'coverage-stale', file: 'a.ts', message: expect.stringContaining('line 21 of a.ts, which has 20 lines') },
    ]);
  });
});

describe('gates', () => {
  const OFF = { minChangedLineCoverage: null, failOnMissingCoverage: false };
  const twoOfThree = () => cover({ 'a.ts': 'DA:1,1 DA:2,1 DA:3,0' }, [{ changedLines: [1, 2, 3] }]);

  it('are off unless asked for', () => {
    expect(coverageGates(null, OFF)).toEqual([]);
  });

  it.each([
    [0, true, 'meeting the minimum of 0%.'],
    [66.66, true, 'meeting the minimum of 66.66%.'],
    [66.67, false, 'below the minimum of 66.67% before rounding.'],
    [80, false, 'below the minimum of 80%.'],
  ])('compare 2 of 3 with a minimum of %d', async (minimum, passed, verdict) => {
    expect(coverageGates(await twoOfThree(), { ...OFF, minChangedLineCoverage: minimum })).toEqual([
      { name: 'min-changed-line-coverage', passed, message: `Changed-line coverage is 66.67% (2 of 3), ${verdict}` },
    ]);
  });

  it('pass at exactly the minimum, where 57 / 100 * 100 would fall short', async () => {
    const lines = Array.from({ length: 100 }, (_, index) => index + 1);
    const records = lines.map((line) => `DA:${line},${line <= 57 ? 1 : 0}`).join(' ');
    const result = await cover({ 'a.ts': records }, [{ changedLines: lines }]);
    expect(coverageGates(result, { ...OFF, minChangedLineCoverage: 57 })[0].passed).toBe(true);
  });

  it('fail with no report', () => {
    const failure = { passed: false, message: expect.stringContaining('no coverage report') };
    expect(coverageGates(null, { minChangedLineCoverage: 0, failOnMissingCoverage: true })).toMatchObject([
      failure,
      failure,
    ]);
  });

  it('fail on a file with no data only when told to', async () => {
    const both = { minChangedLineCoverage: 100, failOnMissingCoverage: true };
    const result = await cover({ 'a.ts': 'DA:1,1' }, [{ file: 'new.ts', changedLines: [1] }]);
    expect(coverageGates(result, both)).toMatchObject([
      { passed: true, message: expect.stringContaining('leaves out 1 changed file with no data') },
      { passed: false, message: expect.stringContaining('new.ts') },
    ]);
    expect(coverageGates(await twoOfThree(), both)[1].passed).toBe(true);
  });
});
