// The project model of Python: the packages, and the suites that run their tests.
import { joinPath } from '../../../support/paths.ts';
import type { ProjectModel } from '../../project.ts';
import type { ProjectFiles, ReadTexts } from '../../project-files.ts';
import { readManifests } from './manifests.ts';
import { readPythonFiles } from './python-files.ts';
import type { Suite } from './suites/suite.ts';
import { TestSetups } from './test-setups.ts';

/** A class with a base such as `TestCase`, and a method such as `test_total`. */
const TEST_CASE = [/^class \w+\([^)]*Test/m, /^[ \t]+(?:async )?def test/m];
/** Captures the indentation, the keyword and the name. */
const DEFINITION = /^([ \t]*)(?:async )?(def|class) (\w+)/gm;

export async function readProject(project: ProjectFiles, read: ReadTexts): Promise<ProjectModel> {
  const files = await readPythonFiles(project, read);
  const setups = new TestSetups(files);
  return {
    isTestFile: (path, text) =>
      setups.suitesOf(path).some((suite) => isNamedAsTest(suite, path) && definesTests(suite, text)),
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

function definesTests({ names }: Suite, text: string): boolean {
  if (TEST_CASE.every((pattern) => pattern.test(text))) return true;
  if (names === null) return false;
  let inTestClass = false;
  for (const [, indent, keyword, name = ''] of text.matchAll(DEFINITION)) {
    if (indent === '') inTestClass = keyword === 'class' && names.isClass(name);
    if (keyword === 'def' && (indent === '' || inTestClass) && names.isFunction(name)) return true;
  }
  return false;
}
