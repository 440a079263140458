// What the comment says of the tests that it saves, and of why it saves none.
import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../src/render/markdown/comment.ts';
import { buildReport } from '../../src/report/full.ts';
import { loadJunit } from '../../src/results/junit/load.ts';
import { analysed, changedIn } from '../support/engine.ts';
import { newRepository, write } from '../support/repository.ts';

const PROJECT = `
  == package.json
  { "scripts": { "test": "vitest" } }
  == src/host.js
  export function load(name) { return require(name); }
  == src/plugin.js
  export const rate = () => 1;
  == test/a.test.js
  import { load } from '../src/host.js';
  it('a', () => { load(name); });
  == test/b.test.js
  import { load } from '../src/host.js';
  it('b', () => { load(name); });`;

async function commentOn(root: string, timed: Record<string, number> = {}) {
  const cases = Object.entries(timed).map(
    ([name, time]) => `<testcase classname="test/${name}.test.js" name="${name}" time="${time}"/>`,
  );
  write(root, { '.git/junit.xml': `<testsuite>${cases.join('')}</testsuite>` });
  const { request, change } = await analysed(root);
  const timings = cases.length > 0 ? loadJunit(root, ['.git/junit.xml'], 'anywhere') : [];
  return renderMarkdown(
    (await buildReport({ ...request, change, gates: { minChangedLineCoverage: null }, timings })).report,
  );
}

describe('when every test is affected', () => {
  it.each([
    ['data/[id].bin', 'ignore_changes: ["data/\\\\[id\\\\].bin"]'],
    ['src/plugin.js', 'computed_loads: [{ files: "src/host.js", loads: [] }]'],
  ])('names %s and a line of configuration that works', async (file, line) => {
    const root = newRepository(PROJECT);
    write(root, { [file]: 'export const rate = () => 2;' });
    const comment = await commentOn(root);
    expect(comment).toContain(`All 2 test files are affected. The main cause is \`${file}\`.`);
    expect(comment).toContain(`add \`${line}\` to \`.github/testreach.yml\`.`);

    const configured = newRepository(`${PROJECT}\n  == .github/testreach.yml\n  ${line}`);
    write(configured, { [file]: 'export const rate = () => 2;' });
    expect((await changedIn(configured)).affected_tests).toEqual([]);
  });

  it('names the file that selects the most, and offers no setting if the tests are known to run it', async () => {
    const root = newRepository(PROJECT);
    write(root, { 'src/another.js': 'export function f() {}', 'src/host.js': 'export function load() {}' });
    expect((await changedIn(root)).whole_suite_cause).toEqual({ file: 'src/host.js', remedy: null });
  });
});

it.each([
  [{ a: 40, b: 320 }, '1 of 2 test files is affected (about 40 s of 6 min).'],
  [{ a: 40 }, '1 of 2 test files is affected.'],
])('with the timings %j, says "%s"', async (timed, sentence) => {
  const root = newRepository(PROJECT);
  write(root, { 'test/a.test.js': "it('a', () => { check(); });" });
  expect(await commentOn(root, timed)).toContain(sentence);
});
