// How a coverage report changes which functions `risk` lists, and their order.
import { expect, it } from 'vitest';
import { cliJson, runCli } from '../support/cli.ts';
import { newRepository, write } from '../support/repository.ts';

const PROJECT = `
  == shop.py
  def ran(n):
      return 1 if n > 1 else 2 if n else 3
  def missed():
      return 1
  def called_but_missed():
      return 1
  def called():
      return 1
  == other.py
  def unmeasured(n):
      return 1 if n else 2
  == test_shop.py
  import shop
  def test_shop():
      assert shop.called() or shop.called_but_missed()`;

function withCoverage() {
  const root = newRepository(PROJECT);
  write(root, { 'lcov.info': 'SF:shop.py\nDA:2,1\nDA:4,0\nDA:6,0\nDA:8,1\nend_of_record\n' });
  return root;
}
const names = ({ risks }) => risks.map(({ name }) => name);

it('lists functions that never ran first, attributed or not, and those that ran last', () => {
  const root = withCoverage();
  expect(names(cliJson(root, ['risk']))).toEqual(['missed', 'called_but_missed', 'unmeasured', 'ran']);
  expect(runCli(root, ['risk']).stdout).toMatch(/Never ran.*missed.*Not measured.*unmeasured.*Ran according.* ran /s);
});

it('orders before it limits, and keeps the summary and the scores static', () => {
  const [measured, plain] = [withCoverage(), newRepository(PROJECT)].map((root) =>
    cliJson(root, ['risk', '--limit', '1']),
  );
  expect([names(measured), names(plain)]).toEqual([['missed'], ['ran']]);
  expect(measured.summary).toEqual(plain.summary);
});

it("orders the report's unattributed functions in the same way", () => {
  const { risk } = cliJson(withCoverage(), ['report', '--base-ref', 'HEAD']);
  expect(names(risk)).toEqual(['missed', 'unmeasured', 'ran']);
});
