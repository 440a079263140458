"""Reports the starts of code through `sys.monitoring`, which Python has had since 3.12.

One tool hears of each piece of code once, to find the project's. A second hears of each of those once in every context.
With one tool, `restart_events` would have all of pytest report itself again for every test, to coverage.py too.
"""

from __future__ import annotations

import sys
from _thread import get_ident
from sys import _getframe

from .calls import MODULE, on_module_end, on_start
from .process import process
from .sources import known_sources, source_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

_NAME = "testreach"
#: The others are for debuggers, coverage and profilers. 5 is for optimisers, so using it leaves 3 to another tool.
_TOOL_IDS = (4, 5, 3)


def start() -> bool:
    """Returns whether it could."""
    monitoring = getattr(sys, "monitoring", None)
    free = [tool for tool in _TOOL_IDS if monitoring and monitoring.get_tool(tool) is None]
    if len(free) < 2:
        return False
    monitor = _Monitor(*free[:2])
    monitor.install()
    process.on_switch = monitor.enable_again
    process.on_enter.append(monitor.check)
    process.on_leave.append(monitor.check)
    process.on_exit.append(monitor.stop)
    return True


class _Monitor:
    def __init__(self, finder: int, recorder: int) -> None:
        self._api = sys.monitoring
        self._finder = finder
        self._recorder = recorder
        events = self._api.events
        self._entries = events.PY_START | events.PY_RESUME
        self._global_events = events.PY_START | events.PY_THROW | events.PY_UNWIND
        self._main_thread = get_ident()
        self._disabled: list[CodeType] = []

    def install(self) -> None:
        api, events = self._api, self._api.events
        api.use_tool_id(self._finder, _NAME)
        api.use_tool_id(self._recorder, _NAME)
        api.register_callback(self._finder, events.PY_START, self._on_new_code)
        api.register_callback(self._finder, events.PY_THROW, self._on_throw)
        api.register_callback(self._finder, events.PY_UNWIND, self._on_unwind)
        api.register_callback(self._finder, events.PY_RETURN, self._on_return)
        api.register_callback(self._recorder, events.PY_START, self._on_entry)
        api.register_callback(self._recorder, events.PY_RESUME, self._on_entry)
        api.set_events(self._finder, self._global_events)

    def stop(self) -> None:
        if self._is_installed():
            self._api.set_events(self._finder, 0)
            for event in (self._api.events.PY_START, self._api.events.PY_RESUME):
                self._api.register_callback(self._recorder, event, None)

    def _is_installed(self) -> bool:
        owners = {self._api.get_tool(self._finder), self._api.get_tool(self._recorder)}
        return owners == {_NAME} and self._api.get_events(self._finder) == self._global_events

    def check(self) -> None:
        """A test that frees our tools also clears their events, so all later tests are unfollowed too."""
        if not self._is_installed():
            process.mark_unfollowed()

    def enable_again(self) -> None:
        if not self._disabled or self._api.get_tool(self._recorder) != _NAME:
            return
        codes = self._disabled[:]
        # The main thread may have listed a function that it has yet to disable, so only it shortens the list.
        if get_ident() == self._main_thread:
            self._disabled.clear()
        set_events, tool, entries = self._api.set_local_events, self._recorder, self._entries
        for code in codes:
            set_events(tool, code, 0)
            set_events(tool, code, entries)

    def _on_new_code(self, code: CodeType, _offset: int) -> object:
        if code.co_name == MODULE:
            self._api.set_local_events(self._finder, code, self._api.events.PY_RETURN)
        elif source_path(code.co_filename) and self._api.get_tool(self._recorder) == _NAME:
            self._api.set_local_events(self._recorder, code, self._entries)
        return None if on_start(code) else self._api.DISABLE

    def _on_entry(self, code: CodeType, _offset: int) -> object:
        # Disabling holds for all threads, and they may be in different contexts, or about to be.
        if process.loads or get_ident() != self._main_thread:
            on_start(code)
            return None
        entered = process.contexts[-1].entered
        if entered is None:
            on_start(code)
        else:
            entered.append(code)
        self._disabled.append(code)
        return self._api.DISABLE

    def _on_throw(self, code: CodeType, _offset: int, _error: BaseException) -> None:
        if known_sources.get(code.co_filename) and code.co_name != MODULE:
            on_start(code)

    def _on_return(self, _code: CodeType, _offset: int, _value: object) -> None:
        on_module_end(_getframe(1), has_failed=False)

    def _on_unwind(self, code: CodeType, _offset: int, _error: BaseException) -> None:
        if code.co_name == MODULE:
            on_module_end(_getframe(1), has_failed=True)
