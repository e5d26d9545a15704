import pytest

from vllm_triage.knowledge.computed import parallel
from vllm_triage.knowledge.releases import Version

RECENT = Version.of("0.22.1")


def split(results):
    return results.get("split_tp"), results.get("split_pp")


@pytest.mark.parametrize(
    ("heads", "ranks", "smaller", "stages"),
    [(9, 2, 1, (1, 2)), (28, 8, 4, (4, 2)), (32, 3, 2, (1, 3)), (64, 6, 4, (2, 3)), (40, 16, 8, (8, 2))],
)
def test_sizes_divide_the_heads_and_splits_keep_every_device(heads, ranks, smaller, stages):
    results = parallel.sizes_that_divide({"whole": heads, "ranks": ranks}, RECENT)
    assert (results["smaller_tp"], split(results)) == (smaller, stages)
    assert results["smaller_tp_is_untried"] == (ranks % smaller != 0)


def test_a_split_multiplies_the_stages_that_there_are():
    values = {"whole": "28", "ranks": "8", "pipeline_parallel_size": 2}
    results = parallel.sizes_that_divide(values, RECENT)
    assert (split(results), results["split_devices"]) == ((4, 4), 16)


@pytest.mark.parametrize(
    ("values", "version", "is_offered"),
    [
        ({}, "0.5.0", False),
        ({"entrypoint": "server"}, "0.8.5", True),
        ({"entrypoint": "offline"}, "0.9.0", False),
        ({"entrypoint": "offline"}, None, False),
        ({"entrypoint": "offline"}, "0.9.1", True),
        ({"platform": "tpu"}, "0.22.1", False),
    ],
)
def test_a_split_is_offered_only_where_pipelines_work(values, version, is_offered):
    results = parallel.sizes_that_divide({"whole": 28, "ranks": 8, **values}, Version.of(version))
    assert ("split_tp" in results) == is_offered
    assert results["smaller_tp"] == 4


@pytest.mark.parametrize("ranks", [None, 0, "many", 4, 10**15 + 1])
def test_senseless_sizes_give_nothing(ranks):
    assert parallel.sizes_that_divide({"whole": 28, "ranks": ranks}, RECENT) == {}


@pytest.mark.parametrize(("width", "ranks", "stages", "finer"), [(192, 4, (2, 2), 64), (96, 8, (2, 4), 32)])
def test_blocks_stay_whole(width, ranks, stages, finer):
    values = {"slice": width, "block": 128, "tensor_parallel_size": ranks}
    results = parallel.sizes_that_keep_blocks(values, RECENT)
    assert (results["whole"], split(results), results["finer_block"]) == (768, stages, finer)


def test_without_the_size_blocks_give_a_factor():
    results = parallel.sizes_that_keep_blocks({"slice": 48, "block": 128}, RECENT)
    assert results == {"shrink_factor": 8, "finer_block": None}


@pytest.mark.parametrize(
    "values",
    [{"slice": 5472}, {"slice": 192, "expert_weight": "MoE", "enable_expert_parallel": True}],
)
def test_no_size_is_offered_where_none_helps(values):
    results = parallel.sizes_that_keep_blocks({"block": 128, "tensor_parallel_size": 2, **values}, RECENT)
    assert "smaller_tp" not in results


@pytest.mark.parametrize(("ranks", "smaller"), [(8, 4), (7, 4), (2, 1), (1, None)])
def test_a_guess_is_a_smaller_power_of_two(ranks, smaller):
    assert parallel.sizes_to_try({"tensor_parallel_size": ranks}, RECENT).get("smaller_tp") == smaller


def test_ranks_stay_within_the_experts():
    assert split(parallel.sizes_within_experts({"ranks": 16, "experts": 6}, RECENT)) == (4, 4)


@pytest.mark.parametrize(
    ("values", "changes"),
    [
        ({"needed": 8, "devices": 6}, {"--tensor-parallel-size": 4}),
        (
            {"needed": 8, "devices": 4, "tensor_parallel_size": 2, "pipeline_parallel_size": 4},
            {"--tensor-parallel-size": 2, "--pipeline-parallel-size": 2},
        ),
        ({"needed": 8, "devices": 4, "tensor_parallel_size": 2}, None),
        ({"needed": 2, "devices": 0}, None),
    ],
)
def test_sizes_fit_the_devices(values, changes):
    assert parallel.sizes_that_fit(values, RECENT).get("fitting_sizes") == changes


def test_stages_merge_into_one():
    values = {"tensor_parallel_size": 4, "pipeline_parallel_size": 2}
    assert parallel.size_without_pipeline(values, RECENT) == {"merged_tp": 8}
    assert parallel.size_without_pipeline({"tensor_parallel_size": 4}, RECENT) == {}


@pytest.mark.parametrize(
    ("values", "size"),
    [
        ({"ranks": 8, "dcp": 3}, 2),
        ({"ranks": 16, "dcp": 8, "most": 4}, 4),
        ({"tensor_parallel_size": 8, "dcp": 2, "queries": 7}, 1),
    ],
)
def test_the_context_size_meets_every_limit(values, size):
    assert parallel.context_size_that_fits(values, RECENT) == {"smaller_dcp": size}


@pytest.mark.parametrize(
    ("options", "replicas"),
    [
        ({"data_parallel_backend": "mp"}, 8),
        ({"pipeline_parallel_size": 2}, 4),
        ({"prefill_context_parallel_size": 2}, 4),
        ({"data_parallel_backend": "ray"}, None),
        ({"data_parallel_start_rank": 4}, None),
        ({"data_parallel_rank": 0}, None),
        ({"data_parallel_address": "head"}, None),
        ({"headless": True}, None),
        ({"nnodes": 2}, None),
    ],
)
def test_replicas_are_sized_only_for_a_lone_node(options, replicas):
    assert (
        parallel.replicas_that_fit({"devices": "8", **options}, Version.of("0.32.0")).get("fitting_replicas")
        == replicas
    )
