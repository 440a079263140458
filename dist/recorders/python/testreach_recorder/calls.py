"""Decides what the start of a piece of code means. `monitoring` and `profiling` report the starts."""

from __future__ import annotations

import sys
from _thread import get_ident
from sys import _getframe

from . import reads
from .callers import frames_from
from .context import load_context
from .output import output
from .paths import installed_name
from .process import Load, process
from .sources import file_of, is_standard, known_sources, source_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType, ModuleType

MODULE = "<module>"
#: The flag of a function's code, which a class body lacks.
_IS_FUNCTION = 1

#: What to do with a module as soon as its top-level code has run.
after_load: dict[str, Callable[[ModuleType], None]] = {}
_installed_packages: set[str] = set()


def note_module(name: str) -> None:
    """For a module that is already loaded, and the packages around it."""
    while name:
        path = file_of(sys.modules.get(name))
        if path:
            process.note("loaded", path)
        name = name.rpartition(".")[0]


def _on_import(_frame: FrameType, name: object) -> None:
    if isinstance(name, str):
        note_module(name)


#: The standard library's functions that raise no audit event: their modules, and a handler of the first argument.
_WATCHED = {
    "_find_and_load": (("importlib._bootstrap", "_frozen_importlib"), _on_import),
    "getlines": (("linecache",), reads.on_source_lines),
    "exists": (("genericpath", "pathlib"), reads.on_look_up),
    "isfile": (("genericpath",), reads.on_look_up),
    "is_file": (("pathlib",), reads.on_look_up),
}
#: The names of the code outside the project that `on_start` must hear of.
NOTABLE = {MODULE, *_WATCHED}


def on_start(code: CodeType) -> bool:
    """Returns whether to report the code again in the same context. Its frame is the caller of this one's caller."""
    name = code.co_name
    if name == MODULE:
        _on_module_start(code, _getframe(2))
        return True
    path = source_path(code.co_filename)
    if path:
        _note_function(path, code)
        return False
    if name not in _WATCHED or not is_standard(code.co_filename):
        return False
    frame = _getframe(2)
    modules, handler = _WATCHED[name]
    if not str(frame.f_globals.get("__name__")).startswith(modules):
        return False
    handler(frame.f_back, frame.f_locals.get(code.co_varnames[0]))
    return True


def _note_function(path: str, code: CodeType) -> None:
    if code.co_flags & _IS_FUNCTION and not code.co_name.startswith(("__annotate", "<generic parameters")):
        process.note("ran", (path, code.co_firstlineno))


def _on_module_start(code: CodeType, frame: FrameType) -> None:
    filename = code.co_filename
    module = _module_of(frame)
    if module is not None and not filename.startswith("<"):
        _note_origin(filename, module)
    path = source_path(filename)
    if not path:
        return
    process.count_for_all_tests()
    process.note("loaded" if path.endswith(".py") else "read", path)
    # A script, or a file that is given to `exec`, runs again each time that it is used.
    if module is not None and frame.f_globals["__name__"] != "__main__":
        process.begin_load(Load(load_context(path), frame))


def _note_origin(filename: str, module: ModuleType) -> None:
    actual = vars(module).get("__file__")
    # pytest's cached bytecode keeps the old file name after a project has been moved or copied.
    if isinstance(actual, str) and actual != filename and _base_name(actual) == _base_name(filename):
        known_sources[filename] = source_path(filename) or source_path(actual)
    installed = installed_name(filename)
    package = installed and installed.partition("/")[0]
    if package and package not in _installed_packages:
        _installed_packages.add(package)
        output.event({"kind": "installed", "module": installed})


def _base_name(filename: str) -> str:
    return filename.replace("\\", "/").rpartition("/")[2]


def _module_of(frame: FrameType) -> ModuleType | None:
    """The module, if the frame runs in one that is in `sys.modules`."""
    name = frame.f_globals.get("__name__")
    module = sys.modules.get(name) if isinstance(name, str) else None
    is_own = issubclass(type(module), type(sys)) and object.__getattribute__(module, "__dict__") is frame.f_globals
    return module if is_own else None


def on_module_end(frame: FrameType, *, has_failed: bool) -> None:
    process.end_load(frame)
    module = _module_of(frame)
    if module is None or frame.f_code.co_filename == "<string>":
        return
    path = source_path(frame.f_code.co_filename)
    if has_failed:
        process.last_failed_load = path
    elif path:
        _note_compiled_functions(path, frame.f_globals)
    elif frame.f_globals["__name__"] in after_load:
        after_load.pop(frame.f_globals["__name__"])(module)


def _note_compiled_functions(path: str, variables: dict[str, object]) -> None:
    """A function under `@numba.njit` runs as machine code, and is never entered."""
    if "numba" in sys.modules and any(
        str(type(each).__module__).startswith("numba.") for each in [*variables.values()]
    ):
        process.note("unobserved", path)


def note_running_threads() -> None:
    """A function that a thread entered during an earlier test, such as a server's loop, also serves this one."""
    frames = sys._current_frames()
    frames.pop(get_ident(), None)
    for top in frames.values():
        for frame in frames_from(top):
            path = source_path(frame.f_code.co_filename)
            if path:
                _note_function(path, frame.f_code)
