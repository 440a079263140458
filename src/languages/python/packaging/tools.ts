// The Python tools that take no part in a test run unless it names them, and the packages that always do.
import { wordPattern } from '../../../support/name-lists.ts';
import { toolTable } from '../../tools.ts';

export const TOOLS = toolTable({
  Ruff: { files: 'ruff.toml .ruff.toml', packages: 'ruff', keys: 'tool.ruff' },
  Black: { packages: 'black', keys: 'tool.black' },
  isort: { files: '.isort.cfg', packages: 'isort', keys: 'tool.isort isort tool:isort' },
  Flake8: {
    files: '.flake8',
    packages: 'flake8 flake8-* pep8-naming pyflakes pycodestyle pydocstyle',
    keys: 'tool.flake8 tool.pydocstyle flake8 flake8:* pycodestyle pydocstyle pep8',
    words: 'flake8 pyflakes flakes pycodestyle pydocstyle pep8',
  },
  Pylint: { files: '.pylintrc pylintrc', packages: 'pylint pylint-*', keys: 'tool.pylint pylint' },
  YAPF: { files: '.style.yapf', packages: 'yapf', keys: 'tool.yapf yapf' },
  pyupgrade: { packages: 'pyupgrade' },
  Bandit: { files: '.bandit', packages: 'bandit', keys: 'tool.bandit' },
  codespell: { files: '.codespellrc', packages: 'codespell', keys: 'tool.codespell codespell' },
  deptry: { packages: 'deptry', keys: 'tool.deptry' },
  'pip-audit': { packages: 'pip-audit' },
  zizmor: { packages: 'zizmor' },
  mypy: {
    files: 'mypy.ini .mypy.ini',
    packages: 'mypy types-* *-stubs',
    keys: 'tool.mypy tool.pydantic-mypy tool.django-stubs mypy mypy-*',
  },
  Pyright: {
    files: 'pyrightconfig.json',
    packages: 'pyright basedpyright',
    keys: 'tool.pyright tool.basedpyright',
    words: 'pyright basedpyright',
  },
  ty: { files: 'ty.toml', packages: 'ty', keys: 'tool.ty' },
  Pyrefly: { files: 'pyrefly.toml', packages: 'pyrefly', keys: 'tool.pyrefly' },
  'pre-commit': {
    files: '.pre-commit-config.y*ml .pre-commit-hooks.yaml',
    packages: 'pre-commit pre-commit-* prek',
    words: 'pre-commit pre_commit prek',
  },
  Sphinx: {
    files: `doc/conf.py docs/conf.py docs/source/conf.py doc/source/conf.py docs/Makefile doc/Makefile docs/make.bat
      docs/_static/* docs/_templates/* docs/source/_static/* docs/source/_templates/* docs/requirements.txt
      docs/requirements.in doc/requirements.txt`,
    packages: 'sphinx sphinx-* sphinxcontrib-* sphinxext-* *-sphinx-theme* furo myst-parser numpydoc',
    keys: 'build_sphinx',
  },
  MkDocs: { files: 'mkdocs.y*ml docs/overrides/*', packages: 'mkdocs mkdocs-* mkdocstrings mkdocstrings-*' },
  Towncrier: { files: 'towncrier.toml', packages: 'towncrier', keys: 'tool.towncrier' },
  Twine: { packages: 'twine' },
  cibuildwheel: { packages: 'cibuildwheel', keys: 'tool.cibuildwheel' },
  'a release tool': {
    files: '.bumpversion.cfg .bumpversion.toml .cz.toml',
    packages: 'bumpversion bump2version bump-my-version commitizen python-semantic-release',
    keys: 'tool.bumpversion tool.commitizen tool.semantic_release bumpversion bumpversion:*',
    words: 'bumpversion bump2version commitizen semantic_release',
  },
});

/** pytest loads these whenever they are installed, and tests use their fixtures and marks without an import. */
export const PLUGINS = wordPattern(`
  pytest pytest-.* .*-pytest anyio faker typeguard syrupy requests-mock respx time-machine pyfakefs nbval xdoctest`);

/** Runners, pytest's own dependencies, and the drivers and engines that a library loads by a setting or a file's type. */
export const IMPLICIT = wordPattern(`
  tox tox-.* nox nose2? coverage pluggy iniconfig packaging pygments setuptools
  psycopg.* asyncpg pg8000 pymysql mysqlclient aiomysql aiosqlite pyodbc greenlet hiredis uvloop tzdata
  openpyxl xlrd pyarrow lxml html5lib email-validator python-multipart`);

/** The modules of distributions whose names do not give them. */
export const MODULES = new Map(
  Object.entries({
    attrs: 'attr',
    beautifulsoup4: 'bs4',
    'django-cors-headers': 'corsheaders',
    'django-environ': 'environ',
    'django-filter': 'django_filters',
    djangorestframework: 'rest_framework',
    dnspython: 'dns',
    'factory-boy': 'factory',
    gitpython: 'git',
    grpcio: 'grpc',
    'markdown-it-py': 'markdown_it',
    'opencv-python': 'cv2',
    'opencv-python-headless': 'cv2',
    pillow: 'pil',
    protobuf: 'google_protobuf',
    pycryptodome: 'crypto',
    pygithub: 'github',
    pyjwt: 'jwt',
    pymongo: 'bson',
    pynacl: 'nacl',
    pyopenssl: 'openssl',
    pyserial: 'serial',
    pyyaml: 'yaml',
    pyzmq: 'zmq',
    'scikit-image': 'skimage',
    'scikit-learn': 'sklearn',
    'websocket-client': 'websocket',
  }),
);
