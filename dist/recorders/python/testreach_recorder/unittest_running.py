"""Gives unittest's cases, classes and modules their contexts while a suite runs. Django's runner uses the same suites.

Django prepares a case in `__call__`, outside `TestCase.run`. So a case's context starts with the suite's last step
before that call, and ends with its first step after it.
"""

from __future__ import annotations

from . import results
from .context import case_context, setup_context
from .process import process
from .system import now
from .unittest_loading import MARK
from .wrapping import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    import unittest
    from collections.abc import Callable
    from types import ModuleType

    from .results import Test

    Step = Callable[..., None]

_RESULT_METHODS = {
    "addSuccess": "passed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
    "addFailure": "failed",
    "addError": "failed",
    "addUnexpectedSuccess": "failed",
    "addSubTest": "failed",
}


class _Case:
    def __init__(self, suite: unittest.TestSuite, test: Test) -> None:
        self.suite = suite
        self.test = test
        self.started = now()
        self.context = process.enter(case_context(test[0], test[1]))


_running: list[_Case] = []
#: What the result has been told since the current case or step began.
_outcomes: list[str] = []
#: For each class and module, the tests that have used it, and how its last setup ended if it raised an error.
_users: dict[str, list[Test]] = {}
_setup_outcomes: dict[str, list[str]] = {}


def follow(unittest_module: ModuleType) -> None:
    suite = unittest_module.TestSuite
    wrap(suite, "_tearDownPreviousClass", _tear_down_class)
    wrap(suite, "_handleModuleTearDown", _tear_down_module)
    wrap(suite, "_handleModuleFixture", _set_up_module)
    wrap(suite, "_handleClassSetUp", _set_up_class)
    wrap(suite, "_removeTestAtIndex", _end_case)


def follow_django(runner_module: ModuleType) -> None:
    """Unless they are forked, the workers of `--parallel` are new processes."""

    def with_workers(original: Step, *arguments: object) -> object:
        if process.claim("unittest"):
            process.allow_workers()
        return original(*arguments)

    wrap(runner_module.ParallelTestSuite, "run", with_workers)


def _class_id(case_class: type) -> str:
    return f"class {case_class.__module__}.{case_class.__qualname__}"


def _module_id(case_class: type) -> str:
    return f"module {case_class.__module__}"


def _previous_class(result: unittest.TestResult) -> type | None:
    return getattr(result, "_previousTestClass", None)


def _run_step(setup_id: str, result: unittest.TestResult, step: Callable[[], None]) -> list[str]:
    _watch(result)
    _outcomes.clear()
    context = process.enter(setup_context(setup_id))
    try:
        step()
    finally:
        process.leave(context)
    return _outcomes[:]


def _tear_down(setup_id: str, result: unittest.TestResult, step: Callable[[], None]) -> None:
    outcomes = _run_step(setup_id, result, step)
    users = _users.pop(setup_id, [])
    for test in users if outcomes else []:
        results.report(test, results.worst(outcomes))


def _tear_down_class(original: Step, suite: unittest.TestSuite, case: object, result: unittest.TestResult) -> None:
    previous = _previous_class(result)
    if previous in (None, type(case)) or not process.claim("unittest"):
        original(suite, case, result)
    else:
        _tear_down(_class_id(previous), result, lambda: original(suite, case, result))


def _tear_down_module(original: Step, suite: unittest.TestSuite, result: unittest.TestResult) -> None:
    previous = _previous_class(result)
    # The setup of the next module starts with this step.
    is_within_setup = process.contexts[-1].key.get("id", "").startswith("module ") and _is_watched(result)
    if previous is None or not (is_within_setup or process.claim("unittest")):
        original(suite, result)
    else:
        _tear_down(_module_id(previous), result, lambda: original(suite, result))
        _outcomes.clear()


def _set_up_module(original: Step, suite: unittest.TestSuite, case: object, result: unittest.TestResult) -> None:
    previous, setup_id = _previous_class(result), _module_id(type(case))
    if (previous and _module_id(previous) == setup_id) or not process.claim("unittest"):
        original(suite, case, result)
    else:
        _setup_outcomes[setup_id] = _run_step(setup_id, result, lambda: original(suite, case, result))


def _set_up_class(original: Step, suite: unittest.TestSuite, case: object, result: unittest.TestResult) -> None:
    if not process.claim("unittest"):
        original(suite, case, result)
        return
    setup_ids = (_class_id(type(case)), _module_id(type(case)))
    if _previous_class(result) is type(case):
        original(suite, case, result)
    else:
        _setup_outcomes[setup_ids[0]] = _run_step(setup_ids[0], result, lambda: original(suite, case, result))
    test = getattr(case, MARK, None)
    if test and (getattr(type(case), "_classSetupFailed", False) or result._moduleSetUpFailed):
        results.report(test, results.worst([each for key in setup_ids for each in _setup_outcomes.get(key, [])]))
        return
    # A case that no file was seen to collect, or whose end would not be seen, counts for every test.
    if test and suite._cleanup:
        _outcomes.clear()
        _running.append(_Case(suite, test))
    for setup_id in setup_ids:
        process.note("uses", setup_id)
        _users.setdefault(setup_id, []).extend([test] if test else [])


def _end_case(original: Step, suite: unittest.TestSuite, index: int) -> None:
    if _running and _running[-1].suite is suite and process.may_run_suite:
        case = _running.pop()
        process.leave(case.context)
        results.report(case.test, results.worst(_outcomes), now() - case.started)
    original(suite, index)


def _is_watched(result: unittest.TestResult) -> bool:
    return MARK in vars(result)


def _watch(result: unittest.TestResult) -> None:
    """A result need not keep lists of failures, but all are told of them through the same methods."""
    if _is_watched(result):
        return
    vars(result)[MARK] = True
    for name, outcome in _RESULT_METHODS.items():
        if hasattr(result, name):
            wrap(result, name, _noting(name, outcome))


def _noting(name: str, outcome: str) -> Step:
    def around(original: Step, *arguments: object, **keywords: object) -> object:
        # A subtest that passed is reported with no error.
        if name != "addSubTest" or arguments[-1] is not None:
            _outcomes.append(outcome)
        return original(*arguments, **keywords)

    return around
