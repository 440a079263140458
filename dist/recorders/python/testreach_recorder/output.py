"""Writes this process's files in the trace folder: one JSON object on each line."""

from __future__ import annotations

from _thread import RLock

from .system import append_to, environment, new_id

FOLDER = environment["TESTREACH_RECORD_TRACES"]
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(32), ord('"'), ord("\\"))}


class Json(str):
    """Text that is already JSON."""


def to_json(value: object) -> str:
    """Importing `json` would hide a project's own `json.py`, and fail the tests of what a program imports."""
    if type(value) is Json:
        return value
    if isinstance(value, str):
        is_plain = value.isprintable() and '"' not in value and "\\" not in value
        return f'"{value if is_plain else value.translate(_ESCAPES)}"'
    if isinstance(value, dict):
        members = [f"{to_json(key)}:{to_json(each)}" for key, each in value.items() if each is not None]
        return "{" + ",".join(members) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(to_json, value)) + "]"
    return repr(value).lower()


class Output:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """A forked process calls this, to get its own files."""
        self._stem = f"{FOLDER}/{new_id()}"
        self._lock = RLock()
        self._unwritten: list[str] = []

    def trace(self, entry: dict[str, object]) -> None:
        """Adds a `TraceEntry`. If that fails, as when a test has used up the descriptors, it is tried again later."""
        line = to_json(entry) + "\n"
        with self._lock:
            self._unwritten.append(line)
            self._catch_up()

    def event(self, event: dict[str, object]) -> None:
        """Adds a `RunEvent`. It is dropped while the trace is incomplete, so that no such test counts as passed."""
        if self._catch_up():
            self._write("events", to_json(event) + "\n")

    def _catch_up(self) -> bool:
        with self._lock:
            lines, self._unwritten = self._unwritten, []
            if lines and not self._write("jsonl", "".join(lines)):
                self._unwritten += lines
            return not self._unwritten

    def _write(self, extension: str, text: str) -> bool:
        try:
            append_to(f"{self._stem}.{extension}", text)
        except OSError:
            return False
        return True


output = Output()
