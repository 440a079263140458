// Creates each language's linker, which answers the questions that look across files.

import type { LinkFacts } from '../facts/link-facts.ts';
import { importTerm } from '../facts/terms.ts';
import { opaqueLanguageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import type { FactsOfFiles, Linker, LinkInput } from '../languages/linker.ts';
import type { FileRole } from '../schema/changed.ts';
import type { Inventory } from './inventory.ts';
import { type Project, readTexts } from './project-models.ts';
import { indexTerms } from './term-index.ts';
import type { ExtractedFile, Linkers } from './workspace.ts';

/** Each file's role, which is `test` for source that another file declares as test code: `#[cfg(test)] mod helpers;`. */
export async function findRoles(inventory: Inventory, files: readonly ExtractedFile[]): Promise<Map<string, FileRole>> {
  const roles = new Map(files.map(({ path, ownRole }) => [path, ownRole]));
  for (const [language, { model }] of inventory.projects) {
    const found = model.findTestOnlyFiles?.(await linkInputFor(language, inventory, files, roles));
    for (const path of found ?? []) if (roles.get(path) === 'source') roles.set(path, 'test');
  }
  return roles;
}

export async function createLinkers(
  inventory: Inventory,
  files: readonly ExtractedFile[],
  roles: ReadonlyMap<string, FileRole>,
): Promise<Linkers> {
  const linkers = new Map<Language, Linker>();
  for (const [language, { model }] of inventory.projects)
    linkers.set(language, await model.link(await linkInputFor(language, inventory, files, roles)));
  return linkers;
}

async function linkInputFor(
  language: Language,
  { snapshot, paths, roles, projects }: Inventory,
  files: readonly ExtractedFile[],
  knownRoles: ReadonlyMap<string, FileRole>,
): Promise<LinkInput> {
  const roleOf = (path: string): FileRole => knownRoles.get(path) ?? roles.roleOf(path);
  const { templates: pattern } = language.files;
  const templates = pattern ? snapshot.files.filter((path) => pattern.test(path) && !roles.isSkipped(path)) : [];
  const own = files.filter((file) => file.language === language);
  const filesWith = indexTerms(own);
  return {
    ...(projects.get(language) as Project).files,
    files: paths,
    facts: new FactsByPath(own),
    mayImport: (specifier) => filesWith(importTerm(specifier)).map(({ path }) => path),
    templates: await readTexts(snapshot, templates),
    isSource: (path) =>
      roleOf(path) === 'source' ||
      (roleOf(path) === 'generated' && !roles.isSkipped(path)) ||
      opaqueLanguageOf(path) !== undefined,
    isTestCode: (path) => roleOf(path) === 'test',
  };
}

/** Decodes a file's facts only when they are asked for. */
class FactsByPath implements FactsOfFiles {
  readonly #files = new Map<string, ExtractedFile>();

  constructor(files: readonly ExtractedFile[]) {
    for (const file of files) this.#files.set(file.path, file);
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  get(path: string): LinkFacts | undefined {
    return this.#files.get(path)?.facts.linkFacts;
  }

  keys(): Iterable<string> {
    return this.#files.keys();
  }

  *[Symbol.iterator](): Iterator<[string, LinkFacts]> {
    for (const [path, { facts }] of this.#files) yield [path, facts.linkFacts];
  }
}
