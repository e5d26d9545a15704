"""Steps for a refusal that names no setting, from the code that raised it and the words that it uses."""

from __future__ import annotations

import re
from collections.abc import Iterator

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.features import mark_features
from vllm_triage.advice.steps.words.phrases import phrase
from vllm_triage.advice.steps.words.sentence import Sentence
from vllm_triage.knowledge.tables import table

# How `VLLMValidationError` ends its message, which a client repeats.
_PARAMETER = lazy.pattern(r"\(parameter=(?P<name>[\w.\[\]]{1,80})(?:, value=.*)?\)$")
_OPENING_FIELD = lazy.pattern(r"[`']?(?P<name>[a-z]+(?:_[a-z]+)+)\b")
_RULED_FIELD = lazy.pattern(r"requires (?P<rule>(?P<name>\w+) ?(?:[<>]=?|==?) ?-?\d+(?:\.\d+)?)")
_HANDLER = lazy.pattern(r"vllm/entrypoints/\S*(?:protocol|io_processor)\.py:")
_LAYER = lazy.pattern(r"vllm/(?:model_executor|models)/\S+\n?$")
_RARE_WORD = lazy.pattern(r"[a-z]{5,}")


def in_request(case: Case) -> Iterator[Step]:
    """A rule for a sampling parameter: to change the request is cheaper than to restart the server."""
    found = _RULED_FIELD.search(case.message) if case.is_refusal else None
    if found and found["name"] in table("sampling")["fields"]:
        yield case.step("Send the request with `{rule}`.", category="request", rule=found["rule"])


def unnamed(case: Case) -> Iterator[Step | None]:
    raised_in = case.frames.rstrip().rpartition("\n")[2]
    is_in_handler = case.error.exception == "ValueError" and _HANDLER.search(raised_in)
    if case.error.exception == "VLLMValidationError" or is_in_handler:
        if field := _PARAMETER.search(case.message) or _OPENING_FIELD.match(case.message):
            summary = "Correct `{field}` in the request, or leave it out."
            yield case.step(summary, category="request", field=field["name"])
    elif case.error.exception == "BadRequestError" and (field := _PARAMETER.search(case.message)):
        summary = "Correct `{field}` in the request as the server's message asks, or leave it out."
        yield case.step(summary, category="request", field=field["name"])
    elif case.is_refusal and case.phase != "serving":
        yield from _being_checked(case, raised_in.rpartition(":")[2])
        yield from _checkpoint(case, raised_in)
        yield from _sharing_a_word(case)
    elif (case.error.statement or "").startswith("raise ValueError"):
        yield from _checkpoint(case, raised_in)


def _being_checked(case: Case, function: str) -> Iterator[Step | None]:
    """The function is named after a setting, as `_verify_sleep_mode` is."""
    words = function.replace("_", " ")
    name = Sentence(words, words)
    mark_features(name, case.settings)
    for mention in name.in_order():
        if case.settings.given.get(mention.name):
            yield case.drop(mention.name, ", which vLLM was checking", "test")


def _checkpoint(case: Case, raised_in: str) -> Iterator[Step | None]:
    for reader in table("readers")["checkpoint"]:
        if re.search(reader["frame"], raised_in):
            given = (name for name in reader["settings"] if name in case.settings.given)
            yield from (case.drop(name, ", which changes what vLLM was checking", "test") for name in given)
            yield case.step(reader["summary"], basis=reader["basis"], category="model-support")
            return


def _sharing_a_word(case: Case) -> Iterator[Step | None]:
    """`the indexer cache` points at the user's `indexer_kv_dtype`."""
    said = set(_RARE_WORD.findall(case.message.lower())).difference(table("phrases")["everyday"])
    is_own_words = (case.error.statement or "raise").startswith(("raise", "assert")) or case.scope
    for name, value in case.settings.given.items() if is_own_words or case.phase == "configuring" else ():
        shared = said.intersection(_RARE_WORD.findall(name.rpartition(".")[2]))
        if shared and value and name not in table("readers")["untraced"]:
            yield case.drop(name, ", as the message speaks of `{word}` too", "test", word=min(shared))
            return


def uneven_shard(case: Case) -> Iterator[Step]:
    """With fewer ranks, each has a larger share, which a kernel's alignment may divide."""
    ranks = case.settings.given.get("--tensor-parallel-size")
    is_in_a_layer = case.is_deliberate and case.phase != "serving" and _LAYER.search(case.frames)
    if is_in_a_layer and isinstance(ranks, int) and ranks > 1 and phrase("uneven").search(case.message):
        yield case.change(
            {"--tensor-parallel-size": ranks // 2}, ", so that each rank's share is larger", "test"
        )
