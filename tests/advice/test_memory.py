import pytest

from vllm_triage.knowledge.computed import memory
from vllm_triage.knowledge.releases import Version

RECENT = Version.of("0.22.1")


def torch_error(free, processes, held, idle, asked="1.00 GiB"):
    return {
        "message": f"CUDA out of memory. Tried to allocate {asked}. GPU 0 has a total capacity of 80.00 GiB "
        f"of which {free} is free. {processes} Of the allocated memory {held} GiB is allocated by PyTorch, "
        f"and {idle} is reserved by PyTorch but unallocated."
    }


def own(gib):
    return f"Including non-PyTorch memory, this process has {gib} GiB memory in use."


def listed(*sizes):
    return " ".join(f"Process {pid} has {gib} GiB memory in use." for pid, gib in enumerate(sizes))


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (torch_error("0 bytes", own(80), 79, "10.00 MiB"), {"held_gib": 79}),
        (torch_error("512.00 MiB", listed(79.5), 74, "10.00 MiB"), {"held_gib": 74}),
        (torch_error("512.00 MiB", listed(30, 49.5), 48, "10.00 MiB"), {"others_gib": 30}),
        (torch_error("512.00 MiB", own(59.5), 58, "10.00 MiB"), {"others_gib": 20}),
        (torch_error("512.00 MiB", own(79.5), 70, "9.00 GiB"), {"fragmented_gib": 9}),
        (torch_error("512.00 MiB", own(79.5), 70, "9.00 GiB", asked="20.00 GiB"), {"held_gib": 70}),
        # What torch does not count may be this process's own NCCL buffers.
        (torch_error("512.00 MiB", "", 73, "10.00 MiB"), {"held_gib": 73}),
        # WSL spills into host RAM, and reports nonsense for the process.
        (torch_error("0 bytes", own(17179869184), 95, "10.00 MiB"), {}),
    ],
)
def test_a_full_gpu_is_told_from_a_shared_and_a_fragmented_one(values, expected):
    results = memory.memory_holders(values, RECENT)
    assert {name: value for name, value in results.items() if value} == {"total_gib": 80, **expected}


def test_a_message_without_figures_blames_nobody():
    assert memory.memory_holders({"message": "CUDA error: out of memory"}, RECENT) == {}


@pytest.mark.parametrize(
    ("values", "wider"),
    [
        ({"tensor_parallel_size": 1}, 2),
        ({"tensor_parallel_size": 8}, None),
        ({"tensor_parallel_size": 2, "gpu_count": 2}, None),
        ({"tensor_parallel_size": 2, "data_parallel_size": 2, "gpu_count": 4}, None),
        ({"tensor_parallel_size": 1, "checkpoint_gib": 140, "gpu_memory_gib": 24}, 8),
        ({"tensor_parallel_size": 1, "checkpoint_gib": 140, "gpu_memory_gib": 24, "gpu_count": 4}, None),
        ({}, None),
    ],
)
def test_a_wider_split_holds_the_weights_and_fits_the_gpus(values, wider):
    assert memory.more_gpus(values, RECENT).get("wider_tensor_parallel_size") == wider


@pytest.mark.parametrize(("checkpoint", "offload"), [(28, 8), (10, None), (140, None)])
def test_offloading_is_offered_for_a_modest_excess(checkpoint, offload):
    values = {"tensor_parallel_size": 1, "checkpoint_gib": checkpoint, "gpu_memory_gib": 24}
    assert memory.more_gpus(values, RECENT)["offload_gib"] == offload


def test_only_chunked_prefill_allows_a_batch_shorter_than_the_context():
    values = {"max_num_batched_tokens": 32768, "max_model_len": 32768}
    plain = memory.smaller_batches(values, RECENT)
    chunked = memory.smaller_batches(values | {"chunked_prefill": "on"}, RECENT)
    assert (plain["fewer_batched_tokens"], plain["shorter_model_len"]) == (None, 16384)
    assert (chunked["fewer_batched_tokens"], chunked["shorter_model_len"]) == (8192, None)


@pytest.mark.parametrize(("now", "fewer"), [(1024, 64), (32, 16), (2, None)])
def test_a_handful_of_sequences_is_not_worth_halving(now, fewer):
    assert memory.smaller_batches({"max_num_seqs": now}, RECENT)["fewer_sequences"] == fewer


@pytest.mark.parametrize(
    ("values", "lower"),
    [
        ({"gpu_memory_utilization": 0.9}, 0.85),
        ({"gpu_memory_utilization": 0.9, "total_gib": 80, "others_gib": 8}, 0.75),
        ({"gpu_memory_utilization": 0.9, "total_gib": 80, "kv_cache_gib": 2}, None),
        ({"gpu_memory_utilization": 0.9, "total_gib": 80, "weights_gib": 70}, None),
        ({"gpu_memory_utilization": 0.9, "kv_cache_memory_bytes": 1000}, None),
        ({}, None),
    ],
)
def test_headroom_leaves_a_cache(values, lower):
    assert memory.more_headroom(values, RECENT).get("lower_utilization") == lower


@pytest.mark.parametrize(
    ("values", "higher"),
    [
        ({"gpu_memory_utilization": 0.5}, 0.9),
        ({"gpu_memory_utilization": 0.9}, 0.95),
        ({"gpu_memory_utilization": 0.98}, None),
        ({"gpu_memory_utilization": 0.9, "gpu_memory_gib": 80, "needed_gib": 30, "available_gib": 5}, None),
        ({"gpu_memory_utilization": 0.85, "gpu_memory_gib": 24, "kv_cache_gib": -1.66}, 0.95),
        ({"gpu_memory_utilization": 0.9, "gpu_memory_gib": 24, "kv_cache_gib": -1.66}, None),
        ({"gpu_memory_utilization": 0.9, "weights_gib": 21, "kv_cache_gib": -1.66}, None),
        ({"gpu_memory_utilization": 0.9, "weights_gib": 70, "kv_cache_gib": -1.66}, 0.95),
        ({"gpu_memory_utilization": 0.85, "kv_cache_gib": -1.66}, 0.95),
        ({}, None),
    ],
)
def test_a_larger_budget_is_offered_only_where_it_can_help(values, higher):
    assert memory.larger_budget(values, RECENT).get("higher_utilization") == higher


@pytest.mark.parametrize(
    ("values", "step"),
    [
        ({"phase": "loading-weights"}, "loading"),
        ({"phase": "serving", "held_gib": 79.5, "total_gib": 80}, "running"),
        ({"phase": "configuring"}, None),
        ({"held_gib": 79.5, "total_gib": 80}, "loading"),
        ({"held_gib": 76, "total_gib": 80}, None),
    ],
)
def test_the_step_that_ran_out_is_named_only_on_evidence(values, step):
    assert memory.step_that_ran_out(values, RECENT).get("likely_step") == step


@pytest.mark.parametrize(("capacity", "length"), [(21040, 20480), (3000, 2816), (768, 768), (100, None)])
def test_the_length_that_fits_is_rounded_down(capacity, length):
    assert memory.fitting_cache({"capacity_tokens": capacity}, RECENT)["fitting_model_len"] == length


@pytest.mark.parametrize(("version", "length"), [("0.8.3", 8192), ("0.22.1", None)])
def test_the_length_is_estimated_only_where_vllm_does_not(version, length):
    values = {"wanted_tokens": "32768", "needed_gib": "4.00", "available_gib": "1.00"}
    assert memory.fitting_cache(values, Version.of(version))["fitting_model_len"] == length


def test_a_cache_that_rounds_to_nothing_is_scaled_by_its_tokens():
    values = {"wanted_tokens": 4096, "capacity_tokens": 512, "needed_gib": 0, "kv_cache_memory_bytes": 2**20}
    assert memory.fitting_cache(values, RECENT)["larger_kv_cache_bytes"] == 9 * 2**20


@pytest.mark.parametrize(("free", "allowed"), [("60", 0.73), ("2", None)])
def test_the_utilization_stays_below_what_is_free(free, allowed):
    results = memory.allowed_on_gpu({"free_gib": free, "total_gib": "80"}, RECENT)
    assert results["allowed_utilization"] == allowed


@pytest.mark.parametrize(("ranks", "allowed"), [(1, 0.6), (4, 0.15)])
def test_cpu_ranks_share_the_ram(ranks, allowed):
    values = {"free_gib": "80", "total_gib": "100", "tensor_parallel_size": ranks}
    assert memory.allowed_on_cpu(values, RECENT)["allowed_utilization"] == allowed


@pytest.mark.parametrize(("wanted", "mebibytes"), [(None, 1024), (2**29, 1024), (2**29 + 1, 1536)])
def test_the_workspace_holds_twice_the_failed_allocation(wanted, mebibytes):
    results = memory.larger_workspace({"wanted_bytes": wanted}, RECENT)
    assert results == {"workspace_mib": mebibytes, "workspace_bytes": mebibytes * 2**20}
