"""Steps from a value that was refused: the nearest one that is valid."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.phrases import phrase
from vllm_triage.advice.steps.words.settings import VARIABLE
from vllm_triage.knowledge.accepted import Accepted
from vllm_triage.knowledge.nearest import as_switch, nearest_accepted, nearest_value
from vllm_triage.knowledge.releases import canonical_flag
from vllm_triage.knowledge.spelling import scalar
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import replace

ARGUMENT = lazy.pattern(r"argument (?:-\w+/)?(?P<flag>--[\w-]+)\S*: (?P<complaint>.*)")
_REFUSED_WORD = lazy.pattern(
    r"(?:invalid choice:|invalid \w+ value:|ignored explicit argument) "
    r"(?P<quote>['\"]?)(?P<word>.*?)(?P=quote)"
    r"(?:,? (?:maybe you meant .*)?\(choose from (?P<choices>.*)\))?$"
    r"|Value (?P<text>.*) cannot be converted to"
)
_MEANT = lazy.pattern(r"Did you mean to use ([\w.]{1,40}) instead")
_BARE_WORD = lazy.pattern(r"\[type=json_invalid, input_value='([\w-]+)'")
_UNCONVERTED = lazy.pattern(
    r"(?:invalid literal for int\(\) with base 10|could not convert string to float): '(.*)'"
)
_VALIDATOR = lazy.pattern(r"vllm/config/\w+\.py:_?validate_(\w+?)(?:_before|_after)?$", re.MULTILINE)
_UNKNOWN_VALUE = lazy.pattern(
    r"(?:Unknown|Invalid|Unsupported) (?P<what>\w+(?: \w+){1,4}):? '(?P<word>[\w.-]+)'"
)
_LISTED = lazy.pattern(r"[\w.-]*\w")
_LONGEST_CHOICE = 200
# With a bound after it, the value itself may be what is wrong.
_ASKED_TYPE = lazy.pattern(
    r"\b(?P<key>\w{1,80})\W? (?:must|should) be an? (?P<sign>positive |non-negative )?"
    r"(?:(?P<whole>int(?:eger)?)|number|float|(?P<switch>bool(?:ean)?))(?=$|[.,;]| \[type=)"
)


def refused_values(case: Case) -> Iterator[Step | None]:
    if argument := ARGUMENT.search(case.message):
        yield _from_argparse(case, canonical_flag(argument["flag"]), argument["complaint"])
    if stray := re.search(r"unrecognized arguments: (\w+)(?: \w+)*$", case.message):
        yield _switch_with_value(case, stray[1])
    if unconverted := _UNCONVERTED.search(case.message):
        yield from _not_a_number(case, unconverted[1])
    if (validator := _VALIDATOR.search(case.frames)) and (word := re.search(r"'([\w-]+)'", case.message)):
        field = case.settings.for_field(validator[1], case.scope)
        yield nearest_step(case, field, word[1]) if field else None
    yield from _not_among_choices(case)
    if case.is_from_vllm and not case.is_diagnosed and (unknown := _UNKNOWN_VALUE.match(case.message)):
        yield from _of_a_variable(case, "VLLM_" + unknown["what"].upper().replace(" ", "_"), unknown["word"])


def _of_a_variable(case: Case, name: str, word: str) -> Iterator[Step | None]:
    """The log seldom shows variables, but the message calls the value by the variable's name."""
    is_an_options = any(
        str(value).lower() == word.lower() for key, value in case.settings.given.items() if key[0] == "-"
    )
    if case.settings.exists(name) and not is_an_options:
        yield nearest_step(case, name, word)
        yield case.drop(name, ", or give it a valid value in place of `{old}`", old=word)


def nearest_step(case: Case, name: str, given: Any, listed: str | None = None) -> Step | None:
    """`listed` is the message's own list of valid values, which is surer than the release's table."""
    takes = case.settings.accepted(name) or Accepted()
    if listed:
        takes = replace(takes, choices=tuple(_choices(listed)))
    member = str(given).rpartition(".")[2]  # As Python names it: `torch.bfloat16`.
    is_qualified = "." in str(given) and member.isidentifier() and member in takes.choices
    new = member if is_qualified else nearest_accepted(name, given, takes)
    if new is None:
        return None
    is_percentage = isinstance(new, float) and new <= 1 < _as_float(given)
    why = ": it is a fraction, not a percentage" if is_percentage else " in place of `{old}`"
    return case.change({name: new}, why, old=given)


def _as_float(given: Any) -> float:
    number = scalar(str(given).rstrip("% "))
    return 0 if isinstance(number, str) else number


def _choices(listed: str) -> list[str]:
    quoted = re.findall(r"(?<!\w)['\"`]([\w.-]+)['\"`]", listed)
    return quoted or [each for each in _LISTED.findall(listed) if each not in ("or", "and", "dict_keys")]


def _from_argparse(case: Case, flag: str, complaint: str) -> Step | None:
    if bare := _BARE_WORD.search(case.message):
        return _as_a_key(case, flag, bare[1])
    if offered := _MEANT.search(complaint):
        return case.change({flag: offered[1]}, ", which the message offers")
    found = _REFUSED_WORD.match(complaint)
    if not found or not case.settings.exists(flag):
        return None
    word = found["text"] or found["word"]
    if complaint.startswith("ignored") and (meant := as_switch(word)) is not None:
        return _switch(case, flag, meant)
    return nearest_step(case, flag, word, found["choices"]) or _as_a_key(case, flag, word)


def _as_a_key(case: Case, flag: str, word: str) -> Step | None:
    """A JSON option was given one word, which one of its keys takes."""
    takes = case.settings.accepted(flag)
    inner = ((key, case.settings.accepted(f"{flag}.{key}")) for key in (takes.fields if takes else ()))
    keys = [key for key, each in inner if each and word in each.choices]
    return (
        case.change({flag: {keys[0]: word}}, ", and add any other key that it needs")
        if len(keys) == 1
        else None
    )


def _switch(case: Case, flag: str, is_on: bool) -> Step:
    written = f"`{flag}` by itself" if is_on else f"`--no-{flag[2:]}`"
    takes = case.settings.accepted(flag)
    if not is_on and takes and not case.settings.is_negatable(flag):
        return case.step(f"Drop `{flag}`: a switch takes no value, and is off unless given.", {flag: None})
    return case.step(f"Write {written}: a switch takes no value.", {flag: is_on})


def _switch_with_value(case: Case, word: str) -> Step | None:
    is_on, settings = as_switch(word), case.settings
    if is_on is None:
        return None
    flags = [
        name
        for name, value in settings.given.items()
        if isinstance(value, str) and name[0] == "-" and "." not in name and settings.is_switch(name)
    ]
    if len(flags) == 1:
        return _switch(case, flags[0], is_on)
    if flags:
        edits = {flag: as_switch(settings.given[flag]) for flag in flags}
        return case.step("Give the switches no value, and write `--no-` before those to turn off.", edits)
    summary = (
        "Take `{word}` out: a switch is on when it is present."
        if is_on
        else "Write `--no-NAME` in place of `--NAME {word}`, or leave that switch out."
    )
    return case.step(summary, word=word, leads=True)


def _not_a_number(case: Case, word: str) -> Iterator[Step | None]:
    """The variable is known by its value, or by the line of `envs.py` that reads it."""
    settings = case.settings
    names = [name for name, value in settings.given.items() if value == word]
    names = names or [name for name in VARIABLE.findall(case.error.statement or "") if settings.exists(name)]
    if names:
        yield nearest_step(case, names[0], word)
        yield case.drop(names[0], ", whose value `{old}` is no number", old=word)
    elif (variable := _platform_variable(case)) and re.fullmatch(variable["value"], word):
        yield nearest_step(case, variable["name"], word) or case.step(
            f"Set `{variable['name']}` to {variable['takes']} in place of `{{old}}`.", old=word
        )
    elif not case.is_diagnosed and (
        case.phase in ("configuring", "importing") or re.search(r"vllm/envs\.py|:add_cli_args", case.frames)
    ):
        if not word:
            summary = "Find the environment variable that is empty, and unset it or give it a number."
            yield case.step(summary, steps=("env | grep '=$'",))
            return
        summary = "Find the environment variable that is set to `{old}`, and give it a plain number."
        yield case.step(summary, steps=("env | grep -F -- {assignment}",), old=word, assignment=f"={word}")


def _platform_variable(case: Case) -> dict[str, str] | None:
    platform = case.failure.context.setup.values.get("platform")
    return (
        table("readers")["converted_by_platform"].get(platform)
        if "create_engine_config" in case.frames
        else None
    )


def _not_among_choices(case: Case) -> Iterator[Step | None]:
    """A value that the release does not list, where the error quotes it or came from vLLM's checks."""
    settings, lowered = case.settings, case.message.lower()
    texts = {
        name: value
        for name, value in settings.given.items()
        if isinstance(value, str) and _LISTED.fullmatch(value)
    }
    if not texts or not case.is_from_vllm:
        return
    cues = phrase("choices").finditer(case.message)
    listing = next((each for each in cues if "," in case.message[each.end() :][:_LONGEST_CHOICE]), None)
    complaint = lowered[: listing.start() if listing else None]
    for name, value in texts.items():
        is_quoted = re.search(rf"(?<![\w-]){re.escape(value.lower())}(?![\w-])", complaint)
        takes = settings.accepted(name)
        choices = [each.lower() if takes.any_case else each for each in takes.choices] if takes else []
        if (value.lower() if takes and takes.any_case else value) in choices:
            continue
        if is_quoted and listing and (meant := nearest_value(value, _choices(case.message[listing.end() :]))):
            yield case.change({name: meant}, " in place of `{old}`", old=value)
        elif (
            choices
            and name[0] == "-"
            and (is_quoted or (case.phase == "configuring" and not case.is_diagnosed))
        ):
            yield nearest_step(case, name, value)


def quoted_number(case: Case) -> Iterator[Step]:
    """A key of a JSON option holds a number or a switch as text, and the message asks for that type."""
    asked = _ASKED_TYPE.search(case.message) if case.is_deliberate else None
    name = asked and case.settings.given_key(asked["key"])
    text = case.settings.given[name] if name else None
    if asked and name and isinstance(text, str):
        value = {"true": True, "false": False}.get(text.lower()) if asked["switch"] else scalar(text)
        if not isinstance(value, str | None) and _meets(value, asked):
            yield case.change({name: value} | _quoted_siblings(case, name), ", without quotes")


def _quoted_siblings(case: Case, name: str) -> dict[str, Any]:
    """Who quoted `max_width` quoted `max_height` too, and that is checked next."""
    stem = re.escape(name.rpartition("_")[0])
    return {
        other: int(text)
        for other, text in case.settings.given.items()
        if other != name and "." in stem and re.fullmatch(rf"{stem}_[a-z]+", other) and _is_digits(text)
    }


def _is_digits(text: Any) -> bool:
    return isinstance(text, str) and re.fullmatch(r"[1-9]\d{0,14}", text) is not None


def _meets(value: float, asked: re.Match[str]) -> bool:
    has_sign = value > 0 if asked["sign"] == "positive " else value >= 0 or not asked["sign"]
    return has_sign and (isinstance(value, int) or not asked["whole"])
