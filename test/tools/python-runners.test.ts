// Compares the Python project model with the real runners. In each project, every test records that it ran. The
// project's own command and the one that we print must both pass, and must run the same files.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commandLine } from '../../src/analysis/runs/commands.ts';
import { isRunnable } from '../../src/workspace/workspace.ts';
import { analysed, changedIn } from '../support/engine.ts';
import { newRepository, scratchFolder, write } from '../support/repository.ts';

const RECORD = 'import os; print(os.path.realpath(__file__), file=open(os.environ["RAN"], "a"))';
const named = (name, first = '') => `${first}\ndef ${name}(): ${RECORD}\n`;
const plain = named('test_it');
const inClass = (module, first = '') =>
  `from ${module} import TestCase\n${first}\nclass Cases(TestCase):\n    def test_it(self): ${RECORD}\n`;
const unit = inClass('unittest');
const django = inClass('django.test');
const slow = named('test_it', 'import pytest\n@pytest.mark.slow');
const SETTINGS = 'SECRET_KEY = "x"\nDATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}\n';
const manage = (argv = 'sys.argv') => `import os, sys
from django.core.management import execute_from_command_line
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
execute_from_command_line(${argv})
`;

function run(root, line) {
  const log = join(scratchFolder(), 'ran');
  const PATH = [resolve('.tools/runners/python/bin'), process.env.PATH].join(delimiter);
  const { status, stdout, stderr } = spawnSync('sh', ['-c', line], {
    cwd: root,
    encoding: 'utf8',
    env: { ...process.env, PATH, RAN: log },
  });
  const ran = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
  rmSync(log, { force: true });
  return { status, output: stdout + stderr, ran: [...new Set(ran.map((path) => path.slice(root.length + 1)))].sort() };
}

async function compare(own, tree) {
  const root = newRepository(tree);
  const files = (await analysed(root)).analysis.graph.tests.map(({ file }) => file).filter(isRunnable);
  const command = commandLine(files);
  const [theirs, ours] = [run(root, own), run(root, command)];
  expect(theirs.status, theirs.output).toBe(0);
  expect(theirs.ran).not.toEqual([]);
  expect(ours, `${command}\n${ours.output}`).toMatchObject({ status: 0, ran: theirs.ran });
  return { listed: files.map(({ path }) => path).sort(), ran: theirs.ran };
}

const PROJECTS = {
  'pytest.toml before other files, with python_files outside tests/': [
    'pytest',
    {
      'pytest.toml': '[pytest]\npython_files = ["checks/*.py", "spec_?.py"]\n',
      'tox.ini': '[pytest]\npython_files = test_*.py\n',
      'checks/cart.py': plain,
      'checks/cart[1].py': plain,
      'checks/helper.py': 'def helper(): pass\n',
      'shop/spec_a.py': plain,
      'shop/spec_ab.py': plain,
      'tests/test_old.py': plain,
    },
  ],
  'testpaths, norecursedirs, --ignore, --ignore-glob and --deselect': [
    'pytest',
    {
      'pyproject.toml': `[tool.pytest]
        testpaths = ["tests", "plugins/*/tests"]
        norecursedirs = ["data*"]
        addopts = ["--ignore", "tests/live", "--ignore-glob=*_gpu.py", "--deselect=tests/test_gone.py"]`,
      'tests/test_a.py': plain,
      'tests/build/test_b.py': plain,
      'tests/database/test_c.py': plain,
      'tests/live/test_d.py': plain,
      'tests/deep/test_e_gpu.py': plain,
      'tests/test_gone.py': plain,
      'tests/test_script.py': 'import sys\nprint(sys.argv)\n',
      'tests/typing/typing_cart.py': plain,
      'plugins/tax/tests/test_f.py': plain,
      'tools/test_g.py': plain,
      'examples/blog/pyproject.toml': '[tool.pytest.ini_options]\n',
      'examples/blog/test_h.py': plain,
    },
  ],
  'the nearest collect_ignore, and collect_ignore_glob': [
    'pytest',
    {
      'conftest.py':
        'collect_ignore = [\n  "a/test_a.py",  # live\n  "b/test_b.py",\n]\ncollect_ignore_glob = ["*_py2.py"]\n',
      'a/test_a.py': plain,
      'b/conftest.py': 'collect_ignore = []\ncollect_ignore.append("test_c.py")\n',
      'b/test_b.py': plain,
      'b/test_c.py': plain,
      'b/test_d_py2.py': plain,
    },
  ],
  'python_functions and python_classes': [
    'pytest',
    {
      'setup.cfg': '[tool:pytest]\npython_functions = check *_works\npython_classes = Describe\n',
      'tests/test_a.py': named('check_it'),
      'tests/test_b.py': `class DescribeCart:\n    def it_works(self): ${RECORD}\n`,
      'tests/test_c.py': plain,
      'tests/test_d.py': unit,
    },
  ],
  'tests that are imported or inherited, and a mixin': [
    'pytest',
    {
      'pytest.ini': '',
      'test_mixin.py': 'class Mixin:\n    def test_it(self): self.record()\n',
      'test_a.py': `from test_mixin import Mixin\nclass TestA(Mixin):\n    def record(self): ${RECORD}\n`,
      'tests/shared.py': 'def test_it(record): record()\n',
      'tests/test_b.py': `import pytest\nfrom shared import *\n@pytest.fixture\ndef record():\n    def it(): ${RECORD}\n    return it\n`,
    },
  ],
  'doctests, only where pytest looks': [
    'pytest',
    {
      'pytest.ini': '[pytest]\naddopts = --doctest-modules\ntestpaths = shop\n',
      'shop/cart.py': `"""\n>>> ${RECORD}\n"""\n`,
      'shop/__main__.py': `"""\n>>> ${RECORD}\n"""\n`,
      'other/tax.py': `"""\n>>> ${RECORD}\n"""\n`,
    },
  ],
  "a second configuration below the project's": [
    'pytest',
    {
      'pytest.ini': '[pytest]\npython_functions = check\n',
      'tests/pytest.ini': '[pytest]\n',
      'tests/test_a.py': named('check_it'),
    },
  ],
  "a Makefile's variables, folder, paths and options": [
    'make test',
    {
      Makefile: `PYTEST ?= python -m pytest
export MODE := fast
test: unit
unit:
\t@cd api && $(PYTEST) --cov shop -c pytest-ci.ini \\
\t  --ignore tests/live tests $(ARGS) 2>&1
live:
\tpytest api/tests/live
`,
      'api/pytest-ci.ini': '[pytest]\npython_files = *_spec.py\n',
      'api/tests/a_spec.py': named('test_it', 'import os; assert os.environ["MODE"] == "fast"'),
      'api/tests/live/b_spec.py': plain,
      'api/more/c_spec.py': plain,
    },
  ],
  'packages of a monorepo, each with its own settings': [
    'cd a && pytest && cd ../b && python -m unittest',
    {
      'pytest.ini': '[pytest]\ntestpaths = tests\n',
      'a/pyproject.toml': '[tool.pytest.ini_options]\ntestpaths = ["checks"]\n',
      'a/checks/test_a.py': plain,
      'a/tests/test_b.py': plain,
      'b/pyproject.toml': '[tool.poe.tasks]\ntest = "python -m unittest"\n',
      'b/testcart.py': unit,
    },
  ],
  "unittest's test*.py, in packages only": [
    'python -m unittest',
    {
      'shop/__init__.py': '',
      'shop/testcart.py': unit,
      'shop/tests/__init__.py': unit,
      'shop/tests/test_a.py': unit,
      'shop/tests/data/test_b.py': unit,
      'shop/tests/test-c.py': unit,
    },
  ],
  'unittest discover with a start and a pattern': [
    'make test',
    {
      Makefile: "test:\n\tpython3 -m unittest discover -s checks -p '*_check.py'\n",
      'checks/helpers.py': '',
      'checks/a_check.py': unit,
      'checks/deep/__init__.py': '',
      'checks/deep/b_check.py': inClass('unittest', 'import helpers'),
      'checks/test_c.py': unit,
    },
  ],
  'manage.py, although pytest is a dependency': [
    'python manage.py test',
    {
      'requirements.txt': 'django\npytest\n',
      'manage.py': manage(),
      'settings.py': SETTINGS,
      'shop/__init__.py': '',
      'shop/tests.py': django,
      'shop/testviews.py': django,
      'shop/data/test_a.py': django,
    },
  ],
  "Django's labels and settings in tox.ini": [
    'python -m django test --settings=settings shop checks',
    {
      'tox.ini': '[testenv]\ncommands = coverage run -m django test --settings=settings {posargs:shop checks}\n',
      'settings.py': SETTINGS,
      'shop/__init__.py': '',
      'shop/tests.py': django,
      'checks/helpers.py': '',
      'checks/test_a.py': inClass('django.test', 'import helpers'),
      'blog/__init__.py': '',
      'blog/tests.py': django,
    },
  ],
  'pytest-django': [
    'pytest',
    {
      'pytest.ini': '[pytest]\nDJANGO_SETTINGS_MODULE = settings\npython_files = tests.py\n',
      'manage.py': manage(),
      'settings.py': SETTINGS,
      'shop/__init__.py': '',
      'shop/tests.py': django,
    },
  ],
  'a runtests.py': [
    'python runtests.py',
    {
      'runtests.py': manage('["django", "test"]'),
      'settings.py': SETTINGS,
      'tests/__init__.py': '',
      'tests/test_a.py': django,
    },
  ],
};

it.each(Object.entries(PROJECTS))('lists and runs what the runner does: %s', async (_name, [own, tree]) => {
  const { listed, ran } = await compare(own, tree);
  expect(listed).toEqual(ran);
});

describe('leaves it to pytest to skip files', () => {
  it.each([
    [
      'on a condition',
      'import sys\ncollect_ignore = []\nif sys.platform != "none":\n    collect_ignore.append("test_b.py")\n',
    ],
    [
      'in a hook',
      'def pytest_ignore_collect(collection_path):\n    return collection_path.name == "test_b.py" or None\n',
    ],
  ])('%s', async (_name, conftest) => {
    const tree = { 'tests/conftest.py': conftest, 'tests/test_a 1.py': plain, 'tests/test_b.py': plain };
    expect((await compare('pytest', tree)).ran).toEqual(['tests/test_a 1.py']);
  });
});

it("passes when the project's own filter leaves no test, and fails when a test does", async () => {
  const root = newRepository({
    'pytest.ini': '[pytest]\naddopts = -m "not slow"\n',
    'test_slow.py': slow,
    'test_quick.py': plain,
  });
  write(root, { 'test_slow.py': `${slow}\nLIMIT = 1\n` });
  const { test_command: command, affected_tests: listed } = await changedIn(root);
  expect(listed).toEqual(['test_slow.py']);
  expect(run(root, command)).toMatchObject({ status: 0, ran: [] });

  write(root, { 'test_slow.py': 'def test_it(): assert False\n' });
  expect(run(root, command).status).toBe(1);
});

it.each([
  ['importorskip', { 'test_a.py': `from pytest import importorskip\nabsent = importorskip("absent")\n${plain}` }],
  ['skip', { 'test_a.py': `import pytest\npytest.skip("no", allow_module_level=True)\n${plain}` }],
  [
    'a helper that skips',
    {
      'test_a.py': `import tests.gpu\n${plain}`,
      'tests/gpu.py': 'import unittest\nraise unittest.SkipTest("no")\n',
    },
  ],
  [
    'a hook that deselects',
    {
      'test_a.py': plain,
      'conftest.py':
        'def pytest_collection_modifyitems(items):\n    items[:] = [i for i in items if "_b" in i.nodeid]\n',
    },
  ],
])('passes when %s leaves no test to run', async (_name, tree) => {
  const root = newRepository({ 'pytest.ini': '[pytest]\n', 'test_b.py': plain, ...tree });
  write(root, { 'test_a.py': `${tree['test_a.py']}\nLIMIT = 1\n` });
  const { test_command: command } = await changedIn(root);
  expect(command).toContain('test_a.py');
  expect(run(root, command)).toMatchObject({ status: 0, ran: [] });
});

const TOTAL_CASE = `import unittest
from shop.cart import total
class Cases(unittest.TestCase):
    def test_total(self): assert total() == 1, "wrong total"
`;

it.each([
  [
    'pytest',
    { 'pytest.ini': '[pytest]\n', 'shop/suite.py': TOTAL_CASE, 'tests/test_a.py': 'from shop.suite import *\n' },
  ],
  ['unittest', { 'shop/suite.py': TOTAL_CASE, 'test_a.py': 'from shop.suite import *\n' }],
  ["a package's __init__.py", { 'tests/cases.py': TOTAL_CASE, 'tests/__init__.py': 'from .cases import *\n' }],
])('runs the tests that a file imports, for %s', async (_name, tree) => {
  const source = (result) => ({ 'shop/cart.py': `def total(): return ${result}\n` });
  const root = newRepository({ 'shop/__init__.py': '', ...source(1), ...tree });
  write(root, source(2));
  expect(run(root, (await changedIn(root)).test_command).output).toContain('wrong total');
});
