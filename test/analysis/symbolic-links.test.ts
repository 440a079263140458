// Tests and modules that are symbolic links to other files of the repository.
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { buildRisk } from '../../src/report/risk.ts';
import { analysed, changedIn } from '../support/engine.ts';
import { commit, newRepository, write } from '../support/repository.ts';

function linked(tree, links) {
  const root = newRepository(tree);
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, link)), { recursive: true });
    symlinkSync(target, join(root, link));
  }
  commit(root);
  return root;
}

const SHOP = `
  == pytest.ini
  == shared/tax.py
  def tax(): return 20
  def other(): return 1
  == shop/__init__.py
  == tests/test_hit.py
  from shop.rates.tax import tax
  def test_it(): assert tax() == 20
  == tests/test_safe.py
  from shop.rates.tax import other
  def test_it(): assert other() == 1
`;
const EDITED_TAX = { 'shared/tax.py': 'def tax(): return 21\ndef other(): return 1\n' };
const LINKS = {
  'a file': { 'shop/rates/tax.py': '../../shared/tax.py' },
  'a folder': { 'shop/rates': '../shared' },
};

it.each(Object.entries(LINKS))('follows a Python import through a link to %s', async (_, links) => {
  const root = linked(SHOP, links);
  write(root, EDITED_TAX);
  expect((await changedIn(root)).affected_tests).toEqual(['tests/test_hit.py']);
});

it('lists the functions of a linked module once, at the real path', async () => {
  const { analysis } = await analysed(linked(SHOP, LINKS['a folder']));
  const { risks } = buildRisk(analysis, { includeTested: true, limit: 0 });
  expect(risks.map(({ file, has_test }) => [file, has_test])).toEqual([
    ['shared/tax.py', true],
    ['shared/tax.py', true],
  ]);
});

const CHECKS = `
  == pytest.ini
  == shop.py
  def total(): return 1
  == common/checks.py
  from shop import total
  def test_total(): assert total() == 1
`;

it.each([
  ['the code that it tests', { 'shop.py': 'def total(): return 2\n' }],
  ['its target', { 'common/checks.py': 'from shop import total\ndef test_total(): assert total() == 2\n' }],
])('selects a linked test for a change to %s', async (_, edit) => {
  const root = linked(CHECKS, { 'tests/test_shop.py': '../common/checks.py' });
  write(root, edit);
  expect((await changedIn(root)).affected_tests).toContain('tests/test_shop.py');
});

it('ignores a link to a folder above itself', async () => {
  const root = linked(CHECKS, { 'tests/test_shop.py': '../common/checks.py', 'examples/app/shop': '../..' });
  const { analysis } = await analysed(root);
  expect([...analysis.graph.workspace.aliases.keys()]).toEqual(['tests/test_shop.py']);
});

it.each(Object.entries(LINKS))('selects the importers of a deleted file behind a link to %s', async (_, links) => {
  const root = linked(SHOP, links);
  rmSync(join(root, 'shared/tax.py'));
  expect((await changedIn(root)).affected_tests).toEqual(['tests/test_hit.py', 'tests/test_safe.py']);
});
