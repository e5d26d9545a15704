"""Steps for a call that does not fit its parameters: an unknown keyword, or too few or too many arguments."""

from __future__ import annotations

import re

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.script.kinds import wanted
from vllm_triage.advice.steps.script.slip import Slip, listed, shown
from vllm_triage.knowledge.nearest import nearest_key
from vllm_triage.knowledge.releases import describe_option
from vllm_triage.knowledge.spelling import flag_for
from vllm_triage.knowledge.tables import table

# Python names the function, with its class from 3.10 on. msgspec, which builds `SamplingParams`, does not.
_CALLED = r"(?:(?P<call>[\w.]+)\(\) )?"
_UNEXPECTED = lazy.pattern(_CALLED + r"(?:got an u|U)nexpected keyword argument '(?P<keyword>[\w-]+)'")
_MISCOUNTED = lazy.pattern(
    _CALLED + r"(?:(?P<missing>[Mm]issing (?:\d+ )?required [\w -]+:? (?P<names>.*))"
    r"|takes .{1,40} positional arguments? but|Extra positional arguments"
    r"|(?:got multiple values for argument|Argument) '(?P<twice>\w+)')"
)
# Where else a keyword may belong, the likeliest first.
_NEIGHBOURS = ("SamplingParams", "LLM.generate", "LLM.chat", "LLM")
_ENGINES = ("AsyncLLM", "AsyncLLMEngine", "LLMEngine")


def unknown_keyword(slip: Slip) -> Step | None:
    found = _UNEXPECTED.match(slip.message)
    # vLLM's `LLM` takes any keyword, and hands it on. Other libraries have classes of that name.
    if not found or found["call"] == "LLM.__init__":
        return None
    keyword = found["keyword"]
    call = _called(slip, found["call"], keyword)
    if not call or call in _ENGINES:
        return _engine_from_arguments(slip, call)
    absence, values = slip.absence(f"{call}({keyword})"), {"keyword": keyword}
    if keyword in _takes(slip, call):
        return None
    callee = "The engine" if call == "LLM" else shown(call)
    why = absence.explain("{keyword}", f"{callee} takes no `{{keyword}}`.")
    for row, captured in slip.rows("keywords", keyword, **{"in": call}):
        return slip.habit(row, why, values | captured)
    if call == "LLM" and "-" not in keyword and describe_option(flag_for(keyword)):
        return None  # The engine's arguments are its flags, whose history and typos a signature tells.
    if absence.added_in:
        return slip.upgrade(absence.added_in, why, values)
    written = slip.written.get(call)
    for home in dict.fromkeys((call, *_neighbours(slip, call))):
        meant = _meant(keyword, _takes(slip, home), may_guess=home == call != "LLM")
        if meant and home == call and written and meant in (each.keyword for each in written.arguments):
            return slip.step(f"Drop `{{keyword}}`; `{meant}` alone does its work.", why, values=values)
        if meant:
            summary = _moving(call, home, meant) + _list_note(slip, home, meant)
            return slip.step(summary, why, needs=f"{home}({meant})", values=values)
    return None if call == "LLM" else slip.step("Remove `{keyword}` from the call.", why, values=values)


def _neighbours(slip: Slip, call: str) -> list[str]:
    """The usual calls, and the settings that this one takes, as `beam_search` takes `BeamSearchParams`."""
    types = (each for takes in slip.interface.parameters(call).values() for each in takes)
    held = [each for each in types if "." in call and each.endswith("Params")]
    return [*held, *(_NEIGHBOURS if call in _NEIGHBOURS else ())]


def _takes(slip: Slip, call: str) -> list[str]:
    return [*slip.interface.parameters(call), *(slip.interface.engine_arguments() if call == "LLM" else ())]


def _meant(keyword: str, takes: list[str], may_guess: bool) -> str | None:
    rows = table("habits")["other_names"].items()
    others = [name for pattern, names in rows if re.fullmatch(pattern, keyword) for name in names]
    known = (keyword.replace("-", "_"), table("sampling")["other_names"].get(keyword), *others)
    guess = nearest_key(keyword, takes) if may_guess else None
    return next((each for each in known if each in takes), guess)


def _moving(call: str, home: str, meant: str) -> str:
    if home == call:
        return f"Write `{meant}` in place of `{{keyword}}`."
    if call == "LLM.generate" and home == "LLM.chat":
        return f"Call `llm.chat()`, which takes `{meant}`, in place of `llm.generate()`."
    out = f"Take `{{keyword}}` out of {'this call' if call == 'LLM' else shown(call)}"
    if home == "SamplingParams":
        return f"{out}, and pass `SamplingParams({meant}=...)` to `generate()` or `chat()`."
    return f"{out}, and give `{meant}` to {shown(home)}."


def _list_note(slip: Slip, call: str, parameter: str) -> str:
    """`eos_token_id` was one number, and `stop_token_ids` is a list."""
    takes = slip.interface.parameters(call).get(parameter, ())
    return f" It takes {wanted(parameter, takes)}." if takes and takes[0].startswith("list[") else ""


def miscounted(slip: Slip) -> Step | None:
    found = _MISCOUNTED.match(slip.message)
    call = _called(slip, found["call"]) if found and slip.is_own else None
    if not found or not call or call in _ENGINES:
        return _engine_from_arguments(slip, call)
    interface, written = slip.interface, slip.written.get(call)
    if written and written.receiver == "LLM" and "from_" not in call:
        summary = f"Create the engine first, with `llm = LLM(model=...)`, and call {shown(call)} on that."
        return slip.step(summary, "The method was called on the class.")
    if found["twice"]:
        why = "It was given by its position and by its name."
        return slip.step("Give `{name}` only once.", why, values={"name": found["twice"]})
    if not found["missing"]:
        first = interface.positional(call)
        takes = f"only {listed(first)}" if first else "nothing"
        summary = f"Name each further argument, or drop it: {shown(call)} takes {takes} by position."
        return slip.step(summary, "The call has too many positional arguments.")
    missing = [each for each in interface.required(call) if f"'{each}'" in found["names"]]
    keywords = [each.keyword for each in written.arguments if each.keyword] if written else []
    for keyword in set(keywords).difference(_takes(slip, call)):
        if meant := _meant(keyword, missing, may_guess=True):
            summary = f"Write `{meant}` in place of `{{keyword}}`."
            return slip.step(summary, f"{shown(call)} takes no `{{keyword}}`.", values={"keyword": keyword})
    if not missing:
        return None
    # A default that is then refused, as an adapter's empty path is, makes a parameter needed too.
    needed = interface.positional(call)[:3] if call == "LoRARequest" else interface.required(call)
    form = ", ".join(f"{each}=..." for each in needed)
    return slip.step(f"Write `{shown(call).strip('`(.)')}({form})`.", f"The call lacks {listed(missing)}.")


def _engine_from_arguments(slip: Slip, call: str | None) -> Step | None:
    if not call or not slip.is_own:
        return None
    arguments = "AsyncEngineArgs" if call.startswith("Async") else "EngineArgs"
    name = next((each for each in slip.written if each in _ENGINES), call)
    summary = f"Create it with `{name}.from_engine_args({arguments}(model=...))`."
    return slip.step(summary, f"`{name}` is not made from a model's name or options directly.")


def _called(slip: Slip, named: str | None, keyword: str | None = None) -> str | None:
    """The call that the message names; else the statement's only one that it can be about."""
    if named and "." in named:
        call = re.sub(r"\.(?:__init__|from_optional)$", "", named)
        call = re.sub(r"^(?:Async)?EngineArgs$|^\w+OfflineMixin", "LLM", call)
        return call if slip.interface.has_call(call) else None
    if slip.inside:
        return None
    fitting = [
        call
        for call, written in slip.written.items()
        if (call.endswith(named) if named else call.endswith(("Params", "Request")))
        and (not keyword or written.has_more or keyword in (each.keyword for each in written.arguments))
    ]
    if not fitting and keyword and not named and slip.failure.signature and not slip.written:
        return "SamplingParams"  # The signature knows the keyword.
    return fitting[0] if len(fitting) == 1 else None
