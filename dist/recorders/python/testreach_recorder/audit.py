"""Passes the interpreter's audit events to their handlers."""

from __future__ import annotations

from sys import _getframe, addaudithook

from .process import process

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

#: Each is given the frame that raised the event, or None, and then the event's arguments.
handlers: dict[str, Callable[..., None]] = {}


def start() -> None:
    addaudithook(_on_event)
    process.on_exit.append(handlers.clear)


def _on_event(event: str, arguments: tuple[object, ...], table: dict[str, Callable[..., None]] = handlers) -> None:
    """A hook cannot be removed, and is still called when Python has cleared this module's variables."""
    if event in table:
        try:
            table[event](_getframe().f_back, *arguments)
        except Exception:
            # An error here would be raised by the test's own `open`.
            process.note("unfollowed", True)
