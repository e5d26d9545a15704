"""Steps for a refusal that names no setting, from the code that raised it and the words that it uses."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.escapes import plain_value
from vllm_triage.advice.steps.words.features import mark_features
from vllm_triage.advice.steps.words.losses import is_costly
from vllm_triage.advice.steps.words.origins import origin_of
from vllm_triage.advice.steps.words.sentence import Sentence
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.failures import frames as stack

# How `VLLMValidationError` ends its message, which a client repeats.
_PARAMETER = lazy.pattern(r"\(parameter=(?P<name>[\w.\[\]]{1,80})(?:, value=.*)?\)$")
_OPENING_FIELD = lazy.pattern(r"[`']?(?P<name>[a-z]+(?:_[a-z]+)+)\b")
_RULED_FIELD = lazy.pattern(r"requires (?P<rule>(?P<name>\w+) ?(?:[<>]=?|==?) ?-?\d+(?:\.\d+)?)")
_HANDLER = lazy.pattern(r"vllm/entrypoints/\S*(?:protocol|io_processor)\.py:")
_SKEW = lazy.pattern(
    r"(?i)(?:unsupported|incompatible|mismatched) [\w -]{0,40}(?:schema|protocol|wire) version"
    r"|is (?:newer|older) than this \w+ server"
)
_OF_THE_TOKENIZER = lazy.pattern(
    r"\btokenizer (?:is missing|lacks|has no|does not)|configured tokenizer"
    r"|\bhas id \d+, expected|special token IDs"
)
_WANTS_BF16 = lazy.pattern(
    r"(?i)\b(?:requires?|supports?)\b[^;]{0,100}?\b(?:BF16|bfloat16)\b.{0,100}?\bgot (.*)"
)
_MISFIT = lazy.pattern(r"(?i)shape mismatch")
_SELECTORS = ("backend", "--kv-cache-dtype", "--worker-cls")
_LOADS_PLUGINS = lazy.pattern(r"vllm/plugins/__init__\.py:load_")
_DIVISORS = ("-parallel-size", "block-size", "--nnodes")
_TELLING_WORD = lazy.pattern(r"[a-z]{6,}")
_RARE_WORD = lazy.pattern(r"[a-z]{5,}")


def in_request(case: Case) -> Iterator[Step]:
    """A rule for a sampling parameter: to change the request is cheaper than to restart the server."""
    found = _RULED_FIELD.search(case.message) if case.is_refusal else None
    if found and found["name"] in table("sampling")["fields"]:
        yield case.step("Send the request with `{rule}`.", category="request", rule=found["rule"])


def own_tokenizer(case: Case) -> Iterator[Step | None]:
    """The model's code finds fault with the tokenizer, and the user chose another than the model's."""
    is_raised = case.is_deliberate or case.error.exception == "BadRequestError"
    tokenizer = case.settings.given.get("--tokenizer")
    is_replaced = tokenizer not in (None, case.failure.context.setup.values.get("model"))
    if is_raised and is_replaced and not case.is_diagnosed and _OF_THE_TOKENIZER.search(case.message):
        yield case.drop("--tokenizer", ", so that the model's own is used", "test")


def other_release(case: Case) -> Iterator[Step]:
    """Two programs speak different versions of one of vLLM's protocols."""
    if case.is_deliberate and _SKEW.search(case.message):
        yield case.step("Run the same vLLM version on both sides.", category="installation")


def size_of_zero(case: Case) -> Iterator[Step | None]:
    """Releases that do not check a size divide by it. A script that counts no GPUs passes 0."""
    for name, value in case.settings.given.items() if case.error.exception == "ZeroDivisionError" else ():
        if name.endswith(_DIVISORS) and value == 0:
            yield case.drop(name, ", which can't be 0")


def other_precision(case: Case) -> Iterator[Step]:
    """A kernel asks for BF16, and got the type that the user chose."""
    chosen = plain_value(case.settings.given.get("--dtype"))
    asked = _WANTS_BF16.search(case.message) if case.is_deliberate and not case.is_diagnosed else None
    if asked and f"torch.{chosen}" in asked[1]:
        yield case.change({"--dtype": "bfloat16"}, ", which the message says is needed")


def plugin_being_loaded(case: Case) -> Iterator[Step]:
    """vLLM runs every installed plugin at the start, whether or not the model needs it."""
    for loader, called in pairwise(case.failure.link.frames):
        package = stack.owner(called)
        is_loading = _LOADS_PLUGINS.search(stack.describe([loader]))
        if is_loading and package not in ("vllm", "python", "script"):
            summary = (
                "Upgrade or uninstall the plugin `{package}`, or list only the others in `VLLM_PLUGINS`."
            )
            yield case.step(summary, category="installation", package=package)


def unnamed(case: Case) -> Iterator[Step | None]:
    is_in_handler = case.error.exception == "ValueError" and _HANDLER.search(case.raised_in)
    if case.error.exception == "VLLMValidationError" or is_in_handler:
        if field := _PARAMETER.search(case.message) or _OPENING_FIELD.match(case.message):
            summary = "Correct `{field}` in the request, or leave it out."
            yield case.step(summary, category="request", field=field["name"])
    elif case.error.exception == "BadRequestError" and (field := _PARAMETER.search(case.message)):
        summary = "Correct `{field}` in the request as the server's message asks, or leave it out."
        yield case.step(summary, category="request", field=field["name"])
    elif (case.is_refusal or _is_raised_by_hand(case)) and not _has_other_input(case):
        yield from _being_checked(case, case.raised_in.rpartition(":")[2])
        yield from _sharing_a_word(case)


def selecting_the_code(case: Case) -> Iterator[Step | None]:
    """The raising file's path spells a backend, cache type or class that the user chose, or a variable."""
    parts = re.split("[/.]", case.raised_in.rpartition("vllm/")[2].partition(":")[0])[:-1]
    is_misfit = case.phase == "loading-weights" and _MISFIT.search(case.message)  # Under any kernel.
    is_open = case.is_deliberate and not is_misfit and "is_served" not in (origin_of(case) or {})
    for name, value in case.settings.given.items() if is_open else ():
        if name.startswith("VLLM_"):
            is_selecting = str(value) != "0" and any(
                "_" in part and name.lower().endswith(part) for part in parts
            )
        else:
            is_selecting = name.endswith(_SELECTORS) and _spells(parts, str(value).lower())
        if is_selecting:
            yield case.drop(name, ", which selects the code that failed", "test")


def _spells(parts: list[str], choice: str) -> bool:
    telling = set(_TELLING_WORD.findall(choice)).difference(table("phrases")["everyday"])
    return any(
        ("_" in part and choice.endswith(part)) or not telling.isdisjoint(part.split("_")) for part in parts
    )


def _has_other_input(case: Case) -> bool:
    origin = origin_of(case) or {}
    return case.phase == "serving" or "is_served" in origin or "is_sole" in origin


def _is_raised_by_hand(case: Case) -> bool:
    return case.is_from_vllm and (case.error.statement or "").startswith(
        ("raise ValueError", "raise RuntimeError")
    )


def _being_checked(case: Case, function: str) -> Iterator[Step | None]:
    """The function is named after a setting, as `_verify_sleep_mode` is."""
    words = function.replace("_", " ")
    name = Sentence(words, words)
    mark_features(name, case.settings)
    for mention in name.in_order():
        if case.settings.given.get(mention.name):
            yield case.drop(mention.name, ", which vLLM was checking", "test")


def _sharing_a_word(case: Case) -> Iterator[Step | None]:
    """`the indexer cache` points at the user's `indexer_kv_dtype`, and `TritonMLAImpl` at `TRITON_MLA`."""
    lowered, everyday = case.message.lower(), set(map(_stem, table("phrases")["everyday"]))
    said = {_stem(word): word for word in _RARE_WORD.findall(lowered) if _stem(word) not in everyday}
    is_own_words = (case.error.statement or "raise").startswith(("raise", "assert")) or case.scope
    settings = sorted(case.settings.given.items(), key=lambda each: is_costly((each[0], None)))
    for name, value in settings if is_own_words or case.phase == "configuring" else ():
        # A switch that turns something off does not bring it in.
        words = [] if "disable" in name.lower() else _RARE_WORD.findall(name.rpartition(".")[2].lower())
        shared = [said[stem] for word in words if (stem := _stem(word)) in said]
        ending = str(value).lower().split("_")[-2:]
        if name.endswith("backend") and len(ending) > 1 and "".join(ending) in lowered:
            shared.append(value)
        kind = re.fullmatch(r"--(\w+)-backend", name)
        if kind and re.search(rf"\b{kind[1]}\b.* backends?\b", lowered):
            shared.append(f"{kind[1]} backend")
        if shared and value and value != "0" and name not in table("readers")["untraced"]:
            yield case.drop(name, ", as the message points at `{word}`", "test", word=min(shared))
            return


def _stem(word: str) -> str:
    return re.sub("(?:ing|ed|e|s)$", "", word)
