// Decides which outlined test files must be parsed for a change. It follows, between whole files, every way in which
// the graph can join two of them, so a test file that it leaves out could have no path to the change.
import { findExtensions } from '../../graph/build/build-graph.ts';
import { isPossibleLoad } from '../../languages/linker.ts';
import { append, reachableFrom, unique } from '../../support/collections.ts';
import {
  importedFiles,
  linkerOf,
  nativeLibraryFiles,
  type SourceFile,
  type Workspace,
} from '../../workspace/workspace.ts';
import type { FileReferences } from '../change/file-references.ts';
import { Readers } from '../change/readers.ts';

/** A file, or the list of files of a possible load. Many files share one list, which saves an edge for each pair. */
type FileOrList = string | readonly string[];

export function outlinesToParse(
  workspace: Workspace,
  changed: readonly string[],
  references: FileReferences,
): string[] {
  const files = [...workspace.files.values()];
  const outlined = files.filter((file) => file.outlined);
  if (outlined.length === 0) return [];
  const readers = new Readers(workspace);
  const referrers = unique([...references.values()].flat());
  const reading = [
    ...changed.flatMap((path) => readers.of(path, workspace.files.has(path), () => true)),
    ...changed.flatMap((path) => readers.thatMayRun(path)),
    ...referrers.flatMap((path) => readers.ofReferrer(path)),
  ].map(({ file }) => file.path);
  const mayLoadAnything = files
    .filter(({ opaque, facts }) => opaque || facts.spawns.length > 0)
    .map(({ path }) => path);
  const dependents = dependentsIn(workspace);
  const reaching = reachableFrom<FileOrList>(
    [...changed, ...referrers, ...reading, ...mayLoadAnything],
    (item) => dependents.get(item) ?? [],
  );
  // A test file that another file depends on may lie on that file's path to the change.
  const isNeeded = (file: SourceFile): boolean =>
    reaching.has(file.path) || dependents.has(file.path) || importsMustBeExact(workspace, file);
  return outlined.filter(isNeeded).map(({ path }) => path);
}

/** For each file or list, those that depend on it directly. */
function dependentsIn(workspace: Workspace): Map<FileOrList, FileOrList[]> {
  const dependents = new Map<FileOrList, FileOrList[]>();
  const add = (from: string, to: FileOrList): void => {
    if (typeof to !== 'string' && !dependents.has(to)) for (const path of to) append(dependents, path, to);
    if (from !== to) append(dependents, to, from);
  };
  const nativeLibraries = nativeLibraryFiles(workspace.linkers.values());
  for (const file of workspace.files.values()) {
    for (const dependency of dependenciesOf(workspace, file)) add(file.path, dependency);
    if (file.test) add(file.path, nativeLibraries);
  }
  for (const [alias, realPath] of workspace.aliases) add(alias, realPath);
  // Code that uses a type can call a method that another file adds to it, without importing that file.
  for (const [extended, extending] of findExtensions(workspace)) add(extended.path, extending.path);
  return dependents;
}

function dependenciesOf({ linkers }: Workspace, file: SourceFile): FileOrList[] {
  const linker = linkerOf(linkers, file);
  const loads = [...file.resolutions.flatMap((resolution) => resolution.loads), ...file.implicitLoads];
  return [
    ...importedFiles(file),
    ...loads.map((load) => (isPossibleLoad(load) ? load.files : load.file)),
    ...file.facts.strings.flatMap(([, text]) => linker.resolveString(file.path, text).map((target) => target.file)),
  ];
}

/**
 * An outline can have too many imports, such as one in a comment. It is parsed if one of them would decide something.
 */
function importsMustBeExact(workspace: Workspace, file: SourceFile): boolean {
  return (
    linkerOf(workspace.linkers, file).tests.importPicksRunner(file.path) ||
    importedFiles(file).some((path) => dependsOnBeingImported(workspace, path))
  );
}

/** Being imported can decide whether a file counts as a test, and whether it gets a warning. */
function dependsOnBeingImported({ files, linkers }: Workspace, path: string): boolean {
  const file = files.get(path);
  if (!file) return false;
  const isTest = (isImported: boolean): boolean =>
    linkerOf(linkers, file).tests.targetOf(path, { isImported, isDeclared: false }) !== null;
  return file.outlined || file.opaque || (file.role === 'test' && isTest(true) !== isTest(false));
}
