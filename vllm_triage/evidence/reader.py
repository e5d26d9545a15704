"""The base of everything that finds observations in a text."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING

from vllm_triage.evidence.model import Observation
from vllm_triage.lazy import replace
from vllm_triage.parsing.reading.numbering import time_of
from vllm_triage.parsing.reading.times import read_time
from vllm_triage.parsing.tokenizer.records import LinePrefix

if TYPE_CHECKING:
    from datetime import datetime

# Of each reader, the latest are kept.
MOST_OBSERVATIONS = 200
_LONGEST_LINE = 2000


class Reader(ABC):
    """Reads one program's output, alone in a file or pasted among a log's lines."""

    def __init__(self, source: str | None) -> None:
        self.source = source
        self.is_open = False

    @abstractmethod
    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        """True takes the line away from the log."""

    @abstractmethod
    def observations(self) -> Sequence[Observation]:
        """All that was found, once the text has ended."""


class OneLineReader(Reader):
    """For a program that says each thing in one line. The line stays in the log, for `line` patterns."""

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self._found: deque[Observation] = deque(maxlen=MOST_OBSERVATIONS)

    @abstractmethod
    def observe(self, text: str) -> Observation | None:
        """What the line says. Its place, time and host are added here."""

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        text = text.strip()[:_LONGEST_LINE]
        # What vLLM itself logs only quotes such a line.
        if not prefix.is_vllm and (found := self.observe(text)):
            time, host = time_of(number), prefix.process.host or None
            self._found.append(
                replace(
                    found,
                    source=self.source,
                    line=number,
                    text=text,
                    time=time.moment if time else None,
                    host=host,
                )
            )
        return False

    def observations(self) -> Sequence[Observation]:
        return self._found


def moment_of(stamp: str | None) -> datetime | None:
    time = read_time(stamp or "")
    return time.moment if time else None
