"""Learn the text that an unknown collector puts before every line."""

from __future__ import annotations

import re

from vllm_triage import lazy
from vllm_triage.recent import Recent

_LONGEST_LEAD = 200
_MOST_LEADS = 8
# Each takes a new pattern. Past this many, a lead is only found in front of something known.
_MOST_ADOPTIONS = 200
_TOKEN = lazy.pattern(r"(?P<varies>[A-Za-z]*\d\w*|\b(?:INFO|ERROR|WARNING|stdout|stderr)\b)|(?P<space>\s+)|.")
_MESSAGE_NOT_LEAD = lazy.pattern(r"Error|Exception|File \"|Traceback|\^\^|%\|")


class CollectorPrefixes:
    """A collector's prefix, or lead, is adopted once its shape has twice stood before something known."""

    def __init__(self) -> None:
        self.pattern: re.Pattern[str] | None = None
        self._seen_once: Recent[bool] = Recent()
        self._adopted: list[str] = []
        self._adoptions = 0

    def learn(self, lead: str) -> bool:
        """Whether this text is now known to be a lead, and so no content."""
        if len(lead) < 2:  # A stray bracket would be stripped from lines that need it.
            return False
        lead = lead.rstrip()
        if len(lead) > _LONGEST_LEAD or _MESSAGE_NOT_LEAD.search(lead):
            return False
        shape = _TOKEN.sub(_generalize, lead)
        key = str(hash(shape))  # A shape is many times as long as its text.
        if key not in self._seen_once:
            self._seen_once.keep(key, True)
            return False
        if shape not in self._adopted and self._adoptions < _MOST_ADOPTIONS:
            self._adoptions += 1
            self._adopted = [shape, *self._adopted[: _MOST_LEADS - 1]]
            self.pattern = re.compile(f"(?:{'|'.join(sorted(self._adopted, key=len, reverse=True))}) ?")
        return True


def _generalize(token: re.Match[str]) -> str:
    if token["varies"]:
        return r"(?:[A-Za-z]*\d\w*|INFO|ERROR|WARNING|stdout|stderr)"
    return r"\s+" if token["space"] else re.escape(token[0])
