// An updated dependency selects the tests that load its importers, its whole package, or nothing.
import { describe, expect, it } from 'vitest';
import { graphOf, JS_FORMATS, PYTHON_FORMATS, writeCargoLock } from './lock-formats.ts';
import {
  ALL,
  type Files,
  JS,
  json,
  jsTest,
  PACKAGE,
  PYPROJECT,
  PYTHON,
  pyTest,
  replacing,
  select,
  withPackage,
} from './projects.ts';

const [, , writeNpm] = JS_FORMATS[1];
const EDGES = ['qs > side-channel', 'eslint > espree', 'vitest > tinyspy @types/node'];

function npmUpdate(updated: string, base = JS, edges = EDGES) {
  const lock = (name?: string) => ({ 'package-lock.json': writeNpm(graphOf(edges, name), []) });
  return select({ ...base, ...lock() }, lock(updated));
}

const withDevelopment = (name: string, others: Files = {}) =>
  withPackage({ devDependencies: { ...PACKAGE.devDependencies, [name]: '*' } }, others);

describe('a locked package', () => {
  it.each(JS_FORMATS)('is followed to its importers in %s', async (_, file, write) => {
    const lock = (name?: string) => ({ [file]: write(graphOf(EDGES, name), ['qs', 'eslint', 'vitest']) });
    expect(await select({ ...JS, ...lock() }, lock('side-channel'))).toMatchObject({
      tests: ['query'],
      reason: '1 test file: `side-channel` 1.0.0 → 1.1.0 (through `qs`) is imported by src/query.js.',
      likely: [{ file: 'test/query.test.js', confidence: 'medium', reasons: ['imports src/query.js, which uses qs'] }],
    });
  });

  it('selects nothing if only a linter needs it', async () => {
    expect(await npmUpdate('espree')).toMatchObject({
      tests: [],
      reason: 'Only `espree` 1.0.0 → 1.1.0 (through `eslint`) in package-lock.json changed.',
    });
  });

  it('selects the package if the test script runs that linter', async () => {
    expect((await npmUpdate('espree', withPackage({ scripts: { test: 'eslint . && vitest' } }))).tests).toEqual(ALL);
  });

  it('selects the package if the runner needs it', async () => {
    expect((await npmUpdate('tinyspy')).tests).toEqual(ALL);
  });

  it('selects nothing if it only has types, unless the runner checks them', async () => {
    expect((await npmUpdate('@types/node')).tests).toEqual([]);
    expect((await npmUpdate('@types/node', withDevelopment('ts-jest'))).tests).toEqual(ALL);
  });

  it.each([
    ['nothing imports it', {}, ALL],
    ['only a test imports it', { 'test/price.test.js': jsTest('extra/sub') }, ['price']],
    ['only a script imports it', { 'scripts/release.js': "import 'extra';\n" }, []],
    ['a configuration imports it', { 'babel.config.js': "require('extra');\n" }, ALL],
    [
      'a test imports it and a runner loads it',
      { 'test/price.test.js': jsTest('extra'), '.mocharc.json': '{"require":"extra/register"}' },
      ALL,
    ],
    [
      'a test imports it and a string names it',
      { 'test/price.test.js': jsTest('extra'), 'src/query.js': "export const view = 'home.extra';\n" },
      ALL,
    ],
  ])('for development, if %s', async (_, files, tests) => {
    expect((await npmUpdate('extra', withDevelopment('extra', files), [...EDGES, 'extra'])).tests).toEqual(tests);
  });

  it.each([
    ['hbs', 'src/price.js', ['price']],
    ['hbs', 'src/unused.js', ALL],
    ['hbs', 'test/price.test.js', ALL],
    ['canvas', 'src/price.js', ALL],
  ])('that nothing imports, if it is %s and %s names it', async (name, file, tests) => {
    const base = withDevelopment(name, { [file]: `${JS[file] ?? ''}export const engine = '${name}';\n` });
    expect((await npmUpdate(name, base, [...EDGES, name])).tests).toEqual(tests);
  });

  it('selects the package if a script that the test command starts imports it', async () => {
    const fields = { scripts: { test: 'node scripts/build.js && vitest' }, devDependencies: { extra: '*' } };
    const base = withPackage(fields, { 'scripts/build.js': "import 'extra';\n" });
    expect((await npmUpdate('extra', base, [...EDGES, 'extra'])).tests).toEqual(ALL);
  });

  it.each([
    ['turbo.json', { tasks: { test: { dependsOn: ['build'] } } }, ALL],
    ['turbo.json', { tasks: { 'shop#test': { dependsOn: ['all'] }, all: { dependsOn: ['^build'] } } }, ALL],
    ['nx.json', { targetDefaults: { test: { dependsOn: [{ target: 'build' }] } } }, ALL],
    ['turbo.json', { tasks: { test: {}, deploy: { dependsOn: ['build'] } } }, []],
  ])('is part of the test run if %s has the build that uses it run first: %j', async (file, tasks, tests) => {
    const scripts = { test: 'vitest', build: 'tsc && node scripts/build.js' };
    const files = { [file]: json(tasks), 'scripts/build.js': "import 'extra';\n" };
    const base = withPackage({ scripts, devDependencies: { extra: '^1', typescript: '^5' } }, files);
    expect((await replacing(base, 'package.json', '^1', '^2')).tests).toEqual(tests);
    expect((await replacing(base, 'package.json', '^5', '^6')).tests).toEqual(tests);
  });

  it('selects the package if it is needed at run time and only a script imports it', async () => {
    const { tests, reason } = await npmUpdate('qs', { ...JS, 'src/query.js': '', 'scripts/a.js': "import 'qs';\n" });
    expect(tests).toEqual(ALL);
    expect(reason).toContain('because no import shows what uses `qs`');
  });

  it('selects the importers of a package that no manifest asks for', async () => {
    expect((await npmUpdate('espree', { ...JS, 'src/price.js': "import 'espree';\n" })).tests).toEqual(['price']);
  });

  it('selects the package if nothing is known to need it', async () => {
    expect((await npmUpdate('stray', JS, [...EDGES, 'stray'])).tests).toEqual(ALL);
  });

  it('is found in a file that cannot be parsed', async () => {
    const component = {
      'src/a.vue': "<script>import qs from 'qs';</script>\n",
      'test/price.test.js': jsTest('../src/a.vue'),
    };
    expect((await npmUpdate('side-channel', { ...JS, ...component })).tests).toEqual(ALL);
  });
});

describe('a lockfile', () => {
  const base = { ...JS, 'package-lock.json': writeNpm(graphOf(EDGES), []) };

  it.each([
    ['has a conflict', `<<<<<<< HEAD\n${base['package-lock.json']}`, 'could not be compared'],
    ['changes its format', base['package-lock.json'].replace(': 3', ': 2'), '`lockfileVersion` in package-lock.json'],
    ['is past the limit', base['package-lock.json'] + ' '.repeat(2 ** 24), 'it is larger than 16 MiB'],
    ['is deleted', null, 'package-lock.json can affect any test'],
  ])('selects the package if it %s', async (_, text, reason) => {
    expect(await select(base, { 'package-lock.json': text })).toMatchObject({
      tests: ALL,
      reason: expect.stringContaining(reason),
    });
  });

  it('may be larger than a file of source', async () => {
    const text = writeNpm(graphOf(EDGES, 'qs'), []) + ' '.repeat(2 ** 22);
    expect((await select(base, { 'package-lock.json': text })).tests).toEqual(['query']);
  });

  it('counts a new checksum, and a range that it does not yet reflect', async () => {
    const [from, to] = ['"node_modules/qs": {', '"node_modules/qs": { "integrity": "other",'];
    expect((await replacing(base, 'package-lock.json', from, to)).tests).toEqual(['query']);
    expect((await replacing(base, 'package.json', '^6.13.0', '^7.0.0')).tests).toEqual(['query']);
  });
});

describe('a workspace', () => {
  const member = (folder: string, name: string, dependencies: object) => ({
    [`${folder}/package.json`]: json({ name, dependencies, scripts: { test: 'vitest' } }),
    [`${folder}/${name}.test.js`]: jsTest('qs'),
  });
  const lock = (versions: Files) => ({
    'package-lock.json': json({
      lockfileVersion: 3,
      packages: Object.fromEntries(Object.entries(versions).map(([path, version]) => [path, { version }])),
    }),
  });
  const VERSIONS = {
    new: '',
    old: '',
    tests: '',
    'node_modules/qs': '6.0.0',
    'old/node_modules/qs': '5.0.0',
    'node_modules/driver': '1.0.0',
  };
  const base = {
    'package.json': json({ workspaces: ['*'] }),
    ...member('new', 'new', { qs: '^6', driver: '*' }),
    ...member('old', 'old', { qs: '^5' }),
    ...member('tests', 'system', { qs: '^6', driver: '*' }),
    ...lock(VERSIONS),
  };

  it.each([
    ['node_modules/qs', ['new', 'system']],
    ['old/node_modules/qs', ['old']],
    ['node_modules/driver', ['new', 'system']],
  ])('selects only the members that get %s', async (path, tests) => {
    expect((await select(base, lock({ ...VERSIONS, [path]: '9.0.0' }))).tests).toEqual(tests);
  });

  it('selects a member that has a stale lockfile of its own', async () => {
    const stale = { ...base, 'new/package-lock.json': '{}' };
    expect((await select(stale, lock({ ...VERSIONS, 'node_modules/qs': '9.0.0' }))).tests).toEqual(['new', 'system']);
  });

  it('keeps the ranges of a project that is not a member apart', async () => {
    const example = { ...base, ...member('examples/demo', 'demo', { qs: '^6' }) };
    expect((await replacing(example, 'examples/demo/package.json', '^6', '^7')).tests).toEqual(['demo']);
  });

  it.each([
    ['uses a sibling without importing it', { qs: '^5', new: '*' }, jsTest('qs'), ['new', 'old', 'system']],
    ['imports only a part of a sibling', { new: '*' }, jsTest('new/plain.js'), ['new', 'system']],
  ])('follows an update to a member that %s', async (_, dependencies, text, tests) => {
    const sibling = { ...member('old', 'old', dependencies), 'old/old.test.js': text, 'new/plain.js': '' };
    expect((await select({ ...base, ...sibling }, lock({ ...VERSIONS, 'node_modules/qs': '9.0.0' }))).tests).toEqual(
      tests,
    );
  });

  it('selects nothing when the same copies are installed elsewhere', async () => {
    const { 'old/node_modules/qs': old, ...rest } = VERSIONS;
    const moved = { ...rest, 'node_modules/qs': old, 'new/node_modules/qs': '6.0.0', 'tests/node_modules/qs': '6.0.0' };
    expect((await select(base, lock(moved))).tests).toEqual([]);
  });
});

describe('a range that a workspace lists for its members', () => {
  const CATALOGS = 'pnpm-workspace.yaml';
  const pnpm = {
    'package.json': json({ devDependencies: { vitest: '*' } }),
    [CATALOGS]: 'packages: ["*"]\ncatalog: { sass: ^1, spare: ^2 }\ncatalogs: { old: { sass: ^3 } }\n',
    'new/package.json': json({ name: 'new', devDependencies: { sass: 'catalog:' } }),
    'new/new.test.js': jsTest(),
    'old/package.json': json({ name: 'old', devDependencies: { sass: 'catalog:old' } }),
    'old/old.test.js': jsTest(),
  };

  it.each([
    [CATALOGS, '^1', ['new']],
    [CATALOGS, '^3', ['old']],
    [CATALOGS, '^2', ['new', 'old']],
    ['old/package.json', 'catalog:old', ['old']],
  ])('selects the members that take it, for a change in %s to %s', async (file, range, tests) => {
    expect(await replacing(pnpm, file, range, '^9')).toMatchObject({
      tests,
      reason: expect.stringContaining(`^9 in ${file}`),
    });
  });

  it.each([
    ['no lockfile', () => ''],
    [
      'a lockfile',
      (version: string) => `[[package]]\nname = "one"\nversion = "1.0.0"\ndependencies = ["md-5"]
[[package]]\nname = "two"\nversion = "1.0.0"\n[[package]]\nname = "md-5"\nversion = "${version}"\nsource = "registry"\n`,
    ],
  ])('does so for a renamed crate, with %s', async (_, lock) => {
    const versioned = (version: string): Files => ({
      'Cargo.toml': `[workspace]\nmembers = ["one", "two"]
[workspace.dependencies]\nhash = { package = "md-5", version = "${version}" }\n`,
      ...(lock(version) ? { 'Cargo.lock': lock(version) } : {}),
    });
    const crate = (name: string, rest = ''): Files => ({
      [`${name}/Cargo.toml`]: `[package]\nname = "${name}"\nversion = "1.0.0"\n${rest}`,
      [`${name}/tests/${name}.rs`]: '#[test]\nfn works() {}\n',
    });
    const base = { ...versioned('1.0.0'), ...crate('one', '[dependencies]\nhash.workspace = true\n'), ...crate('two') };
    expect((await select(base, versioned('2.0.0'))).tests).toEqual(['one']);
  });
});

describe('a range with no lockfile', () => {
  it('selects the importers', async () => {
    expect(await replacing(JS, 'package.json', '^6.13.0', '^6.14.0')).toMatchObject({
      tests: ['query'],
      reason: '1 test file: `qs` ^6.13.0 → ^6.14.0 is imported by src/query.js.',
    });
  });

  it('selects the importers of a package that may take it as a peer', async () => {
    const base = withDevelopment('qs-matchers', { 'test/price.test.js': jsTest('qs-matchers') });
    expect((await replacing(base, 'package.json', '^6.13.0', '^6.14.0')).tests).toEqual(ALL);
  });

  it('selects the importers of any other Python dependency, unless it is only for development', async () => {
    const base = {
      ...PYTHON,
      'pyproject.toml': PYPROJECT.replace('2.8"', '2.8", "pandas"').replace('"ruff"', '"freezegun<2"'),
      'shop/price.py': 'import pandas\n',
      'tests/test_clock.py': pyTest('import freezegun'),
      'tests/test_plain.py': pyTest('import pytest'),
    };
    expect((await replacing(base, 'pyproject.toml', '>=2.8', '>=2.9')).tests).toEqual(['clock', ...ALL]);
    expect((await replacing(base, 'pyproject.toml', '<2', '<3')).tests).toEqual(['clock']);
  });

  it.each([
    ['ruff==1', 'ruff==2', []],
    ['Python_DateUtil==1', 'python-dateutil==2', ['query']],
    ['# Pins', '# Versions', []],
    ['pytest==1', 'pytest==2', ALL],
    ['# Pins', '--index-url https://index.example', ALL],
  ])('judges "%s" → "%s" in a handwritten requirements file', async (from, to, tests) => {
    const base = { ...PYTHON, 'requirements.txt': '# Pins\nPython_DateUtil==1\npytest==1\nruff==1\n' };
    expect((await replacing(base, 'requirements.txt', from, to)).tests).toEqual(tests);
  });
});

describe.each(PYTHON_FORMATS)('with %s', (_, file, write) => {
  const edges = ['python-dateutil > six', 'pytest > pluggy', 'pytest-mock > pytest', 'ruff'];
  const lock = (name?: string) => ({
    [file]: write(graphOf(edges, name), ['python-dateutil', 'pytest', 'pytest-mock', 'ruff']),
  });
  const base = { ...PYTHON, 'tests/test_query.py': pyTest('import shop.query, pytest_mock'), ...lock() };

  it.each([
    ['six', ['query']],
    ['ruff', []],
    ['pluggy', ALL],
    ['pytest-mock', ALL],
  ])('an update of %s selects %j', async (name, tests) =>
    expect((await select(base, lock(name))).tests).toEqual(tests),
  );
});

describe('with Cargo', () => {
  const edges = ['tiny-query > itoa', 'cc', 'md-5'];
  const lock = (name?: string) => ({
    'Cargo.lock': writeCargoLock(graphOf(edges, name), ['tiny-query', 'cc', 'md-5']),
  });
  const base = {
    'Cargo.toml': `[package]\nname = "shop"\nversion = "0.1.0"\n[dependencies]\nmd-5 = "1"
[dev-dependencies]\nquery = { package = "tiny-query", version = "1" }\n[build-dependencies]\ncc = "1"\n`,
    'src/lib.rs': 'pub fn price() { md5::compute(); }\n',
    'tests/price.rs': '#[test]\nfn works() { shop::price(); }\n',
    'tests/query.rs': '#[test]\n#[query::case]\nfn works() {}\n',
    ...lock(),
  };

  it.each([
    ['itoa', ['query']],
    ['cc', ALL],
    ['md-5', ALL],
  ])('an update of %s selects %j', async (name, tests) => {
    expect((await select(base, lock(name))).tests.filter((test) => test !== 'lib')).toEqual(tests);
  });
});
