"""Undo what terminals, string literals and web pages do to a line."""

from __future__ import annotations

import re

from vllm_triage import lazy

_ESCAPE = r"(?:\x1b|\\x1[bB]|\\u001[bB]|\\033|\\e|#033|\u241b|\ufffd)"
_COLOUR = lazy.pattern(
    rf"{_ESCAPE}\[[0-9;?]{{0,30}}[A-Za-z]"
    r"|\x1b[\]_][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)"  # Titles, links and Buildkite's timestamps.
    r"|(?:\^?\[)?\[(?:[0-9]{1,2}(?:;[0-9]{1,3}){0,4})m(?!\w*\])"  # A paste keeps the code and drops the ESC.
)
_ANY_CODE = lazy.pattern(r"\[(?:[0-9?][0-9;]*[A-Za-z]|[AK])")  # Far quicker to rule out than the above.
_ESCAPED_LOG = lazy.pattern(
    r"\\n(?: *File \\*\"|[\w.]{0,80}(?:Error|Exception): |(?:INFO|WARNING|ERROR): "
    r"|[\w. -]{1,80}: error: "
    r"|[^\\]{0,150}?(?:Traceback \(most|File \\*\"[^\"]{1,300}\", line| pid=\d+\)|[A-Z] \d\d-\d\d \d\d:))"
)
_ESCAPE_SEQUENCE = lazy.pattern(r"\\(?:u[0-9a-fA-F]{4}|x[01][0-9a-fA-F]|[nrt\"'\\])")
_WHOLE_LITERAL = lazy.pattern(r"""b?(["'])(?P<inside>.*)\1,? *""", re.DOTALL)
_UNESCAPED = {"n": "\n", "r": "\r", "t": "\t"}
_LOOKALIKES = {"\xa0": " ", "\u200b": "", "\ufeff": "", "“": '"', "”": '"', "‘": "'", "’": "'"}
_ENTITIES = {
    "&quot;": '"',
    "&#39;": "'",
    "&#x27;": "'",
    "&lt;": "<",
    "&gt;": ">",
    "&nbsp;": " ",
    "&amp;": "&",
}
_ENTITY = lazy.pattern("|".join(_ENTITIES))


def strip_colour(text: str) -> str:
    return _COLOUR.sub("", text) if "\x1b" in text or _ANY_CODE.search(text) else text


def restore_characters(text: str) -> str:
    if not text.isascii():
        if not text.strip("\ufffd"):  # Only bytes that were no text.
            return ""
        # A compiler's own curly quotes are part of its message.
        if ": error: " in text:
            text = text.replace("\xa0", " ")
        else:
            for lookalike, plain in _LOOKALIKES.items():  # Far quicker than translating.
                text = text.replace(lookalike, plain)
    if "&" in text:
        text = _ENTITY.sub(lambda match: _ENTITIES[match[0]], text)
    return text


def needs_no_repair(text: str) -> bool:
    """True only where nothing in this module would change any line of the text."""
    if "\x1b" in text or "\r" in text or "\t" in text or ("\\" in text and "\\n" in text):
        return False
    if not text.isascii() and (any(map(text.__contains__, _LOOKALIKES)) or "\ufffd\n" in f"{text}\n"):
        return False
    return not ("&" in text and _ENTITY.search(text)) and strip_colour(text) == text


def is_escaped_log(text: str) -> bool:
    """Whether a string literal in the line holds a whole log."""
    return bool(_ESCAPED_LOG.search(text)) or _is_one_literal(text)


def escaped_lines(text: str) -> list[str]:
    """The lines of an escaped log, less the quotes around it."""
    literal = _WHOLE_LITERAL.fullmatch(text)
    return unescape(literal["inside"] if literal else text).split("\n")


def unescape(text: str) -> str:
    if "\\\\" not in text:  # Then every backslash begins an escape, and the usual one needs no pattern.
        text = text.replace("\\n", "\n")
    return _ESCAPE_SEQUENCE.sub(_unescape, text) if "\\" in text else text


def _is_one_literal(text: str) -> bool:
    is_quoted = text.startswith(('"', "'", "b'", 'b"'))
    return (text.rstrip("\"', ") if is_quoted else text).endswith("\\n")


def _unescape(match: re.Match[str]) -> str:
    code = match[0][1:]
    if code[0] in "ux":
        return chr(int(code[1:], 16)).encode(errors="replace").decode()
    return _UNESCAPED.get(code, code)
