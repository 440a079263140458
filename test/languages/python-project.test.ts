// The Python project model: the commands that it derives, and what it takes a runner's settings to load.
// test/tools/python-runners.test.ts checks the rules of collection against the real runners.
import { describe, expect, it } from 'vitest';
import { fnmatch } from '../../src/languages/python/project/fnmatch.ts';
import { readListVariable } from '../../src/languages/python/project/list-variables.ts';
import { analysed, changedIn } from '../support/engine.ts';
import { newRepository, write } from '../support/repository.ts';

const TEST = 'def test_it(): pass\n';
const CASE = 'import unittest\nclass Cases(unittest.TestCase):\n    def test_it(self): pass\n';

function changedBy(tree, edit) {
  const root = newRepository(tree);
  write(root, edit);
  return changedIn(root);
}

async function runnersByFile(tree) {
  const { analysis } = await analysed(newRepository(tree));
  return Object.fromEntries(analysis.graph.tests.map(({ file }) => [file.path, file.test.runners]));
}

describe('the command', () => {
  const PYTEST = 'python -m pytest';
  const FILE = 'tests/test_a.py';
  const pyproject = (text, others = {}) => ({ 'pyproject.toml': text, ...others });
  const tox = (text) => ({ 'tox.ini': `[tox]\nenvlist = py3, extra\n${text}` });
  const UV = { 'uv.lock': '' };

  it.each([
    ['uv', pyproject('[dependency-groups]\ndev = ["pytest"]', UV), `uv run ${PYTEST} ${FILE}`],
    ['no uv if it does not install pytest', UV, `${PYTEST} ${FILE}`],
    ['Poetry', { 'poetry.lock': '' }, `poetry run ${PYTEST} ${FILE}`],
    ['PDM', { 'pdm.lock': '' }, `pdm run ${PYTEST} ${FILE}`],
    [
      "uv's default group",
      pyproject('[dependency-groups]\ndev = [{include-group = "qa"}]\nqa = ["pytest"]', UV),
      `uv run ${PYTEST} ${FILE}`,
    ],
    ['another group', pyproject('[dependency-groups]\nqa = ["pytest>=8"]', UV), `uv run --group=qa ${PYTEST} ${FILE}`],
    [
      'an extra',
      pyproject('[project.optional-dependencies]\ntest = ["pytest"]', UV),
      `uv run --extra=test ${PYTEST} ${FILE}`,
    ],
    [
      "the task's own launcher",
      { Makefile: 'test:\n\tuv run --with pytest pytest -x\n' },
      `uv run --with pytest ${PYTEST} -x ${FILE}`,
    ],
    [
      'a computed interpreter',
      { Makefile: 'PY = $(shell which python)\ntest:\n\t$(PY) -m pytest -x\n' },
      `${PYTEST} -x ${FILE}`,
    ],
    ['no dry run', { Makefile: 'test:\n\tpytest --collect-only\n' }, `${PYTEST} ${FILE}`],
    [
      'no script that only prepares tests',
      { Makefile: 'test:\n\tpython make_tests.py\n', 'make_tests.py': '' },
      `${PYTEST} ${FILE}`,
    ],
    [
      'a runner rather than a script',
      { ...tox('[testenv]\ncommands = pytest -v'), Makefile: 'test:\n\t./runtests.py\n', 'runtests.py': '' },
      `${PYTEST} -v ${FILE}`,
    ],
    [
      'the environment with no filter',
      tox('[testenv]\ncommands =\n  a: pytest -k types\n  b: pytest -v'),
      `${PYTEST} -v ${FILE}`,
    ],
    [
      'each filter, if every environment has one',
      tox('[testenv]\ncommands =\n  a: pytest -m a\n  b: pytest -m b\n  c: pytest -v -m b'),
      `(s=0; (${PYTEST} -m a ${FILE} || [ $? -eq 5 ]) || s=$?; (${PYTEST} -m b ${FILE} || [ $? -eq 5 ]) || s=$?; exit $s)`,
    ],
    ['a wrapper', { Makefile: 'test:\n\txvfb-run -a pytest\n' }, `xvfb-run -a ${PYTEST} ${FILE}`],
    ['a container', { Makefile: 'test:\n\tdocker run web pytest -x\n' }, `${PYTEST} ${FILE}`],
    ['a marker filter', { 'pytest.ini': '[pytest]\naddopts = -m "not slow"' }, `(${PYTEST} ${FILE} || [ $? -eq 5 ])`],
    ['no filter', { 'pytest.ini': '[pytest]\naddopts = --maxfail=1 -ra' }, `${PYTEST} ${FILE}`],
    [
      "tox's placeholders, variables and coverage",
      tox(
        '[testenv]\nsetenv =\n  TZ = UTC\n  HOME = {envtmpdir}\n  COVERAGE_FILE = x\ncommands = {envpython} -W error -m coverage run --source shop -m pytest --basetemp {envtmpdir} --cov-report=xml --runslow {posargs:{toxinidir}/tests}',
      ),
      `TZ=UTC python -W error -m pytest --runslow ${FILE}`,
    ],
    [
      "tox's changedir to its own folder",
      tox('[testenv]\nchangedir = .tox\ncommands = pytest {env_site_packages_dir}/shop {tox_root}/tests'),
      `${PYTEST} ${FILE}`,
    ],
    [
      "a path outside tox's changedir, beside a computed one",
      tox('[testenv]\nchangedir = docs\ncommands = pytest {env_site_packages_dir}/shop {tox_root}/tests'),
      `(cd docs && ${PYTEST} ../${FILE})`,
    ],
    ["tox's changedir", tox('[testenv]\nchangedir = tests\ncommands = pytest'), `(cd tests && ${PYTEST} test_a.py)`],
    [
      "tox's conditions",
      tox('[testenv]\ncommands =\n  a: pytest -x other\n  b: pytest -v tests\n  c: pytest -q tests'),
      `${PYTEST} -v ${FILE}`,
    ],
    [
      "tox's names with braces",
      { 'tox.ini': '[tox]\nenvlist = py3{10-12}-{a, b}\n[testenv:py311-{b,c}]\ncommands = pytest -v' },
      `${PYTEST} -v ${FILE}`,
    ],
    [
      "tox's listed environments only",
      tox(
        '[base]\ncommands = pytest -v\n[testenv:live]\ncommands = pytest -x\n[testenv:extra]\ncommands = {[base]commands}',
      ),
      `${PYTEST} -v ${FILE}`,
    ],
    [
      'tox.toml',
      { 'tox.toml': '[env_run_base]\ncommands = [["pytest", "-v", {replace = "posargs", default = ["tests"]}]]' },
      `${PYTEST} -v ${FILE}`,
    ],
    [
      'a PDM script',
      pyproject(
        '[tool.pdm.scripts]\ntest = {composite = ["unit"]}\nunit = {cmd = ["pytest", "-v"], env = {TZ = "UTC"}}',
      ),
      `TZ=UTC ${PYTEST} -v ${FILE}`,
    ],
    [
      'a Hatch script',
      pyproject('[tool.hatch.envs.default.scripts]\ntest = "pytest -v {args:tests}"'),
      `${PYTEST} -v ${FILE}`,
    ],
    ['a script that names itself', pyproject('[tool.poe.tasks]\ntest = ["test", "pytest -v"]'), `${PYTEST} -v ${FILE}`],
    [
      'two runs in one task',
      { Makefile: 'test:\n\tA=1 pytest\n\tA=2 pytest\n' },
      `(s=0; A=1 ${PYTEST} ${FILE} || s=$?; A=2 ${PYTEST} ${FILE} || s=$?; exit $s)`,
    ],
  ])('follows %s', async (_name, settings, command) => {
    const tree = { ...settings, [FILE]: TEST, 'other/helper.py': '' };
    expect((await changedBy(tree, { [FILE]: 'def test_it(): assert 1\n' })).test_command).toBe(command);
  });

  it.each([
    ['a script', { 'runtests.py': '', Makefile: 'test:\n\t./runtests.py -v\n' }, ['python', 'runtests.py', '-v']],
    ['another runner', tox('[testenv]\ncommands = stestr run {posargs}'), ['stestr', 'run']],
  ])('is the whole of %s, with a caveat', async (_name, settings, args) => {
    const [runner] = (await runnersByFile({ ...settings, [FILE]: CASE }))[FILE];
    expect(runner.commands([FILE])).toEqual([{ folder: '.', args }]);
    expect(runner.caveat).toContain('runs all its tests');
  });
});

it('gives no runner to tests that are left out, and does not list a file with none', async () => {
  const runners = await runnersByFile({
    'pytest.ini': '[pytest]\naddopts = --ignore=tests/live',
    'tests/test_a.py': TEST,
    'tests/live/test_b.py': TEST,
    'tests/typing/cart.py': 'import shop\nreveal_type(shop)\n',
  });
  expect(runners).toEqual({
    'tests/test_a.py': [expect.objectContaining({ name: 'pytest' })],
    'tests/live/test_b.py': [],
  });
});

it("applies the root's command to the whole of a package that it names", async () => {
  const runners = await runnersByFile({
    'tox.ini': '[testenv]\ncommands = pytest a/tests',
    'a/pyproject.toml': '',
    'a/tests/test_a.py': TEST,
    'a/src/test_helpers.py': TEST,
    'b/pyproject.toml': '',
    'b/tests/test_b.py': TEST,
  });
  const folders = Object.entries(runners).map(([file, [runner]]) => [file, runner?.commands([file])[0].folder]);
  expect(Object.fromEntries(folders)).toEqual({
    'a/tests/test_a.py': '.',
    'a/src/test_helpers.py': undefined,
    'b/tests/test_b.py': 'b',
  });
});

it('loads conftest.py for the doctests of a source file', async () => {
  const tree = {
    'pytest.ini': '[pytest]\naddopts = --doctest-modules',
    'conftest.py': 'print(1)\n',
    'cart.py': '"""\n>>> 1\n1\n"""\n',
  };
  expect((await changedBy(tree, { 'conftest.py': 'print(2)\n' })).affected_tests).toEqual(['cart.py']);
});

it('runs the only file of tests, whatever its name', async () => {
  const runners = await runnersByFile({ 'pytest.ini': '', 'tests/checks.py': TEST });
  expect(runners['tests/checks.py']).toHaveLength(1);
});

describe('settings load', () => {
  const ini = (text) => ({ 'pytest.ini': `[pytest]\n${text}` });
  const FIXTURE = 'import pytest\n@pytest.fixture\ndef wallet(): return "BREAK"\n';
  const VIEW = 'def home(request): return "BREAK"\n';

  it.each([
    ['a plugin joined to -p', ini('addopts = -pshop.named'), FIXTURE],
    ['a plugin in the test command', { Makefile: 'test:\n\tpytest -p shop.named\n' }, FIXTURE],
    [
      'a computed pytest_plugins',
      { 'conftest.py': 'pytest_plugins = [f"shop.{name}" for name in names()]\n' },
      FIXTURE,
    ],
    [
      'a plugin that is appended',
      { 'conftest.py': 'pytest_plugins = []\npytest_plugins.append("shop.named")\n' },
      FIXTURE,
    ],
    ["a warning filter's class", ini('filterwarnings =\n  ignore:old:shop.named.Old'), 'class Old(BREAK): pass\n'],
    [
      "a class in a plugin's setting",
      ini('clock = shop.named.Clock'),
      'class Clock:\n    def now(self): return "BREAK"\nprint("BREAK")\n',
    ],
    ["Django's code, by a setting", ini('DJANGO_SETTINGS_MODULE = site_settings'), VIEW],
    ["Django's code, by --ds", ini('addopts = --ds site_settings'), VIEW],
    ["Django's code, by tox", { 'tox.ini': '[testenv]\nsetenv = DJANGO_SETTINGS_MODULE=x\ncommands = pytest' }, VIEW],
    ["Django's code, by conftest.py", { 'conftest.py': 'import django\ndjango.setup()\n' }, VIEW],
    ['the fixtures of renamed tests', ini('python_functions = *_pay\naddopts = -p shop.named'), FIXTURE, 'it_can_pay'],
  ])('%s', async (_name, settings, module, test = 'test_pay') => {
    const tree = { ...settings, 'shop/named.py': module, 'tests/test_pay.py': `def ${test}(wallet): pass\n` };
    const { affected_tests: tests } = await changedBy(tree, { 'shop/named.py': module.replaceAll('BREAK', 'BROKEN') });
    expect(tests).toEqual(['tests/test_pay.py']);
  });

  it('nothing that they only match or measure', async () => {
    const tree = {
      ...ini('addopts = --cov=shop.named\nfilterwarnings = ignore:::shop.named'),
      'shop/named.py': 'print(1)\n',
      'tests/test_pay.py': TEST,
    };
    expect((await changedBy(tree, { 'shop/named.py': 'print(2)\n' })).affected_tests).toEqual([]);
  });
});

it.each([
  ['*_test.py', 'a/b_test.py', true],
  ['test*.py', 'a_test.py', false],
  ['a*a', 'a', false],
  ['t?.py', 't1.py', true],
  ['t[0-9].py', 'ta.py', false],
  ['t[!0-9].py', 'ta.py', true],
  ['[*]', '*', true],
  ['[z-a]', 'b', false],
  ['{arch}(', '{arch}(', true],
  ['[', '[', true],
])('matches %s against %s as fnmatch does', (pattern, text, matches) => {
  expect(fnmatch(pattern, text)).toBe(matches);
});

it.each([
  ['names: list[str] = ["a", \'b\']  # not "c"\nnames += ("d",)', ['a', 'b', 'd'], [], false],
  ['names = ["a"]\nif old:\n    names.extend(["b"])', ['a'], ['b'], false],
  ['names = ["a"]\nif new:\n    names = []', [], ['a'], false],
  ['names = ["a"] if old else []', [], [], true],
  ['names = ["a"]\nnames.remove("a")', [], ['a'], true],
])('reads the list in %j', (text, always, sometimes, isComputed) => {
  expect(readListVariable(text, 'names')).toEqual({ always, sometimes, isComputed });
});

it("gives unittest a test file whose name has letters outside ASCII, but not one that is no module's name", async () => {
  const runners = await runnersByFile({
    Makefile: 'test:\n\tpython -m unittest\n',
    'test_café.py': CASE,
    'test-a.py': CASE,
  });
  expect(runners['test_café.py']).toHaveLength(1);
  expect(runners['test-a.py'] ?? []).toEqual([]);
});
