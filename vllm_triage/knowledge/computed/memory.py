"""Who holds a device's memory, and which settings would fit in it."""

from __future__ import annotations

import math
import re

from vllm_triage.knowledge.computed import Results, Values, count, number, provides
from vllm_triage.knowledge.releases import Version

_GIB_PER_UNIT = {"bytes": 2**-30, "KiB": 2**-20, "MiB": 2**-10, "GiB": 1.0}
_SIZE = r"(\d{1,15}(?:\.\d{1,6})?) (bytes|[KMG]iB)"
_PROCESS_LISTERS = {
    "cuda": "nvidia-smi",
    "rocm": "rocm-smi --showpids",
    "xpu": "xpu-smi ps",
    "ascend": "npu-smi info",
    "hpu": "hl-smi",
}
_RUNTIME_PLATFORMS = {"HIP": "rocm", "XPU": "xpu", "NPU": "ascend"}

# Shares of a device. The CUDA context and NCCL's buffers are outside torch's count, so where torch
# does not give this process's own total, more must be unexplained before others are blamed.
_NOTABLE_SHARE = 0.05
_NOTABLE_SHARE_IF_UNSURE = 0.15
_SHARE_FOR_WEIGHTS = 0.85
_SHARE_ONLY_WEIGHTS_REACH = 0.985
_USUAL_UTILIZATION = 0.9
_HIGHEST_UTILIZATION = 0.95
_LOWEST_UTILIZATION = 0.05
_SMALLEST_USEFUL_CACHE_GIB = 0.5
_GPUS_IN_A_NODE = 8
_SHORTEST_USEFUL_CONTEXT = 256
_WORKSPACE_STEP_MIB = 512
_FIRST_TO_ESTIMATE_LENGTH = (0, 8, 5)


def _sizes(pattern: str, message: str) -> list[float]:
    """Every size, in GiB, that stands in the place of SIZE."""
    found = re.findall(pattern.replace("SIZE", _SIZE), message)
    return [float(amount) * _GIB_PER_UNIT[unit] for amount, unit in found]


def _size(message: str, *patterns: str) -> float | None:
    return next((size for pattern in patterns for size in _sizes(pattern, message)), None)


def _two_places_down(share: float) -> float:
    return math.floor(round(share * 100, 6)) / 100


@provides("process_lister")
def process_lister(values: Values, version: Version) -> Results:
    """The command that shows which processes use this kind of device."""
    runtime = re.search(r"\b(?:HIP|XPU|NPU)\b", str(values.get("message")))
    platform = _RUNTIME_PLATFORMS[runtime[0]] if runtime else values.get("platform", "cuda")
    return {"process_lister": _PROCESS_LISTERS.get(platform)}


@provides("total_gib", "held_gib", "others_gib", "fragmented_gib")
def memory_holders(values: Values, version: Version) -> Results:
    """Tell a full device from a shared one and a fragmented one, by torch's own figures."""
    message = str(values.get("message"))
    total = _size(message, "total capaci?ty of SIZE", "SIZE total capacity")
    free = _size(message, "of which SIZE is free", "SIZE free;")
    held = _size(message, "SIZE is allocated by PyTorch", "SIZE already allocated")
    if not total or free is None or held is None:
        return {}
    idle = _size(message, "SIZE is reserved by PyTorch but unallocated")
    if idle is None:
        idle = max(0.0, (_size(message, "SIZE reserved in total") or 0) - held)
    # In a container torch can't find its own pid, and lists itself among the others.
    listed = _sizes("this process has SIZE", message) or _sizes(r"Process \d+ has SIZE", message)
    own = min((size for size in listed if held <= size <= total), default=None)
    others = total - free - (held + idle if own is None else own)
    is_shared = others >= max(1.0, total * (_NOTABLE_SHARE_IF_UNSURE if own is None else _NOTABLE_SHARE))
    is_fragmented = idle >= max(total * _NOTABLE_SHARE, _size(message, "Tried to allocate SIZE") or 0)
    is_full = not is_shared and not is_fragmented and held <= total
    return {
        "total_gib": round(total, 1),
        "held_gib": round(held, 1) if is_full else None,
        "others_gib": round(others, 1) if is_shared else None,
        "fragmented_gib": round(idle, 1) if is_fragmented else None,
    }


@provides("likely_step")
def step_that_ran_out(values: Values, version: Version) -> Results:
    """`loading` or `running`, from the last progress logged, or else from how full the device was."""
    if phase := values.get("phase"):
        is_loading = phase in ("building-model", "loading-weights")
        is_earlier = phase in ("installing", "importing", "configuring", "starting-devices")
        return {} if is_earlier else {"likely_step": "loading" if is_loading else "running"}
    # Only loading takes memory with no regard to the budget, and leaves no room for kernels and graphs.
    held, total = number(values, "held_gib"), number(values, "total_gib")
    return {"likely_step": "loading"} if held and total and held > total * _SHARE_ONLY_WEIGHTS_REACH else {}


@provides("is_filled_by_weights")
def weights_share(values: Values, version: Version) -> Results:
    weights, total = number(values, "weights_gib"), number(values, "gpu_memory_gib")
    return {"is_filled_by_weights": weights > total * _SHARE_FOR_WEIGHTS} if weights and total else {}


@provides("wider_tensor_parallel_size", "gpus_needed", "offload_gib", "has_no_spare_gpu")
def more_gpus(values: Values, version: Version) -> Results:
    """The next tensor-parallel size that the weights and the GPUs allow, or how much to offload."""
    tensor = count(values, "tensor_parallel_size")
    if not tensor:
        return {}
    stages = count(values, "pipeline_parallel_size") or 1
    copies = stages * (count(values, "data_parallel_size") or 1)
    # Quantizing at load time makes the weights smaller than their files.
    checkpoint = None if values.get("quantization") else number(values, "checkpoint_gib")
    room = (number(values, "gpu_memory_gib") or 0) * _SHARE_FOR_WEIGHTS
    wider, excess = tensor * 2, 0.0
    if checkpoint and room > 0:
        excess = checkpoint / stages / tensor - room
        while checkpoint / stages / wider > room:
            wider *= 2
    gpus = count(values, "gpu_count")
    fits = wider * copies <= gpus if gpus else wider <= _GPUS_IN_A_NODE
    return {
        "wider_tensor_parallel_size": wider if fits else None,
        "gpus_needed": wider * copies,
        "has_no_spare_gpu": not fits,
        "offload_gib": math.ceil(excess) if 0 < excess <= room else None,
    }


@provides("fewer_sequences", "fewer_batched_tokens", "shorter_model_len")
def smaller_batches(values: Values, version: Version) -> Results:
    sequences = count(values, "dummy_requests") or count(values, "max_num_seqs") or 128
    tokens = count(values, "max_num_batched_tokens") or 0
    length = count(values, "max_model_len") or 0
    # Without chunked prefill a step must hold a whole prompt, so only the context length bounds it.
    is_chunked = bool(values.get("chunked_prefill") or values.get("enable_chunked_prefill"))
    return {
        "fewer_sequences": min(sequences // 2, 64) if sequences >= 8 else None,
        "fewer_batched_tokens": min(tokens // 2, 8192) if is_chunked and tokens >= 4096 else None,
        "shorter_model_len": min(length // 2, 32768) if not is_chunked and length > 4096 else None,
    }


@provides("lower_utilization", "smaller_kv_cache_bytes")
def more_headroom(values: Values, version: Version) -> Results:
    """Shrink the KV cache by what the failed allocation and any other processes need."""
    if fixed := count(values, "kv_cache_memory_bytes"):
        return {"smaller_kv_cache_bytes": fixed * 4 // 5}
    utilization = number(values, "gpu_memory_utilization")
    if not utilization:
        return {}
    total = number(values, "total_gib") or number(values, "gpu_memory_gib")
    step = _NOTABLE_SHARE
    if total:
        asked = _size(str(values.get("message")), "Tried to allocate SIZE") or 0
        step += (asked + (number(values, "others_gib") or 0)) / total
    lower = round(utilization - step, 2)
    cache = number(values, "kv_cache_gib")
    weights = number(values, "weights_gib") or 0
    leaves_no_cache = total and (step * total >= cache if cache else lower * total <= weights)
    return {"lower_utilization": None if leaves_no_cache or lower < _LOWEST_UTILIZATION else lower}


@provides("cache_without_graphs_gib")
def room_without_graphs(values: Values, version: Version) -> Results:
    """What the KV cache would get if nothing were set aside for CUDA graphs."""
    graphs, deficit = number(values, "graphs_gib"), number(values, "deficit_gib")
    room = graphs - deficit if graphs and deficit else 0.0
    return {"cache_without_graphs_gib": round(room, 1)} if room >= _SMALLEST_USEFUL_CACHE_GIB else {}


@provides("higher_utilization", "deficit_gib")
def larger_budget(values: Values, version: Version) -> Results:
    """A utilization that makes up the KV cache's shortfall, as far as the log shows it."""
    available = number(values, "available_gib")
    if available is None:
        available = number(values, "kv_cache_gib") or 0
    results: Results = {"deficit_gib": -available if available < 0 else None}
    utilization = number(values, "gpu_memory_utilization")
    if not utilization or utilization >= _HIGHEST_UTILIZATION:
        return results
    needed = number(values, "needed_gib") or (_SMALLEST_USEFUL_CACHE_GIB if available < 0 else 0)
    # The budget held at least the weights and what was left, which bounds the device's size from below.
    weights = number(values, "weights_gib")
    total = number(values, "gpu_memory_gib") or ((weights + available) / utilization if weights else 0)
    if total > 0:
        least = utilization + (needed - available) / total
    else:
        least = _HIGHEST_UTILIZATION if needed > available else 0
    if least <= _HIGHEST_UTILIZATION:
        is_near = max(utilization + _NOTABLE_SHARE, least) <= _USUAL_UTILIZATION
        results["higher_utilization"] = _USUAL_UTILIZATION if is_near else _HIGHEST_UTILIZATION
    return results


def _longest_context(values: Values, version: Version) -> int | None:
    if stated := count(values, "capacity_tokens"):
        return stated
    length, needed = count(values, "wanted_tokens"), number(values, "needed_gib")
    # Later releases leave their estimate out only where no length fits.
    if not length or not needed or version.candidates[0] >= _FIRST_TO_ESTIMATE_LENGTH:
        return None
    return int(length * (number(values, "available_gib") or 0) / needed)


@provides("fitting_model_len", "larger_kv_cache_bytes", "cpu_cache_gib")
def fitting_cache(values: Values, version: Version) -> Results:
    """The context that fits this KV cache, and the KV cache that fits this context."""
    longest = _longest_context(values, version) or 0
    # The cache varies a little from start to start, so the length is rounded down.
    unit = 1024 if longest >= 8192 else _SHORTEST_USEFUL_CONTEXT
    needed_gib = number(values, "needed_gib") or 0
    needed = needed_gib * 2**30
    fixed, length = count(values, "kv_cache_memory_bytes"), count(values, "wanted_tokens")
    if fixed and length and longest:  # The message rounds a small cache to 0.0 GiB.
        needed = max(needed, fixed * length / longest)
    mebibytes = math.ceil(needed * 1.1 / 2**20)
    return {
        "fitting_model_len": longest // unit * unit or None,
        "larger_kv_cache_bytes": mebibytes * 2**20 if fixed and needed else None,
        "cpu_cache_gib": math.floor(needed_gib) + 1 if needed_gib else None,
    }


@provides("allowed_utilization", "used_gib", "is_mostly_taken")
def allowed_on_gpu(values: Values, version: Version) -> Results:
    free, total = number(values, "free_gib"), number(values, "total_gib")
    if free is None or not total:
        return {}
    allowed = _two_places_down(free / total - 0.02)
    return {
        "allowed_utilization": allowed if allowed >= _LOWEST_UTILIZATION else None,
        "used_gib": round(total - free, 1),
        "is_mostly_taken": free < total / 2,
    }


@provides("allowed_utilization", "rank_count", "allowed_cache_gib")
def allowed_on_cpu(values: Values, version: Version) -> Results:
    """Each rank claims its share of the same RAM, and the API server and engine need some too."""
    free, total = number(values, "free_gib"), number(values, "total_gib")
    if free is None or not total:
        return {}
    sizes = ("tensor_parallel_size", "pipeline_parallel_size", "data_parallel_size")
    ranks = math.prod(count(values, name) or 1 for name in sizes)
    each = free * 0.75 / ranks
    return {
        "allowed_utilization": _two_places_down(each / total) or None,
        "allowed_cache_gib": math.floor(each) or None,
        "rank_count": ranks,
    }


@provides("workspace_bytes", "workspace_mib")
def larger_workspace(values: Values, version: Version) -> Results:
    """Twice the failed allocation, as FlashInfer takes several from the one buffer."""
    steps = math.ceil(2 * (count(values, "wanted_bytes") or 0) / 2**20 / _WORKSPACE_STEP_MIB)
    mebibytes = max(steps, 2) * _WORKSPACE_STEP_MIB
    return {"workspace_bytes": mebibytes * 2**20, "workspace_mib": mebibytes}
