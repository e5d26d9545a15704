"""Find the last sign of life of each kind, in the gaps that the sieve has left since a line was read."""

from __future__ import annotations

from collections import deque
from itertools import islice

from vllm_triage import lazy
from vllm_triage.parsing.reading.blocks import count_lines
from vllm_triage.parsing.reading.entries import Entry

Content = str | list[Entry]  # Whole lines of the input, or of an export.

_MOST_HELD_GAPS = 8
_MOST_TRIES = 20
_LONGEST_HEAD = 1200
# For each kind of sign: a text to go back to, and what its line must hold. The first is any line.
_KINDS = {
    b"\n": lazy.pattern(b""),
    b'" 200': lazy.pattern(rb'"POST \S+ HTTP/[\d.]+\\*" 200'),
    b" HTTP/": lazy.pattern(rb'INFO.{0,300}"[A-Z]+ \S+ HTTP/[\d.]+\\*" 2'),
    b"Avg prompt throughput: ": lazy.pattern(rb"^(?!.*Received request )"),
    b"ed request ": lazy.pattern(rb"(?:Received|Added|Finished|Aborted) request "),
    b".py:": lazy.pattern(rb"\d\d-\d\d \d\d:\d\d:\d\d"),
}


@lazy.dataclass(eq=False, repr=False)
class Gap:
    """The lines of `data[start:end]`, which are numbered from `first` up to `after`."""

    data: bytes
    start: int
    end: int
    first: int
    after: int
    # One for each line, where they come from an export.
    entries: list[Entry] | None = None

    def last_sign(self, kind: bytes) -> int | None:
        """Where its line starts."""
        data, start = self.data, self.end
        for _ in range(_MOST_TRIES):
            if (at := data.rfind(kind, self.start, start)) < 0:
                break
            start = data.rfind(b"\n", self.start, at) + 1 or self.start
            if _KINDS[kind].search(data[start : data.index(b"\n", at) + 1], 0, _LONGEST_HEAD):
                return start
        return None

    def line_at(self, start: int) -> tuple[int, Content]:
        number = self.after - count_lines(self.data[start : self.end])
        if self.entries:
            return number, [self.entries[number - self.first]]
        return number, self.data[start : self.data.index(b"\n", start) + 1].decode(errors="replace")


class LastSigns:
    """Takes gaps in their order. The latest nearly always has every kind, so few are ever searched."""

    def __init__(self) -> None:
        self._places: dict[bytes, tuple[Gap, int]] = {}
        # They are let go one at a time, as memory that is freed in bulk goes back to the system.
        self._latest: deque[Gap] = deque(maxlen=_MOST_HELD_GAPS)
        self._unsearched = 0

    def add(self, gap: Gap) -> None:
        self._latest.append(gap)
        self._unsearched += 1
        if gap.entries:  # These may take far more memory than their text.
            self._search()
            self._latest.clear()
        elif self._unsearched == _MOST_HELD_GAPS:
            self._search()

    def release(self) -> list[tuple[int, Content]]:
        """Each line once, in order and with its number."""
        if self._unsearched:
            self._search()
        places, self._places = self._places, {}
        return sorted(dict(gap.line_at(start) for gap, start in places.values()).items())

    def _search(self) -> None:
        for kind in _KINDS:
            for gap in islice(reversed(self._latest), self._unsearched):
                if (start := gap.last_sign(kind)) is not None:
                    self._places[kind] = gap, start
                    break
        self._unsearched = 0
