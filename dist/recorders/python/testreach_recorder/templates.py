"""Notes each use of a Django template as a read of its file. Django itself reads the file only for the first test."""

from __future__ import annotations

from .paths import project_paths
from .process import process
from .wrapping import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

#: The modules whose reads of a template are all followed by this one.
LOADERS = ("django.template.loaders.",)


def follow(module: ModuleType) -> None:
    """Every template is found by name before it is extended or included, but code can keep one and render it later."""
    if module.__name__ == "django.template.engine":
        wrap(module.Engine, "find_template", _find)
    elif module.__name__ == "django.template.base":
        wrap(module.Template, "render", _render)


def _find(original: Callable[..., tuple[object, object]], *arguments: object, **keywords: object) -> object:
    __tracebackhide__ = True
    found = original(*arguments, **keywords)
    _note_use(found[0])
    return found


def _render(original: Callable[..., object], template: object, *arguments: object, **keywords: object) -> object:
    __tracebackhide__ = True
    _note_use(template)
    return original(template, *arguments, **keywords)


def _note_use(template: object) -> None:
    origin = getattr(template, "origin", None)
    # A template that was made from a string has no loader.
    if getattr(origin, "loader", None) is not None:
        for file in project_paths(origin.name):
            process.note("read", file)
