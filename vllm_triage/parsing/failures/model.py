"""A failure as the log shows it, before any signature is consulted."""

from __future__ import annotations

from typing import Literal

from vllm_triage.lazy import NamedTuple, dataclass
from vllm_triage.parsing.failures.messages import MAX_MESSAGE_CHARS as MAX_MESSAGE_CHARS
from vllm_triage.parsing.failures.messages import extended
from vllm_triage.parsing.tokenizer.records import ProcessId

# How the log shows it, from the strongest form to the weakest. A plain line looks like no error at all,
# and counts only where a signature knows it.
Form = Literal["traceback", "native", "line", "quoted", "record", "cut-off", "plain"]


class Frame(NamedTuple):
    """One call of a traceback."""

    path: str
    number: int | None
    function: str


class Mark(NamedTuple):
    """A place in a run, with what had happened by then. `order` also ranks the pieces of one line."""

    line: int
    order: int
    last_progress: int
    last_answer: int
    phase: str | None


class Error(NamedTuple):
    """One exception of a chain, or one line that reports an error."""

    exception: str | None
    message: str
    line: int
    text: str
    frames: tuple[Frame, ...] = ()
    statement: str | None = None
    statement_line: int | None = None
    # Raw lines after the message. They may continue it, or be another program's output.
    trailing: str = ""
    # Its message is another traceback, which is a failure of its own.
    encloses: bool = False
    # How much of `trailing` is shown by its layout to be the message's own.
    own_trailing: int = 0
    # The statements of the outer frames that are in no installed package, and so may be the user's.
    calls: tuple[tuple[Frame, str], ...] = ()

    @property
    def whole_message(self) -> str:
        return f"{self.message}{self.trailing[: self.own_trailing]}".strip()

    def with_trailing(self, text: str, is_own: bool = False) -> Error:
        trailing = extended(self.trailing, text)
        return self._replace(trailing=trailing, own_trailing=len(trailing) if is_own else self.own_trailing)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Failure:
    """One traceback, native crash or error line, with all its repeats in a run."""

    form: Form
    errors: tuple[Error, ...]  # innermost first
    first: Mark
    last: Mark
    processes: tuple[ProcessId, ...]
    # What was logged above a traceback, such as `WorkerProc failed to start.`
    header: Error | None = None
    level: str = ""
    time: str = ""
    # The form alone shows that the process died, as with a segfault.
    ends_process: bool = False
    count: int = 1
