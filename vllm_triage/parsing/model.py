"""What parsing ends in. Later layers read these values, and can't alter them."""

from __future__ import annotations

from collections.abc import Mapping

from vllm_triage.lazy import NamedTuple, dataclass
from vllm_triage.parsing.facts.collection import StatedFacts
from vllm_triage.parsing.failures.model import Failure
from vllm_triage.parsing.reading.entries import Unparsed
from vllm_triage.parsing.runs.progress import Progress, TimedLine
from vllm_triage.parsing.tokenizer.records import ProcessId


class Hit(NamedTuple):
    """A line of the run that a signature asked about."""

    source: str | None
    line: int
    text: str
    captures: Mapping[str, str]
    is_routine: bool = False


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Run:
    """One start of vLLM: its failures, its facts, and how far it got."""

    source: str | None
    first_line: int
    last_line: int
    failures: tuple[Failure, ...]
    facts: StatedFacts
    # By the pattern that found each.
    hits: Mapping[str, Hit]
    # Process names and header styles, which date a log that gives no version.
    traces: tuple[str, ...]
    # It shows the banner, the arguments or the engine's first line.
    has_opening: bool
    has_vllm_records: bool
    # Those that wrote more than traffic, and the first and last of vLLM's own records, without their text.
    processes: tuple[ProcessId, ...]
    first_seen: TimedLine | None
    last_seen: TimedLine | None
    was_ready: bool
    phase: str | None
    # Places in the order of `Mark`; 0 for none.
    last_progress: int
    last_answer: int
    progress: Progress
    failure_lines: int
    dropped_failures: int


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ParsedLog:
    """One file, archive member or pipe."""

    source: str | None
    runs: tuple[Run, ...]
    # Facts of no one run, such as a collect_env dump or a pasted command.
    background: StatedFacts
    has_text: bool
    # Someone wrote about this log, so an error in it is one that they ask about.
    is_question: bool
    dropped_runs: int
    unparsed: Unparsed | None = None
