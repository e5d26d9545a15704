"""Steps for the kinds of fault that a request can have, however a model's code words them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.phrases import compiled
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import replace

_MEDIUM = lazy.pattern(r"(?i)(?<![a-z])(?:image|video|audio)(?!-)|\bframe|\bwaveform")
_PART_OF = {"frame": "video", "waveform": "audio"}
_NAME = lazy.pattern(r"\b[a-z][a-z\d]*(?:_[a-z\d]+)+\b|(?<=[`'])[a-z]+(?=[`'])|\bfps\b")


def known_fault(case: Case, complaint: str) -> Iterator[Step]:
    """`complaint` is the first sentence of a refusal that is known to be about a request."""
    for row in table("requests")["faults"]:
        if found := compiled(row["pattern"]).search(complaint):
            medium = _medium(found.groupdict().get("medium") or complaint)
            values = table("requests")["media"][medium] | found.groupdict() | {"complaint": complaint}
            step = case.step(f"{row['say']}: {{complaint}}.", basis=row.get("basis", "cure"), **values)
            yield replace(step, category=row.get("category", "request"))
            return


def unwanted_fields(case: Case, complaint: str) -> Iterator[Step]:
    """A field that can't be had at all, or not beside another. No other value would mend that."""
    for pattern in table("requests")["unwanted"]:
        if not (found := compiled(pattern).search(complaint)):
            continue
        other = _field(found.groupdict().get("other") or "", is_open=True)
        field = _field(found["field"]) or (other and _field(found["field"], is_open=True))
        if field and other:
            summary = "Keep either `{field}` or `{other}` in the request, and take the other out"
        elif field:
            summary = "Take `{field}` out of the request"
        else:
            continue
        yield case.step(
            f"{summary}: {{complaint}}.", category="request", field=field, other=other, complaint=complaint
        )
        return


def is_field(name: str) -> bool:
    """Of any release, as a client's log names none. A plain word is seldom meant as one."""
    return "_" in name and name[0] != "_" and name in table("request_fields")["names"]


def _medium(text: str) -> str:
    words = (each[0].lower() for each in _MEDIUM.finditer(text))
    media = {_PART_OF.get(each, each) for each in words}
    return media.pop() if len(media) == 1 else "any"


def _field(words: str, is_open: bool = False) -> str | None:
    """The one field that the words are. `is_open` takes any name, such as a processor's argument."""
    names = _NAME.findall(words)
    if len(names) == 1 and (is_open or names[0] in table("request_fields")["names"]) and "=" not in words:
        return str(names[0])
    return _by_words().get(re.sub(r"[ -]", "_", words.lower()).removesuffix("s"))


@cache
def _by_words() -> dict[str, str]:
    """`late chunking` is `late_chunking_params`."""
    needed = table("requests")["never_left_out"]
    names = (each for each in table("request_fields")["names"] if is_field(each) and each not in needed)
    return {each.removesuffix("_params").removesuffix("s"): each for each in names}
