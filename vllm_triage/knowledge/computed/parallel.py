"""Parallel sizes that divide the model and fit the devices."""

from __future__ import annotations

from collections.abc import Callable
from math import gcd, prod

from vllm_triage.knowledge.computed import Results, Values, count, provides
from vllm_triage.knowledge.releases import Version

_TENSOR, _PIPELINE = "--tensor-parallel-size", "--pipeline-parallel-size"
_OF_SEVERAL_NODES = {
    *("data_parallel_size_local", "data_parallel_start_rank", "data_parallel_rank", "data_parallel_address"),
    *("headless", "nnodes"),
}
# Larger numbers come only from damaged text, and would make the searches below long.
_MOST_RANKS = 4096
_FIRST_PIPELINE = (0, 5, 1)
# The V0 engine has no pipelines in `LLM`, and until this release a pipeline selected V0 by default.
_FIRST_OFFLINE_PIPELINE = (0, 9, 1)
_FINEST_FP8_BLOCK = 32
_LAYOUT = ("smaller_tp", "smaller_tp_is_untried", "split_tp", "split_pp", "split_devices")


@provides("dividing_sizes", *_LAYOUT)
def sizes_that_divide(values: Values, version: Version) -> Results:
    """For a dimension of `whole` that `ranks` tensor-parallel ranks could not share equally."""
    whole, ranks = count(values, "whole"), _size(values, "ranks")
    if not whole or not ranks or whole % ranks == 0:
        return {}
    sizes = [size for size in range(1, ranks) if whole % size == 0]
    return {"dividing_sizes": _either(sizes), **_layout(values, version, ranks, sizes.__contains__)}


@provides("whole", "shrink_factor", "finer_block", *_LAYOUT)
def sizes_that_keep_blocks(values: Values, version: Version) -> Results:
    """For a rank's `slice` of a quantized layer that is no multiple of `block`."""
    width, block = count(values, "slice"), count(values, "block")
    if not width or not block or width % block == 0:
        return {}
    common = gcd(width, block)
    results: Results = {"finer_block": common if common >= _FINEST_FP8_BLOCK else None}
    is_expert = bool(values.get("expert_weight"))
    if is_expert and values.get("enable_expert_parallel"):
        return results  # The experts are whole already, so no size helps.
    ranks = _size(values, "tensor_parallel_size")
    if not ranks:
        return results | {"shrink_factor": block // common}
    # Experts are cut across the data-parallel ranks too.
    if ranks > 1 and not (is_expert and (count(values, "data_parallel_size") or 1) > 1):
        results["whole"] = width * ranks
    return results | _layout(values, version, ranks, lambda size: width * ranks % (size * block) == 0)


@provides(*_LAYOUT)
def sizes_to_try(values: Values, version: Version) -> Results:
    """For an error that gives no dimension. Model dimensions are rich in factors of two."""
    ranks = _size(values, "tensor_parallel_size")
    return _layout(values, version, ranks, _is_power_of_two) if ranks else {}


@provides(*_LAYOUT)
def sizes_within_experts(values: Values, version: Version) -> Results:
    """For more `ranks` than `experts`."""
    ranks, experts = _size(values, "ranks"), count(values, "experts")
    return _layout(values, version, ranks, lambda size: size <= experts) if ranks and experts else {}


@provides("fitting_sizes", "fitting_tp")
def sizes_that_fit(values: Values, version: Version) -> Results:
    """For `needed` ranks on fewer `devices`."""
    devices, needed = _size(values, "devices"), _size(values, "needed")
    if not devices or not needed or devices >= needed:
        return {}
    stages = _size(values, "pipeline_parallel_size") or 1
    readers = _size(values, "prefill_context_parallel_size") or 1
    ranks = _size(values, "tensor_parallel_size") or max(needed // stages // readers, 1)
    # A divisor of the size that the user chose divides whatever that one did.
    tensor = max(size for size in range(1, devices + 1) if ranks % size == 0)
    changes: dict[str, int | None] = {_TENSOR: tensor}
    if readers > 1:
        changes["--prefill-context-parallel-size"] = None
    if stages > 1:
        changes[_PIPELINE] = min(stages, devices // tensor)
    elif ranks * readers < needed:
        return {}  # Some other kind of parallelism asks for the rest.
    return {"fitting_sizes": changes, "fitting_tp": tensor}


@provides("fitting_replicas")
def replicas_that_fit(values: Values, version: Version) -> Results:
    """How many data-parallel replicas fit on a lone node's `devices`, or on the `listed` ones."""
    if _OF_SEVERAL_NODES & values.keys() or values.get("data_parallel_backend", "mp") != "mp":
        return {}
    listed = str(values.get("listed") or "").split(",")
    devices = _size(values, "devices") or sum(map(bool, listed))
    sizes = ("tensor_parallel_size", "pipeline_parallel_size", "prefill_context_parallel_size")
    replicas = devices // prod(_size(values, each) or 1 for each in sizes)
    return {"fitting_replicas": replicas or None}


@provides("merged_tp")
def size_without_pipeline(values: Values, version: Version) -> Results:
    """The tensor-parallel size that uses the same devices in one stage."""
    ranks, stages = _size(values, "tensor_parallel_size"), _size(values, "pipeline_parallel_size")
    return {"merged_tp": ranks * stages} if ranks and stages and stages > 1 else {}


@provides("smaller_dcp")
def context_size_that_fits(values: Values, version: Version) -> Results:
    """The largest decode-context size below `dcp` that divides `ranks` and `queries`, within `most`."""
    wanted, most = _size(values, "dcp"), _size(values, "most")
    ranks = count(values, "ranks") or count(values, "tensor_parallel_size")
    if not wanted or not ranks or wanted == 1:
        return {}
    shared = gcd(ranks, count(values, "queries") or ranks, most or ranks)
    return {"smaller_dcp": max(size for size in range(1, wanted) if shared % size == 0)}


def _layout(values: Values, version: Version, ranks: int, works: Callable[[int], bool]) -> Results:
    """The best smaller size, and the best split into pipeline stages that leaves no device idle."""
    sizes = [size for size in range(1, ranks) if works(size)]
    # Other sizes, such as 7 for 28 heads, nearly always fail on a dimension that the log does not give.
    likely = [size for size in sizes if ranks % size == 0 or _is_power_of_two(size)]
    if not likely:
        return {}
    results: Results = {"smaller_tp": likely[-1], "smaller_tp_is_untried": ranks % likely[-1] != 0}
    even = [size for size in sizes if ranks % size == 0]
    if even and _has_pipelines(values, version):
        devices = ranks * (_size(values, "pipeline_parallel_size") or 1)
        results |= {"split_tp": even[-1], "split_pp": devices // even[-1], "split_devices": devices}
    return results


def _has_pipelines(values: Values, version: Version) -> bool:
    if values.get("platform") not in (None, "cuda", "rocm"):
        return False
    is_offline = values.get("entrypoint") == "offline"
    return version.candidates[0] >= (_FIRST_OFFLINE_PIPELINE if is_offline else _FIRST_PIPELINE)


def _size(values: Values, name: str) -> int | None:
    size = count(values, name)
    return size if size and size <= _MOST_RANKS else None


def _is_power_of_two(size: int) -> bool:
    return size & (size - 1) == 0


def _either(sizes: list[int]) -> str:
    *others, last = map(str, sizes)
    return f"{', '.join(others)} or {last}" if others else last
