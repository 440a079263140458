// Turns the path of a `FileRead` fact into patterns of repository paths.
import { posix } from 'node:path';
import type { PathPattern } from '../../facts/file-reads.ts';
import { MODULE_UNIT } from '../../facts/ids.ts';
import type { Target } from '../../languages/linker.ts';
import { reachableFrom, unique } from '../../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../../support/paths.ts';
import { linkerOf, type SourceFile, type Workspace } from '../../workspace/workspace.ts';

/** How many names are followed, as from `RULES = ROOT / "rules"` to `ROOT`. It also ends a cycle of names. */
const MAX_NAMES = 3;

/** Empty if the path starts at a folder that is not known, or outside the repository. */
export function resolvePath(workspace: Workspace, file: SourceFile, path: PathPattern, names = 0): string[] {
  const { base, pattern } = path;
  const from = (starts: readonly string[]): string[] => unique(starts.map((start) => joinPath(start, pattern)));
  switch (base.kind) {
    case 'file':
      return from([file.path]);
    case 'package':
      return from([file.package]);
    case 'cwd':
      return pattern.startsWith('/') ? [] : from([file.package, '.']);
    case 'module': {
      const request = { kind: 'module', specifier: base.specifier, unit: MODULE_UNIT } as const;
      const { targets } = linkerOf(workspace.linkers, file).resolve(file.path, request);
      return from(targets.flatMap((target) => filesOfTarget(workspace, target, pattern)));
    }
    case 'name':
      return names < MAX_NAMES ? from(pathsNamed(workspace, file, base.name, names + 1)) : [];
    case 'unknown':
      return [];
  }
}

/** For a path with an unknown start, such as `join(root, 'migrations')`: that path from each folder above the file. */
export function guessPath(file: SourceFile, { base, pattern }: PathPattern): string[] {
  const startsWithFolder = (base.kind === 'name' || base.kind === 'unknown') && /^\/?\w[^*/]*\//.test(pattern);
  return startsWithFolder ? foldersAbove(file.path).map((folder) => joinPath(folder, pattern)) : [];
}

/** Whether the folder that the pattern spells out holds the file: `src/*.js` for `src/a/b.js`. */
export function surrounds(pattern: string, file: SourceFile): boolean {
  // The `x` stands for a file name, so that `src/*` gives the folder `src` and not its parent.
  return isWithin(file.path, pattern.includes('*') ? posix.dirname(`${pattern.split('*', 1)[0]}x`) : pattern);
}

/** The file, and those whose names it can use: what it imports, and what is loaded with it, such as a `conftest.py`. */
export function visibleFiles({ files }: Workspace, file: SourceFile): SourceFile[] {
  const paths = unique([file.path, ...file.importedPaths, ...file.preloadedPaths]);
  return paths.flatMap((path) => files.get(path) ?? []);
}

function pathsNamed(workspace: Workspace, file: SourceFile, name: string, names: number): string[] {
  return visibleFiles(workspace, file).flatMap((owner) =>
    owner.facts.namedPaths.flatMap(([each, path]) => (each === name ? resolvePath(workspace, owner, path, names) : [])),
  );
}

function filesOfTarget({ files }: Workspace, { file, members = [] }: Target, pattern: string): string[] {
  const [member] = members;
  if (member === undefined) return [file];
  // In `files("shop.prompts")`, `prompts` may be a folder with no code, which the linker takes for a member of `shop`.
  const inSubfolder = pattern === '' ? [] : [joinPath(posix.dirname(file), ...members, posix.basename(file))];
  // A function may be defined in another file than the one that it is imported from.
  const imported = reachableFrom([file], (path) => {
    const each = files.get(path);
    return each ? each.importedPaths : [];
  });
  return [
    ...inSubfolder,
    ...[...imported].filter((path) => files.get(path)?.facts.units.some(({ name }) => name === member)),
  ];
}
