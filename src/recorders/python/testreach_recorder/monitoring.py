"""Reports the starts of code through `sys.monitoring`, which Python has had since 3.12."""

from __future__ import annotations

import sys
from _thread import get_ident
from sys import _getframe

from .calls import MODULE, NOTABLE, on_module_end, on_start
from .process import process
from .sources import known_sources

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

_NAME = "testreach"
#: The others are reserved for debuggers, coverage, profilers and optimisers.
_TOOL_IDS = (4, 3)


def start() -> bool:
    """Returns whether it could."""
    monitoring = getattr(sys, "monitoring", None)
    free = [tool for tool in _TOOL_IDS if monitoring and monitoring.get_tool(tool) is None]
    if not free:
        return False
    tool = free[0]
    events, disable = monitoring.events, monitoring.DISABLE
    main_thread = get_ident()

    def on_entry(code: CodeType, _offset: int) -> object:
        path = known_sources.get(code.co_filename)
        if path == "" and code.co_name not in NOTABLE:
            return disable
        # Disabling holds for all threads, and they may be in different contexts, or about to be.
        may_disable = not process.loads and get_ident() == main_thread
        entered = process.contexts[-1].entered
        if path and may_disable and entered is not None and code.co_name != MODULE:
            entered.append(code)
            return disable
        if code.co_name == MODULE:
            monitoring.set_local_events(tool, code, events.PY_RETURN)
        return None if on_start(code) or not may_disable else disable

    def on_throw(code: CodeType, _offset: int, _error: BaseException) -> None:
        if known_sources.get(code.co_filename) and code.co_name != MODULE:
            on_start(code)

    def on_return(_code: CodeType, _offset: int, _value: object) -> None:
        on_module_end(_getframe(1), has_failed=False)

    def on_unwind(code: CodeType, _offset: int, _error: BaseException) -> None:
        if code.co_name == MODULE:
            on_module_end(_getframe(1), has_failed=True)

    callbacks = {
        events.PY_START: on_entry,
        events.PY_RESUME: on_entry,
        events.PY_THROW: on_throw,
        events.PY_UNWIND: on_unwind,
        events.PY_RETURN: on_return,
    }
    wanted = sum(callbacks) - events.PY_RETURN

    def install() -> None:
        monitoring.use_tool_id(tool, _NAME)
        for event, callback in callbacks.items():
            monitoring.register_callback(tool, event, callback)
        monitoring.set_events(tool, wanted)

    def check() -> None:
        owner = monitoring.get_tool(tool)
        if owner == _NAME and monitoring.get_events(tool) == wanted:
            return
        process.mark_unfollowed()
        if owner is None:
            install()

    def stop() -> None:
        if monitoring.get_tool(tool) == _NAME:
            monitoring.set_events(tool, 0)

    install()
    process.on_exit.append(stop)
    process.on_switch = monitoring.restart_events
    process.on_enter.append(check)
    process.on_leave.append(check)
    return True
