"""Rebuild one Python traceback, with its chain, from the lines of one stream."""

from __future__ import annotations

from vllm_triage import lazy
from vllm_triage.parsing.failures import shapes
from vllm_triage.parsing.failures.drafts import FailureDraft
from vllm_triage.parsing.failures.messages import extended, is_telling
from vllm_triage.parsing.failures.model import MAX_MESSAGE_CHARS, Error, Frame
from vllm_triage.parsing.failures.shapes import Shape
from vllm_triage.parsing.tokenizer.records import LinePrefix

_MOST_FRAMES = 200
_MOST_LINKS = 12
_MOST_STRAY_LINES = 12
_MOST_TRAILING_LINES = 12
_MOST_OUTPUT_LINES = 400
_MOST_STATEMENT_CHARS = 300
_SHORT_INTRODUCTION = 120
# Where newlines were lost, the exception follows the last source line.
_GLUED_EXCEPTION = lazy.pattern(
    r"(?<=\s)(?<!raise )(?<!except )(?:\w{1,60}\.){0,12}(?:[A-Z]\w{0,80})?(?:Error|Exception"
    r"|Interrupt)(?:: |$|(?= [A-Z`]))"
)
# An exception whose message is a build's whole output.
_QUOTES_OUTPUT = lazy.pattern(r"\boutput:$|^Error building extension")
_FOREIGN = lazy.pattern(
    r"NoneType: None$|Process \S+:$|Exception (?:ignored|in thread)|"
    r"\S+\.py:\d+: \w*Warning|[\w.-]+@\S+[$#] |\$ |#{2,} |</?\w+>|.*\d%\||\(\w+\) \S+@"
)


class OpenTraceback:
    """Takes lines until one belongs to something else."""

    def __init__(self, failure: FailureDraft, head: LinePrefix, announced: bool) -> None:
        self.failure, self.head, self.announced = failure, head, announced
        self.last_line = failure.first.line
        self._spacing = self._message_indent = 0
        self._last_continuation: tuple[Error, Error] | None = None
        self.next_header: Error | None = None
        self._start_link()

    @classmethod
    def after_exception(cls, failure: FailureDraft, head: LinePrefix, indent: int) -> OpenTraceback:
        """Go on from an exception line that had no frames above it."""
        traceback = cls(failure, head, announced=False)
        traceback.in_message, traceback._message_indent = True, indent
        return traceback

    def _start_link(self) -> None:
        self._frames: list[Frame] = []
        self._statement: str | None = None
        self._statement_line: int | None = None
        self._calls: dict[Frame, str] = {}
        self.in_message = False
        self._frame_indent = self._strays = self._blanks = self._trailing_lines = 0

    def take(self, line: int, head: LinePrefix, shape: Shape) -> bool:
        """Whether the line belongs to this traceback."""
        kind = shape.kind
        if self.in_message:
            taken = self._take_after_exception(line, head, shape)
        elif shape.frame:
            # Frames and their source lines are nearly all of an error storm, so they are taken right here.
            if len(self._frames) >= _MOST_FRAMES:
                del self._frames[_MOST_FRAMES // 2]
            elif self._statement and self._frames and "-packages/" not in self._frames[-1].path:
                self._calls[self._frames[-1]] = self._statement
            self._frames.append(shape.frame)
            self._statement, self._frame_indent, self._strays = None, shape.indent, 0
            if shape.rest:
                self._take_rest_of_frame(line, shape.rest)
            taken = True
        elif kind == shapes.TEXT and self._statement is None and shape.indent > self._frame_indent > 0:
            self._statement, self._statement_line, taken = shape.text[:_MOST_STATEMENT_CHARS], line, True
        elif kind == shapes.EXCEPTION and self._is_exception(shape):
            self._take_exception(line, head, shape)
            taken = True
        elif kind == shapes.TEXT and (raised := self._raised_warning(shape)):
            self._take_exception(line, head, raised)
            taken = True
        elif kind == shapes.START:
            taken = not self._frames
        elif kind == shapes.POINTED:
            self._statement, self._statement_line, taken = shape.text, line, True
        elif kind == shapes.TEXT or kind == shapes.EXCEPTION:
            taken = self._take_source(line, shape)
        else:
            if kind == shapes.BLANK and self._frames:  # Some pastes have a blank line after every line.
                self._spacing = 1
            taken = kind != shapes.FENCE
        if taken:
            self.last_line = line
        return taken

    def close(self) -> FailureDraft | None:
        failure = self.failure
        if not self.in_message and self._statement and self._statement.startswith(("assert ", "assert(")):
            self._add("AssertionError", "", self._statement_line or self.last_line, self._statement)
        elif not failure.errors:
            if not self.announced:
                return None  # Frames alone are a stack dump.
            failure.form = "cut-off"
            text = "Traceback (most recent call last):"
            self._add(None, text, failure.first.line, text)
        return failure

    def _take_rest_of_frame(self, line: int, rest: str) -> None:
        glued = _GLUED_EXCEPTION.search(f" {rest[:MAX_MESSAGE_CHARS]}")
        if source := (rest[: glued.start() - 1] if glued else rest).strip(" ^~"):
            self._statement, self._statement_line = source[:_MOST_STATEMENT_CHARS], line
        if glued:
            end = None if glued[0].endswith(": ") else glued.end() - 1
            self._take_exception(line, self.head, shapes.shape_of(rest[glued.start() - 1 : end]))

    def _raised_warning(self, shape: Shape) -> Shape | None:
        """A warning is an exception where the last frame raises it, or `-W error` has it raised."""
        name, _, message = shape.text.partition(": ")
        if not (self._statement and name.endswith("Warning") and name.replace(".", "").isidentifier()):
            return None
        name = name.rpartition(".")[2]
        is_raised = self._statement.startswith((f"raise {name}", "warnings.warn(", "warn("))
        return (
            Shape(shapes.EXCEPTION, shape.text, shape.indent, exception=name, rest=message)
            if is_raised
            else None
        )

    def _is_exception(self, shape: Shape) -> bool:
        is_source = shape.indent > self._frame_indent > 0
        if shape.is_certain:
            return not is_source or (self._statement is not None and bool(shape.rest))
        is_placed = bool(self._frames) and self._strays < 2 and bool(self._statement or shape.rest)
        return is_placed and not is_source

    def _take_source(self, line: int, shape: Shape) -> bool:
        text = shape.text
        is_indented = shape.indent > self._frame_indent
        if self._statement is None and self._frames and (is_indented or not self._frame_indent):
            self._statement, self._statement_line = text[:_MOST_STATEMENT_CHARS], line
        elif not is_indented:
            self._strays += 1
        elif self._statement and self._statement.count("(") > self._statement.count(")"):
            # Python 3.13 prints the whole of a statement that spans lines.
            self._statement = f"{self._statement} {text}"[:_MOST_STATEMENT_CHARS]
        return self._strays <= _MOST_STRAY_LINES

    def _take_exception(self, line: int, head: LinePrefix, shape: Shape) -> None:
        message = shape.rest[:MAX_MESSAGE_CHARS]
        self._add(shape.exception or None, message, line, shape.text[:MAX_MESSAGE_CHARS])
        self.head, self.in_message, self._message_indent = head, True, shape.indent

    def _add(self, exception: str | None, message: str, line: int, text: str) -> None:
        errors = self.failure.errors
        if len(errors) >= _MOST_LINKS:
            del errors[_MOST_LINKS // 2]
        frames, calls = tuple(self._frames), tuple(self._calls.items())
        errors.append(
            Error(exception, message, line, text, frames, self._statement, self._statement_line, calls=calls)
        )

    def _take_after_exception(self, line: int, head: LinePrefix, shape: Shape) -> bool:
        kind, errors = shape.kind, self.failure.errors
        error = errors[-1]
        if kind == shapes.CHAIN:
            self.failure.form = "traceback"
            self._start_link()
            return True
        continuation, self._last_continuation = self._last_continuation, None
        if kind == shapes.START and continuation:
            # Unprefixed ranks share a stream, so that line was the next record's header.
            errors[-1], self.next_header = continuation
            return False
        if kind == shapes.START or kind == shapes.FRAME:
            said = error.text + error.trailing
            is_introduction = (
                error.text.endswith(":") and said.endswith(":") and len(said) < _SHORT_INTRODUCTION
            )
            errors[-1] = error._replace(encloses=is_introduction and self._blanks < 2)
            return False
        if kind == shapes.BLANK or kind == shapes.DECORATION:
            self._blanks += 1
            return True
        if kind == shapes.FENCE or head.time != self.head.time:
            return False
        announces_more = (error.trailing or error.message or error.text).endswith(":")
        if kind == shapes.EXCEPTION and shape.is_certain and not announces_more:
            return False
        if not error.message and ":" not in error.text:  # Python prints a colon before any message.
            self._trailing_lines += 1
            return self._trailing_lines < _MOST_TRAILING_LINES and not head.is_vllm
        if head.is_vllm:  # One logging call wrote all of it.
            if len(error.message) < MAX_MESSAGE_CHARS:
                self._last_continuation = (error, Error(None, shape.text, line, shape.text))
                errors[-1] = error._replace(message=extended(error.message, shape.text).strip())
            return True
        return self._take_trailing(head, shape, announces_more)

    def _take_trailing(self, head: LinePrefix, shape: Shape, announces_more: bool) -> bool:
        """A raw line below the exception may be more of its message, or anything else."""
        errors = self.failure.errors
        error = errors[-1]
        most = _MOST_OUTPUT_LINES if _QUOTES_OUTPUT.search(error.message[:200]) else _MOST_TRAILING_LINES
        if self._trailing_lines >= most or _FOREIGN.match(shape.text[:400]):
            self._trailing_lines = most
            return False
        self._trailing_lines += 1
        if self._trailing_lines > _MOST_TRAILING_LINES and not is_telling(shape.text):
            return not head.level
        follows_on = self._blanks <= self._spacing or shape.indent > 0 or announces_more or error.trailing
        if head.level == self.head.level and (follows_on or head.process.pid):
            is_close = self._blanks <= self._spacing and not head.level
            is_own = is_close and (shape.indent > self._message_indent or bool(head.process.pid))
            errors[-1] = error.with_trailing(shape.text, is_own or most == _MOST_OUTPUT_LINES)
        return True
