"""Take prompts and generated text out of lines: they can quote any error, and they are private."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from vllm_triage.parsing.reading.repair import restore_characters

Text = tuple[int, str, str]  # line number, host, text

# Every line with such text has one of these.
PROMPT_HINTS = ("rompt", "role", "Generated ", "CompletionOutput(", '"content":')
_MOST_HELD_LINES = 200
_MOST_HELD_CHARS = 4 * 1024**2
_ELIDED = "'…'"


class _Patterns(NamedTuple):
    """`logged` opens what vLLM's request logger prints, and `closing` is what follows that."""

    logged: re.Pattern[str]
    closing: re.Pattern[str]
    literal: re.Pattern[str]
    named: re.Pattern[str]
    in_message: re.Pattern[str]


@cache
def _patterns() -> _Patterns:
    literal = r"""(?:'[^'\\]*(?:\\.[^'\\]*)*(?:'|\\?$)|"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?$))"""
    value = rf"(?:{literal}|\[{literal}(?:, ?{literal})*)"
    return _Patterns(
        re.compile(
            r"(?:(?:Received request \S{1,200}|Request \S{1,200} details): prompt"
            r"""|Generated response \S{1,200}(?: \([a-z ]{1,30}\))?: output): (?=\\*['"])"""
        ),
        re.compile(
            r"""['"], (?:(?:sampling_)?params: \w+Params\(|(?:prompt|output)_token_ids: |finish_reason: )"""
        ),
        re.compile(literal),
        re.compile(rf"""((?:\b[Pp]rompts?|Generated text|^\s*"content)['"]?(?:: *|=)){value}"""),
        re.compile(rf"""(\b(?:content|text)(?:['"]: ?|=)){value}"""),
    )


class PromptFilter:
    """Where a prompt's end is not on its line, later lines wait until it shows or plainly never will."""

    def __init__(self) -> None:
        self._opened: Text | None = None
        self._held: list[Text] = []
        self._held_chars = 0

    @property
    def is_open(self) -> bool:
        return self._opened is not None

    def filter(self, line: Text) -> list[Text]:
        number, host, text = line
        has_hint = any(map(text.__contains__, PROMPT_HINTS))
        if not (has_hint or self._opened or "Params(" in text):
            return [line]
        patterns, text = _patterns(), restore_characters(text)
        opening = patterns.logged.search(text)
        closing = patterns.closing.search(text, 0, opening.start() if opening else len(text))
        released: list[Text] = []
        if closing and (self._opened or "params: " in closing[0]):  # All before it is a prompt's tail.
            opened = self._opened or line
            released = [each for each in self.release() if each[1] != opened[1]]
            if not opening:
                return released
            text = text[closing.end() :]
        elif self._opened and not opening:
            return self._hold(line)
        else:
            released = self.release()
        text, is_open = _without_logged(text)
        if is_open:
            self._opened = line
        return [*released, (number, host, _without_named(text) if has_hint else text)]

    def release(self) -> list[Text]:
        held, self._held, self._held_chars, self._opened = self._held, [], 0, None
        return [(number, host, _without_named(text)) for number, host, text in held]

    def _hold(self, line: Text) -> list[Text]:
        assert self._opened
        if line[0] == self._opened[0]:  # A further piece of a very long line.
            return []
        self._held.append(line)
        self._held_chars += len(line[2])
        is_over = line[0] - self._opened[0] > _MOST_HELD_LINES or self._held_chars > _MOST_HELD_CHARS
        return self.release() if is_over else []


def _without_logged(text: str) -> tuple[str, bool]:
    """The text, and whether its last prompt goes on beyond it."""
    patterns, kept, position = _patterns(), [], 0
    while opening := patterns.logged.search(text, position):
        kept += [text[position : opening.end()], _ELIDED]
        # A prompt may quote a logged request, so its own closing quote is tried first.
        literal = patterns.literal.match(text, opening.end())
        closing = literal and patterns.closing.match(text, literal.end() - 1)
        closing = closing or patterns.closing.search(text, opening.end())
        if closing:
            position = closing.start() + 1
        elif literal and literal.end() < len(text):
            return "".join(kept), not text.startswith(",", literal.end())
        else:
            return "".join(kept), True
    return "".join([*kept, text[position:]]), False


def _without_named(text: str) -> str:
    text = _patterns().named.sub(rf"\1{_ELIDED}", text)
    is_chat = "role'" in text or 'role"' in text or "role=" in text or "CompletionOutput(" in text
    return _patterns().in_message.sub(rf"\1{_ELIDED}", text) if is_chat else text
