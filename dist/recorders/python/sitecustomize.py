"""Starts the recorder in every Python process that has this folder on PYTHONPATH.

A test may start any version of Python, so this file uses only syntax that all of them accept.
"""

import os
import sys

FOLDER = os.path.dirname(os.path.abspath(__file__))


def load_recorder():
    # type: () -> object
    import builtins
    from _frozen_importlib_external import FileFinder, SourceFileLoader

    # A test may replace `open` or `len`, so the recorder has its own copy of the builtins.
    own_builtins = dict(vars(builtins))

    def renamed(code, name):
        constants = tuple(renamed(each, name) if isinstance(each, type(code)) else each for each in code.co_consts)
        return code.replace(co_filename=name, co_consts=constants)

    class UnmeasuredLoader(SourceFileLoader):
        """Keeps the recorder out of the project's coverage report. coverage.py skips a file named `<...>`."""

        def exec_module(self, module):
            del module.__file__
            module.__builtins__ = own_builtins
            exec(renamed(self.get_code(module.__name__), "<%s>" % module.__name__), vars(module))

    package = type(sys)("testreach_recorder")
    package.__path__ = [os.path.join(FOLDER, package.__name__)]
    sys.modules[package.__name__] = package
    sys.path_importer_cache[package.__path__[0]] = FileFinder(package.__path__[0], (UnmeasuredLoader, [".py"]))
    from testreach_recorder import startup

    return startup


def import_next_sitecustomize():
    # type: () -> None
    """Python imports only the first `sitecustomize` on its path, so this one has hidden the user's."""
    own = sys.modules.pop("sitecustomize")
    try:
        import sitecustomize  # noqa: F401
    except ImportError as error:
        if getattr(error, "name", "sitecustomize") != "sitecustomize":
            raise
    finally:
        sys.modules.setdefault("sitecustomize", own)


sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != FOLDER]
is_recorded = sys.version_info >= (3, 9) and all(
    os.environ.get(name) for name in ("TESTREACH_RECORD_ROOT", "TESTREACH_RECORD_TRACES")
)
recorder = load_recorder() if is_recorded else None
if recorder:
    recorder.start()
import_next_sitecustomize()
if recorder:
    recorder.remove_from_coverage(__file__)
