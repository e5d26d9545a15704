"""Steps from a request that was refused: the fields that the server's message speaks of."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words import handled, inputs, rules
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.choices import listing_in
from vllm_triage.advice.steps.words.origins import origin_of
from vllm_triage.advice.steps.words.phrases import phrase
from vllm_triage.advice.steps.words.request_faults import is_field, known_fault, unwanted_fields
from vllm_triage.knowledge.spelling import flag_for, name_for
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import replace
from vllm_triage.report import Basis

_STATUS = lazy.pattern(r"Error code: \d+ - (?:\{.*?'message': ['\"])?")
_END = lazy.pattern(r"\.?(?: \(parameter=|['\"], 'type': |$)|(?<!e\.g)(?<!i\.e)\.\s|\n")
_PARAMETER = lazy.pattern(r"\(parameter=([\w.\[\]]{1,80})")
_ECHO = lazy.pattern(r"(?s), \\*'input\\*': .*")  # pydantic repeats what was sent, which may be a prompt.
_REFUSED_VALUE = lazy.pattern(
    r"(?i)(?:unknown|unsupported|invalid) (?P<what>[\w -]{1,60}?):? \\?['\"](?P<old>[\w./-]{1,80})\\?['\"]"
)
_FAULT_OF_THE_BODY = lazy.pattern(
    r"\b(?:expect(?:s|ed to)|duplicate|empty|[Mm]issing|takes no|\d+ \w+, more than"
    r"|too (?:short|long|many|few))\b"
)
_GOT = lazy.pattern(r"\bgot:? \\?['\"]?(-?[\w.]*\w)")
_UNKNOWN_VALUE = lazy.pattern(r"(?:Unknown|Unsupported|Invalid) [\w -]{1,60}?:? \\?['\"]([\w.-]+)")
_SERVER_SETTING = lazy.pattern(r"(?<![\w-])--[a-z]|\bVLLM_")
_SWITCH = lazy.pattern(r"\b(\w{1,80})=True\b")
_REQUIRED = lazy.pattern(
    r"^(?:prompt|input|messages|role|content|model|file)$|\.choices$"
    r"|\b(?:is required|Field required|[Mm]issing|has no)\b"
)
_ANSWERS = ("BadRequestError", "UnprocessableEntityError")
_LIST_OF_NAMES = lazy.pattern(r"\b(?:\w{1,80}, ){2,20}(?:and |or )?\w+")
_METHOD = lazy.pattern(r"`[A-Z]\w+\.\w+`")  # A name beside it is its argument, and no field.
_MOST_FIELDS = 8


def is_refused(case: Case) -> bool:
    """Whether the request is at fault, and no setting of the server."""
    is_answer = _is_an_answer(case) or _is_quoted_by_an_answer(case)
    is_checked = case.error.exception == "VLLMValidationError" and (
        case.phase == "serving" or "/protocol.py:" in case.frames
    )
    return (is_answer or is_checked) and not case.is_diagnosed and not _names_the_server_s(case)


def _is_an_answer(case: Case) -> bool:
    """A body with the status 501 has the type of the exception, and no frames."""
    is_unimplemented = (
        case.error.exception == "NotImplementedError" and '"code":501' in case.error.text.replace(" ", "")
    )
    return is_unimplemented or case.error.exception in _ANSWERS


def _names_the_server_s(case: Case) -> bool:
    if _SERVER_SETTING.search(case.message):
        return True
    settings, switches = case.settings, map(flag_for, _SWITCH.findall(case.message))
    if settings.is_complete:
        return any(map(settings.given.get, switches))
    return any(settings.is_switch(each) and not is_field(name_for(each)) for each in switches)


def from_server_default(case: Case) -> Iterator[Step | None]:
    """Some options go into every request, and vLLM checks their keys only then."""
    if case.is_diagnosed or not (case.phase == "serving" or case.error.exception in _ANSWERS):
        return
    _, said, complaint = _read(case)
    got = _GOT.search(complaint) or _UNKNOWN_VALUE.match(complaint)
    for name, value in case.settings.given.items():
        option, _, path = name.partition(".")
        key = path.rpartition(".")[2]
        is_named = (
            key
            and option in table("requests")["defaults"]
            and (re.search(rf"\b{key}s?\b", complaint) or f"`{key}`" in said)
        )
        is_quoted = re.search(rf"\b{key} \W{re.escape(str(value))}\W", complaint) if is_named else None
        if (
            is_named
            and not isinstance(value, dict)
            and (got[1] == str(value) if got else "_" in key or is_quoted)
        ):
            basis: Basis = "cure" if got else "test"  # Without the value, the request may have its own.
            summary = f"Correct {case.settings.spelled(name)}, which every request gets: {{complaint}}."
            yield replace(case.step(summary, basis=basis, complaint=complaint), category="configuration")
            yield case.drop(name, ", if you can do without it", basis)
            return


def _read(case: Case) -> tuple[re.Match[str] | None, str, str]:
    """The client's opening, all that the server said, and its first sentence."""
    status = _STATUS.match(case.message)
    said = case.message[status.end() if status else 0 :]
    return status, said, _END.split(_ECHO.sub("", said), maxsplit=1)[0]


def _is_quoted_by_an_answer(case: Case) -> bool:
    return case.error.exception == "ValueError" and case.failure.links[-1].error.exception in _ANSWERS


def while_reading_one(case: Case) -> Iterator[Step]:
    """The frames show that a request was being read, whatever the class of the error."""
    if case.is_deliberate and "is_a_request" in (origin_of(case) or {}):
        complaint = case.first_sentence
        yield from [*known_fault(case, complaint), *unwanted_fields(case, complaint)][:1]


def refused_fields(case: Case) -> Iterator[Step]:
    status, said, complaint = _read(case)
    if status and status[0][-1] in "'\"" and said == complaint:
        return  # The body was cut off within the message.
    for pattern, summary in table("requests")["complaints"].items():
        if re.search(pattern, said):
            yield case.step(summary, category="request")
            return
    advice = _own_advice(case, said, complaint)
    if faults := list(known_fault(case, complaint)):
        yield from (*faults, *advice)
    elif steps := list(unwanted_fields(case, complaint)) or list(_from_complaint(case, said, complaint)):
        yield from (*advice, *steps)


def _second_sentence(said: str, complaint: str) -> str:
    return _END.split(_ECHO.sub("", said)[len(complaint) :].removeprefix(". "), maxsplit=1)[0]


def _own_advice(case: Case, said: str, complaint: str) -> Iterator[Step]:
    """What the server says to do, in the sentence after its complaint."""
    sentence = _second_sentence(said, complaint)
    if phrase("advice").match(sentence) and not phrase("asides").search(sentence):
        order = sentence.removeprefix("Please ")
        yield case.step("{said}.", category="request", said=order[0].upper() + order[1:])


def _from_complaint(case: Case, said: str, complaint: str) -> Iterator[Step]:
    known = table("requests")
    listed = listing_in(_ECHO.sub("", said))
    if listed and (value := _REFUSED_VALUE.fullmatch(listed.complaint)):
        summary = "In place of the {what} `{old}` in the request, give one of these: {choices}."
        choices = listed.shortened(value["old"])
        yield case.step(summary, category="request", what=value["what"], old=value["old"], choices=choices)
        return
    if known_values := handled.handled_values(case, said):
        summary = "In place of `{old}` in the request, give one of these: {listed}."
        yield case.step(summary, category="request", old=known_values.old, listed=known_values.listed)
        return
    words = re.findall(r"\w+", complaint)
    # A plain word is a field's name only in quotes, in a list of such names, or where it opens the sentence.
    marked = {*re.findall(r"[`'](\w+)[`']", complaint), *words[:1]}
    marked |= {
        word for each in _LIST_OF_NAMES.findall(complaint) if "_" in each for word in re.findall(r"\w+", each)
    }
    named = [each for each in words if each in known["fields"] and ("_" in each or each in marked)]
    named = [*filter(is_field, words[:1]), *named] if named else []
    quoted = [] if _METHOD.search(complaint) else re.findall(r"`([a-z_]+)`", complaint)
    named = named or quoted[:1]
    # `parameter` also names what the server measured, such as `input_tokens`.
    blamed = [each for each in _PARAMETER.findall(said) if not phrase("measures").search(each)]
    if option := _server_option(case, blamed):
        summary = f"Correct {case.settings.spelled(option)} on the server, or what it needs: {{complaint}}."
        yield replace(case.step(summary, basis="test", complaint=complaint), category="configuration")
    elif blamed or named:
        yield _correction(case, [*blamed, *named], complaint, "cure")
    elif read := inputs.request_fields(case, said):
        yield _correction(case, read, complaint, "test")
    elif not _is_quoted_by_an_answer(case) and not (
        _is_an_answer(case) and case.failure.category in ("request", None)
    ):
        return  # A server also answers 400 where its own code fails.
    elif ruled := list(rules.rule_of_a_request(case, complaint)):
        yield from ruled
    elif complaint := _rule(said, complaint):
        yield case.step(
            "Change the request, as the server says: {complaint}.", basis="test", complaint=complaint
        )


def _server_option(case: Case, blamed: list[str]) -> str | None:
    """A request is also turned down in the name of an option that no request has."""
    flags = (flag_for(each) for each in blamed if "_" in each and not is_field(each))
    return next((each for each in flags if case.settings.exists(each)), None)


def _correction(case: Case, fields: list[str], complaint: str, basis: Basis) -> Step:
    kept = list(dict.fromkeys(fields))[:_MOST_FIELDS]
    values: dict[str, Any] = {f"field{index}": each for index, each in enumerate(kept)}
    listed = " or ".join(f"`{{{key}}}`" for key in values)
    is_needed = any(map(_REQUIRED.search, (*kept, complaint)))
    summary = f"Correct {listed} in the request{'' if is_needed else ', or leave it out'}: {{complaint}}."
    return case.step(summary, basis=basis, category="request", complaint=complaint, **values)


def _rule(said: str, complaint: str) -> str:
    """The opening of the message, where it states a rule. That may take a second sentence."""
    if complaint.startswith(("[", "{")):
        return ""
    if _PARAMETER.search(said) or _FAULT_OF_THE_BODY.search(complaint) or phrase("refusal").search(complaint):
        return complaint
    second = _second_sentence(said, complaint)
    return f"{complaint}. {second}" if phrase("refusal").search(second) else ""
