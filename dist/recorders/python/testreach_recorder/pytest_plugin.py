"""Gives pytest's files, cases and wide fixtures their contexts."""

from __future__ import annotations

import sys

from . import results
from .context import case_context, file_context, setup_context
from .process import process
from .sources import source_path
from .system import now
from .wrapping import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from types import ModuleType

    import pytest

    from .results import Test

    Wrapper = Generator[None, object, None]

#: The attribute in which a wide fixture has the id of its context.
_SETUP_ID = "_testreach_setup_id"
_HOOK_OPTIONS = {
    # The innermost wrapper sees a file's tests before `--last-failed` removes some.
    "pytest_make_collect_report": {"hookwrapper": True, "trylast": True},
    "pytest_runtest_protocol": {"hookwrapper": True, "tryfirst": True},
    "pytest_fixture_setup": {"hookwrapper": True, "tryfirst": True},
    "pytest_xdist_setupnodes": {"optionalhook": True},
}


def register_in(config_module: ModuleType) -> None:
    """`-p` would reach only a command that we write, and `PYTEST_PLUGINS` would break a child that lacks our path."""

    def with_plugin(original: Callable[..., None], manager: pytest.PytestPluginManager) -> None:
        original(manager)
        if process.claim("pytest"):
            for name, options in _HOOK_OPTIONS.items():
                config_module.hookimpl(**options)(getattr(Plugin, name))
            manager.register(Plugin(), "testreach-recorder")

    wrap(config_module.PytestPluginManager, "__init__", with_plugin)


class Plugin:
    def __init__(self) -> None:
        import pytest

        self._pytest = pytest
        self._tests: dict[pytest.Item, Test] = {}
        self._reports: list[pytest.TestReport] = []
        fixtures = sys.modules["_pytest.fixtures"]
        wrap(fixtures.FixtureDef, "finish", _tear_down)
        # This private method is the only one that sees every use, including those of `getfixturevalue`.
        request = fixtures.FixtureRequest
        self._sees_uses = hasattr(request, "_get_active_fixturedef")
        if self._sees_uses:
            wrap(request, "_get_active_fixturedef", self._note_use)
        # The `setup_module` of an `__init__.py` is not a fixture.
        wrap(pytest.Package, "setup", _for_all_tests)

    def pytest_xdist_setupnodes(self) -> None:
        process.allow_workers()

    def pytest_make_collect_report(self, collector: pytest.Collector) -> Wrapper:
        file = self._file_of(collector)
        if not file:
            yield
            return
        started = now()
        context = process.enter(file_context(file))
        # Another test file may have imported it already.
        context.note("loaded", file)
        outcome = yield
        process.leave(context)
        if outcome.excinfo:
            return
        report = outcome.get_result()
        # A class is expected too, since pytest does not look into one that a node id leaves out.
        found = {node: self._test_of(file, node) for node in report.result}
        self._tests.update(found)
        if found:
            results.expect(file, list(found.values()), now() - started)
        if not report.passed or collector in self._tests:
            results.report((file, None, collector.nodeid), report.outcome)

    def pytest_runtest_protocol(self, item: pytest.Item) -> Wrapper:
        file = self._file_of(item)
        if not file or not process.is_between_tests():
            yield
            return
        # A plugin may add tests after collection, or change their node ids.
        test = self._tests.get(item) or self._test_of(file, item)
        self._reports = []
        started = now()
        context = process.enter(case_context(file, test[1]))
        yield
        process.leave(context)
        results.report(test, _outcome_of(self._reports), now() - started)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if len(process.contexts) > 1:
            self._reports.append(report)

    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef, request: pytest.FixtureRequest) -> Wrapper:
        # `parametrize(scope="module")` can widen a fixture, so it is the request that has the scope.
        if request.scope == "function":
            yield
            return
        setup_id = f"fixture {fixturedef.baseid}::{fixturedef.argname}"
        setattr(fixturedef, _SETUP_ID, setup_id)
        (process if self._sees_uses else process.base).note("uses", setup_id)
        context = process.enter(setup_context(setup_id))
        yield
        process.leave(context)

    def _note_use(self, original: Callable[..., pytest.FixtureDef], *arguments: object) -> pytest.FixtureDef:
        __tracebackhide__ = True
        fixturedef = original(*arguments)
        if hasattr(fixturedef, _SETUP_ID):
            process.note("uses", getattr(fixturedef, _SETUP_ID))
        return fixturedef

    def _file_of(self, node: pytest.Collector | pytest.Item) -> str:
        file = node.getparent(self._pytest.File)
        # Before pytest 8, a package is a kind of file.
        if file is None or isinstance(file, self._pytest.Package):
            return ""
        return source_path(str(file.path if hasattr(file, "path") else file.fspath))

    def _test_of(self, file: str, node: pytest.Collector | pytest.Item) -> Test:
        """`TestCart::test_total` names `TestCart::test_total[3-EUR]`. A doctest or a plugin's own item gets no name."""
        name = node.nodeid[len(node.getparent(self._pytest.File).nodeid) + 2 :].partition("[")[0]
        is_named = isinstance(node, self._pytest.Function) and name.rpartition("::")[2] == node.originalname
        return file, name if is_named and all(part.isidentifier() for part in name.split("::")) else None, node.nodeid


def _outcome_of(reports: list[pytest.TestReport]) -> str:
    # pytest-rerunfailures has the outcome `rerun`.
    if any(report.outcome not in ("passed", "skipped") for report in reports):
        return "failed"
    if any(report.skipped or hasattr(report, "wasxfail") for report in reports):
        return "skipped"
    return "passed" if {"call", "teardown"} <= {report.when for report in reports} else "partial"


def _in_setup(setup_id: str, function: Callable[..., None], arguments: tuple, keywords: dict[str, object]) -> None:
    __tracebackhide__ = True
    context = process.enter(setup_context(setup_id))
    try:
        function(*arguments, **keywords)
    finally:
        process.leave(context)


def _tear_down(original: Callable[..., None], fixturedef: pytest.FixtureDef, *arguments, **keywords) -> None:
    __tracebackhide__ = True
    if hasattr(fixturedef, _SETUP_ID):
        _in_setup(getattr(fixturedef, _SETUP_ID), original, (fixturedef, *arguments), keywords)
    else:
        original(fixturedef, *arguments, **keywords)


def _for_all_tests(original: Callable[..., None], *arguments: object) -> None:
    __tracebackhide__ = True
    process.base.note("uses", "packages")
    _in_setup("packages", original, arguments, {})
