"""The tables that `sacct` prints, in columns or with `-P`."""

from __future__ import annotations

import re

from vllm_triage.evidence.command_end import name_of_signal
from vllm_triage.evidence.process_end import ProcessEnd, signal_of_status
from vllm_triage.evidence.reader import Reader, moment_of
from vllm_triage.lazy import replace
from vllm_triage.parsing.tokenizer.records import LinePrefix

# A narrow column cuts a state short, as in `OUT_OF_ME+`.
_REASONS = {"OUT_OF_M": "out-of-memory", "TIMEOUT": "time-limit"}
_MOST_JOBS = 1000


class SacctReader(Reader):
    """Gives one observation for each job that ended badly, from the step that says most."""

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self._names: list[str] = []
        self._columns: list[slice] = []
        self._job_names: dict[str, str | None] = {}
        self._ends: dict[str, ProcessEnd] = {}

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        words = re.split(r"\|" if "|" in text else r" +", text.strip())
        if "State" in words and any(word.startswith("JobID") for word in words):
            self._names, self._columns, self.is_open = words, [], True
        elif self.is_open and re.fullmatch(r"[- ]+", text):
            self._columns = [slice(*dashes.span()) for dashes in re.finditer("-+", text)]
        elif self.is_open:
            cells = [text[column].strip() for column in self._columns] or words
            self.is_open = self._take(number, text, dict(zip(self._names, cells, strict=False)))
        elif any(word.startswith("OUT_OF_ME") for word in words):  # A row without its header.
            self._take(number, text, {"JobID": words[0], "State": "OUT_OF_MEMORY"})
        return False

    def observations(self) -> list[ProcessEnd]:
        # A table of one job was asked for by its id.
        is_only = len(self._job_names) == 1
        # Without times, only the last job of a name can be told to be the one in question.
        latest = {name or job: job for job, name in self._job_names.items()}.values()
        ends = [end for job, end in self._ends.items() if end.time or job in latest]
        return [replace(each, is_vllm=True) if is_only else each for each in ends]

    def _take(self, number: int, text: str, row: dict[str, str]) -> bool:
        job = re.match(r"\d[\d_+]*", row.get("JobID") or row.get("JobIDRaw") or "")
        if not job or len(self._job_names) >= _MOST_JOBS:
            return False
        name = self._job_names.setdefault(job[0], row.get("JobName"))
        state = row.get("State", "")
        reason = next((reason for start, reason in _REASONS.items() if state.startswith(start)), None)
        code = re.fullmatch(r"(\d{1,3}):(\d{1,3})", row.get("ExitCode", ""))
        signal = (name_of_signal(int(code[2])) or signal_of_status(int(code[1]))) if code else None
        known = self._ends.get(job[0])
        if (reason and not (known and known.reason)) or (signal and state == "FAILED" and not known):
            self._ends[job[0]] = ProcessEnd(
                source=self.source,
                line=number,
                text=" ".join(text.split()),
                time=moment_of(row.get("End")),
                started=moment_of(row.get("Start")),
                host=row.get("NodeList"),
                supervisor="slurm",
                container=name,
                signal=signal,
                reason=reason,
            )
        return True
