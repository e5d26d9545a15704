"""Put an error answer's body back on one line, where `jq` or the like has spread it over several."""

from __future__ import annotations

from vllm_triage.parsing.failures.answers import error_answer
from vllm_triage.parsing.reading.entries import Entry
from vllm_triage.parsing.reading.repair import strip_colour

_MOST_LINES = 20


class BodyJoiner:
    """Holds lines from an opening brace to the one that closes it."""

    def __init__(self) -> None:
        self._held: list[Entry] = []
        self._texts: list[str] = []
        self._depth = 0

    def rejoin(self, entries: list[Entry], final: bool) -> list[Entry]:
        rejoined: list[Entry] = []
        for entry in entries:
            text = strip_colour(entry.text).strip()
            self._held.append(entry)
            self._texts.append(text)
            self._depth += text.endswith("{") - text.startswith("}")
            if self._depth <= 0 or len(self._held) > _MOST_LINES:
                rejoined += self._release()
        return rejoined + self._release() if final else rejoined

    def _release(self) -> list[Entry]:
        held, body = self._held, "".join(self._texts)
        self._held, self._texts, self._depth = [], [], 0
        return [held[0]._replace(text=body)] if len(held) > 1 and error_answer(body) else held
