"""Tells whose code a file name belongs to."""

from __future__ import annotations

import sys

from .paths import installed_name, project_paths
from .system import exists

_STANDARD_FOLDER = sys.modules["__future__"].__file__.rpartition("__future__")[0]

#: For each `co_filename`, its path in the repository. Empty if it is not the project's.
known_sources: dict[str, str] = {}


def source_path(filename: str) -> str:
    path = known_sources.get(filename)
    if path is None:
        # `compile` accepts any name, such as `<string>` or `rule 7`.
        paths = [] if filename.startswith("<") else project_paths(filename)
        path = paths[0] if paths and exists(filename) else ""
        known_sources[filename] = path
    return path


def file_of(module: object) -> str:
    """The module's path in the repository, or an empty string. A lazy module would load if it were asked for it."""
    try:
        filename = object.__getattribute__(module, "__dict__").get("__file__")
    except AttributeError:
        return ""
    return source_path(filename) if isinstance(filename, str) else ""


def is_standard(filename: str) -> bool:
    """Generated code, such as that of a dataclass, also counts as the standard library's."""
    return filename.startswith("<") or (filename.startswith(_STANDARD_FOLDER) and installed_name(filename) is None)
