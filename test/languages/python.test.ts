// What the Python front end resolves, one construct at a time.
import { describe, expect, it } from 'vitest';
import { readIni } from '../../src/languages/python/project/ini.ts';
import { analysed, changed, reach } from '../support/engine.ts';
import { newRepository } from '../support/repository.ts';

it.each([
  ['src', 'src/shop', 'src/shop/__init__.py'],
  ['flat', 'shop', 'shop/__init__.py'],
  ['namespace', 'src/shop', 'src/shop/other.py'],
  ['second package', 'libs/money/src/shop', 'libs/money/pyproject.toml'],
])('finds modules in a %s layout', async (_layout, folder, marker) => {
  const tree = {
    [marker]: '',
    [`${folder}/tax.py`]: 'from .rates import rate\n\ndef tax():\n    return rate()\n',
    [`${folder}/rates.py`]: 'def rate():\n    return 1\n',
    'tests/test_tax.py': 'import shop.tax\n\ndef test_tax():\n    shop.tax.tax()\n',
  };
  expect(await reach(tree)).toEqual({ tax: 'direct_unit', rate: 'closure' });
});

it('follows re-exports, star imports and submodules', async () => {
  expect(
    await reach(`
      == shop/__init__.py
      from . import json
      from .cart import total as sum_up
      from .stock import *
      == shop/json.py
      import json
      def dumps(): return json.loads("1")
      def loads(): pass
      == shop/cart.py
      def total(): pass
      == shop/stock.py
      def count(): pass
      == tests/test_shop.py
      import shop
      from shop import count
      def test_all():
          shop.sum_up(); count(); shop.json.dumps()
    `),
  ).toEqual({ total: 'direct_unit', count: 'direct_unit', dumps: 'direct_unit', loads: 'orphan_entry' });
});

it('knows inheritance, properties, decorators and dunder calls', async () => {
  expect(
    await reach(`
      == shop.py
      def logged(function):
          def wrapper(*args): return function(*args)
          return wrapper
      class Base:
          def __init__(self): self.store = Store()
          def save(self): self.store.put()
      class Store:
          def put(self): return 1
      class Cart(Base):
          def __init__(self): super().__init__()
          @property
          def size(self): return 0
          @logged
          def add(self): return 1
          def __len__(self): return 0
          def __enter__(self) -> "Cart": return self
          def __eq__(self, other): return True
      == test_shop.py
      from shop import Cart
      def test_cart():
          with Cart() as cart:
              cart.add(); cart.save(); cart.size; len(cart)
          assert unknown() == 1
    `),
  ).toEqual({
    logged: 'closure',
    'logged.wrapper': 'closure',
    'Base.__init__': 'closure',
    'Base.save': 'direct_unit',
    'Store.put': 'closure',
    'Cart.__init__': 'direct_unit',
    'Cart.size': 'direct_unit',
    'Cart.add': 'direct_unit',
    'Cart.__len__': 'direct_unit',
    'Cart.__enter__': 'direct_unit',
    'Cart.__eq__': 'orphan_entry',
  });
});

it('takes fixtures from the nearest conftest, with the types that they give', async () => {
  expect(
    await reach(`
      == shop.py
      class Db:
          def get(self): return 1
      def outer(): pass
      def inner(): pass
      def automatic(): pass
      def marked(): pass
      def unasked(): pass
      == conftest.py
      import pytest, shop
      @pytest.fixture
      def db(base):
          yield shop.Db()
      @pytest.fixture
      def base(): shop.outer()
      @pytest.fixture(autouse=True)
      def always(): shop.automatic()
      @pytest.fixture(name="quoted")
      def _quoted(): shop.marked()
      @pytest.fixture
      def size(): shop.unasked()
      == tests/test_db.py
      import pytest, shop
      @pytest.fixture
      def base(): shop.inner()
      class TestDb:
          @pytest.mark.usefixtures("quoted")
          @pytest.mark.parametrize("size", [1])
          def test_get(self, db, size): db.get()
    `),
  ).toMatchObject({
    'Db.get': 'direct_unit',
    inner: 'direct_unit',
    automatic: 'direct_unit',
    marked: 'direct_unit',
    unasked: 'reachable_unattributed',
  });
});

const UNITTEST = `
  == shop.py
  class Cart:
      def add(self): return 1
  def inherited(): pass
  == tests/base.py
  import unittest, shop
  class CartCase(unittest.TestCase):
      def setUp(self): self.cart = shop.Cart()
      def test_shared(self): shop.inherited()
  == tests/test_cart.py
  from tests.base import CartCase
  class Adding(CartCase):
      def test_add(self): self.cart.add()
`;

it('runs inherited set-up and inherited tests of unittest', async () => {
  expect(await reach(UNITTEST)).toEqual({ 'Cart.add': 'direct_unit', inherited: 'direct_unit' });
});

it('picks unittest only where nothing needs pytest', async () => {
  const edit: [string, string] = ['return 1', 'return 2'];
  expect((await changed(UNITTEST, edit)).test_command).toBe('python -m unittest tests/test_cart.py');
  expect((await changed(`${UNITTEST}  def test_plain(): pass`, edit)).test_command).toBe(
    'python -m pytest tests/test_cart.py',
  );
});

it('does not treat a source function named test as a test', async () => {
  expect(await reach({ 'rule.py': 'class Rule:\n    def test(self): return 1\n\ndef test_link(): pass\n' })).toEqual({
    'Rule.test': 'orphan_entry',
    test_link: 'orphan_entry',
  });
});

describe('INI settings', () => {
  it.each([
    ['continuation lines', '[a]\nkey =\n    one\n\n\ttwo=2\nnext = 3\n', { key: 'one\n\ttwo=2', next: '3' }],
    ['a colon as the separator', '[a]\nkey: -p no:x --y=1\n', { key: '-p no:x --y=1' }],
    ['CRLF', '[a]\r\nkey =\r\n  one\r\n  two\r\n', { key: 'one\n  two' }],
    ['comments', '[a] ; why\nkey = one # why\n# two\n  ; three\n  four#4\n', { key: 'one\n  four#4' }],
    ['quotes', '[a]\nkey = "one" \\ "two"\n', { key: '"one" \\ "two"' }],
    ['indented keys', '[a]\n  key = one\n    two\n  next = 3\n', { key: 'one\n    two', next: '3' }],
    ['a bracket in a value', '[a]\nkey =\n  [b]\nnext = 3\n', { key: '[b]', next: '3' }],
  ])('reads %s', (_shape, text, section) => {
    expect(readIni(text)).toEqual({ a: section });
  });

  const SETTINGS = 'addopts =\n    -ra\n    # Measured in CI.\n    --cov=shop\nusefixtures:\n    database\n';
  const TOX = '[tox]\nenvlist = py{39,312}\n\n[testenv:lint]\ndeps =\n    {[testenv]deps}\n    flake8>=6\n';
  const FLAKE8 = '[flake8]\nper-file-ignores =\n    __init__.py: F401\n';
  const PROJECT = {
    'shop.py': 'def connect(): pass\n',
    'conftest.py': 'import pytest, shop\n@pytest.fixture\ndef database(): shop.connect()\n',
    'test_shop.py': 'def test_shop(): pass\n',
  };

  it.each([
    ['pytest.ini', 'pytest.ini', `[pytest]\n${SETTINGS}`, true],
    ['a file with a BOM and CRLF', '.pytest.ini', `\uFEFF[pytest]\n${SETTINGS}`.replaceAll('\n', '\r\n'), true],
    ['tox.ini', 'tox.ini', `${TOX}[pytest]\n${SETTINGS}${FLAKE8}`, true],
    ['setup.cfg', 'setup.cfg', `${FLAKE8}[tool:pytest]\n${SETTINGS}[mypy]\nstrict = True\n`, true],
    ['a file with invalid lines', 'tox.ini', `<<<<<<< HEAD\n[tox\n=======\n[pytest]\n${SETTINGS}`, true],
    ['pytest.toml', 'pytest.toml', '[pytest]\naddopts = ["--cov"]\nusefixtures = ["database"]\n', true],
    ["another tool's section", 'tox.ini', `${TOX}${SETTINGS}[pytest]\naddopts = --cov-report=xml # --cov\n`, false],
  ])("applies only pytest's own settings from %s", async (_shape, file, text, applies) => {
    const tree = { ...PROJECT, [file]: text };
    expect(await reach(tree)).toEqual({ connect: applies ? 'direct_unit' : 'reachable_unattributed' });
    const { analysis } = await analysed(newRepository(tree));
    const [runner] = analysis.graph.tests[0].file.test.runners;
    expect(runner.coverage.off).toEqual(applies ? ['--no-cov'] : []);
  });

  it('finds a package that setup.cfg renames', async () => {
    expect(
      await reach({
        'setup.cfg':
          '[options]\npackages = find:\npackage_dir =\n    shop = source\n[options.packages.find]\nwhere = .\n',
        'source/__init__.py': 'def total(): pass\n',
        'tests/test_shop.py': 'import shop\ndef test_total(): shop.total()\n',
      }),
    ).toEqual({ total: 'direct_unit' });
  });
});
