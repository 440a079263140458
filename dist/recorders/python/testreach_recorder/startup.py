"""Starts the recorder in this process."""

from __future__ import annotations

import atexit
import sys

from . import (
    audit,
    children,
    library_caches,
    monitoring,
    profiling,
    pytest_plugin,
    reads,
    unittest_loading,
    unittest_running,
)
from .calls import after_load, note_running_threads
from .paths import spellings_of
from .process import process
from .sources import file_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType


def start() -> None:
    audit.handlers.update(
        {
            "open": reads.on_open,
            "sqlite3.connect": reads.on_database,
            "os.listdir": reads.on_listing,
            "os.scandir": reads.on_listing,
        }
    )
    children.start()
    if process.may_run_suite:
        after_load["_pytest.config"] = pytest_plugin.register_in
        after_load["unittest"] = _follow_unittest
        after_load["django.test.runner"] = unittest_running.follow_django
        library_caches.start()
    if not monitoring.start():
        profiling.start()
    process.on_enter.append(note_running_threads)
    _catch_up()
    audit.start()
    # These run after the project's own, and before Python takes the recorder's modules apart.
    for stop in process.on_exit:
        atexit.register(stop)


def _follow_unittest(unittest: ModuleType) -> None:
    unittest_loading.follow(unittest)
    unittest_running.follow(unittest)


def _catch_up() -> None:
    """A `.pth` file runs before `sitecustomize`, and may import anything."""
    for name, module in list(sys.modules.items()):
        path = "" if name in ("sitecustomize", "__main__") else file_of(module)
        if path:
            process.note("unobserved", path)
        elif name in after_load:
            after_load.pop(name)(module)


def remove_from_coverage(filename: str) -> None:
    """A `.pth` file starts coverage.py in child processes, and it has then measured our `sitecustomize`."""
    coverage = getattr(sys.modules.get("coverage"), "Coverage", None)
    for instance in getattr(coverage, "_instances", ()):
        measured = getattr(getattr(instance, "_collector", None), "data", {})
        for path in [path for path in measured if spellings_of(path)[0] == spellings_of(filename)[0]]:
            del measured[path]
