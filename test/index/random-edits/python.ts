// Random Python projects. Any module may use any other, so cycles of imports, bases and calls are common.
import { type Language, MODULES, type Rules, SMALL_FILES } from './grammar.ts';

const CODE: Rules = {
  object: [
    'C%n%()',
    'make%n%()',
    'make%n%()',
    'v%n%',
    '%object%.follow()',
    '%object%.part',
    'list%n%[0]',
    '(%object% or %object%)',
    'library()',
  ],
  value: ['%id%', '%object%', '%object%', '%object%.%method%()', 'f%n%', 'C%n%', 'lambda: %call%'],
  type: ['C%n%', '"C%n%"', 'P%n%', 'C%n% | None', 'object'],
  annotation: ['', ': %type%'],
  returns: ['', '', ' -> %type%'],
  call: [
    'f%n%()',
    'f%n%(%value%)',
    '%object%.%method%()',
    '%object%.%method%()',
    '%object%.added()',
    'C%n%.create().%method%()',
    '(%call% if flag else %call%)',
    '[item.%method%() for item in list%n%]',
    '%object% + %object%',
    'print(%id%)',
    '%unusual%',
  ],
  unusual: [
    'getattr(%object%, "%method%")()',
    'getattr(%object%, "ru" + key)()',
    'getattr(%object%, key)()',
    'importlib.import_module("shop.m%n%").f%n%()',
    'importlib.import_module(f"shop.plugins.{key}")',
    'importlib.import_module(key)',
    '(pathlib.Path(__file__).parent / "%data%").read_text()',
  ],
  data: ['data.json', 'notes.txt'],
  ownCall: ['%call%', 'self.%method%()', 'super().%method%()', 'self.part.%method%()', 'self.added()'],
  returned: ['%object%', '%object%', 'self', 'self.part'],
  decorator: ['', '', '', '@wrap%n%\n', '@functools.cache\n', '@router%n%.get("%url%")\n'],
  methodDecorator: ['', '', '', '@wrap%n%\n    ', '@property\n    ', '@staticmethod\n    '],
  bases: ['', 'C%n%', 'C%n%', 'C%n%, C%n%', 'P%n%', 'metaclass=Meta%n%', 'C%n%, metaclass=Meta%n%', 'Exception'],
  protocolBases: ['typing.Protocol', 'typing.Protocol', 'P%n%, typing.Protocol', 'abc.ABC'],
  field: [
    '',
    'part: %type%',
    'def __init__(self): self.part = %object%',
    'def __init__(self, part: %type%): self.part = part',
  ],
  run: ['', '%methodDecorator%def run(self): %ownCall%'],
  stop: ['', 'def stop(self, other: %type%): other.%method%(); %ownCall%'],
  follow: ['', 'def follow(self)%returns%: return %returned%'],
  special: [
    '',
    'def __add__(self, other): %ownCall%',
    'def __init_subclass__(cls): %call%',
    'def __call__(self): return %returned%',
    'def __getattr__(self, name): return %returned%',
  ],
  relay: ['shop', 'shop', 'shop.relay', 'shop.link', 'shop.m%n%'],
  reexport: [
    'from .m%n% import *',
    'from %relay% import *',
    'from %relay% import make%n% as make%n%',
    'from . import m%n%',
    'import shop.m%n% as space%id%',
    '__all__ = ["f%n%", "C%n%", "make%n%"]',
    'if typing.TYPE_CHECKING:\n    from .m%n% import *',
  ],
  extra: [
    '%decorator%def extra%id%(given: %type%):\n    given.%method%()\n    %call%',
    'def _hidden%id%():\n    """Checks.\n\n    >>> _hidden()\n    """\n    %call%',
    'class Extra%id%(C%n%):\n    def %method%(self): %ownCall%',
    'class Duck%id%:\n    def %method%(self): %call%',
    'C%n%.added = f%n%',
    'v%n%.added = lambda: %call%',
    '@router%n%.get("%url%")\ndef show%id%(given=fastapi.Depends(make%n%)):\n    %call%',
    'router%n%.include_router(router%n%, prefix="/api")',
    '%reexport%',
    '%call%',
    '# Note %id%.\n',
  ],
  small: ['def use(): %call%', 'def use(given: %type%): given.%method%()', 'def use(): return %value%', '%extra%'],
  import: [
    'from .m%home% import %name%',
    'from shop.m%home% import %name%',
    'from shop.m%home% import %name%',
    'from shop.m%home% import *',
    'from %relay% import %name%',
    'from %relay% import *',
    'import shop.m%home%\n%name% = shop.m%home%.%name%',
  ],
};

const TESTS: Rules = {
  testImport: ['from shop.m%home% import %name%', 'from shop.m%home% import %name%', 'from %relay% import %name%'],
  fixtureName: ['cart', 'order', 'client'],
  check: [
    'assert f%n%() == %id%',
    'assert %object%.%method%()',
    '%call%',
    'cart.%method%()',
    'order.%method%()',
    'client.get("%url%")',
    'TestClient(router%n%).get("%url%")',
    'subprocess.run([%program%, "%method%"])',
    'with mock.patch("shop.m%n%.f%n%"): %call%',
    'with mock.patch.object(C%n%, "%method%"): %call%',
  ],
  program: ['"shop"', 'sys.executable, "-m", "shop"', 'sys.executable, "-m", "shop.m%n%"', '"git"'],
  mark: [
    '',
    '',
    '',
    '@pytest.mark.skip\n',
    '@pytest.mark.usefixtures("%fixtureName%")\n',
    '@mock.patch("shop.m%n%.make%n%")\n',
  ],
  parameters: ['', 'cart', 'cart, order', 'client, cart'],
  case: ['%mark%def test_%method%_%id%(%parameters%):\n    %check%'],
  fixtureOptions: ['', '', '(autouse=True)', '(scope="session")'],
  testExtra: [
    '%case%',
    '@pytest.fixture%fixtureOptions%\ndef %fixtureName%(%parameters%):\n    yield %object%',
    'class TestGroup%id%(%testBase%):\n    def setUp(self): self.part = %object%\n    def test_%method%(self): %ownCall%',
  ],
  testBase: ['', 'unittest.TestCase', 'Checks', 'Checks, unittest.TestCase'],
};

const SETTINGS: Rules = {
  linked: ['relay', 'm%n%'],
  pytest: [
    '',
    'testpaths = ["tests"]',
    'python_files = ["test_m[0-2].py"]',
    'addopts = "--doctest-modules"',
    'pythonpath = ["shop"]',
  ],
  entry: ['shop.__main__:main', 'shop.m%n%:f%n%'],
  configuration: [
    '{}',
    'detect_spawns: true',
    'exclude: [shop/m%n%.py]',
    'generated: [shop/relay.py]',
    'test_patterns: [shop/m%n%.py]',
    'computed_loads: [{ files: "shop/m*", loads: "shop/m%n%.py" }]',
  ],
};

const MODULE = [
  'import abc, functools, importlib, pathlib, typing\nimport fastapi',
  'router%own% = fastapi.FastAPI()',
  '%decorator%def f%own%(given%annotation%):\n    given.%method%()\n    %call%\n    return %value%',
  'def make%own%()%returns%:\n    return %object%',
  'class C%own%(%bases%):\n    %field%\n    %run%\n    %stop%\n    %follow%\n    %special%\n    @classmethod\n    def create(cls): return %object%',
  'class P%own%(%protocolBases%):\n    def %method%(self)%returns%: ...',
  'class Meta%own%(type):\n    def __new__(cls, *args): %call%',
  'v%own% = %value%',
  'list%own% = [%object%]',
  'def wrap%own%(inner):\n    def wrapper(*args):\n        %call%\n        return inner(*args)\n    return wrapper',
];

const TEST_IMPORTS = `import importlib, pathlib, subprocess, sys, unittest
from unittest import mock
import pytest
from fastapi.testclient import TestClient
from tests.helper import Checks`;

const CONFTEST = [
  TEST_IMPORTS,
  '@pytest.fixture%fixtureOptions%\ndef cart():\n    return %object%',
  '@pytest.fixture\ndef order(cart):\n    yield cart.follow()',
  '@pytest.fixture\ndef client():\n    return TestClient(router%n%)',
];

const test = { extra: 'testExtra', imports: 'testImport' };

export const PYTHON: Language = {
  rules: { ...CODE, ...TESTS, ...SETTINGS },
  names: /(?<![.\w]|import |\d as )(?:f|make|C|P|Meta|v|list|wrap|router)(\d)\b/g,
  files: [
    ...MODULES.map((own) => ({
      path: `shop/m${own}.py`,
      own,
      items: MODULE,
      extra: 'extra',
      imports: 'import',
      otherPaths: [`shop/m${own}/__init__.py`, `shop/plugins/m${own}.py`],
    })),
    ...MODULES.slice(0, 4).map((id) => ({
      ...test,
      path: `tests/test_m${id}.py`,
      items: [TEST_IMPORTS, '%case%'],
      otherPaths: [`tests/unit/test_m${id}.py`, `shop/checks${id}.py`],
    })),
    ...SMALL_FILES.map((name) => ({ path: `shop/${name}.py`, items: ['%small%'], imports: 'import' })),
    { path: 'shop/__init__.py', items: MODULES.map((id) => `from .m${id} import *`), extra: 'reexport' },
    { path: 'shop/relay.py', items: ['from %relay% import *', '%reexport%'], extra: 'reexport' },
    { path: 'shop/link.py', items: ['%linked%.py'], isLink: true },
    {
      path: 'shop/__main__.py',
      items: ['def main():\n    %call%', 'if __name__ == "__main__":\n    main()'],
      imports: 'import',
    },
    { path: 'shop/plugins/first.py', items: ['import shop.m%n%\nSIZE = %id%'], otherPaths: ['shop/first.py'] },
    { path: 'shop/data.json', items: ['{ "size": %id% }'], otherPaths: ['shop/notes.txt'] },
    { ...test, path: 'tests/conftest.py', items: CONFTEST, otherPaths: ['conftest.py', 'tests/unit/conftest.py'] },
    { path: 'tests/helper.py', items: ['class Checks:\n    def test_shared(self): %ownCall%'], imports: 'testImport' },
    {
      path: 'pyproject.toml',
      items: ['[project]\nname = "shop"\n[project.scripts]\nshop = "%entry%"\n[tool.pytest.ini_options]\n%pytest%'],
    },
    { path: '.github/testreach.yml', items: ['%configuration%'], isNeverBroken: true },
  ],
};
