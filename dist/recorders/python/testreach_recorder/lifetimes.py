"""Knows which child processes are still running. One that outlives its test, such as a pool, may serve later tests.

Each child has a file in the trace folder. It lists the system's ids of its processes, and our ids of its own children.
"""

from __future__ import annotations

from .output import FOLDER
from .system import IS_WINDOWS, append_to, native, start_of

_MAX_BYTES = 1 << 24


def add_process(child: int, pid: int | None) -> None:
    """With no `pid`, it only says that the child has started."""
    _append(child, "" if pid is None else f"pid {pid}\n")


def add_child(parent: int, child: int) -> None:
    _append(parent, f"child {child}\n")


def _append(child: int, line: str) -> None:
    try:
        append_to(f"{FOLDER}/{child}.processes", line)
    except OSError:
        # With no file, it counts as running.
        return


def is_running(child: int) -> bool:
    """Whether it or any of its descendants is. With no file, it is a fork that has yet to write one."""
    text = start_of(f"{FOLDER}/{child}.processes", _MAX_BYTES)
    if text is None:
        return True
    lines = [line.split() for line in text.splitlines()]
    return any(_is_alive(int(number)) if kind == b"pid" else is_running(int(number)) for kind, number in lines)


def _is_alive(pid: int) -> bool:
    # On Windows, `kill` has no signal that only asks.
    if IS_WINDOWS:
        return True
    try:
        # A child that has ended stays listed until it is waited for. WNOWAIT leaves that to the test.
        return native.waitid(native.P_PID, pid, native.WEXITED | native.WNOHANG | native.WNOWAIT) is None
    except (AttributeError, ChildProcessError):
        pass
    try:
        native.kill(pid, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True
