"""Tells whether a command starts Python and nothing else."""

from __future__ import annotations

from .paths import text_of
from .system import environment, exists, start_of

_SHELLS = ("sh", "bash", "dash", "zsh")
#: With one of these, a line may run several programs, or have the shell read a file or list a folder.
_SHELL_SYNTAX = ";&|<`(*?[\n"


def is_python(words: list[object]) -> bool:
    program, *arguments = [text_of(word) or "" for word in words] or [""]
    name = program.replace("\\", "/").rpartition("/")[2].lower()
    if name in _SHELLS:
        return len(arguments) == 2 and arguments[0] == "-c" and is_python_line(arguments[1])
    return _is_interpreter(name) or _has_python_shebang(program)


def is_python_line(line: object) -> bool:
    """For a shell's command line: `python -m shop 'a; b'`, but not `make && python -m shop`."""
    words = [""]
    quote = None
    for character in (text_of(line) or "").strip():
        if character == quote or (quote is None and character in "'\""):
            quote = None if quote else character
        elif (quote is None and character in _SHELL_SYNTAX) or (quote != "'" and character in "`$\\"):
            return False
        elif quote is None and character == " ":
            words.append("")
        else:
            words[-1] += character
    return is_python(words)


def _is_interpreter(name: str) -> bool:
    return name.removesuffix(".exe").rstrip("0123456789.tw") in ("python", "pypy")


def _has_python_shebang(program: str) -> bool:
    folders = [""] if "/" in program else [f"{folder}/" for folder in environment.get("PATH", "").split(":")]
    path = next((folder + program for folder in folders if exists(folder + program)), "")
    first_line = (start_of(path, 512) or b"").partition(b"\n")[0].decode("latin-1")
    return first_line.startswith("#!") and any(_is_interpreter(word.rpartition("/")[2]) for word in first_line.split())
