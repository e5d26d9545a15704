"""Steps for a size that the ranks of a split model can't share."""

from __future__ import annotations

import math
from collections.abc import Iterator

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.phrases import phrase
from vllm_triage.knowledge.computed import parallel
from vllm_triage.report import Basis

_TENSOR, _PIPELINE = "--tensor-parallel-size", "--pipeline-parallel-size"
_NO_LAYERS = lazy.pattern(r"(?i)\bno (?:\w+ ){1,3}layers?\b")
_LAYER = lazy.pattern(r"vllm/(?:model_executor|models)/")
_SHARE = lazy.pattern(
    r"partition\W{1,4}(\d{1,9})\b.{0,80}?(?:divisible by (?!\d+ and)|multiple of|group_size)"
    r"\D{0,40}(\d{1,6})\b"
)
# A divisor that is the model's own does not change with the split.
_OWN_COUNT = lazy.pattern(r"(?:divisible by|multiple of) (?:the )?(?:n|num|number)[_ ]\w")
_SIZE = lazy.pattern(r"(?<![\w.-])\d{1,9}(?![\w.]?\w)")


def may_be_a_share(case: Case) -> bool:
    """Whether a size does not divide, and may be one that each rank has a part of."""
    is_whole = _OWN_COUNT.search(case.message) or phrase("unsplit").search(case.message)
    return bool(
        phrase("uneven").search(case.message) and (phrase("sharded").search(case.message) or not is_whole)
    )


def unshown_split(case: Case) -> Iterator[Step]:
    """The log does not show how the model is split, but the message speaks of ranks."""
    is_unshown = not case.settings.is_complete and _TENSOR not in case.settings.given
    if is_unshown and case.is_deliberate and may_be_a_share(case) and phrase("sharded").search(case.message):
        summary = f"Try a smaller {case.settings.spelled(_TENSOR)}, as the size in the message depends on it."
        yield case.step(summary, basis="test")


def stage_without_layers(case: Case) -> Iterator[Step | None]:
    """A model's first layers are often of another kind than the rest, and one stage may get only those."""
    stages, given = case.settings.given.get(_PIPELINE, 1), case.settings.given
    if not (case.is_deliberate and _LAYER.search(case.raised_in) and _NO_LAYERS.search(case.message)):
        return
    if "VLLM_PP_LAYER_PARTITION" in given:
        yield case.drop("VLLM_PP_LAYER_PARTITION", ", which chooses the layers that this rank has", "test")
    if isinstance(stages, int) and stages > 1 and case.message.startswith("No "):  # Else the config has none.
        yield case.change({_PIPELINE: stages // 2}, ", so that each stage has layers of every kind", "test")


def uneven_shard(case: Case) -> Iterator[Step]:
    given, is_about_ranks = case.settings.given, phrase("sharded").search(case.message) is not None
    # Experts are shared among the data-parallel ranks too.
    is_by_replicas = "ep_size" in case.message and given.get(_TENSOR, 1) == 1
    option = "--data-parallel-size" if is_by_replicas else _TENSOR
    ranks = given.get(option)
    if not (case.is_deliberate and case.phase != "serving" and isinstance(ranks, int) and ranks > 1):
        return
    if not (is_about_ranks or _LAYER.search(case.raised_in)):
        return
    if not may_be_a_share(case) or (not is_about_ranks and "--hf-overrides" in given):
        return
    version, values = case.failure.context.setup.version, {"tensor_parallel_size": ranks, "ranks": ranks}
    wholes = [size for size in map(int, _SIZE.findall(case.message)) if size > ranks and size % ranks]
    why = ", at which the sizes in the message divide"
    basis: Basis = "cure"
    if share := _SHARE.search(case.message):
        sizes = parallel.sizes_that_keep_blocks(values | {"slice": share[1], "block": share[2]}, version)
    elif is_about_ranks and wholes:
        sizes = parallel.sizes_that_divide(values | {"whole": math.gcd(*wholes)}, version)
    else:
        sizes = parallel.sizes_to_try(values, version)
        why, basis = ", so that each rank's share is larger", "test"
    if smaller := sizes.get("smaller_tp"):
        yield case.change({option: smaller}, why, basis)
