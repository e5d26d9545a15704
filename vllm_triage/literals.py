"""Find the plain text that a pattern can't match without, so that most patterns need never run."""

from __future__ import annotations

import re
from functools import cache

from vllm_triage import lazy

_SHORTEST_USEFUL = 3
_TOKEN = lazy.pattern(
    r"(?P<open>\((?:\?(?:P?<\w+>|[a-z]*:|>))?(?![?*]))"
    r"|(?P<skipped>\(\?<?[=!])"
    r"|(?P<close>\))|(?P<bar>\|)"
    r"|(?P<repeat>(?:[*+?]|\{\d*,?\d*\})[?+]?)"
    r"|(?P<other>\[\^?\]?(?:\\.|[^\]\\\[])*\]|\\[dDsSwWbBAZn]|[.^$])"
    r"|\\(?P<escaped>[^A-Za-z0-9])"
    r"|(?P<plain>[^\\(\[{])",
    re.DOTALL,
)


class _UnknownSyntaxError(Exception):
    pass


@cache
def required_literals(pattern: str) -> list[str]:
    """Lower-case texts of which every match contains one; none where that can't be told."""
    pattern = pattern.removeprefix("(?i)")
    if re.search(r"\(\?[a-z]*x", pattern):
        return []
    try:
        literals, _ = _alternatives(pattern, 0)
    except (_UnknownSyntaxError, RecursionError):
        return []
    is_useful = literals and all(len(text) >= _SHORTEST_USEFUL for text in literals)
    return sorted({text.lower() for text in literals}) if is_useful else []


def _alternatives(pattern: str, position: int) -> tuple[list[str], int]:
    """Read up to the end of a group. An empty text among the results stands for "nothing is required"."""
    required: list[str] = []
    choices: list[list[str]] = []
    run = ""
    while True:
        token = _TOKEN.match(pattern, position)
        if token is None and position < len(pattern):
            raise _UnknownSyntaxError
        kind = token.lastgroup if token else "close"
        position = token.end() if token else position
        if kind in ("close", "bar"):
            required += max([[run], *choices], key=lambda texts: (min(map(len, texts)), -len(texts)))
            if kind == "close":
                return required, position
            choices, run = [], ""
            continue
        inner = [""]
        if kind in ("open", "skipped"):
            found, position = _alternatives(pattern, position)
            inner = found if kind == "open" else inner
        after = _TOKEN.match(pattern, position)
        repeat = after["repeat"] if after else None
        position += len(repeat or "")
        is_optional = bool(repeat and not re.match(r"\+|\{[1-9]", repeat))
        if token and kind in ("plain", "escaped") and token[kind].isascii() and not is_optional:
            run += token[kind]
            if not repeat:
                continue
        choices += [[run], [""] if is_optional else inner]
        run = ""
