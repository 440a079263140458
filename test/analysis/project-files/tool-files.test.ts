// The files of tools that take no part in a test run, and the ways in which a tool does take part.
import { describe, expect, it } from 'vitest';
import { ALL, JS, jsTest, PYPROJECT, PYTHON, select, withPackage } from './projects.ts';

describe("a tool's file", () => {
  it('selects nothing, and the reason names it', async () => {
    const edit = { '.github/dependabot.yml': 'version: 2\n', 'eslint.config.js': 'export default [];\n' };
    expect(await select(JS, edit)).toMatchObject({
      tests: [],
      reason: 'Only .github/dependabot.yml (for a bot) and eslint.config.js (for ESLint) changed.',
    });
  });

  it('selects nothing in Python, where an import may be computed', async () => {
    const base = { ...PYTHON, 'shop/price.py': 'def load(name):\n    return __import__(name)\n' };
    const edit = { 'docs/conf.py': 'project = "shop"\n', '.pre-commit-config.yaml': 'repos: []\n', 'ruff.toml': '' };
    expect((await select(base, edit)).tests).toEqual([]);
  });

  it.each(['.env.test', '.gitattributes', 'babel.config.js', 'test/cases/.eslintrc', 'src/templates/.prettierrc'])(
    'is not %s',
    async (path) => expect((await select(JS, { [path]: 'x;\n' })).tests).toEqual(ALL),
  );

  it('is not a file that was renamed to one', async () => {
    const text = 'A=1\nB=2\n';
    expect((await select({ ...JS, '.env': text }, { '.env': null, '.prettierignore': text })).tests).toEqual(ALL);
  });

  it.each([
    ['runs it', { test: 'eslint . && vitest run' }],
    ['has a hook that runs it', { test: 'vitest run', pretest: 'npm run check', check: 'eslint .' }],
    ['runs it by a pattern', { test: 'run-s check:* unit', unit: 'vitest run', 'check:code': 'eslint .' }],
  ])('selects the package if the test script %s', async (_, scripts) => {
    const { tests, reason } = await select(withPackage({ scripts }), { '.eslintrc.json': '{}' });
    expect(tests).toEqual(ALL);
    expect(reason).toContain('because the test run in package.json names `eslint`');
  });

  it("selects the package if a runner's configuration names it, but not in a comment", async () => {
    const configured = (text: string) => select({ ...JS, 'vitest.config.js': text }, { '.eslintrc.json': '{}' });
    const plugin = "import lint from 'vite-plugin-eslint';\nexport default { plugins: [lint()] };\n";
    expect((await configured(plugin)).tests).toEqual(ALL);
    expect((await configured('/* eslint-disable */\nexport default {};\n')).tests).toEqual([]);
  });

  it.each([
    ['a plugin of pytest', { 'pyproject.toml': PYPROJECT.replace('"ruff"', '"pytest-ruff"') }],
    ["the Makefile's test target", { Makefile: 'test:\n\truff check\n\tpytest\n' }],
  ])('selects the package if %s runs it', async (_, files) => {
    expect((await select({ ...PYTHON, ...files }, { 'ruff.toml': '' })).tests).toEqual(ALL);
  });

  it.each([
    ['[testenv]\ncommands = pytest\n[testenv:style]\ncommands = ruff check\n', []],
    ['[testenv]\ncommands =\n  ruff check\n  pytest\n', ALL],
  ])('counts only the environments of tox that run tests: %j', async (tox, tests) => {
    expect(
      (await select({ ...PYTHON, 'tox.ini': `[tox]\nenvlist = py, style\n${tox}` }, { 'ruff.toml': '' })).tests,
    ).toEqual(tests);
  });

  it.each([
    ['imports the tool', jsTest('eslint')],
    ['reads the file', `import fs from 'node:fs';\ntest('', () => fs.readFileSync('.eslintrc.json'));\n`],
    ['starts the tool', `import { execSync } from 'node:child_process';\ntest('', () => execSync('eslint src'));\n`],
  ])('selects a test that %s', async (_, text) => {
    expect((await select({ ...JS, 'test/lint.test.js': text }, { '.eslintrc.json': '{}' })).tests).toEqual(['lint']);
  });
});
