// What each surface says of a recording.
import { describe, expect, it } from 'vitest';
import { renderAnnotations } from '../../src/render/annotations.ts';
import { renderHtml } from '../../src/render/html/page.ts';
import { renderComment, renderMarkdown } from '../../src/render/markdown/comment.ts';
import { renderSummary } from '../../src/render/markdown/summary.ts';
import { evidenceText } from '../../src/render/recorded.ts';
import { renderChangedText } from '../../src/render/terminal/changed.ts';
import { renderMapText } from '../../src/render/terminal/map.ts';
import { renderRiskText } from '../../src/render/terminal/risk.ts';
import { verdict } from '../../src/render/verdict.ts';
import { changedFunction, likelyTest, locationAt, reportOf } from './reports.ts';

const commit = 'abc1234'.padEnd(40, '0');
const selected = (counts) => ({
  commit,
  by_recording: 0,
  by_analysis: 0,
  left_out: 0,
  out_of_date: 0,
  cases: [],
  ...counts,
});
const unattributed = (name, fields = {}) => changedFunction(name, { attribution_method: 'none', ...fields });
const RAN = unattributed('total', { recorded: { commit, test_files: 2 } });

function recordedReport(changed = {}) {
  const recorded = { commit, ran: [locationAt('total')] };
  return reportOf({
    changed: {
      changed_files: [{ file: 'src/cart.ts', previous_file: null, status: 'modified', role: 'source', package: '.' }],
      changed_source: ['src/cart.ts'],
      changed_functions: [RAN],
      changed_tests: { total: 0, reach: 0, may_reach: 0 },
      likely_tests: [likelyTest('a.test.ts', { reasons: ['ran total at commit abc1234', 'may reach app'], recorded })],
      affected_tests: ['a.test.ts', 'b.test.ts', 'c.test.ts'],
      selection: 'some',
      recording: selected({ by_recording: 2, by_analysis: 1, left_out: 6 }),
      ...changed,
    },
  });
}

const surfaces = (report) => [
  renderMarkdown(report),
  renderSummary(report, {}),
  renderHtml(report, new Map([['src/cart.ts', 'a\nb\nc\n']])),
  renderChangedText(report.changed),
];

describe('which evidence chose the tests', () => {
  it.each([
    [{ by_recording: 3 }, 'The recording of commit abc1234 chose 3.'],
    [{ by_recording: 3, left_out: 40 }, 'The recording of commit abc1234 chose 3 and left out 40.'],
    [{ by_analysis: 2 }, 'The static analysis chose 2; the recording of commit abc1234 left out none.'],
    [{ by_analysis: 2, left_out: 1 }, 'The static analysis chose 2; the recording of commit abc1234 left out 1.'],
    [{ left_out: 1 }, 'The recording of commit abc1234 left out 1 test file that the static analysis would choose.'],
    [{}, ''],
  ])('%j', (counts, text) => {
    expect(evidenceText(recordedReport({ recording: selected(counts) }).changed)).toBe(text);
  });

  it('is said once on every surface, with the reason of each likely test and what ran', () => {
    const sentence = 'The recording of commit abc1234 chose 2 and left out 6; the static analysis chose 1 more.';
    for (const text of surfaces(recordedReport())) {
      expect(text.split(sentence)).toHaveLength(2);
      expect(text).toMatch(/ran `?total`? at commit `?abc1234/);
      expect(text).toContain('ran in 2 test files at abc1234');
    }
  });

  it('is said when every test was left out', () => {
    const report = recordedReport({ affected_tests: [], selection: 'none', recording: selected({ left_out: 9 }) });
    for (const text of surfaces(report)) expect(text).toContain('left out 9 test files');
  });

  it.each([
    [{ by_analysis: 12, out_of_date: 3 }, true],
    [{ by_analysis: 13, out_of_date: 3 }, false],
    [{ by_analysis: 2, out_of_date: 2 }, false],
  ])('mentions out-of-date records only if they are many: %j', (counts, isMentioned) => {
    expect(renderMarkdown(recordedReport({ recording: selected(counts) })).includes('out of date')).toBe(isMentioned);
  });

  it('counts single cases, and says which command runs them', () => {
    const cases = [
      { file: 'a.test.ts', names: ['x', 'y'], total: 30 },
      { file: 'b.test.ts', names: ['z'], total: 10 },
    ];
    expect(renderMarkdown(recordedReport({ recording: selected({ by_recording: 2, cases }) }))).toContain(
      'In 2 files, `testreach run-changed` runs only 3 of 40 test cases.',
    );
  });

  it('joins a recorded reason to the fact that the test changed', () => {
    const report = recordedReport();
    report.changed.likely_tests[0].reasons.push('changed');
    expect(renderMarkdown(report)).toContain('| changed, and ran `total` at commit `abc1234` |');
  });
});

describe('a function that only a recording shows to have run', () => {
  it('keeps its static attribution, and comes after one with no evidence', () => {
    const comment = renderMarkdown(recordedReport({ changed_functions: [RAN, unattributed('refund')] }));
    expect(comment).toContain('| Static attribution | Recording |');
    expect(comment).toMatch(/refund.*\| no static caller \| no record \|\n.*total.*\| no static caller \| ran in 2 /);
  });

  it('is not reported as untested, unless coverage shows that it never ran', () => {
    const annotations = (report) => renderAnnotations(report, ['unattributed-functions']);
    expect(verdict(recordedReport())).toBe('1 function changed, and none of its tests did (no coverage report)');
    expect(annotations(recordedReport())).toEqual([]);
    expect(annotations(recordedReport({ changed_functions: [{ ...RAN, execution: 'never_ran' }] }))).toHaveLength(1);
  });

  it('has its tests above it in the HTML listing', () => {
    expect(surfaces(recordedReport())[2]).toContain(
      '<code>a.test.ts</code> <span class="muted">ran it at commit abc1234',
    );
  });

  it('is marked in the lists of risks', () => {
    const report = reportOf({ risk: { ...reportOf().risk, risks: [RAN] } });
    expect(renderRiskText(report.risk)).toMatch(/no static caller +ran in 2 test files at abc1234\n/);
    expect(renderSummary(report, {})).toContain('| no static caller | ran in 2 test files at abc1234 |');
  });

  it('has its test files and cases in the map', () => {
    const runs = [
      { file: 'a.test.ts', cases: [] },
      { file: 'test_b.py', cases: ['w', 'x', 'y', 'z'] },
    ];
    const functions = [{ ...RAN, tests: [], recorded_tests: runs }];
    expect(renderMapText({ file: 'src/cart.ts', functions, inferred: [], test_files: [], warnings: [] })).toBe(
      `src/cart.ts: 0 of 1 function statically attributed to tests; 1 ran in the recording

total (line 1): no static caller
  Recording: ran in 2 test files at abc1234
    a.test.ts
    test_b.py: w, x, y and 1 more
`,
    );
  });
});

describe('with no recording', () => {
  const plain = { recording: undefined, changed_functions: [unattributed('total')], likely_tests: [] };

  it('no surface mentions one, as for a report from a release that had none', () => {
    for (const text of surfaces(recordedReport(plain))) expect(text).not.toMatch(/record/i);
  });

  it('the comment suggests one once if that may help, unless recordings are turned off', () => {
    const report = recordedReport({ ...plain, recording_may_help: true });
    expect(renderMarkdown(report).match(/record/g)).toHaveLength(1);
    expect(renderComment(report, { isRecordingOff: true })).not.toContain('record');
  });
});
