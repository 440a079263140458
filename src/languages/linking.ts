// Runs each language's link step, and applies what it finds to the files.
import type { Snapshot } from '../repo/types.ts';
import type { FileRole } from '../schema/changed.ts';
import type { Warning } from '../schema/common.ts';
import { groupBy } from '../support/collections.ts';
import { foldersAbove, joinPath } from '../support/paths.ts';
import { LANGUAGES, opaqueLanguageOf } from './index.ts';
import type { Language, Linker, Project } from './language.ts';
import type { Layout } from './layout.ts';
import type { SourceFile } from './workspace.ts';

interface LinkInput {
  snapshot: Snapshot;
  layout: Layout;
  files: ReadonlyMap<string, SourceFile>;
  projectTexts: ReadonlyMap<string, string>;
  visible: ReadonlySet<string>;
  warnings: Warning[];
}

export async function linkLanguages(input: LinkInput): Promise<Map<Language, Linker>> {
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

export async function textsOf(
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
export function resolveFiles(
  files: Map<string, SourceFile>,
  linkers: Map<Language, Linker>,
  layout: Layout,
): Warning[] {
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

export function unseenWarnings({ unseenTests = [] }: Linker): Warning[] {
  return unseenTests.map(({ folder, option }) => ({
    id: 'tests-not-analysed',
    file: null,
    message:
      `The tests that ${option} adds in ${folder === '.' ? 'the repository' : folder} are never selected. ` +
      'Run them in a step of their own.',
  }));
}

export function unparsedWarning({ path, facts }: SourceFile): Warning {
  const message =
    `${path} was not fully analysed: ${facts.problem?.replace(/\.$/, '')}. Its functions may be missing here, and ` +
    'tests that load it count as affected by any change.';
  return { id: 'unparsed-source', message, file: path };
}
