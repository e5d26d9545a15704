"""Keep a message of many lines within bounds, without losing the line that says what went wrong."""

from __future__ import annotations

from vllm_triage import lazy

MAX_MESSAGE_CHARS = 8000
# A compiler's commands and progress may fill this much, and the rest is kept for its errors.
_ROOM_FOR_ANY_LINE = 6000
_LONGEST_LATE_LINE = 400
_FIRST_LINES = 3
_TELLING = lazy.pattern(
    r"(?i:\berror\b|\bfatal\b)(?![=.-])|FAILED:|Killed|not found|No such file|cannot find|undefined reference"
    r"|Permission denied|No space left"
)


def is_telling(line: str) -> bool:
    """Whether a line of a tool's output states an error."""
    return _TELLING.search(line, 0, 2 * _LONGEST_LATE_LINE) is not None


def extended(message: str, line: str) -> str:
    """The message with one more line, if there is room for it."""
    if len(message) + len(line) < _ROOM_FOR_ANY_LINE:
        return f"{message}\n{line}"
    if len(message) < _ROOM_FOR_ANY_LINE or (len(message) < MAX_MESSAGE_CHARS and is_telling(line)):
        # Cut between words, as half a secret would escape redaction.
        kept = (
            line if len(line) <= _LONGEST_LATE_LINE else line[:_LONGEST_LATE_LINE].rpartition(" ")[0] + " …"
        )
        return f"{message}\n{kept}"[:MAX_MESSAGE_CHARS]
    return message


def abridged(message: str, limit: int) -> str:
    """Shorten long lines first, and then leave out those that state no error."""
    lines = message.split("\n")
    if len(message) > limit and len(lines) > 1:
        lines = [_cut(line, _LONGEST_LATE_LINE) for line in lines]
    if sum(map(len, lines)) + len(lines) > limit and any(map(is_telling, lines[_FIRST_LINES:])):
        kept = [line if index == 0 or is_telling(line) else "…" for index, line in enumerate(lines)]
        lines = [line for index, line in enumerate(kept) if index == 0 or line != kept[index - 1]]
    return _cut("\n".join(lines), limit)


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
