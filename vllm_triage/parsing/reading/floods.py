"""The three places at which a large log is rationed, and the account of what they left out."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from vllm_triage.parsing.reading.budget import Budget
from vllm_triage.parsing.reading.cuts import after_line, between_messages, between_records
from vllm_triage.parsing.reading.entries import Unparsed
from vllm_triage.parsing.reading.rationing import Ration

if TYPE_CHECKING:
    from vllm_triage.parsing.reading.novelty import Novelty

# A shorter line is never cut up.
_LONG_LINE = 16 * 1024


class Floods:
    """`work` is all work, and `export_work` the part of it that turns an export into lines."""

    def __init__(
        self, work: Callable[[], float], export_work: Callable[[], float], novelty: Callable[[], Novelty]
    ) -> None:
        # An export goes first, as its records are a coarser thing to leave out than its lines.
        self._budget, self._export_budget = Budget(work), Budget(export_work)
        self.records = Ration(self._export_budget, between_records, novelty)
        self.lines = Ration(self._budget, after_line, novelty)
        self.parts = Ration(self._budget, between_messages, novelty)
        self.unparsed: Unparsed | None = None

    @property
    def longest_line(self) -> int:
        """What is longer must be rationed part by part."""
        return max(_LONG_LINE, self.parts.helping)

    def earn(self, size: int) -> None:
        self._budget.earn(size)
        self._export_budget.earn(size)

    def note_gap(self, size: int, first: int, last: int) -> None:
        """`first` and `last` are lines as given."""
        self._budget.note_skipped(size)
        self._export_budget.note_skipped(size)
        gap = Unparsed(size, first, last)
        self.unparsed = self.unparsed.with_more(gap) if self.unparsed else gap
