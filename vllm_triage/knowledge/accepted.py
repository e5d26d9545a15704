"""What each flag, field of a JSON option and environment variable takes, by release."""

from __future__ import annotations

from functools import cache

from vllm_triage.knowledge.releases import Release, canonical_flag, in_spans, value_in
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import dataclass


@dataclass(frozen=True)
class Accepted:
    """The values that one setting takes in one release. Whatever is empty is not known."""

    types: tuple[str, ...] = ()
    """Of bool, int, size (an int that may be written `4k`), float, str, list, object and null.
    For a flag that takes several words, those of each word."""
    choices: tuple[str, ...] = ()
    is_open: bool = False
    """Whether vLLM lets a value beyond `choices`, or a key beyond `fields`, pass."""
    any_case: bool = False
    registry: str | None = None
    """The registry that `choices` come from, to which plugins can add."""
    bounds: tuple[tuple[str, float], ...] = ()
    """Such as `(">", 0)`."""
    is_conditional: bool = False
    """Whether `bounds` are enforced only while the option's feature is on."""
    fields: tuple[str, ...] = ()
    path: str | None = None
    """`file`, `folder` or `any`."""
    words: str = "1"
    """How many words follow a flag: a number, `?`, `+` or `*`."""
    aliases: tuple[str, ...] = ()


@cache
def accepted(release: Release, name: str) -> Accepted | None:
    """For `--dtype`, `--compilation-config.mode` or `VLLM_PORT`; None if the release lacks it."""
    name = canonical_flag(name) if name.startswith("-") else name
    entry = value_in(release, table("accepted")["names"].get(name, {}))
    if entry is None:
        return None
    registry = entry.get("registry")
    return Accepted(
        types=tuple(entry.get("types", ())),
        choices=registered(release, registry) if registry else tuple(entry.get("choices", ())),
        is_open=entry.get("open", False),
        any_case=entry.get("any_case", False),
        registry=registry,
        bounds=tuple(map(tuple, entry.get("bounds", ()))),
        is_conditional=entry.get("conditional", False),
        fields=_names_under(release, name),
        path=entry.get("path"),
        words=entry.get("words", "1"),
        aliases=tuple(entry.get("aliases", ())),
    )


def registered(release: Release, kind: str) -> tuple[str, ...]:
    """vLLM's own tool_parsers, reasoning_parsers, attention_backends, moe_backends, quantizations,
    load_formats or connectors."""
    entries = ((*key.split("/", 1), spans) for key, spans in table("accepted")["registered"].items())
    return tuple(name for each, name, spans in entries if each == kind and in_spans(release, spans))


def settings(release: Release) -> tuple[str, ...]:
    """Every flag and variable of a release."""
    return _names_under(release, "")


def _names_under(release: Release, parent: str) -> tuple[str, ...]:
    histories = table("accepted")["names"]
    present = (name for name in _children().get(parent, ()) if value_in(release, histories[name]) is not None)
    return tuple(name.rpartition(".")[2] for name in present)


@cache
def _children() -> dict[str, list[str]]:
    children: dict[str, list[str]] = {}
    for name in table("accepted")["names"]:
        children.setdefault(name.rpartition(".")[0], []).append(name)
    return children
