"""Follow a tool's error into the lines below it, which often hold the reason."""

from __future__ import annotations

import re

from vllm_triage.parsing.failures.drafts import FailureDraft
from vllm_triage.parsing.failures.shapes import Shape
from vllm_triage.parsing.failures.single_lines import Sequel
from vllm_triage.parsing.tokenizer.records import LinePrefix

_LONGEST_LINE = 400
_MOST_BLANKS = 2


class OpenSequel:
    """One write prints all of such an error, so no other line comes between. Only its first has a header."""

    def __init__(
        self, sequel: Sequel, failure: FailureDraft, head: LinePrefix, line: int, indent: int
    ) -> None:
        self.failure = failure
        self._sequel, self._head, self._last_line, self._indent = sequel, head, line, indent
        self._lines = 0
        self._in_causes = False

    def take(self, line: int, head: LinePrefix, shape: Shape) -> bool:
        """Whether the line belongs to the error."""
        sequel, failure = self._sequel, self.failure
        is_same_stream = head.process == self._head.process
        is_near = line - self._last_line <= _MOST_BLANKS + 1 and self._lines < sequel.most_lines
        if not is_near or head.is_vllm or not (is_same_stream or not head.process.pid):
            return False
        # A numbered cause looks like a line of srun's, and has then lost its indent to the label.
        is_cause = self._in_causes and not head.level and line == self._last_line + 1
        if not (
            is_cause or shape.indent > self._indent or re.match(sequel.lines, shape.text[:_LONGEST_LINE])
        ):
            return False
        self._last_line, self._lines = line, self._lines + 1
        failure.errors[0] = failure.errors[0].with_trailing(shape.text, is_own=True)
        if sequel.proof and re.match(sequel.proof, shape.text):
            failure.form, failure.ends_process = "native", True
            self._in_causes = shape.text.endswith(":")
        return True
