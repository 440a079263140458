// The JavaScript tools that take no part in a test run unless it names them, and the packages that always do.
import { wordPattern } from '../../../support/name-lists.ts';
import type { Tool } from '../../packaging.ts';
import { toolOf, toolTable } from '../../tools.ts';

export const TYPE_CHECKER: Tool = {
  followsImports: true,
  ...toolOf('the type checker', {
    packages: 'typescript @typescript/native-preview @types/* vue-tsc svelte-check',
    words: `plugin-typescript tsc tsgo vue-tsc svelte-check ts-jest ts-node ts-mocha ts-loader karma-typescript jest-preset-angular
    typecheck tsd tstyche dtslint ng nest tsup tsdown unbuild tshy`,
  }),
};

export const TOOLS = [
  TYPE_CHECKER,
  ...toolTable({
    ESLint: {
      files: '.eslintrc .eslintrc.* .eslintignore eslint.config.* eslint-suppressions.json tsconfig.eslint.json',
      packages: `eslint eslint-* @eslint/* @eslint-*/* @*/eslint-* typescript-eslint @typescript-eslint/* babel-eslint
        @stylistic/* standard neostandard semistandard ts-standard xo`,
      keys: 'eslintConfig eslintIgnore standard xo',
      words: 'eslint standard neostandard semistandard ts-standard xo',
    },
    Prettier: {
      files: '.prettierrc .prettierrc.* .prettierignore prettier.config.*',
      packages: 'prettier prettier-* @prettier/* @*/prettier-* pretty-quick',
      keys: 'prettier',
    },
    Biome: { files: 'biome.json biome.jsonc', packages: '@biomejs/*' },
    Oxlint: { files: '.oxlintrc.json* oxlint.config.*', packages: 'oxlint oxlint-*' },
    Oxfmt: { files: '.oxfmtrc.json*', packages: 'oxfmt' },
    dprint: { files: 'dprint.json* .dprint.json*', packages: 'dprint @dprint/*' },
    TSLint: { files: 'tslint.json', packages: 'tslint tslint-*' },
    JSHint: { files: '.jshintrc .jshintignore', packages: 'jshint', keys: 'jshintConfig' },
    Stylelint: {
      files: '.stylelintrc .stylelintrc.* .stylelintignore stylelint.config.*',
      packages: 'stylelint stylelint-*',
      keys: 'stylelint',
    },
    markdownlint: { files: '.markdownlint*', packages: 'markdownlint markdownlint-*' },
    CSpell: {
      files: 'cspell.json* cspell.config.* .cspell.* cspell.y*ml',
      packages: 'cspell @cspell/*',
      keys: 'cspell',
    },
    Knip: { files: 'knip.json* .knip.json* knip.ts knip.js knip.config.*', packages: 'knip', keys: 'knip' },
    depcheck: { files: '.depcheckrc*', packages: 'depcheck' },
    madge: { files: '.madgerc', packages: 'madge' },
    'npm-check-updates': { files: '.ncurc*', packages: 'npm-check-updates', words: 'ncu' },
    nodemon: { files: 'nodemon.json', packages: 'nodemon', keys: 'nodemonConfig' },
    'an uploader of coverage': { packages: 'coveralls codecov', words: '' },
    publint: { packages: 'publint' },
    attw: { files: '.attw.json', packages: '@arethetypeswrong/*' },
    sherif: { packages: 'sherif', keys: 'sherif' },
    'size-limit': { files: '.size-limit*', packages: 'size-limit @size-limit/*', keys: 'size-limit' },
    commitlint: {
      files: '.commitlintrc .commitlintrc.* commitlint.config.*',
      packages: 'commitlint @commitlint/*',
      keys: 'commitlint',
    },
    Commitizen: { files: '.czrc', packages: 'commitizen cz-*', keys: 'config.commitizen' },
    Husky: { files: '.husky/* .huskyrc*', packages: 'husky', keys: 'husky' },
    Lefthook: { files: 'lefthook.y*ml .lefthook.y*ml', packages: 'lefthook' },
    'simple-git-hooks': { packages: 'simple-git-hooks', keys: 'simple-git-hooks' },
    'lint-staged': { files: '.lintstagedrc* lint-staged.config.*', packages: 'lint-staged', keys: 'lint-staged' },
    Changesets: { files: '.changeset/*', packages: '@changesets/* @*/changesets-*', words: 'changeset' },
    'semantic-release': {
      files: '.releaserc .releaserc.* release.config.*',
      packages: 'semantic-release @semantic-release/*',
      keys: 'release',
    },
    'release-it': { files: '.release-it.*', packages: 'release-it @release-it/*', keys: 'release-it' },
    'a release tool': {
      files: '.versionrc*',
      packages: 'np bumpp changelogen changelogithub standard-version conventional-changelog* pkg-pr-new',
      words: 'bumpp changelogen standard-version conventional-changelog',
    },
    'npm publish': {
      files: '.npmignore',
      keys: 'publishConfig.access publishConfig.registry publishConfig.tag publishConfig.provenance',
      words: 'pack publish publint attw',
    },
    JSR: { files: 'jsr.json jsr.jsonc', packages: 'jsr' },
    TypeDoc: {
      files: 'typedoc.json* typedoc.config.* tsdoc.json',
      packages: 'typedoc typedoc-*',
      keys: 'typedocOptions',
    },
    JSDoc: { files: 'jsdoc.json .jsdoc.json', packages: 'jsdoc' },
    VitePress: { files: '.vitepress/* docs/.vitepress/*', packages: 'vitepress vitepress-*' },
    Docusaurus: { files: 'docusaurus.config.*', packages: '@docusaurus/*' },
    // These only limit which versions go into the lockfile.
    'the choice of new versions': { keys: 'minimumReleaseAge* trustPolicy*', words: '' },
    'a bot': { keys: 'renovate', words: '' },
  }),
];

/** Runners, what they load to transform code or to imitate a browser, and drivers that a library loads by a setting. */
export const IMPLICIT = wordPattern(`
  (?:.*[/-])?(?:jest|vitest|vite|mocha|karma|jasmine|babel|swc|postcss|playwright|cypress|webpack|rollup|esbuild)(?:-.*)?
  @(?:jest|vitest|vitejs|babel|swc|swc-node|playwright|rollup|ava|tapjs|storybook)/.* ava tap c8 nyc tsx ts-node tslib
  jsdom happy-dom core-js regenerator-runtime sass less stylus tailwindcss
  pg pg-native mysql2? sqlite3 better-sqlite3 mariadb tedious oracledb bufferutil utf-8-validate`);

/**
 * Template engines and a logger's transports. For another package, a string may only look like its name: jsdom loads
 * `canvas` for every test, whichever file has `createElement('canvas')`.
 */
export const LOADED_BY_NAME = wordPattern('ejs hbs hjs jade pug twig pino-(?:pretty|roll|loki|socket|elasticsearch)');

/** Packages that many others take as a peer without saying so in their names, as `@apollo/server` takes `graphql`. */
export const COMMON_PEERS = wordPattern(`
  react react-dom react-native preact vue svelte solid-js graphql rxjs zod redux typescript @angular/.* @nestjs/.*`);
