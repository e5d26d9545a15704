"""Work out a value that vLLM will accept, from the limits and choices that its refusal states."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile

from vllm_triage.knowledge.accepted import accepted
from vllm_triage.knowledge.computed import Results, Values, count, provides
from vllm_triage.knowledge.nearest import nearest_value
from vllm_triage.knowledge.releases import Release, Version, format_release, known_releases, parse_release
from vllm_triage.knowledge.spelling import name_for
from vllm_triage.knowledge.tables import table


@provides("longest_length")
def longest_model_length(values: Values, version: Version) -> Results:
    """vLLM accepts a length up to either of the config's two limits."""
    limits = [count(values, name) for name in ("derived_length", "stated_length")]
    return {"longest_length": max(filter(None, limits), default=None)}


@provides("allowed_rank")
def allowed_lora_rank(values: Values, version: Version) -> Results:
    rank = count(values, "rank")
    if rank is None:
        return {}
    newest, ranks = version.candidates[-1], table("option_history")["lora_ranks"]
    allowed = (each for first in ranks if parse_release(first) <= newest for each in ranks[first])
    return {"allowed_rank": next((each for each in allowed if each >= rank), None)}


@provides(
    "meant_choice", "choice_changes", "choice_release", "choice_pin", "related_choices", "plugins_choices"
)
def closest_choice(values: Values, version: Version) -> Results:
    """For the value `given` to `flag`: the later release that takes it, or else the value that was meant."""
    given, flag = str(values.get("given", "")), str(values.get("flag") or "")
    if release := _later_release(flag, given, version):
        # Other platforms' builds are not on PyPI.
        pin = f"vllm>={release}" if values.get("platform") in (None, "cuda") else None
        return {"choice_release": release, "choice_pin": pin}
    listed = re.findall(r"[\w.-]+", str(values.get("choices", "")))
    choices = listed or _choices(version.candidates[-1], flag)
    meant = None if given in choices else nearest_value(given, choices)
    related = [] if meant else [each for each in choices if re.match(rf"{re.escape(given)}[_-]", each)]
    return {
        "meant_choice": meant,
        "choice_changes": {flag: meant} if flag and meant else None,
        "related_choices": ", ".join(related) or None,
        "plugins_choices": None if meant else _of_a_plugin(flag, listed, values, version),
    }


def _of_a_plugin(flag: str, listed: Sequence[str], values: Values, version: Version) -> str | None:
    """The listed names that the release does not bring, where the user loads a plugin for that option."""
    plugins = (name for name, user in table("option_effects")["plugins"].items() if user == flag)
    built_in = (
        _choices(version.candidates[-1], flag)
        if version.is_stated and not version.is_newer_than_known
        else ()
    )
    if not built_in or not any(values.get(name_for(each)) for each in plugins):
        return None
    return " or ".join(each for each in listed if each not in built_in) or None


def _choices(release: Release, flag: str) -> Sequence[str]:
    entry = accepted(release, flag) if flag else None
    return entry.choices if entry else ()


def _later_release(flag: str, given: str, version: Version) -> str | None:
    """The release from which all take the value, if this one may be older."""
    taking = list(takewhile(lambda each: given in _choices(each, flag), reversed(known_releases())))
    if not taking or taking[-1] <= version.candidates[0]:
        return None
    # Where earlier releases list no choices, nothing says that they lack this one.
    before = max((each for each in known_releases() if each < taking[-1]), default=None)
    return format_release(taking[-1]) if before and _choices(before, flag) else None


@provides("json_changes")
def pairs_as_json(values: Values, version: Version) -> Results:
    """`image=4,video=1` is how older releases took --limit-mm-per-prompt."""
    text = str(values.get("given", ""))
    if not values.get("flag") or not re.fullmatch(r"\w+=\d{1,9}(?:,\w+=\d{1,9})*", text):
        return {}
    pairs = (pair.split("=") for pair in text.split(","))
    return {"json_changes": {values["flag"]: {name: int(limit) for name, limit in pairs}}}


@provides("output_room", "needed_length")
def request_length(values: Values, version: Version) -> Results:
    limit, prompt, output = (count(values, name) for name in ("limit", "prompt_tokens", "output_tokens"))
    if not limit or not prompt:
        return {}
    return {
        "output_room": limit - prompt if output and prompt < limit else None,
        "needed_length": prompt + (output or 1),
    }
