"""Trace a value that an error quotes back to the setting that gave it."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.choices import is_for_the_user, listing_in
from vllm_triage.knowledge.spelling import flag_for
from vllm_triage.knowledge.tables import table
from vllm_triage.report import Basis

_REMEDY = lazy.pattern(r"[.;] (?:[Pp]lease )?[Uu]se ")
# What is asked for is not what is refused.
_DEMANDED = lazy.pattern(
    r"(?: requires| needs| must (?:be|have)|\(only| only supports| supports only) .{1,300}?"
    r"(?=[;:()]|\.\s|\.?$| (?:but|with|when|for|on|not|got|found|received|which|while) )"
)
_TYPE_OF_ACTIVATIONS = lazy.pattern(r"\b(got )torch\.")
_WANTED_FORM = lazy.pattern(
    r"(?P<refusal>\b(?:Invalid|Unknown|Unsupported|Malformed) .{1,200}?)"
    r" (?P<form>(?:must|should) .{1,200}?)(?:\.?$|\. | \[type=)"
)
_LAST_QUOTED = lazy.pattern(r": '([^'\s]{4,200})'$")
_SHORTEST_VALUE = 3
_COMMON_VALUES = {
    *("auto", "none", "true", "false", "all", "default", "model", "vllm", "online", "pooling", "generate"),
    "transformers",
    *("cuda", "cpu", "npu", "xpu", "tpu", "hpu"),
}


def from_quoted_values(case: Case, wanted: Container[str]) -> Iterator[Step | None]:
    """A refusal quotes a value, and only the command shows whose it is."""
    complaint = _DEMANDED.sub("", _REMEDY.split(case.message, maxsplit=1)[0])
    complaint = _TYPE_OF_ACTIVATIONS.sub(r"\1", complaint) if "activation" in case.message else complaint
    quoted = quoted_values(case, complaint) if case.is_refusal and case.phase != "serving" else ()
    # A kernel's refusal also names the format that it was given, and another kernel may take that.
    for name, value in sorted(quoted, key=lambda each: not each[0].endswith("backend")):
        is_a_model_s = name in table("readers")["named_after_models"] and value not in complaint
        if name in wanted or is_a_model_s or _is_another_s(case, name, value):
            continue
        top = name.partition(".")[0]
        is_whole_feature = name.partition(".")[2] in table("option_effects")["kind_keys"]
        basis: Basis = "cure" if case.surely_means(name) else "test"
        why = ", which gives the `{quoted}` that the message quotes"
        if case.settings.may_be_needed(name):
            yield case.step(f"Check {case.settings.spelled(name)}{why}.", basis="test", quoted=value)
            continue
        why += ", or choose another `method` there" if name.endswith(".method") else ""
        yield case.drop(top if is_whole_feature else name, why, basis, quoted=value)


def _is_another_s(case: Case, name: str, value: str) -> bool:
    """Weights, caches and encoders can all be `fp8`. The message may say whose value it means."""
    fields = re.findall(rf"(\w+_\w+)=\W?{re.escape(value)}\b", case.message)
    owners = {case.settings.for_field(each, case.scope) for each in fields}
    subject = table("readers")["shared_values"].get(f"{name} {value}", "")
    is_elsewhere = case.phase != "configuring" and not re.search(subject, f"{case.message} {case.raised_in}")
    return is_elsewhere or (bool(owners) and owners.isdisjoint({name, None}))


def draft_s_own(case: Case) -> Iterator[Step | None]:
    """A draft model is checked in the same words as the main one, of which a signature speaks."""
    for name, value in (
        quoted_values(case, case.message) if "create_speculative_config" in case.frames else ()
    ):
        option, _, key = name.partition(".")
        if option == "--speculative-config" and key != "model" and case.settings.exists(flag_for(key)):
            yield case.drop(name, ", which gives the draft the `{quoted}` that vLLM refuses", quoted=value)


def miswritten(case: Case) -> Iterator[Step]:
    """The message quotes one of the user's values, and says what form it should have."""
    form = _WANTED_FORM.search(case.message) if case.is_deliberate and case.phase != "serving" else None
    for name, value in quoted_values(case, form["refusal"]) if form else ():
        if form:
            summary = f"Correct `{{old}}` in {case.settings.spelled(name)}: it {{form}}."
            yield case.step(summary, old=value, form=form["form"])
            return


def refused_part(case: Case) -> Iterator[Step]:
    """The message lists what may stand in place of the user's value, or quotes a piece of that value."""
    if not case.is_deliberate or case.phase == "serving":
        return
    if listed := listing_in(case.message):
        for name, value in (
            each for each in quoted_values(case, listed.complaint) if is_for_the_user(each[0])
        ):
            summary = (
                f"In place of `{{old}}` in {case.settings.spelled(name)}, give one of these: {{choices}}."
            )
            yield case.step(summary, old=value, choices=listed.shortened(value))
            return
    piece = _LAST_QUOTED.search(case.message)
    holders = [
        name
        for name, text in given_texts(case)
        if piece and piece[1] in re.split("[,=; ]", text) and piece[1] != text
    ]
    if piece and len(holders) == 1:
        summary = f"Correct `{{old}}` in {case.settings.spelled(holders[0])}: {{complaint}}."
        yield case.step(summary, old=piece[1], complaint=case.message[: piece.start()])


def given_texts(case: Case) -> Iterator[tuple[str, str]]:
    """Each text among the user's values, but the model's own name."""
    model = case.failure.context.setup.values.get("model")
    for name, value in case.settings.given.items():
        for item in value if isinstance(value, list) else [value]:
            text: Any = item.get("path") if isinstance(item, dict) and isinstance(value, list) else item
            if isinstance(text, str) and name not in table("readers")["untraced"]:
                text = text.partition("=")[2] or text if name == "--lora-modules" else text
                if len(text) >= _SHORTEST_VALUE and text.lower() not in _COMMON_VALUES and text != model:
                    yield name, text


def quoted_values(case: Case, said: str) -> Iterator[tuple[str, str]]:
    for name, text in given_texts(case):
        # A folder is also quoted with a file's name after it, and a relative path in full.
        before = r"(?<![\w.-])" if "/" in text.strip("/") and text[0] != "/" else r"(?<![\w./-])"
        written = re.escape(text.removeprefix("./").rstrip("/") or text)
        if re.search(
            rf"{before}{written.replace('_', '[_ ]') if name.endswith('backend') else written}(?![\w-]|\.\w)",
            said,
            re.IGNORECASE if len(text) > _SHORTEST_VALUE else 0,  # `FP8` is any format of that width.
        ):
            yield name, text
