"""Gives each child process an id, by which the context that starts it is credited with what it does."""

from __future__ import annotations

import sys
from _thread import RLock, get_ident
from sys import _getframe

from . import lifetimes
from .audit import handlers
from .callers import nearest_calls
from .calls import after_load
from .context import process_setup_id
from .paths import text_of
from .process import ID_VARIABLE, process
from .programs import is_python, is_python_line
from .system import IS_WINDOWS, native, new_id
from .wrapping import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from types import FrameType, ModuleType

#: What these start runs no code of the project: `uname`, `ldconfig`, `ifconfig`.
_PROBES = ("platform.", "ctypes.util.", "uuid.", "multiprocessing.resource_tracker.")
#: The audit events of the ways to start a program. Those outside `_start` are not followed.
_START_EVENTS = ("os.exec", "os.posix_spawn", "os.spawn", "os.startfile", "os.system", "_winapi.CreateProcess")
_RECORDER_FOLDER = sys.modules[__package__].__path__[0][: -len(__package__) - 1]
#: The positions of `env` and `shell` in `Popen._execute_child`, and of `env` in `fork_exec`.
_POPEN_ENV, _POPEN_SHELL, _FORK_EXEC_ENV = 7, 10, 5


class _State:
    def __init__(self) -> None:
        #: A child with no `env` gets its id from the process's environment, which all threads share.
        self.lock = RLock()
        self.starting_threads: set[int] = set()
        self.forks: dict[int, int] = {}


_state = _State()
#: The children of files, cases and setups that were running when last checked, and whether each is only Python.
_running: dict[int, bool] = {}


def start() -> None:
    lifetimes.add_process(process.id, native.getpid())
    after_load["subprocess"] = _follow_subprocess
    wrap(sys.modules["os"], "system", _system)
    handlers.update(dict.fromkeys(_START_EVENTS, _on_other_start))
    if not IS_WINDOWS:
        native.register_at_fork(before=_before_fork, after_in_child=_after_fork)
    process.on_enter.append(_credit_running)


def _follow_subprocess(subprocess: ModuleType) -> None:
    wrap(subprocess.Popen, "_execute_child", _popen)
    # multiprocessing and loky call this themselves, and both import subprocess first.
    if not IS_WINDOWS:
        wrap(sys.modules["_posixsubprocess"], "fork_exec", _fork_exec)


def _popen(original: Callable[..., None], *arguments: object) -> None:
    popen, command, executable = arguments[:3]
    words = [command] if text_of(command) is not None else list(command)
    if arguments[_POPEN_SHELL] or (IS_WINDOWS and isinstance(command, str)):
        is_only_python = bool(words) and is_python_line(words[0])
    else:
        is_only_python = is_python([executable, *words[1:]] if executable else words)

    def run(child: int | None) -> tuple[None, int]:
        own = list(arguments)
        # `list` has used up an iterator.
        own[1] = words if hasattr(command, "__next__") else command
        if child is not None and own[_POPEN_ENV] is not None:
            own[_POPEN_ENV] = _with_recorder(own[_POPEN_ENV], child)
        return original(*own), popen.pid

    return _start(run, is_only_python=is_only_python)


def _with_recorder(env: Mapping[str, str], child: int) -> Mapping[str, str]:
    """`{**os.environ, "PYTHONPATH": "src"}` gets the recorder back. An environment made from nothing stays as it is."""
    # `os.environb` refuses a key that is text.
    if not any(isinstance(name, str) and name == "TESTREACH_RECORD_TRACES" for name in env):
        return env
    separator = ";" if IS_WINDOWS else ":"
    path = text_of(env.get("PYTHONPATH", "")) or ""
    if path.partition(separator)[0] != _RECORDER_FOLDER:
        path = separator.join(filter(None, (_RECORDER_FOLDER, path)))
    return {**env, "PYTHONPATH": path, ID_VARIABLE: str(child)}


def _fork_exec(original: Callable[..., int], *arguments: object) -> int:
    if get_ident() in _state.starting_threads:
        return original(*arguments)

    def run(child: int | None) -> tuple[int, int]:
        own = list(arguments)
        if child is not None and own[_FORK_EXEC_ENV] is not None:
            own[_FORK_EXEC_ENV] = [*own[_FORK_EXEC_ENV], f"{ID_VARIABLE}={child}".encode()]
        pid = original(*own)
        return pid, pid

    return _start(run, is_only_python=is_python(list(arguments[0] or ())))


def _system(original: Callable[[str], int], command: str) -> int:
    # It returns only when the command has ended, so other threads cannot be made to wait for it.
    return _start(lambda _child: (original(command), None), is_only_python=is_python_line(command), locks=False)


def _start(
    run: Callable[[int | None], tuple[object, int | None]], *, is_only_python: bool, locks: bool = True
) -> object:
    """`run` starts the child with an id, and returns its own result and the child's pid."""
    child = None if _is_probe(_getframe(1)) else new_id()
    state = _state
    with state.lock if locks else RLock():
        state.starting_threads.add(get_ident())
        if child is not None:
            native.putenv(ID_VARIABLE, str(child))
        try:
            result, pid = run(child)
        finally:
            native.unsetenv(ID_VARIABLE)
            state.starting_threads.discard(get_ident())
    if child is not None:
        lifetimes.add_process(child, pid)
        _add(child, is_only_python=is_only_python)
    return result


def _is_probe(frame: FrameType | None) -> bool:
    return any(name.startswith(_PROBES) for name in nearest_calls(frame)[0])


def _on_other_start(frame: FrameType | None, *_arguments: object) -> None:
    if get_ident() not in _state.starting_threads and not _is_probe(frame):
        process.note("unfollowed", True)


def _before_fork() -> None:
    child = _state.forks[get_ident()] = new_id()
    _add(child, is_only_python=True)


def _after_fork() -> None:
    child = _state.forks[get_ident()]
    # The thread that holds the lock may not exist here.
    _state.lock = RLock()
    lifetimes.add_process(child, native.getpid())
    process.continue_in_fork(child)


def _add(child: int, *, is_only_python: bool) -> None:
    lifetimes.add_child(process.id, child)
    _credit(child, is_only_python=is_only_python)
    # What is started between tests already counts for all of them.
    if not process.is_between_tests():
        _running[child] = is_only_python


def _credit(child: int, *, is_only_python: bool) -> None:
    process.note("started", child)
    process.note("uses", process_setup_id(child))
    # A shell script that starts Python is followed in part.
    if not is_only_python:
        process.note("unfollowed", True)


def _credit_running() -> None:
    for child, is_only_python in list(_running.items()):
        if lifetimes.is_running(child):
            _credit(child, is_only_python=is_only_python)
        else:
            _running.pop(child, None)
