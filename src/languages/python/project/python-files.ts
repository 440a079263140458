// The repository's files, with the look-ups that Python's runners do on paths and module names.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { memoize } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { ProjectFiles, ReadTexts } from '../../project-files.ts';
import { isTaskFile } from './tasks/index.ts';

/** Its `texts` also has each conftest.py and task file, and any other file that may configure pytest. */
export interface PythonFiles extends ProjectFiles {
  /** Each conftest.py that makes pytest collect other kinds of file. */
  collectHooks: string[];
  isPackage(folder: string): boolean;
  /** The Python files, or folders of them, that a path, a glob or a dotted name refers to when used in `folder`. */
  find(folder: string, name: string): string[];
}

/** `conftest.py`, `requirements/dev.txt`, and what `pytest -c` is likely to name: `pytest-ci.ini`. */
const ALSO_READ = /(?:^|\/)(?:conftest\.py|requirements\/[^/]+\.(?:txt|in)|[^/]*test[^/]*\.(?:ini|cfg|toml))$/;

export async function readPythonFiles(project: ProjectFiles, read: ReadTexts): Promise<PythonFiles> {
  const wanted: string[] = [];
  const modules: string[] = [];
  for (const path of project.files) {
    if (path.includes('site-packages/')) continue;
    if (path.endsWith('.py')) modules.push(path);
    if ((ALSO_READ.test(path) || isTaskFile(path)) && !project.texts.has(path)) wanted.push(path);
  }
  const folders = new Set(
    [...new Set(modules.map(posix.dirname))].flatMap((folder) => [folder, ...foldersAbove(folder)]),
  );
  const exists = (path: string): boolean =>
    folders.has(path) || (path.endsWith('.py') && !path.includes('site-packages/') && project.files.has(path));
  const texts = new Map([...project.texts, ...(await read(wanted))]);
  return {
    ...project,
    texts,
    collectHooks: [...texts].flatMap(([path, text]) =>
      path.endsWith('conftest.py') && text.includes('def pytest_collect_file') ? path : [],
    ),
    isPackage: memoize((folder) => project.files.has(joinPath(folder, '__init__.py'))),
    find(folder, name) {
      const path = joinPath(folder, name);
      if (exists(path)) return [path];
      if (/[*?[]/.test(name)) {
        const matches = picomatch(path);
        return [...modules, ...folders].filter((each) => matches(each));
      }
      if (!/^\w+(?:\.\w+)*$/.test(name) || /\.(?:py|rst|txt|md)$/.test(name)) return [];
      // `tests.test_cart.CartTest` is in the longest prefix that is a module.
      const modulePath = name.replaceAll('.', '/');
      const candidates = ['.', 'src'].flatMap((root) => [
        joinPath(folder, root, modulePath),
        ...[modulePath, ...foldersAbove(modulePath)].map((prefix) => joinPath(folder, root, `${prefix}.py`)),
      ]);
      return candidates.filter(exists).slice(0, 1);
    },
  };
}
