// The JUnit that each real reporter writes for failure messages with text that XML forbids.
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { loadJunit } from '../../src/results/junit/load.ts';
import { scratchFolder, write } from '../support/repository.ts';

const MESSAGES = String.raw`["a]]>b", "a\uFFFEb\uFFFF", "a\uD800b", "a\x00\x01\x1b[31m\x7f\x85b", "<&#0; & -->"]`;
const CASES = `for (const text of ${MESSAGES}) it("fails " + text, () => { throw new Error(text); });`;
const FILES = {
  'package.json': '{}',
  'a.test.js': CASES,
  'node.js': `const { it } = require("node:test");\n${CASES}`,
  'test_a.py': `import pytest\n@pytest.mark.parametrize("text", ${MESSAGES})\ndef test_a(text): raise ValueError(text)\n`,
};
const BIN = resolve('.tools/runners/node/node_modules/.bin');

it.each([
  ['node:test', process.execPath, '--test --test-reporter=junit --test-reporter-destination=junit.xml node.js'],
  ['mocha', join(BIN, 'mocha'), 'a.test.js --reporter=xunit --reporter-option=output=junit.xml'],
  ['jest', join(BIN, 'jest'), '--reporters=jest-junit'],
  ['vitest', join(BIN, 'vitest'), 'run --globals --reporter=junit --outputFile=junit.xml'],
  ['pytest', resolve('.tools/runners/python/bin/pytest'), '--junitxml=junit.xml'],
])('reads every failure from %s', (_, program, args) => {
  const root = scratchFolder();
  write(root, FILES);
  symlinkSync(join(BIN, '..'), join(root, 'node_modules'));
  expect(spawnSync(program, args.split(' '), { cwd: root }).status).not.toBe(0);
  const [{ records }] = loadJunit(root, ['junit.xml']);
  expect(records.map(({ outcome }) => outcome)).toEqual(new Array(5).fill('failed'));
});
