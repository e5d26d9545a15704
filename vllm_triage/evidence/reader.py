"""The base of everything that finds observations in a text."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import ClassVar

from vllm_triage.evidence.model import Observation
from vllm_triage.parsing.tokenizer.records import LinePrefix


class Reader(ABC):
    """Reads one program's output, alone in a file or pasted among a log's lines."""

    # One of these is in every line that a block can begin with. Other lines are offered only while open.
    triggers: ClassVar[tuple[str, ...]]

    def __init__(self, source: str | None) -> None:
        self.source = source
        self.is_open = False

    @abstractmethod
    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        """True takes the line away from the log."""

    @abstractmethod
    def observations(self) -> list[Observation]:
        """All that was found, once the text has ended."""
