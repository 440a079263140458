// Which packages `cargo test` takes when it is run at the top of a Cargo project.
import picomatch from 'picomatch';
import { reachableFrom } from '../../../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../../../support/paths.ts';
import { stringsOf, type Table, tableAt } from '../../shared/toml.ts';
import type { Manifests } from './packages.ts';
import type { Package } from './types.ts';

/** A package that is in no workspace counts as a workspace of its own. */
export interface CargoWorkspace {
  folder: string;
  members: Package[];
  /** The members that plain `cargo test` in `folder` builds together. */
  defaultMembers: Package[];
  /** The manifest lists `default-members`, so it leaves the other members out on purpose. */
  listsDefaults: boolean;
}

/** The workspaces that are inside no other. One that is, such as `fuzz/` or a test's fixture, is not built with it. */
export function outermostWorkspaces(manifests: Manifests, packages: readonly Package[]): CargoWorkspace[] {
  // A manifest that does not parse is empty, and says nothing about those below it.
  const encloses = (folder: string): boolean => Object.keys(manifests.get(folder) ?? {}).length > 0;
  return [...manifests]
    .filter(([folder]) => !foldersAbove(folder).some(encloses))
    .map(([folder, toml]) => workspaceAt(folder, toml, packages));
}

function workspaceAt(folder: string, toml: Table, packages: readonly Package[]): CargoWorkspace {
  const root = packages.filter((each) => each.folder === folder);
  if (!('workspace' in toml)) return { folder, members: root, defaultMembers: root, listsDefaults: false };
  const table = tableAt(toml, 'workspace');
  const pathsOf = (key: string): string[] => stringsOf(table[key]).map((path) => joinPath(folder, path));
  const members = membersOf(folder, pathsOf('members'), pathsOf('exclude'), packages);
  const listsDefaults = 'default-members' in table;
  const implied = root.length > 0 ? root : members;
  return {
    folder,
    members,
    defaultMembers: listsDefaults ? matching(members, pathsOf('default-members')) : implied,
    listsDefaults,
  };
}

/** The root package, those that `members` matches, and their path dependencies inside the workspace's folder. */
function membersOf(folder: string, listed: string[], excluded: string[], packages: readonly Package[]): Package[] {
  // `exclude` overrides a glob in `members`, but not a path that is written out.
  const isIn = (each: Package, folders: string[]): boolean => folders.some((path) => isWithin(each.folder, path));
  const candidates = packages.filter((each) => isIn(each, listed) || !isIn(each, excluded));
  const inside = new Map(candidates.filter((each) => isIn(each, [folder])).map((each) => [each.folder, each]));
  return [
    ...reachableFrom(matching(candidates, [folder, ...listed]), ({ dependencies }) =>
      dependencies.flatMap((dependency) => inside.get(dependency.folder ?? '') ?? []),
    ),
  ];
}

function matching(packages: readonly Package[], globs: string[]): Package[] {
  const matches = picomatch(globs, { dot: true });
  return packages.filter(({ folder }) => globs.includes(folder) || matches(folder));
}
