// The affected set. In each case `BREAK` marks the edit, and tests are named for whether it can break them.
import { describe, expect, it } from 'vitest';
import { affected, changed, risk } from '../support/engine.ts';

const BREAK: [string, string] = ['BREAK', 'BROKEN'];

const CASES = {
  'a module reached only through others': `
    == src/a.js
    export const a = () => 'BREAK';
    export const other = () => 1;
    == src/b.js
    import { a } from './a.js';
    export const b = () => c(), c = () => d(), d = () => e(), e = () => a();
    == hit.test.js
    import { b } from './src/b.js';
    test('', () => b());
    == safe.test.js
    import { other } from './src/a.js';
    test('', () => other());`,
  'a function that a top level runs': `
    == src/a.js
    const a = () => 'BREAK';
    export const value = a();
    export const other = () => 1;
    == hit.test.js
    import { other } from './src/a.js';
    test('', () => other());`,
  'a manual mock beside its module': `
    == src/a.js
    export const a = () => 1;
    == src/__mocks__/a.js
    export const a = () => 'BREAK';
    == src/b.js
    import { a } from './a.js';
    export const b = () => a();
    == hit.test.js
    import { b } from './src/b.js';
    vi.mock('./src/a.js');
    test('', () => b());
    == safe.test.js
    test('', () => {});`,
  'what createRequire makes, under any name': `
    == src/a.cjs
    exports.a = () => 'BREAK';
    == named-hit.test.js
    const load = createRequire(import.meta.url);
    test('', () => load('./src/a').a());
    == unnamed-hit.test.js
    test('', () => module.createRequire(import.meta.url)('./src/a').a());
    == safe.test.js
    const load = createRequire(import.meta.url);
    test('', () => load('node:path').join());`,
  'a spawner under another name': `
    == src/cli.js
    const main = () => 'BREAK';
    main();
    == test/helper.js
    export { exec as run } from 'node:child_process';
    == test/exported-hit.test.js
    import { run } from './helper.js';
    test('', () => run('node src/cli.js'));
    == test/wrapped-hit.test.js
    import { exec } from 'node:child_process';
    const run = promisify(exec);
    test('', () => run('node src/cli.js'));
    == test/safe.test.js
    import { exec } from 'node:child_process';
    test('', () => expect(exec).toBeDefined());`,
  "mocha's root hooks, into a test that only mentions another runner": `
    == package.json
    { "scripts": { "test": "mocha" } }
    == src/db.js
    exports.reset = () => 'BREAK';
    == test/hooks-hit.test.js
    const db = require('../src/db');
    beforeEach(() => db.reset());
    it('', () => {});
    == test/hit.test.js
    // One day: import { it } from 'vitest';
    it('', () => {});`,
  'a snapshot in a folder that the configuration names': `
    == vitest.config.js
    export default { root: readdirSync('./packages') };
    == packages/hit.test.js
    test('', () => {});
    == packages/__snapshots__/hit.test.js.snap
    BREAK
    == packages/safe.test.js
    test('', () => {});`,
  'a constant': `
    == src/a.js
    const LIMIT = 'BREAK';
    export const other = () => 1;
    == hit.test.js
    import './src/a.js';
    test('', () => {});
    == safe.test.js
    test('', () => {});`,
  'a method that only a library calls': `
    == src/a.js
    export class Money { toJSON() { return 'BREAK'; } }
    == hit.test.js
    import { Money } from './src/a.js';
    test('', () => JSON.stringify(new Money()));`,
  'a member of a namespace, picked at run time': `
    == src/a.js
    export const a = () => 'BREAK';
    == hit.test.js
    import * as all from './src/a.js';
    test('', () => all[process.env.NAME]());`,
  'a function in a table': `
    == src/a.js
    const a = () => 'BREAK';
    const TABLE = { nested: [a] };
    module.exports = { run: (key) => TABLE[key][0]() };
    == hit.test.js
    const { run } = require('./src/a');
    test('', () => run('nested'));`,
  'a computed import': `
    == src/locales/en.js
    export const hello = () => 'BREAK';
    == src/load.js
    export const load = (name) => import(\`./locales/\${name}.js\`);
    == hit.test.js
    import { load } from './src/load.js';
    test('', () => load('en'));
    == safe.test.js
    test('', () => {});`,
  'a setup file': `
    == vitest.config.js
    export default { test: { setupFiles: ['./boot.js'] } };
    == boot.js
    import { a } from './src/a.js';
    a();
    == src/a.js
    export const a = () => 'BREAK';
    == hit.test.js
    test('', () => {});`,
  'an alias that we cannot read': `
    == src/deep/a.js
    export const a = () => 'BREAK';
    == hit.test.js
    import { a } from '$stuff/thing';
    test('', () => a());`,
  'build output that is not there': `
    == package.json
    { "main": "dist/bundle.js" }
    == src/a.js
    export const a = () => 'BREAK';
    == hit.test.js
    import { a } from './dist/bundle.js';
    test('', () => a());`,
  'a component that we cannot read': `
    == src/a.js
    export const a = () => 'BREAK';
    == src/App.marko
    import { a } from './a.js'
    == hit.test.js
    import App from './src/App.marko';
    test('', () => mount(App));
    == safe.test.js
    test('', () => {});`,
  'a broken file on the way': `
    == src/a.js
    export const a = () => 'BREAK';
    == src/b.js
    import { a } from './a.js'; export const b = (;
    == hit.test.js
    import { b } from './src/b.js';
    test('', () => b());`,
  'a spawned program that has no name': `
    == src/a.js
    export const a = () => 'BREAK';
    == hit.test.js
    import { spawnSync } from 'node:child_process';
    test('', () => spawnSync(program()));
    == safe.test.js
    import { spawnSync } from 'node:child_process';
    test('', () => spawnSync('git', ['init']));`,
  'a worker': `
    == src/worker.js
    onmessage = () => 'BREAK';
    == src/pool.js
    export const start = () => new Worker(new URL('./worker.js', import.meta.url));
    == hit.test.js
    import { start } from './src/pool.js';
    test('', () => start());`,
  'imported JSON': `
    == src/rates.json
    ["BREAK"]
    == src/a.js
    module.exports = require('./rates.json');
    == hit.test.js
    test('', () => require('./src/a'));
    == safe.test.js
    test('', () => {});`,
  'a snapshot': `
    == __snapshots__/hit.test.js.snap
    BREAK
    == hit.test.js
    test('', () => {});
    == safe.test.js
    test('', () => {});`,
  'a data file, for its package and those that use it': `
    == a/package.json
    { "name": "a" }
    == a/data.csv
    BREAK
    == a/index.js
    export const a = 1;
    == a/hit.test.js
    test('', () => {});
    == b/package.json
    { "name": "b" }
    == b/hit.test.js
    import 'a';
    test('', () => {});
    == b/safe.test.js
    test('', () => {});`,
  'code that tests read as data': `
    == test/fixtures/input.js
    'BREAK';
    == test/hit.test.js
    test('', () => lintAll());`,
  "a compiler's configuration": `
    == babel.config.js
    module.exports = 'BREAK';
    == hit.test.js
    test('', () => {});`,
  'prose that a test reads': `
    == README.md
    BREAK
    == hit.test.js
    test('', () => read('README.md'));
    == safe.test.js
    test('', () => {});`,
  'prose that code finds by a computed name': `
    == site/views/index.md
    BREAK
    == site/app.js
    export const render = (name) => read(join(__dirname, 'views', name));
    == hit.test.js
    import { render } from './site/app.js';
    test('', () => render('index'));
    == safe.test.js
    test('', () => {});`,
  'a Python method on a receiver of unknown type': `
    == shop.py
    class Cart:
        def total(self): return "BREAK"
        def other(self): return 1
    def price(cart): return cart.total()
    == test_hit.py
    from shop import Cart, price
    def test_price(): price(Cart())
    == test_safe.py
    from shop import Cart
    def test_other(): Cart().other()`,
  'a Python method found by getattr': `
    == shop.py
    class Visitor:
        def visit_sale(self): return "BREAK"
    def walk(visitor, node): return getattr(visitor, "visit_" + node.kind)()
    def direct(): Visitor().visit_sale()
    == test_hit.py
    from shop import Visitor, walk
    def test_walk(node): walk(Visitor(), node)`,
  'a Python method that overrides a library': `
    == shop.py
    from html.parser import HTMLParser
    class Parser(HTMLParser):
        def handle_data(self, data): return "BREAK"
    def direct(): Parser().handle_data("")
    == test_hit.py
    from shop import Parser
    def test_feed(): Parser().feed("a")`,
  'a Python function that a decorator registers': `
    == shop.py
    ROUTES = []
    def route(function):
        ROUTES.append(function)
        return function
    @route
    def home(): return "BREAK"
    == test_hit.py
    from shop import ROUTES
    def test_home(): ROUTES[0]()`,
  'a Python plugin and an entry point': `
    == pyproject.toml
    [project.entry-points."shop.plugins"]
    vat = "plugins.vat:Vat"
    == plugins/vat.py
    class Vat:
        def apply(self): return "BREAK"
    == shop.py
    from importlib import import_module, metadata
    def by_name(name): return import_module("plugins." + name).Vat().apply()
    def installed(): return [point.load()().apply() for point in metadata.entry_points()]
    == test_hit.py
    import shop
    def test_name(name): shop.by_name(name)
    == test_hit_too.py
    import shop
    def test_installed(): shop.installed()
    == test_safe.py
    import shop
    def test_nothing(): pass`,
  'conftest.py, for the tests below it': `
    == a/conftest.py
    SETTING = "BREAK"
    == a/test_hit.py
    def test_a(): pass
    == b/test_safe.py
    def test_b(): pass`,
  'a Django application': `
    == manage.py
    import django
    == shop/views.py
    def home(request): return "BREAK"
    == shop/urls.py
    from . import views
    urlpatterns = [path("", views.home)]
    == shop/test_hit.py
    def test_home(client): client.get("/")`,
  'a Rust trait that the language calls': `
    == Cargo.toml
    [package]
    name = "shop"
    == src/lib.rs
    pub struct Money;
    impl std::fmt::Display for Money { fn fmt(&self) { "BREAK"; } }
    pub fn money() -> Money { Money }
    pub fn other() {}
    == tests/hit.rs
    #[test]
    fn prints() { format!("{}", shop::money()); }
    == tests/safe.rs
    #[test]
    fn other() { shop::other(); }`,
  'a Rust function that only a macro or an attribute names': `
    == Cargo.toml
    [package]
    name = "shop"
    == src/lib.rs
    pub fn fallback() { "BREAK"; }
    #[macro_export]
    macro_rules! call { () => { $crate::fallback() }; }
    pub struct Config { #[serde(default = "fallback")] pub size: u8 }
    == tests/hit.rs
    #[test]
    fn expands() { shop::call!(); }
    == tests/hit_too.rs
    #[test]
    fn parses() { let _: shop::Config = toml::from_str("").unwrap(); }`,
  'a procedural macro': `
    == derive/Cargo.toml
    [package]
    name = "derive"
    [lib]
    proc-macro = true
    path = "src/hit.rs"
    == derive/src/hit.rs
    #[proc_macro_derive(Shop)]
    pub fn shop() { "BREAK"; }
    == shop/Cargo.toml
    [package]
    name = "shop"
    [dependencies]
    derive = { path = "../derive" }
    == shop/tests/hit.rs
    #[test]
    fn derives() {}`,
  'a Rust library that Python loads': `
    == Cargo.toml
    [package]
    name = "fast"
    [lib]
    crate-type = ["cdylib"]
    [dependencies]
    pyo3 = "0.22"
    == src/lib.rs
    #[pyfunction]
    fn total() { "BREAK"; }
    == tests/test_hit.py
    import fast
    def test_total(): fast.total()`,
  'an export condition that the usual ones would hide': `
    == package.json
    { "workspaces": ["packages/*"] }
    == packages/a/package.json
    { "name": "a", "exports": { "node": "./node.js", "workerd": "./worker.js" } }
    == packages/a/node.js
    export const a = () => 1;
    == packages/a/worker.js
    export const a = () => 'BREAK';
    == packages/b/package.json
    { "name": "b" }
    == packages/b/hit.test.js
    import { a } from 'a';
    test('', () => a());`,
  'a package that setuptools installs under another name': `
    == setup.py
    from setuptools import setup
    setup(package_dir={"shop": "source"})
    == source/__init__.py
    == source/prices.py
    def total():
        return 'BREAK'
    == tests/test_hit.py
    from shop.prices import total
    def test_it():
        total()
    == tests/test_safe.py
    def test_it():
        pass`,
  'a global set-up that a shared configuration names': `
    == package.json
    { "scripts": { "test": "vitest" } }
    == vitest.config.js
    export default { test: { globalSetup: ['./test/boot.js'] } };
    == test/boot.js
    import { a } from '../src/a.js';
    export function setup() { process.env.A = a(); }
    == src/a.js
    export const a = () => 'BREAK';
    == hit.test.js
    test('', () => {});`,
  'source that a test finds by listing its folder': `
    == src/a.js
    export const a = () => 'BREAK';
    == hit.test.js
    import { readdirSync } from 'node:fs';
    test('', () => readdirSync('src'));
    == safe.test.js
    test('', () => {});`,
  'a Markdown page that is found by a computed name': `
    == src/views/home.md
    BREAK
    == src/a.js
    export const page = (name) => read('views', name, '.md');
    == hit.test.js
    import { page } from './src/a.js';
    test('', () => page('home'));
    == safe.test.js
    test('', () => {});`,
};

it.each(Object.entries(CASES))('follows %s', async (_name, tree) => {
  const hit = [...tree.matchAll(/== (\S*hit[\w.]*(?<!\.snap))$/gm)].map(([, path]) => path).sort();
  expect(hit).not.toEqual([]);
  expect(await affected(tree, BREAK)).toEqual(hit);
});

const SHOP = `
  == README.md
  Shop
  == src/cart.js
  export function total(prices) {
    // Adds up.
    const note = \`a

    b\`;
    check(prices);
    return prices.length;
  }
  export function other() {}
  == cart.test.js
  import { total } from './src/cart.js';
  test('total', () => total([]));
  == rest.test.js
  import { other } from './src/cart.js';
  test('other', () => other());
`;
const BOTH = ['cart.test.js', 'rest.test.js'];

describe('edits', () => {
  it.each([
    ['a comment', ['// Adds up.', '/* Sums\n   them. */']],
    ['a comment beside code', ['check(prices);', 'check(prices /* all */); // first']],
    ['a blank line', ['  check', '\n  check']],
    ['prose', ['Shop', 'Store']],
  ])('to %s select nothing', async (_name, edit) => {
    expect(await changed(SHOP, edit)).toMatchObject({
      changed_functions: [],
      affected_tests: [],
      selection: 'none',
      test_command: 'true',
    });
  });

  it.each([
    ['a directive', ['// Adds up.', '// istanbul ignore next']],
    ['a blank line in a literal', ['a\n\n', 'a\n']],
    ['a removed line', ['  check(prices);\n', '']],
    ['commented-out code', ['check(prices);', '// check(prices);']],
  ])('count %s as a change of the function', async (_name, edit) => {
    expect(await changed(SHOP, edit)).toMatchObject({
      changed_functions: [{ name: 'total', status: 'modified' }],
      affected_tests: ['cart.test.js'],
    });
  });

  it('to a signature select the tests that can run the function', async () => {
    expect(await affected(SHOP, ['total(prices)', 'total(prices, tax)'])).toEqual(['cart.test.js']);
  });

  it('find the tests of a deleted or moved file', async () => {
    const deleted = await changed(SHOP, { 'src/cart.js': null });
    expect(deleted).toMatchObject({
      affected_tests: BOTH,
      selection: 'all',
      removed_functions: [{ name: 'total' }, { name: 'other' }],
    });
    expect(deleted.likely_tests[0]).toMatchObject({ file: 'cart.test.js', confidence: 'high' });
  });

  it('see two Rust functions of one name swap bodies', async () => {
    const impls = (first, second) =>
      `struct A;\nimpl X for A { fn f() { ${first}; } }\nimpl Y for A { fn f() { ${second}; } }\n`;
    const result = await changed(`== src/lib.rs\n${impls(1, 2)}`, { 'src/lib.rs': impls(2, 1) });
    expect(result.changed_functions.map(({ line }) => line)).toEqual([2, 3]);
  });
});

describe('configuration', () => {
  const configured = (yaml) => `${SHOP}  == .editorconfig\n  root\n  == .github/testreach.yml\n  ${yaml}`;

  it('can ignore a file that would select everything', async () => {
    const unruled = await changed(configured('exclude: []'), { '.env.test': 'x' });
    expect(unruled.affected_tests).toEqual(BOTH);
    expect(unruled.selection_reasons.join()).toContain('.env.test can affect any test');
    expect(await affected(configured('ignore_changes: .env.test'), { '.env.test': 'x' })).toEqual([]);
  });

  it('can select tests for prose', async () => {
    expect(
      await affected(configured('test_triggers: [{ files: "*.md", tests: "rest.*" }]'), ['Shop', 'Store']),
    ).toEqual(['rest.test.js']);
  });

  it('can replace the runner', async () => {
    const result = await changed(configured('test_commands: [{ tests: "**", run: yarn unit, folder: src }]'), [
      'prices.length',
      '0',
    ]);
    expect(result.test_command).toBe('(cd src && yarn unit ../cart.test.js)');
  });
});

describe('a test script', () => {
  const scripted = (scripts) =>
    changed(`${SHOP}  == package.json\n  ${JSON.stringify({ scripts })}`, ['prices.length', '0']);

  it('gives its options through another script', async () => {
    const result = await scripted({ test: 'npm run unit', unit: 'vitest --mode unit' });
    expect(result.test_command).toBe('npx vitest run --mode unit cart.test.js');
  });

  it('is run whole if it starts the runner twice', async () => {
    const result = await scripted({ test: 'npm run unit && jest -c slow.js', unit: 'jest' });
    expect(result.test_command).toBe('npm test');
  });

  it('may call itself', async () => {
    expect((await scripted({ test: 'vitest || npm run test' })).affected_tests).toEqual(['cart.test.js']);
  });
});

it.each([
  ['--typecheck', '== package.json\n{ "scripts": { "test": "vitest --typecheck" } }\n== a.js\nf();'],
  ['--doctest-glob', '== pytest.ini\n[pytest]\naddopts = --doctest-glob=*.md\n== a.py\nf()'],
])('warns that the tests which %s adds are not selected', async (option, tree) => {
  expect((await risk(tree)).warnings).toMatchObject([
    { id: 'tests-not-analysed', message: expect.stringContaining(option) },
  ]);
});

it('ranks a test that calls a function above one that only names its folder', async () => {
  const tree = `${SHOP}  == a.test.js\n  test('', () => scan('src'));`;
  const result = await changed(tree, ['prices.length', '0']);
  expect(result.affected_tests).toEqual(['a.test.js', 'cart.test.js']);
  expect(result.likely_tests.map(({ file }) => file)).toEqual(['cart.test.js']);
});

it('lists a test that its runner leaves out, although it uses a fixture of its own', async () => {
  const project = `
    == pytest.ini
    [pytest]
    testpaths = tests
    == tests/test_a.py
    def test_a(): pass
    == checks/test_b.py
    import pytest
    @pytest.fixture
    def cart(): return 1
    def test_b(cart): pass`;
  expect(await affected(project, ['return 1', 'return 2'])).toEqual(['checks/test_b.py']);
});

it('keeps a test that hands an object to a library, although another test calls the method itself', async () => {
  const tree = `
    == src/plugin.js
    export class Plugin { install() { return 'EDIT'; } }
    == test/direct.test.js
    import { Plugin } from '../src/plugin.js';
    test('', () => new Plugin().install());
    == test/handed.test.js
    import { use } from 'library';
    import { Plugin } from '../src/plugin.js';
    test('', () => use(new Plugin()));`;
  expect(await affected(tree, ['EDIT', 'edited'])).toEqual(['test/direct.test.js', 'test/handed.test.js']);
});
