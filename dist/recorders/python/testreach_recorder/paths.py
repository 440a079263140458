"""Turns the paths that Python gives into paths of the repository. All have forward slashes."""

from __future__ import annotations

import sys

from .system import IS_WINDOWS, environment, native

INSTALL_FOLDERS = ("/site-packages/", "/dist-packages/")
MAX_LINKS = 40


def text_of(path: object) -> str | None:
    """None for anything that is not a path, such as a descriptor."""
    try:
        path = native.fspath(path)
    except TypeError:
        return None
    text = path if isinstance(path, str) else path.decode(sys.getfilesystemencoding(), "surrogateescape")
    return None if "\0" in text else text


def spellings_of(path: str) -> list[str]:
    """The absolute path with its links resolved, and as it is written."""
    if IS_WINDOWS:
        return [native._getfullpathname(path).replace("\\", "/")]
    try:
        absolute = path if path.startswith("/") else f"{native.getcwd()}/{path}"
    except OSError:
        return []
    return [_normalised(absolute, MAX_LINKS), _normalised(absolute, 0)]


def _normalised(absolute: str, links_left: int) -> str:
    done = ""
    rest = absolute.split("/")[::-1]
    while rest:
        name = rest.pop()
        if name == "..":
            done = done.rpartition("/")[0]
        elif name not in ("", "."):
            target = _link_target(f"{done}/{name}") if links_left else None
            if target is None:
                done += f"/{name}"
            else:
                links_left -= 1
                done = "" if target.startswith("/") else done
                rest += target.split("/")[::-1]
    return done


def _link_target(path: str) -> str | None:
    try:
        return native.readlink(path)
    except (OSError, ValueError):
        return None


def _is_within(path: str, folder: str) -> bool:
    if IS_WINDOWS:
        path, folder = path.lower(), folder.lower()
    return f"{path}/".startswith(f"{folder}/")


ROOT = spellings_of(environment["TESTREACH_RECORD_ROOT"])[0]
# Python itself, or a virtual environment, may be in the repository.
_PREFIXES = [
    folder
    for prefix in {sys.prefix, sys.base_prefix}
    for folder in spellings_of(prefix)
    if not _is_within(ROOT, folder)
]


def project_paths(path: object) -> list[str]:
    """The paths from the root that name the same file, the real one first. None for an installed package."""
    text = text_of(path)
    found = []
    for absolute in [] if text is None else spellings_of(text):
        inner = absolute[len(ROOT) :]
        if _is_within(absolute, ROOT) and not (
            any(name in f"{inner}/" for name in INSTALL_FOLDERS)
            or any(_is_within(absolute, prefix) and _is_within(prefix, ROOT) for prefix in _PREFIXES)
        ):
            found.append(inner[1:] or ".")
    return found


def installed_name(filename: str) -> str | None:
    """`shop/cart.py` for `/usr/lib/python3/dist-packages/shop/cart.py`."""
    path = filename.replace("\\", "/")
    return next((path.rpartition(name)[2] for name in INSTALL_FOLDERS if name in path), None)
