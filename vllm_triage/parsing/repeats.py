"""Shorten a storm: processes that log one traceback over and over, with nothing else between.

Only the first and the last of identical failures count, beside their number. So while every line is the
one that its process logged a round earlier, just the last rounds are kept, and one stands for the rest.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.reading.entries import TEXT_OF, Line
from vllm_triage.parsing.reading.numbering import noted
from vllm_triage.recent import Recent

_START = "Traceback (most recent call last):"
_LONGEST_ROUND, _MOST_CHARS_OF_ROUND = 1000, 256 * 1024
_MOST_STREAMS = 256
_KEPT_ROUNDS = 2


class Batch(NamedTuple):
    """Lines to parse, and how many were left out among them."""

    lines: list[Line]
    dropped: int = 0


class _Stream:
    """The error records of one logging call in one process."""

    __slots__ = ("at", "held", "latest", "latest_chars", "lead", "round", "seen")

    def __init__(self) -> None:
        self.latest: list[str] = []  # The texts since a traceback last began.
        self.round: list[str | None] = [None]  # The texts that are expected, from the one at `at`.
        self.lead: list[Line] = []
        self.held: deque[Line] = deque()
        self.at = self.seen = self.latest_chars = 0

    def learn(self, text: str) -> None:
        """Take a text that was not expected."""
        self.round, self.at = [None], 0
        if text == _START and self.latest[:1] == [_START]:
            self.round = [*self.latest[1:], _START]
            self.held = deque(maxlen=(_KEPT_ROUNDS + 1) * len(self.round))
        if text == _START or len(self.latest) >= _LONGEST_ROUND or self.latest_chars > _MOST_CHARS_OF_ROUND:
            self.latest, self.latest_chars = [], 0
        self.latest_chars += len(text)
        self.latest.append(text)

    def begin_holding(self, line: Line) -> None:
        """Rounds are cut out just below a traceback's first line, where no message can be torn."""
        # One whole round goes first: the round that was learnt may have had another heading.
        is_early = self.at or len(self.lead) < len(self.round)
        (self.lead if is_early else self.held).append(line)
        self.seen = len(self.held)

    def release(self) -> Batch:
        """The held lines, less whole rounds. The first round that remains stands for those too."""
        length = len(self.round)
        rounds = max(0, self.seen // length - _KEPT_ROUNDS)
        lines = list(self.held)[rounds * length - self.seen :]
        if rounds:
            lines[:length] = [(noted(each[0], repeats=rounds), *each[1:]) for each in lines[:length]]
        self.held.clear()
        lines, self.lead, self.latest, self.seen = self.lead + lines, [], [], 0
        return Batch(lines, rounds * length)


class RepeatFilter:
    """Holds lines back for as long as each is the expected one."""

    def __init__(self) -> None:
        self._streams: dict[tuple[str, str, str], _Stream] = {}
        self._by_prefix: Recent[_Stream] = Recent()
        self._holding: dict[_Stream, None] = {}

    @property
    def is_holding(self) -> bool:
        return bool(self._holding)

    def filter(self, lines: list[Line]) -> Iterator[Batch]:
        if not self._holding and "ERROR " not in "".join(map(TEXT_OF, lines)):
            yield Batch(lines)
            return
        others: list[Line] = []
        known = self._by_prefix.get
        for line in lines:
            prefix, _, text = line[2].partition("] ")
            stream = known(line[1] + prefix) or self._stream_of(line[1], prefix)
            if stream and text == stream.round[stream.at]:
                if stream.seen:
                    stream.seen += 1
                    stream.held.append(line)
                else:
                    self._holding[stream] = None
                    stream.begin_holding(line)
                stream.at = (stream.at + 1) % len(stream.round)
                continue
            if self._holding:
                yield from (Batch(others), self.release())
                others = []
            if stream:
                stream.learn(text)
            others.append(line)
        yield Batch(others)

    def release(self) -> Batch:
        batches, self._holding = [stream.release() for stream in self._holding], {}
        lines = sorted((line for each in batches for line in each.lines), key=lambda line: line[0])
        return Batch(lines, sum(each.dropped for each in batches))

    def _stream_of(self, host: str, prefix: str) -> _Stream | None:
        process, level, rest = prefix.partition("ERROR ")
        key = (host, process, rest.partition("[")[2])
        if not (level and key[2]) or (key not in self._streams and len(self._streams) >= _MOST_STREAMS):
            return None
        return self._by_prefix.keep(host + prefix, self._streams.setdefault(key, _Stream()))
