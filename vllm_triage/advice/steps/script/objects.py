"""Steps for one of vLLM's objects, or a result, that is used for what it is not."""

from __future__ import annotations

import re

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.script.slip import Slip
from vllm_triage.knowledge.interface import Interface, Types
from vllm_triage.knowledge.nearest import nearest_key
from vllm_triage.knowledge.tables import table

_NO_ATTRIBUTE = lazy.pattern(r"(?:type object )?'(?P<cls>\w+)'(?: object)? has no attribute '(?P<name>\w+)'")
_RESULT = lazy.pattern(r"\b(?:[A-Z]\w+Output|Logprob|BeamSearchSequence)\b")
_INDEXED = lazy.pattern(r"(?<=')\w+Params(?=' object (?:is not subscriptable|does not support item))")
_OF_A_RESULT = lazy.pattern(r"\.outputs(?:\[\w+\])?\.(?:text|token_ids|logprobs)|llm\w*\.(?:generate|chat)\(")
_RESULTS_NAME = lazy.pattern(r"(?i)out|res|completion|gen|answer")
_KEY = lazy.pattern(r"""\[['"](\w+)['"]\]""")
_DEEPEST_PATH = 2


def missing_attribute(slip: Slip) -> Step | None:
    found = _NO_ATTRIBUTE.match(slip.message)
    if not found or not slip.is_in_script or not slip.interface.members(found["cls"]):
        return None
    cls, name = found["cls"], found["name"]
    absence, values = slip.absence(f"{cls}.{name}"), {"attribute": name}
    why = absence.explain(f"{cls}.{{attribute}}", f"`{cls}` has no `{{attribute}}`.")
    if absence.added_in:
        return slip.upgrade(absence.added_in, why, values)
    for row, _ in slip.rows("attributes", name, of=cls):
        return slip.habit(row, why, values)
    if name in slip.interface.members(cls):
        return None
    if meant := _meant(slip, cls, name, may_guess=not absence.removed_in):
        return slip.step(f"Write `{meant}` in place of `.{{attribute}}`.", why, values=values)
    if absence.removed_in:
        summary = f"Do without `{{attribute}}`, or go back to a vLLM before {absence.removed_in}."
        return slip.step(summary, why, values=values)
    is_for_text = hasattr(str, name) or name in table("habits")["texts"]
    return _to_payload(slip, cls, why, values) if is_for_text else None


def _meant(slip: Slip, cls: str, name: str, may_guess: bool) -> str | None:
    """The attribute of that name in an object that this one holds, or else the nearest name."""
    interface = slip.interface
    if path := _path(interface, cls, table("sampling")["other_names"].get(name, name)):
        return path
    # What a result's answer has counts too, but its prompt's namesakes are not what was meant.
    for owner in (*(["CompletionOutput"] if cls == "RequestOutput" else ()), cls) if may_guess else ():
        if nearest := nearest_key(name, interface.members(owner)):
            is_uncalled = interface.has_call(f"{owner}.{nearest}") and f".{name}(" not in slip.statement
            return f"{_path(interface, cls, nearest)}{'()' * is_uncalled}"
    return None


def result_taken_for_its_value(slip: Slip) -> Step | None:
    """Added, indexed, written or turned into JSON, as if it were text, a number or a dictionary."""
    named = _RESULT.search(slip.message) or _INDEXED.search(slip.message)
    named = named if slip.error.exception == "TypeError" else None
    if not named or (slip.inside and not slip.is_at_reception) or not slip.interface.members(named[0]):
        return None
    cls, why = named[0], f"A `{named[0]}` is an object with attributes, and no text, list or dictionary."
    for key in _KEY.findall(slip.statement) if re.search("subscriptable|item", slip.message) else ():
        if path := _path(slip.interface, cls, key):
            return slip.step(f'Write `{path}` in place of `["{key}"]`.', why)
    return _to_payload(slip, cls, why, {})


def list_taken_for_its_item(slip: Slip) -> Step | None:
    found = _NO_ATTRIBUTE.match(slip.message)
    if not found or found["cls"] != "list" or not slip.is_in_script:
        return None
    name, interface = found["name"], slip.interface
    before = re.search(rf"(\.?)(\w+)(?:\(.*\))?\.{name}\b", slip.statement)
    # Any list may lack `text`, so the statement must show vLLM, or the log must and the list's name agree.
    is_shown = _OF_A_RESULT.search(slip.statement)
    if not before or not (is_shown or (slip.has_run and _RESULTS_NAME.search(before[2]))):
        return None
    holders = ("LLM", "RequestOutput", "BeamSearchOutput") if before[1] else ()
    held = next(filter(None, (_item(interface.members(cls).get(before[2], ())) for cls in holders)), None)
    if not (path := _path(interface, held or "RequestOutput", name)):
        return None
    why = (
        f"`{before[2]}` gives a list of `{held}`"
        if held
        else "`generate()` and `chat()` return a list of results"
    )
    summary = f"Write `[0]{path}` in place of `.{name}`, or loop over the list."
    return slip.step(summary, f"{why}, even where there is only one.")


def field_not_asked_for(slip: Slip) -> Step | None:
    is_vllms = slip.has_run or ".outputs[" in slip.statement
    if "NoneType" not in slip.message or not slip.is_in_script or not is_vllms:
        return None
    for name in re.findall(r"\.(\w+)", slip.statement):
        for row, _ in slip.rows("filled_by", name, statement=slip.statement):
            return slip.habit(row, f"A result's `{name}` is None unless it was asked for.")
    return None


def _to_payload(slip: Slip, cls: str, why: str, values: dict[str, str]) -> Step | None:
    paths = (_path(slip.interface, cls, each) for each in table("habits")["payloads"])
    path = next(filter(None, paths), None) if _RESULT.match(cls) else None
    if not path:
        return None
    return slip.step(f"Read the value from `{path}` of the `{cls}`.", why, values=values)


def _path(interface: Interface, cls: str, name: str, depth: int = _DEEPEST_PATH) -> str | None:
    """`text` is at `.outputs[0].text` of a `RequestOutput`."""
    members = interface.members(cls)
    if name in members:
        return f".{name}"
    for field, types in members.items() if depth else ():
        item = _item(types)
        # `EmbeddingRequestOutput` holds an `EmbeddingOutput`, by a type variable.
        inner = item or (cls.replace("Request", "") if field == "outputs" else "")
        is_held = inner != cls and _RESULT.match(inner) and not interface.has_call(f"{cls}.{field}")
        if is_held and (rest := _path(interface, inner, name, depth - 1)):
            return f".{field}{'[0]' if item else ''}{rest}"
    return None


def _item(types: Types) -> str | None:
    return next((found[1] for each in types if (found := re.fullmatch(r"list\[(\w+)\]", each))), None)
