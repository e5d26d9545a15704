"""Which releases have a model, and what a model's or a tensor's name gives away."""

from __future__ import annotations

import re
from functools import cache
from typing import Literal

from vllm_triage import lazy
from vllm_triage.knowledge import tables
from vllm_triage.knowledge.accepted import registered
from vllm_triage.knowledge.computed import Results, Values, count, provides
from vllm_triage.knowledge.releases import (
    Release,
    Spans,
    Version,
    format_release,
    in_spans,
    known_releases,
    parse_release,
)

_RELEASE_ADVICE = ("known_architecture", "wanted_releases", "requirement")
_HEAD = lazy.pattern(r"(?:For[A-Z]\w*|LMHeadModel|Model|_?(?:Text|Vision|Audio|Thinker)?Config)$")


@cache
def _table(section: str) -> dict[str, Spans]:
    table: dict[str, Spans] = tables.table("architectures")[section]
    return table


def is_surely(kind: Literal["dense", "unstaged"], architecture: str, version: Version) -> bool:
    """Whether it has no experts, or takes no pipeline stages, in every release that this may be."""
    spans = _table(kind).get(architecture, ())
    return all(in_spans(each, spans) for each in version.candidates)


@provides(*_RELEASE_ADVICE, "support", "full_architecture")
def architecture_releases(values: Values, version: Version) -> Results:
    """For an architecture that vLLM refused. `support` is later, earlier, present or never."""
    name = str(values.get("refused"))
    if spans := _table("architectures").get(name):
        return _release_advice(name, spans, values, version)
    # Trainers save a model under their wrapper's name.
    if (unwrapped := re.sub(r"^(?:FSDP|DDP|Sharded)", "", name)) in _table("architectures"):
        return {"support": "never", "full_architecture": unwrapped}
    # A checkpoint saved from the bare backbone, or with another head, still has a relative that vLLM knows.
    relatives = (each for each in _family(name) if re.search("ForC(?:ausalLM|onditionalGeneration)$", each))
    return {
        "support": "never",
        "full_architecture": max(relatives, key=lambda each: each[:2].istitle(), default=None),
    }


@provides(*_RELEASE_ADVICE, "support")
def lora_releases(values: Values, version: Version) -> Results:
    name = str(values.get("refused"))
    spans = _table("lora").get(name)
    return _release_advice(name, spans, values, version) if spans else {"support": "never"}


@provides(*_RELEASE_ADVICE)
def family_releases(values: Values, version: Version) -> Results:
    """For a model type or config class: the release that added the model, if this one may be older."""
    table = _table("architectures")
    family = _family(str(values.get("family")))
    if not family or all(in_spans(each, table[family[0]]) for each in version.candidates):
        return {}
    advice = _release_advice(family[0], table[family[0]], values, version)
    is_news = parse_release(str(table[family[0]][-1][0])) > version.candidates[0]
    return {name: advice.get(name) for name in _RELEASE_ADVICE} if is_news else {}


@provides("base_model")
def unquantized_model(values: Values, version: Version) -> Results:
    """The original of one of unsloth's bitsandbytes copies."""
    match = re.fullmatch(r"unsloth/([\w.-]+?)(?:-unsloth)?-bnb-4bit", str(values.get("model")))
    names = tables.table("model_names")
    if not match or re.search(names["renamed_variant"], match[1]):
        return {}
    owner = next((owner for start, owner in names["publishers"].items() if match[1].startswith(start)), None)
    return {"base_model": f"{owner}/{match[1]}"} if owner else {}


@provides("tensor_kind")
def tensor_kind(values: Values, version: Version) -> Results:
    """What kind of checkpoint a tensor's name comes from: one of those in the table, or plain."""
    patterns = tables.table("model_names")["tensor_kinds"]
    kinds = (kind for kind, pattern in patterns.items() if re.search(pattern, str(values.get("tensor"))))
    return {"tensor_kind": next(kinds, "plain")}


@provides("parser")
def tool_parser(values: Values, version: Version) -> Results:
    """The tool parser of the model's family, unless this release lacks it."""
    model, families = str(values.get("model") or ""), tables.table("model_names")["tool_parsers"]
    parser = next((families[each] for each in families if re.search(each, model, re.IGNORECASE)), None)
    return {"parser": parser} if parser in registered(version.candidates[-1], "tool_parsers") else {}


@provides("shards")
def shard_count(values: Values, version: Version) -> Results:
    """Into how many slices a layer was cut, from the width of one and that of the whole."""
    part, whole = count(values, "part"), count(values, "whole")
    return {"shards": whole // part} if part and whole and whole > part and whole % part == 0 else {}


def last_release_of(model: str) -> Release | None:
    """For an architecture, or its file's name, that vLLM has dropped."""
    known = _table("architectures")
    ends = [known[each][-1][1] for each in ([model] if model in known else _family(model))]
    if not ends or None in ends:
        return None
    first_without = max(parse_release(str(each)) for each in ends)
    return max(each for each in known_releases() if each < first_without)


def _stem(name: str) -> str:
    return re.sub(r"[\W_]", "", _HEAD.sub("", name)).lower()


def _family(name: str) -> list[str]:
    """The architectures that share a name's stem, oldest first."""
    table, stem = _table("architectures"), _stem(name)
    members = (each for each in table if stem and _stem(each) == stem)
    return sorted(members, key=lambda each: parse_release(str(table[each][-1][0])))


def _release_advice(name: str, spans: Spans, values: Values, version: Version) -> Results:
    if version.is_stated and all(in_spans(each, spans) for each in version.candidates):
        return {"support": "present"}
    first, end = str(spans[-1][0]), spans[-1][1]
    if end is None:
        support, wanted, requirement = "later", f"{first} or later", f"vllm>={first}"
    else:
        last = format_release(max(each for each in known_releases() if each < parse_release(end)))
        support = "later" if version.candidates[-1] < parse_release(end) else "earlier"
        wanted = last if first == last else f"{first} to {last}"
        requirement = f"vllm>={first},<={last}"
    return {
        "support": support,
        "known_architecture": name,
        "wanted_releases": wanted,
        # Other platforms' builds are not on PyPI.
        "requirement": requirement if values.get("platform") in (None, "cuda") else None,
    }
