// The stages that look across files: each language's linker is created, and then asked what each import means.

import { opaqueLanguageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import type { LinkInput } from '../languages/linker.ts';
import { definitelyLoaded, type Linker } from '../languages/linker.ts';
import type { FileRole } from '../schema/changed.ts';
import { findDeclaredLoads } from './declared-loads.ts';
import type { Inventory } from './inventory.ts';
import type { Project } from './project-models.ts';
import { readTexts } from './project-models.ts';
import { type ExtractedFile, importedFiles, type Linkers, linkerOf, type ResolvedFile } from './workspace.ts';

/** Gives the role `test` to source files that another file declares as test code: `#[cfg(test)] mod helpers;`. */
export async function markTestOnlyFiles(
  inventory: Inventory,
  files: readonly ExtractedFile[],
): Promise<ExtractedFile[]> {
  const testOnly = new Set<string>();
  for (const [language, { model }] of inventory.projects) {
    const found = model.findTestOnlyFiles?.(await linkInputFor(language, inventory, files));
    for (const path of found ?? []) testOnly.add(path);
  }
  return files.map((file) => (file.role === 'source' && testOnly.has(file.path) ? { ...file, role: 'test' } : file));
}

export async function createLinkers(inventory: Inventory, files: readonly ExtractedFile[]): Promise<Linkers> {
  const linkers = new Map<Language, Linker>();
  for (const [language, { model }] of inventory.projects)
    linkers.set(language, await model.link(await linkInputFor(language, inventory, files)));
  return linkers;
}

/** `imported` holds the files that some other file imports or always loads. */
export function resolveImports(
  inventory: Inventory,
  extracted: readonly ExtractedFile[],
  linkers: Linkers,
): { files: ResolvedFile[]; imported: ReadonlySet<string> } {
  const declaredLoadsOf = findDeclaredLoads(inventory);
  const files = extracted.map((file): ResolvedFile => {
    const declaredLoads = declaredLoadsOf(file.path);
    const linker = linkerOf(linkers, file);
    const resolutions = file.facts.imports.map((request) =>
      declaredLoads && request.kind === 'computed'
        ? { targets: [], loads: declaredLoads }
        : linker.resolve(file.path, request),
    );
    return { ...file, resolutions, declaredLoads, implicitLoads: linker.implicitLoads(file.path) };
  });
  const imported = new Set<string>();
  for (const file of files) {
    // A test that asks for a fixture of its own file refers to that file.
    for (const path of [...importedFiles(file), ...definitelyLoaded(file.implicitLoads)])
      if (path !== file.path) imported.add(path);
  }
  return { files, imported };
}

async function linkInputFor(
  language: Language,
  { snapshot, paths, roles, projects }: Inventory,
  files: readonly ExtractedFile[],
): Promise<LinkInput> {
  const knownRoles = new Map(files.map(({ path, role }) => [path, role]));
  const roleOf = (path: string): FileRole => knownRoles.get(path) ?? roles.roleOf(path);
  const templates = snapshot.files.filter((path) => language.files.templates?.test(path) && !roles.isSkipped(path));
  return {
    ...(projects.get(language) as Project).files,
    files: paths,
    facts: new Map(files.filter((file) => file.language === language).map(({ path, facts }) => [path, facts])),
    templates: await readTexts(snapshot, templates),
    isSource: (path) =>
      roleOf(path) === 'source' ||
      (roleOf(path) === 'generated' && !roles.isSkipped(path)) ||
      opaqueLanguageOf(path) !== undefined,
    isTestCode: (path) => roleOf(path) === 'test',
  };
}
