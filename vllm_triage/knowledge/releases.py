"""Which vLLM releases a log may be from, and which options each release has."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from vllm_triage import lazy
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import dataclass

Release = tuple[int, ...]
Spans = Sequence[Sequence[str | None]]

_VERSION = lazy.pattern(
    r"(?P<release>\d{1,4}\.\d{1,4}(?:\.\d{1,4}){0,2})(?P<post>\.post\d+)?(?P<early>\.?(?:dev|rc|a|b)\d)?"
)
_BOUND = lazy.pattern(r"\s*(>=|<=|==|<|>)\s*(\d+(?:\.\d+){1,3})\s*")
COMPARISONS = {">=": operator.ge, "<=": operator.le, "==": operator.eq, "<": operator.lt, ">": operator.gt}
# With no word on the version, releases before this one are too unlikely to hedge advice for.
_OLDEST_LIKELY = (0, 6, 0)


@cache
def parse_release(text: str) -> Release:
    numbers = tuple(map(int, text.split(".")))
    return numbers + (0,) * (3 - len(numbers))


def format_release(release: Release) -> str:
    return ".".join(map(str, release))


@cache
def known_releases() -> tuple[Release, ...]:
    return tuple(map(parse_release, table("options")["releases"]))


def parse_range(text: str) -> list[tuple[str, Release]]:
    """Read `>=0.10.1,<0.13`."""
    bounds = [_BOUND.fullmatch(part) for part in text.split(",")]
    if not all(bounds):
        raise ValueError(f"{text!r} is no version range; write it like '>=0.10.1,<0.13.0'")
    return [(bound[1], parse_release(bound[2])) for bound in bounds if bound]


def in_range(release: Release, text: str | None) -> bool:
    return text is None or all(COMPARISONS[sign](release, bound) for sign, bound in parse_range(text))


def in_spans(release: Release, spans: Spans) -> bool:
    release = max(release, known_releases()[0])
    return any(
        (first is None or parse_release(first) <= release) and (end is None or release < parse_release(end))
        for first, end in spans
    )


def value_in(release: Release, history: Mapping[str, Any]) -> Any:
    """A history holds each value under the release that brought it, oldest first."""
    release = max(release, known_releases()[0])
    return next(
        (history[first] for first in reversed(list(history)) if parse_release(first) <= release), None
    )


def canonical_flag(flag: str) -> str:
    name, dot, key = flag.partition(".")
    name = name.replace("_", "-")
    return str(table("options")["aliases"].get(name, name)) + dot + key


def describe_option(name: str) -> dict[str, Any]:
    """The table's entry for a flag or variable; empty for one that no release has."""
    entry: dict[str, Any] = table("options")["flags" if name.startswith("-") else "variables"].get(
        name.partition(".")[0], {}
    )
    return entry


def default_as_json(release: Release, name: str) -> str | None:
    """Of a flag, a variable or a key of a JSON option. None where the source does not state it."""
    if "." in name:
        text: str | None = value_in(release, table("key_defaults")["keys"].get(name, {}))
        return text
    defaults = describe_option(name).get("defaults", {})
    return next((each for each in defaults if in_spans(release, defaults[each])), None)


def known_flags() -> Iterable[str]:
    return list(table("options")["flags"])


def has_option(release: Release, name: str, value: object = None) -> bool:
    """Whether a release accepts this setting. One that the table lacks belongs to someone else."""
    entry = describe_option(name)
    if not entry:
        return True
    if value is False and entry.get("kind") == "switch":
        return in_spans(release, entry["negatable"])
    if isinstance(value, str) and value in entry.get("choices", {}):
        return in_spans(release, entry["choices"][value])
    return in_spans(release, entry["spans"])


@dataclass(frozen=True)
class Version:
    """The releases whose behaviour this vLLM may have: one, two for a development build, or many."""

    candidates: tuple[Release, ...]
    is_stated: bool

    @property
    def is_newer_than_known(self) -> bool:
        return self.candidates[0] > known_releases()[-1]

    def with_options(self, flags: Iterable[str]) -> Version:
        """Only a release that has an option can log it."""
        likely = self.candidates
        for flag in () if self.is_stated else flags:
            likely = tuple(each for each in likely if has_option(each, flag)) or likely
        return Version(likely, self.is_stated)

    @classmethod
    def of(cls, text: str | None, bounds: Iterable[tuple[str | None, str | None]] = ()) -> Version:
        match = _VERSION.match(text or "")
        release = parse_release(match["release"]) if match else ()
        # A build from a checkout without tags calls itself 0.1.dev1234.
        if match and release > (0, 1, 0):
            if not match["early"]:
                return cls((release,), is_stated=True)
            if match["post"]:
                return cls(
                    (release, *[each for each in known_releases() if each > release][:1]), is_stated=True
                )
            return cls((*[each for each in known_releases() if each < release][-1:], release), is_stated=True)
        likely = [each for each in known_releases() if each >= _OLDEST_LIKELY]
        for span in bounds:
            likely = [each for each in likely if in_spans(each, [span])] or likely
        return cls(tuple(likely), is_stated=False)
