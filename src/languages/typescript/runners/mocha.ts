// Which files mocha collects, and how to give it some of them.
import { posix } from 'node:path';
import { unique } from '../../../support/collections.ts';
import { isWithin, relativeTo } from '../../../support/paths.ts';
import { hasExports } from '../hints.ts';
import { exportedSettings } from '../project/exported-settings.ts';
import type { Repository } from '../project/repository.ts';
import { withinTimeLimit } from '../project/time-limit.ts';
import { absolute, field, hasLibraryFields, located, type Value } from '../project/values.ts';
import { type Call, type Plan, type RunnerKind, startedAs } from './kind.ts';
import {
  asOperand,
  type BoundedMatcher,
  globsIn,
  isHidden,
  type Matcher,
  stringsOf,
  UnreadableSetting,
} from './patterns.ts';

const CONFIG_FILES = ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json'].map((extension) => `.mocharc.${extension}`);
const DECLARES_TESTS = /(?<![\w.])(?:describe|context|it|specify|suite|test)(?:\.\w+)?\s*\(/;
/** A hook outside any suite runs around the tests of every file. */
const ROOT_HOOK = /^(?:before|after|beforeEach|afterEach|setup|teardown|suiteSetup|suiteTeardown)\s*\(/m;

export const mocha: RunnerKind = {
  name: 'mocha',
  module: 'mocha',
  dependency: 'mocha',
  configFiles: CONFIG_FILES,
  defaultCall: ['mocha'],
  recognise: startedAs(/^(?:_|ts-)?mocha$/),
  syntax: {
    valued: `
      config package opts spec file ignore exclude extension r require import loader experimentalLoader n nodeOption u ui
      R reporter O reporterOptions? t timeouts? s slow retries g grep f fgrep j jobs globals? watchFiles watchIgnore
      compilers conditions envFile project`,
    dropped: 'spec recursive w watch watchFiles watchIgnore failZero',
  },
  collectsHelpers: true,
  plan,
};

async function plan(call: Call, repository: Repository): Promise<Plan> {
  const { folder, args, program, isAssumed } = call;
  const sources = await readSettings(call, repository);
  const configured = (...keys: string[]): string[] =>
    sources.flatMap((source) => keys.flatMap((key) => stringsOf(source, key) ?? []));
  // Mocha joins each list from the command line, its configuration file and the manifest.
  const all = (...keys: string[]): string[] => [...(args.values(...keys) ?? []), ...configured(...keys)];
  const isOn = (key: string): boolean => args.has(key) || sources.some((source) => field(source, key) === true);
  // `-p` is `--parallel` to mocha, but names a tsconfig for ts-mocha.
  const project =
    program[0] === 'ts-mocha' && args.has('p') ? args.operands.find((word) => word.endsWith('.json')) : undefined;
  const kept = args.kept.flatMap((word) => (word === '-p' && project ? [word, project] : word));
  const specs = [...args.operands.filter((word) => word !== project), ...all('spec')];
  const extensions = all('extension').flatMap((list) => list.split(','));
  const search = {
    folder,
    extensions: extensions.length > 0 ? extensions : ['js', 'cjs', 'mjs'],
    isRecursive: isOn('recursive'),
  };
  const matchers = (specs.length > 0 ? specs : ['test']).map((spec) => matcherOf(spec, search, repository));
  const ignored = globsIn(folder, all('ignore', 'exclude'));
  const first = all('file').map((file) => located(folder, file));
  const collects = (path: string): boolean =>
    first.includes(path) || (matchers.some((matches) => matches(path)) && !ignored(path));
  const folders = [...first, ...matchers.flatMap((matches) => matches.folders)];

  const runsExports = all('ui', 'u')[0] === 'exports';
  const shared = runsExports ? new Map<string, string>() : await sharedFiles({ folders, collects }, repository);
  const sharedPaths = [...shared.keys()]
    .filter((path) => !first.includes(path))
    .map((path) => relativeTo(folder, path));
  return {
    folders,
    collects,
    runsExports,
    takesAnyFile: isAssumed && specs.length === 0,
    loads: [...shared].filter(([, text]) => !hasExports(text)).map(([path]) => absolute(path)),
    argumentLists(paths) {
      const files = unique([...sharedPaths, ...paths]).map(asOperand);
      if (configured('spec').length === 0) return [[...kept, ...files]];
      // Operands would be added to the configured `spec`. So that is ignored, which does not affect `--file`.
      const serial = isOn('parallel') ? ['--no-parallel'] : [];
      const named = unique([...configured('file'), ...files]).flatMap((file) => ['--file', file]);
      return [[...kept, ...serial, '--ignore', '**', '--ignore', './**', ...named]];
    },
  };
}

async function readSettings({ folder, args }: Call, repository: Repository): Promise<Value[]> {
  // Before version 8, more arguments were read from this file.
  if (args.has('opts') || repository.firstIn(folder, ['test/mocha.opts'])) throw new UnreadableSetting('mocha.opts');
  const given = args.value('config');
  const found = args.has('noConfig') ? undefined : repository.nearest(folder, CONFIG_FILES);
  const config = given ? located(folder, given) : found;
  const manifest = args.has('noPackage')
    ? undefined
    : repository.nearest(folder, [args.value('package') ?? 'package.json']);
  const sources = [
    config ? await exportedSettings(repository, config) : {},
    manifest ? field(await exportedSettings(repository, manifest), 'mocha') : {},
  ];
  if (sources.some(hasLibraryFields)) throw new UnreadableSetting('spec');
  return sources;
}

/** A spec is a file, a folder, a glob, or a file's name without its extension. */
function matcherOf(
  spec: string,
  { folder, extensions, isRecursive }: { folder: string; extensions: string[]; isRecursive: boolean },
  repository: Repository,
): BoundedMatcher {
  const target = located(folder, spec);
  const endings = extensions.map((extension) => extension.replace(/^\.?/, '.'));
  if (repository.isFolder(target)) {
    const isInside: Matcher = (path) =>
      (isRecursive ? isWithin(path, target) : posix.dirname(path) === target) &&
      !posix.basename(path).startsWith('.') &&
      endings.some((ending) => path.endsWith(ending));
    return Object.assign(isInside, { folders: [target] });
  }
  const matches = globsIn(folder, [spec]);
  const named = ['', ...endings].map((ending) => target + ending);
  const fits: Matcher = (path) =>
    named.includes(path) || (matches(path) && (!isHidden(folder, path) || isHidden(folder, target)));
  return Object.assign(fits, { folders: [...named, ...matches.folders] });
}

/** All files share one process, so any test may rely on a file that has root hooks or that only sets things up. */
async function sharedFiles(
  { folders, collects }: Pick<Plan, 'folders' | 'collects'>,
  repository: Repository,
): Promise<Map<string, string>> {
  const paths = withinTimeLimit(() => [...repository.filesIn(folders)].filter(collects));
  if (!paths) throw new UnreadableSetting('spec');
  const isShared = ([path, text]: [string, string]): boolean =>
    ROOT_HOOK.test(text) || !(DECLARES_TESTS.test(text) || /[._-](?:test|spec)\.\w+$/.test(path));
  const texts = [...(await repository.textsOf(paths))].sort(([a], [b]) => (a < b ? -1 : 1));
  // If no file declares a test, they must be getting their tests from elsewhere: `require('../lib/suite')(store)`.
  const hasTests = texts.some((entry) => DECLARES_TESTS.test(entry[1]) || !isShared(entry));
  return new Map(hasTests ? texts.filter(isShared) : []);
}
