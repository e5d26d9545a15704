"""Drive one file or pipe through reading, tokenizing and reassembly."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple
from vllm_triage.literal_index import LiteralIndex, by_literal
from vllm_triage.parsing import prices
from vllm_triage.parsing.facts.lines import LineFacts, read_facts
from vllm_triage.parsing.facts.notices import WARNING
from vllm_triage.parsing.facts.prose import ProseReader
from vllm_triage.parsing.failures.model import MAX_MESSAGE_CHARS
from vllm_triage.parsing.failures.shapes import FENCE, Shape, shape_of
from vllm_triage.parsing.failures.single_lines import search_work
from vllm_triage.parsing.hooks import LineListener, Screen
from vllm_triage.parsing.model import Hit, ParsedLog
from vllm_triage.parsing.reading.blocks import BLOCK_BYTES
from vllm_triage.parsing.reading.entries import Line, Need
from vllm_triage.parsing.reading.lines import LineReader
from vllm_triage.parsing.reading.numbering import repeats_of
from vllm_triage.parsing.reading.traffic import ACTIVITY, ANSWERED, MEASURED, SERVED, traffic_kind_of_record
from vllm_triage.parsing.repeats import Batch, RepeatFilter
from vllm_triage.parsing.runs.boundaries import RunSequence
from vllm_triage.parsing.runs.steps import Step, read_step
from vllm_triage.parsing.tokenizer.records import QUIET_LEVELS, LinePrefix, Record
from vllm_triage.parsing.tokenizer.tokenizer import Tokenizer
from vllm_triage.recent import Recent

if TYPE_CHECKING:
    from vllm_triage.parsing.reading.novelty import Novelty
    from vllm_triage.parsing.reading.search import Cue

_MOST_TRACES = 64
_LONGEST_BARE_PASTE = 8
# How far below a failure's line, or any other line that begins something, the next part of it may stand.
_REACH_OF_A_FAILURE, _REACH_OF_A_LINE = 500, 30
# These are always read, as they show the processes and the leads.
_LINES_OF_A_START = 300
_LINES_BEFORE_A_STORM = 1000
_MEANINGS_BEFORE_ONE_INDEX = 1000
_RAW_OPENINGS = ("Exception ", "--- Logging", "future: <", "handle: <", "Process ")


class _LineMeaning(NamedTuple):
    """What a text tells wherever it stands, so that a repeated one is worked out once."""

    facts: LineFacts | None
    watched: tuple[tuple[str, str, Mapping[str, str]], ...]
    is_wanted: bool
    step: Step | None
    # Those of `watched` that find a waiting line.
    waits: tuple[tuple[str, str, Mapping[str, str]], ...]


_NO_MEANING = _LineMeaning(None, (), False, None, ())


class LogParser:
    """Takes a log's bytes, cut anywhere. `fast=False` skips nothing, and but for a flood gives the same."""

    def __init__(self, source: str | None, screen: Screen, listener: LineListener, fast: bool = True) -> None:
        self._source, self._screen, self._listener = source, screen, listener
        self._reader = LineReader(source or "the input", self if fast else None)
        self._is_fast, self._repeats = fast, RepeatFilter()
        self._tokenizer = Tokenizer()
        self._prose = ProseReader()
        self._runs = RunSequence(source, screen)
        self._first_lines: list[Record] = []
        self._shapes: Recent[Shape] = Recent()
        self._meanings: Recent[_LineMeaning] = Recent()
        self._meanings_sought = 0
        self._work = 0.0
        self._server_origins = tuple(table("log_lines")["server_origins"])
        self._is_listening = False
        # Past this line, no failure that is still open can go on.
        self._open_until = 0
        # The last traffic line with a time of vLLM's, where no other record has come since.
        self._last_timed: Line | None = None

    def feed(self, data: bytes) -> None:
        for start in range(0, len(data), BLOCK_BYTES):
            for lines in self._reader.read(data[start : start + BLOCK_BYTES]):
                self._receive(lines)

    def cues(self) -> Iterable[Cue]:
        from vllm_triage.parsing.cues import all_cues

        return all_cues(self._screen, self._listener)

    def novelty(self) -> Novelty:
        from vllm_triage.parsing.cues import signs_of_failure
        from vllm_triage.parsing.reading.novelty import Novelty

        return Novelty(signs_of_failure(self._listener), self._screen)

    @property
    def work(self) -> float:
        return self._work + self._tokenizer.work + self._runs.work

    def note_gap(self, lines: int) -> None:
        if self._open_until:
            self._open_until += lines

    def need(self, number: int) -> Need:
        """Which lines can begin or continue anything, from this one on."""
        run = self._runs.current
        is_busy = self._is_listening or run.progress.is_waiting or self._repeats.is_holding
        is_calm = number > max(self._open_until, run.first_line + _LINES_OF_A_START)
        return "all" if is_busy else "cued lines" if is_calm else "all but traffic"

    @property
    def unreadable(self) -> str | None:
        """Once finished: why a text that is all data gave no log. It completes "the input is …"."""
        has_log = any(run.has_vllm_records or run.failures for run in self._runs.runs)
        return None if has_log else self._reader.unreadable

    def finish(self) -> ParsedLog:
        """End the log. To look at one that goes on, finish a deep copy."""
        for lines in self._reader.read(b"", final=True):
            self._receive(lines)
        self._take(*self._repeats.release())
        self._runs.assembler.close()
        self._note_last_traffic()
        run = self._runs.current
        # Someone who pastes just a message leaves out the exception that would mark it as an error.
        if run.last_line <= _LONGEST_BARE_PASTE and not (run.failures or self._reader.unreadable):
            for number, head, text in self._first_lines:
                run.add_line("plain", number, head, text)
        return ParsedLog(
            source=self._source,
            runs=tuple(each.frozen() for each in self._runs.runs),
            background=self._prose.facts.frozen(),
            has_text=self._reader.has_text,
            is_question=self._prose.is_question,
            dropped_runs=self._runs.dropped,
            unparsed=self._reader.unparsed,
        )

    def _receive(self, lines: list[Line]) -> None:
        may_be_storm = self._is_fast and self._runs.current.failure_lines > _LINES_BEFORE_A_STORM
        for batch in (
            self._repeats.filter(lines) if may_be_storm or self._repeats.is_holding else [Batch(lines)]
        ):
            self._take(*batch)

    def _take(self, lines: list[Line], dropped: int) -> None:
        runs, split, shapes = self._runs, self._tokenizer.records, self._shapes
        self._work += len(lines) * prices.RECORD
        if dropped and self._open_until > runs.current.last_line:
            self._open_until = lines[-1][0] + _REACH_OF_A_FAILURE
        for number, host, text, traffic in lines:
            if traffic:
                self._note_traffic(traffic, number, text)
                if traffic in (ACTIVITY, MEASURED):
                    self._last_timed = number, host, text, traffic
                continue
            if number > self._open_until > 0:
                runs.assembler.close()
                self._open_until = 0
            for _, head, body in split(number, host, text):
                if self._is_listening and self._offer(number, head, body):
                    continue
                shape = shapes.get(body) or self._new_shape(body)
                if runs.assembler.continues_traceback(number, head, shape):
                    runs.current.failure_lines += 1 + repeats_of(number)
                    self._open_until = max(self._open_until, number + _REACH_OF_A_FAILURE)
                else:
                    self._read_text(number, head, shape, body)
        if lines:
            runs.current.last_line = lines[-1][0]

    def _new_shape(self, body: str) -> Shape:
        self._work += prices.SHAPE + len(body) * prices.CHAR
        return self._shapes.keep(body, shape_of(body))

    def _note_traffic(self, kind: int, number: int, text: str) -> None:
        run = self._runs.current
        run.note_traffic(kind, number, text)
        if kind in (ANSWERED, SERVED):
            run.facts.notices.note_answer(self._source, number, text)

    def _note_last_traffic(self) -> None:
        """Tokenizing is slow, so of all the traffic only a run's last line gives its time."""
        if self._last_timed:
            for number, head, _ in self._tokenizer.records(*self._last_timed[:3]):
                self._runs.current.note_writer(number, head)
        self._last_timed = None

    def _offer(self, number: int, head: LinePrefix, body: str) -> bool:
        self._work += prices.OFFER
        is_taken = self._listener.read(number, head, body)
        self._is_listening = self._listener.is_open
        return is_taken

    def _read_text(self, number: int, head: LinePrefix, shape: Shape, body: str) -> None:
        text = shape.text
        self._work += prices.TEXT
        if head.level in ("INFO", "DEBUG") and (traffic := traffic_kind_of_record(text)):
            self._note_traffic(traffic, number, text)
            self._runs.current.note_writer(number, head)
            return
        meaning = self._meanings.get(text) or self._meanings.keep(text, self._meaning_of(text))
        if meaning.is_wanted and not self._is_listening and self._offer(number, head, body):
            return
        if meaning.facts:
            self._note_facts(number, head, meaning.facts)
        run = self._runs.current
        sign = meaning.facts and meaning.facts.sign
        if sign or head.level == "WARNING":
            run.facts.notices.note(sign or WARNING, self._source, number, text)
        elif '" 5' in text[-40:]:  # A 5xx answer is no traffic.
            run.facts.notices.note_answer(self._source, number, text)
        self._note_prefix(head)
        run.note_writer(number, head)
        if head.is_vllm:
            self._last_timed = None
        if meaning.step or meaning.waits or meaning.facts or run.progress.is_waiting:
            self._note_progress(number, head, text, meaning)
        if not head.is_vllm and not head.level:
            self._prose.read(text, shape.kind == FENCE, run.was_ready)
            if number <= _LONGEST_BARE_PASTE and len(self._first_lines) < _LONGEST_BARE_PASTE and text:
                self._first_lines.append((number, head, text[:MAX_MESSAGE_CHARS]))
        self._work += head.level not in QUIET_LEVELS and search_work(text)
        is_failure = self._runs.assembler.read(number, head, shape)
        run.failure_lines += is_failure and 1 + repeats_of(number)
        for pattern, excerpt, captures in meaning.watched:
            is_routine = head.level in ("INFO", "DEBUG")
            run.hits.setdefault(pattern, Hit(self._source, number, excerpt, captures, is_routine))
            if not is_failure and self._screen.makes_failure(pattern):
                run.add_line("record", number, head, excerpt)
                is_failure = True
        if is_failure:
            self._work += prices.FAILURE
            self._open_until = max(self._open_until, number + _REACH_OF_A_FAILURE)
        elif (
            head.level == "WARNING"
            or (not head.level and text.startswith(_RAW_OPENINGS))
            or text[-1:] == "\\"
        ):
            self._work += prices.TEXT
            self._open_until = max(self._open_until, number + _REACH_OF_A_LINE)

    def _meaning_of(self, text: str) -> _LineMeaning:
        self._meanings_sought += 1
        self._work += prices.MEANING
        is_varied = self._is_fast and self._meanings_sought > _MEANINGS_BEFORE_ONE_INDEX
        if is_varied and not self._meaningful.present(text):
            return _NO_MEANING
        self._work += prices.SEARCH
        watched = tuple(self._screen.watched_in(text))
        waits = tuple(each for each in watched if self._screen.is_wait(each[0]))
        return _LineMeaning(read_facts(text), watched, self._listener.wants(text), read_step(text), waits)

    @cached_property
    def _meaningful(self) -> LiteralIndex[None]:
        """One look in this is quicker than asking each reader, and most lines mean nothing."""
        from vllm_triage.parsing.cues import meaningful_texts

        texts = meaningful_texts(self._screen, self._listener)
        return LiteralIndex(by_literal((text, None) for text in texts))

    def _note_progress(self, number: int, head: LinePrefix, text: str, meaning: _LineMeaning) -> None:
        self._work += prices.FACT
        progress, text = self._runs.current.progress, text[:MAX_MESSAGE_CHARS]
        if meaning.waits:
            for pattern, excerpt, captures in meaning.waits:
                progress.note_wait(pattern, number, head, excerpt, captures)
        elif meaning.facts and meaning.facts.phase:
            progress.note_phase(number, head, text, meaning.facts.phase, meaning.step)
        elif meaning.step:
            progress.note_step(number, head, text, meaning.step)
        elif progress.is_waiting:
            progress.note_record(number, head)

    def _note_prefix(self, head: LinePrefix) -> None:
        run = self._runs.current
        if head.is_vllm:
            if not run.has_vllm_records and ".py:" in head.origin:
                run.traces.add("header [origin]" if head.is_bracketed else "header origin]")
            run.has_vllm_records = True
            if head.origin.startswith(self._server_origins):
                run.facts.note("entrypoint", "server")
        if head.process.pid is not None and len(run.traces) < _MOST_TRACES:
            run.traces.add(head.process.name)

    def _note_facts(self, number: int, head: LinePrefix, facts: LineFacts) -> None:
        self._work += prices.FACT
        if facts.opens:
            self._note_last_traffic()
            self._runs.note_opening(number, head.process.host, facts.opens)
        run, background = self._runs.current, self._prose.facts
        for scope, name, value in facts.values:
            if scope == "run":
                run.facts.note(name, value)
            elif scope == "dump" or not (head.level or name in background.values):
                background.note(name, value)
        run.facts.arguments = run.facts.arguments or facts.arguments
        if facts.opens and not run.facts.command:
            run.facts.command = background.command
        if facts.phase:
            run.advance(facts.phase, is_answer=facts.phase in ("ready", "serving"))
