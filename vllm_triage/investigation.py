"""The one door: add files, streams and observations, and ask for a report."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from vllm_triage.advice.reporting import build_report
from vllm_triage.causality.incident import Incident
from vllm_triage.causality.reasoning import find_incident
from vllm_triage.errors import InputError
from vllm_triage.evidence.command_end import StopRequest
from vllm_triage.evidence.listening import EvidenceListener
from vllm_triage.evidence.model import Observation
from vllm_triage.lazy import NamedTuple, replace
from vllm_triage.parsing.facts.invocation import Invocation
from vllm_triage.parsing.model import ParsedLog
from vllm_triage.parsing.parser import LogParser
from vllm_triage.parsing.reading.blocks import BLOCK_BYTES, Readable
from vllm_triage.parsing.reading.containers import Unpacker
from vllm_triage.report import Report
from vllm_triage.signatures.catalogue import Catalogue, builtin_catalogue
from vllm_triage.signatures.screening import CatalogueScreen

MAX_PARTS = 1000


class _Part(NamedTuple):
    """One text that has been read. `complaint` says why it is no log, where it is other data."""

    log: ParsedLog
    observations: Sequence[Observation] = ()
    complaint: str | None = None


class _Stream:
    """One text that is being read, for its log and for the evidence among its lines."""

    def __init__(self, source: str | None, screen: CatalogueScreen, fast: bool) -> None:
        self.lines = 0
        self._listener = EvidenceListener(source)
        self.parser = LogParser(source, screen, self._listener, fast)

    def finish(self) -> _Part:
        log, found = self.parser.finish(), self._listener.observations()
        if self.parser.unreadable and not found:
            return _Part(log, complaint=f"{log.source or 'the input'} is {self.parser.unreadable}.")
        return _Part(log, found)

    def so_far(self) -> _Part:
        """Finishing the stream itself would cut its open tracebacks short."""
        import copy

        return copy.deepcopy(self).finish()


def _precedence(part: _Part) -> tuple[bool, bool, str]:
    """Where nothing else decides, the earlier part wins, so that must not be the one that was given first."""
    log = part.log
    is_own = any(run.has_vllm_records for run in log.runs)
    return not is_own, log.source == "stderr", log.source or ""


class Investigation:
    """All that is known of one incident. `report` may be called at any time, and again later.

    `invocation` is the command, where the caller has it first-hand. `baseline` holds a run that worked.
    `fast=False` skips no line, and but for a flood gives the same report.
    """

    def __init__(
        self,
        catalogue: Catalogue | None = None,
        *,
        invocation: Invocation | None = None,
        baseline: Investigation | None = None,
        fast: bool = True,
    ) -> None:
        self.catalogue = catalogue or builtin_catalogue()
        self.invocation, self.baseline = invocation, baseline
        self._screen, self._fast = CatalogueScreen(self.catalogue), fast
        self._parts: list[_Part] = []
        self._background: list[_Part] = []
        self._streams: dict[str | None, _Stream] = {}
        self._observations: list[Observation] = []
        self._secrets: list[str] = []
        self._notes: list[str] = []
        self._names: list[str] = []

    def add_file(self, file: Readable, name: str | None = None) -> None:
        """Read a whole file, which may be compressed or an archive."""
        self._names.append(name or "the input")
        unpacker = Unpacker(name)
        try:
            for source, blocks in unpacker.parts(file):
                self._read(blocks, source)
        except OSError as error:
            raise InputError(f"cannot read {name or 'the input'}: {error.strerror or error}") from None
        self._notes += unpacker.notes

    def add_text(self, blocks: Iterable[bytes], source: str | None = None) -> None:
        """Read a whole text that needs no unpacking."""
        self._names.append(source or "the input")
        self._read(blocks, source)

    def _read(self, blocks: Iterable[bytes], source: str | None) -> None:
        stream = _Stream(source, self._screen, self._fast)
        for block in blocks:
            stream.parser.feed(block)
        self._keep(stream.finish())

    def feed(self, data: bytes, source: str | None = None, skipped_lines: int = 0) -> None:
        """Take the next piece of a text that goes on. Half a line of one source never joins another's."""
        if source not in self._streams:
            self._streams[source] = _Stream(source, self._screen, self._fast)
        stream = self._streams[source]
        # Blank lines stand in for the skipped ones, which keeps the later line numbers true.
        for done in range(0, skipped_lines, BLOCK_BYTES):
            stream.parser.feed(b"\n" * min(BLOCK_BYTES, skipped_lines - done))
        stream.parser.feed(data)
        stream.lines += skipped_lines + data.count(b"\n")

    def close(self, source: str | None) -> None:
        """End a text that was fed. If it proves unreadable, it is dropped and InputError says why."""
        if stream := self._streams.pop(source, None):
            self._keep(stream.finish())

    def discard(self, source: str | None) -> None:
        """Forget a text that was being fed."""
        self._streams.pop(source, None)

    def add_observation(self, observation: Observation) -> None:
        self._observations.append(observation)

    def add_stop_request(self) -> None:
        """A signal has asked the command to stop, at the point that each text has now reached."""
        places = [(source, stream.lines) for source, stream in self._streams.items()] or [(None, 0)]
        self._observations += [StopRequest(source=source, line=line) for source, line in places]

    def add_secrets(self, values: Iterable[str]) -> None:
        """Values that no report may show, whatever they look like."""
        self._secrets += values

    def include(self, other: Investigation) -> None:
        """Take in all that another has read, without reading it again."""
        for part in other._all_parts():
            self._keep(part)

    def include_background(self, other: Investigation) -> None:
        """Take in only what another's texts say of the machine, such as a collect_env dump."""
        for log in other.logs():
            self._background.append(_Part(replace(self._blank(log.source), background=log.background)))

    def logs(self) -> list[ParsedLog]:
        """What has been read so far; empty while that is no text."""
        return [part.log for part in self._all_parts() if not part.complaint]

    def observations(self) -> list[Observation]:
        """Those that were found in the texts, and those that were added."""
        return [*(each for part in self._all_parts() for each in part.observations), *self._observations]

    def report(self, seen_now: Sequence[Observation] = ()) -> Report:
        """`seen_now` counts for this report alone. Raises InputError where there is nothing to report on."""
        incident, logs, notes = self._conclude(seen_now)
        baseline = self.baseline._conclude(())[0] if self.baseline else None
        return build_report(incident, logs, notes, baseline, self._secrets)

    def _conclude(self, seen_now: Sequence[Observation]) -> tuple[Incident, list[ParsedLog], list[str]]:
        parts = self._all_parts()
        logs = [part.log for part in parts if not part.complaint]
        notes = [*self._notes, *(part.complaint for part in parts if part.complaint)]
        observations = [
            *(each for part in parts for each in part.observations),
            *self._observations,
            *seen_now,
        ]
        if not logs and not observations:
            if notes:
                raise InputError(f"found no log to read: {notes[0]}")
            names = self._names or ["the input"]
            raise InputError(f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} empty")
        logs = logs or [self._blank(None)]
        return find_incident(logs, observations, self.catalogue, self.invocation), logs, notes

    def _all_parts(self) -> list[_Part]:
        so_far = (stream.so_far() for stream in self._streams.values())
        parts = [*self._parts, *(part for part in so_far if part.log.has_text or part.complaint)]
        return [*sorted(parts, key=_precedence), *self._background]

    def _blank(self, source: str | None) -> ParsedLog:
        return _Stream(source, self._screen, self._fast).finish().log

    def _keep(self, part: _Part) -> None:
        if part.log.has_text or part.complaint:  # An empty stderr beside a full stdout is no fault.
            self._parts.append(part)
        if len(self._parts) > MAX_PARTS:
            raise InputError(
                f"more than {MAX_PARTS:,} files are not one incident; `vllm-triage scan` groups them"
            )
