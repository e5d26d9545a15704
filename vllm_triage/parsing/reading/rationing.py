"""Hand a text on in helpings that the budget can pay for.

Once it is spent, the text is a flood, and is only searched a page at a time. Reading resumes where a page
holds something new, at the text's end, and whenever enough has been earned again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from vllm_triage.parsing.reading.budget import Budget
from vllm_triage.parsing.reading.cuts import Cut
from vllm_triage.parsing.reading.entries import Helping, Span
from vllm_triage.parsing.reading.sieve import unclosed_prompt

if TYPE_CHECKING:
    from vllm_triage.parsing.reading.novelty import Novelty

PAGE_BYTES = 1024
# No text has been found to cost more work for each byte.
_DEAREST_BYTE = 5
# The work that may follow a new thing: enough for a real crash, and little of a flood.
_GRANT = 10_000
# Each rank of novelty has its own reserve, so that a flood of new words can't starve a known message.
_RANKS, _RESERVE_AT_START, _RESERVE_FOR_EACH_BYTE = 3, 25_000, 0.01
_HELD_BYTES, _LONGEST_ROUND, _LAST_BYTES = 32 * 1024, 8 * 1024, 4 * 1024
_SEAM_BYTES = (256, 128, 64, 32, 16, 8, 4)
_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)


class Ration:
    """Takes a text in pieces that end where `cut` would cut."""

    def __init__(self, budget: Budget, cut: Cut, make_novelty: Callable[[], Novelty]) -> None:
        self._budget, self._cut, self._make_novelty = budget, cut, make_novelty
        self._novelty: Novelty | None = None
        self._reserves = [float(_RESERVE_AT_START)] * _RANKS
        self._payer, self._granted = 0, 0.0
        # In a gap: how it began, with 0 for each digit; and its latest bytes, which may yet be read.
        self._opening: bytes | None = None
        self._held = b""

    @property
    def helping(self) -> int:
        """How many bytes can be paid for, whatever they hold."""
        return int(max(self._budget.left, self._granted)) // _DEAREST_BYTE

    def serve(self, data: bytes, end: int) -> Iterator[Helping]:
        """Each helping must have been read before the next is asked for. Gaps are what is left out."""
        start, at = 0, len(self._held)
        if self._held:
            data, end, self._held = self._held + data[:end], at + end, b""
        while at < end:
            if (size := self.helping) > 0:
                stop = self._cut(data, min(at + max(size, PAGE_BYTES), end), end)
                yield from self._resume(data, start, at, stop)
                start = at = stop
                continue
            self._opening = self._opening or data[at : min(at + _SEAM_BYTES[0], end)].translate(_ZEROS)
            stop = self._cut(data, min(at + PAGE_BYTES, end), end)
            if self._earns_grant(data[at:stop]):
                # What is new may run on into the next page.
                stop = self._cut(data, min(stop + PAGE_BYTES, end), end)
                yield from self._resume(data, start, at, stop)
                start = stop
            at = stop
        kept = self._cut(data, end - _HELD_BYTES, end) if end - start > _HELD_BYTES else start
        yield from _gap(data, start, kept)
        self._held = data[kept:end]

    def finish(self, reads_end: bool = True) -> Iterator[Helping]:
        data, self._held = self._held, b""
        if data and reads_end:
            last = self._cut(data, len(data) - _LAST_BYTES, len(data)) if len(data) > _LAST_BYTES else 0
            yield from self._resume(data, 0, last, len(data))
        else:
            yield from _gap(data, 0, len(data))

    def _earns_grant(self, page: bytes) -> bool:
        self._novelty = self._novelty or self._make_novelty()
        self._reserves = [each + len(page) * _RESERVE_FOR_EACH_BYTE for each in self._reserves]
        for rank in range(self._novelty.rank(page)):
            if self._reserves[rank] >= _GRANT:
                self._payer, self._granted = rank, _GRANT
                return True
        return False

    def _resume(self, data: bytes, start: int, at: int, stop: int) -> Iterator[Helping]:
        """Read from `at` or a little before, leaving out the rest from `start`."""
        if at > start:
            at = unclosed_prompt(data, start, self._seam(data, start, at))
            yield from _gap(data, start, at)
        self._opening, before = None, self._budget.work()
        yield data, Span(at, stop)
        if self._granted > 0:
            cost = self._budget.work() - before
            self._granted -= cost
            self._reserves[self._payer] -= cost

    def _seam(self, data: bytes, start: int, at: int) -> int:
        """The last place that goes on as the gap began, so that no traceback or record is torn."""
        first, opening = max(start, at - _LONGEST_ROUND), self._opening or b""
        window = data[first : at + len(opening)].translate(_ZEROS)
        for size in _SEAM_BYTES:
            found = window.rfind(opening[:size], 0, at - first + min(size, len(opening)))
            place = first + found
            if found >= 0 and (place == start or self._cut(data, place - 1, len(data)) == place):
                return place
        return at


def _gap(data: bytes, start: int, end: int) -> Iterator[Helping]:
    if start < end:
        yield data, Span(start, end, is_gap=True)
