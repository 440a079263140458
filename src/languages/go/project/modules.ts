// Reads a repository's Go modules, and which of them each one is built with.
import { posix } from 'node:path';
import { append } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { ProjectFiles } from '../../project-files.ts';
import { argumentsOf, type ModFile, parseModFile, replacementsIn } from './mod-file.ts';

export interface GoModule {
  folder: string;
  /** What the import paths of its packages start with. Empty if `go.mod` does not say. */
  path: string;
  /** The paths of the modules that it requires. */
  required: ReadonlySet<string>;
  /** The folders that `./...` leaves out: `./web` from the module's root, or `node_modules` at any depth. */
  ignored: readonly string[];
  /** It is below a `go.work` that does not use it, so `go` refuses to work in it unless `GOWORK` is `off`. */
  isLeftOut: boolean;
  /** The modules that a command in its folder takes from the repository, itself included. */
  local: LocalModules;
}

/** Folders by module path. A path has several if each of its versions is replaced by another folder. */
export type LocalModules = ReadonlyMap<string, readonly string[]>;

type ModFiles = ReadonlyMap<string, ModFile>;

export function readModules(project: ProjectFiles): GoModule[] {
  const [mods, works] = [parseAll(project, 'go.mod'), parseAll(project, 'go.work')];
  const workspaces = new Map(
    [...works].map(([folder, work]) => {
      const members = argumentsOf(work, 'use').map(([used = '']) => folderAt(project, folder, used));
      const local = localModules(project, mods, members);
      addReplacements(local, project, folder, work);
      return [folder, { members: new Set(members), local }];
    }),
  );
  return [...mods].map(([folder, file]) => {
    const above = foldersAbove(joinPath(folder, 'go.mod')).find((each) => works.has(each));
    // A workspace may also use a module that is not below it: `use ../lib`.
    const workspace =
      [above, ...works.keys()].find((each) => each && workspaces.get(each)?.members.has(folder)) ?? null;
    if (pathOf(file) === '') project.warn(joinPath(folder, 'go.mod'), 'it has no module directive');
    return {
      folder,
      path: pathOf(file),
      required: new Set(argumentsOf(file, 'require').map(([path = '']) => path)),
      ignored: argumentsOf(file, 'ignore').flat(),
      isLeftOut: above !== undefined && above !== workspace,
      local: workspaces.get(workspace ?? '')?.local ?? localModules(project, mods, [folder]),
    };
  });
}

/** The files with this name, by folder. */
function parseAll({ texts, warn }: ProjectFiles, name: string): ModFiles {
  const files = new Map<string, ModFile>();
  for (const [path, text] of texts) {
    // An empty `go.mod` is the usual way to keep a folder out of the module around it.
    if (posix.basename(path) !== name || (name === 'go.mod' && !/^\s*[^\s/]/m.test(text))) continue;
    const file = parseModFile(text);
    if (file.problem) warn(path, file.problem);
    files.set(posix.dirname(path), file);
  }
  return files;
}

/** Go obeys only the `replace` directives of the main modules, and not those of their dependencies. */
function localModules(project: ProjectFiles, mods: ModFiles, mainFolders: readonly string[]): Map<string, string[]> {
  const local = new Map<string, string[]>();
  for (const folder of mainFolders) {
    const file = mods.get(folder);
    if (!file) continue;
    append(local, pathOf(file), folder);
    addReplacements(local, project, folder, file);
  }
  return local;
}

function addReplacements(local: Map<string, string[]>, project: ProjectFiles, folder: string, file: ModFile): void {
  for (const { path, target, targetVersion } of replacementsIn(file)) {
    const replacement = folderAt(project, folder, target);
    const isInRepository = targetVersion === undefined && project.files.has(joinPath(replacement, 'go.mod'));
    if (isInRepository && !local.get(path)?.includes(replacement)) append(local, path, replacement);
  }
}

function folderAt({ follow }: ProjectFiles, folder: string, written: string): string {
  return posix.isAbsolute(written) ? written : follow(joinPath(folder, written.replaceAll('\\', '/')));
}

function pathOf(file: ModFile): string {
  return argumentsOf(file, 'module')[0]?.[0] ?? '';
}
