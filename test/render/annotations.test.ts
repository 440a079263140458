// Which lines get an annotation, and in which order.
import { expect, it } from 'vitest';
import { ANNOTATION_KINDS, renderAnnotations } from '../../src/render/annotations.ts';
import { changedFunction, coverageOf, fileCoverage, reportOf } from './reports.ts';

const notesOn = (fields) =>
  renderAnnotations(reportOf(fields), ANNOTATION_KINDS).map(
    (note) => `${note.level} ${note.file}:${note.start}-${note.end} ${note.message}`,
  );

it('joins missed lines into ranges, the longest first, and ends with branches', () => {
  const partial_branches = [{ line: 1, taken: 1, total: 2 }];
  expect(notesOn({ coverage: coverageOf([fileCoverage('a.ts', [1], [2, 5, 6, 7], { partial_branches })]) })).toEqual([
    'warning a.ts:5-7 Lines 5-7 did not run under the tests in the coverage report.',
    'warning a.ts:2-2 Line 2 did not run under the tests in the coverage report.',
    'notice a.ts:1-1 Line 1 ran, but only 1 of its 2 branches was taken.',
  ]);
});

it('annotates a function with no attribution unless it ran, and warns only if it never did', () => {
  const changed_functions = ['ran', 'never_ran', null].map((execution, index) =>
    changedFunction('f', { attribution_method: 'none', execution, line: index + 1 }),
  );
  expect(notesOn({ changed: { changed_functions } })).toEqual([
    'warning src/cart.ts:2-2 Changed function f: no static caller; never ran.',
    expect.stringMatching(/^notice src\/cart.ts:3-3 .*may still reach it/),
  ]);
});

it('puts no annotation on a line that the head does not have', () => {
  const head_lines = [
    { file: 'a.ts', head_file: 'b.ts', hunks: [{ old_start: 1, old_count: 2, new_start: 0, new_count: 0 }] },
  ];
  const file = fileCoverage('a.ts', [1], [2, 3], { partial_branches: [{ line: 1, taken: 1, total: 2 }] });
  expect(notesOn({ head_lines, coverage: coverageOf([file]) })).toEqual([
    expect.stringMatching(/^warning b.ts:1-1 Line 1 /),
  ]);
});
