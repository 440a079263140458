// Where tests share a process: results that are cached between them, and cases that need each other.
import { describe, expect, it } from 'vitest';
import { changedWith, selected } from './support.ts';

const indented = (code) => code.replaceAll('\n', '\n  ');

describe('a cached result in Python', () => {
  const tree = (code) => `
  == pyproject.toml
  [tool.pytest.ini_options]
  == shop.py
  import functools
  def load():
      return 1
  ${indented(code)}
  def price():
      return rates()
  def handle(page):
      return price() if page == "price" else None
${['a', 'b', 'c'].map((name) => `  == tests/test_${name}.py\n  from shop import handle\n  def test_it():\n      handle("${name}")`).join('\n')}`;
  const names = (list) => ({ ran: list.map((name) => `shop.py ${name}`) });
  /** The first test ran `load`. The second used its result, and the third did not. */
  const run = (code, first, second, sharesProcess = true, shared = []) =>
    selected(
      tree(code),
      {
        sharesProcess,
        shared,
        tests: {
          'tests/test_a.py': names(['handle', 'price', 'rates', 'load', ...first]),
          'tests/test_b.py': names(['handle', 'price', ...second]),
          'tests/test_c.py': names(['handle']),
        },
      },
      ['shop.py', 'return 1', 'return 2'],
    );
  const CLASS = (body) => `class Rates:\n${body}\nRATES = Rates()\ndef rates():\n    return RATES.get()`;

  it.each([
    ['a decorator', '@functools.lru_cache\ndef rates():\n    return load()', [], []],
    [
      'a global',
      '_r = None\ndef rates():\n    global _r\n    if _r is None:\n        _r = load()\n    return _r',
      [],
      ['rates'],
    ],
    [
      'a global that another function fills',
      '_r = {}\ndef fill():\n    _r["a"] = load()\ndef rates():\n    return _r or fill()',
      ['fill'],
      ['rates'],
    ],
    [
      'an attribute',
      CLASS('    def get(self):\n        if self.r is None:\n            self.r = load()\n        return self.r'),
      ['Rates.get'],
      ['rates', 'Rates.get'],
    ],
    [
      'an item',
      CLASS(
        '    def get(self):\n        try:\n            return self.r["a"]\n        except KeyError:\n            self.r["a"] = load()',
      ),
      ['Rates.get'],
      ['rates', 'Rates.get'],
    ],
    [
      'an attribute that another method fills',
      CLASS(
        '    def fill(self):\n        self.r = load()\n    def get(self):\n        if not self.r:\n            self.fill()',
      ),
      ['Rates.get', 'Rates.fill'],
      ['rates', 'Rates.get'],
    ],
    [
      "the repository's own decorator",
      'def keep(f):\n    seen = {}\n    def wrapper():\n        if not seen:\n            seen[0] = f()\n        return seen[0]\n    return wrapper\n@keep\ndef rates():\n    return load()',
      ['keep.wrapper'],
      ['keep.wrapper'],
    ],
    [
      "an argument's attribute",
      'def rates(found=None):\n    if not found.r:\n        found.r = load()\n    return found.r',
      [],
      ['rates'],
    ],
    [
      'an attribute that hasattr tests',
      CLASS('    def get(self):\n        if not hasattr(self, "rate"):\n            self.rate = load()'),
      ['Rates.get'],
      ['rates', 'Rates.get'],
    ],
    [
      "a library's cache",
      'from django.core.cache import cache\ndef rates():\n    return cache.get_or_set("r", load)',
      [],
      ['rates'],
    ],
    [
      'a function that is given the factory',
      'D = {}\ndef get(make):\n    if not D:\n        D[0] = make()\ndef rates():\n    return get(load)',
      ['get'],
      ['rates', 'get'],
    ],
    [
      "another object's methods",
      'from stores import store\ndef rates():\n    if not store.find(1):\n        store.put(1, load())',
      [],
      ['rates'],
    ],
    [
      'a container that looks the factory up',
      'MAKERS, D = {}, {}\nMAKERS.update(a=load)\ndef rates():\n    if not D:\n        D[0] = MAKERS[name]()',
      [],
      ['rates'],
    ],
  ])('counts for the tests that used %s', async (_, code, first, second) => {
    expect(await run(code, first, second)).toEqual(['a', 'b']);
  });

  it.each([
    [
      'keeps nothing',
      'def rates():\n    found = {}\n    if flag:\n        found["a"] = load()\n    return found',
      [],
      ['rates'],
    ],
    [
      'only sets an attribute',
      CLASS('    def get(self):\n        if flag:\n            self.r = load()'),
      ['Rates.get'],
      ['rates', 'Rates.get'],
    ],
    [
      'only adds an item',
      CLASS('    def get(self):\n        if flag:\n            self.r.append(load())'),
      ['Rates.get'],
      ['rates', 'Rates.get'],
    ],
    [
      'only changes its argument',
      'def rates(found=None):\n    if not found.r:\n        found.r = load()',
      [],
      ['rates'],
    ],
    [
      'fills an attribute with no call',
      CLASS('    def get(self):\n        if not self.r:\n            self.r = {}\n        return load()'),
      ['Rates.get'],
      ['rates', 'Rates.get'],
    ],
    [
      'fills an attribute from another call',
      CLASS('    def get(self):\n        if not self.r:\n            self.r = other()\n        return load()'),
      ['Rates.get'],
      ['rates', 'Rates.get'],
    ],
    [
      'replaces a part of a library',
      'import sys\ndef rates():\n    if sys.stdout.closed:\n        sys.stdout = load()',
      [],
      ['rates'],
    ],
  ])('is not assumed of a caller that %s', async (_, code, first, second) => {
    expect(await run(code, first, second)).toEqual(['a']);
  });

  describe('that each object keeps for itself', () => {
    const LAZY = 'def get(self):\n        if not self.r:\n            self.r = load()\n        return self.r';
    const ITEM = 'def get(self):\n        if "a" not in self.r:\n            self.r["a"] = load()';
    const code = (method, init = 'self.r = {}') =>
      `class Rates:\n    def __init__(self):\n        ${init}\n    ${method}\ndef rates():\n    return Rates().get()`;
    const OWN = ['rates', 'Rates.__init__', 'Rates.get'];

    it.each([LAZY, ITEM, '@functools.cached_property\n    def get(self):\n        return load()'])(
      'counts only for a test that did not build its own object: %s',
      async (method) => {
        expect(await run(code(method), OWN, OWN)).toEqual(['a']);
        expect(await run(code(method), OWN, ['rates', 'Rates.get'])).toEqual(['a', 'b']);
      },
    );

    it('counts for a test that also has an object from a module', async () => {
      const shared = [{ loading: ['shop.py'], ran: ['shop.py Rates.__init__'] }];
      expect(await run(code(LAZY), OWN, OWN, true, shared)).toEqual(['a', 'b']);
    });

    it("counts for every test if the attribute may be the class's", async () => {
      expect(await run(code(ITEM, 'pass'), OWN, OWN)).toEqual(['a', 'b']);
    });
  });

  it('counts for the tests that read a global which another function set', async () => {
    const code = '_r = 0\ndef fill():\n    global _r\n    _r = load()\ndef rates():\n    return _r';
    const setup = tree(code).replace('handle("a")', 'from shop import fill; fill()');
    const tests = {
      'tests/test_a.py': names(['fill', 'load']),
      'tests/test_b.py': names(['handle', 'price', 'rates']),
      'tests/test_c.py': names(['handle']),
    };
    expect(await selected(setup, { sharesProcess: true, tests }, ['shop.py', 'return 1', 'return 2'])).toEqual([
      'a',
      'b',
    ]);
  });

  it('is not assumed where each file has its own process', async () => {
    expect(await run('@functools.cache\ndef rates():\n    return load()', [], [], false)).toEqual(['a']);
  });

  it('counts for a file that was read into a cache', async () => {
    const code = '@functools.cache\ndef rates():\n    return open(os.environ["RATES"]).read()';
    const tests = {
      'tests/test_a.py': { ...names(['handle', 'price', 'rates']), read: ['rates.csv'] },
      'tests/test_b.py': names(['handle', 'price']),
      'tests/test_c.py': names(['handle']),
    };
    expect(
      await selected(`${tree(code)}\n  == rates.csv\n  1`, { sharesProcess: true, tests }, ['rates.csv', '1', '2']),
    ).toEqual(['a', 'b']);
  });
});

describe('a cached result in JavaScript', () => {
  const run = (code, second, first = second) => {
    const names = (list) => ({ ran: list.map((name) => `shop.js ${name}`) });
    const tests = {
      'test/a.js': names(['handle', 'price', 'load', ...first]),
      'test/b.js': names(['handle', 'price', ...second]),
      'test/c.js': names(['handle']),
    };
    const tree = `
  == package.json
  { "scripts": { "test": "mocha" } }
  == shop.js
  function load() { return 1; }
  ${code}
  function price() { return rates(); }
  exports.handle = function handle(page) { return page === 'price' ? price() : null; };
${['a', 'b', 'c'].map((name) => `  == test/${name}.js\n  const { handle } = require('../shop');\n  it('${name}', () => handle('${name}'));`).join('\n')}`;
    return selected(tree, { sharesProcess: true, tests }, ['shop.js', 'return 1', 'return 2']);
  };

  it.each([
    ["a library's wrapper", "const _ = require('lodash'); const rates = _.memoize(load);", []],
    [
      "a library's wrapper of a closure",
      "const { once } = require('lodash'); const rates = once(() => load());",
      [],
      ['rates'],
    ],
    [
      'a wrapper of its own',
      'function keep(f) { let r; return () => { if (!r) r = f(); return r; }; } const rates = keep(load);',
      [],
    ],
    [
      'a map',
      'const seen = new Map(); function rates() { if (!seen.has(1)) seen.set(1, load()); return seen.get(1); }',
      ['rates'],
    ],
    [
      '??=',
      'class R { get() { return (this.r ??= load()); } } const r = new R(); function rates() { return r.get(); }',
      ['rates', 'R.get'],
    ],
    [
      'an alias',
      'class R { get() { const all = this.all; if (!all[1]) all[1] = load(); return all[1]; } } const r = new R(); function rates() { return r.get(); }',
      ['rates', 'R.get'],
    ],
  ])('counts for the tests that used %s', async (_, code, second, first = second) => {
    expect(await run(code, second, first)).toEqual(['a', 'b']);
  });

  it("is not assumed of a closure that changes its own call's variable", async () => {
    expect(
      await run('function rates() { let sum = 0; [1].forEach((n) => { if (sum < n) sum += load(); }); return sum; }', [
        'rates',
      ]),
    ).toEqual(['a']);
  });
});

describe('single cases', () => {
  const TREE = `
  == pyproject.toml
  [tool.pytest.ini_options]
  == shop.py
  def pay():
      return 1
  def handle(page):
      return pay() if page else None
  == tests/test_other.py
  def test_other():
      pass
  == tests/test_shop.py
  import os, pytest
  from shop import handle
  def test_a():
      handle(1)
  def test_b():
      handle(0)
  def test_c():
      os.environ["A"] = "1"
`;
  const FILE = 'tests/test_shop.py';
  const casesFor = async ({
    tree = TREE,
    edit = ['shop.py', 'return 1', 'return 2'],
    a,
    b,
    c,
    file,
    other = {},
    shared,
  } = {}) => {
    const cases = {
      test_a: { ran: ['shop.py handle', 'shop.py pay'], ...a },
      test_b: { ran: ['shop.py handle'], ...b },
      test_c: { ...c },
    };
    const tests = { [FILE]: { cases, ...file }, 'tests/test_other.py': other };
    const result = await changedWith(tree, { sharesProcess: true, shared, tests }, edit);
    expect(result.affected_tests).toEqual([FILE]);
    return result.recording.cases[0]?.names ?? 'all';
  };

  it('are those that ran the change', async () => {
    expect(await casesFor()).toEqual(['test_a']);
  });

  it('include those that failed or were skipped', async () => {
    expect(await casesFor({ c: { outcome: 'skipped' }, file: { outcome: 'skipped' } })).toEqual(['test_a', 'test_c']);
  });

  it('include those that share a fixture which they ask for', async () => {
    const tree = `${TREE}  == tests/conftest.py\n  import pytest\n  @pytest.fixture(scope="session")\n  def db():\n      return []`;
    const users = { a: { uses: [0] }, c: { uses: [0] }, other: { uses: [0] } };
    expect(await casesFor({ tree, shared: [{ ran: ['tests/conftest.py db'] }], ...users })).toEqual([
      'test_a',
      'test_c',
    ]);
  });

  it("include those that share one of the source's variables", async () => {
    const tree = TREE.replace(
      'def handle(page):',
      'ITEMS = []\n  def add():\n      ITEMS.append(1)\n  def count():\n      return len(ITEMS)\n  def handle(page):',
    );
    const a = { ran: ['shop.py handle', 'shop.py pay', 'shop.py count'] };
    expect(await casesFor({ tree, a, c: { ran: ['shop.py add'] } })).toEqual(['test_a', 'test_c']);
  });

  it('include those that share a fixture of this file, but not one of the whole session', async () => {
    const fixture = { shared: [{ ran: ['shop.py handle'] }], a: { uses: [0] }, c: { uses: [0] } };
    expect(await casesFor(fixture)).toEqual(['test_a', 'test_c']);
    expect(await casesFor({ ...fixture, other: { uses: [0] } })).toEqual(['test_a']);
  });

  it.each([
    ['the function ran during collection', { file: { ran: ['shop.py pay'] } }],
    ['the list of cases is incomplete', { file: { byCase: false } }],
    [
      'a test changes a class attribute',
      { tree: `${TREE}  class TestSeen:\n      seen = []\n      def test_d(self):\n          self.seen.append(1)` },
    ],
    ['the file is edited', { edit: [FILE, 'handle(0)', 'handle(2)'] }],
    [
      'a test changes a top-level variable',
      { tree: TREE.replace('def test_a():', 'SEEN = []\n  def test_a():\n      SEEN.append(1)') },
    ],
    [
      'a test has a mark that orders it',
      { tree: TREE.replace('def test_a', '@pytest.mark.dependency()\n  def test_a') },
    ],
  ])('are not run alone if %s', async (_, options) => {
    expect(await casesFor(options)).toBe('all');
  });
});

describe('under Django, which may load and call anything', () => {
  const tree = `
  == manage.py
  import os
  from django.core.management import execute_from_command_line
  os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
  execute_from_command_line()
  == settings.py
  INSTALLED_APPS = ["shop"]
  ROOT_URLCONF = "shop.urls"
  == shop/__init__.py
  == shop/urls.py
  from shop import views
  urlpatterns = [path("pay", views.pay), path("refund", views.refund)]
  == shop/views.py
  def refund():
      return 0
  def pay():
      return 1
${['a', 'b'].map((name) => `  == shop/test_${name}.py\n  from django.test import TestCase\n  class T(TestCase):\n      def test_it(self):\n          self.client.get(url)`).join('\n')}`;
  const tests = {
    'shop/test_a.py': { ran: ['shop/views.py pay'], loaded: ['shop/urls.py', 'shop/views.py'] },
    'shop/test_b.py': {},
  };
  const edit = (from, to) => selected(tree, { sharesProcess: true, tests }, ['shop/views.py', from, to]);

  it('a new helper selects the tests of its caller, and a new function that nothing calls selects all', async () => {
    expect(await edit('return 1', 'return one()\ndef one():\n    return 1')).toEqual(['a']);
    expect(await edit('return 1', 'return 1\ndef one():\n    return 1')).toEqual(['a', 'b']);
  });

  it('a new helper selects all if top-level code lists its module', async () => {
    const listing = tree.replace('urlpatterns =', 'NAMES = dir(views)\n  urlpatterns =');
    const helper = ['shop/views.py', 'return 1', 'return one()\ndef one():\n    return 1'];
    expect(await selected(listing, { sharesProcess: true, tests }, helper)).toEqual(['a', 'b']);
  });

  it('a view that never ran selects none', async () => {
    expect(await edit('return 0', 'return 2')).toEqual([]);
  });
});

it('selects the callers of a const fn, which also runs in the compiler', async () => {
  const tree = (keyword) => `
  == Cargo.toml
  [package]
  name = "shop"
  edition = "2021"
  == src/lib.rs
  pub ${keyword} rate() -> u32 { 1 }
  const RATE: u32 = rate();
  pub fn price() -> u32 { RATE }
  pub fn handle(page: u32) -> u32 { if page == 1 { rate() } else if page == 2 { price() } else { 0 } }
${['a', 'b'].map((name, index) => `  == tests/${name}.rs\n  #[test]\n  fn it() { shop::handle(${index + 1}); }`).join('\n')}`;
  const tests = { 'tests/a.rs': { ran: ['src/lib.rs rate'] }, 'tests/b.rs': { ran: ['src/lib.rs price'] } };
  expect(await selected(tree('const fn'), { tests }, ['src/lib.rs', '{ 1 }', '{ 2 }'])).toEqual(['a', 'b']);
});
