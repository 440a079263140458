// Says what a step of a test script is for, when it does not start a runner that we know.
import { wordSet } from '../../../support/name-lists.ts';
import { joinPath } from '../../../support/paths.ts';
import { readJson } from './json.ts';
import type { Repository } from './repository.ts';
import { settingsAt, type Table } from './settings.ts';
import { delegates, type Step } from './steps.ts';

export type Purpose =
  /** A linter or a report, which the tests do not need. */
  | 'check'
  | 'type_check'
  | 'build'
  | 'delegation'
  /** A runner whose rules we do not know. */
  | 'runner'
  /** Such a runner that often runs another runner's files again, in a browser. */
  | 'second_runner'
  | 'unknown';

const CHECKS = wordSet(`
  eslint oxlint biome prettier oxfmt dprint standard semistandard ts-standard neostandard xo tslint jshint jscs stylelint
  markdownlint markdownlint-cli2 remark cspell knip depcheck publint attw sherif size-limit bundlesize madge depcruise
  lockfile-lint license-checker codecov coveralls c8 nyc echo date pwd exit true`);
const FILE_TOOLS = wordSet('rm rimraf del del-cli mkdir mkdirp cp cpy copyfiles shx');
const TYPE_CHECKS = wordSet('tsd tstyche dtslint flow vue-tsc svelte-check');
const RUNNERS = wordSet(`
  tap tape borp uvu jasmine qunit lab cypress wdio testcafe nightwatch cucumber-js ng ember deno hardhat tsdx`);
const SECOND_RUNNERS = wordSet('karma wtr web-test-runner testem mochify airtap');

const BUILD_SCRIPT = /^(?:build|compile|transpile|bundle|gen|generate|codegen|prepare|clean)(?![a-z])/;
const CHECK_SCRIPT = /(?:^|[:_-])(?:lint|format|fmt|prettier|style|spell|spellcheck|size|audit)(?![a-z])/;
const TYPE_SCRIPT = /(?:^|[:_-])(?:types?|typecheck|typescript|typings|dts|tsd)(?![a-z])/;

export function purposeOf(step: Step, repository: Repository): Purpose {
  const [program = '', ...args] = step.words;
  const isIn = (pattern: RegExp): boolean => step.scripts.some(({ name }) => pattern.test(name));
  if (CHECKS.has(program) || args[0] === 'audit') return 'check';
  if (buildScriptOf(step) || FILE_TOOLS.has(program)) return 'build';
  if (delegates(step))
    return args.some((word) => BUILD_SCRIPT.test(word)) && !args.join().includes('test') ? 'build' : 'delegation';
  if (RUNNERS.has(program)) return 'runner';
  if (SECOND_RUNNERS.has(program)) return 'second_runner';
  if (TYPE_CHECKS.has(program) || isIn(TYPE_SCRIPT)) return 'type_check';
  if (isIn(CHECK_SCRIPT)) return 'check';
  if (program === 'tsc' || program === 'tsgo') return emits(step, repository) ? 'build' : 'type_check';
  return 'unknown';
}

/** The outermost script around the step that is named as a build is. */
export function buildScriptOf({ scripts }: Step): Step['scripts'][number] | undefined {
  return scripts.find(({ name }) => BUILD_SCRIPT.test(name));
}

function emits({ folder, words }: Step, { project }: Repository): boolean {
  const named = words.find((_, index) => /^(?:-p|--project)$/.test(words[index - 1] ?? '')) ?? '.';
  const path = joinPath(folder, named, named.endsWith('.json') ? '' : 'tsconfig.json');
  return !words.includes('--noEmit') && !settingsAt(readJson(project, path) as Table, ['noEmit']).includes(true);
}
