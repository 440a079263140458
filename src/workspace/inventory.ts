// The first stage of reading a workspace: what is known of a snapshot before any code is parsed.
import { isProjectFile, languageOf } from '../languages/index.ts';
import type { Config } from '../repo/config.ts';
import type { Snapshot } from '../repo/types.ts';
import { FileRoles } from './file-roles.ts';
import { type Projects, readProjects, readTexts } from './project-models.ts';

export interface Inventory extends Projects {
  snapshot: Snapshot;
  config: Config;
  /** Every file, whether it is code or not. */
  paths: ReadonlySet<string>;
  roles: FileRoles;
  /** The text of manifests and of tools' configuration files. */
  projectTexts: ReadonlyMap<string, string>;
}

export async function takeInventory(snapshot: Snapshot, config: Config): Promise<Inventory> {
  const paths = new Set(snapshot.files);
  const conventional = new FileRoles(paths, config, () => false);
  const projectFiles = snapshot.files.filter((path) => isProjectFile(path) && !conventional.isSkipped(path));
  const projectTexts = await readTexts(snapshot, projectFiles);
  const { projects, invalidFiles } = await readProjects(snapshot, conventional, projectTexts);
  const roles = new FileRoles(paths, config, (path, text) => {
    const language = languageOf(path);
    return language !== undefined && projects.get(language)?.model.isTestFile(path, text) === true;
  });
  return { snapshot, config, paths, roles, projectTexts, projects, invalidFiles };
}
