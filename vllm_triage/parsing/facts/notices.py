"""Keep the lines that are no failure but may explain one, or show that a server which is up is wrong."""

from __future__ import annotations

from vllm_triage import lazy
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.reading.numbering import repeats_of

WARNING, FAILED_REQUEST = "warning", "failed-request"

_LONGEST_TEXT = 1000
_KEY_CHARS = 120
_MOST_OF_A_KIND = 60
# Digits that stand in a name, as in VLLM_USE_V1, tell two warnings apart.
_NUMBER = lazy.pattern(r"(?<![A-Z_])\d+")
_FAILED_REQUEST = lazy.pattern(r'"(?P<request>[A-Z]+ [^\s?]{1,200})\S* HTTP/[\d.]+" (?P<status>[45]\d\d)')


class Notice(NamedTuple):
    """A line with its repeats. `kind` is WARNING, FAILED_REQUEST or a sign of `log_lines.yaml`."""

    kind: str
    source: str | None
    line: int
    text: str
    last_line: int
    repeats: int = 1


class NoticeBoard:
    """Of each kind, the first and the latest are kept, so a log of any length costs the same."""

    def __init__(self) -> None:
        self._kinds: dict[str, dict[str, Notice]] = {}
        # Failed requests since the last one that was served, and the line of the first of them.
        self.failing_streak = self.failing_since = 0

    def note(self, kind: str, source: str | None, line: int, text: str) -> None:
        self._keep(kind, _NUMBER.sub("", text[:_KEY_CHARS]), source, line, text)

    def note_answer(self, source: str | None, line: int, text: str) -> None:
        """Take a line of the access log."""
        if not text.endswith(" 200 OK") and (failed := _FAILED_REQUEST.search(text)):
            self.failing_since = self.failing_since if self.failing_streak else line
            self.failing_streak += 1 + repeats_of(line)
            self._keep(FAILED_REQUEST, f"{failed['request']} {failed['status']}", source, line, text)
        else:
            self.failing_streak = 0

    def frozen(self) -> tuple[Notice, ...]:
        notices = (each for kept in self._kinds.values() for each in kept.values())
        return tuple(sorted(notices, key=lambda each: each.line))

    def _keep(self, kind: str, key: str, source: str | None, line: int, text: str) -> None:
        kept = self._kinds.setdefault(kind, {})
        if known := kept.get(key):
            kept[key] = Notice(
                kind, source, known.line, known.text, line, known.repeats + 1 + repeats_of(line)
            )
            return
        if len(kept) == _MOST_OF_A_KIND:
            del kept[list(kept)[_MOST_OF_A_KIND // 2]]
        kept[key] = Notice(kind, source, line, text[:_LONGEST_TEXT], line)
