// Surviving mutants, and source that changed without its tests.
import { expect, it } from 'vitest';
import { cliJson } from '../support/cli.ts';
import { newRepository, write } from '../support/repository.ts';
import { NO_ARTIFACT, pullRequest } from './scenario.ts';

const fee = (limit) => `export function fee(total) {\n  if (total >= ${limit}) return 0;\n  return 5;\n}\n`;
const TEST = "import { fee } from '../src/fee.js';\ntest('fee', () => expect(fee(90)).toBe(0));\n";
const base = { 'src/fee.js': fee(40), 'test/fee.test.js': TEST };

function strykerReport(source) {
  const mutant = (line, start, end, replacement) => ({
    id: String(line),
    mutatorName: 'Operator',
    status: 'Survived',
    replacement,
    location: { start: { line, column: start }, end: { line, column: end } },
  });
  const mutants = [mutant(2, 7, 18, 'total > 50'), mutant(3, 10, 11, '0')];
  return JSON.stringify({
    schemaVersion: '2',
    thresholds: { high: 80, low: 60 },
    files: { 'src/fee.js': { language: 'javascript', source, mutants } },
  });
}

it('shows and annotates the survivors in changed lines alone', async () => {
  const change = { 'src/fee.js': fee(50), 'mutation.json': strykerReport(fee(50)) };
  const { github, run } = await pullRequest({ trees: { base, change, moved: { 'NOTES.md': 'x' } }, coverage: null });
  expect((await run({ ...NO_ARTIFACT, 'mutation-results': 'mutation.json' })).status).toBe(0);
  const [{ body }] = github.comments;
  expect(body).toContain('1 survived in changed lines, 1 elsewhere');
  expect(body).toContain('**Next:** Add a test that catches 1 surviving mutant of `fee`');
  expect(body).toContain('total > 50');
  expect(github.checkRuns[0].annotations).toMatchObject([
    { path: 'src/fee.js', start_line: 2, title: 'Mutant survived' },
  ]);
});

it('fails on missing mutation results, after posting the rest', async () => {
  const { github, run } = await pullRequest();
  const { status, errors } = await run({ ...NO_ARTIFACT, 'mutation-results': 'absent.json' });
  expect([status, errors, github.comments.length]).toEqual([1, [expect.stringContaining('absent.json')], 1]);
});

it('fails on source without a test change only when asked to', async () => {
  const { run } = await pullRequest({
    trees: { base, change: { 'src/fee.js': fee(50) }, moved: { 'NOTES.md': 'x' } },
    coverage: null,
  });
  expect((await run(NO_ARTIFACT)).status).toBe(0);
  const { status, errors } = await run({ ...NO_ARTIFACT, 'require-test-changes': true });
  expect([status, errors]).toEqual([1, [expect.stringContaining('src/fee.js')]]);
});

it('drops the warning once a test that reaches the source changes', () => {
  const root = newRepository({ ...base, 'test/other.test.js': "test('a', () => {});" });
  write(root, { 'src/fee.js': fee(50), 'test/other.test.js': "test('b', () => {});" });
  expect(cliJson(root, ['changed']).warnings).toMatchObject([{ id: 'tests-unchanged' }]);
  write(root, { 'test/fee.test.js': TEST.replace('90', '50') });
  expect(cliJson(root, ['report', '--require-test-changes'])).toMatchObject({
    warnings: [],
    gates: [{ passed: true }],
  });
});
