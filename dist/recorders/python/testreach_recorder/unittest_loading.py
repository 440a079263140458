"""Gives each file that unittest's loader collects a context, and marks its tests with that file."""

from __future__ import annotations

import sys

from . import results
from .calls import note_module
from .context import file_context, setup_context
from .process import process
from .sources import file_of
from .system import new_id, now
from .wrapping import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    import unittest
    from collections.abc import Callable, Iterator
    from types import ModuleType

    from .results import Test

#: The attribute that holds a case's `Test`. It is on the case, since Django pickles that to send it to a worker.
MARK = "_testreach_test"

#: The setup context in which a module was imported, before it was known to be a test file.
_import_ids: dict[str, str] = {}
#: The contexts that this module has open. A loader that is used within any other belongs to a test.
_open: list[str] = []


def follow(unittest_module: ModuleType) -> None:
    loader = unittest_module.TestLoader
    wrap(loader, "loadTestsFromName", _import_by_name)
    wrap(loader, "_get_module_from_name", _import_by_name)
    wrap(loader, "loadTestsFromModule", _collect)


def _is_collecting() -> bool:
    """A file's `load_tests` may load other files, whose tests it then runs. A package's only finds them."""
    if not _open:
        return process.claim("unittest")
    is_found = all(file == "" or file.endswith("__init__.py") for file in _open)
    return is_found and not process.loads and len(process.contexts) == len(_open) + 1


def _import_by_name(original: Callable[..., object], loader: unittest.TestLoader, name: str, *rest, **named) -> object:
    """Between tests, the import would count for every test."""
    if not _is_collecting():
        return original(loader, name, *rest, **named)
    setup_id = _import_ids[name] = f"import {name}"
    process.last_failed_load = None
    errors = len(loader.errors)
    _open.append("")
    context = process.enter(setup_context(setup_id))
    is_loaded = False
    try:
        found = original(loader, name, *rest, **named)
        is_loaded = len(loader.errors) == errors
        return found
    finally:
        process.leave(context)
        _open.pop()
        if not is_loaded and process.last_failed_load:
            is_skipped = isinstance(sys.exc_info()[1], sys.modules["unittest"].SkipTest)
            results.report((process.last_failed_load, None, "import"), "skipped" if is_skipped else "failed")


def _collect(
    original: Callable[..., object], loader: unittest.TestLoader, module: ModuleType, *rest, **named
) -> object:
    file = file_of(module)
    if not file or not _is_collecting():
        return original(loader, module, *rest, **named)
    started = now()
    _open.append(file)
    context = process.enter(file_context(file))
    try:
        note_module(module.__name__)
        context.note("loaded", file)
        if module.__name__ in _import_ids:
            context.note("uses", _import_ids[module.__name__])
        suite = original(loader, module, *rest, **named)
    finally:
        process.leave(context)
        _open.pop()
    tests = _mark_tests(file, module, suite) + _filtered_out(file, module, loader)
    if tests:
        results.expect(file, tests, now() - started)
    return suite


def _mark_tests(file: str, module: ModuleType, suite: object) -> list[Test]:
    # A label would bypass `load_tests`, which may give a case parameters or a suite of its own.
    classes = {} if "load_tests" in vars(module) else _case_classes(module)
    tests = []
    for case in _cases_in(suite):
        if hasattr(case, MARK):
            continue
        is_case = isinstance(case, sys.modules["unittest"].TestCase)
        name = _name_of(classes, type(case), case._testMethodName) if is_case else None
        tests.append((file, name, name or str(new_id())))
        if is_case:
            vars(case)[MARK] = tests[-1]
    return tests


def _filtered_out(file: str, module: ModuleType, loader: unittest.TestLoader) -> list[Test]:
    """The tests that `-k` keeps the loader from finding. They never end, so the file is partial."""
    if not loader.testNamePatterns:
        return []
    if "load_tests" in vars(module):
        return [(file, None, "filtered out")]
    classes = _case_classes(module)
    unfiltered = sys.modules["unittest"].TestLoader()
    unfiltered.testMethodPrefix = loader.testMethodPrefix
    names = [
        _name_of(classes, case_class, method)
        for case_class in classes
        for method in set(unfiltered.getTestCaseNames(case_class)) - set(loader.getTestCaseNames(case_class))
    ]
    return [(file, name, "filtered out") for name in names]


def _case_classes(module: ModuleType) -> dict[type, str]:
    """Each with the name that it has in the module, which may differ from its own."""
    base = sys.modules["unittest"].TestCase
    return {
        each: name for name, each in vars(module).items() if issubclass(type(each), type) and issubclass(each, base)
    }


def _name_of(classes: dict[type, str], case_class: type, method: str) -> str | None:
    """`CartTests.test_total`. Given the label of anything but a plain method, the loader would call it to get tests."""
    found = next((vars(each)[method] for each in case_class.__mro__ if method in vars(each)), None)
    class_name = classes.get(case_class, "")
    # A generated method may be called `test_Links_(inline)`.
    fits_label = class_name.isidentifier() and method.isprintable() and not set(method) & set("./\\")
    return f"{class_name}.{method}" if fits_label and type(found) is type(_name_of) else None


def _cases_in(suite: object) -> Iterator[object]:
    """A suite of another kind is not iterated, since that may use it up. It is expected, and never ends."""
    if isinstance(suite, sys.modules["unittest"].BaseTestSuite):
        for each in suite._tests:
            yield from _cases_in(each)
    else:
        yield suite
