// What users stored with an earlier release must still open, with nothing lost.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { renderComment } from '../../src/render/markdown/comment.ts';
import { loadConfig } from '../../src/repo/config.ts';
import { parseBaseReport } from '../../src/results/base-report.ts';
import { parseRecording, serialiseRecording } from '../../src/results/recording/file.ts';
import { Report } from '../../src/schema/report.ts';
import { shop } from '../better-tests/support.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { COVERED_SHOP, measure, TOTALS } from '../support/covered-shop.ts';
import { git, newRepository, scratchFolder, write } from '../support/repository.ts';

const stored = (name) => readFileSync(`fixtures/stored/v1/${name}`, 'utf8');

it('reads and renders a report of version 1', () => {
  const written = JSON.parse(stored('report.json'));
  const report = v.parse(Report, written);
  expect(report).toMatchObject(written);
  expect(renderComment(report, {})).toContain('### testreach: 1 test failed, and it reaches `shipping_fee`');
});

it('runs a shard of a plan of version 1', () => {
  const [root, folder] = [shop('python'), scratchFolder()];
  const plan = JSON.parse(stored('report.json'));
  plan.commits.analysed = git(root, 'rev-parse', 'HEAD');
  write(folder, { 'plan.json': JSON.stringify(plan) });
  const { stdout } = runCli(root, ['run-changed', '--plan', `${folder}/plan.json`, '--shard', '1/1', '--dry-run']);
  expect(stdout).toContain('pytest tests/test_prices.py');
});

it('compares with a base report of version 1', () => {
  const written = JSON.parse(stored('base-report.json'));
  expect(parseBaseReport(stored('base-report.json'))).toEqual(written);
  const root = newRepository(COVERED_SHOP);
  write(root, { '.git/base.json': JSON.stringify({ ...written, commit: git(root, 'rev-parse', 'HEAD') }) });
  write(root, { 'test/cart.test.js': TOTALS });
  measure(root);
  expect(cliJson(root, ['report', '--base-report', '.git/base.json']).comparison).toMatchObject({
    base_coverage: 100,
    indirect_losses: [{ file: 'src/cart.js', lines: [5, 6] }],
  });
});

it('selects with a recording of version 1', () => {
  const written = JSON.parse(stored('recording.json'));
  expect(JSON.parse(serialiseRecording(parseRecording(stored('recording.json'))))).toEqual(written);
  const root = shop('python');
  const here = { commit: git(root, 'rev-parse', 'HEAD'), platform: process.platform };
  write(root, { '.git/recording.json': JSON.stringify({ ...written, ...here }) });
  const { functions } = cliJson(root, ['map', 'shop/prices.py', '--recording', '.git/recording.json']);
  expect(functions.flatMap((row) => row.recorded_tests)).toContainEqual({
    file: 'tests/test_prices.py',
    cases: expect.arrayContaining([expect.stringMatching(/^test_/)]),
  });
});

it('reads a configuration of version 1', async () => {
  const root = shop('python');
  write(root, { '.github/testreach.yml': stored('testreach.yml') });
  expect(await loadConfig({ root })).toMatchObject({
    source_roots: ['shop'],
    test_roots: ['tests'],
    test_patterns: ['checks/**'],
    exclude: ['legacy'],
    generated: ['shop/api_*.py'],
    ignore_changes: ['.editorconfig'],
    test_triggers: [{ files: ['schema/**'], tests: ['tests/**'] }],
    test_commands: [{ tests: ['tests/**'], run: ['python', '-m', 'pytest', '-q'], folder: '.', files_as: 'paths' }],
    detect_spawns: true,
    mutmut_result_ratchet_enabled: true,
    mutmut_max_survivors: 3,
    mutmut_max_suspicious: 1,
    mutmut_max_timeouts: 2,
    mutmut_min_score: 50,
    mutmut_target_min: 1,
    mutmut_args: ['run', '--max-children', '1'],
  });
});

it('ranks against a baseline of version 1', () => {
  const root = shop('python');
  write(root, { '.github/testreach-baseline.json': stored('baseline.json') });
  const { targets } = cliJson(root, ['mutation-targets', '--ratchet']);
  expect(new Set(targets.map((target) => target.ratchet_status))).toEqual(new Set(['unchanged']));
});

it('reads a sweep record of version 1', () => {
  const root = shop('python');
  write(root, { 'results.json': stored('sweep-record.json') });
  expect(cliJson(root, ['mutation-results', '--path', 'results.json'])).toMatchObject({
    killed: 10,
    stale: false,
    survivors: Array(2).fill(expect.objectContaining({ name: 'shipping_fee', line: 5 })),
  });
});
