// Python.
import { posix } from 'node:path';
import { wordSet } from '../../support/name-lists.ts';
import { joinPath } from '../../support/paths.ts';
import type { Language } from '../language.ts';

const COMMON_METHODS = wordSet(`
  add append clear close copy count decode encode endswith extend find format get group index insert items join keys
  lower match open pop read remove replace search setdefault sort split startswith strip sub update upper values write
`);

const SETTINGS = /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|\.?pytest\.(?:ini|toml))$/;
const REQUIREMENTS = /(?:^|\/)[\w-]*requirements[\w-]*\.(?:txt|in)$/;

export const python: Language = {
  name: 'python',
  extensions: ['.py'],
  opaqueExtensions: ['.pyx'],
  manifests: ['pyproject.toml', 'setup.py', 'setup.cfg'],
  constructors: ['__new__', '__init__', '__post_init__'],
  callOperator: '__call__',
  commonMethods: COMMON_METHODS,

  isProjectFile: (path) => SETTINGS.test(path) || REQUIREMENTS.test(path),
  isTemplate: (path) => /\.(?:jinja2?|j2|mako)$|(?:^|\/)templates\/.*\.(?:html?|txt|xml)$/.test(path),

  roleOf(path, text) {
    // `ab_test.py` may be about A/B tests. With no text, as for a file that cannot be read, the name decides.
    const holdsTests = text === '' || /\bdef test|\bclass \w*Test|TestCase|pytest|unittest|^assert /m.test(text);
    if (/(?:^|\/)conftest\.py$/.test(path) || (holdsTests && /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/.test(path)))
      return 'test';
    if (/_pb2(?:_grpc)?\.py$|(?:^|\/)migrations\/\d[^/]*$/.test(path)) return 'generated';
    return /^(?:setup|noxfile|fabfile|manage|hatch_build)\.py$/.test(path) ? 'excluded' : null;
  },

  testFileFor(source, packageFolder) {
    const { name, dir } = posix.parse(source);
    return joinPath(
      packageFolder,
      'tests',
      `test_${name === '__init__' ? posix.basename(dir) : name.replace(/^_+/, '')}.py`,
    );
  },

  loadExtractor: async () => (await import('./extract/index.ts')).extract,
  link: async (project) => (await import('./link/index.ts')).link(project),
};
