// The stages that look across files: each language's linker is created, and then asked what each import means.
import { LANGUAGES, opaqueLanguageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import { definitelyLoaded, type Linker, type Project } from '../languages/linker.ts';
import type { Snapshot } from '../repo/types.ts';
import type { FileRole } from '../schema/changed.ts';
import { foldersAbove, joinPath } from '../support/paths.ts';
import type { Inventory } from './inventory.ts';
import { type ExtractedFile, importedFiles, type Linkers, linkerOf, type ResolvedFile } from './workspace.ts';

/** Ends a loop of symbolic links. */
const MAX_LINK_HOPS = 8;

/** Gives the role `test` to source files that another file declares as test code: `#[cfg(test)] mod helpers;`. */
export async function markTestOnlyFiles(
  inventory: Inventory,
  files: readonly ExtractedFile[],
): Promise<ExtractedFile[]> {
  const testOnly = new Set<string>();
  for (const language of languagesIn(files)) {
    // `createLinkers` reads the same project files, and reports those that are invalid.
    const found = await language.findTestOnlyFiles?.(projectFor(language, inventory, files, new Map()));
    for (const path of found ?? []) testOnly.add(path);
  }
  return files.map((file) => (file.role === 'source' && testOnly.has(file.path) ? { ...file, role: 'test' } : file));
}

/** Linkers read project files on demand, so `invalidFiles` (path to problem) grows as they are used. */
export async function createLinkers(
  inventory: Inventory,
  files: readonly ExtractedFile[],
): Promise<{ linkers: Linkers; invalidFiles: ReadonlyMap<string, string> }> {
  const linkers = new Map<Language, Linker>();
  const invalidFiles = new Map<string, string>();
  for (const language of languagesIn(files))
    linkers.set(language, await language.link(projectFor(language, inventory, files, invalidFiles)));
  return { linkers, invalidFiles };
}

/** `imported` holds the files that some other file imports or always loads. */
export function resolveImports(
  extracted: readonly ExtractedFile[],
  linkers: Linkers,
): { files: ResolvedFile[]; imported: ReadonlySet<string> } {
  const files = extracted.map((file): ResolvedFile => {
    const linker = linkerOf(linkers, file);
    const resolutions = file.facts.imports.map((request) => linker.resolve(file.path, request));
    return { ...file, resolutions, implicitLoads: linker.implicitLoads(file.path) };
  });
  const imported = new Set<string>();
  for (const file of files) {
    for (const path of importedFiles(file)) imported.add(path);
    for (const path of definitelyLoaded(file.implicitLoads)) if (path !== file.path) imported.add(path);
  }
  return { files, imported };
}

function languagesIn(files: readonly ExtractedFile[]): Language[] {
  return LANGUAGES.filter((language) => files.some((file) => file.language === language));
}

function projectFor(
  language: Language,
  { snapshot, paths, roles, projectTexts, templates }: Inventory,
  files: readonly ExtractedFile[],
  invalidFiles: Map<string, string>,
): Project {
  const knownRoles = new Map(files.map(({ path, role }) => [path, role]));
  const roleOf = (path: string): FileRole => knownRoles.get(path) ?? roles.roleOf(path);
  return {
    files: paths,
    facts: new Map(files.filter((file) => file.language === language).map(({ path, facts }) => [path, facts])),
    texts: new Map([...projectTexts].filter(([path]) => language.files.isProjectFile(path))),
    templates: new Map([...templates].filter(([path]) => language.files.templates?.test(path))),
    follow: (path) => followLinks(snapshot.links, path),
    isSource: (path) =>
      roleOf(path) === 'source' ||
      (roleOf(path) === 'generated' && !roles.isSkipped(path)) ||
      opaqueLanguageOf(path) !== undefined,
    isTestCode: (path) => roleOf(path) === 'test',
    packageOf: roles.packageOf,
    warn(path, problem) {
      // A manifest among the tests is often invalid on purpose. Only code has the role `test`, hence the extension.
      const isFixture = roles.roleOf(`${path}${language.files.extensions[0]}`) === 'test';
      if (!isFixture && !invalidFiles.has(path)) invalidFiles.set(path, problem);
    },
  };
}

function followLinks(links: Snapshot['links'], path: string, hops = MAX_LINK_HOPS): string {
  if (links.size === 0 || hops === 0) return path;
  const link = [path, ...foldersAbove(path)].find((candidate) => links.get(candidate));
  return link ? followLinks(links, joinPath(links.get(link) ?? '', path.slice(link.length)), hops - 1) : path;
}
