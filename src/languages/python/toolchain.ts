// Where Python's tools install and write files, and how their programs are started.
import { posix } from 'node:path';
import { foldersAbove } from '../../support/paths.ts';
import type { Toolchain } from '../language.ts';

/** A Python program that exits with 0 only if the module that its argument names is installed. */
const HAS_MODULE = 'import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1]))';

export const toolchain: Toolchain = {
  launchers: /^(?:py|python[\d.]*|pytest|uvx?|poetry|tox)$/,

  // A virtual environment that the user has activated takes precedence over the project's.
  programFolders: ({ VIRTUAL_ENV }) => [
    `${VIRTUAL_ENV || '.venv'}/${process.platform === 'win32' ? 'Scripts' : 'bin'}`,
  ],

  launchOf([program, ...args]) {
    if (program !== 'python') return null;
    const [flag, module = ''] = args;
    // `python -m pytest` exits with 1 if pytest is missing, which is also the status of a failed test.
    const probe = flag === '-m' ? { tool: module, args: ['-c', HAS_MODULE, module] } : null;
    return { programs: ['python', 'python3'], args, probe };
  },

  isToolFolder: (name, exists) => name === '__pycache__' || exists('pyvenv.cfg'),
  coverageReports: ['coverage.xml', 'coverage.lcov', 'coverage.json'],
  dependencyPaths: null,
  installedPrefix: /^(?:.*\/)?(?:site|dist)-packages\//,

  // `lib/shop/cart.py` is reported as `shop/cart.py` if `shop` is a package and `lib` is not.
  importRootsOf(path, exists) {
    const isPackage = (folder: string | undefined): boolean => folder !== undefined && exists(`${folder}/__init__.py`);
    return foldersAbove(path).filter(
      (folder, index, folders) =>
        !isPackage(folder) && (posix.basename(folder) === 'src' || isPackage(folders[index - 1])),
    );
  },

  dottedTestNames: true,
  readsAreRecorded: true,
};
