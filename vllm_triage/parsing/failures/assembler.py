"""Follow every stream of a run at once, and hand over each failure when it is complete."""

from __future__ import annotations

from typing import Protocol

from vllm_triage import lazy
from vllm_triage.parsing.failures import shapes
from vllm_triage.parsing.failures.drafts import FailureDraft
from vllm_triage.parsing.failures.model import MAX_MESSAGE_CHARS, Error, Form, Mark
from vllm_triage.parsing.failures.sequels import OpenSequel
from vllm_triage.parsing.failures.shapes import Shape
from vllm_triage.parsing.failures.single_lines import LineFailure, lone_exception, native_failure
from vllm_triage.parsing.failures.tracebacks import OpenTraceback
from vllm_triage.parsing.tokenizer.records import ERROR_LEVELS, QUIET_LEVELS, LinePrefix, Process

_MOST_OPEN = 512
_MOST_RECORD_LINES = 20
_MOST_LINES_BELOW_HEADER = 3
# What Python itself prints above a traceback that it could not raise.
_RAW_HEADER = lazy.pattern(
    r"Exception (?:ignored|in thread|in callback)|--- Logging error|future: <|handle: <"
)
# Errors whose next traceback is their content.
_CONTAINERS = ("ExceptionGroup", "BaseExceptionGroup", "RayTaskError")

_Stream = tuple[Process, str]  # A logging call writes its lines together, so its origin is a stream.


class Sink(Protocol):
    """Takes finished failures, and says where in the run a line is."""

    def mark(self, line: int) -> Mark: ...

    def add(self, failure: FailureDraft) -> None: ...


class _OpenRecord:
    """A logged error or warning that a traceback may yet follow."""

    __slots__ = ("failure", "head", "lines", "stands_alone")

    def __init__(self, failure: FailureDraft, head: LinePrefix, stands_alone: bool) -> None:
        self.failure, self.head, self.stands_alone = failure, head, stands_alone
        self.lines = 1


class Assembler:
    """Holds the tracebacks and error records that are still open, one for each process."""

    def __init__(self, sink: Sink) -> None:
        self._sink = sink
        self._tracebacks: dict[_Stream, OpenTraceback] = {}
        self._records: dict[Process, _OpenRecord] = {}
        self._sequel: OpenSequel | None = None

    def continues_traceback(self, line: int, head: LinePrefix, shape: Shape) -> bool:
        """Offer a record to the tracebacks. True means it is a frame or source line, and nothing else."""
        stream = (head.process, head.origin)
        traceback = self._tracebacks.get(stream)
        if traceback is not None and traceback.take(line, head, shape):
            return not traceback.in_message and (
                shape.indent > 0 or shape.kind != shapes.TEXT or bool(head.level)
            )
        kind = shape.kind
        if traceback is not None:
            self._close_traceback(stream)
        if kind != shapes.START and kind != shapes.FRAME:
            return False
        failure = self._new_failure("traceback", [], line, head)
        failure.header = self._header_for(failure, head, traceback)
        if len(self._tracebacks) >= _MOST_OPEN:
            self._close_traceback(next(iter(self._tracebacks)))
        opened = self._tracebacks[stream] = OpenTraceback(failure, head, announced=kind == shapes.START)
        opened.take(line, head, shape)
        return True

    def read(self, line: int, head: LinePrefix, shape: Shape) -> bool:
        """Look for a failure in a record that is no frame. True means that it is reported as one."""
        text = shape.text
        traceback = self._tracebacks.get((head.process, head.origin))
        in_traceback = traceback is not None and traceback.last_line == line
        raw = self._tracebacks.get((head.process, "")) if head.origin else None
        if raw and raw.in_message:  # The process has gone on to log, so the raw message is complete.
            self._close_traceback((head.process, ""))
        if not text or (in_traceback and (shape.kind == shapes.EXCEPTION or head.is_vllm)):
            return in_traceback
        found = self._line_failure(head, shape, in_traceback)
        if not found and self._continues_sequel(line, head, shape):
            return False
        record = self._records.get(head.process)
        if record and not found and self._extends(record, head, shape):
            return False
        if found or head.level in ERROR_LEVELS or head.level == "WARNING" or _RAW_HEADER.match(text):
            stands_alone = bool(found) or head.level in ERROR_LEVELS
            self._open_record(line, head, shape, found or LineFailure("record", None, text), stands_alone)
            return stands_alone
        if record:
            record.lines += 1
            if head.level or record.lines > _MOST_LINES_BELOW_HEADER:
                self._close_record(head.process)
        return False

    def awaits(self, process: Process) -> bool:
        """Whether a raw line of this process may be part of something that is open."""
        return (process, "") in self._tracebacks or process in self._records or self._sequel is not None

    def has_appended(self, line: int) -> bool:
        """Whether this line went to a traceback that began above it."""
        return any(each.last_line == line > each.failure.first.line for each in self._tracebacks.values())

    def close(self) -> None:
        """End whatever is open."""
        for process in list(self._records):
            self._close_record(process)
        for stream in list(self._tracebacks):
            self._close_traceback(stream)

    def _line_failure(self, head: LinePrefix, shape: Shape, in_traceback: bool) -> LineFailure | None:
        if head.level in QUIET_LEVELS:
            return None
        text = shape.text
        if shape.kind == shapes.EXCEPTION and shape.is_certain:
            if shape.rest:
                return LineFailure("line", shape.exception, shape.rest)
            if shape.exception != "Exception" and not text.endswith(":"):
                return LineFailure(
                    "line" if head.level or not shape.indent else "quoted", shape.exception, ""
                )
        if shape.kind == shapes.EXCEPTION and shape.rest and text.partition(":")[0].count(".") > 1:
            return LineFailure(
                "line", shape.exception, shape.rest
            )  # A class is also known by its module's path.
        native = native_failure(text)
        if native and native.form == "native":
            return native
        if head.level == "FATAL" and head.origin:
            return LineFailure("native", None, text, ends_process=True)
        return None if in_traceback else lone_exception(text) or native

    def _continues_sequel(self, line: int, head: LinePrefix, shape: Shape) -> bool:
        if self._sequel and not self._sequel.take(line, head, shape):
            self._sequel = None
        return self._sequel is not None

    def _extends(self, record: _OpenRecord, head: LinePrefix, shape: Shape) -> bool:
        error = record.failure.errors[0]
        is_announced = record.stands_alone and error.text.endswith(":") and shape.indent > 0  # As CMake does.
        if not (head.is_vllm or is_announced) or head != record.head or record.lines >= _MOST_RECORD_LINES:
            return False
        record.failure.errors[0] = error.with_trailing(shape.text, is_own=True)
        record.lines += 1
        return True

    def _open_record(
        self, line: int, head: LinePrefix, shape: Shape, found: LineFailure, stands_alone: bool
    ) -> None:
        text = shape.text
        self._close_record(head.process)
        if len(self._records) >= _MOST_OPEN:
            self._close_record(next(iter(self._records)))
        error = Error(found.exception, found.message[:MAX_MESSAGE_CHARS], line, text[:MAX_MESSAGE_CHARS])
        failure = self._new_failure(found.form, [error], line, head)
        failure.ends_process = found.ends_process
        if found.form in ("line", "quoted") and not head.is_vllm and not _RAW_HEADER.match(text):
            # Its message may go on in the next lines, as it would after frames.
            stream = (head.process, head.origin)
            self._close_traceback(stream)
            self._tracebacks[stream] = OpenTraceback.after_exception(failure, head, shape.indent)
        else:
            self._records[head.process] = _OpenRecord(failure, head, stands_alone)
            self._sequel = found.sequel and OpenSequel(found.sequel, failure, head, line, shape.indent)

    def _header_for(
        self, failure: FailureDraft, head: LinePrefix, previous: OpenTraceback | None
    ) -> Error | None:
        record = self._records.get(head.process)
        if record and record.failure.form != "native" and _introduces(record, head):
            del self._records[head.process]
            failure.first = record.failure.first
            failure.level = head.level or record.failure.level
            header = record.failure.errors[0]
            return header._replace(exception=None, message=header.text)
        self._close_record(head.process)
        if previous and previous.next_header:
            return previous.next_header
        if previous and previous.failure.errors:
            outer = previous.failure.errors[-1]
            if outer.encloses or outer.exception in _CONTAINERS:
                failure.level = previous.failure.level
                return previous.failure.header
        return None

    def _new_failure(self, form: Form, errors: list[Error], line: int, head: LinePrefix) -> FailureDraft:
        mark = self._sink.mark(line)
        # A launcher may relay all output at INFO, so only a logger's own level counts.
        level = head.level if head.origin or head.level != "INFO" else ""
        return FailureDraft(form, errors, mark, mark, [head.process], level=level, time=head.time)

    def _close_record(self, process: Process) -> None:
        record = self._records.pop(process, None)
        if record and self._sequel and self._sequel.failure is record.failure:
            self._sequel = None
        if record and record.stands_alone:
            self._sink.add(record.failure)

    def _close_traceback(self, stream: _Stream) -> None:
        traceback = self._tracebacks.pop(stream, None)
        if traceback and (failure := traceback.close()):
            self._sink.add(failure)


def _introduces(record: _OpenRecord, head: LinePrefix) -> bool:
    if record.head.origin == head.origin and record.head.level == head.level:
        return True
    # vLLM repeats its header on every line, so a bare traceback below a vLLM record is another matter.
    return not head.level and not record.head.origin
