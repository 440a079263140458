// What the settings of JavaScript runners and compilers load, and how they change imports.
import { describe, expect, test } from 'vitest';
import { typescript } from '../../src/languages/typescript/index.ts';
import { analysed, changed } from '../support/engine.ts';
import { newRepository, write } from '../support/repository.ts';

const json = JSON.stringify;
// Written out, it would choose the environment of this file.
const pragma = (runner) => `@${runner}-environment`;
const EDITED = 'module.exports = () => "before";';
const testOf = (...specifiers) => `${specifiers.map((each) => `require('${each}');`).join('\n')}\ntest('a', () => {});`;

/** A workspace whose package `app` has two tests, of which only `uses` imports anything. */
const WORKSPACE = {
  'package.json': json({ workspaces: ['*'], devDependencies: { jest: '*', vitest: '*', ms: '*' } }),
  'app/package.json': json({ name: 'app', dependencies: { '@shop/kit': '*' } }),
  'app/uses.test.js': testOf(),
  'app/other.test.js': testOf(),
  'kit/package.json': json({ name: '@shop/kit' }),
  'spare/package.json': json({ name: 'spare' }),
  'spare/spare.test.js': testOf(),
};
const ALL_OF_APP = ['app/other.test.js', 'app/uses.test.js'];
/** Makes the edited file one that a test is known to load, so that no fallback for unloaded files can select `app`. */
const SPARE = 'spare/spare.test.js';

/** Edits the file that holds the word `before`, and returns the tests of `app` that this selects. */
async function selectedInApp(files) {
  const tree = { ...WORKSPACE, ...files };
  const edited = Object.keys(tree).find((path) => tree[path].includes('"before"'));
  const text = Object.entries({ ...tree, [SPARE]: testOf(`../${edited}`) }).map(
    ([path, body]) => `== ${path}\n${body}`,
  );
  const { affected_tests, warnings } = await changed(`${text.join('\n')}\n`, ['"before"', '"after"']);
  expect(warnings.filter(({ id }) => id !== 'tests-unchanged')).toEqual([]);
  return affected_tests.filter((file) => file !== SPARE);
}

// Scripts below name files without an extension, since any code that has a file's whole name in a string may read it.
const jest = (settings) => ({ 'app/jest.config.js': `module.exports = ${json(settings)};` });
const vitest = (text) => ({ 'app/vitest.config.js': text });
const TOOL = { 'app/lib/tool.js': EDITED };
const KIT = { 'kit/index.js': EDITED };

describe('a file that settings name is loaded for every test', () => {
  test.each(
    Object.entries({
      ...Object.fromEntries(
        ['runner', 'testRunner', 'testSequencer', 'snapshotResolver', 'aKeyOfALaterVersion'].map((key) => [
          key,
          { ...jest({ [key]: '<rootDir>/lib/tool' }), ...TOOL },
        ]),
      ),
      'a reporter with options': { ...jest({ reporters: ['default', ['./lib/tool.js', {}]] }), ...TOOL },
      'a workspace package': { ...vitest("export default { test: { setupFiles: ['@shop/kit'] } };"), ...KIT },
      'one branch of a condition': {
        ...vitest("export default { test: { setupFiles: process.env.CI ? ['./lib/tool'] : [] } };"),
        ...TOOL,
      },
      'a path built from a constant': {
        ...vitest("const lib = join(__dirname, 'lib');\nexport default { test: { diff: join(lib, 'tool') } };"),
        ...TOOL,
      },
      'an entry pushed later': {
        'app/jest.config.js':
          "const all = { setupFiles: [] };\nall.setupFiles.push('lib/tool');\nmodule.exports = all;",
        ...TOOL,
      },
      "a plugin's option": {
        ...vitest("export default { plugins: [react({ babel: { plugins: ['./lib/tool'] } })] };"),
        ...TOOL,
      },
      'a configuration that a project extends': {
        ...vitest("export default { test: { projects: [{ extends: '../kit/base.js' }] } };"),
        'kit/base.js': "export default { test: { setupFiles: ['./lib/tool'] } };",
        ...TOOL,
      },
      'a project with a name of its own': {
        'jest.config.js': "module.exports = { projects: ['<rootDir>/app/unit.json'] };",
        'app/unit.json': json({ setupFiles: ['./lib/tool.js'] }),
        ...TOOL,
      },
      "a workspace package's preset": {
        ...jest({ preset: '@shop/kit' }),
        'kit/jest-preset.json': json({ setupFiles: ['<rootDir>/lib/tool.js'] }),
        ...TOOL,
      },
      'a configuration below its root': {
        'app/config/jest-e2e.json': json({ rootDir: '..', setupFiles: ['<rootDir>/lib/tool.js'] }),
        ...TOOL,
      },
      'a configuration that a script names': {
        'app/package.json': json({ scripts: { test: 'jest --config config/unit.js' } }),
        'app/config/unit.js': "module.exports = { globalSetup: '../lib/tool' };",
        ...TOOL,
      },
      "another package's configuration that a script names": {
        'app/package.json': json({ scripts: { test: 'jest --config ../kit/unit.json' } }),
        'kit/unit.json': json({ displayName: 'before' }),
      },
      "a script's option": { 'app/package.json': json({ scripts: { test: 'mocha -r @shop/kit' } }), ...KIT },
      "mocha's loader": { 'app/.mocharc.yml': 'loader: ./lib/tool.js', ...TOOL },
      'an option that mocha passes to Node': { 'app/.mocharc.yml': 'node-option: [import=./lib/tool.js]', ...TOOL },
      '.babelrc in JSON5': {
        'app/.babelrc': "// Tests only.\n{ env: { test: { plugins: ['./lib/tool'] } } }",
        ...TOOL,
      },
      'the babel key': { 'app/package.json': json({ babel: { plugins: ['./lib/tool.js'] } }), ...TOOL },
      'an import of babel.config.js': {
        'app/babel.config.js': "module.exports = { plugins: [require('./lib/tool.js')] };",
        ...TOOL,
      },
      "a Babel preset's short name": {
        'app/.babelrc': json({ presets: ['@shop'] }),
        'kit/package.json': json({ name: '@shop/babel-preset' }),
        ...KIT,
      },
      '.swcrc': { 'app/.swcrc': json({ jsc: { experimental: { plugins: [['@shop/kit', {}]] } } }), ...KIT },
      'a PostCSS plugin named by its key': {
        'app/.postcssrc.json': json({ plugins: { './lib/tool.js': {} } }),
        ...TOOL,
      },
      'a chain of tsconfigs': {
        'app/tsconfig.json': json({ extends: '@shop/kit/strict' }),
        'kit/strict.json': json({ extends: './base.json' }),
        'kit/base.json': json({ compilerOptions: { target: 'before' } }),
      },
      'a stub for an import in another package': {
        ...jest({ moduleNameMapper: { '\\.svg$': '<rootDir>/lib/tool.js' } }),
        'app/lib/icon.js': "require('./icon.svg');",
        'kit/index.js': "require('./logo.svg');",
        ...TOOL,
      },
      'a stub for an import in a library': { ...jest({ moduleNameMapper: { '^uuid$': './lib/tool.js' } }), ...TOOL },
    }),
  )('%s', async (_, files) => {
    expect(await selectedInApp(files)).toEqual(ALL_OF_APP);
  });
});

describe('a file is loaded only by the tests that import what it replaces', () => {
  const importing = (specifier) => ({ 'app/uses.test.js': testOf(specifier) });
  const mapping = (pattern) => ({ ...jest({ moduleNameMapper: { [pattern]: '<rootDir>/lib/tool.js' } }), ...TOOL });
  const DEVICE = { ...importing('./lib/device'), 'app/lib/device.js': '', 'app/lib/device.ios.js': EDITED };

  test.each(
    Object.entries({
      'an image': { ...mapping('\\.(png|svg)$'), ...importing('./logo.svg') },
      'a library': { ...mapping('^(ms|dayjs)$'), ...importing('ms') },
      'a file that exists': { ...mapping('^\\./disk$'), ...importing('./disk'), 'app/disk.js': '' },
      'a pattern with a lookahead': { ...mapping('^(?!.*inline).+\\.svg$'), ...importing('./logo.svg') },
      "one of tsconfig's paths": {
        ...mapping('^@/db$'),
        ...importing('@/db'),
        'app/tsconfig.json': json({ compilerOptions: { paths: { '@/*': ['./*'] } } }),
        'app/db.js': '',
      },
      'two groups': {
        ...jest({ moduleNameMapper: { '^(\\w+):(\\w+)$': '<rootDir>/$2/$1' } }),
        ...importing('tool:lib'),
        ...TOOL,
      },
      'a mapper to a workspace package': {
        ...jest({ moduleNameMapper: { '^ms$': '@shop/kit' } }),
        ...importing('ms'),
        ...KIT,
      },
      "a mapper to a package's folder": {
        ...jest({ moduleNameMapper: { '^ms$': '<rootDir>/../kit' } }),
        ...importing('ms'),
        'kit/src/index.js': EDITED,
      },
      "a preset's mapper": {
        ...jest({ preset: '../kit' }),
        'kit/jest-preset.js': "module.exports = { moduleNameMapper: { '^ms$': '<rootDir>/lib/tool.js' } };",
        ...importing('ms'),
        ...TOOL,
      },
      "Vite's alias": {
        ...vitest("export default { resolve: { alias: [{ find: /^ms$/, replacement: resolve('lib/tool') }] } };"),
        ...importing('ms'),
        ...TOOL,
      },
      'an alias built from constants, in one branch': {
        ...vitest(`
          const lib = join(__dirname, 'lib'), stubs = { ms: join(lib, 'tool') };
          export default { resolve: { alias: { ...(process.env.VITEST ? stubs : {}) } } };`),
        ...importing('ms'),
        ...TOOL,
      },
      'an alias built by a helper': {
        ...vitest("const at = (p) => resolve(__dirname, 'lib', p);\nexport default { alias: { ms: at('tool') } };"),
        ...importing('ms'),
        ...TOOL,
      },
      'an inherited mapper': {
        'app/jest.config.js': "module.exports = { moduleNameMapper: { ...require('../kit').moduleNameMapper } };",
        'kit/index.js': "module.exports = { moduleNameMapper: { '^ms$': '<rootDir>/lib/tool.js' } };",
        ...importing('ms'),
        ...TOOL,
      },
      "the alias of Babel's resolver": {
        'app/.babelrc': json({ plugins: [['module-resolver', { alias: { '^ms/(.+)': './lib/\\1' } }]] }),
        ...importing('ms/tool'),
        ...TOOL,
      },
      "the root of Babel's resolver": {
        'app/.babelrc': json({ plugins: [['module-resolver', { root: ['./lib'] }]] }),
        ...importing('ms'),
        'app/lib/ms.js': EDITED,
      },
      'the paths of .swcrc': {
        'app/.swcrc': json({ jsc: { baseUrl: '.', paths: { ms: ['lib/tool.js'] } } }),
        ...importing('ms'),
        ...TOOL,
      },
      'the paths of a referenced tsconfig': {
        'app/tsconfig.json': json({ references: [{ path: './config/tsconfig.app.json' }] }),
        'app/config/tsconfig.app.json': json({ compilerOptions: { paths: { ms: ['../lib/tool.js'] } } }),
        ...importing('ms'),
        ...TOOL,
      },
      'a mock of a library under roots': { ...importing('ms'), 'app/lib/__mocks__/ms.js': EDITED },
      'a subpath import of a workspace package': {
        'app/package.json': json({ imports: { '#kit': '@shop/kit' } }),
        ...importing('#kit'),
        ...KIT,
      },
      'main beside module': {
        'kit/package.json': json({ name: '@shop/kit', module: 'modern.js', main: 'index.js' }),
        'kit/modern.js': '',
        ...importing('@shop/kit'),
        ...KIT,
      },
      moduleFileExtensions: { ...jest({ moduleFileExtensions: ['ios.js', 'js'] }), ...DEVICE },
      haste: { ...jest({ haste: { defaultPlatform: 'ios' } }), ...DEVICE },
      "React Native's preset": { ...jest({ preset: 'react-native' }), ...DEVICE },
      "Vite's extensions": { ...vitest("export default { resolve: { extensions: ['.ios.js'] } };"), ...DEVICE },
      'a custom resolver': { ...jest({ resolver: 'some-resolver' }), ...DEVICE },
      'an environment in a comment': {
        'app/uses.test.js': `/** ${pragma('jest')} ./lib/tool.js */\n${testOf()}`,
        ...TOOL,
      },
      "an environment's short name": {
        'app/uses.test.js': `// ${pragma('vitest')} shop\n${testOf()}`,
        'kit/package.json': json({ name: 'vitest-environment-shop' }),
        ...KIT,
      },
    }),
  )('%s', async (_, files) => {
    expect(await selectedInApp(files)).toEqual(['app/uses.test.js']);
  });
});

describe('a file is not loaded', () => {
  test.each(
    Object.entries({
      'by lists of files': {
        ...vitest("export default { test: { exclude: ['lib/tool'], coverage: { include: ['lib/tool'] } } };"),
        ...TOOL,
      },
      'by an alias that is built from a constant': {
        ...vitest("const main = '../kit/index';\nexport default { resolve: { alias: { '@shop/kit': main } } };"),
        ...KIT,
      },
      "as a folder's index": { ...vitest("export default { plugins: [routes({ dir: '../kit' })] };"), ...KIT },
      "as a project's main module": { ...jest({ projects: ['../kit'] }), ...KIT },
      "by the build's entry": { ...vitest("export default { build: { lib: { entry: 'lib/tool' } } };"), ...TOOL },
      'by a mapper that an earlier one hides': {
        ...jest({ moduleNameMapper: { '^ms$': 'dayjs', '^(ms)$': '<rootDir>/lib/$1' } }),
        'app/uses.test.js': testOf('ms'),
        'app/lib/ms.js': EDITED,
      },
      'for a platform that no setting names': {
        'app/uses.test.js': testOf('./lib/device'),
        'app/lib/device.js': '',
        'app/lib/device.ios.js': EDITED,
      },
      "by the paths of a tsconfig's base with another name": {
        'app/tsconfig.json': json({ extends: './config/base.json' }),
        'app/config/base.json': json({ compilerOptions: { paths: { tool: ['../lib/tool.js'] } } }),
        ...TOOL,
      },
      "by a tsconfig's reference to another package": {
        'app/tsconfig.json': json({ references: [{ path: '../kit/build.json' }] }),
        'kit/build.json': json({ compilerOptions: { target: 'before' } }),
      },
      "by the paths of a referenced folder's own tsconfig": {
        'app/tsconfig.json': json({ references: [{ path: './tools' }] }),
        'app/tools/tsconfig.json': json({ compilerOptions: { paths: { ms: ['../lib/tool.js'] } } }),
        'app/uses.test.js': testOf('ms'),
        ...TOOL,
      },
    }),
  )('%s', async (_, files) => {
    expect(await selectedInApp(files)).toEqual([]);
  });
});

async function workspaceOf(files) {
  const root = newRepository('== README.md\n');
  write(root, { ...WORKSPACE, ...files });
  return (await analysed(root)).analysis.graph.workspace;
}

describe('unknown loaders', () => {
  test.each([
    [jest({ resolver: 'some-resolver' }), 'the resolver in app/jest.config.js'],
    [
      { ...jest({ transform: { x: './lib/tool.js' } }), ...TOOL },
      'app/lib/tool.js, which is named in app/jest.config.js',
    ],
    [jest({ moduleNameMapper: { '(a)\\1': 'b' } }), 'an alias that could not be read in app/jest.config.js'],
    [vitest('export default { test: { setupFiles: find() } };'), 'the computed setupFiles in app/vitest.config.js'],
    [vitest('export default { plugins: [{ resolveId() {} }] };'), "a plugin's resolveId hook in app/vitest.config.js"],
    [vitest("import a from 'auto';\nexport default { plugins: [a()] };"), 'the plugin auto in app/vitest.config.js'],
    [
      vitest('const alias = {};\nfor (const name of names) alias[name] = name;\nexport default { alias };'),
      'an alias that could not be read in app/vitest.config.js',
    ],
    [vitest('export default {'), 'the settings that could not be parsed in app/vitest.config.js'],
  ])('%j', async (files, description) => {
    const { linkers } = await workspaceOf(files);
    expect(linkers.get(typescript).unknownLoaders).toEqual([{ folder: 'app', description }]);
  });

  test('usual settings have none', async () => {
    const { linkers } = await workspaceOf({
      ...vitest(`
        import react from '@vitejs/plugin-react';
        export default { plugins: [react()], test: { environment: process.env.DOM ? 'jsdom' : 'node' } };`),
      'app/jest.config.js': `module.exports = {
        preset: 'ts-jest',
        moduleNameMapper: { ...pathsToModuleNameMapper(paths, { prefix: '<rootDir>' }), '^a$': 'b' },
      };`,
      'app/vite.config.js': 'export default { plugins: [{ load() {} }] };',
      'app/.babelrc': json({ presets: [['@babel/preset-react', { runtime: 'automatic' }]] }),
    });
    expect(linkers.get(typescript).unknownLoaders).toEqual([]);
  });
});

describe('bad input', () => {
  test('a mapper that would backtrack for ever still gets its answer', async () => {
    const files = {
      ...jest({ moduleNameMapper: { '^(a+)+$': '<rootDir>/lib/tool.js' } }),
      'app/uses.test.js': testOf('aaa'),
      'app/other.test.js': testOf(`${'a'.repeat(100)}b`),
      ...TOOL,
    };
    expect(await selectedInApp(files)).toEqual(['app/uses.test.js']);
  });

  test('settings that extend each other are read once', async () => {
    const files = {
      'app/.babelrc': json({ extends: './a.json' }),
      'app/a.json': json({ extends: './b.json' }),
      'app/b.json': json({ extends: './a.json', plugins: ['./lib/tool.js'] }),
      ...TOOL,
    };
    expect(await selectedInApp(files)).toEqual(ALL_OF_APP);
  });

  test.each([
    ['arrays', `{"exports":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
    ['objects', `${'{"jest":'.repeat(50_000)}1${'}'.repeat(50_000)}`],
    ['brackets that do not match', '[},'.repeat(50_000)],
  ])('a manifest with deeply nested %s gets a warning', async (_, text) => {
    const { warnings } = await workspaceOf({ 'kit/package.json': text });
    expect(warnings).toMatchObject([{ id: 'broken-manifest', message: expect.stringContaining('levels deep') }]);
  });
});
