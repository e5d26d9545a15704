"""Split clean lines into records, and give each to the process that wrote it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from vllm_triage import lazy
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.envelopes import Envelopes
from vllm_triage.parsing.tokenizer import grammar
from vllm_triage.parsing.tokenizer.collector_prefixes import CollectorPrefixes
from vllm_triage.parsing.tokenizer.records import UNNAMED, LinePrefix, Process, Record
from vllm_triage.recent import LONGEST_KEY, Recent

_MOST_PROCESSES = 4096
# A process is looked for by its name among this many.
_LATEST_PROCESSES = 256
_MOST_PREFIXES = 8
_ENGINE_CORE_ORIGINS = ("core.py:", "dump_input.py:")
_NOT_CONTENT = " \t|+>`*\"'"
_EXCEPTION = lazy.pattern(r"[\w.]+(?:Error|Exception|Interrupt|Exit)\b")


class Tokenizer:
    """Remembers the processes and prefixes of one log."""

    def __init__(self) -> None:
        self._processes: dict[tuple[str, int | str], Process] = {}
        self._heads: Recent[LinePrefix] = Recent()
        self._whole: Recent[bool] = Recent()
        self._collector_prefixes = CollectorPrefixes()
        self._envelopes = Envelopes()
        self._dumping: Process | None = None
        # Others may write below a dump's exception, and its chain may yet go on after them.
        self._is_dump_paused = False
        self.work = 0.0

    def records(self, number: int, host: str, text: str) -> Sequence[Record]:
        """At least one record for every line, and several where lines were glued together."""
        if self._collector_prefixes.pattern and (lead := self._collector_prefixes.pattern.match(text)):
            self.work += prices.ENVELOPE
            host, text = self._envelopes.unwrap_embedded(host, text[lead.end() :])
        before, _, body = text.partition("] ")
        head = self._heads.get(host + before)
        if head and (body in self._whole or self._is_whole(body)):
            return ((number, head, body),)
        return self._split(number, host, text)

    def _is_whole(self, body: str) -> bool:
        """Whether a record's text has nothing glued to it. An error storm asks about the same few texts."""
        if len(body) > LONGEST_KEY or "across cluster]" in body or "pid=" in body:
            return False
        for glued in grammar.GLUED.finditer(body) if any(map(body.__contains__, grammar.GLUE_HINTS)) else ():
            if glued["record"] or body[: glued.start()].strip(_NOT_CONTENT):
                return False
        return self._whole.keep(body, True)

    def _split(self, number: int, host: str, text: str) -> list[Record]:
        self.work += prices.SPLIT
        if "across cluster]" in text:
            text = grammar.RAY_REPEAT.sub("", text)
        if grammar.PREFIX_START.match(text) or grammar.LEVEL_WORD.search(text):
            head, start = self._read_head(host, text, 0)
        else:
            head, start = LinePrefix(self._process(host, UNNAMED, UNNAMED)), 0
        if head.is_vllm and start == text.find("] ") + 2:
            self._heads.keep(host + text[: start - 2], head)
        records: list[Record] = []
        may_have_lead = not head.is_vllm and head.process.pid is None
        position = start if any(map(text[start:].__contains__, grammar.GLUE_HINTS)) else len(text)
        self.work += text.count("] ", position) * prices.SPLIT
        while glued := grammar.GLUED.search(text, position):
            self.work += prices.LEAD if may_have_lead else prices.SPLIT
            position = glued.end()
            piece = text[start : glued.start()]
            if piece.strip(_NOT_CONTENT):
                if not (may_have_lead and self._collector_prefixes.learn(text[: glued.start()])):
                    records.append((number, head, piece.rstrip()))
                start = glued.start()
            may_have_lead = False
            if glued["record"]:
                # A process writes its prefix once a line, before any progress bar or VLLM_LOGGING_PREFIX.
                writer = head.process if len(records) == 1 and not head.level and head.process.pid else None
                before, (head, start) = head, self._read_head(host, text, glued.start())
                if start == glued.start() and not piece.strip():  # The prefix is this message's own.
                    head = LinePrefix(before.process)
                if writer and head.is_vllm and head.process.pid is None:
                    head = head._replace(process=writer)
                position = max(position, start)
            elif head.level != "ERROR" and text.startswith(' File "', position):
                head = LinePrefix(head.process)  # A raw traceback, in a paste that lost its newlines.
        body = text[start:]
        records.append((number, self._owner(head, body), body))
        return records

    def _read_head(self, host: str, text: str, position: int) -> tuple[LinePrefix, int]:
        process: Process | None = None
        level = time = origin = ""
        is_vllm = is_bracketed = False
        for _ in range(_MOST_PREFIXES):
            self.work += prices.PREFIX
            if match := grammar.PROCESS_PREFIX.match(text, position):
                # Prefixes stack after a fork or a relay, and the last one is the author.
                process = self._prefixed(host, match)
                level = time = origin = ""
                is_vllm = False
            elif match := grammar.VLLM_HEADER.match(text, position):
                level, time, origin, is_vllm = match["level"], match["time"], match["origin"], True
                is_bracketed = text[match.start("origin") - 1] == "["
            elif match := grammar.RANK_PREFIX.match(text, position):
                process = process or self._process(host, match["name"], match["name"])
            elif is_vllm:
                break
            elif match := grammar.LETTER_HEADER.match(text, position):
                level, origin = match["level"], match["origin"]
            elif match := grammar.NCCL_HEADER.match(text, position):
                level, origin = match["level"], "nccl"
                process = process or self._process(host, int(match["pid"]), f"pid {match['pid']}")
            elif not level and (match := grammar.OTHER_HEADER.match(text, position)):
                level = match["level"] or match["bracketed"]
            else:
                break
            position = match.end()
        if process is None:
            # Up to 0.10.0 the engine core has no prefix, and only its logging calls tell it apart.
            name = "EngineCore" if origin.startswith(_ENGINE_CORE_ORIGINS) else UNNAMED
            process = self._process(host, name, name)
        return LinePrefix(
            process, grammar.LEVELS.get(level, level), time, origin, is_vllm, is_bracketed
        ), position

    def _prefixed(self, host: str, prefix: re.Match[str]) -> Process:
        host = prefix["ip"] or host
        if prefix["daemon"]:
            return self._process(host, prefix["daemon"], prefix["daemon"])
        name = prefix["name"]
        process = self._process(host, int(prefix["pid"]), name or f"pid {prefix['pid']}")
        if name and name != process.name and not process.name.startswith(f"{name}_"):
            process.name = name
            self._heads.clear()
        return process

    def _process(self, host: str, key: int | str, name: str) -> Process:
        process = self._processes.get((host, key))
        if process is None:
            self.work += prices.PROCESS
            if len(self._processes) >= _MOST_PROCESSES:
                del self._processes[next(iter(self._processes))]
                self._heads.clear()
            process = self._processes[host, key] = Process(name, key if isinstance(key, int) else None, host)
        return process

    def _owner(self, head: LinePrefix, body: str) -> LinePrefix:
        """Give a bare traceback to the process that `Process NAME:` announced above it."""
        if head.process.name != UNNAMED or head.level:
            return head
        if body.startswith("Process ") and (dump := grammar.PROCESS_DUMP.fullmatch(body)):
            host, name = head.process.host, dump["name"]
            if name == "EngineCore_0" and (host, "EngineCore") in self._processes:
                name = "EngineCore"  # The same process, in the releases that give it no prefix.
            known = (
                each
                for each in islice(reversed(self._processes.values()), _LATEST_PROCESSES)
                if each.name == name and each.host == host
            )
            self._dumping = next(known, None) or self._process(host, name, name)
            self._is_dump_paused = False
        owner = self._dumping
        if owner is None or owner.host != head.process.host:
            return head
        if self._is_dump_paused and not body.startswith(grammar.CHAIN_OPENINGS):
            if body.startswith("Traceback "):
                self._dumping = None
            return head
        self._is_dump_paused = bool(_EXCEPTION.match(body))
        return LinePrefix(owner)
