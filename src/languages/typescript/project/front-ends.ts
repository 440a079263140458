// Where Nuxt and the plugins that add imports are in use.
import { posix } from 'node:path';
import { unique } from '../../../support/collections.ts';
import type { ProjectFiles } from '../../project-files.ts';
import type { Packages } from './packages.ts';

const AUTO_IMPORT_PLUGINS = ['unplugin-auto-import', 'unplugin-vue-components', 'sveltekit-autoimport'];
/** The plugins write these, which shows that they are in use even if a shared package of settings depends on them. */
const GENERATED_LIST = /(?:^|\/)(?:auto-imports|components)\.d\.ts$/;
export const NUXT_CONFIG = /(?:^|\/)nuxt\.config\.[cm]?[jt]s$/;

/** The folders of Nuxt's applications, layers and modules. */
export function findNuxtRoots({ files }: ProjectFiles, packages: Packages): string[] {
  const configs = [...files].filter((path) => NUXT_CONFIG.test(path) && !path.includes('node_modules/'));
  return unique([...configs.map((path) => posix.dirname(path)), ...foldersWith(packages, ['nuxt'])]);
}

export function findAutoImportRoots(project: ProjectFiles, packages: Packages): string[] {
  const withPlugins = foldersWith(packages, AUTO_IMPORT_PLUGINS);
  const lists = withPlugins.length > 0 ? [...project.files].filter((path) => GENERATED_LIST.test(path)) : [];
  return unique([...findNuxtRoots(project, packages), ...withPlugins, ...lists.map(project.packageOf)]);
}

function foldersWith(packages: Packages, names: readonly string[]): string[] {
  return packages.all.flatMap(({ folder, dependencies }) =>
    names.some((name) => dependencies.has(name)) ? folder : [],
  );
}
