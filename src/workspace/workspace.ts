// A workspace is one snapshot of the repository with its files parsed and linked. The graph is built from it.
import type { Term } from '../facts/terms.ts';
import type { Language } from '../languages/language.ts';
import type { EntryPoint, Linker, Load, Resolution, TestTarget } from '../languages/linker.ts';
import type { FileRole } from '../schema/changed.ts';
import type { Warning } from '../schema/common.ts';
import type { Hash } from '../support/hash.ts';
import type { Extracted, FactsSummary } from './extraction/packed-facts.ts';
import type { Inventory } from './inventory.ts';

export interface Workspace extends Inventory {
  /** Every file of code, by path. */
  files: ReadonlyMap<string, SourceFile>;
  /** The files that may have a term, in the order of their paths. */
  filesWith(term: Term): readonly SourceFile[];
  /** The files whose imports refer to this path, in the order of their paths. */
  importersOf(path: string): readonly SourceFile[];
  linkers: Linkers;
  warnings: Warning[];
  inputs: WorkspaceInputs;
}

/** Hashes of what the stages of reading a workspace depend on. While one is the same, that stage's results are kept. */
export interface WorkspaceInputs {
  /** The configuration, the paths and the project files, from which roles and packages are worked out. */
  layout: string;
  /** Those, and everything else that linkers see. */
  linkers: string;
}

/** One for each language that the repository has files of. */
export type Linkers = ReadonlyMap<Language, Linker>;

/** A file of code before it is linked. */
export interface ExtractedFile {
  path: string;
  /** See `Snapshot.idOf`. */
  id: string;
  language: Language;
  /** Its role before other files are looked at, which is the one that it was parsed for. */
  ownRole: FileRole;
  package: string;
  facts: Extracted;
  summary: FactsSummary;
}

/** What linkers work out for a file is computed when it is first used. */
export interface SourceFile extends ExtractedFile {
  role: FileRole;
  /** It could not be parsed, or was not, so it may load any code of its language. */
  opaque: boolean;
  /** What each of `facts.imports` means. */
  resolutions: Resolution[];
  /** What `computed_loads` says that its computed imports and started programs load. */
  declaredLoads: Load[] | null;
  /** What is loaded with it although it does not import it. */
  implicitLoads: Load[];
  /** The files that its imports refer to. */
  importedPaths: string[];
  /** The files that `implicitLoads` always runs. */
  preloadedPaths: string[];
  /** Null unless a runner would take it for a test file. */
  test: TestTarget | null;
  links: FileLinks;
}

/** What is kept of the linker's answers for a file, so that a later run need not ask about every file. */
export interface FileLinks {
  /** The hash of all the answers that the file's edges are made from. */
  hash: Hash;
  /** `importedPaths` and `preloadedPaths`, by their positions in the snapshot. */
  imports: Int32Array;
  preloads: Int32Array;
  isTest: boolean;
  /** Another file imports it or always loads it. */
  isImported: boolean;
  /** It may be loaded by a computed name, by code that then uses what it names: `import_module(name).setup()`. */
  isPlugin: boolean;
}

export function linkerOf(linkers: Linkers, { language }: Pick<ExtractedFile, 'language'>): Linker {
  return linkers.get(language) as Linker;
}

/** Whether it is a test file that some command runs. */
export function isRunnable({ test }: SourceFile): boolean {
  return test !== null && test.runners.length > 0;
}

/** Whether the test drives the whole application, which is slow: `e2e/login.spec.ts`, `users.e2e-spec.ts`. */
export function isEndToEnd({ path, test }: SourceFile): boolean {
  return (
    /(?:^|[/._-])(?:e2e|end[-_]to[-_]end)[/._-]/.test(path) || test?.runners.some(({ endToEnd }) => endToEnd) === true
  );
}

/** Whether other code may load it. Nothing loads a test file, unless it is source with inline tests. */
export function isLoadable({ links, role }: SourceFile): boolean {
  return !links.isTest || role === 'source';
}

export function entryPointsOf<Kind extends EntryPoint['kind']>(
  linkers: Iterable<Linker>,
  kind: Kind,
): Extract<EntryPoint, { kind: Kind }>[] {
  return [...linkers].flatMap(({ entryPoints }) =>
    entryPoints.filter((entry): entry is Extract<EntryPoint, { kind: Kind }> => entry.kind === kind),
  );
}

/** The files that are compiled into libraries for another language to load. */
export function nativeLibraryFiles(linkers: Iterable<Linker>): string[] {
  return entryPointsOf(linkers, 'native_library').map(({ file }) => file);
}
