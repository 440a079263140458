// Storybook's plugin for vitest replaces a project's `include` with the stories that `.storybook/main` lists.
import { EXTENSIONS } from '../names.ts';
import { exportedSettings } from '../project/exported-settings.ts';
import type { Repository } from '../project/repository.ts';
import { absolute, field, located, type Value } from '../project/values.ts';
import { type BoundedMatcher, globsIn, listOf, stringsOf, UnreadableSetting } from './patterns.ts';

const STORIES = '**/*.stories.@(js|jsx|mjs|ts|tsx)';

/** Null if the settings do not use the plugin. */
export async function storiesOf(
  settings: Value,
  root: string,
  repository: Repository,
): Promise<{ matches: BoundedMatcher; loads: string[] } | null> {
  const plugin = [field(settings, 'plugins')].flat().find((each) => field(each, 'plugin') === 'storybookTest');
  if (!plugin) return null;
  // A `configDir` that we cannot read is nearly always a spelling of the default. If not, no `main` is found there.
  const configDir = field(plugin, 'options', 'configDir');
  const folder = located(root, typeof configDir === 'string' ? configDir : '.storybook');
  const fileCalled = (stem: string) =>
    repository.firstIn(
      folder,
      EXTENSIONS.map((extension) => stem + extension),
    );
  const main = fileCalled('main');
  const entries = main && listOf(await exportedSettings(repository, main), 'stories');
  if (!entries) throw new UnreadableSetting('stories');
  const matches = globsIn(folder, entries.map(globFor));
  return {
    matches: Object.assign((path: string) => !path.endsWith('.mdx') && matches(path), { folders: matches.folders }),
    loads: [main, fileCalled('preview')].filter((file) => file !== undefined).map(absolute),
  };
}

/** An entry is a glob, a folder, or `{ directory, files }`. */
function globFor(entry: Value): string {
  if (typeof entry === 'string') return /\*|\.\w+$/.test(entry) ? entry : `${entry}/${STORIES}`;
  return `${stringsOf(entry, 'directory')?.[0] ?? '.'}/${stringsOf(entry, 'files')?.[0] ?? STORIES}`;
}
