"""Take prompts and generated text out of lines: they can quote any error, and they are private."""

from __future__ import annotations

import re

from vllm_triage import lazy
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.repair import restore_characters

Text = tuple[int, str, str]  # line number, host, text

# Every line with such text has one of these.
_HINTS = ("rompt", "role", "Generated ", "CompletionOutput(", '"content":', "Params(")
_MOST_HELD_LINES = 200
_MOST_HELD_CHARS = 4 * 1024**2
_ELIDED = "'…'"
# Any quote after a backslash is inside, so that this also holds in a log that was escaped as a whole.
_QUOTED = r"""(?:'[^']*(?:(?<=\\)'[^']*)*'?|"[^"]*(?:(?<=\\)"[^"]*)*"?)"""
_VALUE = rf"""\[?(?P<only>{_QUOTED})(?:(?<=['"]), ?(?P<last>{_QUOTED})(?=[,\]]|$))*"""
_LITERAL = lazy.pattern(_QUOTED)
# What vLLM's request logger prints before such text, and after it.
_LOGGED = lazy.pattern(
    r"(?:(?:Received request \S{1,200}|Request \S{1,200} details): prompt"
    r"""|Generated response \S{1,200}(?: \([a-z ]{1,30}\))?: output): (?=\\*(?P<quote>['"]))"""
)
_CLOSING = lazy.pattern(
    r"""['"], (?:(?:sampling_)?params: \w+Params\(|(?:prompt|output)_token_ids: |finish_reason: )"""
)
# Where each choice begins with a plain letter, `re` is many times quicker to find one.
_NAMES = "|".join(["Generated text", *(rf"{p}(?:(?<!\w.)|(?<=\\n.))rompts?" for p in "Pp")])
_NAMED, _NAMED_OR_CONTENT = (
    lazy.pattern(rf"""((?:{names})['"]?(?:: *|=)){_VALUE}""") for names in (_NAMES, rf'{_NAMES}|^\s*"content')
)
_IN_MESSAGE = lazy.pattern(rf"""(\b(?:content|text)(?:['"]: ?|=)){_VALUE}""")


class _Opening(NamedTuple):
    """A prompt whose end is not on its line."""

    number: int
    host: str
    quote: str
    is_logged: bool


class PromptFilter:
    """Where a prompt's end is not on its line, later lines wait until it shows or plainly never will."""

    def __init__(self) -> None:
        self._opened: _Opening | None = None
        self._held: list[Text] = []
        self._held_chars = 0
        self.work = 0.0

    @property
    def is_open(self) -> bool:
        return self._opened is not None

    def filter(self, line: Text) -> list[Text]:
        number, host, text = line
        if not (self._opened or has_hint(text)):
            return [line]
        text = restore_characters(text)
        opening = _LOGGED.search(text)
        end = self._end_of_tail(text, opening.start() if opening else len(text), host)
        if end is None and self._opened and not opening:
            return self._hold(line, self._opened)
        released = [each for each in self.release() if end is None or each[1] != host]
        text, quote, is_logged = _without_prompts(text[end or 0 :])
        self.work += prices.PROMPT * (1 + text.count(_ELIDED))
        if quote:
            self._opened = _Opening(number, host, quote, is_logged)
        return [*released, (number, host, text)] if end is None or opening else released

    def drop(self) -> None:
        """Forget an open prompt, whose end may be left out."""
        self._held, self._held_chars, self._opened = [], 0, None

    def release(self) -> list[Text]:
        held = self._held
        self.drop()
        return [(number, host, _without_prompts(text)[0]) for number, host, text in held]

    def _end_of_tail(self, text: str, limit: int, host: str) -> int | None:
        """Where a prompt that began on an earlier line ends, if it does on this one."""
        opened = self._opened
        if (closing := _CLOSING.search(text, 0, limit)) and (opened or "params: " in closing[0]):
            return closing.start() + 1
        if not opened or opened.host != host:
            return None
        end = _first_quote(text, opened.quote) + 1
        return end if 0 < end <= limit and text[end : end + 1] in ("", ",", "}", "]", ")") else None

    def _hold(self, line: Text, opened: _Opening) -> list[Text]:
        number, host, text = line
        if number == opened.number:  # A further piece of a very long line.
            return []
        self._held.append(line)
        self._held_chars += len(text)
        is_other = not opened.is_logged and host == opened.host and _first_quote(text, opened.quote) >= 0
        is_over = number - opened.number > _MOST_HELD_LINES or self._held_chars > _MOST_HELD_CHARS
        return self.release() if is_other or is_over else []


def has_hint(text: str) -> bool:
    """False only for a text with no part of a prompt that can be told."""
    return any(map(text.__contains__, _HINTS))


def ends_in_prompt(text: str) -> bool:
    """Whether a prompt's closing quote is still to come."""
    return has_hint(text) and bool(_without_prompts(text)[1])


def _first_quote(text: str, quote: str) -> int:
    found = re.search(rf"(?<!\\){quote}", text)
    return found.start() if found else -1


def _without_prompts(text: str) -> tuple[str, str, bool]:
    """The text; the quote of a prompt that goes on beyond it, if any; and whether vLLM logged that one."""
    text, quote = _without_logged(text)
    is_logged, length = bool(quote), 0

    def elide(match: re.Match[str]) -> str:
        nonlocal quote
        value = match["last"] or match["only"]
        if match.end() == length and _first_quote(value[1:], value[0]) < 0:
            quote = value[0]
        return match[1] + _ELIDED

    is_chat = "role'" in text or 'role"' in text or "role=" in text or "CompletionOutput(" in text
    named = _NAMED_OR_CONTENT if '"content' in text else _NAMED
    for pattern in (named, _IN_MESSAGE)[: 1 + is_chat]:
        length = len(text)
        text = pattern.sub(elide, text)
    return text, quote, is_logged


def _without_logged(text: str) -> tuple[str, str]:
    kept, position = [], 0
    while opening := _LOGGED.search(text, position):
        kept += [text[position : opening.end()], _ELIDED]
        # A prompt may quote a logged request, so its own closing quote is tried first.
        literal = _LITERAL.match(text, opening.end())
        closing = literal and _CLOSING.match(text, literal.end() - 1)
        closing = closing or _CLOSING.search(text, opening.end())
        if not closing:
            has_ended = literal and text.startswith(",", literal.end())
            return "".join(kept), "" if has_ended else opening["quote"]
        position = closing.start() + 1
    return "".join([*kept, text[position:]]), ""
