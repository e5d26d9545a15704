"""A corrected command is held against the rules that `check` knows."""

import pytest

from tests.advice.test_origins import at
from tests.advice.test_words import edits, finding
from tests.logs import info, traceback
from vllm_triage import triage

NEEDS_EXPERTS = "enable_expert_parallel must be True to use EPLB."
NOT_ENOUGH = "This alone is not enough, as vLLM then finds that "


def fixes(said, **arguments):
    return finding(said, at("config/parallel.py"), "0.36.0", **arguments).fixes


def test_a_fix_that_leads_to_the_next_refusal_says_so_and_gives_way():
    first, second = fixes(NEEDS_EXPERTS, enable_eplb=True)
    assert (edits(first), first.caveat) == ("drop --enable-eplb", None)
    assert second.caveat == f"{NOT_ENOUGH}--enable-eplb has only one GPU to spread the experts over."


@pytest.mark.parametrize("more", [{"tensor_parallel_size": 2}, {"data_parallel_size": 2}])
def test_a_fix_that_breaks_no_rule_keeps_its_place(more):
    first = fixes(NEEDS_EXPERTS, enable_eplb=True, **more)[0]
    assert (edits(first), first.caveat) == ("--enable-expert-parallel", None)


def test_a_fault_that_the_command_had_already_is_not_held_against_the_fix():
    first = fixes(NEEDS_EXPERTS, enable_eplb=True, tensor_parallel_size=2, enable_log_outputs=True)[0]
    assert (edits(first), first.caveat) == ("--enable-expert-parallel", None)


def test_a_key_of_a_json_option_is_read():
    said = "capture_torch_profiler is only applicable when profiler is set to 'torch'"
    warned = [each.caveat for each in fixes(said, profiler_config={"capture_torch_profiler": True})]
    assert warned[0] is None
    assert f"{NOT_ENOUGH}--profiler-config has the profiler torch, and no torch_profiler_dir." in warned


@pytest.mark.parametrize(
    "opening",
    [
        info("non-default args: {'model': 'org/model', 'enable_eplb': True, 'disable_log_stats': True}", ""),
        "$ vllm serve org/model --config serve.yaml --enable-eplb\n",
    ],
)
def test_nothing_is_foretold_where_the_sizes_may_be_given_elsewhere(opening):
    first = triage(opening + traceback(f"ValueError: {NEEDS_EXPERTS}")).root_cause.fixes[0]
    assert edits(first) == "--enable-expert-parallel"


def test_a_cure_in_words_goes_before_a_command_that_would_be_refused():
    first, second = fixes(
        "data_parallel_external_lb can only be set when data_parallel_size > 1", data_parallel_rank=3
    )
    assert first.summary.startswith("For several replicas")
    assert second.caveat == f"{NOT_ENOUGH}--data-parallel-rank 3 is not below --data-parallel-size 2."


def test_a_size_in_a_variable_counts():
    said = traceback(f"ValueError: {NEEDS_EXPERTS}")
    first = triage(f"$ VLLM_DP_SIZE=2 vllm serve org/model --enable-eplb\n{said}").root_cause.fixes[0]
    assert edits(first) == "--enable-expert-parallel" and NOT_ENOUGH not in first.caveat
