// The limit on nesting is the same in every language.
import { describe, expect, it } from 'vitest';
import { parseProgram } from '../../src/languages/typescript/parse.ts';
import { namesOf } from '../../src/languages/typescript/syntax.ts';
import { extractFile } from '../../src/workspace/extraction/extract-file.ts';
import { risk } from '../support/engine.ts';

describe.each([
  ['a.js', (body) => `function g(a) { return ${body}; }`],
  ['a.ts', (body) => `function g(a: A) { return ${body}; }`],
  ['a.py', (body) => `def g(a):\n    return ${body}\n`],
  ['a.rs', (body) => `fn g(a: A) -> A { ${body} }`],
])('%s', (path, wrap) => {
  const problemOf = async (body) => (await extractFile(path, wrap(body), 'source')).problem;

  it('reads a chain of hundreds of calls or operators', async () => {
    expect(await problemOf(`a${'.f()'.repeat(490)}`)).toBeUndefined();
    expect(await problemOf(`a${' + a'.repeat(490)}`)).toBeUndefined();
  });

  it('refuses a longer one, and states the limit', async () => {
    for (const body of [`a${'.f()'.repeat(510)}`, `a${'.f()'.repeat(3000)}`, `a${' + a'.repeat(1010)}`])
      expect(await problemOf(body)).toMatch(/nested too deeply \(the limit is 1000 levels\)/);
  });
});

it('refuses many casts inside each other, but not side by side', async () => {
  const problemOf = async (text) => (await extractFile('a.ts', text, 'source')).problem;
  const nested = (depth) => `${'<T>('.repeat(depth)}a${')'.repeat(depth)};`;
  expect(await problemOf(nested(10) + nested(1).repeat(50))).toBeUndefined();
  expect(await problemOf(nested(11))).toMatch(/the limit is 10 casts/);
});

it('keeps the names at both ends of a long chain', () => {
  const [statement] = parseProgram('a.js', `expect(a).not${'.f()'.repeat(400)}.toBe(1)`).program.body;
  const names = statement.type === 'ExpressionStatement' ? namesOf(statement.expression) : [];
  expect(names).toEqual(['expect', 'not', ...new Array(29).fill('f'), 'toBe']);
});

it("refuses a runner's YAML settings that are nested too deeply, and states the limit", async () => {
  const { warnings } = await risk({
    'package.json': '{ "scripts": { "test": "mocha" } }',
    '.mocharc.yml': `spec: ${'['.repeat(50_000)}`,
    'test/a.js': "it('a', () => {});",
  });
  expect(warnings).toContainEqual(expect.objectContaining({ message: expect.stringContaining('limit is 100 levels') }));
});
