// What the names of files and folders mean in a Python project.
import { posix } from 'node:path';
import { joinPath } from '../../support/paths.ts';
import type { FileConventions } from '../language.ts';
import { hintsIn, NO_TEST_CODE } from './hints.ts';

const SETTINGS = /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|\.?pytest\.(?:ini|toml))$/;
/** `requirements.txt`, `dev-requirements.in`. */
const REQUIREMENTS = /(?:^|\/)[\w-]*requirements[\w-]*\.(?:txt|in)$/;
/** `test_cart.py`, `cart_test.py`, or Django's `tests.py`. */
const TEST_NAME = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/;

export const files: FileConventions = {
  extensions: ['.py'],
  opaqueExtensions: ['.pyx'],
  manifests: ['pyproject.toml', 'setup.py', 'setup.cfg'],
  folderModules: ['__init__', '__main__'],
  testFolders: [],
  isProjectFile: (path) => SETTINGS.test(path) || REQUIREMENTS.test(path),

  isCopy(path, paths) {
    // mutmut copies the project into `mutants/`, which is also an ordinary name for a folder.
    const copy = /^(?:.*\/)?mutants\//.exec(path)?.[0];
    return /(?:^|\/)site-packages\//.test(path) || (copy !== undefined && paths.has(`${copy}mutmut-stats.json`));
  },

  hintsIn,

  roleOf(path, hints) {
    // `ab_test.py` may be source code about A/B tests. If the text is not available, the name decides.
    const isTest = TEST_NAME.test(path) && !hints.includes(NO_TEST_CODE);
    if (isTest || /(?:^|\/)conftest\.py$/.test(path)) return 'test';
    // The output of protoc (`cart_pb2.py`) and of Django (`migrations/0001_initial.py`).
    if (/_pb2(?:_grpc)?\.py$|(?:^|\/)migrations\/\d[^/]*$/.test(path)) return 'generated';
    // Scripts of build tools and task runners, at the package's root.
    return /^(?:setup|noxfile|fabfile|manage|hatch_build)\.py$/.test(path) ? 'excluded' : null;
  },

  testFileFor(source, packageFolder) {
    const { name, dir } = posix.parse(source);
    const module = name === '__init__' ? posix.basename(dir) : name.replace(/^_+/, '');
    return joinPath(packageFolder, 'tests', `test_${module}.py`);
  },

  templates: /\.(?:jinja2?|j2|mako)$|(?:^|\/)templates\/.*\.(?:html?|txt|xml)$/,
  snapshots: null,
};
