// File and test names that mean something to Markdown, to GitHub, to the runner or to a shell.
import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { readMarkdown } from '../render/markdown-reader.ts';
import { scratchFolder, write } from '../support/repository.ts';
import { NO_ARTIFACT, pullRequest, SHOP } from './scenario.ts';

const IS_WINDOWS = process.platform === 'win32';
const AWKWARD = 'a|b `c` @name <b> ::error::x ##[error]y #26 $(z)';

/** Windows has no file names with `|`, `<`, `>` or `:`. */
const STEM = IS_WINDOWS ? AWKWARD.replace(/[|<>:]/g, '') : AWKWARD;
const SOURCE = `src/${STEM}.js`;
const TEST = `test/${STEM}.test.js`;

function awkwardPullRequest(options = {}) {
  const change = {
    [SOURCE]: `export class Odd {\n  static '${AWKWARD}'() {\n    return 1;\n  }\n}\nexport function plain() {\n  return 2;\n}\n`,
    [TEST]: `import { test } from 'vitest';\nimport { plain } from '../${SOURCE}';\ntest('\\n::error::${AWKWARD}', () => plain());\n`,
  };
  const coverage = `SF:${SOURCE}\nDA:3,0\nDA:7,1\nend_of_record\n`;
  return pullRequest({ trees: { base: SHOP, change }, coverage, ...options });
}

it('keeps them text in the comment, the summary, the check and the log', async () => {
  const { github, run } = await awkwardPullRequest();
  const { status, commands, summary, outputs } = await run(NO_ARTIFACT);
  expect([status, commands.map(({ name }) => name)]).toEqual([0, ['add-mask']]);
  expect(JSON.parse(outputs['affected-tests'])).toEqual([TEST]);
  expect(github.checkRuns[0].annotations[0].path).toBe(SOURCE);

  for (const markdown of [github.comments[0].body, summary, github.checkRuns[0].output.summary]) {
    const { code, text, tags, links } = readMarkdown(markdown);
    expect(code).toEqual(expect.arrayContaining([SOURCE, TEST, `Odd.${AWKWARD}`]));
    expect(text).not.toMatch(/@name|#26|`|\|/);
    expect(tags).toEqual(['details', 'sub', 'summary']);
    expect(links.map((link) => decodeURIComponent(new URL(link).pathname.split(/[0-9a-f]{40}\//)[1]))).toContain(
      SOURCE,
    );
  }
});

it('keeps them text in log annotations', async () => {
  const { run } = await awkwardPullRequest({ readOnly: true });
  const { errors, annotations } = await run(NO_ARTIFACT);
  expect(errors).toEqual([]);
  expect(annotations.map(({ file, line }) => `${file}:${line}`)).toEqual([`${SOURCE}:3`, `${SOURCE}:2`]);
});

it.runIf(!IS_WINDOWS)('hands the runner the test file as one argument', async () => {
  const { workspace, run } = await awkwardPullRequest();
  const { outputs } = await run(NO_ARTIFACT);
  const bin = scratchFolder();
  write(bin, { npx: '#!/bin/sh\nprintf "%s\\n" "$@"\n' });
  chmodSync(join(bin, 'npx'), 0o755);
  const env = { PATH: [bin, process.env.PATH].join(delimiter) };
  const args = execFileSync('sh', ['-c', outputs['test-command']], { cwd: workspace, env, encoding: 'utf8' });
  expect(args.trimEnd().split('\n').at(-1)).toContain(TEST);
});
