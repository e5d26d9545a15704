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

_TENSOR = "--tensor-parallel-size"
_LAYER = lazy.pattern(r"vllm/(?:model_executor|models)/")
_SHARE = lazy.pattern(
    r"partition\W{1,4}(\d{1,9})\b.{0,80}?(?:divisible by (?!\d+ and)|multiple of|group_size)"
    r"\D{0,40}(\d{1,6})\b"
)
# A divisor that is the model's own does not change with the split.
_OWN_COUNT = lazy.pattern(r"(?:divisible by|multiple of) (?:the )?(?:n|num|number)[_ ]\w")
_SIZE = lazy.pattern(r"(?<![\w.-])\d{1,9}(?![\w.]?\w)")


def uneven_shard(case: Case) -> Iterator[Step]:
    given, is_about_ranks = case.settings.given, phrase("sharded").search(case.message) is not None
    # Experts are shared among the data-parallel ranks too.
    is_by_replicas = "ep_size" in case.message and given.get(_TENSOR, 1) == 1
    option = "--data-parallel-size" if is_by_replicas else _TENSOR
    ranks = given.get(option)
    if not (case.is_deliberate and case.phase != "serving" and isinstance(ranks, int) and ranks > 1):
        return
    if not phrase("uneven").search(case.message) or not (is_about_ranks or _LAYER.search(case.raised_in)):
        return
    if not is_about_ranks and (_OWN_COUNT.search(case.message) or "--hf-overrides" in given):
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
