"""The state of the recording in this process: which contexts are open, and whether it runs the project's suite.

What a process does outside any other context goes to a `setup` context of its own. The context that started the process
uses that one, and so does start-up if the process runs the suite.
"""

from __future__ import annotations

from _thread import get_ident

from .context import Context, process_setup_id
from .output import output
from .system import environment, new_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType

#: The id that the parent has given this process.
ID_VARIABLE = "TESTREACH_RECORD_PROCESS"
#: Set for the command, and removed by its runner. A runner that a test starts is then part of that test.
SUITE_VARIABLE = "TESTREACH_RECORD_SUITE"


class Load:
    """A context that lasts as long as one frame, such as a module's top-level code, and holds only for its thread."""

    def __init__(self, context: Context, frame: FrameType) -> None:
        self.context = context
        self.frame = frame
        self.thread = get_ident()


class Process:
    def __init__(self) -> None:
        self.may_run_suite = SUITE_VARIABLE in environment
        self.runner: str | None = None
        #: Called when activity starts to go to another context.
        self.on_switch: Callable[[], None] = lambda: None
        #: Called when a file, a case or a setup has been entered, and before it is left.
        self.on_enter: list[Callable[[], None]] = []
        self.on_leave: list[Callable[[], None]] = []
        self.on_exit: list[Callable[[], None]] = []
        self.last_failed_load: str | None = None
        given = environment.pop(ID_VARIABLE, "")
        self._begin(int(given) if given.isdecimal() else new_id())

    def _begin(self, process_id: int) -> None:
        self.id = process_id
        self.base = Context({"kind": "setup", "id": process_setup_id(process_id)}, is_buffered=False)
        self.contexts = [self.base]
        self.loads: list[Load] = []
        self._start_up = Context({"kind": "start-up"}, is_buffered=False)
        self.base.note("followed", process_id)

    def continue_in_fork(self, process_id: int) -> None:
        """A fork between tests may be one of the runner's workers. A fork within a test is part of that test."""
        self.may_run_suite = self.is_between_tests()
        if self.runner:
            environment.pop(SUITE_VARIABLE, None)
        output.reset()
        self._begin(process_id)
        self.on_switch()

    def is_between_tests(self) -> bool:
        return self.may_run_suite and len(self.contexts) == 1 and not self.loads

    def claim(self, runner: str) -> bool:
        """Whether the runner is about to run the project's suite, and is not being used by a test or another runner."""
        if not self.is_between_tests() or self.runner not in (None, runner):
            return False
        if self.runner is None:
            self.runner = runner
            environment.pop(SUITE_VARIABLE, None)
        self.count_for_all_tests()
        return True

    def allow_workers(self) -> None:
        """Lets the processes that are started from now on run the suite."""
        environment[SUITE_VARIABLE] = "1"

    def count_for_all_tests(self) -> None:
        """Not called for a launcher such as Poetry, which runs neither tests nor the project's code."""
        if self.may_run_suite:
            self._start_up.note("uses", process_setup_id(self.id))

    def note(self, field: str, value: object) -> None:
        if not self.loads:
            self.contexts[-1].note(field, value)
            return
        thread = get_ident()
        loads = self.loads[:]
        own = [load.context for load in loads if load.thread == thread]
        # Another thread may be working for a module that is being loaded, or for the test.
        for context in own[-1:] or [self.contexts[-1], *(load.context for load in loads)]:
            context.note(field, value)

    def enter(self, context: Context) -> Context:
        self.contexts.append(context)
        self.on_switch()
        for callback in self.on_enter:
            callback()
        return context

    def leave(self, context: Context) -> None:
        # A forked process may return into code that its parent entered.
        if context not in self.contexts[1:]:
            return
        for callback in self.on_leave:
            callback()
        del self.contexts[max(index for index, each in enumerate(self.contexts) if each is context)]
        context.close()
        self.on_switch()

    def begin_load(self, load: Load) -> None:
        self.loads.append(load)
        self.on_switch()

    def end_load(self, frame: FrameType) -> None:
        for load in self.loads[:]:
            if load.frame is frame:
                self.loads.remove(load)
                load.context.close()

    def mark_unfollowed(self) -> None:
        """For every open context. The ends of the open loads may have been missed, so those are closed."""
        loads, self.loads = self.loads, []
        for context in [*self.contexts[1:], *(load.context for load in loads)] or [self.base]:
            context.note("unfollowed", True)
        for load in loads:
            load.context.close()


process = Process()
