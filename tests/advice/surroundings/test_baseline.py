"""What differs from a run that worked."""

import json

from tests.advice.surroundings.scenes import changes, crash, summaries
from tests.logs import info, logged, ready, start, traceback
from vllm_triage import triage

SPECULATION = {"speculative_config": {"method": "mtp"}}
IN_DRAFTER = crash("vllm/v1/spec_decode/eagle.py:propose")


def differences(report):
    return [
        (each.kind, each.name, each.before, each.after, each.on_failing_path) for each in report.differences
    ]


def test_the_difference_on_the_failing_path_is_first_and_is_undone_first():
    report = triage(
        start(max_num_seqs=64, port=9, **SPECULATION) + IN_DRAFTER, baseline=ready(max_num_seqs=8)
    )
    assert differences(report) == [
        ("option", "--speculative-config", None, '{"method": "mtp"}', True),
        ("option", "--max-num-seqs", "8", "64", False),
        ("option", "--port", None, "9", False),
    ]
    assert changes(report.root_cause) == ["no --speculative-config", "--max-num-seqs 8"]
    assert report.root_cause.fixes[0].command == "vllm serve org/model --max-num-seqs 64 --port 9"


def test_an_earlier_good_run_of_the_same_log_is_the_baseline():
    report = triage(ready() + start(**SPECULATION) + IN_DRAFTER)
    assert [each.name for each in report.differences] == ["--speculative-config"]
    assert any("earlier start in the same log" in note for note in report.notes)


def test_versions_packages_and_kernels_are_compared():
    def run(opening, flashinfer, backend):
        dump = f"[pip3] flashinfer-python=={flashinfer}\n[pip3] rich==1{flashinfer}\n"
        return dump + opening + info(f"Using {backend} attention backend out of potential backends: []")

    failure = crash("vllm/v1/attention/backends/flashinfer.py:forward", "flashinfer/utils.py:plan")
    report = triage(
        run(start("0.21.0"), "0.6.8", "FLASHINFER") + failure,
        baseline=run(ready(version="0.20.0"), "0.6.6", "FLASH_ATTN"),
    )
    assert differences(report) == [
        ("version", "vLLM", "0.20.0", "0.21.0", True),
        ("kernel", "attention", "FLASH_ATTN", "FLASHINFER", True),
        ("package", "flashinfer-python", "0.6.6", "0.6.8", True),
        ("package", "rich", "10.6.6", "10.6.8", False),
    ]
    found = report.root_cause
    steps = [step for fix in found.fixes for step in fix.steps]
    assert steps == ["pip install vllm==0.20.0", "pip install flashinfer-python==0.6.6"]
    assert changes(found)[0] == "--attention-backend FLASH_ATTN"
    assert "newer vLLM" not in summaries(found)


def test_what_only_one_log_states_is_no_difference():
    report = triage("[pip3] rich==1\nexport NCCL_DEBUG=INFO\n" + start() + crash(), baseline=ready())
    assert report.differences == ()
    assert any("Nothing that both logs state differs" in note for note in report.notes)


def test_variables_are_compared_where_both_logs_give_some():
    good = "export NCCL_DEBUG=INFO\n" + ready()
    report = triage(
        "export NCCL_DEBUG=INFO\nexport VLLM_USE_DEEP_GEMM=1\n" + start() + crash("deep_gemm/a.py:b"),
        baseline=good,
    )
    assert differences(report) == [("variable", "VLLM_USE_DEEP_GEMM", None, "1", True)]


def test_the_engines_options_serve_where_the_arguments_are_not_logged():
    report = triage(
        info("Using max model len 9000") + crash(), baseline=info("Using max model len 4096") + ready()
    )
    assert differences(report) == [("option", "--max-model-len", "4096", "9000", False)]


def test_a_json_option_is_put_back_whole():
    before, after = {"cudagraph_mode": "NONE"}, {"cudagraph_mode": "FULL", "mode": 3}
    report = triage(start(compilation_config=after) + crash(), baseline=ready(compilation_config=before))
    assert json.loads(report.root_cause.fixes[0].changes[0].value) == before


def test_an_option_that_the_release_has_lost_is_not_put_back():
    report = triage(start("0.20.0") + crash(), baseline=ready(version="0.14.1", swap_space=8))
    assert "--swap-space" in [each.name for each in report.differences]
    assert changes(report.root_cause) == []


def test_secrets_of_either_run_are_neither_shown_nor_undone():
    report = triage(start(api_key=["new-secret-2"]) + crash(), baseline=ready(api_key=["old-secret-1"]))
    assert [each.name for each in report.differences] == ["--api-key"]
    assert "-secret-" not in json.dumps(report.to_dict())
    assert changes(report.root_cause) == []


def test_a_diagnosis_is_not_diluted_by_unrelated_changes():
    refusal = logged("OSError: [Errno 98] Address already in use", "APIServer pid=1")
    report = triage(start(max_num_seqs=64) + refusal, baseline=ready())
    assert report.verdict == "diagnosed"
    assert "no --max-num-seqs" not in changes(report.root_cause)


def test_runs_that_both_work_are_compared_too():
    assert [each.name for each in triage(ready(dtype="half"), baseline=ready()).differences] == ["--dtype"]


def test_a_baseline_that_never_came_up_is_pointed_out():
    assert any(
        "does not show that its run came up" in each for each in triage(crash(), baseline=start()).notes
    )


def test_going_back_to_an_early_release_takes_transformers_along():
    report = triage(start("0.14.1") + traceback("AssertionError: odd"), baseline=ready(version="0.6.6.post1"))
    steps = [step for fix in report.root_cause.fixes for step in fix.steps]
    assert steps == ["pip install vllm==0.6.6.post1 'transformers<4.54'"]
