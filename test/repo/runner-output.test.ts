// What a test run leaves in the work tree is no part of the change.
import { expect, it } from 'vitest';
import { readChange } from '../../src/repo/change.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { git, newRepository, write } from '../support/repository.ts';

const JUNIT = '<?xml version="1.0"?>\n<testsuites><testsuite name="a"/></testsuites>\n';
const LCOV = 'TN:\nSF:a.js\nDA:1,1\nend_of_record\n';

async function changedFiles(root) {
  const { files } = await readChange(await openRepository(root), { baseRef: 'HEAD', staged: false });
  return files.map(({ file }) => file);
}

it('leaves out reports, coverage folders and caches', async () => {
  const root = newRepository({ 'a.js': '', 'web/coverage/.gitkeep': '' });
  write(root, {
    'junit.xml': '',
    'test-results/unit.xml': `\ufeff${JUNIT}`,
    'coverage.xml': '<?xml version="1.0" ?>\n<!DOCTYPE coverage SYSTEM "c.dtd">\n<coverage version="7">',
    'coverage.json': '{"meta": {"format": 3, "branch_coverage": false}, "files": {}}',
    'final.json': '{"/a.js": {"path":"/a.js","all":false,"statementMap":{}}}',
    'jest.json': '{"numFailedTestSuites":0}',
    'api/lcov.info': LCOV.repeat(100_000),
    'cover.out': 'mode: atomic\n',
    'jacoco.xml': '<?xml version="1.0"?><!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd"><report/>',
    'ruby/.resultset.json': '{"RSpec": {"coverage": {"/a.rb": {}}}}',
    'ruby/coverage.json': '{"$schema": "a", "meta": {"simplecov_version": "1.1.1"}}',
    '.coverage': 'SQLite format 3\0',
    '.coverage.host.12.X': 'SQLite format 3\0',
    'web/coverage/lcov.info': LCOV,
    'web/coverage/lcov-report/a.js.html': '',
    'web/coverage/lcov-report/prettify.js': '',
    'htmlcov/index.html': '',
    'htmlcov/coverage_html_cb_6fb7.js': '',
    'tests/__pycache__/test_a.cpython-311.pyc': '\0',
  });
  expect(await changedFiles(root)).toEqual([]);
});

it.each([
  ['a report beside a tracked one', 'src/parser/failed.xml', JUNIT],
  ['a report in a folder of fixtures', 'test-fixtures/failed.xml', JUNIT],
  ['a database', 'src/postcodes.dat', 'SQLite format 3\0'],
])('keeps %s', async (_, path, text) => {
  const root = newRepository({ 'src/parser/passed.xml': JUNIT, 'coverage.xml': '<coverage>', 'web/pom.xml': '<a/>' });
  write(root, { [path]: text, 'junit.xml': JUNIT, 'web/junit.xml': JUNIT });
  expect(await changedFiles(root)).toEqual([path]);
});

it('keeps tracked reports, new fixtures, and files that only have such a name', async () => {
  const root = newRepository({ 'junit.xml': JUNIT, 'src/coverage/a.js': '' });
  const kept = {
    'coverage.json': '{"plans": ["basic"]}',
    'junit.xml': JUNIT.replace('"a"', '"b"'),
    'pages/coverage/index.html': '',
    'shop.db': 'SQLite format 3\0',
    'src/coverage/formats.json': '[]',
    'staged.info': LCOV,
    'tests/fixtures/coverage/lcov.info': LCOV,
    'web/coverage/index.ts': '',
  };
  write(root, { ...kept, 'src/coverage/lcov.info': LCOV, 'web/coverage/lcov.info': LCOV });
  git(root, 'add', 'staged.info');
  expect(await changedFiles(root)).toEqual(Object.keys(kept));
});
