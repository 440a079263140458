"""A context is what some activity is credited to: a test case, a fixture, the loading of a module."""

from __future__ import annotations

from .output import Json, output
from .sources import known_sources

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType


class Context:
    def __init__(self, key: dict[str, object], *, is_buffered: bool = True) -> None:
        """`key` is a `TraceContext`. Unless it is buffered, each note is written at once, and survives a kill."""
        self.key = key
        self._is_buffered = is_buffered
        #: While it is buffered, the main thread may add the project's functions here, which costs less than a note.
        self.entered: list[CodeType] | None = [] if is_buffered else None
        self._seen: set[tuple[str, object]] = set()
        self._unwritten: list[tuple[str, object]] = []

    def note(self, field: str, value: object) -> None:
        """`field` is one of a `TraceEntry`. The value for `ran` is a path and a line."""
        item = (field, value)
        if item in self._seen:
            return
        self._unwritten.append(item)
        self._seen.add(item)
        if not self._is_buffered:
            self._flush([])

    def close(self) -> None:
        """Another thread may still add a note, which is then written at once."""
        self._is_buffered = False
        entered, self.entered = self.entered or [], None
        self._flush(entered)

    def _flush(self, entered: list[CodeType]) -> None:
        lines: dict[str, list[int]] = {}
        for code in entered:
            path = known_sources[code.co_filename]
            if path in lines:
                lines[path].append(code.co_firstlineno)
            else:
                lines[path] = [code.co_firstlineno]
        entry = {}
        for field, value in self._take():
            if field == "ran":
                lines.setdefault(value[0], []).append(value[1])
            elif field in ("unfollowed", "followed"):
                entry[field] = value
            else:
                entry.setdefault(field, []).append(value)
        for path, own in lines.items():
            if path.endswith(".py"):
                entry.setdefault("ran", {})[path] = Json(f"[{own}]".replace(", ", "],["))
            else:
                # A script with no extension, or a template that was compiled under its own name.
                entry.setdefault("read", []).append(path)
        if entry:
            output.trace({"context": self.key, **entry})

    def _take(self) -> list[tuple[str, object]]:
        """One at a time, since another thread may be adding or taking too."""
        taken = []
        try:
            while True:
                taken.append(self._unwritten.pop())
        except IndexError:
            return taken


def file_context(file: str) -> Context:
    return Context({"kind": "file", "file": file})


def case_context(file: str, name: str | None) -> Context:
    """A case with no name that its runner would accept is credited to its file."""
    return file_context(file) if name is None else Context({"kind": "case", "file": file, "name": name})


def load_context(module: str) -> Context:
    return Context({"kind": "load", "modules": [module]})


def setup_context(setup_id: str) -> Context:
    return Context({"kind": "setup", "id": setup_id})


def process_setup_id(process_id: int) -> str:
    return f"process {process_id}"
