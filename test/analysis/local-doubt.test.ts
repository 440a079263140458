// Code that cannot be followed selects the tests that it can concern, and no others.
import { describe, expect, it } from 'vitest';
import { affected, changed } from '../support/engine.ts';

const test = (path: string, body: string, imports = '') => `
  == ${path}
  ${imports}
  it('works', () => { ${body}; });`;
const BASE = `
  == package.json
  { "scripts": { "test": "vitest" } }
  == src/fares.js
  export function fare() { return 4; }`;
const EDIT: [string, string] = ['return 4', 'return 5'];

describe("a string with a folder's name", () => {
  it.each([
    ['an attribute', "image.getAttribute('src')", '', false],
    ['an expected value', "assert.equal(name, 'src')", "import assert from 'node:assert';", false],
    ["a library's argument", "madge('src')", "import madge from 'madge';", true],
    ['an argument of a method that takes files', "linter.lintFiles(['src'])", '', true],
    ['an argument of a program', "spawnSync('eslint', ['src'])", '', true],
    ['a path', "tool.go('./src')", '', true],
  ])('as %s', async (_, body, imports, isSelected) => {
    expect(await affected(BASE + test('test/a.test.js', body, imports), EDIT)).toHaveLength(Number(isSelected));
  });
});

describe('a name that two files share', () => {
  const project = (body: string) => `${BASE}
  == docs/guide.md
  distant
  == test/pages/guide.md
  near
  == NOTES.md
  top
  == test/pages/NOTES.md
  copy${test('test/a.test.js', body)}`;

  it('means the nearer one', async () => {
    expect(await affected(project("page('guide.md')"), ['distant', 'further'])).toEqual([]);
  });

  it('means the one beside it, and not one in a subfolder', async () => {
    const tree = `${BASE}\n  == src/guide.md\n  beside\n  == src/old/guide.md\n  below\n  == src/page.js\n  export const page = () => show('guide.md');`;
    const withTest = tree + test('test/a.test.js', 'page()', "import { page } from '../src/page.js';");
    expect(await affected(withTest, ['below', 'deeper'])).toEqual([]);
  });

  it('also means one whose path it spells from a folder above', async () => {
    expect(await affected(project("page('NOTES.md')"), ['top', 'summit'])).toEqual(['test/a.test.js']);
  });
});

describe('a script that reads the docs', () => {
  const project = (command: string) => `
  == package.json
  { "scripts": { "test": "vitest",
    "site": "node scripts/build-docs.js" } }
  == docs/guide.md
  old text
  == scripts/build-docs.js
  readFileSync(join(__dirname, '../docs/guide.md'));${test('test/a.test.js', `execSync(${command})`)}`;

  it.each([
    ['an unknown program', 'command', 0],
    ['the script', "'node scripts/build-docs.js'", 1],
    ['its task', "'npm run site'", 1],
  ])('counts for a test that starts %s: %s', async (_, command, count) => {
    expect(await affected(project(command), ['old text', 'new text'])).toHaveLength(count);
  });
});

describe('a load by a computed name', () => {
  const javascript = (folder: string) => `${BASE}
  == ${folder}/boot.js
  export const boot = (file) => require(file);
  == examples/shop/routes.js
  export const routes = () => 'home';${test('test/a.test.js', 'boot(process.env.ROUTES)', `import { boot } from '../${folder}/boot.js';`)}`;
  const python = (folder: string) => `
  == pyproject.toml
  [tool.pytest.ini_options]
  == ${folder}/boot.py
  import importlib
  def boot(name):
      return importlib.import_module(name)
  == examples/shop/routes.py
  def routes():
      return 'home'
  == tests/test_a.py
  import os
  from ${folder}.boot import boot
  def test_boot():
      assert boot(os.environ['ROUTES'])`;

  it.each([
    ['JavaScript', 'examples', javascript, 1],
    ['JavaScript', 'src', javascript, 0],
    ['Python', 'examples', python, 1],
    ['Python', 'library', python, 0],
  ])('may mean an example only from outside the source: %s in %s', async (_, folder, project, count) => {
    expect(await affected(project(folder), ['home', 'start'])).toHaveLength(count);
  });
});

describe('a worker', () => {
  const project = (url: string) => `${BASE}
  == src/pool.js
  export function start(url) {
    return new Worker(${url});
  }
  == src/resize.js
  self.onmessage = () => scale(2);
  == src/plain.js
  export default () => shrink(3);${test('test/pool.test.js', 'start()', "import { start } from '../src/pool.js';")}`;

  it("may be a module that uses a worker's API, and the reason says where it is started", async () => {
    expect(await affected(project('url'), EDIT)).toEqual([]);
    expect((await changed(project('url'), ['scale(2)', 'scale(3)'])).selection_reasons).toEqual([
      '1 test file: may run the changed code through the computed load at src/pool.js:2.',
    ]);
  });

  it('is the file that the call names', async () => {
    expect(await affected(project("join(folder, 'plain.js')"), ['shrink(3)', 'shrink(4)'])).toHaveLength(1);
    expect(await affected(project("join(folder, 'plain.js')"), ['scale(2)', 'scale(3)'])).toEqual([]);
  });

  it.each([
    ['none uses that API', project('url').replace('self.onmessage', 'handler')],
    ['it is given code', project('url, { eval: true }')],
  ])('may be any module if %s', async (_, tree) => {
    expect(await affected(tree, EDIT)).toEqual(['test/pool.test.js']);
  });
});

describe('a computed require', () => {
  const project = `${BASE}
  == src/plugins/tax.js
  export const rate = () => 20;
  == src/host.js
  export function load(name) { return require(name); }
  export function version() { return 1; }
  ${test('test/load.test.js', 'load(name)', "import { load } from '../src/host.js';")}
  ${test('test/version.test.js', 'version()', "import { version } from '../src/host.js';")}`;
  const declared = `${project}
  == .github/testreach.yml
  computed_loads: [{ files: src/host.js, loads: src/plugins }]`;

  it('counts only for the tests that can run it', async () => {
    const edit: [string, string] = ['export function fare', 'start();\nexport function fare'];
    expect(await affected(project, edit)).toEqual(['test/load.test.js']);
  });

  it('is a plain import if its text can be worked out', async () => {
    expect(await affected(project.replace('require(name)', "require(['fs'].join())"), EDIT)).toEqual([]);
  });

  it('loads only what computed_loads lists', async () => {
    expect(await affected(declared, EDIT)).toEqual([]);
    expect(await affected(declared, ['20', '21'])).toEqual(['test/load.test.js']);
  });

  it('has the same setting as a started program', async () => {
    const spawning = declared.replace('require(name)', 'fork(name), spawn(process.execPath, [name])');
    expect(await affected(spawning, EDIT)).toEqual([]);
    expect(await affected(spawning, ['20', '21'])).toEqual(['test/load.test.js']);
  });
});

describe('a browser test', () => {
  const part = (folder: string, manifest: object) => `
  == ${folder}/package.json
  ${JSON.stringify({ name: folder, ...manifest })}
  == ${folder}/src/main.js
  export function main() { return 'in ${folder}'; }`;
  const project = (folder: string) =>
    [
      part('web', { scripts: { dev: 'vite' }, dependencies: { ui: '*' } }),
      part('admin', { scripts: { dev: 'vite' } }),
      part('api', { dependencies: { express: '5' } }),
      part('ui', {}),
      part('tool', {}),
      '\n  == checks/package.json\n  {}',
      test(`${folder}/e2e/home.spec.js`, 'page.goto("/")', "import { test as it } from '@playwright/test';"),
    ].join('');

  it.each([
    ['web', ['web', 'api', 'ui']],
    ['checks', ['web', 'admin', 'api', 'ui']],
  ])('in %s is affected by %j', async (folder, expected) => {
    const selecting = [];
    for (const name of ['web', 'admin', 'api', 'ui', 'tool'])
      if ((await affected(project(folder), [`in ${name}`, 'edited'])).length > 0) selecting.push(name);
    expect(selecting).toEqual(expected);
  });
});

describe('a doctest', () => {
  const project = `
  == pytest.ini
  [pytest]
  addopts = --doctest-modules
  == shop/__init__.py
  == shop/cart.py
  """
  >>> from shop import tax
  >>> total() + tax.rate()
  """
  def total():
      return "in cart"
  def count():
      return 1
  == shop/tax.py
  def rate():
      return "in tax"
  == shop/stock.py
  def level():
      return "in stock"
  == tests/test_count.py
  from shop.cart import count
  def test_count():
      assert count()`;

  it.each([
    ['its own module', 'in cart', ['shop/cart.py']],
    ['what it imports', 'in tax', ['shop/cart.py']],
    ['nothing else', 'in stock', []],
  ])('can use %s, and a test that imports its file does not run it', async (_, text, expected) => {
    expect(await affected(project, [text, 'edited'])).toEqual(expected);
  });
});
