// `report --write-base-report` and `--base-report`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cliJson, runCli } from '../support/cli.ts';
import { COVERED_SHOP, measure, TOTALS } from '../support/covered-shop.ts';
import { commit, git, newRepository, write } from '../support/repository.ts';

/** The report lies in the work tree, untracked. */
function withBaseReport() {
  const root = newRepository(COVERED_SHOP);
  measure(root);
  expect(
    runCli(root, ['report', '--write-base-report', 'base.json', '--write-badge', 'coverage/badge.svg']).status,
  ).toBe(0);
  return { root, text: readFileSync(join(root, 'base.json'), 'utf8') };
}

it('compares uncommitted edits with the report, in every format, and exits 3 for a drop', () => {
  const { root } = withBaseReport();
  expect(readFileSync(join(root, 'coverage/badge.svg'), 'utf8')).toContain('aria-label="coverage: 100%"');
  write(root, { 'test/cart.test.js': TOTALS });
  measure(root);
  for (const format of ['text', 'markdown', 'html']) {
    const args = ['report', '--base-report', 'base.json', '--max-coverage-drop', '1', '--format', format];
    const { status, stdout } = runCli(root, args);
    expect(status).toBe(3);
    expect(stdout).toMatch(/2 unchanged lines no longer run · project [\d.]+% \(−[\d.]+\)/);
    expect(stdout).toContain('rejects a negative total');
  }
});

it('says how far back an older report is, and does not compare with one from another branch', () => {
  const { root, text } = withBaseReport();
  write(root, { 'base.json': null, '.git/base.json': text });
  commit(root, { 'src/cart.js': `// One.\n${COVERED_SHOP['src/cart.js']}` });
  write(root, { 'test/cart.test.js': TOTALS });
  measure(root);
  const args = ['report', '--base-report', '.git/base.json'];
  expect(cliJson(root, args).comparison).toMatchObject({ commits_behind: 1, indirect_losses: [{ lines: [6, 7] }] });

  git(root, 'checkout', '--quiet', '--orphan', 'other');
  commit(root);
  expect(cliJson(root, args).comparison).toMatchObject({
    status: 'no_base',
    note: expect.stringContaining('not an ancestor'),
  });
});

it('reads a report that was saved with a byte order mark and indentation', () => {
  const { root, text } = withBaseReport();
  write(root, { 'base.json': `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}` });
  expect(cliJson(root, ['report', '--base-report', 'base.json']).comparison).toMatchObject({ coverage_change: 0 });
});

it('exits 1 for a file that it cannot use, and names the cause', () => {
  const { root, text } = withBaseReport();
  const edited = (fields: object) => JSON.stringify({ ...JSON.parse(text), ...fields });
  for (const [content, cause] of [
    [text.slice(0, 100), 'cut short'],
    ['{ "schema_version": 1 }', 'another kind of JSON file'],
    [edited({ base_report_version: 2 }), 'version 2, and this release reads 1. Update testreach.'],
    [edited({ files: [{ file: 1 }] }), 'the first error is at files.0.file'],
    [edited({ commit: 'c'.repeat(40) }), 'ccccccc, which this repository lacks'],
    [null, 'Check the path.'],
  ]) {
    write(root, { 'base.json': content });
    expect(runCli(root, ['report', '--base-report', 'base.json'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  }
});

it('refuses to write a report of uncommitted changes, and keeps the old one', () => {
  const { root, text } = withBaseReport();
  write(root, { 'test/cart.test.js': TOTALS });
  expect(runCli(root, ['report', '--write-base-report', 'base.json'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('uncommitted changes: test/cart.test.js.'),
  });
  expect(readFileSync(join(root, 'base.json'), 'utf8')).toBe(text);
});
