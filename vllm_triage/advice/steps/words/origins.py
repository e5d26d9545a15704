"""Steps for a refusal that names no setting: its demand, made of the input that the raising code reads."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words import handled, inputs, shards
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.choices import listing_in
from vllm_triage.advice.steps.words.phrases import compiled, phrase
from vllm_triage.advice.steps.words.sentence import Sentence, named_in
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple, replace
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.report import Basis

# A call from a script that fails deeper than this is not about its arguments.
_DEEPEST_CALL = 4
_GOT = lazy.pattern(r"[,;] (?:but )?got ")
_REASON = lazy.pattern(r",? (?:because|since|so that) .*")
_A_CHECKPOINT = lazy.pattern(r"an? (?:[\w/.-]+ ){0,4}checkpoint\b")
_OF_FORM = lazy.pattern(r"\bmust\b|\bshould\b")
_KERNEL_CODE = lazy.pattern(r"/(?:experts|kernels|oracle)/")
_JSON_FILE = lazy.pattern(r"\b[a-z_]{1,40}\.json\b")
_MODEL_CODE = lazy.pattern(r"vllm/(?:model_executor/(?:layers|models)|models|v1/attention)/")
_MEDIA_CODE = lazy.pattern(r"vllm/multimodal/(?:processing|encoder_budget|registry)")
_OF_A_CHECK = ("ValueError", "TypeError", "ValidationError", "VLLMValidationError", "NotImplementedError")
_RUNNING = ("serving", "capturing-graphs", "warming-up")


class _Demand(NamedTuple):
    """A row of the table, and the parts of the message that fill it."""

    row: dict[str, Any]
    parts: dict[str, Any]


def from_origin(case: Case, sentences: Sequence[Sentence], is_in_doubt: bool) -> Iterator[Step | None]:
    """`is_in_doubt` says that a setting is suspected too."""
    origin = _script_call(case) or origin_of(case) or {}
    if is_in_doubt:
        origin.pop("sure", None)
    # A request is turned down with an error. One that trips an assertion has met a bug.
    is_slip = origin.get("is_served") and case.error.exception == "AssertionError"
    if is_slip or not (texts := _about_input(case, sentences, origin)):
        return
    demands = list(_demands(origin, texts))
    is_checked = _fits(origin, "checks", _raising_code(case)) and case.error.exception in origin.get(
        "raises", _OF_A_CHECK
    )
    if not demands and (is_checked or _GOT.search(case.message)):
        demands = [_Demand({}, {"rule": texts[0]})]
    overridden = [
        *shards.stage_without_layers(case),
        *_overridden(case, origin),
        *_forced_kernels(case, origin, demands),
    ]
    yield from overridden
    is_file_suspect = not overridden and _reads_config(case, origin)
    exact = list(inputs.of_the_model(case, sentences[0].text)) if is_file_suspect else []
    if not demands:
        yield from exact
        return
    demand, setting = demands[0], origin.get("setting")
    without = case.drop(setting, ", if you can do without it", "test") if setting else None
    if "order" in demand.row:
        yield case.step(
            demand.row["order"],
            basis=demand.row.get("basis", "cure"),
            category=demand.row.get("category"),
            **demand.parts,
        )
    elif compiled(table("origins")["hardware"]).search(demand.parts.get("need", "")):
        yield without
        yield case.step("Run it on a machine with {need}.", basis="test", **demand.parts)
    elif origin and (case.settings.is_complete or not shards.may_be_a_share(case)):
        # A model's code also builds kernels and probes devices, and those failures are no ValueError.
        is_about_files = "reads_config" not in origin or case.error.exception != "RuntimeError"
        is_about_files = is_about_files or "say" in demand.row or case.phase == "loading-weights"
        yield from exact or ([_order(case, origin, demands)] if is_about_files else [])
        yield without
        is_lacking = demand.row.get("say") and not overridden
        if (
            is_lacking
            and _fits(origin, "native", case.raised_in)
            and "--model-impl" not in case.settings.given
        ):
            why = ", as transformers' own code for the model may take it"
            yield case.change({"--model-impl": "transformers"}, why, "test")


def to_keep_the_feature(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """Another draft model or adapter is less to lose than speculative decoding or LoRA."""
    origin = origin_of(case) or {}
    demands = list(_demands(origin, _about_input(case, sentences, origin)))
    named = named_in(sentences).intersection(case.settings.given)
    is_replaceable = origin.get("replaces") in case.settings.given and named <= {origin["replaces"]}
    is_replaceable = is_replaceable and origin.get("replaces_in", "") in case.raised_in
    if is_replaceable and demands and not compiled(table("origins")["hardware"]).search(case.message):
        yield _order(case, origin, demands)


def _reads_config(case: Case, origin: dict[str, Any]) -> bool:
    """A size that does not divide may as well be a rank's share."""
    return "reads_config" in origin and not phrase("uneven").search(case.message)


def _about_input(case: Case, sentences: Sequence[Sentence], origin: dict[str, Any]) -> list[str]:
    """The sentences, less what they say was given; none if they are about vLLM's own state."""
    known = table("origins")
    texts = [_without_the_given(each.text) for each in sentences if case.is_deliberate]
    # A checkpoint's tensors are the user's, too.
    takes_objects = origin.get("takes_objects") or (origin and case.phase == "loading-weights")
    is_internal = not takes_objects and any(map(compiled(known["internal"]).search, texts))
    return [] if is_internal else texts


def _without_the_given(text: str) -> str:
    rest = compiled(table("origins")["given"]).sub("", text)
    return text if rest.count("(") > rest.count(")") else rest


def _demands(origin: dict[str, Any], texts: Sequence[str]) -> Iterator[_Demand]:
    for row in table("origins")["demands"]:
        for text in texts if "reads_config" in origin or "reads_config" not in row else ():
            if found := compiled(row["pattern"]).search(text):
                parts = {name: each for name, each in found.groupdict().items() if each}
                yield _Demand(row, parts | {"old": parts.get("old", "").strip("`'\""), "rule": text})


def _order(case: Case, origin: dict[str, Any], demands: Sequence[_Demand]) -> Step:
    say, parts = demands[0].row.get("say"), demands[0].parts
    refused = next((each.parts for each in demands[1:] if each.parts["old"]), None)
    if "need" in parts:  # The order names the checkpoint already.
        parts = parts | {"need": _REASON.sub("", parts["need"]).removesuffix(" checkpoints")}
    if say and "need" in parts and refused:
        what = table("origins")["config_keys"].get(refused["what"], refused["what"])
        say, parts = f"{say} as its {{what}}, not `{{old}}`", parts | {"what": what, "old": refused["old"]}
    if not say and (listed := listing_in(case.message)) and listed.label not in parts["rule"]:
        parts = parts | {"rule": f"{parts['rule']}. {listed.label} {listed.shortened('')}"}
    valid, values = (
        handled.in_its_place(case, parts.get("old", "") if say else "") if "need" not in parts else ("", {})
    )
    order, parts = f"{origin['correct']}: {{rule}}.{valid}", parts | values
    if "reads_config" in origin and _OF_FORM.search(parts["rule"]) and (key := inputs.named_key(case)):
        order = f"Correct `{key}` in the model's `config.json`, or restore the publisher's: {{rule}}.{valid}"
    if say and "use" in origin:
        is_whole = say == "with {need}" and _A_CHECKPOINT.match(parts["need"])
        opening = origin.get("whole", "Serve {need}") if is_whole else f"{origin['use']} {say}"
        order = f"{opening}.{valid} {origin.get('see', '')}"
    if file := _JSON_FILE.search(case.message):
        order = order.replace("`config.json`", f"`{file[0]}`")
    basis: Basis = "cure" if _fits(origin, "sure", case.raised_in) else "test"
    step = case.step(
        order, basis=basis, category="request" if "is_served" in origin else "configuration", **parts
    )
    # Another kernel is cheaper to try than another checkpoint.
    trails = basis == "test" and case.phase != "loading-weights" and bool(_KERNEL_CODE.search(case.raised_in))
    return replace(step, category=origin.get("category", step.category), trails=trails)


def origin_of(case: Case) -> dict[str, Any] | None:
    """The row for the input that the raising code reads."""
    signs = {"code": _raising_code(case), "through": case.frames, "words": case.message}
    for origin in table("origins")["origins"]:
        is_its_code = any(_fits(origin, key, text) for key, text in signs.items())
        is_ruled_out = _fits(origin, "never", case.frames) or origin.get("without") in case.settings.given
        is_in_use = "setting" not in origin or case.settings.dropping(origin["setting"])
        is_its_time = not case.is_rehearsal if origin.get("is_served") else case.phase not in _RUNNING
        is_its_time = is_its_time and origin.get("phase", case.phase) == case.phase
        if is_its_code and is_in_use and is_its_time and not is_ruled_out:
            return dict(origin)
    return None


def _raising_code(case: Case) -> str:
    return f"vllm/config/{case.config_module}.py:" if case.config_module else case.raised_in


def _fits(origin: dict[str, Any], key: str, text: str) -> bool:
    return key in origin and re.search(origin[key], text, re.MULTILINE) is not None


def _script_call(case: Case) -> dict[str, Any] | None:
    frames = case.failure.link.frames
    # vLLM may have called the script first, as it does a plugin's file.
    last_own = max((index for index, each in enumerate(frames) if stack.owner(each) == "script"), default=0)
    inside = [each for each in frames[last_own:] if stack.owner(each) == "vllm"]
    called = inside[0].function if 0 < len(inside) <= _DEEPEST_CALL else ""
    if stack.caller(frames) != "script" or called in ("", "main", "<module>"):
        return None
    if called[0] != "_":
        orders = {"use": f"Call `{called}`", "correct": f"Correct your call of `{called}`"}
    elif origin_of(case) or case.phase:
        return None
    else:  # A constructor or a decorator's inner function has no name that the user wrote.
        orders = {"correct": "Correct what your script passes to vLLM"}
    return orders | {"takes_objects": True, "checks": ""}


def _overridden(case: Case, origin: dict[str, Any]) -> Iterator[Step | None]:
    """The user changed what vLLM sees of the checkpoint, so that is suspected first."""
    if not origin and _MODEL_CODE.search(case.raised_in) and case.error.exception in _OF_A_CHECK:
        origin = {"overrides": ["--hf-overrides"]}  # Any layer or kernel gets its sizes from the config.
    given, words = case.settings.given, set(re.findall(r"[\w.-]*\w", case.message))
    words |= {key for word, key in table("origins")["config_keys"].items() if word in words}
    words |= inputs.model_keys(case) if "--hf-overrides" in given else set()
    options = ["--mm-processor-kwargs"] if origin and _MEDIA_CODE.search(case.frames) else []
    options += origin.get("overrides", ())
    for option in dict.fromkeys(each for each in options if each in given):
        keys = (name for name in given if name.startswith(f"{option}.") and not isinstance(given[name], dict))
        key = next((name for name in keys if words & {name.rpartition(".")[2], str(given[name])}), None)
        if key:
            yield case.drop(".".join(key.split(".")[:2]), ", which the message is about")
        else:
            yield case.drop(option, ", which changes what vLLM was checking", "test")


def _forced_kernels(case: Case, origin: dict[str, Any], demands: Sequence[_Demand]) -> Iterator[Step | None]:
    """A layer's code asks as much of its kernels as of the checkpoint, and the user chose those."""
    is_demanded = "reads_config" in origin and demands and "say" in demands[0].row
    is_choosing = "/oracle/" in case.raised_in  # It only chooses kernels.
    for option, code in table("origins")["kernels"].items() if is_demanded or is_choosing else ():
        if not re.search(code, case.raised_in):
            continue
        if option in case.settings.given:
            yield case.drop(option, ", which chose the kernels for the code that failed", "test")
        elif is_choosing and case.settings.exists(option):
            yield case.drop(option, ", if you gave it, so that vLLM chooses the kernels", "test")
