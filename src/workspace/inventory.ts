// The first stage of reading a workspace: what is known of a snapshot before any code is parsed.
import { isProjectFile, LANGUAGES, languageOf } from '../languages/index.ts';
import type { Config } from '../repo/config.ts';
import type { Snapshot } from '../repo/types.ts';
import { FileRoles } from './file-roles.ts';

export interface Inventory {
  snapshot: Snapshot;
  config: Config;
  /** Every file, whether it is code or not. */
  paths: ReadonlySet<string>;
  roles: FileRoles;
  /** The text of manifests and of tools' configuration files. */
  projectTexts: ReadonlyMap<string, string>;
  /** The text of templates, for the languages that the repository has. */
  templates: ReadonlyMap<string, string>;
}

export async function takeInventory(snapshot: Snapshot, config: Config): Promise<Inventory> {
  const paths = new Set(snapshot.files);
  const roles = new FileRoles(paths, config);
  const textsOf = async (isWanted: (path: string) => boolean): Promise<Map<string, string>> => {
    const texts = await snapshot.read(snapshot.files.filter((path) => isWanted(path) && !roles.isSkipped(path)));
    return new Map([...texts].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
  };
  const present = LANGUAGES.filter((language) => snapshot.files.some((path) => languageOf(path) === language));
  const projectTexts = await textsOf(isProjectFile);
  const templates = await textsOf((path) => present.some(({ files }) => files.templates?.test(path)));
  return { snapshot, config, paths, roles, projectTexts, templates };
}
