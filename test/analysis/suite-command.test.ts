// The command that is shown when every test is affected.
import { expect, it } from 'vitest';
import { changed } from '../support/engine.ts';

const JS = `
  == src/price.js
  export const total = () => 'EDIT';
  == test/price.test.js
  import { total } from '../src/price.js';
  test('total', () => total());`;
const PYTHON = `
  == price.py
  def total(): return 'EDIT'
  == tests/__init__.py
  == tests/test_price.py
  import unittest
  from price import total
  class TestPrice(unittest.TestCase):
      def test_total(self): total()`;
const manifest = (scripts: object) =>
  `\n  == package.json\n  ${JSON.stringify({ scripts, devDependencies: { vitest: '4' } })}`;

it.each([
  ['npm test', JS + manifest({ test: 'npm run unit', unit: 'vitest run' })],
  ['pnpm test', `${JS + manifest({ test: 'vitest run' })}\n  == pnpm-lock.yaml`],
  [null, JS + manifest({})],
  ['python -m pytest', `${PYTHON}\n  == pytest.ini\n  [pytest]\n  testpaths = tests`],
  [null, `${PYTHON}\n  == pytest.ini`],
  [
    'python manage.py test',
    `${PYTHON}\n  == manage.py\n  import django\n  == tox.ini\n  [testenv]\n  commands = python manage.py test`,
  ],
  [
    'python -m unittest discover -s tests',
    `${PYTHON}\n  == tox.ini\n  [testenv]\n  commands = python -m unittest discover -s tests`,
  ],
])('is %s', async (command, tree) => {
  expect((await changed(tree, ['EDIT', 'edited'])).suite_command).toBe(command);
});

it('is absent when only some tests are affected', async () => {
  const tree = `${JS + manifest({ test: 'vitest run' })}\n  == test/other.test.js\n  test('other', () => {});`;
  expect((await changed(tree, ['EDIT', 'edited'])).suite_command).toBeNull();
});

it('leaves a Playwright test out of the quick check if a unit test will do', async () => {
  const tree = `${JS + manifest({ test: 'vitest run test/', 'test:browser': 'playwright test browser/' })}
  == browser/price.spec.js
  import { test } from '@playwright/test';
  import { total } from '../src/price.js';
  test('total', () => total());`;
  const { affected_tests: affected, quick_check: quick } = await changed(tree, ['EDIT', 'edited']);
  expect(affected).toHaveLength(2);
  expect(quick?.files).toEqual(['test/price.test.js']);
});

it("gives tox's command without its computed option", async () => {
  const project = `
    == tox.ini
    [testenv]
    commands = pytest -v --basetemp={envtmpdir} tests
    == data.bin
    old
    == tests/test_a.py
    def test_a(): pass`;
  expect((await changed(project, ['old', 'new'])).suite_command).toBe('python -m pytest -v tests');
});
