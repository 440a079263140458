// XML that the standard forbids but reporters write, and XML that is nested too deeply.
import { expect, it } from 'vitest';
import { loadCoverage } from '../../src/results/coverage/load.ts';
import { parseJunit } from '../../src/results/junit/parse.ts';
import { scratchFolder, write } from '../support/repository.ts';

it.each([']]>', '\uFFFE', '\uFFFF', '&#xD800;', '&#xFFFE;', '&#0;'])('reads a failure that holds %j', (odd) => {
  const failure = `<failure message="a${odd}b">c${odd}d</failure>`;
  expect(
    parseJunit(`<testsuite><testcase name="a">${failure}</testcase><testcase name="b"/></testsuite>`),
  ).toMatchObject([
    { outcome: 'failed', message: expect.stringMatching(/^a.+b$/), trace: expect.stringMatching(/^c.+d$/) },
    { name: 'b', outcome: 'passed' },
  ]);
});

const nested = (name, depth, inner) => `<${name}>`.repeat(depth) + inner + `</${name}>`.repeat(depth);

it('reads suites up to the limit of nesting, and refuses deeper ones', () => {
  expect(parseJunit(nested('testsuite', 99, '<testcase/>'))).toHaveLength(1);
  expect(() => parseJunit(nested('testsuite', 100, '<testcase/>'))).toThrow(/the limit is 100 elements/);
});

it('refuses Cobertura that is nested too deeply', async () => {
  const root = scratchFolder();
  write(root, { 'c.xml': `<coverage>${nested('package', 50_000, '')}</coverage>` });
  const loading = loadCoverage({ root, files: [], patterns: ['c.xml'], sourceRoot: null });
  await expect(loading).rejects.toThrow(/c\.xml: it is nested too deeply/);
});
