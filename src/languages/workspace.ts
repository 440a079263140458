// Reads a snapshot into linked facts: all that the graph is built from.
import type { Config } from '../repo/config.ts';
import type { Snapshot } from '../repo/types.ts';
import type { FileRole } from '../schema/changed.ts';
import type { Warning } from '../schema/common.ts';
import { groupBy } from '../support/collections.ts';
import { foldersAbove, joinPath, relativeTo } from '../support/paths.ts';
import { emptyFacts } from './extraction.ts';
import type { FileFacts } from './facts.ts';
import { LANGUAGES, languageOf, opaqueLanguageOf } from './index.ts';
import type { Language, Linker, Project, Resolution, TestTarget } from './language.ts';
import { Layout, matcher } from './layout.ts';
import { type ReadOptions, readFacts } from './reading.ts';
import type { Runner } from './runner.ts';

export interface SourceFile {
  path: string;
  language: Language;
  role: FileRole;
  package: string;
  facts: FileFacts;
  /** We cannot tell what it loads, so it may load anything. */
  opaque: boolean;
  /** What each of its imports means. */
  resolutions: Resolution[];
  /** Null unless it is a test file that a runner starts from. */
  test: TestTarget | null;
}

export interface Workspace {
  paths: ReadonlySet<string>;
  layout: Layout;
  /** Every file of code, by path. */
  files: ReadonlyMap<string, SourceFile>;
  linkers: ReadonlyMap<Language, Linker>;
  /** The text of manifests and of tools' configuration. */
  projectTexts: ReadonlyMap<string, string>;
  warnings: Warning[];
  /** Linkers that still see files that are gone, to find who used to import them. */
  linkersWith(deleted: readonly string[]): Promise<ReadonlyMap<Language, Linker>>;
}

export async function readWorkspace(snapshot: Snapshot, config: Config, options: ReadOptions = {}): Promise<Workspace> {
  const paths = new Set(snapshot.files);
  const layout = new Layout(paths, config);
  const files = await readFiles(snapshot, layout, options);
  const projectTexts = await textsOf(snapshot, layout, (path) =>
    LANGUAGES.some((language) => language.isProjectFile(path)),
  );
  const warnings: Warning[] = [];
  const link = (visible: ReadonlySet<string>, sink: Warning[]): Promise<Map<Language, Linker>> =>
    linkLanguages({ snapshot, layout, files, projectTexts, visible, warnings: sink });
  const linkers = await link(paths, warnings);
  warnings.push(...resolveFiles(files, linkers, layout), ...[...linkers.values()].flatMap(unseenWarnings));
  for (const entry of config.test_commands.toReversed()) useCommand(files, entry);
  return {
    paths,
    layout,
    files,
    linkers,
    projectTexts,
    warnings,
    linkersWith: (deleted) => link(new Set([...paths, ...deleted]), []),
  };
}

async function readFiles(snapshot: Snapshot, layout: Layout, options: ReadOptions): Promise<Map<string, SourceFile>> {
  const parsed = snapshot.files.filter((path) => languageOf(path) && !layout.isBulk(path));
  const readings = await readFacts(snapshot, parsed, layout, options);
  const files = new Map<string, SourceFile>();
  for (const path of snapshot.files) {
    const language = languageOf(path) ?? opaqueLanguageOf(path);
    if (!language) continue;
    const { role, facts } = readings.get(path) ?? { role: layout.roleOf(path), facts: emptyFacts() };
    const opaque = !readings.has(path) || facts.problem !== undefined;
    files.set(path, {
      path,
      language,
      role,
      package: layout.packageOf(path),
      facts,
      opaque,
      resolutions: [],
      test: null,
    });
  }
  return files;
}

interface LinkInput {
  snapshot: Snapshot;
  layout: Layout;
  files: ReadonlyMap<string, SourceFile>;
  projectTexts: ReadonlyMap<string, string>;
  visible: ReadonlySet<string>;
  warnings: Warning[];
}

async function linkLanguages(input: LinkInput): Promise<Map<Language, Linker>> {
  const linkers = new Map<Language, Linker>();
  const byLanguage = groupBy(input.files.values(), (file) => file.language);
  for (const language of LANGUAGES) {
    const own = byLanguage.get(language);
    if (own) linkers.set(language, await language.link(await projectOf(language, own, input)));
  }
  return linkers;
}

async function projectOf(language: Language, own: SourceFile[], input: LinkInput): Promise<Project> {
  const { snapshot, layout, files, projectTexts, visible, warnings } = input;
  const roleOf = (path: string): FileRole => files.get(path)?.role ?? layout.roleOf(path);
  return {
    files: visible,
    facts: new Map(own.map((file) => [file.path, file.facts])),
    texts: new Map([...projectTexts].filter(([path]) => language.isProjectFile(path))),
    templates: await textsOf(snapshot, layout, (path) => language.isTemplate?.(path)),
    follow: (path) => followLinks(snapshot.links, path),
    isSource: (path) =>
      roleOf(path) === 'source' ||
      (roleOf(path) === 'generated' && !layout.isBulk(path)) ||
      opaqueLanguageOf(path) !== undefined,
    isTestCode: (path) => roleOf(path) === 'test',
    packageOf: layout.packageOf,
    warn(file, problem) {
      const message = `${file} is not valid (${problem}), so imports and test commands that rely on it may be wrong. Mend it.`;
      const isFixture = layout.roleOf(`${file}${language.extensions[0]}`) === 'test';
      if (!isFixture && !warnings.some((warning) => warning.file === file))
        warnings.push({ id: 'broken-manifest', message, file });
    },
  };
}

async function textsOf(
  snapshot: Snapshot,
  layout: Layout,
  wanted: (path: string) => boolean | undefined,
): Promise<Map<string, string>> {
  const texts = await snapshot.read(snapshot.files.filter((path) => wanted(path) && !layout.isBulk(path)));
  return new Map([...texts].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

function followLinks(links: Snapshot['links'], path: string, hops = 8): string {
  const link =
    links.size > 0 && hops > 0 ? [path, ...foldersAbove(path)].find((candidate) => links.get(candidate)) : undefined;
  return link ? followLinks(links, joinPath(links.get(link) ?? '', path.slice(link.length)), hops - 1) : path;
}

/** Fills in each file's imports and test target, and names the unreadable files that matter. */
function resolveFiles(files: Map<string, SourceFile>, linkers: Map<Language, Linker>, layout: Layout): Warning[] {
  const linkerOf = (file: SourceFile): Linker => linkers.get(file.language) as Linker;
  const imported = new Set<string>();
  for (const file of files.values()) {
    if (file.role === 'source' && linkerOf(file).testOnly.has(file.path)) {
      file.role = 'test';
      layout.testOnly.add(file.path);
    }
    file.resolutions = file.facts.imports.map((request) => linkerOf(file).resolve(file.path, request));
    for (const { targets } of file.resolutions) for (const target of targets) imported.add(target.file);
    for (const path of linkerOf(file).preloads(file.path)) if (path !== file.path) imported.add(path);
  }
  const warnings: Warning[] = [];
  for (const file of files.values()) {
    const runnable =
      file.role !== 'generated' && (file.role !== 'excluded' || file.facts.units.some((unit) => unit.testCode));
    file.test = runnable
      ? linkerOf(file).testTarget(file.path, imported.has(file.path), layout.isDeclaredTest(file.path))
      : null;
    const matters = file.role === 'source' || file.test !== null || imported.has(file.path);
    if (file.facts.problem !== undefined && matters) warnings.push(unparsedWarning(file));
  }
  return warnings;
}

function useCommand(files: Map<string, SourceFile>, { tests, run, folder }: Config['test_commands'][number]): void {
  const applies = matcher(tests);
  const argument = (file: string): string => relativeTo(folder, file).replace(/^(?=-)/, './');
  const runner: Runner = {
    name: 'configured',
    commands: (paths) => [{ folder, args: [...run, ...paths.map(argument)] }],
  };
  for (const file of files.values()) if (file.test && applies(file.path)) file.test = { runner };
}

function unseenWarnings({ unseenTests = [] }: Linker): Warning[] {
  return unseenTests.map(({ folder, option }) => ({
    id: 'tests-not-analysed',
    file: null,
    message: `The tests that ${option} adds in ${folder === '.' ? 'the repository' : folder} are never selected. Run them in a step of their own.`,
  }));
}

export function unparsedWarning({ path, facts }: SourceFile): Warning {
  const message =
    `${path} was not fully analysed: ${facts.problem?.replace(/\.$/, '')}. Its functions may be missing here, and ` +
    'tests that load it count as affected by any change.';
  return { id: 'unparsed-source', message, file: path };
}
