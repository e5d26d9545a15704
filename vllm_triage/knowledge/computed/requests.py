"""Read what the server's check of a request's body says."""

from __future__ import annotations

import re

from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.nearest import as_fraction
from vllm_triage.knowledge.releases import Version

# A word with a hyphen, such as `typed-dict`, is pydantic's name for a type.
_PLACE = r"\bloc\W+body\b((?:(?:\.|[\\'\"]{0,5}, ?[\\'\"]{0,5})(?!msg\b)\w+(?![\w-]))*)"


@provides("field_path")
def request_field(values: Values, version: Version) -> Results:
    """`body.messages.0.UserMessage.role` gives `messages[0].role`; a union's members are no fields."""
    place = re.search(_PLACE, str(values.get("whole_message", "")))
    parts = re.findall(r"\w+", place[1]) if place else []
    kept = (each for each in parts if not each[0].isupper() and each not in ("str", "int", "list"))
    path = "".join(f"[{each}]" if each.isdecimal() else f".{each}" for each in kept)
    return {"field_path": path[1:] if path[:1] == "." else None}


@provides("meant_fraction")
def percentage_as_fraction(values: Values, version: Version) -> Results:
    given = re.search(r"1\], got ([\d.]*\d)", str(values.get("whole_message", "")))
    return {"meant_fraction": given and as_fraction(given[1])}
