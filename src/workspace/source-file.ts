// A file of code that asks its linker about itself on first use. Most runs use only a few files' answers.
import type { Language } from '../languages/language.ts';
import type { Load, Resolution, TestTarget } from '../languages/linker.ts';
import type { FileRole } from '../schema/changed.ts';
import { at } from '../support/collections.ts';
import { NOT_PARSED, unparsedFile } from './extraction/extract-files.ts';
import type { Extracted, FactsSummary } from './extraction/packed-facts.ts';
import type { Inventory } from './inventory.ts';
import { hasTerm } from './term-index.ts';
import {
  type ExtractedFile,
  type FileLinks,
  type Linkers,
  linkerOf,
  type SourceFile,
  type Workspace,
} from './workspace.ts';

/** What all files of a workspace share. */
export interface Linking {
  /** The snapshot's files. */
  paths: readonly string[];
  aliases: Inventory['aliases'];
  linkers: Linkers;
  declaredLoadsOf(path: string): Load[] | null;
  testOf(file: SourceFile, isImported: boolean): TestTarget | null;
}

const NO_LINKS: FileLinks = {
  hash: 0,
  imports: new Int32Array(),
  preloads: new Int32Array(),
  isTest: false,
  isImported: false,
  isPlugin: false,
};

/** Stands for an imported file that is not code, such as JSON. Its language is of no consequence. */
export function fileWithoutCode({ roles, linkers }: Workspace, path: string): SourceFile {
  const [language] = linkers.keys();
  const file = unparsedFile(path, language as Language, 'other', roles.packageOf(path));
  const unlinked = {
    resolutions: [],
    declaredLoads: null,
    implicitLoads: [],
    importedPaths: [],
    preloadedPaths: [],
    test: null,
  };
  return { ...file, ...unlinked, role: 'other', opaque: false, links: NO_LINKS };
}

const hasProblem = hasTerm('problem');

export class LazySourceFile implements SourceFile {
  readonly path: string;
  readonly id: string;
  readonly language: Language;
  readonly ownRole: FileRole;
  readonly role: FileRole;
  readonly package: string;
  readonly facts: Extracted;
  readonly summary: FactsSummary;
  links = NO_LINKS;
  readonly #linking: Linking;
  #resolutions: Resolution[] | undefined;
  #implicitLoads: Load[] | undefined;
  #test: TestTarget | null | undefined;

  constructor(file: ExtractedFile, role: FileRole, linking: Linking) {
    this.path = file.path;
    this.id = file.id;
    this.language = file.language;
    this.ownRole = file.ownRole;
    this.role = role;
    this.package = file.package;
    this.facts = file.facts;
    this.summary = file.summary;
    this.#linking = linking;
  }

  get opaque(): boolean {
    return this.id === NOT_PARSED || hasProblem(this);
  }

  get declaredLoads(): Load[] | null {
    return this.#linking.declaredLoadsOf(this.path);
  }

  get resolutions(): Resolution[] {
    this.#resolutions ??= this.facts.linkFacts.imports.map((request) => {
      const loads = request.kind === 'computed' && this.declaredLoads;
      return loads ? { targets: [], loads } : linkerOf(this.#linking.linkers, this).resolve(this.path, request);
    });
    return this.#resolutions;
  }

  get implicitLoads(): Load[] {
    this.#implicitLoads ??= linkerOf(this.#linking.linkers, this).implicitLoads(this.path);
    return this.#implicitLoads;
  }

  get importedPaths(): string[] {
    return Array.from(this.links.imports, (index) => at(this.#linking.paths, index));
  }

  get preloadedPaths(): string[] {
    return Array.from(this.links.preloads, (index) => at(this.#linking.paths, index));
  }

  get test(): TestTarget | null {
    this.#test ??= this.links.isTest ? this.#linking.testOf(this, this.links.isImported) : null;
    return this.#test;
  }
}
