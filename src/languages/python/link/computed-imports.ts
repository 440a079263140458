// The files that an import may load when its name is computed.
import { memoize } from '../../../support/collections.ts';
import { matchesPattern } from '../../../support/star-patterns.ts';
import type { LinkInput } from '../../linker.ts';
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
  const matching = memoize((key: string): string[] => {
    const [folder, fromTest, pattern = ''] = key.split('\0');
    // Source code can load only source code. Test code can load any file but another file of tests.
    const loadable = [...project.facts].filter(([path, { units }]) => {
      if (project.isTestCode(path)) return fromTest === 'true' && !units.some(({ kind }) => kind === 'test');
      return project.isSource(path) || fromTest === 'true';
    });
    // A pattern such as `*.tax` could match in any package, so it is limited to the importer's, and to the plugins.
    const startsComputed = pattern.startsWith('*');
    const fits = (path: string): boolean =>
      modules.namesOf(path).some((name) => matchesPattern(pattern, name) || matchesPattern(pattern, `.${name}`));
    const found = loadable
      .map(([path]) => path)
      .filter((path) => fits(path) && (!startsComputed || project.packageOf(path) === folder));
    return startsComputed ? [...found, ...pluginFiles] : found;
  });
  return (file, pattern) =>
    pattern === ENTRY_POINTS
      ? pluginFiles
      : matching([project.packageOf(file), project.isTestCode(file), pattern].join('\0'));
}
