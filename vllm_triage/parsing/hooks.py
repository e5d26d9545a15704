"""What later layers lend to the parser. A log is not kept, so they must look at it while it is read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Protocol

from vllm_triage.parsing.failures.model import Failure
from vllm_triage.parsing.tokenizer.records import LinePrefix


class Screen(Protocol):
    """What signatures can say before a run's facts are known."""

    def watched_in(self, text: str) -> Iterator[tuple[str, str, Mapping[str, str]]]:
        """(pattern, excerpt, captures) for each pattern that looks at single lines and finds this one."""

    def watches(self) -> Iterable[tuple[str, Sequence[str]]]:
        """Each pattern that `watched_in` tries, with the lower-case texts of which a match holds one."""

    def phrases_in(self, text: str) -> set[str]:
        """The plain texts of signatures, of three words or more, that are somewhere in these lines."""

    def makes_failure(self, pattern: str) -> bool:
        """Whether a line that this pattern finds is a failure, or a stop, however it looks."""

    def is_wait(self, pattern: str) -> bool:
        """Whether a line that this pattern finds is one that a process prints while it waits."""

    def ending_roles(self, failure: Failure) -> set[str]:
        """The roles of the signatures that take this failure for a death or a stop."""


class LineListener(Protocol):
    """Reads another program's output among the log's lines, such as a stack dump."""

    @property
    def is_open(self) -> bool:
        """Whether it is inside a block, and so must be offered every line."""

    @property
    def triggers(self) -> Sequence[str]:
        """`wants` is false for a text without any of these."""

    def wants(self, text: str) -> bool:
        """Whether a block may begin with this text. The answer depends on nothing else."""

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        """True takes the line away from the log."""
