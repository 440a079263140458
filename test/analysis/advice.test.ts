// The step that asks for a test: when it is given, and where it says that the test belongs.
import { expect, it } from 'vitest';
import { changed } from '../support/engine.ts';

const PROJECT = `
  == src/shop/tax/names.js
  export const a = () => b(), b = () => c(), c = () => d();
  function d() { return 'DEEP'; }
  export function alone() { return hidden('ALONE'); }
  function hidden() { return 'HIDDEN'; }
  == src/shop/tax/rates.js
  export function rate() { return 'RATE'; }
  == test/shop/checkout.test.js
  import { a } from '../../src/shop/tax/names.js';
  test('', () => a());
  == test/shop/rates.test.js
  import '../../src/shop/tax/rates.js';
  test('', () => {});
  == test/files/names.test.js
  test('has nothing to do with the source of that name', () => {});
`;

async function steps(word: string, tree = PROJECT) {
  const { suggested_actions: actions } = await changed(tree, [word, 'edited']);
  return actions.map(({ message, test_file }) => `${message}, in ${test_file}`);
}

it('asks for no new test where the path is only too long for attribution', async () => {
  expect(await steps('DEEP')).toEqual(['Assert the return value of d, in test/shop/checkout.test.js']);
});

it('still asks where the test mocks that path away', async () => {
  const mocking = PROJECT.replace(
    "test('', () => a());",
    "vi.mock('../../src/shop/tax/names.js'); test('', () => a());",
  );
  expect(await steps('DEEP', mocking)).toEqual(['Make sure that a test runs d, in test/shop/names.test.js']);
});

it('names a test file of the same name only if it loads the function', async () => {
  expect(await steps('RATE')).toEqual(['Add a test that calls rate, in test/shop/rates.test.js']);
  expect(await steps('ALONE')).toEqual(['Add a test that calls alone, in test/shop/names.test.js']);
});

it('does not ask for a call to a function that others call', async () => {
  expect(await steps('HIDDEN')).toEqual(['Make sure that a test runs hidden, in test/shop/names.test.js']);
});
