// Python whose layout is unusual but valid. CPython compiles each of the valid samples and none of the invalid ones.
import { expect, it } from 'vitest';
import { extractFile } from '../../src/workspace/extraction/extract-file.ts';
import { affected } from '../support/engine.ts';

const extracted = (text) => extractFile('a.py', text, 'source');

it.each([
  ['a continuation before a comment', 'assert x \\\n        # why\n    return 1'],
  ['a continuation before a blank line', 'y = x \\\n\n    return y'],
  ['a continuation after a semicolon', 'a(); \\\n        b()\n    c()'],
  ['a form feed', 'a()\n\f    b()'],
  ['a dedented line in brackets', 'y = (x +\n  1)\n    return y'],
  ['a dedented argument after a comment', 'g(a=  # (\n# "\n1)\n    return """(\n#"""'],
  ['a dedented comment after a decorator', '@a\n# why\n    def g(): pass'],
])('reads %s', async (_, body) => {
  for (const lineEnd of ['\n', '\r\n']) {
    const { problem, units } = await extracted(`def f(x):\n    ${body}\ndef last(): pass\n`.replaceAll('\n', lineEnd));
    expect(problem).toBeUndefined();
    expect(units.at(-1)).toMatchObject({ name: 'last', line: body.split('\n').length + 2 });
  }
});

it.each(['y = (x +\n  1\n    return y', 'y = x +\n  1', 'a()\n      b()'])('still refuses %j', async (body) => {
  expect((await extracted(`def f(x):\n    ${body}\n`)).problem).toBeDefined();
});

it('reads the same values with a continuation as without', async () => {
  const text = 'def f(a: A):\n    b = a |+ 1\n    return |a.g()\n';
  const [joined, continued] = await Promise.all([' ', '\\\n'].map((gap) => extracted(text.replaceAll('|', gap))));
  expect(continued.values).toEqual(joined.values);
});

it('still ignores an edit to a comment in a file with a dedented line', async () => {
  const tree = `
    == a.py
    def f(x):
        return (x +  # OLD
      1)
    == test_a.py
    from a import f
    def test_f(): f(1)`;
  expect(await affected(tree, ['OLD', 'NEW'])).toEqual([]);
});
