"""Reports which tests were collected and how each ended. `python-events.ts` joins the reports of all processes."""

from __future__ import annotations

from .output import output

TYPE_CHECKING = False
if TYPE_CHECKING:
    #: A test's file, the name of its case if it has one, and what tells it from the file's other tests.
    Test = tuple[str, str | None, str]

_WORST_LAST = ("passed", "skipped", "partial", "failed")


def worst(outcomes: list[str]) -> str:
    return max(outcomes, key=_WORST_LAST.index, default="partial")


def expect(file: str, tests: list[Test], seconds: float = 0) -> None:
    """The file counts as passed only if each of these is reported to have passed."""
    listed = [{"name": name, "key": key} for _, name, key in tests]
    output.event({"kind": "collected", "file": file, "tests": listed, "seconds": seconds})


def report(test: Test, outcome: str, seconds: float = 0) -> None:
    file, name, key = test
    output.event({"kind": "ended", "file": file, "name": name, "key": key, "outcome": outcome, "seconds": seconds})
