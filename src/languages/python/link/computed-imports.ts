// The files that an import may load when its name is computed.
import { getOrCreate } from '../../../support/collections.ts';
import { matchesPattern } from '../../../support/star-patterns.ts';
import { type LinkInput, loadableBy } from '../../linker.ts';
import { ENTRY_POINTS } from '../specifiers.ts';
import type { Modules } from './modules.ts';

/**
 * Returns a function that lists the files which a pattern may import: `shop.plugins.*` for
 * `import_module("shop.plugins." + name)`. `pluginFiles` are the modules that manifests declare as plugins.
 */
export function computedImports(
  project: LinkInput,
  modules: Modules,
  pluginFiles: string[],
): (file: string, pattern: string) => string[] {
  const matching = (file: string, pattern: string): string[] => {
    const folder = project.packageOf(file);
    const isLoadable = loadableBy(project, file);
    const loadable = [...project.facts].filter(
      ([path, { units }]) =>
        isLoadable(path) && !(project.isTestCode(path) && units.some(({ kind }) => kind === 'test')),
    );
    // A pattern such as `*.tax` could match in any package, so it is limited to the importer's, and to the plugins.
    const startsComputed = pattern.startsWith('*');
    const fits = (path: string): boolean =>
      modules.namesOf(path).some((name) => matchesPattern(pattern, name) || matchesPattern(pattern, `.${name}`));
    const found = loadable
      .map(([path]) => path)
      .filter((path) => fits(path) && (!startsComputed || project.packageOf(path) === folder));
    return startsComputed ? [...found, ...pluginFiles] : found;
  };
  const cache = new Map<string, string[]>();
  return (file, pattern) => {
    if (pattern === ENTRY_POINTS) return pluginFiles;
    const key = [project.packageOf(file), project.isSource(file), project.isTestCode(file), pattern].join('\0');
    return getOrCreate(cache, key, () => matching(file, pattern));
  };
}
