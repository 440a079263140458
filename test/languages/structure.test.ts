// Tokens must ignore layout, and nothing else.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { languageOf } from '../../src/languages/index.ts';
import { extractFile } from '../../src/workspace/extraction/extract-file.ts';

const SEEDED = { seed: 1, numRuns: 150 };

/** An expression as a list of tokens, in a syntax that all the languages share. */
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(['a'], ['b'], ['1'], ['2'], ['"a b"'], ['"a  b"']),
    fc
      .tuple(tie('expression'), fc.constantFrom('+', '*', '-'), tie('expression'))
      .map(([a, op, b]) => ['(', ...a, op, ...b, ')']),
    fc.tuple(tie('expression'), tie('expression')).map(([a, b]) => ['f', '(', ...a, ',', ...b, ')']),
    fc.tuple(tie('expression')).map(([a]) => ['[', ...a, ']']),
  ),
}));

describe.each([
  ['a.ts', (code) => `const x = g(${code});`, '/* c */'],
  ['a.py', (code) => `x = g(${code})\n`, '# c\n'],
  ['a.rs', (code) => `const X: T = g(${code});`, '// c\n'],
])('%s', (path, fileOf, comment) => {
  async function tokensOf(code: string) {
    const text = fileOf(code);
    const facts = await extractFile(path, text, 'source');
    expect(facts.problem).toBeUndefined();
    const read = await languageOf(path).loadStructureReader();
    return read(path, text, facts, false).tokens.map((token) => token.text);
  }

  it('has the same tokens whatever lies between them', async () => {
    const gaps = fc.array(fc.constantFrom('', ' ', '\n', '\r\n  ', '\t', ` ${comment}`), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(expression, gaps, async (parts, between) => {
        const spaced = parts.map((part, index) => part + between[index % between.length]).join('');
        expect(await tokensOf(spaced)).toEqual(await tokensOf(parts.join('')));
      }),
      SEEDED,
    );
  });

  it('has other tokens for another expression', async () => {
    await fc.assert(
      fc.asyncProperty(expression, expression, async (a, b) => {
        fc.pre(a.join('') !== b.join(''));
        expect(await tokensOf(a.join(''))).not.toEqual(await tokensOf(b.join('')));
      }),
      SEEDED,
    );
  });
});
