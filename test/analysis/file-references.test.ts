// Changes that reach a test through a file that is not code, or in a way that cannot be followed.
import { describe, expect, it } from 'vitest';
import { findImpacts } from '../../src/analysis/change/impact.ts';
import { affectedTests } from '../../src/analysis/selection/affected-tests.ts';
import { TestNames } from '../../src/analysis/selection/test-names.ts';
import { readEdits } from '../../src/report/edits.ts';
import { affected, analysed, changed } from '../support/engine.ts';
import { newRepository, type Tree, write } from '../support/repository.ts';

const BREAK: [string, string] = ['BREAK', 'BROKEN'];

const WORKSPACE = `
    == package.json
    { "workspaces": ["packages/*"], "devDependencies": { "vitest": "3" } }
    == packages/spare/package.json
    { "name": "@shop/spare" }
    == packages/spare/safe.test.js
    test('', () => {});
    == packages/theme/package.json
    { "name": "@shop/theme", "main": "index.js" }
    == packages/theme/index.js
    export const id = () => 1;
    == packages/app/package.json
    { "name": "@shop/app" }`;

const PYTHON_PROJECT = `
    == pyproject.toml
    [project]
    name = "shop"
    == shop/__init__.py
    == tests/test_safe.py
    import shop
    def test_safe(): pass`;

describe('a style sheet', () => {
  const importing = (rule: string) => `${WORKSPACE}
    == packages/theme/parts/_colours.scss
    a { color: BREAK; }
    == packages/theme/all.scss
    @use "parts/colours";
    == packages/app/main.scss
    ${rule}
    == packages/app/hit.test.js
    import './main.scss';
    test('', () => {});
    == packages/app/safe.test.js
    test('', () => {});`;

  it.each(["@import '@shop/theme/all.scss';", '@use "../theme/all";', '@import url(~@shop/theme);'])(
    'reaches the importers of one that has %s',
    async (rule) => {
      const result = await changed(importing(rule), BREAK);
      expect(result.affected_tests).toEqual(['packages/app/hit.test.js']);
      expect(result.selection_reasons.join()).toContain('through packages/app/main.scss');
    },
  );

  it.each(["@import './all.scss';", "@import 'colours';", '.all { color: red; }'])(
    'is not named by %s in another package',
    async (rule) => expect(await affected(importing(rule), BREAK)).toEqual([]),
  );
});

describe('a template', () => {
  const including = (template: string, text: string) => `${PYTHON_PROJECT}
    == shop/mail/footer.md
    BREAK
    == shop/mail/${template}
    ${text}
    == shop/render.py
    def render(): return get_template("${template}")
    == tests/test_hit.py
    from shop.render import render
    def test_hit(): render()`;

  it.each(['welcome.j2', 'welcome.md'])('reaches the readers of %s, which includes it', async (template) => {
    expect(await affected(including(template, '{% include "footer.md" %}'), BREAK)).toEqual(['tests/test_hit.py']);
  });

  it('does not reach those of a page that only links to it', async () => {
    expect(await affected(including('welcome.md', '[More](footer.md)'), BREAK)).toEqual([]);
  });

  it('selects the package of one that includes it and that no code is known to read', async () => {
    const tree = (path: string) => `${PYTHON_PROJECT}
    == shop/mail/footer.md
    BREAK
    == ${path}
    {% include "mail/footer.md" %}`;
    expect(await affected(tree('shop/page.html'), BREAK)).toEqual(['tests/test_safe.py']);
    expect(await affected(tree('docs/page.html'), BREAK)).toEqual([]);
  });
});

describe('code that a settings file names', () => {
  const naming = (setting: string, path = 'shop/logging.ini') => `${PYTHON_PROJECT}
    == shop/case.py
    # OLD
    def upper(text): return "BREAK"
    == shop/logs.py
    from shop.case import upper
    class Loud:
        def format(self, text): return upper(text)
    == ${path}
    ${setting}
    == shop/boot.py
    def boot(): configure("logging.ini")
    == tests/test_hit.py
    from shop.boot import boot
    def test_hit(): boot()`;

  it.each(['class=shop.logs.Loud', 'factory = shop.logs:Loud', 'script = logs.py'])(
    'reaches the readers of %s, as does what it imports',
    async (setting) => expect(await affected(naming(setting), BREAK)).toEqual(['tests/test_hit.py']),
  );

  it('does not for a comment, or for a key that only starts like a module', async () => {
    expect(await affected(naming('class=shop.logs.Loud'), ['OLD', 'NEW'])).toEqual([]);
    const tree = `${naming('tools.title=Shop')}\n    == tools/__init__.py\n    import shop.case`;
    expect(await affected(tree, BREAK)).toEqual([]);
  });

  it('does not reach code that only names the folder of the file, or a page that has it as a script', async () => {
    const tree = (path: string, text: string, read: string) => `
    == src/a.js
    export const a = () => 'BREAK';
    == ${path}
    ${text}
    == safe.test.js
    test('', () => use('${read}'));`;
    expect(await affected(tree('docs/site.json', '{ "main": "../src/a.js" }', 'docs'), BREAK)).toEqual([]);
    expect(await affected(tree('demo.html', '<script src="src/a.js">', 'demo.html'), BREAK)).toEqual([]);
  });

  it("selects the package if no code is known to read the file, unless it is a tool's", async () => {
    const setting = 'class: shop.logs.Loud';
    expect(await affected(naming(setting, 'shop/wiring.yml'), BREAK)).toHaveLength(2);
    expect(await affected(naming(setting, '.github/labeler.yml'), BREAK)).toEqual([]);
    expect(await affected(naming(setting, 'codecov.yml'), BREAK)).toEqual([]);
  });
});

describe('data that a computed import loads', () => {
  const loading = (specifier: string) => `
    == src/words/fr.json
    "BREAK"
    == src/words.js
    export const word = (language) => import(${specifier});
    == hit.test.js
    import { word } from './src/words.js';
    test('', () => word());
    == other.test.js
    test('', () => {});`;

  it('selects its importers if they spell its extension, and otherwise its package', async () => {
    expect(await affected(loading("'./words/' + language + '.json'"), BREAK)).toEqual(['hit.test.js']);
    expect(await affected(loading("'./' + language"), BREAK)).toEqual(['hit.test.js', 'other.test.js']);
  });
});

describe('a changed manifest', () => {
  it('selects the tests that import the package by its old name', async () => {
    const tree = `${WORKSPACE}
    == packages/app/boot.js
    export { id } from '@shop/theme';
    == packages/app/hit.test.js
    import { id } from './boot.js';
    test('', () => id());
    == packages/app/safe.test.js
    test('', () => {});`;
    expect(await affected(tree, ['"name": "@shop/theme"', '"name": "@shop/look"'])).toEqual([
      'packages/app/hit.test.js',
    ]);
  });
});

describe('code that no test is known to load', () => {
  const tree = `${WORKSPACE}
    == packages/app/unused.js
    // OLD
    export const unused = () => 1;
    == packages/app/used.js
    export const used = () => 1;
    == packages/app/a.test.js
    import { used } from './used.js';
    test('', () => used());
    == packages/app/b.test.js
    test('', () => {});`;
  const APP_TESTS = ['packages/app/a.test.js', 'packages/app/b.test.js'];

  /** The loader is given to the linker directly, so that the test does not depend on which settings we can follow. */
  async function withUnknownLoader(edit: Tree) {
    const root = newRepository(tree);
    write(root, edit);
    const { analysis, change } = await analysed(root);
    const { graph } = analysis;
    for (const linker of graph.workspace.linkers.values())
      linker.unknownLoaders.push({ folder: 'packages/app', description: 'the resolver in jest.config.js' });
    const impacts = findImpacts(graph, await readEdits(change, graph.workspace), null, new Map());
    const { tests, reasons } = affectedTests(graph, impacts, new TestNames(graph), []);
    return { tests: tests.map(({ file }) => file.path), reasons };
  }

  it.each(['export const unused = () => 2;', null])('selects the package of an unknown loader: %s', async (text) => {
    expect(await withUnknownLoader({ 'packages/app/unused.js': text })).toEqual({
      tests: APP_TESTS,
      reasons: [
        '2 test files: packages/app/unused.js may be loaded through the resolver in jest.config.js, which cannot be followed.',
      ],
    });
  });

  it.each([
    ['packages/app/used.js', 'export const used = () => 2;', ['packages/app/a.test.js']],
    ['packages/app/unused.js', '// NEW\nexport const unused = () => 1;\n', []],
    ['packages/theme/index.js', 'export const id = () => 2;', []],
  ])('but not for a loaded file, a comment or another folder: %s', async (path, text, tests) => {
    expect((await withUnknownLoader({ [path]: text })).tests).toEqual(tests);
  });

  it('selects the package of a project file that does not parse', async () => {
    const broken = tree.replace('"@shop/app" }', '"@shop/app"');
    expect(await affected(broken, ['unused = () => 1', 'unused = () => 2'])).toEqual(APP_TESTS);
  });

  it('is said to be out of reach only when that is proved', async () => {
    const edit: [string, string] = ['unused = () => 1', 'unused = () => 2'];
    expect((await changed(tree, edit)).selection_reasons).toEqual(['No test file can run the changed code.']);
    expect((await changed(tree, { 'packages/theme/notes.bin': '1' })).selection_reasons).toEqual([
      'No test file is known to run the changed code, but the effect of packages/theme/notes.bin is not analysed.',
    ]);
  });
});
