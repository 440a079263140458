// The warning that functions changed while none of their tests did.
import { expect, it } from 'vitest';
import { changed } from '../support/engine.ts';

const SHOP = `
  == .gitignore
  lcov.info
  == src/rates.js
  export const rates = [() => 1];
  export function rate() {
    return 1;
  }
  == src/index.js
  export * as rates from './rates.js';
  == test/api.test.js
  import { rates } from '../src/index.js';
  test('', () => check(rates));
`;
const EDIT = { 'src/rates.js': 'export const rates = [() => 1];\nexport function rate() {\n  return 2;\n}\n' };
const lcov = (hits) => ({ 'lcov.info': `SF:src/rates.js\nDA:3,${hits}\nend_of_record\n` });

it.each([
  ['nothing else is known', {}, true],
  ['the changed line never ran', lcov(0), true],
  ['the changed line ran', lcov(1), false],
  [
    'a changed test may reach it',
    { 'test/api.test.js': "import { rates } from '../src/index.js';\ntest('', () => check(rates, 2));\n" },
    false,
  ],
])('where %s', async (_, files, warns) => {
  const { warnings } = await changed(SHOP, { ...EDIT, ...files });
  expect(warnings.some(({ id }) => id === 'tests-unchanged')).toBe(warns);
});
