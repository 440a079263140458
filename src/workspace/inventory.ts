// The first stage of reading a workspace: what is known of a snapshot before any code is parsed.

import { isProjectFile, languageOf } from '../languages/index.ts';
import type { ProjectModel } from '../languages/project.ts';
import type { Config } from '../repo/config.ts';
import type { Snapshot } from '../repo/types.ts';
import { FileRoles } from './file-roles.ts';
import { type Projects, readProjects, readTexts } from './project-models.ts';
import { withLinkedCode } from './symbolic-links.ts';

export interface Inventory extends Projects {
  snapshot: Snapshot;
  config: Config;
  /** Every file, whether it is code or not. */
  paths: ReadonlySet<string>;
  /** The real path of each of `paths` that leads through a symbolic link. */
  aliases: ReadonlyMap<string, string>;
  roles: FileRoles;
  /** The text of manifests and of tools' configuration files. */
  projectTexts: ReadonlyMap<string, string>;
}

export async function takeInventory(regularFiles: Snapshot, config: Config): Promise<Inventory> {
  const { snapshot, aliases } = withLinkedCode(regularFiles);
  const paths = new Set(snapshot.files);
  const conventional = new FileRoles(paths, config);
  const projectFiles = snapshot.files.filter((path) => isProjectFile(path) && !conventional.isSkipped(path));
  const projectTexts = await readTexts(snapshot, projectFiles);
  const { projects, invalidFiles } = await readProjects(snapshot, conventional, projectTexts);
  const modelOf = (path: string): ProjectModel | undefined => {
    const language = languageOf(path);
    return language && projects.get(language)?.model;
  };
  const roles = new FileRoles(paths, config, {
    isTestFile: (path, hints) => modelOf(path)?.isTestFile(path, hints) === true,
    hasAutoImports: (path) => modelOf(path)?.hasAutoImports?.(path) === true,
    isAlias: (path) => aliases.has(path),
  });
  return { snapshot, config, paths, aliases, roles, projectTexts, projects, invalidFiles };
}
