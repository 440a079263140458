// The files that an import may load when its name is computed.
import { memoize } from '../../../support/collections.ts';
import { fitsPattern } from '../../../support/star-patterns.ts';
import type { Project } from '../../linker.ts';
import { ENTRY_POINTS } from '../specifiers.ts';
import type { Modules } from './modules.ts';

export function computedImports(
  project: Project,
  modules: Modules,
  pluginFiles: string[],
): (file: string, pattern: string) => string[] {
  const matching = memoize((key: string): string[] => {
    const [folder, fromTest, pattern = ''] = key.split('\0');
    const loadable = [...project.facts].filter(([path, { units }]) => {
      if (project.isTestCode(path)) return fromTest === 'true' && !units.some(({ kind }) => kind === 'test');
      return project.isSource(path) || fromTest === 'true';
    });
    // With no fixed start, the name may be that of any module of the package, or of a declared plugin.
    const open = pattern.startsWith('*');
    const fits = (path: string): boolean =>
      modules.namesOf(path).some((name) => fitsPattern(pattern, name) || fitsPattern(pattern, `.${name}`));
    const found = loadable
      .map(([path]) => path)
      .filter((path) => fits(path) && (!open || project.packageOf(path) === folder));
    return open ? [...found, ...pluginFiles] : found;
  });
  return (file, pattern) =>
    pattern === ENTRY_POINTS
      ? pluginFiles
      : matching([project.packageOf(file), project.isTestCode(file), pattern].join('\0'));
}
