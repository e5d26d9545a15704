"""What every observation has. Each kind is a subclass, listed in `kinds.py`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from vllm_triage.lazy import dataclass, fields

if TYPE_CHECKING:
    from datetime import datetime


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Observation:
    """One thing that was seen, with its time, host, process and container where they are known."""

    kind: ClassVar[str]
    # Properties that signatures may use, beside the fields.
    derived: ClassVar[tuple[str, ...]] = ()

    source: str | None = None
    line: int = 1
    text: str = ""
    # Naive where no zone is given, and in 2000 where no year is.
    time: datetime | None = None
    host: str | None = None
    pid: int | None = None
    process: str | None = None
    container: str | None = None

    @classmethod
    def value_names(cls) -> set[str]:
        return {*(each.name for each in fields(cls)), *cls.derived} - {
            "source",
            "line",
            "text",
            "time",
            "started",
        }

    def values(self) -> dict[str, Any]:
        """What a signature's conditions and placeholders can name."""
        return {name: value for name in self.value_names() if (value := getattr(self, name)) is not None}

    def sentence(self) -> str:
        """How a report quotes it."""
        return self.text
