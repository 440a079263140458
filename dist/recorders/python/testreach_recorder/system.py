"""The system's functions as they were before any test could replace them.

pyfakefs and freezegun search every module's variables for `os` and for the functions of `time`. So the recorder uses
the module behind `os`, and keeps the clock in a default argument.
"""

from __future__ import annotations

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

IS_WINDOWS = sys.platform == "win32"
native = sys.modules["nt" if IS_WINDOWS else "posix"]
environment = os.environ

del os

APPEND = native.O_WRONLY | native.O_APPEND | native.O_CREAT | getattr(native, "O_BINARY", 0)


def now(clock: Callable[[], float] = time.perf_counter) -> float:
    return clock()


def new_id() -> int:
    """Process ids are reused, so the recorder makes its own. JavaScript can hold a number of this size."""
    return int.from_bytes(native.urandom(6), "big")


def append_to(path: str, text: str) -> None:
    """The file is not kept open, since a test may close every descriptor, or count them."""
    # A lone surrogate becomes `\udc80`, which is also how JSON writes it.
    data = text.encode("utf-8", "backslashreplace")
    descriptor = native.open(path, APPEND, 0o666)
    try:
        while data:
            data = data[native.write(descriptor, data) :]
    finally:
        native.close(descriptor)


def start_of(path: str, size: int) -> bytes | None:
    """None if the file cannot be read."""
    try:
        descriptor = native.open(path, native.O_RDONLY)
        try:
            return native.read(descriptor, size)
        finally:
            native.close(descriptor)
    except (OSError, ValueError):
        return None


def exists(path: str) -> bool:
    return native.access(path, native.F_OK)
