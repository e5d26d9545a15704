"""Read the tables of `ps` and `top`, whatever their columns."""

from __future__ import annotations

import re
from collections import deque

from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.reader import Reader
from vllm_triage.evidence.stacks.model import ProcessState
from vllm_triage.parsing.tokenizer.records import LinePrefix

_COMMAND_COLUMNS = ("COMMAND", "CMD", "ARGS", "COMM")
_COLUMN = r"[%A-Z][A-Z0-9_+%]*"
_STATE = r"[RSDTtZIXW][<NLsl+]{0,5}"
_TREE = " |\\_`-├└─│"
_MOST_ROWS = 4096
_LONGEST_ROW = 2000


class ProcessTable(Reader):
    """A table needs a PID column, and the command as its last."""

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self._columns: list[str] = []
        self._rows: deque[ProcessState] = deque(maxlen=_MOST_ROWS)

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        line = text[:_LONGEST_ROW].strip()
        names = line.split()
        if (
            "PID" in names
            and names[-1] in _COMMAND_COLUMNS
            and all(re.fullmatch(_COLUMN, each) for each in names)
        ):
            self._columns, self.is_open = [*names[:-1], "COMMAND"], True
        elif self.is_open and (row := self._row(number, line)):
            self._rows.append(row)
        else:
            self.is_open = False
        return self.is_open

    def _row(self, number: int, line: str) -> ProcessState | None:
        cells = dict(zip(self._columns, line.split(None, len(self._columns) - 1), strict=False))
        state = cells.get("STAT") or cells.get("S")
        if "COMMAND" not in cells or not _is_id(cells["PID"]) or (state and not re.fullmatch(_STATE, state)):
            return None
        wchan = cells.get("WCHAN", "-")
        return ProcessState(
            source=self.source,
            line=number,
            text=" ".join(line.split()),
            pid=int(cells["PID"]),
            parent=int(cells["PPID"]) if _is_id(cells.get("PPID", "")) else None,
            command=cells["COMMAND"].lstrip(_TREE),
            state=state and state[0],
            wchan=None if wchan in ("-", "0", "?") else wchan,
        )

    def observations(self) -> list[Observation]:
        return list(self._rows)


def _is_id(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 10
