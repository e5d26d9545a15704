"""Work out a value that vLLM will accept, from the limits and choices that its refusal states."""

from __future__ import annotations

import difflib
import re

from vllm_triage.knowledge.computed import Results, Values, count, provides
from vllm_triage.knowledge.releases import Version, parse_release
from vllm_triage.knowledge.tables import table

_TYPO_SIMILARITY = 0.8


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


@provides("meant_choice", "choice_changes")
def closest_choice(values: Values, version: Version) -> Results:
    given = _simplified(str(values.get("given", "")))
    choices = {_simplified(each): each for each in re.findall(r"[\w.-]+", str(values.get("choices", "")))}
    # `glm45` is no typo of `glm47`: another number is another thing.
    alike = [each for each in choices if re.findall(r"\d+", each) == re.findall(r"\d+", given)]
    close = difflib.get_close_matches(given, alike, n=1, cutoff=_TYPO_SIMILARITY)
    if not given or not close:
        return {}
    meant, flag = choices[close[0]], values.get("flag")
    return {"meant_choice": meant, "choice_changes": {flag: meant} if flag else None}


def _simplified(choice: str) -> str:
    return re.sub(r"[-_.]", "", choice.lower())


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
