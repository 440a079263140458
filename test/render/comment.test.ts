// What the comment says, in which order, and what it does when there is too much.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_COMMENT_BYTES, renderComment, renderMarkdown } from '../../src/render/markdown/comment.ts';
import { renderSummary } from '../../src/render/markdown/summary.ts';
import { attributionText } from '../../src/render/wording.ts';
import {
  changedFunction,
  coverageOf,
  HEAD,
  likelyTest,
  locationAt,
  PUBLISHING,
  reportOf,
  reportQuoting,
  SEEDED,
} from './reports.ts';

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const withFunctions = (changed_functions, fields = {}) => reportOf({ changed: { changed_functions }, ...fields });
const missing = (...missed_lines) => ({
  executable_changed_lines: 9,
  covered_changed_lines: 9 - missed_lines.length,
  missed_lines,
});

it.each([
  [{}, 'direct'],
  [{ attribution_method: 'closure', call_path: [locationAt('a'), locationAt('b'), locationAt('f')] }, 'through a → b'],
  [
    { attribution_method: 'trait_resolved', call_path: [locationAt('a'), locationAt('f')] },
    'inferred from dynamic dispatch, through a',
  ],
  [{ attribution_method: 'public_api', execution: 'ran' }, 'inferred from the public API'],
  [
    { attribution_method: 'cli_entry', execution: 'never_ran' },
    'attributed, but never ran (inferred from a program entry)',
  ],
  [{ attribution_method: 'none' }, 'no static caller'],
  [{ attribution_method: 'none', may_run: true }, 'a test may reach it (inferred)'],
  [
    { attribution_method: 'none', long_call_path: [...'abcf'].map((name) => locationAt(name)) },
    'reached in 4 calls, through a',
  ],
  [{ attribution_method: 'none', bucket: 'reachable_unattributed' }, 'no static test attribution'],
  [{ attribution_method: 'none', execution: 'ran' }, 'ran, though no static path was found'],
])('words %j as "%s"', (fields, expected) => {
  expect(attributionText(changedFunction('f', fields))).toBe(expected);
});

it('leaves out empty sections and empty columns', () => {
  expect(renderMarkdown(reportOf())).toBe(
    '### testreach: Nothing changed · no test file affected\n\n<sub>For commit aaaaaaa</sub>\n',
  );
  expect(renderMarkdown(withFunctions([changedFunction('f')]))).toContain('| Changed function | Static attribution |');
});

it('puts the worst functions first', () => {
  const rows = [
    changedFunction('fine', { coverage: missing() }),
    changedFunction('ranAnyway', { attribution_method: 'none', execution: 'ran', coverage: missing() }),
    changedFunction('oneMissed', { coverage: missing(1) }),
    changedFunction('twoMissed', { coverage: missing(1, 2) }),
    changedFunction('noEvidence', { attribution_method: 'none' }),
    changedFunction('neverRan', { execution: 'never_ran', coverage: missing(1) }),
  ];
  const order = renderMarkdown(withFunctions(rows)).match(/(?<=^\| `)\w+/gm);
  expect(order).toEqual(['neverRan', 'noEvidence', 'twoMissed', 'oneMissed', 'fine', 'ranAnyway']);
});

it("shows the head's file and lines, and counts a line that the head does not have", () => {
  const action = {
    kind: 'cover_lines',
    ...locationAt('total', 6),
    end_line: 7,
    test_file: 't.ts',
    message: 'Cover total',
  };
  const report = reportOf({
    changed: {
      changed_functions: [changedFunction('total', { line: 5, coverage: missing(2, 6, 7) })],
      suggested_actions: [action],
    },
    coverage: coverageOf([]),
    head_lines: [
      { file: 'src/cart.ts', head_file: 'old.ts', hunks: [{ old_start: 1, old_count: 3, new_start: 0, new_count: 0 }] },
    ],
  });
  const url = `${PUBLISHING.repositoryUrl}/blob/${HEAD}/old.ts`;
  const comment = renderComment(report, PUBLISHING);
  expect(comment).toContain(`**Next:** Cover \`total\` ([\`old.ts:3-4\`](${url}#L3-L4)), in \`t.ts\`.`);
  expect(comment).toContain(
    `| [\`total\`](${url}#L2) | 6 of 9, missed [3-4](${url}#L3-L4), 1 only in the merge commit |`,
  );
});

it('shows at most five likely tests, each with one reason, and with confidence that never rises', () => {
  const likely_tests = [
    likelyTest('t1', { reasons: ['changed', 'calls total', 'imports it'] }),
    likelyTest('t2', { reasons: ['imports a changed file indirectly'], confidence: 'low' }),
    likelyTest('t3', { reasons: ['may reach a → total (inferred)', 'imports it'], confidence: 'medium' }),
    ...[4, 5, 6, 7].map((n) => likelyTest(`t${n}`, { reasons: ['calls total', 'imports it'] })),
  ];
  const report = reportOf({ changed: { likely_tests } });
  expect(renderMarkdown(report).match(/^\| `t.*/gm)).toEqual([
    '| `t1` | high | changed, and calls `total` |',
    '| `t3` | medium | may reach `a` → `total` (inferred) |',
    ...[4, 5, 6].map((n) => `| \`t${n}\` | medium | calls \`total\` |`),
  ]);
  expect(renderSummary(report, {}).match(/^\| `t.*/gm)).toHaveLength(7);
});

it.each([
  [['loads a module that uses RATE', 'calls total'], 'calls `total`'],
  [['loads a module that uses RATE', 'named after cart.ts'], 'named after `cart.ts`'],
  [['loads a module that uses RATE'], 'loads a module that uses `RATE`'],
  [
    ['changed', 'uses cart.ts', 'requests GET /cart → show (inferred)'],
    'changed, and requests GET `/cart` → `show` (inferred)',
  ],
  [['changed', 'uses config'], 'changed, and uses `config`'],
])('gives the most telling of the reasons %j', (reasons, why) => {
  const report = reportOf({ changed: { likely_tests: [likelyTest('t', { reasons })] } });
  expect(renderMarkdown(report)).toContain(`| \`t\` | high | ${why} |`);
});

describe('the quick check', () => {
  const commentWith = (confidence) =>
    renderMarkdown(
      reportOf({
        changed: {
          likely_tests: ['t1', 't2'].map((file) => likelyTest(file, { confidence })),
          quick_check: { files: ['t2'], command: 'run t2' },
          affected_tests: ['t1', 't2'],
          total_test_files: 3,
          test_command: 'run t1 t2',
        },
      }),
    );

  it('has its files at the top of the table', () => {
    expect(commentWith('medium').match(/^\| `t.`|^run .*/gm)).toEqual(['| `t2`', '| `t1`', 'run t2', 'run t1 t2']);
  });

  it('gives way to the whole command if its tests only load the change', () => {
    expect(commentWith('low').match(/^\| `t.`|^run .*|likeliest/gm)).toEqual(['run t1 t2']);
  });
});

it('fits a one-function change in 3 KB, however many tests it affects', () => {
  const files = numbers(120).map((n) => `packages/editor/tests/behaviour-${n}.test.tsx`);
  const path =
    'may reach Editor → EditorCanvas → EditorCanvas.handlePointerDown → Toolbar.isActiveToolCapturing (inferred)';
  const changed = {
    changed_functions: [changedFunction('total')],
    likely_tests: files.map((file) => likelyTest(file, { reasons: [path] })),
    quick_check: { files: files.slice(0, 3), command: `npx vitest run ${files.slice(0, 3).join(' ')}` },
    affected_tests: files,
    total_test_files: 120,
    selection: 'all',
    selection_reasons: numbers(3).map(
      () => `40 test files: can load or run what changed in ${files.slice(0, 4).join(', ')}.`,
    ),
    test_command: `npx vitest run ${files.join(' ')}`,
    suite_command: 'yarn test',
  };
  const comment = renderComment(reportOf({ changed }), PUBLISHING);
  expect(Buffer.byteLength(comment)).toBeLessThan(3000);
  expect(comment).toContain('All 120 test files are affected.');
  expect(comment).toContain('```sh\nyarn test\n```');
});

it('never leaves an Asserted cell empty beside one that is filled', () => {
  const assertions = { asserted: ['ReturnValue'], unasserted: [], assertions: 1 };
  const rows = [changedFunction('known', { assertions }), changedFunction('other')];
  expect(renderMarkdown(withFunctions(rows))).toMatch(/`known`.*\| return value \|\n.*`other`.*\| unknown \|/);
});

describe('with too much to show', () => {
  it('collapses a long table in the comment, and not in the summary', () => {
    const report = withFunctions(numbers(20).map((n) => changedFunction(`f${n}`)));
    expect(renderComment(report, PUBLISHING)).toMatch(
      /`f8`.*\n\n<details><summary>12 more changed functions<\/summary>\n\n\|/,
    );
    expect(renderSummary(report, PUBLISHING)).toMatch(/`f8`.*\n.*`f9`/);
  });

  it('fits, with every row either whole or counted', () => {
    const sizes = [fc.nat(600), fc.nat(600), fc.integer({ min: 1, max: 400 })];
    const check = (functions, tests, nameLength) => {
      const name = (n) => `${n}${'語'.repeat(nameLength)}`;
      const changed = {
        changed_functions: numbers(functions).map((n) => changedFunction(name(n))),
        likely_tests: numbers(tests).map((n) => likelyTest(name(n), { reasons: ['imports it'] })),
      };
      const comment = renderComment(reportOf({ changed }), PUBLISHING);
      const accountedFor = (row, noun) =>
        (comment.match(row)?.length ?? 0) +
        Number(new RegExp(`Not shown here: (\\d+) more ${noun}`).exec(comment)?.[1] ?? 0);
      expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(MAX_COMMENT_BYTES);
      expect(accountedFor(/\| direct \|$/gm, 'changed function')).toBe(functions);
      expect(accountedFor(/\| imports it \|$/gm, 'likely test')).toBe(Math.min(tests, functions === 1 ? 3 : 5));
    };
    fc.assert(fc.property(...sizes, check), { ...SEEDED, numRuns: 15 });
  });

  it.each(['語', '`', '@ ', '\0'])('fits when every field is enormous (%j)', (unit) => {
    const comment = renderComment(reportQuoting(unit.repeat(100_000)), PUBLISHING);
    expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(MAX_COMMENT_BYTES);
    expect(comment).toContain('The command is too long to show here');
    expect(comment).not.toContain('```sh');
  });
});

it('shows the command for all affected tests if that for the likeliest is too long', () => {
  const command = `go test . -run '^(${numbers(100)
    .map((each) => `Test${each}`)
    .join('|')})$'`;
  const changed = {
    affected_tests: ['a_test.go', 'b_test.go'],
    total_test_files: 3,
    quick_check: { files: ['a_test.go'], command },
    test_command: 'go test .',
  };
  const comment = renderMarkdown(reportOf({ changed }));
  expect(comment).toContain('2 of 3 test files are affected.\n\n```sh\ngo test .\n```');
  expect(comment).not.toContain('too long');
});

it('folds a long command if it is the only one', () => {
  const command = `go test . -run ${numbers(200).join('')} ${'./cart '.repeat(50)}`;
  const changed = { affected_tests: ['a_test.go'], total_test_files: 3, quick_check: null, test_command: command };
  expect(renderMarkdown(reportOf({ changed }))).toMatch(/<summary>The command<\/summary>\s+```sh\ngo test \. -run/);
});
