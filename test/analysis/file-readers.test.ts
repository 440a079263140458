// Code that reads or lists files without importing them. Tests are named for whether the edit can break them.
import { describe, expect, it } from 'vitest';
import { affected, changed } from '../support/engine.ts';

/** Only a comment changes, so no rule about running code can select a test. */
const COMMENT: [string, string] = ['OLD', 'NEW'];

const JS_PROJECT = `
    == package.json
    { "name": "shop", "devDependencies": { "vitest": "3" } }
    == src/rules/tax.js
    // OLD
    export const tax = () => 1;
    == src/other/spare.js
    export const spare = () => 1;
    == test/safe.test.js
    import { tax } from '../src/rules/tax.js';
    test('', () => tax());`;

const PYTHON_PROJECT = `
    == pyproject.toml
    [project]
    name = "shop"
    == shop/__init__.py
    from .rules.tax import tax
    == shop/rules/__init__.py
    == shop/other/__init__.py
    == shop/rules/tax.py
    def tax():
        # OLD
        return 1
    == tests/test_safe.py
    from shop import tax
    def test_safe(): tax()`;

/** The code is in the product, where a string that names a folder is not enough to select a test. */
const jsReader = (code: string, rest = '') => `${JS_PROJECT}
    == src/app/scan.js
    ${code}
    == test/hit.test.js
    import { scan } from '../src/app/scan.js';
    test('', () => scan());${rest}`;

const pythonReader = (imports: string, expression: string, rest = '') => `${PYTHON_PROJECT}
    == shop/app/scan.py
    ${imports}
    def scan(name):
        return ${expression}
    == tests/test_hit.py
    from shop.app.scan import scan
    def test_hit(): scan("")${rest}`;

describe('JavaScript that reads code as text', () => {
  it.each([
    "export const scan = (name) => fs.readFileSync(path.join(__dirname, '..', 'rules', name));",
    "export const scan = (name) => readFile(__dirname + '/../rules/' + name + '.js');",
    'export const scan = (name) => readFile(new URL(`../rules/$' + '{name}.js`, import.meta.url));',
    "const HERE = dirname(fileURLToPath(import.meta.url)); export const scan = (n) => readFile(join(HERE, '../rules', n));",
    "export const scan = (name) => readFile(resolve(process.cwd(), 'src/rules', name));",
    "export const scan = () => readFile(require.resolve('../rules/tax'));",
    "import text from '../rules/tax.js?raw'; export const scan = () => text;",
    "export const scan = () => import.meta.glob('../rules/*.js', { query: '?raw' });",
    "export const scan = () => globSync('**/*.{js,ts}', { cwd: join(__dirname, '..') }).map((f) => readFile(f));",
    "import find from 'fast-glob'; export const scan = () => find.sync(['src/rules/*']).map((f) => readFile(f));",
    "export const scan = () => autoload({ dir: join(import.meta.dirname, '../rules') });",
    "export class scan { constructor() { this.at = join(__dirname, '../rules'); } get(n) { readFile(join(this.at, n)); } }",
  ])('%s', async (code) => {
    expect(await affected(jsReader(code), COMMENT)).toEqual(['test/hit.test.js']);
  });

  it.each([
    "export const scan = (name) => readFile(join(__dirname, '../other', name));",
    "export const scan = (name) => readFile(join(__dirname, '../rules', name + '.json'));",
    "export const scan = (name) => readFile(join(__dirname, '..', name));",
    "export const scan = () => readdirSync(join(__dirname, '../rules'));",
    "export const scan = () => readdirSync('src').map((f) => readFile(f));",
    "export const scan = (root) => readdirSync(join(root, 'src')).map((f) => readFile(f));",
    "export const scan = () => createServer({ root: join(__dirname, '../..') });",
    "export const scan = () => mkdirSync(join(__dirname, '../rules'));",
    "export const scan = () => import.meta.glob('../rules/*.js');",
  ])('but not %s', async (code) => {
    expect(await affected(jsReader(code), COMMENT)).toEqual([]);
  });

  it('follows a folder that another module exports', async () => {
    const code =
      "import { SRC } from '../paths.js'; export const scan = () => readdirSync(SRC).map((f) => readFile(f));";
    const tree = jsReader(code, "\n    == src/paths.js\n    export const SRC = join(__dirname, 'rules');");
    expect(await affected(tree, COMMENT)).toEqual(['test/hit.test.js']);
  });

  it('follows a folder into a helper that lists it, for the test that passes that folder', async () => {
    const tree = `${JS_PROJECT}
    == test/walk.js
    export const walk = (folder) => readdirSync(folder, { recursive: true });
    == test/hit.test.js
    import { walk } from './walk.js';
    test('', () => walk(join(__dirname, '..')));
    == test/other.test.js
    import { walk } from './walk.js';
    test('', () => walk(__dirname));`;
    expect(await affected(tree, COMMENT)).toEqual(['test/hit.test.js']);
  });

  it.each([
    "test('', () => readdirSync('.'));",
    "test('', () => globby('**/*.js'));",
    "import find from 'fast-glob';\n    test('', () => find('**/*.js'));",
    "import text from '../src/rules/tax?raw';\n    test('', () => text);",
    "test('', () => check(require.resolve('../src/rules/tax')));",
    "test('', () => check(new URL('../lib/../src/rules/.', import.meta.url)));",
  ])('is found in a test file: %s', async (code) => {
    const tree = `${JS_PROJECT}\n    == test/hit.test.js\n    ${code}`;
    expect(await affected(tree, COMMENT)).toEqual(['test/hit.test.js']);
  });
});

describe('Python that reads code as text', () => {
  const PATH = 'from pathlib import Path';
  it.each([
    [PATH, '(Path(__file__).resolve().parents[1] / "rules" / f"{name}.py").read_text()'],
    [PATH, '[f.read_text() for f in Path(__file__).parent.parent.rglob("*.py")]'],
    [PATH, 'Path(__file__).parent.with_name("rules").joinpath("{}.py".format(name)).open()'],
    ['import os', 'open(os.path.join(os.path.dirname(__file__), os.pardir, "rules", "%s.py" % name))'],
    ['import os, shop', '[open(f) for f in os.walk(shop.__path__[0])]'],
    ['import glob', '[open(f) for f in glob.glob("shop/rules/*.py")]'],
    ['import inspect, shop', 'inspect.getsource(shop.tax)'],
    ['from importlib import resources', 'resources.files("shop.rules").joinpath(name).read_text()'],
    ['import pkgutil', 'pkgutil.get_data("shop.rules", name)'],
  ])('%s: %s', async (imports, expression) => {
    expect(await affected(pythonReader(imports, expression), COMMENT)).toEqual(['tests/test_hit.py']);
  });

  it.each([
    [PATH, '[f.read_text() for f in Path(__file__).parents[1].rglob("*.sql")]'],
    [PATH, '[f.read_text() for f in name.rglob("*.py")]'],
    [PATH, 'open(Path(__file__).parents[1] / "rules" / name, "w")'],
    ['import sys, os', 'sys.path.append(os.path.dirname(__file__) + "/../rules")'],
    ['import pkgutil, shop.rules', 'pkgutil.iter_modules(shop.rules.__path__)'],
    ['import inspect, shop.other', 'inspect.getsource(shop.other)'],
  ])('but not %s: %s', async (imports, expression) => {
    expect(await affected(pythonReader(imports, expression), COMMENT)).toEqual([]);
  });

  it('follows a folder that a fixture returns', async () => {
    const tree = `${PYTHON_PROJECT}
    == tests/conftest.py
    import pathlib, pytest
    @pytest.fixture
    def root():
        return pathlib.Path(__file__).parents[1]
    == tests/test_hit.py
    def test_hit(root): root.glob("**/*.py")
    == tests/test_temporary.py
    def test_temporary(tmp_path): tmp_path.glob("**/*.py")`;
    expect(await affected(tree, COMMENT)).toEqual(['tests/test_hit.py']);
  });

  it('finds prose in a folder of resources that holds no code', async () => {
    const read = 'files("shop.prompts").joinpath(f"{name}.md").read_text()';
    const tree = pythonReader('from importlib.resources import files', read, '\n    == shop/prompts/greet.md\n    Hi');
    expect(await affected(tree, { 'shop/prompts/greet.md': 'Bye' })).toEqual(['tests/test_hit.py']);
    expect(await affected(tree, { 'shop/other/notes.md': 'Bye' })).toEqual([]);
  });
});

describe('a listing', () => {
  const listing = jsReader("export const scan = () => readdirSync(join(__dirname, '../rules'));");

  it('changes when a file is added to its folder, and not to another', async () => {
    expect(await affected(listing, { 'src/rules/duty.js': 'export {};' })).toEqual(['test/hit.test.js']);
    expect(await affected(listing, { 'src/other/duty.js': 'export {};' })).toEqual([]);
  });

  it('changes when a file is deleted', async () => {
    const tree = `${listing}\n    == src/rules/duty.js\n    export {};`;
    expect(await affected(tree, { 'src/rules/duty.js': null })).toEqual(['test/hit.test.js']);
  });

  it('sees a new subfolder, but nothing inside an old one unless it is recursive', async () => {
    const tree = `${listing}\n    == src/rules/eu/vat.js\n    export {};`;
    const inOldFolder = { 'src/rules/eu/duty.js': 'export {};' };
    expect(await affected(tree, { 'src/rules/us/duty.js': 'export {};' })).toEqual(['test/hit.test.js']);
    expect(await affected(tree, inOldFolder)).toEqual([]);
    const recursive = tree.replace("'../rules')", "'../rules'), { recursive: true }");
    expect(await affected(recursive, inOldFolder)).toEqual(['test/hit.test.js']);
  });

  it('is matched by its folder name when its start is unknown', async () => {
    const tree = jsReader("export const scan = (root) => readdirSync(join(root, 'rules'));");
    expect(await affected(tree, { 'src/rules/duty.js': 'export {};' })).toEqual(['test/hit.test.js']);
  });

  it('covers the modules that pkgutil finds', async () => {
    const tree = pythonReader('import pkgutil, shop.rules', 'pkgutil.iter_modules(shop.rules.__path__)');
    expect(await affected(tree, { 'shop/rules/duty.py': 'A = 1' })).toEqual(['tests/test_hit.py']);
    expect(await affected(tree, { 'shop/other/duty.py': 'A = 1' })).toEqual([]);
  });
});

describe('a file that is run from its text', () => {
  it('brings in what it imports', async () => {
    const tree = pythonReader(
      'from pathlib import Path',
      'exec((Path(__file__).parent / "profiles" / name).read_text())',
      `
    == shop/app/profiles/fast.py
    from shop.limits import LIMIT
    == shop/limits.py
    LIMIT = 1`,
    );
    expect(await affected(tree, { 'shop/limits.py': 'LIMIT = 2' })).toEqual(['tests/test_hit.py']);
    expect(await affected(tree, { 'shop/unused.py': 'LIMIT = 2' })).toEqual([]);
  });

  it('may be any that no test loads, if its path is unknown', async () => {
    const tree = pythonReader('', 'exec(open(name).read())');
    const result = await changed(tree, { 'shop/unused.py': 'LIMIT = 2' });
    expect(result.affected_tests).toEqual(['tests/test_hit.py']);
    expect(result.selection_reasons.join()).toContain('the text that shop/app/scan.py runs as code');
  });

  it('is not taken to be one that a test imports', async () => {
    const tree = jsReader('export const scan = (path) => vm.runInThisContext(readFileSync(path));');
    expect(await affected(tree, { 'src/other/spare.js': 'export {};' })).toEqual(['test/hit.test.js']);
    expect(await affected(tree, ['tax = () => 1', 'tax = () => 2'])).toEqual(['test/safe.test.js']);
  });
});

it("does not take a runner's settings to read the code that they only name", async () => {
  const tree = `
    == package.json
    { "scripts": { "test": "vitest run" } }
    == vitest.config.js
    export default { test: { coverage: { exclude: ['lib/tool.js'] } } };
    == lib/tool.js
    export const tool = () => 'EDIT';
    == test/tool.test.js
    import { tool } from '../lib/tool.js';
    test('tool', () => tool());
    == test/other.test.js
    test('other', () => {});`;
  expect(await affected(tree, ['EDIT', 'edited'])).toEqual(['test/tool.test.js']);
});
