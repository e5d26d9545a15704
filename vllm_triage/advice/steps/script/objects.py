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
_KEY = lazy.pattern(r"""\[['"](\w+)['"]\]""")
_DEEPEST_PATH = 2


def missing_attribute(slip: Slip) -> Step | None:
    found = _NO_ATTRIBUTE.match(slip.message)
    if not found or not slip.is_in_script or not slip.interface.members(found["cls"]):
        return None
    cls, name = found["cls"], found["name"]
    slip.lacking(f"{cls}.{name}")
    members, history, values = slip.interface.members(cls), slip.history(f"{cls}.{name}"), {"attribute": name}
    why = f"`{cls}.{{attribute}}` {history}." if history else f"`{cls}` has no `{{attribute}}`."
    if history.startswith("came"):
        release = history.rpartition(" ")[2]
        return slip.step(f"Upgrade to vLLM {release} or later.", why, upgrade_to=release, values=values)
    for row, _ in slip.rows("attributes", name, of=cls):
        return slip.step(row["say"], why, needs=row.get("needs"), values=values)
    if name in members:
        return None
    if _RESULT.match(cls) and (path := _path(slip.interface, cls, name)):
        return slip.step(f"Write `{path}` in place of `.{{attribute}}`.", why, values=values)
    if history:
        summary = f"Do without `{{attribute}}`, or go back to a vLLM before {history.rpartition(' ')[2]}."
        return slip.step(summary, why, values=values)
    if meant := table("sampling")["other_names"].get(name) if cls == "SamplingParams" else None:
        return slip.step(f"Write `.{meant}` in place of `.{{attribute}}`.", why, values=values)
    if meant := nearest_key(name, members):
        summary = f"Write `.{meant}` in place of `.{{attribute}}`."
        return slip.step(summary, why, needs=f"{cls}.{meant}", values=values)
    return _to_payload(slip, cls, why, values)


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
    # Other libraries have lists of things with `text`, so the statement or the log must show vLLM.
    has_run = slip.failure.context.setup.invocation is not None
    before = re.search(rf"\.(\w+)(?:\(.*\))?\.{name}\b", slip.statement)
    for cls in ("LLM", "RequestOutput", "BeamSearchOutput"):
        item = _item(interface.members(cls).get(before[1], ())) if before else None
        if before and item and (path := _path(interface, item, name)):
            summary = f"Write `[0]{path}` in place of `.{name}`, or loop over the list."
            return slip.step(
                summary, f"`{before[1]}` gives a list of `{item}`, even where there is only one."
            )
    path = _path(interface, "RequestOutput", name) if has_run or name == "outputs" else None
    if not path:
        return None
    why = "`generate()` and `chat()` return a list with one result for each prompt, even for one prompt."
    return slip.step(f"Write `[0]{path}` in place of `.{name}`, or loop over the list.", why)


def field_not_asked_for(slip: Slip) -> Step | None:
    if "NoneType" not in slip.message or not slip.is_in_script:
        return None
    has_run = slip.failure.context.setup.invocation is not None or ".outputs[" in slip.statement
    for field, asking in table("habits")["filled_by"].items() if has_run else ():
        if re.search(rf"\.{field}\b(?!\.(?:content|token_logprobs))", slip.statement):
            return slip.step(asking, f"A result's `{field}` is None unless it was asked for.")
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
