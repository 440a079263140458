// The project model of Python: the packages, and the suites that run their tests.
import { joinPath } from '../../../support/paths.ts';
import type { ProjectModel } from '../../project.ts';
import type { ProjectFiles, ReadTexts } from '../../project-files.ts';
import { definesTests } from '../hints.ts';
import { readManifests } from './manifests.ts';
import { readPythonFiles } from './python-files.ts';
import type { Suite } from './suites/suite.ts';
import { TestSetups } from './test-setups.ts';

export async function readProject(project: ProjectFiles, read: ReadTexts): Promise<ProjectModel> {
  const files = await readPythonFiles(project, read);
  const setups = new TestSetups(files);
  return {
    isTestFile: (path, hints) =>
      setups.suitesOf(path).some((suite) => isNamedAsTest(suite, path) && definesTests(hints, suite.names)),
    async link(input) {
      const { link } = await import('../link/index.ts');
      return link({ ...input, texts: files.texts }, readManifests(project), setups);
    },
  };
}

function isNamedAsTest(suite: Suite, path: string): boolean {
  if (suite.verdictOn(path) !== 'collected' || path.endsWith('__init__.py')) return false;
  // A suite that takes every file, as under `python_files = *.py`, also takes source that has its tests inline.
  return suite.verdictOn(joinPath(suite.folder, 'module.py')) !== 'collected';
}
