// A file that cannot be parsed gets a warning, and the rest of the repository is still reported on.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extractFile } from '../../src/workspace/extraction/extract-file.ts';
import { changed, risk } from '../support/engine.ts';

const SAMPLES = [
  'typescript/test/calculator.test.ts',
  'python/tests/test_calculator.py',
  'python/src/sample/calculator.py',
  'rust/src/lib.rs',
  'rust/tests/calculator.rs',
  'go/calculator.go',
  'go/calculator_test.go',
];
const extracted = (path: string, text: string) => extractFile(path, text, path.includes('test') ? 'test' : 'source');

describe.each(SAMPLES)('%s', (path) => {
  const text = readFileSync(`fixtures/calculator/${path}`, 'utf8');

  it('gives plain, consistent facts with any piece cut out', async () => {
    const property = fc.asyncProperty(fc.nat(text.length), fc.nat(40), async (start, length) => {
      const facts = await extracted(path, text.slice(0, start) + text.slice(start + length));
      // An exception in the extractor would be reported as the file's problem.
      expect(facts.problem ?? '').not.toMatch(/Cannot read|is not a function|No item/);
      expect(JSON.parse(JSON.stringify(facts))).toEqual(facts);
      for (const { unit, value } of facts.sites)
        expect([facts.units[unit], facts.values[value]]).not.toContain(undefined);
      for (const [id, { parent, line, endLine }] of facts.units.entries())
        expect((parent ?? -1) < id && line <= endLine).toBe(true);
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });

  it('gives the same functions with CRLF and text outside the basic plane', async () => {
    const outline = async (source) =>
      (await extracted(path, source)).units.map(({ name, line, endLine }) => [name, line, endLine]);
    const comment = path.endsWith('.py') ? '#' : '//';
    expect(await outline(`${comment} 🧪 é\n${text}`.replaceAll('\n', '\r\n'))).toEqual(
      await outline(`${comment}\n${text}`),
    );
  });
});

it.each([
  ['broken', 'src/bad.ts', 'export function (', /Unexpected token/],
  ['half parsed', 'src/bad.py', 'def good(): pass\ndef bad(:\n', /syntax error on line 2/],
  ['binary', 'src/bad.rs', new Uint8Array([0, 159, 146, 150]), /not UTF-8/],
  ['huge', 'src/bad.js', `// ${'x'.repeat(2 ** 21)}`, /limit of 2 MiB/],
  ['deeply nested', 'src/bad.py', `x = ${'f('.repeat(20_000)}${')'.repeat(20_000)}`, /nested too deeply/],
])('names a %s file, and reports on the others', async (_kind, file, content, why) => {
  const { risks, warnings } = await risk({ [file]: content, 'src/fine.ts': 'export function fine() {}' });
  expect(risks.map(({ name }) => name)).toContain('fine');
  expect(warnings).toEqual([{ id: 'unparsed-source', file, message: expect.stringMatching(why) }]);
});

it('keeps the tests of a file that an edit breaks, and does not call its functions removed', async () => {
  const result = await changed(
    "== a.js\nexport function a() { EDIT; }\n== a.test.js\nimport './a.js';\ntest('', () => {});",
    ['EDIT', '('],
  );
  expect(result).toMatchObject({ affected_tests: ['a.test.js'], removed_functions: [], warnings: [{ file: 'a.js' }] });
});

it('names a manifest that it cannot read', async () => {
  const { warnings } = await risk({
    'Cargo.toml': '[package',
    'src/lib.rs': '',
    'package.json': '{ "name" }',
    'a.js': '',
  });
  expect(warnings.map(({ id, file }) => [id, file])).toEqual([
    ['broken-manifest', 'Cargo.toml'],
    ['broken-manifest', 'package.json'],
  ]);
});
