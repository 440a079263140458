// Records real runs of pytest, unittest and Django. Python 3.9 uses `sys.setprofile`, and 3.14 uses `sys.monitoring`.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { shellText } from '../../src/analysis/runs/commands.ts';
import type { Activity } from '../../src/results/recording/types.ts';
import { reachableFrom } from '../../src/support/collections.ts';
import { dist } from '../support/cli.ts';
import { analysed } from '../support/engine.ts';
import { ranBy, record } from '../support/recording.ts';
import { newRepository, parseTree, scratchFolder, write } from '../support/repository.ts';

const SHOP = {
  '.gitignore': '__pycache__\n.coverage*\n!.coveragerc\n.pytest_cache\n',
  'shop.py': [...'abcdef'].map((name) => `def ${name}(*_):\n    return 1\n`).join(''),
};
const PYTEST = { 'pytest.ini': '[pytest]\npythonpath = .\n' };
const DJANGO = {
  'manage.py': `import os, sys
from django.core.management import execute_from_command_line
if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
    execute_from_command_line(sys.argv)
`,
  'settings.py': `SECRET_KEY = "x"
USE_TZ = True
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "DIRS": ["templates"]}]
`,
};

const project = (tree: string, ...bases: Record<string, string>[]) =>
  newRepository(Object.assign({}, SHOP, ...bases, parseTree(tree)));

describe.each(['3.9', '3.14'])('Python %s', (version) => {
  const VIRTUAL_ENV = resolve(`.tools/runners/python${version}`);
  const python = join(VIRTUAL_ENV, 'bin/python');

  /** A test is `test_a.py`, or `test_a.py NAME` for a case. */
  function recorded(root: string, args: string[] = [], env = {}, expectedStatus = 0) {
    const { recording, status, stdout, stderr } = record(root, ['--', ...args], {
      VIRTUAL_ENV,
      PYTHONDONTWRITEBYTECODE: '',
      ...env,
    });
    expect(status, stdout + stderr).toBe(expectedStatus);
    if (!recording) throw new Error(stdout + stderr);
    const own = new Map<string, Activity & { outcome: string }>(
      recording.tests.flatMap((test) => [
        [test.file, test],
        ...test.cases.map((each) => [`${test.file} ${each.name}`, each] as const),
      ]),
    );
    /** Everything that counts for a test. */
    const activities = (test: string) =>
      [test, test.replace(/(?<=\.py) .*/, '')].flatMap((name) => {
        const start = own.get(name);
        if (!start) throw new Error(`No ${name} in ${[...own.keys()]}`);
        return [
          ...reachableFrom<Activity>([start], ({ uses, loaded }) => [
            ...uses,
            ...recording.shared.filter(({ loading }) => loading.some((path) => loaded.includes(path))),
          ]),
        ];
      });
    const all = (test: string, field: 'read' | 'listed' | 'loaded') =>
      [...new Set(activities(test).flatMap((each) => each[field]))].sort();
    const each = <T>(of: (test: string) => T) =>
      Object.fromEntries(
        [...own.keys()]
          .filter((test) => test.includes('.py '))
          .map((test) => [test.replace(/^.*?\.py /, ''), of(test)]),
      );
    /** The functions of shop.py that count for a test, and `?` if it is not followed. */
    const ran = (test: string) => {
      const names = activities(test)
        .flatMap(ranBy)
        .flatMap((id) => /^shop\.py (.*)/.exec(id)?.[1] ?? []);
      return [...new Set(names)].sort().join('') + (activities(test).some(({ unfollowed }) => unfollowed) ? '?' : '');
    };
    const outcomes = Object.fromEntries([...own].map(([test, { outcome }]) => [test, outcome]));
    return { recording, output: stdout + stderr, all, each, ran, ranByCase: each(ran), outcomes };
  }

  /** Runs the commands for these cases, and returns the lines that they write to `LOG`. */
  async function runCases(root: string, cases: Record<string, string[]>) {
    const [test] = (await analysed(root)).analysis.graph.tests;
    const commands = test?.file.test?.runners[0]?.commands(Object.keys(cases), new Map(Object.entries(cases))) ?? [];
    const log = join(scratchFolder(), 'log');
    for (const command of commands) {
      const env = { ...process.env, PATH: `${VIRTUAL_ENV}/bin:${process.env.PATH}`, LOG: log };
      const { status, stdout, stderr } = spawnSync('sh', ['-c', shellText(command)], { cwd: root, env });
      expect(status, `${stdout}${stderr}`).toBe(0);
    }
    return readFileSync(log, 'utf8').trim().split('\n').sort();
  }

  describe('pytest', () => {
    it.each([[[]], [['-n', '2']]])('credits cases, files, fixtures and imports with %j', (args) => {
      const root = project(
        `
        == conftest.py
        import pytest, shop
        @pytest.fixture(scope="session")
        def wide(request):
            shop.a()
            yield lambda: request.addfinalizer(shop.c)
            shop.b()
        @pytest.fixture(scope="session")
        def outer(request):
            request.getfixturevalue("wide")
        == lazy.py
        import shop
        shop.d()
        == base.py
        import shop
        class Base:
            def test_inherited(self): shop.e()
        == test_one.py
        import importlib, pytest, shop
        from base import Base
        def test_first(wide, outer): wide()
        def test_dynamic(request): request.getfixturevalue("wide")
        def test_indirect(outer): pass
        @pytest.mark.parametrize("name", ["a", "f"], ids=["x::y", "[z"])
        def test_parameters(name): getattr(shop, name)()
        def test_import(): import lazy
        def test_import_again(): importlib.import_module("lazy")
        def test_nothing(): pass
        class TestChild(Base): pass
        == dé jà/test_two.py
        import pytest, shop
        def pytest_generate_tests(): shop.f()
        shop.e()
        def test_größe(): pass
        == test_three.py
        import importlib
        def test_other_file(): importlib.import_module("test_größe")
        == test_größe.py
        import shop
        shop.a()
        def test_imported(): pass
        `,
        PYTEST,
      );
      const { ranByCase, outcomes, recording } = recorded(root, args);
      expect(ranByCase).toEqual({
        test_first: 'abc',
        test_dynamic: 'abc',
        test_indirect: 'abc',
        test_parameters: 'af',
        test_import: 'd',
        test_import_again: 'd',
        test_nothing: '',
        'TestChild::test_inherited': 'e',
        test_größe: 'ef',
        test_other_file: 'a',
        test_imported: 'a',
      });
      expect(new Set(Object.values(outcomes))).toEqual(new Set(['passed']));
      expect(outcomes).toHaveProperty(['test_one.py TestChild::test_inherited']);
      expect(recording.tests.every(({ sharesProcess, seconds }) => sharesProcess && seconds > 0)).toBe(true);
      expect(readdirSync(join(dist, 'recorders/python'), { recursive: true }).join()).not.toContain('__pycache__');
    });

    it('notes how each case ended', () => {
      const root = project(
        `
        == test_a.py
        import pytest, unittest
        @pytest.fixture
        def breaks():
            yield
            raise ValueError
        def test_passes(): pass
        @pytest.mark.parametrize("n", [1, 0, 1])
        def test_fails(n): assert n
        def test_teardown(breaks): pass
        def test_skips(): pytest.skip()
        @pytest.mark.xfail
        def test_xfails(): assert 0
        @pytest.mark.xfail
        def test_xpasses(): pass
        @pytest.mark.parametrize("n", ["kept", "dropped"])
        def test_filtered(n): pass
        class Sub(unittest.TestCase):
            def test_sub(self):
                with self.subTest(): self.fail()
        == test_broken.py
        raise ValueError
        def test_it(): pass
        == test_skipped.py
        import pytest
        pytest.importorskip("absent")
        def test_it(): pass
        == test_whole.py
        class TestIt:
            def test_it(self): pass
        `,
        PYTEST,
      );
      expect(recorded(root, ['--continue-on-collection-errors', '-k', 'not dropped'], {}, 1).outcomes).toEqual({
        'test_a.py': 'failed',
        'test_a.py test_passes': 'passed',
        'test_a.py test_fails': 'failed',
        'test_a.py test_teardown': 'failed',
        'test_a.py test_skips': 'skipped',
        'test_a.py test_xfails': 'skipped',
        'test_a.py test_xpasses': 'skipped',
        'test_a.py test_filtered': 'partial',
        'test_a.py Sub::test_sub': 'failed',
        'test_broken.py': 'failed',
        'test_skipped.py': 'skipped',
        'test_whole.py': 'passed',
        'test_whole.py TestIt::test_it': 'passed',
      });
    });

    it.each([
      ['-x', ['-x'], 'assert n', 1, 'failed'],
      ['a crash', [], 'n or os._exit(3)', 3, 'partial'],
      ['the crash of a worker', ['-n', '1', '--max-worker-restart=0'], 'n or os._exit(3)', 1, 'partial'],
      ['--setup-only', ['--setup-only'], 'pass', 0, 'partial'],
    ])('counts nothing as passed that %s cuts short', (_, args, body, status, outcome) => {
      const root = project(
        `
        == test_a.py
        import os, pytest
        @pytest.mark.parametrize("n", [1, 0])
        def test_stops(n): ${body}
        def test_later(): pass
        `,
        PYTEST,
      );
      expect(recorded(root, args, {}, status).outcomes).toEqual({
        'test_a.py': outcome,
        'test_a.py test_stops': outcome,
        'test_a.py test_later': 'partial',
      });
    });

    it('counts a file as partial if a node id picks part of it', () => {
      const root = project(`
        == runtests.py
        import subprocess, sys, shop
        shop.a()
        sys.exit(subprocess.call([sys.executable, "-m", "py" "test", "test_a.py::TestOne"]))
        == test_a.py
        class TestOne:
            def test_it(self): pass
        class TestTwo:
            def test_it(self): pass
      `);
      const { outcomes, ran } = recorded(root);
      expect(outcomes).toEqual({ 'test_a.py': 'partial', 'test_a.py TestOne::test_it': 'passed' });
      expect(ran('test_a.py')).toContain('a');
    });

    it('credits a doctest to its file, and a runner that a test starts to that test', () => {
      const root = project(
        `
        == test_doc.py
        """
        >>> import shop; shop.a(open("pytest.ini").close())
        1
        """
        def test_beside(): pass
        == test_nested.py
        import os, pytest, subprocess, sys, unittest
        ENV = dict(os.environ)
        def test_in_process(): assert pytest.main(["test_target.py", "-k", "inner"]) == 0
        def test_in_child(): subprocess.run([sys.executable, "-m", "pytest", "test_target.py"], env=ENV, check=True)
        == test_target.py
        import shop
        def test_inner(): shop.b()
        `,
        PYTEST,
      );
      const { all, ran, ranByCase } = recorded(root, ['--doctest-modules']);
      expect(all('test_doc.py', 'read')).toEqual(['pytest.ini']);
      expect(ran('test_doc.py')).toBe('a');
      expect(ranByCase).toMatchObject({ test_in_process: 'b', test_in_child: 'b' });
    });

    it.each([
      [[], {}],
      [[], { COVERAGE_CORE: 'sysmon' }],
      [['-n', '2'], {}],
    ])('leaves the coverage report as it is with %j %j', (args, env) => {
      const root = project(
        `
        == .coveragerc
        [run]
        patch = subprocess
        == test_a.py
        import shop, subprocess, sys
        def test_one(): shop.a()
        def test_two(): shop.a(), shop.b()
        def test_child(): subprocess.run([sys.executable, "-c", "import shop; shop.c()"], check=True)
        `,
        PYTEST,
      );
      const options = ['--cov', '--cov-report=term-missing', ...args];
      const table = (output: string) => /^Name .*^TOTAL.*?$/ms.exec(output)?.[0];
      const plain = spawnSync(python, ['-m', 'pytest', ...options], { cwd: root, env: { ...process.env, ...env } });
      const { output, ranByCase } = recorded(root, options, env);
      expect(table(output)).toContain('shop.py');
      expect(table(output)).toBe(table(String(plain.stdout)));
      expect(ranByCase).toEqual({ test_one: 'a', test_two: 'ab', test_child: 'c' });
    });

    it('follows a project that was moved with its cached bytecode', () => {
      const old = project('== test_a.py\ndef helper(): pass\ndef test_it(): helper()\n', PYTEST);
      spawnSync(python, ['-m', 'pytest'], { cwd: old, env: {} });
      const root = scratchFolder();
      cpSync(old, root, { recursive: true, preserveTimestamps: true });
      const [testCase] = recorded(root).recording.tests[0]?.cases ?? [];
      expect(testCase && ranBy(testCase)).toContain('test_a.py helper');
    });

    it('runs single cases, each with all its parameters', async () => {
      const log = (name: string) => `print(${name}, file=open(os.environ["LOG"], "a"))`;
      const root = project(
        `
        == a b/test_a.py
        import os, pytest
        @pytest.mark.parametrize("n", [1, 2])
        def test_it(n): ${log('n')}
        def test_it_too(): ${log('3')}
        class TestIt:
            def test_it(self): ${log('4')}
            def test_other(self): ${log('5')}
        `,
        PYTEST,
      );
      expect(await runCases(root, { 'a b/test_a.py': ['test_it', 'TestIt::test_it'] })).toEqual(['1', '2', '4']);
      expect(await runCases(root, { 'a b/test_a.py': ['test_it', 'TestIt.test_it'] })).toHaveLength(5);
      expect(await runCases(root, { 'a b/test_a.py': Array(9000).fill('test_it') })).toHaveLength(5);
      write(root, { 'test_skips.py': 'import pytest\npytest.importorskip("absent")\ndef test_it(): pass\n' });
      expect(await runCases(root, { 'a b/test_a.py': ['test_it'], 'test_skips.py': ['test_it'] })).toEqual(['1', '2']);
    });
  });

  describe.each([
    ['unittest', 'unittest', {}, []],
    ['Django', 'django.test', DJANGO, []],
    ['Django in parallel', 'django.test', DJANGO, ['--parallel', '2']],
  ])('%s', (_, module, base, args) => {
    it('credits cases, classes, modules and imports', () => {
      const root = project(
        `
        == tests/__init__.py
        == tests/base.py
        import shop
        class Mixin:
            def test_inherited(self): shop.e()
        == tests/test_one.py
        import shop, unittest
        from ${module} import TestCase
        from .base import Mixin
        class Shared(TestCase):
            @classmethod
            def ${module === 'unittest' ? 'setUpClass' : 'setUpTestData'}(cls):
                shop.a()
                cls.addClassCleanup(shop.b)
            def test_first(self): shop.c()
            def test_second(self): pass
        class Child(Mixin, TestCase):
            def test_nested(self):
                class Inner(unittest.TestCase):
                    def test_it(self): self.fail(shop.d())
                unittest.TestLoader().loadTestsFromTestCase(Inner).run(unittest.TestResult())
                shop.f()
        setattr(Child, "test_made (1)", lambda self: shop.a() and None)
        == tests/test_two.py
        import shop
        from ${module} import TestCase
        def setUpModule(): shop.d()
        def tearDownModule(): shop.e()
        class InModule(TestCase):
            def test_it(self): pass
        == tests/test_unnamed.py
        import doctest, shop
        from ${module} import TestCase
        class Cases(TestCase):
            def test_it(self): shop.b()
        def load_tests(loader, tests, pattern):
            tests.addTests(doctest.DocTestSuite("documented"))
            return tests
        == documented.py
        """
        >>> import shop; shop.f()
        1
        """
        `,
        base,
      );
      const { ranByCase, ran, all, outcomes } = recorded(root, args);
      expect(ranByCase).toEqual({
        'Shared.test_first': 'abc',
        'Shared.test_second': 'ab',
        'Child.test_inherited': 'e',
        'Child.test_nested': 'df',
        'Child.test_made (1)': 'a',
        'InModule.test_it': 'de',
      });
      expect(ran('tests/test_unnamed.py')).toBe('bf');
      expect(all('tests/test_unnamed.py', 'read')).toContain('documented.py');
      expect(new Set(Object.values(outcomes))).toEqual(new Set(['passed']));
    });

    it('notes how each case ended', () => {
      const root = project(
        `
        == test_a.py
        import unittest
        from ${module} import TestCase
        class A(TestCase):
            def test_passes(self):
                with self.subTest(): pass
            def test_skips(self): self.skipTest("")
            @unittest.expectedFailure
            def test_xfails(self): self.fail()
            def test_dropped(self): pass
        class NoSetup(TestCase):
            @classmethod
            def setUpClass(cls): raise unittest.SkipTest
            def test_sets_up(self): pass
        == test_b.py
        from ${module} import TestCase
        class B(TestCase):
            def test_stays(self): pass
            def test_dropped(self): pass
        `,
        base,
      );
      const filters = ['-k', 'test_s', '-k', 'passes', '-k', 'xfails'];
      // In parallel, Django 4.2 cannot report what happens outside a case.
      const isOld = args.length > 0 && version === '3.9';
      expect(recorded(root, [...(isOld ? [] : args), ...filters]).outcomes).toEqual({
        'test_a.py': 'partial',
        'test_a.py A.test_passes': 'passed',
        'test_a.py A.test_skips': 'skipped',
        'test_a.py A.test_xfails': 'skipped',
        'test_a.py A.test_dropped': 'partial',
        'test_a.py NoSetup.test_sets_up': 'skipped',
        'test_b.py': 'partial',
        'test_b.py B.test_stays': 'passed',
        'test_b.py B.test_dropped': 'partial',
      });
    });

    it.runIf(args.length > 0)('credits a runner that a worker starts to the test that started it', () => {
      const root = project(
        `
        == test_a.py
        import shop, subprocess, sys
        from ${module} import TestCase
        class A(TestCase):
            def test_outer(self): subprocess.run([sys.executable, "-m", "unittest", "inner"], check=True)
        class B(TestCase):
            def test_other(self): pass
        == inner.py
        import shop, unittest
        class Inner(unittest.TestCase):
            def test_inner(self): shop.a()
        `,
        base,
      );
      expect(recorded(root, args).ranByCase).toMatchObject({ 'A.test_outer': 'a', 'B.test_other': '' });
    });

    it.runIf(args.length === 0)('notes failures, and the cases that --failfast leaves out', () => {
      const root = project(
        `
        == test_a.py
        from ${module} import SimpleTestCase as TestCase
        class A(TestCase):
            def test_1(self):
                with self.subTest(): self.fail()
            def test_2(self): pass
        class B(TestCase):
            @classmethod
            def tearDownClass(cls): raise ValueError
            def test_it(self): pass
        `.replace('unittest import SimpleTestCase as', 'unittest import'),
        base,
      );
      expect(recorded(root, ['--failfast'], {}, 1).outcomes).toMatchObject({
        'test_a.py A.test_1': 'failed',
        'test_a.py A.test_2': 'partial',
      });
      write(root, {
        'test_b.py': `from ${module} import TestCase\nimport absent\nclass C(TestCase):\n  def test_it(self): pass\n`,
      });
      expect(recorded(root, [], {}, 1).outcomes).toMatchObject({
        'test_a.py A.test_2': 'passed',
        'test_a.py B.test_it': 'failed',
        'test_b.py': 'failed',
      });
    });

    it.runIf(args.length === 0)('runs single cases', async () => {
      const cases = `import os
from ${module} import TestCase
def log(self): print(self.id(), file=open(os.environ["LOG"], "a"))
class A(TestCase):
    def test_it(self): log(self)
    def test_it_too(self): log(self)
setattr(A, "test_made (1)", log)
`;
      const root = project('== tests/__init__.py\n', base, { 'tests/test_a.py': cases, 'tests/test_b.py': cases });
      expect(
        await runCases(root, { 'tests/test_a.py': ['A.test_it', 'A.test_made (1)'], 'tests/test_b.py': [] }),
      ).toEqual([
        'tests.test_a.A.test_it',
        'tests.test_a.A.test_made (1)',
        'tests.test_b.A.test_it',
        'tests.test_b.A.test_it_too',
        'tests.test_b.A.test_made (1)',
      ]);
      // The runner would not apply the project's filter to a case that it is given by name.
      const start = module === 'unittest' ? '-m unittest' : 'manage.py test';
      write(root, { Makefile: `test:\n\tpython ${start} -k too\n` });
      expect(await runCases(root, { 'tests/test_a.py': ['A.test_it', 'A.test_it_too'] })).toEqual([
        'tests.test_a.A.test_it_too',
      ]);
    });
  });

  it('marks a file whose unnamed case did not pass, since running cases by name would leave that out', () => {
    const root = project(`
      == test_a.py
      import unittest
      class A(unittest.TestCase):
          def test_it(self): pass
      setattr(A, "test_v1.2", lambda self: self.skipTest(""))
    `);
    expect(recorded(root).ranByCase).toEqual({ 'A.test_it': '?' });
  });

  it('notes reads and listings, but not those of imports and messages', () => {
    const root = project(
      `
      == data/a.txt
      == data/b.txt
      == pack/__init__.py
      == pack/c.txt
      == test_a.py
      import glob, importlib.metadata, inspect, os, pathlib, pkgutil, sqlite3, traceback, warnings, pytest, shop
      def test_open(monkeypatch):
          monkeypatch.chdir("data")
          open("../data/a.txt").close()
      def test_missing():
          with pytest.raises(OSError): pathlib.Path("missing.txt").read_text()
      def test_exists(): os.path.exists("data/a.txt"), pathlib.Path("data/b.txt").exists(), os.path.exists("data")
      def test_link(tmp_path):
          (tmp_path / "link").symlink_to(os.path.abspath("data"))
          (tmp_path / "link/b.txt").read_bytes()
      def test_package(): pkgutil.get_data("pack", "c.txt")
      def test_database(): sqlite3.connect("file:data/a.txt?mode=ro", uri=True).close()
      def test_messages():
          traceback.format_stack(), inspect.stack(), warnings.formatwarning("", Warning, shop.__file__, 1)
          list(importlib.metadata.distributions())
      def test_source(): inspect.getsource(shop.a)
      def test_source_again(): inspect.getsource(shop.a)
      def test_through_pytest(): pytest.raises(OSError, open, "missing.txt")
      def test_list(): glob.glob("data/*")
      `,
      PYTEST,
    );
    const { each, all, recording } = recorded(root);
    expect(each((test) => [...all(test, 'read'), ...all(test, 'listed').map((path) => `${path}/`)].join())).toEqual({
      test_open: 'data/a.txt',
      test_missing: 'missing.txt',
      test_exists: 'data/a.txt,data/b.txt',
      test_link: 'data/b.txt',
      test_package: 'pack/c.txt',
      test_database: 'data/a.txt',
      test_messages: '',
      test_source: 'shop.py',
      test_source_again: 'shop.py',
      test_through_pytest: 'missing.txt',
      test_list: 'data/',
    });
    expect(recording.unobserved).toEqual([]);
  });

  it('never narrows a file that a library has read, a compiled function, or a package of which a copy is installed', () => {
    const site = join(scratchFolder(), 'site-packages');
    write(site, {
      'copied/__init__.py': '',
      'redis/__init__.py': '',
      'numba/core.py': 'class Dispatcher: pass\n',
      'numba/__init__.py': 'from .core import Dispatcher\ndef njit(function): return Dispatcher()\n',
    });
    const root = project(
      `
      == templates/page.html
      == src/copied/__init__.py
      == src/copied/cart.py
      == compiled.py
      import numba
      @numba.njit
      def total(): pass
      == backends/__init__.py
      == backends/redis/__init__.py
      == test_a.py
      import compiled, copied, redis
      from django.test import RequestFactory, TestCase
      from django.views.static import serve
      class A(TestCase):
          def test_it(self): serve(RequestFactory().get("/"), "page.html", "templates").close()
      `,
      DJANGO,
    );
    const { recording, all } = recorded(root, [], { PYTHONPATH: site });
    expect(all('test_a.py A.test_it', 'read')).toEqual(['templates/page.html']);
    expect([...recording.unobserved].sort()).toEqual([
      'compiled.py',
      'src/copied/__init__.py',
      'src/copied/cart.py',
      'templates/page.html',
    ]);
  });

  it('credits a Django template to each test that uses it, although only the first reads the file', () => {
    const root = project(
      `
      == templates/base.html
      == templates/kept.html
      == templates/page.html
      {% extends "base.html" %}
      == test_a.py
      from django.template import loader
      from django.test import SimpleTestCase
      KEPT = []
      class A(SimpleTestCase):
          def test_1(self): loader.render_to_string("page.html"), KEPT.append(loader.get_template("kept.html"))
          def test_2(self): loader.render_to_string("page.html")
          def test_3(self): KEPT[0].render()
      `,
      DJANGO,
    );
    const { recording, all } = recorded(root);
    expect(all('test_a.py A.test_2', 'read')).toEqual(['templates/base.html', 'templates/page.html']);
    expect(all('test_a.py A.test_3', 'read')).toEqual(['templates/kept.html']);
    expect(recording.unobserved).toEqual([]);
  });

  it("credits a template's tag to the tests that get the compiled template from Django's cache", () => {
    const root = project(
      `
      == templates/page.html
      {% price %}
      == test_a.py
      import shop
      from django.template import base, defaulttags, loader
      from django.test import SimpleTestCase
      @defaulttags.register.tag
      def price(parser, token): return base.TextNode(str(shop.a()))
      class A(SimpleTestCase):
          def test_first(self): loader.render_to_string("page.html"), shop.b()
          def test_second(self): loader.render_to_string("page.html")
      `,
      DJANGO,
    );
    expect(recorded(root).ranByCase).toEqual({ 'A.test_first': 'ab', 'A.test_second': 'a' });
  });

  it("credits a package's setup_module to all its tests", () => {
    const tests = 'def test_first(): pass\ndef test_second(): pass\n';
    const root = project('== tests/__init__.py\nimport shop\ndef setup_module(): shop.a()', PYTEST, {
      'tests/test_a.py': tests,
    });
    expect(recorded(root).ranByCase).toEqual({ test_first: 'a', test_second: 'a' });
  });

  it('follows Python children, and says which others it could not', () => {
    const root = project(
      `
      == tool.py
      import shop
      shop.a()
      == test_a.py
      import asyncio, ctypes.util, multiprocessing, os, platform, subprocess, sys, uuid, shop
      TOOL = [sys.executable, "tool.py"]
      def in_process(method):
          child = multiprocessing.get_context(method).Process(target=shop.b)
          child.start()
          child.join()
      def test_run(): subprocess.run(TOOL, check=True)
      def test_own_path(): subprocess.run(TOOL, env={**os.environ, "PYTHONPATH": "."}, check=True)
      def test_shell(): subprocess.run("python -c 'import shop; shop.a()'", shell=True, check=True)
      def test_system(): assert os.system("python tool.py") == 0
      def test_asyncio():
          async def run(): await (await asyncio.create_subprocess_exec(*TOOL)).wait()
          asyncio.run(run())
      def test_grandchild(): subprocess.run([sys.executable, "-c", f"import subprocess; subprocess.run({TOOL})"])
      def test_fork():
          pid = os.fork()
          if pid == 0: os._exit(shop.c())
          os.waitpid(pid, 0)
      def test_forked_process(): in_process("fork")
      def test_spawned_process(): in_process("spawn")
      def test_probes(): platform.architecture(), platform.processor(), ctypes.util.find_library("c"), uuid.getnode()
      def test_missing_program():
          try: subprocess.run(["./absent"])
          except FileNotFoundError: pass
      def test_other_program(): subprocess.run(["true"])
      def test_pipeline(): os.system("cat tool.py | python")
      def test_empty_environment(): subprocess.run(TOOL, env={}, check=True)
      def test_isolated(): subprocess.run([sys.executable, "-I", "-c", ""], check=True)
      def test_posix_spawn(): os.waitpid(os.posix_spawn("/bin/sh", ["sh", "-c", ":"], {}), 0)
      def test_bytes(): subprocess.run(TOOL, env=os.environb, check=True)
      def test_script(tmp_path):
          (tmp_path / "script").write_text("#!/usr/bin/env python\\nimport shop\\nshop.d()")
          (tmp_path / "script").chmod(0o755)
          subprocess.run([tmp_path / "script"], env={**os.environ, "PYTHONPATH": "."}, check=True)
      def test_last(): pass
      `,
      PYTEST,
    );
    expect(recorded(root).ranByCase).toEqual({
      test_run: 'a',
      test_own_path: 'a',
      test_shell: 'a',
      test_system: 'a',
      test_asyncio: 'a',
      test_grandchild: 'a',
      test_fork: 'c',
      test_forked_process: 'b',
      test_spawned_process: 'b',
      test_probes: '',
      test_missing_program: '',
      test_other_program: '?',
      test_pipeline: 'a?',
      test_empty_environment: '?',
      test_isolated: '?',
      test_posix_spawn: '?',
      test_bytes: '?',
      test_script: 'd',
      test_last: '',
    });
  });

  it('credits a pool, a thread or a generator to each test that it serves', () => {
    const root = project(
      `
      == shop.py
      def a(): pass
      def b(requests, replies):
          while requests.get(): replies.put(1)
      def c():
          while True:
              try: yield
              except ValueError: pass
      == test_a.py
      import multiprocessing, queue, shop, threading
      kept = {}
      requests, replies = queue.Queue(), queue.Queue()
      def test_before(): pass
      def test_starts_pool():
          kept["pool"] = multiprocessing.get_context("spawn").Pool(1)
          kept["pool"].apply(shop.a)
      def test_uses_pool():
          kept["pool"].apply(shop.a)
          kept["pool"].terminate()
          kept["pool"].join()
      def test_starts_thread():
          kept["thread"] = threading.Thread(target=shop.b, args=(requests, replies))
          kept["thread"].start()
          requests.put(1), replies.get()
      def test_uses_thread(): requests.put(1), replies.get(), requests.put(0), kept["thread"].join()
      def test_starts_generator(): next(kept.setdefault("generator", shop.c()))
      def test_resumes(): next(kept["generator"])
      def test_throws(): kept["generator"].throw(ValueError)
      def test_closes(): kept["generator"].close()
      `,
      PYTEST,
    );
    expect(recorded(root).ranByCase).toEqual({
      test_before: '',
      test_starts_pool: 'a',
      test_uses_pool: 'a',
      test_starts_thread: 'b',
      test_uses_thread: 'b',
      test_starts_generator: 'c',
      test_resumes: 'c',
      test_throws: 'c',
      test_closes: 'c',
    });
  });

  it('says so when a test displaces it', () => {
    const root = project(
      `
      == test_a.py
      import cProfile, sys, shop
      def test_profiles(): cProfile.Profile().runcall(shop.a)
      def test_displaces():
          if hasattr(sys, "monitoring"):
              sys.monitoring.set_events(4, 0)
              sys.monitoring.free_tool_id(4)
          else: sys.setprofile(None)
          shop.b()
      def test_later(): shop.c()
      `,
      PYTEST,
    );
    expect(recorded(root).ranByCase).toEqual({
      test_profiles: version === '3.9' ? '?' : 'a',
      test_displaces: '?',
      test_later: version === '3.9' ? 'c' : '?',
    });
  });

  it('works under mocks of files, time and the system', () => {
    const root = project(
      `
      == data.txt
      == test_a.py
      import freezegun, os, subprocess, sys, shop
      from unittest import mock
      def test_mocks():
          with mock.patch("builtins.open") as opened, mock.patch("os.getcwd") as cwd, mock.patch("os.write") as wrote:
              with mock.patch("os.stat") as stat, mock.patch("builtins.isinstance") as checked:
                  shop.a(), os.close(os.open("data.txt", os.O_RDONLY))
                  calls = checked.call_count
          assert not (opened.called or cwd.called or wrote.called or stat.called or calls)
      def test_autospec():
          with mock.patch("os.system", autospec=True) as system: os.system("x")
          system.assert_called_once_with("x")
      def test_frozen():
          with freezegun.freeze_time("2001-01-01"): shop.b()
      def test_fake_files(fs):
          fs.create_file("/fake/file")
          shop.c(open("/fake/file").close())
          assert os.listdir("/fake") == ["file"]
      def test_recursion():
          def recurse(): recurse()
          try: recurse()
          except RecursionError: pass
      def test_last(): shop.d()
      `,
      PYTEST,
    );
    const { ranByCase, all, recording } = recorded(root);
    expect(ranByCase).toMatchObject({ test_mocks: 'a', test_frozen: 'b', test_fake_files: 'c', test_last: 'd' });
    expect(all('test_a.py test_mocks', 'read')).toEqual(['data.txt']);
    expect(recording.tests[0]?.seconds).toBeLessThan(1e6);
  });

  it('copes with what a .pth file has done before it starts', () => {
    const root = project(
      `
      == early.py
      import sys, unittest
      for tool in (3, 4) if hasattr(sys, "monitoring") else (): sys.monitoring.use_tool_id(tool, "other")
      == test_a.py
      import shop, unittest
      class A(unittest.TestCase):
          def test_it(self): shop.a()
      `,
    );
    const user = scratchFolder();
    write(user, { [`lib/python${version}/site-packages/early.pth`]: `${root}\nimport early\n` });
    const { ranByCase, recording } = recorded(root, [], { PYTHONUSERBASE: user });
    expect(ranByCase).toEqual({ 'A.test_it': 'a' });
    expect(recording.unobserved).toEqual(['early.py']);
  });

  it('loses nothing when a test has used up the descriptors', () => {
    const root = project(`
      == lazy.py
      import os, shop
      opened = []
      try:
          while True: opened.append(os.dup(1))
      except OSError: shop.a()
      == test_a.py
      import os, resource, unittest
      class A(unittest.TestCase):
          def test_it(self):
              resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
              import lazy
              for each in lazy.opened: os.close(each)
    `);
    expect(recorded(root).ranByCase).toEqual({ 'A.test_it': 'a' });
  });

  it("keeps the user's PYTHONPATH and sitecustomize, and imports nothing that a test could notice", () => {
    const own = scratchFolder();
    write(own, { 'sitecustomize.py': 'IS_OWN = True\n', 'elsewhere.py': '' });
    const root = project(`
      == test_a.py
      import elsewhere, sitecustomize, subprocess, sys, unittest
      def child(code, *options): return set(subprocess.check_output([sys.executable, *options, "-c", code], text=True).split())
      class A(unittest.TestCase):
          def test_it(self):
              assert sitecustomize.IS_OWN
              modules = "import sys; print(*[name for name in sys.modules if 'testreach' not in name])"
              self.assertLessEqual(child(modules) - child(modules, "-E"), {"sitecustomize", "__future__", "atexit"})
              path = "import sys; print(*sys.path)"
              self.assertEqual(child(path) - child(path, "-E"), {${JSON.stringify(own)}})
    `);
    expect(recorded(root, [], { PYTHONPATH: own }).outcomes['test_a.py']).toBe('passed');
  });
});
