"""The project's code that a library runs once and whose result it keeps, so that only the first test is seen to run it.

Django calls a custom tag's function when it compiles a template, and later tests get the compiled template.
"""

from __future__ import annotations

from sys import _getframe

from . import templates
from .calls import after_load
from .context import setup_context
from .process import Load, process
from .wrapping import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

_SETUP_ID = "library caches"
#: For each module, the function that makes what is kept.
_MAKERS = {
    "django.contrib.auth.password_validation": "get_password_validators",
    "django.core.cache": "CacheHandler.create_connection",
    "django.core.files.storage.handler": "StorageHandler.create_storage",
    "django.db.utils": "ConnectionHandler.create_connection",
    "django.template.base": "Template.compile_nodelist",
    "django.template.engine": "Engine.get_template_loaders",
    "jinja2.environment": "Environment.compile",
}


def start() -> None:
    after_load.update(dict.fromkeys(_MAKERS, _follow))


def _follow(module: ModuleType) -> None:
    class_name, _, name = _MAKERS[module.__name__].rpartition(".")
    owner = getattr(module, class_name, None) if class_name else module
    if hasattr(owner, name):
        wrap(owner, name, _for_all_tests)
    templates.follow(module)


def _for_all_tests(original: Callable[..., object], *arguments: object, **keywords: object) -> object:
    __tracebackhide__ = True
    process.base.note("uses", _SETUP_ID)
    process.begin_load(Load(setup_context(_SETUP_ID), _getframe()))
    try:
        return original(*arguments, **keywords)
    finally:
        process.end_load(_getframe())
