"""The set of signatures in force: the built-in ones, and the user's on top."""

from __future__ import annotations

import binascii
import json
import os
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Any

from vllm_triage.literal_index import LiteralIndex
from vllm_triage.signatures import patterns
from vllm_triage.signatures.builtin import compiled_builtins
from vllm_triage.signatures.model import ASKED_FOR_ROLES, Signature, restore

SignaturePaths = Iterable[str | os.PathLike[str]] | str | os.PathLike[str]

_WINDOW = 2000


class Catalogue:
    """`trusted` are the built-in patterns, which are known to be quick."""

    def __init__(
        self,
        signatures: Mapping[str, Signature],
        index: Mapping[str, Any],
        user_ids: Collection[str] = (),
        trusted: Collection[str] = (),
    ) -> None:
        self.signatures = signatures
        self.user_ids = frozenset(user_ids)
        # Patterns that make a failure, or a stop, of any line.
        self.failure_lines = frozenset(index["failure_lines"])
        # Patterns for lines that say that the run is waiting.
        self.waiting_lines = frozenset(index["waiting_lines"])
        # The ids of the signatures that show a death or a stop.
        self.endings = frozenset(index["endings"])
        self.asked_for = {role: frozenset(names) for role, names in index["asked_for"].items()}
        self.hints, self.warnings, self.waits = (self.asked_for[role] for role in ASKED_FOR_ROLES)
        # Patterns that make a warning of any line.
        self.warning_lines = frozenset(index["warning_lines"])
        self._trusted = trusted
        self.compute_modules: Mapping[str, str] = index["compute_modules"]
        self._literals: Mapping[str, list[str]] = index["literals"]
        self._watched: list[str] = index["watched"]
        self._watches: LiteralIndex[int] = LiteralIndex(index["watches"])
        self._gates: dict[str, LiteralIndex[str]] = {
            name: LiteralIndex(table) for name, table in index["gates"].items()
        }

    def __deepcopy__(self, memo: object) -> Catalogue:
        return self

    @classmethod
    def of(
        cls, signatures: Iterable[Signature], user_ids: Collection[str] = (), trusted: Collection[str] = ()
    ) -> Catalogue:
        from vllm_triage.signatures.indexing import build_index

        by_id = {each.id: each for each in signatures}
        return cls(dict(sorted(by_id.items())), build_index(by_id.values()), user_ids, trusted)

    def extended(self, signatures: list[Signature]) -> Catalogue:
        return self.of(
            [*self.signatures.values(), *signatures], [each.id for each in signatures], self._trusted
        )

    def may_match(self, pattern: str, lowered: str) -> bool:
        """False where the pattern's plain text is missing, so that it need not even be compiled."""
        literals = self._literals[pattern]
        return not literals or any(map(lowered.__contains__, literals))

    def search(self, pattern: str, subject: str, whole: bool = False) -> patterns.Found | None:
        return patterns.search(pattern, subject, whole, is_trusted=pattern in self._trusted)

    def watches(self) -> list[tuple[str, list[str]]]:
        """Each pattern that looks at single lines, with the lower-case texts of which a match holds one."""
        return [(pattern, self._literals[pattern]) for pattern in self._watched]

    def watched_in(self, text: str) -> Iterator[tuple[str, str, patterns.Captures]]:
        """(pattern, text, captures) for each pattern that looks at single lines and finds this one."""
        numbers = self._watches.present(text)
        lowered = text.lower() if numbers else ""
        for pattern in (self._watched[number] for number in sorted(set(numbers))):
            places = [
                place for literal in self._literals[pattern] or [""] if (place := lowered.find(literal)) >= 0
            ]
            start = max(0, min(places) - _WINDOW) if places and len(text) > 2 * _WINDOW else 0
            excerpt = text[start : start + 2 * _WINDOW]
            if places and (match := self.search(pattern, excerpt)):
                yield pattern, excerpt, patterns.captures(match)

    def phrases_in(self, text: str) -> set[str]:
        """The plain texts of signatures, of three words or more, that are somewhere in these lines."""
        return self._phrases.phrases_in(text)

    @cached_property
    def _phrases(self) -> LiteralIndex[None]:
        gates = (literal for index in self._gates.values() for literal in index.literals)
        return LiteralIndex(dict.fromkeys([*self._watches.literals, *gates], ()))

    def candidates(
        self, texts: Mapping[str, tuple[str, str]], among: frozenset[str] | None = None
    ) -> set[str]:
        """The ids of the few signatures that might match an error with these texts."""
        gates = self._gates_of_endings if among is self.endings else self._gates
        return {each for name, index in gates.items() for each in index.present(texts[name][0])}

    @cached_property
    def _gates_of_endings(self) -> dict[str, LiteralIndex[str]]:
        """Each of a log's errors, however many, may be tried for an ending."""
        return {name: index.only(self.endings) for name, index in self._gates.items()}


class _Stored(Mapping[str, Signature]):
    """Signatures as packed JSON, each rebuilt when it is first needed. Its patterns then join `literals`."""

    def __init__(self, texts: dict[str, str], literals: dict[str, list[str]]) -> None:
        self._texts, self._literals = texts, literals
        self._restored: dict[str, Signature] = {}

    def __getitem__(self, name: str) -> Signature:
        if name not in self._restored:
            fields, literals = json.loads(zlib.decompress(binascii.a2b_base64(self._texts[name])))
            self._literals.update(literals)
            self._restored[name] = restore(fields)
        return self._restored[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


@cache
def builtin_catalogue() -> Catalogue:
    compiled = compiled_builtins()
    literals = compiled["index"]["literals"]
    return Catalogue(_Stored(compiled["signatures"], literals), compiled["index"], trusted=literals)


def load_catalogue(paths: SignaturePaths | None = None) -> Catalogue:
    paths = [paths] if isinstance(paths, str | os.PathLike) else list(paths or ())
    if not paths:
        return builtin_catalogue()
    from vllm_triage.signatures.loading import load

    return builtin_catalogue().extended(load(paths, builtin_catalogue().signatures))
