// Which files Playwright collects, and how to give it some of them.
import { posix } from 'node:path';
import { isWithin } from '../../../support/paths.ts';
import { matchesPattern } from '../../../support/star-patterns.ts';
import { exportedSettings } from '../project/exported-settings.ts';
import type { Repository } from '../project/repository.ts';
import { absolute, field, located, spread, type Value } from '../project/values.ts';
import type { Call, Plan, RunnerKind } from './kind.ts';
import {
  asOperand,
  type BoundedMatcher,
  globOf,
  listOf,
  type Matcher,
  stringsOf,
  UnreadableSetting,
} from './patterns.ts';

const CONFIG_FILES = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((extension) => `playwright.config.${extension}`);

export const playwright: RunnerKind = {
  name: 'playwright',
  module: '@playwright/test',
  configFiles: CONFIG_FILES,
  defaultCall: ['playwright', 'test'],
  recognise: (words) =>
    words[0] === 'playwright' && words[1] === 'test' ? { program: words.slice(0, 2), args: words.slice(2) } : null,
  syntax: {
    valued: `c config g grep grepInvert j workers reporter retries timeout globalTimeout maxFailures output repeatEach
      shard trace browser tsconfig`,
    lists: 'project',
    dropped: 'ui.* shard onlyChanged lastFailed',
  },
  endToEnd: true,
  plan,
};

async function plan({ folder, args }: Call, repository: Repository): Promise<Plan> {
  const given = located(folder, args.value('config', 'c') ?? '.');
  const config = repository.isFolder(given) ? repository.firstIn(given, CONFIG_FILES) : given;
  const top = config ? await exportedSettings(repository, config) : {};
  const wanted = args.values('project')?.map((name) => name.toLowerCase());
  const projects = (listOf(top, 'projects') ?? [{}])
    .map((project) => spread(spread({}, top), project))
    .filter(
      (project) =>
        wanted?.some((name) => matchesPattern(name, stringsOf(project, 'name')?.[0]?.toLowerCase() ?? '')) ?? true,
    );
  const rules = projects.map((project) => ruleOf(project, config ? posix.dirname(config) : given));
  const passes = (path: string): boolean =>
    args.operands.length === 0 || args.operands.some((filter) => new RegExp(filter, 'i').test(absolute(path)));
  const filtersTitles =
    args.has('g', 'grep', 'grepInvert') ||
    projects.some((project) => field(project, 'grep') ?? field(project, 'grepInvert'));
  const options = [...args.kept, ...(filtersTitles ? ['--pass-with-no-tests'] : [])];
  return {
    folders: rules.flatMap(({ folders }) => folders),
    collects: (path) => repository.project.follow(path) === path && rules.some((rule) => rule(path)) && passes(path),
    // Operands are regular expressions. They go first because `--project` takes every word after it.
    argumentLists: (paths) => [
      [...paths.map((path) => asOperand(path.replace(/[$()*+?[\\\]^{|}]/g, '\\$&'))), ...options],
    ],
  };
}

function ruleOf(project: Value, folder: string): BoundedMatcher {
  const testDir = located(folder, stringsOf(project, 'testDir')?.[0] ?? '.');
  const wanted = (listOf(project, 'testMatch') ?? ['**/*.@(spec|test).?(c|m)[jt]s?(x)']).map(matcherOf);
  const ignored = (listOf(project, 'testIgnore') ?? []).map(matcherOf);
  const fits: Matcher = (path) =>
    isWithin(path, testDir) && wanted.some((matches) => matches(path)) && !ignored.some((matches) => matches(path));
  return Object.assign(fits, { folders: [testDir] });
}

/** A regular expression, or a glob that ignores case and may match at any depth. Both see the absolute path. */
function matcherOf(pattern: Value): Matcher {
  if (typeof pattern === 'string')
    return (path) => globOf(pattern.replace(/^(?!\*\*\/)/, '**/').toLowerCase())(absolute(path).toLowerCase());
  const source = field(pattern, 'regex');
  if (typeof source !== 'string') throw new UnreadableSetting('testMatch');
  return (path) => new RegExp(source, String(field(pattern, 'flags'))).test(absolute(path));
}
