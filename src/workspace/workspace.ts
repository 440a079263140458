// A workspace is one snapshot of the repository with its files parsed and linked. The graph is built from it.
import type { FileFacts } from '../facts/file-facts.ts';
import type { Language } from '../languages/language.ts';
import type { EntryPoint, Linker, Load, Resolution, TestTarget } from '../languages/linker.ts';
import type { FileRole } from '../schema/changed.ts';
import type { Warning } from '../schema/common.ts';
import type { Inventory } from './inventory.ts';

export interface Workspace extends Inventory {
  /** Every file of code, by path. */
  files: ReadonlyMap<string, SourceFile>;
  linkers: Linkers;
  warnings: Warning[];
}

/** One for each language that the repository has files of. */
export type Linkers = ReadonlyMap<Language, Linker>;

/** A file of code before it is linked. */
export interface ExtractedFile {
  path: string;
  language: Language;
  role: FileRole;
  package: string;
  facts: FileFacts;
  /** It is a test file that has not been parsed. Its facts come from `Language.outline`. */
  outlined: boolean;
  /** It could not be parsed, or was not, so it may load any code of its language. */
  opaque: boolean;
}

export interface ResolvedFile extends ExtractedFile {
  /** What each of `facts.imports` means. */
  resolutions: Resolution[];
  /** What `computed_loads` says that its computed imports and started programs load. */
  declaredLoads: Load[] | null;
  /** What is loaded with it although it does not import it. */
  implicitLoads: Load[];
}

export interface SourceFile extends ResolvedFile {
  /** Null unless a runner would take it for a test file. */
  test: TestTarget | null;
}

export function linkerOf(linkers: Linkers, { language }: ExtractedFile): Linker {
  return linkers.get(language) as Linker;
}

/** The files that its imports refer to. */
export function importedFiles({ resolutions }: ResolvedFile): string[] {
  return resolutions.flatMap(({ targets }) => targets.map((target) => target.file));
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
export function isLoadable({ test, role }: SourceFile): boolean {
  return test === null || role === 'source';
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
