// Reads each runner's and compiler's configuration, following it into the files that it inherits from or imports.
import { posix } from 'node:path';
import { append, unique } from '../../../../support/collections.ts';
import { wordPattern } from '../../../../support/name-lists.ts';
import { foldersAbove, isWithin, joinPath } from '../../../../support/paths.ts';
import type { LinkInput } from '../../../linker.ts';
import { type Setting, stringsAt } from '../../project/settings.ts';
import { type Mention, mentionsInData } from './mentions.ts';
import type { NamedFiles, StringOrigin } from './named-files.ts';
import { canHoldSettings, type SettingsFiles } from './settings-files.ts';
import type { Source } from './sources.ts';

export interface Configuration extends Omit<Source, 'settings'> {
  /** Its own settings first, and then those of each file that they lead to. */
  parts: Part[];
}

export interface Part extends StringOrigin {
  settings: Setting;
  /** Null if the file cannot be read. */
  mentions: ResolvedMention[] | null;
}

export interface ResolvedMention extends Mention {
  files: string[];
}

/** Keys that name a file of further settings. */
const INHERITS = wordPattern('extends presets? config configFile babelConfig tsconfig');
/** Keys that name other configurations, each with tests of its own. */
const PROJECTS = wordPattern('projects workspace');
/** A shared configuration in a workspace package is a few files. Imports that go on further lead into the product. */
const MOST_SOURCE_STEPS = 3;

export class Configurations {
  readonly all: Configuration[];
  readonly #byFolder = new Map<string, Configuration[]>();

  constructor(all: Configuration[]) {
    this.all = all;
    for (const configuration of all) append(this.#byFolder, configuration.folder, configuration);
  }

  /** Those that apply to the files in a folder, the nearest first. */
  over(folder: string): Configuration[] {
    return [folder, ...foldersAbove(folder)].flatMap((each) => this.#byFolder.get(each) ?? []);
  }
}

interface Context {
  project: LinkInput;
  files: SettingsFiles;
  names: NamedFiles;
}

export async function readConfigurations(context: Context, found: readonly Source[]): Promise<Configurations> {
  const sources = [...found];
  const known = new Set(sources.map(({ file }) => file));
  const all: Configuration[] = [];
  await context.files.load([...known]);
  for (const source of sources) {
    const configuration = await readConfiguration(context, source);
    all.push(configuration);
    for (const file of projectsOf(configuration).filter((each) => !known.has(each))) {
      known.add(file);
      sources.push({ file, tool: 'runner', folder: posix.dirname(file) });
    }
  }
  return new Configurations(all);
}

/** Whether the mention is of another project's configuration, which this one's tests do not load. */
export function isProject({ kind, keys }: Mention): boolean {
  return kind === 'name' && PROJECTS.test(keys.at(-1) ?? '');
}

function projectsOf({ parts }: Configuration): string[] {
  const mentions = parts.flatMap((part) => part.mentions ?? []);
  return unique(mentions.filter(isProject).flatMap(({ files }) => files)).filter(canHoldSettings);
}

async function readConfiguration(context: Context, source: Source): Promise<Configuration> {
  const { project, files } = context;
  await files.load([source.file]);
  const home = posix.dirname(source.file);
  const rootKeys = source.tool === 'runner' ? ['rootDir', 'root'] : [];
  const roots = stringsAt(source.settings ?? files.settingsOf(source.file), rootKeys).map((root) =>
    joinPath(home, root),
  );
  const folders = unique([...roots, home, source.folder]);

  // The whole of `vitest.workspace.ts` is a list of projects.
  const queue = [{ file: source.file, keys: /\.workspace\./.test(source.file) ? ['workspace'] : [], sourceSteps: 0 }];
  const seen = new Set<string>();
  const parts: Part[] = [];
  for (const { file, keys, sourceSteps } of queue) {
    await files.load([file]);
    const inline = parts.length === 0 ? source.settings : undefined;
    const origin = { file, folders: unique([...folders, posix.dirname(file)]) };
    const mentions = inline ? mentionsInData(inline, keys) : files.mentionsIn(file, keys);
    const resolved = mentions?.map((mention) => ({ ...mention, files: filesOf(context, source, mention, origin) }));
    parts.push({ ...origin, settings: inline ?? files.settingsOf(file), mentions: resolved ?? null });

    for (const mention of (resolved ?? []).filter(leadsToSettings)) {
      for (const next of mention.files.filter((each) => each !== source.file && canHoldSettings(each))) {
        const steps = project.isSource(next) ? sourceSteps + 1 : 0;
        const nextKeys = mention.kind === 'import' ? [...mention.keys] : [];
        const use = `${next}\0${nextKeys.at(-1)}`;
        if (steps <= MOST_SOURCE_STEPS && !seen.has(use))
          queue.push({ file: next, keys: nextKeys, sourceSteps: steps });
        seen.add(use);
      }
    }
  }
  // `test/jest-e2e.json` with `rootDir: '..'` also applies outside its own folder.
  const folder = roots.find((root) => !root.startsWith('..') && isWithin(source.folder, root)) ?? source.folder;
  return { file: source.file, tool: source.tool, folder, parts };
}

function leadsToSettings({ kind, keys, files }: ResolvedMention): boolean {
  // An imported manifest is read for its version or name. Its `main` and `bin` are not settings.
  if (kind === 'import') return !files.some((file) => posix.basename(file) === 'package.json');
  return INHERITS.test(keys.at(-1) ?? '') || keys.includes('references');
}

function filesOf(
  { project, names }: Context,
  source: Source,
  { kind, text, keys }: Mention,
  origin: StringOrigin,
): string[] {
  if (kind === 'import') return names.imported(origin.file, text);
  if (kind !== 'name') return [];
  // A tsconfig's own paths start at its folder, whichever file extends it.
  const from = source.tool === 'tsconfig' ? { ...origin, folders: [posix.dirname(origin.file)] } : origin;
  const found = names.named(text, keys.at(-1) ?? '', from);
  // A reference to another package, or to a folder's own `tsconfig.json`, does not say how to compile these files.
  const isOwn = (file: string): boolean =>
    project.packageOf(file) === project.packageOf(source.file) && posix.basename(file) !== 'tsconfig.json';
  return keys.includes('references') ? found.filter(isOwn) : found;
}
