"""Steps for an argument of the wrong type, which vLLM seldom checks and trips over later."""

from __future__ import annotations

import re
from collections.abc import Iterator

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.script.kinds import PHRASES, conversion, fits, is_often_passed, phrase, wanted
from vllm_triage.advice.steps.script.slip import Slip, shown
from vllm_triage.advice.steps.words.settings import Settings
from vllm_triage.knowledge.interface import Types
from vllm_triage.knowledge.nearest import nearest_accepted
from vllm_triage.knowledge.spelling import name_for
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple

_ACCIDENTS = ("TypeError", "AttributeError")
_TYPE_IN_MESSAGE = lazy.pattern(
    r"^'?(\w+)'?(?: object)? (?:has no attribute|is not )|object of type '(\w+)'"
    r"|(?:\bgot|\bnot|<class) '?(str|int|float|bool|list|tuple|dict|type|[A-Z][a-z]+[A-Z]\w+)\W*$"
    r"|(?:instances of|for \S+:) '(\w+)' and '(\w+)'"
)
_ATTRIBUTE = lazy.pattern(r"has no attribute '?(\w+)")
_VALIDATED = lazy.pattern(
    r"validation errors? for (?P<call>\w+)\n(?P<name>\w+)\S*\n"
    r".*\[type=\w+_type, .*input_type=(?P<given>\w+)\]"
)
_BUILTINS = {"str": str, "dict": dict, "list": list}
_SAME = {
    "NoneType": "None",
    "StructMeta": "class",
    "ModelMetaclass": "class",
    "type": "class",
    "tuple": "list",
}
_MOST_NAMED = 3


class _Misfit(NamedTuple):
    call: str
    parameter: str
    given: str
    is_positional: bool = False


def mistyped_setting(slip: Slip) -> Step | None:
    """`LLM(...)` logs its arguments, and so shows text where a number or a dictionary is due."""
    settings = Settings(slip.failure.context.setup)
    is_accident = slip.error.exception in _ACCIDENTS and not slip.failure.signature
    is_accident = is_accident and "str" in (_types_named(slip) or ["str"])
    for flag, value in settings.given.items() if settings.is_offline else ():
        takes = settings.accepted(flag) if flag[0] == "-" and "." not in flag else None
        if not takes or not isinstance(value, str) or value in takes.choices:
            continue
        name, new = name_for(flag), nearest_accepted(flag, value, takes)
        is_named = re.search(rf"(?m)^{name}\b", slip.error.whole_message)
        if new is None or isinstance(new, str) or not (is_named or is_accident):
            continue
        step = slip.step(
            f"Pass `{name}` as {PHRASES[type(new).__name__]}, and not as text: `{{new}}`.",
            f"`{name}` was given as text, which only the command line converts.",
            changes_from="changes" if str(new) != value else None,
            # pydantic reads most numbers from text, so text alone does not prove that it is at fault.
            basis="cure" if is_named or "'str'" in slip.message else "test",
            values={"changes": {flag: new}, "new": repr(new)},
        )
        return lazy.replace(step, leads=True)
    return None


def mistyped_argument(slip: Slip) -> Step | None:
    if not slip.is_at_reception or not slip.entered:
        return None
    shown_ones = sorted(_in_statement(slip), key=lambda each: each.given not in _types_named(slip))
    misfit = shown_ones[0] if shown_ones else _in_message(slip, slip.entered)
    return _correction(slip, misfit) if misfit else None


def refused_by_pydantic(slip: Slip) -> Step | None:
    found = _VALIDATED.search(slip.error.whole_message) if slip.is_own else None
    if not found or found["name"] not in slip.interface.parameters(found["call"]):
        return None
    return _correction(slip, _Misfit(found["call"], found["name"], _SAME.get(found["given"], found["given"])))


def unexplained(slip: Slip) -> Step | None:
    """It is not a bug in vLLM until the arguments are known to be right."""
    is_accident = slip.error.exception in (*_ACCIDENTS, "KeyError") and "keyword argument" not in slip.message
    if not (slip.is_at_reception and slip.entered and is_accident) or slip.failure.signature:
        return None
    call, names = slip.entered, slip.interface.required(slip.entered)
    if "sampling_params" in slip.inside[-1].path:
        checking = f"{' '.join(each.function for each in slip.inside[-2:])} ".replace("_validate_", " ")
        call = "SamplingParams"
        names = [each for each in slip.interface.parameters(call) if f" {each} " in checking]
    takes = slip.interface.parameters(call)
    wants = "; ".join(f"`{each}` is {text}" for each in names if (text := wanted(each, takes[each])))
    summary = f"Check what you pass to {shown(call)}{': ' if wants else ''}{wants}."
    return slip.step(summary, "vLLM failed while it read the call's arguments.", basis="test", category=None)


def _in_statement(slip: Slip) -> Iterator[_Misfit]:
    """The arguments whose types the line shows, and that their parameters don't take."""
    for call, written in slip.written.items():
        takes, positional = slip.interface.parameters(call), iter(slip.interface.positional(call))
        for keyword, given in written.arguments:
            name = keyword or next(positional, "")
            # A message that vLLM wrote on purpose says itself what it is about.
            is_meant = slip.error.exception in _ACCIDENTS or name in slip.message
            if given and name in takes and is_meant and not fits(given, takes[name]):
                yield _Misfit(call, name, given, is_positional=not keyword)


def _in_message(slip: Slip, call: str) -> _Misfit | None:
    """The message gives a type, and the failure points at a parameter that can't be of it."""
    types, attribute = _types_named(slip), _ATTRIBUTE.search(slip.message)
    words = set(re.findall(r"\w+", f"{slip.error.statement} {slip.message}"))
    # The settings of a request are read only when it is made.
    calls = (call, "SamplingParams") if "sampling_params" in slip.inside[-1].path else (call,)
    misfits = [
        (_Misfit(each, name, given), takes)
        for each in dict.fromkeys(calls)
        for name, takes in slip.interface.parameters(each).items()
        for given in types
        # A class that no user is known to pass here is more likely one of vLLM's own making.
        if is_often_passed(given)
        if not fits(given, takes) and (len(types) == 1 or given not in ("int", "float"))
    ]
    named = [each for each, _ in misfits if _is_named(each.parameter, words)]
    if len(named) == 1:
        return named[0]
    passed = _passed(slip, call)
    suspects = [
        each
        for each, takes in misfits
        if each.call == call and each.parameter in passed
        if (_would_have(slip, takes, attribute[1]) if attribute else each.given not in PHRASES)
    ]
    return _likeliest(slip, suspects)


def _types_named(slip: Slip) -> list[str]:
    found = _TYPE_IN_MESSAGE.search(slip.message)
    return [_SAME.get(each, each) for each in found.groups() if each] if found else []


def _likeliest(slip: Slip, suspects: list[_Misfit]) -> _Misfit | None:
    if len(suspects) > 1:  # A tokenizer object was given as the `tokenizer`.
        suspects = [each for each in suspects if each.parameter in each.given.lower()] or suspects[:1]
    return suspects[0] if suspects else None


def _is_named(parameter: str, words: set[str]) -> bool:
    return parameter in words or (parameter == "sampling_params" and "params" in words)


def _passed(slip: Slip, call: str) -> list[str]:
    """The parameters that got a value whose type the line does not show."""
    written, positional = slip.written.get(call), iter(slip.interface.positional(call))
    named = (
        [(each.keyword or next(positional, ""), each.type) for each in written.arguments] if written else []
    )
    hidden = [each for each in slip.interface.required(call) if each not in dict(named)]
    return [name for name, given in named if not given] + hidden


def _would_have(slip: Slip, takes: Types, attribute: str) -> bool:
    """Whether a value of the right type would have had the attribute that was missed."""
    return any(
        hasattr(_BUILTINS[name], attribute)
        if name in _BUILTINS
        else name.endswith(("Args", "Params", "Request"))
        for name in (each.partition("[")[0] for each in takes)
    )


def _correction(slip: Slip, misfit: _Misfit) -> Step:
    call, name, given = misfit.call, misfit.parameter, misfit.given
    takes, values = slip.interface.parameters(call), {"given": given}
    why = f"`{name}` of {shown(call)} was given {phrase(given) or 'a `{given}`'}."
    category = "request" if "." in call and "from_" not in call else "configuration"
    order = slip.interface.positional(call)
    siblings = table("habits")["siblings"].get(name, {}).items()
    sibling = next((meant for pattern, meant in siblings if re.fullmatch(pattern, given)), None)
    if misfit.is_positional and call.endswith("Params"):
        summary = f"Name each argument of {shown(call)}, and put `**` before a dictionary of them."
        why = f"Its first argument by position is `{order[0]}`."
    elif sibling:
        summary = f"Give that value to `{sibling}`; `{name}` takes {wanted(name, takes[name])}."
    elif name in order and _is_out_of_order(slip, misfit):
        summary = f"Put the arguments of {shown(call)} in this order: `{', '.join(order[:_MOST_NAMED])}`."
    else:
        summary = f"Make `{name}` {wanted(name, takes[name])}. {conversion(given, takes[name])}".strip()
    return slip.step(summary, why, category=category, values=values)  # type: ignore[arg-type]


def _is_out_of_order(slip: Slip, misfit: _Misfit) -> bool:
    """Whether the value suits another parameter that was given by position too."""
    written = slip.written.get(misfit.call)
    count = sum(not each.keyword for each in written.arguments) if written else 0
    order, takes = slip.interface.positional(misfit.call)[:count], slip.interface.parameters(misfit.call)
    if not written or misfit.parameter not in order:
        return False
    return any(
        name != misfit.parameter
        and fits(misfit.given, takes[name])
        and (not fits(other.type, takes[name]) if other.type else misfit.given not in PHRASES)
        for name, other in zip(order, written.arguments, strict=False)
    )
