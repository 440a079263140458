// Finds the modules whose imports a change breaks or redirects. The graph shows only what imports mean after it.
import { posix } from 'node:path';
import type { Spawn } from '../../facts/file-facts.ts';
import { MODULE_UNIT } from '../../facts/ids.ts';
import { mayRunAnyCode } from '../../graph/edges/spawns.ts';
import type { Graph, Node } from '../../graph/types.ts';
import { isProjectFile, languageOf } from '../../languages/index.ts';
import { definitelyLoaded, isPossibleLoad, type Linker, type Resolution } from '../../languages/linker.ts';
import { at, groupBy, memoize } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import { findAliases } from '../../workspace/symbolic-links.ts';
import { entryPointsOf, type Linkers, type SourceFile, type Workspace } from '../../workspace/workspace.ts';
import type { Edit } from './edits.ts';

/**
 * For each removed path, the modules that would load it if it were still there. For each changed project file, those
 * with an import that led into its package and now leads elsewhere, as when the package gets a new name.
 */
export function formerImporters(graph: Graph, edits: readonly Edit[], linkers: Linkers): Map<string, Node[]> {
  const { files, roles } = graph.workspace;
  const removed = removedPaths(edits);
  const removedFrom = groupBy(removed, roles.packageOf);
  const projectFiles = changedProjectFiles(edits);
  const projectFilesIn = groupBy(projectFiles, (path) => foldersAbove(path)[0]);
  const projectFilesAbove = memoize((path: string): string[] =>
    foldersAbove(path).flatMap((folder) => projectFilesIn.get(folder) ?? []),
  );
  const importers = new Map([...removed, ...projectFiles].map((path): [string, Node[]] => [path, []]));
  const realPathOf = removedWithAliases(graph.workspace, edits);
  for (const file of files.values()) {
    const linker = linkers.get(file.language);
    if (!linker) continue;
    const former = file.facts.imports.map((request) => linker.resolve(file.path, request));
    const lost = former.flatMap((resolution, index) => lostFiles(resolution, at(file.resolutions, index)));
    const loaded = removed.length > 0 ? pathsLoadedBy(file, former, linker, removedFrom.get(file.package) ?? []) : [];
    for (const path of [...loaded.flatMap((each) => realPathOf.get(each) ?? []), ...lost.flatMap(projectFilesAbove)])
      importers.get(path)?.push(at(graph.nodesOf.get(file.path) ?? [], MODULE_UNIT));
  }
  return importers;
}

/** The modules that may have used, with no import, a name that the edited file no longer exports. */
export function formerAutoImporters({ workspace, nodesOf }: Graph, { file, previousFile, lostExports }: Edit): Node[] {
  const path = previousFile ?? file;
  const language = lostExports.length > 0 ? languageOf(path) : undefined;
  const users = language && workspace.linkers.get(language)?.autoImportersOf?.(path, lostExports);
  return (users ?? []).map((user) => at(nodesOf.get(user) ?? [], MODULE_UNIT));
}

/** The paths of deleted files and of those that leave their package, and the old paths of renamed ones. */
function removedPaths(edits: readonly Edit[]): string[] {
  return edits.flatMap(({ status, file, previousFile, leavesPackage }) =>
    status === 'deleted' || leavesPackage ? file : (previousFile ?? []),
  );
}

/** The real path of each removed path, and of each path at which a symbolic link made a removed file appear. */
export function removedWithAliases({ snapshot }: Workspace, edits: readonly Edit[]): Map<string, string> {
  const files = removedPaths(edits);
  return new Map([...files.map((path) => [path, path] as const), ...findAliases({ files, links: snapshot.links })]);
}

/** The changed manifests and settings, except the root package's, where a key that steers imports selects every test. */
export function changedProjectFiles(edits: readonly Edit[]): string[] {
  const paths = edits.flatMap(({ file, previousFile }) => [file, previousFile ?? file]);
  return paths.filter((path) => path.includes('/') && isProjectFile(path));
}

/** The files that an import used to lead to, and no longer does. */
function lostFiles(former: Resolution, current: Resolution): string[] {
  // One file of a list is enough to tell which package the list is of.
  const filesOf = ({ targets, loads }: Resolution): string[] => [
    ...targets.map(({ file }) => file),
    ...loads.flatMap((load) => (isPossibleLoad(load) ? load.files.slice(0, 1) : load.file)),
  ];
  const kept = filesOf(current);
  return filesOf(former).filter((path) => !kept.includes(path));
}

/** A file that loads or starts code which we cannot identify is taken to load all of `removedFromPackage`. */
function pathsLoadedBy(
  { path, role, facts, opaque }: SourceFile,
  resolutions: readonly Resolution[],
  linker: Linker,
  removedFromPackage: string[],
): string[] {
  const loads = resolutions.flatMap((resolution) => resolution.loads);
  const targets = [
    ...resolutions.flatMap((resolution) => resolution.targets),
    ...facts.strings.flatMap(([, text]) => linker.resolveString(path, text)),
  ];
  // Product code that starts `git` does not depend on what was removed.
  const startsOurCode = (spawn: Spawn): boolean =>
    role !== 'source' ||
    at(facts.units, spawn.unit).testCode ||
    mayRunAnyCode(spawn, false) ||
    namesProgram(spawn, linker, removedFromPackage);
  const loadsUnknownCode = opaque || facts.spawns.some(startsOurCode) || loads.some(isPossibleLoad);
  return [
    ...targets.map(({ file }) => file),
    ...definitelyLoaded([...loads, ...linker.implicitLoads(path)]),
    ...(loadsUnknownCode ? removedFromPackage : []),
  ];
}

/** A program is named by a manifest, or after its file or folder: `shop` for `cmd/shop/main.go`. */
function namesProgram({ words }: Spawn, linker: Linker, removed: readonly string[]): boolean {
  const names = [
    ...entryPointsOf([linker], 'program').map(({ name }) => name),
    ...removed.flatMap((path) => path.split(/[/.]/)),
  ];
  return words.some((word) => names.includes(posix.parse(word).name));
}
