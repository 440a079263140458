"""Replaces a function of a runner or of the standard library."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def wrap(owner: object, name: str, around: Callable[..., object]) -> None:
    """`around` is given the original function, and then the arguments."""
    original = getattr(owner, name)

    def wrapper(*arguments: object, **keywords: object) -> object:
        __tracebackhide__ = True
        return around(original, *arguments, **keywords)

    # `mock.patch(autospec=True)` finds the signature through `__wrapped__`.
    wrapper.__wrapped__ = original
    for attribute in ("__name__", "__qualname__", "__doc__"):
        if hasattr(original, attribute):
            setattr(wrapper, attribute, getattr(original, attribute))
    setattr(owner, name, wrapper)
