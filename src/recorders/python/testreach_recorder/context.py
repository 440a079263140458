"""A context is what some activity is credited to: a test case, a fixture, the loading of a module."""

from __future__ import annotations

from .output import output


class Context:
    def __init__(self, key: dict[str, object], *, is_buffered: bool = True) -> None:
        """`key` is a `TraceContext`. Unless it is buffered, each note is written at once, and survives a kill."""
        self.key = key
        self._is_buffered = is_buffered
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
            self._flush()

    def close(self) -> None:
        """Another thread may still add a note, which is then written at once."""
        self._is_buffered = False
        self._flush()

    def _flush(self) -> None:
        entry = {}
        for field, value in self._take():
            if field == "ran":
                entry.setdefault(field, {}).setdefault(value[0], []).append([value[1]])
            elif field in ("unfollowed", "followed"):
                entry[field] = value
            else:
                entry.setdefault(field, []).append(value)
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


def setup_context(setup_id: str) -> Context:
    return Context({"kind": "setup", "id": setup_id})


def process_setup_id(process_id: int) -> str:
    return f"process {process_id}"
