"""Reports the starts of code through `sys.setprofile`, which leaves `sys.settrace` to coverage.py and debuggers."""

from __future__ import annotations

from sys import getprofile, setprofile

from .audit import handlers
from .callers import name_of
from .calls import MODULE, NOTABLE, after_load, on_module_end, on_start
from .process import process
from .sources import known_sources

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, ModuleType

#: The instructions with which code ends, unless it raises an error. Their numbers differ between versions.
_RETURNS = {sample.__code__.co_code[-2] for sample in (lambda: None, lambda value: value)}

_threading: list[ModuleType] = []
#: The frames of top-level code. Each use of `f_code` raises an audit event, which is too slow for every return.
_modules: set[FrameType] = set()


def start() -> None:
    setprofile(_on_event)
    after_load["threading"] = _follow_threads
    handlers["sys.setprofile"] = _on_setprofile
    handlers["_thread.start_new_thread"] = _on_new_thread
    process.on_exit.append(_stop)
    process.on_enter.append(_check)
    process.on_leave.append(_check)


def _stop() -> None:
    if getprofile() is _on_event:
        setprofile(None)


def _on_event(frame: FrameType, event: str, _argument: object) -> None:
    if event == "call":
        code = frame.f_code
        if known_sources.get(code.co_filename) != "" or code.co_name in NOTABLE:
            if code.co_name == MODULE:
                _modules.add(frame)
            on_start(code)
    elif event == "return" and frame in _modules:
        _modules.discard(frame)
        on_module_end(frame, has_failed=_has_raised(frame))


def _has_raised(frame: FrameType) -> bool:
    """The event is the same for an error as for a return, so only the last instruction tells them apart."""
    return frame.f_code.co_code[frame.f_lasti] not in _RETURNS


def _follow_threads(threading: ModuleType) -> None:
    _threading.append(threading)
    threading.setprofile(_on_event)


def _is_inherited_by_threads() -> bool:
    return all(threading._profile_hook is _on_event for threading in _threading)


def _is_from_threading(frame: FrameType | None) -> bool:
    return frame is not None and name_of(frame).startswith("threading.")


def _on_setprofile(frame: FrameType | None) -> None:
    """As when a test uses cProfile. Python also removes a profile function that fails, as at the recursion limit."""
    is_own = frame is not None and name_of(frame).startswith(__name__)
    if not is_own and not (_is_from_threading(frame) and _is_inherited_by_threads()):
        process.mark_unfollowed()


def _on_new_thread(frame: FrameType | None, *_arguments: object) -> None:
    if not (_is_from_threading(frame) and _is_inherited_by_threads()):
        process.note("unfollowed", True)


def _check() -> None:
    current = getprofile()
    if current is not _on_event:
        process.mark_unfollowed()
    if current is None:
        setprofile(_on_event)
