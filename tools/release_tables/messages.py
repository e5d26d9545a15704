"""Find the signatures that wait for a message which vLLM has dropped or reworded."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from vllm_triage.knowledge.releases import parse_release
from vllm_triage.literals import required_literals
from vllm_triage.signatures.model import Signature

from .source import Release

_SEAM = re.compile(r"""["']\s*\\?\n\s*(?:\+\s*)?f?["']""")
_QUOTED = re.compile(r"""(?m)^[^#"'\n]*(["'][^\n]* [^\n]*["'])""")
_SYNTAX = re.compile(
    r"\(\?(?:P?<\w+>|<?[:=!])|\\[a-zA-Z]|(?<!\\)(?:\[(?:\\.|[^\]])*\]|\{[\d,]*\}|[()|.*+?^$])"
)
# Shorter texts turn up in unrelated strings.
_SHORTEST_LITERAL, _SHORTEST_PIECE = 12, 6


@dataclass(frozen=True)
class Lapse:
    """A text that a signature matches, and the last release that printed it so."""

    signature: str
    last_release: str
    text: str
    is_reworded: bool

    def __str__(self) -> str:
        fate = "reworded" if self.is_reworded else "dropped"
        return f"{self.signature}: {self.text!r} was {fate} after {self.last_release}"


class Messages:
    """The strings in the source of all releases, each with the last release that has it."""

    def __init__(self) -> None:
        self._last: dict[str, str] = {}
        self._releases: list[str] = []

    def add(self, release: Release) -> None:
        self._releases = sorted([*self._releases, release.version], key=parse_release)
        later = set(self._releases[self._releases.index(release.version) :])
        for module in release.modules:
            # Joining adjacent strings by pattern is ten times as fast as parsing every module.
            for text in _QUOTED.findall(_SEAM.sub("", release.text(module)).lower()):
                if self._last.get(text) not in later:
                    self._last[text] = release.version

    def lapses(self, signatures: Iterable[Signature]) -> list[Lapse]:
        """Those of signatures that have no message left, and all that the newest release caused."""
        texts = "\n" + "\n".join(self._last) + "\n"
        found: list[Lapse] = []
        for signature in signatures:
            patterns = (text for each in signature.match for text in (each.message, each.line) if text)
            traced = dict.fromkeys(
                each for pattern in patterns for each in self._trace(signature.id, pattern, texts)
            )
            lapsed = [each for each in traced if each.last_release != self._releases[-1]]
            found += (
                each
                for each in lapsed
                if len(lapsed) == len(traced) or each.last_release == self._releases[-2]
            )
        return sorted(found, key=lambda each: parse_release(each.last_release), reverse=True)

    def _trace(self, signature: str, pattern: str, texts: str) -> Iterator[Lapse]:
        """A message is the string that holds the most of a pattern's plain text."""
        pieces = {re.sub(r"\\(.)", r"\1", piece).lower() for piece in _SYNTAX.split(pattern)}
        for literal in required_literals(pattern):
            if len(literal) < _SHORTEST_LITERAL:
                continue
            fits = [
                (sum(len(p) for p in pieces if len(p) >= _SHORTEST_PIECE and p in text), self._last[text])
                for text in _lines_with(literal, texts)
            ]
            if fits:
                _, last = max(fits, key=lambda fit: (fit[0], parse_release(fit[1])))
                yield Lapse(
                    signature, last, literal, any(parse_release(r) > parse_release(last) for _, r in fits)
                )


def _lines_with(literal: str, texts: str) -> Iterator[str]:
    end = 0
    while "\n" not in literal and (start := texts.find(literal, end)) >= 0:
        end = texts.index("\n", start)
        yield texts[texts.rindex("\n", 0, start) + 1 : end]
