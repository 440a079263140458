"""Notes the files that are read or looked for, and the folders that are listed."""

from __future__ import annotations

from . import templates
from .callers import TEST_HELPERS, calls_up_to_project, nearest_calls
from .paths import project_paths, text_of
from .process import process
from .system import exists, native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

_IMPORTERS = ("importlib._bootstrap.", "importlib._bootstrap_external.", "_frozen_importlib", "zipimport.", "runpy.")
#: `pkgutil.get_data` reads through the loader of the package.
_DATA_READER = ".get_data."
_RUNNERS = ("_pytest.", "pytest_cov.", "xdist.", "execnet.", "coverage.", "unittest.loader.", "django.test.runner.")
#: They show lines of source in messages.
_REPORTERS = ("traceback.", "warnings.", "_py_warnings.", "inspect.getframeinfo.", "tracemalloc.", "bdb.", "pdb.")
#: `on_source_lines` sees each use of it, whether or not it has read the file already.
_LINE_CACHE = ("linecache.",)
#: It lists every folder of `sys.path`, such as the root, to find the installed packages.
_PACKAGE_FINDERS = ("importlib.metadata.", "importlib_metadata.", "pkg_resources.")
#: The standard library's modules that keep what they have read.
_CACHES = ("configparser.", "gettext.", "zoneinfo.")


def on_open(frame: FrameType | None, path: object, _mode: object, flags: int) -> None:
    is_only_written = flags & (native.O_WRONLY | native.O_TRUNC)
    # With no frame, it is the interpreter that opens its script.
    if not is_only_written and frame is not None:
        _note_read(frame, path, _LINE_CACHE)


def on_database(frame: FrameType | None, path: object) -> None:
    text = text_of(path)
    if text and ":memory:" not in text and "mode=memory" not in text:
        _note_read(frame, text[5:].partition("?")[0] if text.startswith("file:") else text, ())


def on_source_lines(frame: FrameType, path: object) -> None:
    """As for `inspect.getsource(total)`."""
    text = text_of(path)
    if text and not text.startswith("<"):
        _note_read(frame, text, ())


def on_look_up(frame: FrameType, path: object) -> None:
    """As for `os.path.exists(path)`. Many libraries check a module's file, and that does not depend on its text."""
    text = text_of(path)
    is_folder = text and exists(f"{text}/.")
    if text and not is_folder and not text.endswith(".py"):
        _note_read(frame, text, (*_LINE_CACHE, *_PACKAGE_FINDERS))


def on_listing(frame: FrameType | None, path: object) -> None:
    names, is_third_party = nearest_calls(frame)
    if _is_tool(names, _PACKAGE_FINDERS):
        return
    for folder in project_paths("." if path is None else path):
        process.note("listed", folder)
        # The library may keep the list for later tests, as Django does with its commands.
        if is_third_party and process.may_run_suite:
            process.base.note("listed", folder)


def _note_read(frame: FrameType | None, path: object, ignored: tuple[str, ...]) -> None:
    names, is_third_party = nearest_calls(frame)
    if _is_tool(names, ignored):
        return
    for file in project_paths(path):
        # An import hook, such as typeguard's, reads the module itself.
        if is_third_party and file.endswith(".py") and _is_importing(frame):
            continue
        process.note("read", file)
        is_cached = is_third_party and not names[-1].startswith(templates.LOADERS)
        if is_cached or any(name.startswith(_CACHES) for name in names):
            process.note("unobserved", file)


def _is_tool(names: list[str], ignored: tuple[str, ...]) -> bool:
    # Every `python -m json.tool data.json` ends in runpy, which is then not the reader.
    if names[-1:] == ["runpy._run_module_as_main."] and "runpy._run_code." in names:
        names = names[: names.index("runpy._run_code.")]
    return any(name.startswith(ignored) or _is_tool_call(name) for name in names)


def _is_tool_call(name: str) -> bool:
    if name.startswith(_IMPORTERS):
        return not name.endswith(_DATA_READER)
    return name.startswith(_REPORTERS) or (name.startswith(_RUNNERS) and not name.startswith(TEST_HELPERS))


def _is_importing(frame: FrameType | None) -> bool:
    for name, _ in calls_up_to_project(frame):
        if name.endswith(".<module>.") or name.startswith(_IMPORTERS):
            return name.startswith(_IMPORTERS)
    return False
