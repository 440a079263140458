// Manifests and compiler settings are compared key by key.
import { describe, expect, it } from 'vitest';
import { ALL, JS, json, jsTest, PACKAGE, PYTHON, pyTest, replacing, select, withPackage } from './projects.ts';

describe('package.json', () => {
  const edited = (fields: object, base = JS) =>
    select(base, { 'package.json': json({ ...JSON.parse(base['package.json']), ...fields }) });

  it('selects nothing for metadata, and the reason names the key', async () => {
    expect(await edited({ version: '1.1.0' })).toMatchObject({
      tests: [],
      reason: 'Only `version` in package.json changed.',
    });
  });

  it.each([
    { description: 'Other', keywords: ['a'], prettier: { semi: false } },
    { scripts: { ...PACKAGE.scripts, lint: 'eslint src', 'docs:build': 'typedoc' } },
    { scripts: { ...PACKAGE.scripts, prelint: 'a', 'check:types': 'tsc', 'test:lint': 'b', bench: 'c' } },
  ])('selects nothing for %j', async (fields) => expect((await edited(fields)).tests).toEqual([]));

  it.each([
    ['type', { type: 'module' }],
    ['name', { name: 'store' }],
    ['somethingNew', { somethingNew: {} }],
    ['overrides.qs', { overrides: { qs: '6.0.0' } }],
    ['scripts.test', { scripts: { ...PACKAGE.scripts, test: 'vitest run --bail 1' } }],
    ['scripts.prepublish', { scripts: { ...PACKAGE.scripts, prepublish: 'tsc' } }],
    ['scripts.bench:test', { scripts: { ...PACKAGE.scripts, 'bench:test': 'a' } }],
    ['scripts.build', { scripts: { ...PACKAGE.scripts, build: 'tsc' } }],
  ])('selects the package for %s', async (key, fields) => {
    expect(await edited(fields)).toMatchObject({
      tests: ALL,
      reason: `2 test files: \`${key}\` in package.json can affect any test of the repository.`,
    });
  });

  it('selects the package when conditions change places', async () => {
    const base = withPackage({ exports: { node: './a.js', default: './b.js' } });
    expect((await edited({ exports: { default: './b.js', node: './a.js' } }, base)).tests).toEqual(ALL);
  });

  it('selects the package for a lint script that the test script runs', async () => {
    const scripts = { test: 'npm run lint && vitest run', lint: 'eslint .' };
    expect((await edited({ scripts: { ...scripts, lint: 'xo' } }, withPackage({ scripts }))).tests).toEqual(ALL);
  });

  it.each([
    ['imports it', "export { version } from '../package.json';\n"],
    ["reads npm's variable", 'export const version = process.env.npm_package_version;\n'],
  ])('selects the tests of code that %s', async (_, text) => {
    expect((await edited({ version: '2.0.0' }, { ...JS, 'src/price.js': text })).tests).toEqual(['price']);
  });

  it.each([
    ["import { version } from '../package.json';", ['price'], []],
    ["import manifest from '../package.json' with { type: 'json' };\nconsole.log(manifest.name);", [], []],
    ["const { description: text } = require('../package.json');", [], ['price']],
    ["exports.version = require('../package').version;", ['price'], []],
    ["import manifest from '../package.json';\nconsole.log(manifest.name, manifest);", ['price'], ['price']],
    ["import { default as manifest } from '../package.json';", ['price'], ['price']],
    ["const { name, ...rest } = require('../package.json');", ['price'], ['price']],
    ["export const manifest = require('../package.json');", ['price'], ['price']],
  ])('counts only the fields that code sees in %s', async (text, forVersion, forDescription) => {
    const base = { ...JS, 'src/price.js': text };
    expect((await edited({ version: '2.0.0' }, base)).tests).toEqual(forVersion);
    expect((await edited({ description: 'Other' }, base)).tests).toEqual(forDescription);
  });

  it('is the same with a byte order mark and CRLF', async () => {
    const text = `\uFEFF${json({ ...PACKAGE, version: '1.0.1' }).replaceAll('\n', '\r\n')}`;
    expect((await select(JS, { 'package.json': text })).tests).toEqual([]);
  });

  it('selects the package if it does not parse', async () => {
    expect((await replacing(JS, 'package.json', '"1.0.0",', '"1.0.1"')).tests).toEqual(ALL);
  });
});

describe('a release of a workspace', () => {
  const release = (version: string, range: string) => ({
    'packages/core/package.json': json({ name: 'core', version, main: 'index.js' }),
    'packages/app/package.json': json({ name: 'app', dependencies: { core: range } }),
  });
  const base = {
    'package.json': json({ workspaces: ['packages/*'], scripts: { test: 'vitest run' } }),
    'packages/core/index.js': 'export const one = 1;\n',
    'packages/app/app.test.js': jsTest('core'),
    ...release('1.0.0', '^1.0.0'),
  };

  it("selects nothing while siblings get the repository's copy", async () => {
    expect((await select(base, release('2.0.0', '^2.0.0'))).tests).toEqual([]);
    expect((await select(base, release('1.1.0', '^1.0.0'))).tests).toEqual([]);
  });

  it('selects the tests of a sibling that is left behind', async () => {
    expect((await select(base, release('2.0.0', '^1.0.0'))).tests).toEqual(['app']);
  });
});

describe('tsconfig.json', () => {
  const TSCONFIG = '{\n  // Shared\n  "compilerOptions": { "noUnusedLocals": false, "target": "es2020", },\n}\n';
  const edited = async (from: string, to: string, fields = {}) =>
    (await replacing(withPackage(fields, { 'tsconfig.json': TSCONFIG }), 'tsconfig.json', from, to)).tests;

  it('selects nothing for a check or a comment', async () => {
    expect(await edited('false', 'true')).toEqual([]);
    expect(await edited('Shared', 'Common')).toEqual([]);
  });

  it('selects the package for an option that alters the output', async () => {
    expect(await edited('es2020', 'es2022')).toEqual(ALL);
  });

  it('selects the package for a check if the runner checks types', async () => {
    expect(await edited('false', 'true', { devDependencies: { 'ts-jest': '29' } })).toEqual(ALL);
  });

  it("counts a package's types for another whose runner checks them", async () => {
    const base = {
      'core/package.json': json({ name: 'core', main: 'index.js', types: 'a.d.ts' }),
      'core/index.js': 'export const one = 1;\n',
      'app/package.json': json({ scripts: { test: 'jest' }, devDependencies: { core: '*', 'ts-jest': '29' } }),
      'app/app.test.js': jsTest('core'),
    };
    expect((await replacing(base, 'core/package.json', 'a.d.ts', 'b.d.ts')).tests).toEqual(['app']);
  });
});

describe("Python's manifests", () => {
  const edited = async (from: string, to: string, base = PYTHON) =>
    (await replacing(base, 'pyproject.toml', from, to)).tests;

  it("select nothing for metadata or a linter's table", async () => {
    expect(await edited('1.0.0', '1.1.0')).toEqual([]);
    expect(await edited('= 100', '= 120')).toEqual([]);
  });

  it("select the package for the runner's table, or one that is not known", async () => {
    expect(await edited('-q', '-x')).toEqual(ALL);
    expect(await edited('[tool.ruff]', '[tool.other]')).toEqual(ALL);
  });

  it('select the tests that look the version up, but not for a description', async () => {
    const base = { ...PYTHON, 'tests/test_about.py': pyTest('from importlib.metadata import version') };
    expect(await edited('1.0.0', '1.1.0', base)).toEqual(['about']);
    expect(await edited('Sells', 'Buys', base)).toEqual([]);
  });

  it.each([
    ['max-line-length = 80', 'max-line-length = 99', []],
    ['flake8 shop', 'flake8 .', []],
    ['flake8 shop', 'pytest --flakes', ALL],
    ['    attrs', '    attrs<23', ALL],
  ])('judge "%s" → "%s" in tox.ini', async (from, to, tests) => {
    const tox =
      '[testenv]\ndeps =\n    attrs\ncommands = pytest\n[testenv:lint]\ncommands = flake8 shop\n[flake8]\nmax-line-length = 80\n';
    expect((await replacing({ ...PYTHON, 'tox.ini': tox }, 'tox.ini', from, to)).tests).toEqual(tests);
  });
});

describe('Cargo.toml', () => {
  const RUST = {
    'Cargo.toml': `[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n[features]\nfast = []
[dev-dependencies]\nitoa = { version = "1.0.1", features = ["std"] }\n[lints.clippy]\npedantic = "warn"\n`,
    'src/lib.rs': 'pub fn price() -> u8 { 3 }\n',
    'tests/price.rs': '#[test]\nfn works() { shop::price(); }\n',
    'tests/query.rs': '#[test]\nfn works() { itoa::Buffer::new(); }\n',
    'tests/about.rs': '#[test]\nfn works() { assert_eq!(env!("CARGO_PKG_VERSION"), "0.1.0"); }\n',
  };

  it.each([
    ['"warn"', '"deny"', []],
    ['0.1.0', '0.2.0', ['about']],
    ['1.0.1', '1.0.2', ['query']],
    ['["std"]', '[]', ['about', ...ALL]],
    ['fast = []', 'default = []', ['about', ...ALL]],
    ['2021', '2024', ['about', ...ALL]],
  ])('judges %s → %s', async (from, to, tests) => {
    const selected = (await replacing(RUST, 'Cargo.toml', from, to)).tests;
    expect(selected.filter((name) => name !== 'lib')).toEqual(tests);
  });
});

it.each([
  ['flit_core>=3.11,<4', []],
  ['flit_core<3', ALL],
  ['hatchling', ALL],
])('judges the build requirement %s in place of flit_core<4', async (requirement, expected) => {
  const base = {
    ...PYTHON,
    'pyproject.toml': `${PYTHON['pyproject.toml']}[build-system]\nrequires = ["flit_core<4"]\n`,
  };
  expect((await replacing(base, 'pyproject.toml', 'flit_core<4', requirement)).tests).toEqual(expected);
});
