"""Finds on whose behalf the standard library reads a file or starts a process."""

from __future__ import annotations

from .sources import is_standard, source_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType

#: Parts of pytest that only do what their caller asks, as the standard library does: `pytester.copy_example()`.
TEST_HELPERS = (
    "iniconfig.",
    "_pytest._py.",
    "_pytest.legacypath.",
    "_pytest.pytester.",
    "_pytest.python_api.",
    "_pytest.raises.",
)


def frames_from(frame: FrameType | None) -> Iterator[FrameType]:
    while frame is not None:
        yield frame
        frame = frame.f_back


def name_of(frame: FrameType) -> str:
    """The module and the function, with a dot after each so that a prefix matches whole names: `os.walk.`."""
    return f"{frame.f_globals.get('__name__')}.{frame.f_code.co_name}."


def calls_up_to_project(frame: FrameType | None) -> Iterator[tuple[str, bool]]:
    """The name of each call on the stack below the project's code, and whether it is a third party's."""
    for each in frames_from(frame):
        filename = each.f_code.co_filename
        if source_path(filename) or filename.startswith("<doctest "):
            return
        name = name_of(each)
        yield name, not (is_standard(filename) or name.startswith(TEST_HELPERS))


def nearest_calls(frame: FrameType | None) -> tuple[list[str], bool]:
    """The calls up to the first that is not the standard library's, and whether that one is a third party's."""
    names = []
    for name, is_third_party in calls_up_to_project(frame):
        names.append(name)
        if is_third_party:
            return names, True
    return names, False
