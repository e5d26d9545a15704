"""Steps from a config field that was refused, mostly by pydantic: a wrong value, or a key that is unknown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.edits import DROPPED
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.limits import nearest_within, out_of_range
from vllm_triage.advice.steps.words.values import ARGUMENT, nearest_step
from vllm_triage.knowledge.nearest import as_json, nearest_key
from vllm_triage.knowledge.releases import canonical_flag
from vllm_triage.knowledge.spelling import name_for, scalar

# After the field's name may come the member of a union, or the index, that was being tried.
_FIELD_ERROR = lazy.pattern(
    r"^(?P<field>[a-z_][\w.]*?)(?:\.[^\s.]*[\[-]\S*|\.(?:int|str|float|bool|\d+))?\n"
    r"(?P<complaint>.+?) \[type=(?P<kind>\w+)(?:, input_value=(?P<value>.*), input_type=)?",
    re.MULTILINE,
)
_INVALID_JSON = lazy.pattern(r"\[type=json_invalid, input_value=(['\"])(?P<text>.*)\1, input_type")
_UNKNOWN_KEYS = lazy.pattern(
    r"(?i:unexpected|unknown|unrecognized|unsupported|invalid) "
    r"[\w -]{0,40}?(?:keys?|arguments?|fields?)\b(.*)"
)
_VALID_ONES = lazy.pattern(r"(?i)\b(?:valid|allowed|supported|known|expected)\b")
_SUCCESSOR = lazy.pattern(
    r"(\w+)[`']? (?:was|is|has been) (?:removed|renamed|deprecated|not a valid)\b"
    r".{0,60}?\b(?i:use|to|pass) [`']?(\w+)"
)
_LOWER_BOUNDS = {"greater_than": ">", "greater_than_equal": ">="}
_UNKNOWN = ("unexpected_keyword_argument", "extra_forbidden")
_MOST_FIELDS = 5


def refused_fields(case: Case) -> Iterator[Step | None]:
    settings, scope = case.settings, _option_being_read(case)
    if "validation error" in case.message and (case.is_from_vllm or scope):
        errors: dict[str, re.Match[str]] = {}
        for found in _FIELD_ERROR.finditer(case.message):  # Each member of a union complains.
            errors.setdefault(found["field"], found)
        refused = list(errors.values())[:_MOST_FIELDS]
        steps = [_from_pydantic(case, found, scope) for found in refused]
        unknown_too = [
            each["field"]
            for each, step in zip(refused, steps, strict=True)
            if not step and each["kind"] in _UNKNOWN
        ]
        yield from _together(case, list(filter(None, steps)), unknown_too)
    if scope and (invalid := _INVALID_JSON.search(case.message)) and "..." not in invalid["text"]:
        yield nearest_step(case, scope, invalid["text"])
    if unknown := _UNKNOWN_KEYS.search(_VALID_ONES.split(case.message)[0]):
        keys = tuple(f".{key}" for key in re.findall(r"['\"`](\w+)['\"`]", unknown[1].partition("[type=")[0]))
        yield from (
            _unknown_key(case, name, value) for name, value in settings.given.items() if name.endswith(keys)
        )


def renamed_key(case: Case) -> Iterator[Step]:
    """The message names a key's successor, which takes the user's value."""
    settings, scope, renamed = case.settings, _option_being_read(case), _SUCCESSOR.search(case.message)
    if renamed and settings.accepted(f"{scope}.{renamed[2]}"):
        name = f"{scope}.{renamed[1]}"
        # argparse fails before the arguments are logged.
        if name in settings.given or ARGUMENT.search(case.message):
            yield _renamed(case, name, renamed[2], settings.given.get(name))


def _option_being_read(case: Case) -> str | None:
    argument = ARGUMENT.search(case.message)
    return canonical_flag(argument["flag"]) if argument else case.scope


def _together(case: Case, steps: list[Step], unknown: list[str]) -> list[Step]:
    """vLLM refuses the option until each of its faults is mended, so they make one step."""
    if not steps or len(steps) + len(unknown) == 1:
        return steps
    summaries: list[str] = []
    values: dict[str, Any] = {"unknown": ", ".join(unknown)}
    for index, step in enumerate(steps):  # Each has placeholders of the same names.
        summaries += [re.sub(r"\{(\w+)\}", rf"{{\1_{index}}}", step.rule.summary)] if step.rule else []
        values |= {f"{name}_{index}": each for name, each in step.values.items()}
    summaries += ["Also drop `{unknown}`, which this release does not have."] if unknown else []
    return [case.step(" ".join(summaries), *(each.values["changes"] for each in steps), **values)]


def _from_pydantic(case: Case, found: re.Match[str], scope: str | None) -> Step | None:
    settings, field, kind, complaint = case.settings, found["field"], found["kind"], found["complaint"]
    given = _input_value(found["value"] or "")
    if kind in _UNKNOWN:
        key = f"{scope}.{field}"
        return _unknown_key(case, key, settings.given.get(key, given)) if scope else None
    # argparse names the option that holds the field, though a flag of that name may exist too.
    name = None if ARGUMENT.search(case.message) else settings.for_field(field, scope)
    name = name or (f"{scope}.{field}" if scope else None)
    # `--kv-cache-dtype` fills the field `cache_dtype`.
    filling = (each for each, value in settings.given.items() if value == given and each[0] == "-")
    name = name or next((each for each in filling if name_for(each).endswith(field)), None)
    if not name or (settings.is_complete and name.partition(".")[0] not in settings.given):
        return None  # vLLM derived it from another of the user's values.
    listed = complaint.removeprefix("Input should be ") if kind in ("literal_error", "enum") else None
    if step := nearest_step(case, name, given, listed):
        return step
    limit = scalar(complaint.rpartition(" ")[2])
    if kind in _LOWER_BOUNDS and "." in name and isinstance(limit, int) and not settings.dropping(name):
        return case.change({name: nearest_within(None, _LOWER_BOUNDS[kind], limit)}, " or more")
    if kind.startswith(("greater", "less")):
        return out_of_range(case, name, given, is_fraction=False)
    if kind == "missing":
        return case.step(f"Add {settings.spelled(name)}, which is required.")
    wanted = re.split(", (?:unable to|got a) ", complaint.removeprefix("Input should be "))[0]
    is_news = complaint.startswith("Input should be ") and not case.is_diagnosed
    return case.step(f"Make {settings.spelled(name)} {{wanted}}.", wanted=wanted) if is_news else None


def _input_value(text: str) -> Any:
    """None where pydantic shortened it, or it is an object."""
    value = None if "..." in text else as_json(f"[{text}]")
    return value[0] if value else None


def _unknown_key(case: Case, name: str, value: Any) -> Step | None:
    settings, (parent, _, key) = case.settings, name.rpartition(".")
    takes = settings.accepted(parent)
    if meant := nearest_key(key, takes.fields if takes else ()):
        return _renamed(case, name, meant, value)
    flag, removal = settings.for_field(key), settings.dropping(name)
    if flag and "." not in flag and removal:
        summary = f"Move {settings.spelled(name)} out to {settings.spelled(flag)}, an option of its own."
        return case.step(summary, removal, settings.setting(flag, value))
    why = ", which this release does not have"
    return case.drop(name, why) or (
        None if case.is_diagnosed else case.step(f"Drop {settings.spelled(name)}{why}.")
    )


def _renamed(case: Case, name: str, key: str, value: Any) -> Step:
    settings = case.settings
    summary = f"Write `{key}` in place of {settings.spelled(name)}."
    if value is None:
        return case.step(summary, leads=True)
    is_own_flag = settings.dropping(name) == {name: None}  # As in `-cc.level 3`.
    removal = {name: None} if is_own_flag else settings.setting(name, DROPPED)
    return case.step(summary, removal, settings.setting(f"{name.rpartition('.')[0]}.{key}", value))
