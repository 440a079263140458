// The repository's files, with the look-ups that Python's runners do on paths and module names.
import picomatch from 'picomatch';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { ProjectFiles, ReadTexts } from '../../project-files.ts';
import { isTaskFile } from './tasks/index.ts';

/** Its `texts` also has each conftest.py and task file, and any other file that may configure pytest. */
export interface PythonFiles extends ProjectFiles {
  isPackage(folder: string): boolean;
  /** The Python files, or folders of them, that a path, a glob or a dotted name refers to when used in `folder`. */
  find(folder: string, name: string): string[];
}

/** `conftest.py`, `requirements/dev.txt`, and what `pytest -c` is likely to name: `pytest-ci.ini`. */
const ALSO_READ = /(?:^|\/)(?:conftest\.py|requirements\/[^/]+\.(?:txt|in)|[^/]*test[^/]*\.(?:ini|cfg|toml))$/;

export async function readPythonFiles(project: ProjectFiles, read: ReadTexts): Promise<PythonFiles> {
  const paths = [...project.files].filter((path) => !path.includes('site-packages/'));
  const modules = paths.filter((path) => path.endsWith('.py'));
  const existing = new Set([...modules, ...modules.flatMap(foldersAbove)]);
  const texts = await read(
    paths.filter((path) => !project.texts.has(path) && (ALSO_READ.test(path) || isTaskFile(path))),
  );
  return {
    ...project,
    texts: new Map([...project.texts, ...texts]),
    isPackage: (folder) => project.files.has(joinPath(folder, '__init__.py')),
    find(folder, name) {
      const path = joinPath(folder, name);
      if (existing.has(path)) return [path];
      if (/[*?[]/.test(name)) {
        const matches = picomatch(path);
        return [...existing].filter((each) => matches(each));
      }
      if (!/^\w+(?:\.\w+)*$/.test(name) || /\.(?:py|rst|txt|md)$/.test(name)) return [];
      // `tests.test_cart.CartTest` is in the longest prefix that is a module.
      const modulePath = name.replaceAll('.', '/');
      const candidates = ['.', 'src'].flatMap((root) => [
        joinPath(folder, root, modulePath),
        ...[modulePath, ...foldersAbove(modulePath)].map((prefix) => joinPath(folder, root, `${prefix}.py`)),
      ]);
      return candidates.filter((candidate) => existing.has(candidate)).slice(0, 1);
    },
  };
}
