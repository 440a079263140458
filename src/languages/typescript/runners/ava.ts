// Which files AVA collects, and how to give it some of them.
import { posix } from 'node:path';
import { joinPath, relativeTo } from '../../../support/paths.ts';
import { exportedSettings } from '../project/exported-settings.ts';
import type { Repository } from '../project/repository.ts';
import { field, isFields, located, type Value } from '../project/values.ts';
import { type Call, type Plan, type RunnerKind, startedAs } from './kind.ts';
import { asOperand, isHidden, listOf, stringsOf, treesIn, UnreadableSetting } from './patterns.ts';

const CONFIG_FILES = ['js', 'cjs', 'mjs'].map((extension) => `ava.config.${extension}`);
const DEFAULT_FILES = [
  ...[
    'test.*',
    '{src,source}/test.*',
    '**/__tests__/**/*',
    '**/*.{spec,test}.*',
    '**/test-*.*',
    '**/{test,tests}/**/*',
  ],
  ...['!**/__tests__/**/__{helper,fixture}?(s)__/**/*', '!**/test?(s)/**/{helper,fixture}?(s)/**/*'],
];

export const ava: RunnerKind = {
  name: 'ava',
  module: 'ava',
  dependency: 'ava',
  configFiles: CONFIG_FILES,
  defaultCall: ['ava'],
  recognise: startedAs(/^ava$/),
  syntax: { valued: 'config c concurrency m match T timeout nodeArguments', dropped: 'w watch' },
  plan,
};

async function plan({ folder, args }: Call, repository: Repository): Promise<Plan> {
  const given = args.value('config');
  const config = given ? located(folder, given) : repository.firstIn(folder, CONFIG_FILES);
  const exported = await exportedSettings(repository, config ?? joinPath(folder, 'package.json'));
  const settings = config ? exported : (field(exported, 'ava') ?? {});
  // AVA fails if no title in the given files matches, and has no option to allow that.
  if (args.has('m', 'match') || listOf(settings, 'match')) throw new UnreadableSetting('match');
  const files = stringsOf(settings, 'files') ?? [];
  const wanted = treesIn(folder, files.every((glob) => glob.startsWith('!')) ? [...DEFAULT_FILES, ...files] : files);
  const filter = treesIn(folder, args.operands.length > 0 ? args.operands : ['**']);
  const extensions = [
    ...(extensionsOf(settings) ?? ['js', 'cjs', 'mjs']),
    ...(field(settings, 'typescript') ? ['ts', 'cts', 'mts'] : []),
  ];
  return {
    folders: wanted.folders,
    // A file or folder whose name starts with one underscore is a helper.
    collects: (path) =>
      extensions.includes(posix.extname(path).slice(1)) &&
      !/(?:^|\/)_(?!_)/.test(relativeTo(folder, path)) &&
      !isHidden(folder, path) &&
      wanted(path) &&
      filter(path),
    argumentLists: (paths) => [[...args.kept, ...paths.map(asOperand)]],
  };
}

/** `extensions` is a list, or an object that gives each one's module format. */
function extensionsOf(settings: Value): string[] | undefined {
  const value = field(settings, 'extensions');
  return isFields(value) ? Object.keys(value) : stringsOf(settings, 'extensions');
}
