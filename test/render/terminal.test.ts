// Text for the terminal.
import { expect, it } from 'vitest';
import { renderChangedText } from '../../src/render/terminal/changed.ts';
import { renderCoverageText } from '../../src/render/terminal/coverage.ts';
import { renderMapText } from '../../src/render/terminal/map.ts';
import { renderRiskText } from '../../src/render/terminal/risk.ts';
import { table } from '../../src/render/terminal/table.ts';
import { renderWarningsText } from '../../src/render/terminal/warnings.ts';
import { changedFunction, coverageOf, fileCoverage, locationAt, reportOf, reportQuoting } from './reports.ts';

it('aligns columns, and lets one long cell overflow rather than widen them all', () => {
  const columns = [
    { title: 'Name', cell: ([name]) => name },
    { title: 'N', cell: ([, count]) => count, align: 'right' },
  ];
  const long = 'x'.repeat(70);
  expect(
    table(columns, [
      ['a\tb.ts', 1],
      ['c', 20],
      [long, 3],
    ]),
  ).toEqual(['Name      N', '-------  --', 'a\\tb.ts   1', 'c        20', `${long}   3`]);
});

it('lists missed lines as ranges, and files with no data apart', () => {
  const text = renderCoverageText(coverageOf([fileCoverage('a.ts', [1], [2, 3, 7])], ['b.ts']));
  expect(text).toContain('3 of 4 measured lines never ran (25% covered); no coverage data for 1 changed file');
  expect(text).toMatch(/a\.ts +1 of 4 +50% +2-3, 7\n/);
  expect(text).toContain('Not in the coverage report, so not counted\n  b.ts\n');
});

it('does not show a command that would need escaping', () => {
  expect(renderChangedText(reportQuoting('a.ts').changed)).toContain('  run all a.ts\n');
  expect(renderChangedText(reportQuoting('##[a].ts').changed)).not.toContain('run all');
});

it('calls attribution a lower bound, and counts the rows that it omits', () => {
  const text = renderRiskText({ ...reportOf().risk, risks: [changedFunction('total')], omitted: 3 });
  expect(text).toContain("50% of the repository's 4 functions statically attributed to tests (a lower bound)");
  expect(text).toContain('(1 direct, 0 through calls, 1 inferred)');
  expect(text).toContain('and 3 more');
});

it("shows a function's inferred tests after its resolved ones, labelled", () => {
  const test = (name, attribution_method) => ({
    ...locationAt(name, 4, 't.ts'),
    depth: 1,
    attribution_method,
    call_path: [],
  });
  const functions = [{ ...changedFunction('total'), recorded_tests: [], tests: [test('adds', 'direct_unit')] }];
  const inferred = [{ ...locationAt('total'), confidence: 'inferred', test: test('spawns', 'cli_entry') }];
  expect(renderMapText({ file: 'src/cart.ts', functions, inferred, test_files: [], warnings: [] })).toMatch(
    /adds +t\.ts:4 +1 +direct\n +spawns +t\.ts:4 +1 +inferred from a program entry\n/,
  );
});

it('writes a warning a line, with its file and id, and nothing for none', () => {
  expect(renderWarningsText([{ id: 'odd', message: 'It is odd.', file: 'a.ts' }])).toBe(
    'warning: a.ts: It is odd. [odd]\n',
  );
  expect(renderWarningsText([])).toBe('');
});
