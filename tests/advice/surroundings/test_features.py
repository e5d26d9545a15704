"""What was running: each feature's switch, and the frames that must not be taken for a feature."""

import re
from pathlib import Path

import pytest
import yaml

from tests.advice.surroundings.scenes import changes, crash, located, root, stack, summaries
from tests.logs import info, logged, start
from vllm_triage import triage
from vllm_triage.advice.steps.surroundings.features import known_features
from vllm_triage.advice.steps.surroundings.switches import for_release
from vllm_triage.knowledge.releases import describe_option, known_releases
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.collection import value_names
from vllm_triage.signatures.model import FixRule, restore

CASES = yaml.safe_load(Path(__file__).with_name("feature_cases.yaml").read_text(encoding="utf-8"))
SPECULATION = {"speculative_config": {"method": "mtp"}}
ILLEGAL_ACCESS = "torch.AcceleratorError: CUDA error: an illegal memory access was encountered"
FLASHINFER = "vllm/v1/attention/backends/flashinfer.py:forward"


@pytest.mark.parametrize("feature", known_features(), ids=lambda each: each.name)
def test_a_failure_in_a_feature_gets_its_switch_first(feature):
    frame, expected, setup = (*CASES[feature.name], {})[:3]
    frames = [f"vllm/v1/worker/gpu_worker.py:{setup['within']}"] if "within" in setup else []
    found = root(
        *frames,
        frame[1:] if frame[0] == "/" else f"vllm/{frame}",
        version=setup.get("version", "0.30.0"),
        above=info(setup.get("says", "")),
        options=setup.get("options"),
        said=setup.get("said", "RuntimeError: the flux is odd"),
        outermost="vllm/worker/worker.py:execute_model" if setup.get("version") == "0.6.3" else None,
    )
    assert expected in (changes(found) or [summaries(found)])[0]
    assert all(fix.basis == "test" for fix in found.fixes)


def all_switches():
    yield from (rule for feature in known_features() for rule in feature.switches)
    yield from (restore(rule, FixRule) for row in table("nearby")["signs"] for rule in row["fixes"])


@pytest.mark.parametrize("rule", list(all_switches()), ids=lambda rule: " ".join([*rule.set, *rule.remove]))
def test_some_release_takes_each_switch_with_its_value(rule):
    assert all(describe_option(name) for name in (*rule.set, *rule.remove))
    assert any(for_release(rule, release) for release in known_releases())


@pytest.mark.parametrize("feature", known_features(), ids=lambda each: each.name)
def test_conditions_and_settings_name_known_values(feature):
    conditions = [feature.in_use, feature.unused, *(each.when | each.unless for each in feature.switches)]
    for name in {*feature.settings, *(name for each in conditions for name in each)} - {
        "traits",
        "message",
        "exception",
        "-O",
    }:
        assert (
            name in value_names() or describe_option(name) or describe_option("--" + name.replace("_", "-"))
        )
    for pattern in filter(None, [feature.path, feature.words, feature.reaches]):
        assert not re.search(pattern, "vllm/v1/engine/core.py:run_busy_loop")


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        ("0.8.5", "VLLM_ATTENTION_BACKEND FLASH_ATTN"),
        ("0.12.0", "VLLM_ATTENTION_BACKEND TRITON_ATTN"),
        ("0.35.0", "--attention-backend TRITON_ATTN"),
    ],
)
def test_a_switch_is_spelt_as_the_release_spells_it(version, expected):
    assert changes(root(FLASHINFER, version=version))[0] == expected


@pytest.mark.parametrize(
    ("version", "kernel"),
    [("0.35.0", "FlashInferFP8ScaledMMLinearKernel"), ("0.36.0", "FlashInferFp8LinearKernel")],
)
def test_a_kernel_is_disabled_by_the_name_that_the_release_gives_it(version, kernel):
    found = root("vllm/utils/flashinfer.py:bmm_fp8", version=version)
    assert changes(found)[0] == f"VLLM_DISABLED_KERNELS {kernel}"


@pytest.mark.parametrize("folder", ["scaled_mm", "fp8", "int8", "nvfp4"])
def test_a_linear_kernel_is_known_in_each_of_its_folders(folder):
    found = root(
        f"vllm/model_executor/kernels/linear/{folder}/triton.py:apply",
        above=info("Selected FluxKernel for it"),
    )
    assert changes(found)[0] == "VLLM_DISABLED_KERNELS FluxKernel"


def test_a_field_that_the_release_lacks_gives_way_to_the_next_switch():
    assert changes(root("vllm/compilation/cuda_graph.py:__call__", version="0.10.0"))[0] == "--enforce-eager"


def test_the_alternative_suits_the_quantization():
    frame = "flashinfer/fused_moe/core.py:cutlass_fused_moe"
    assert changes(root(frame, options={"model": "org/model-FP8"}))[0] == "--moe-backend triton"
    assert (
        changes(root(frame, options={"model": "org/model-NVFP4", "model_tag": None}))[0]
        == "--moe-backend marlin"
    )


def test_the_innermost_feature_comes_first_and_the_command_is_whole():
    found = root("vllm/v1/spec_decode/eagle.py:propose", FLASHINFER, options=SPECULATION)
    assert changes(found)[:2] == ["--attention-backend TRITON_ATTN", "no --speculative-config"]
    assert found.fixes[0].command.endswith("""'{"method": "mtp"}' --attention-backend TRITON_ATTN""")
    assert "The traceback leads into FlashInfer's attention." in found.explanation


@pytest.mark.parametrize(
    "frames",
    [
        ["vllm/compilation/cuda_graph.py:__call__", "vllm/model_executor/models/llama.py:forward"],
        ["vllm/lora/layers/base_linear.py:apply", "vllm/model_executor/layers/linear.py:apply"],
        [
            "vllm/platforms/cuda.py:get_communicator",
            "vllm/utils/deep_gemm.py:<module>",
            "acme/flux.py:<module>",
        ],
        ["vllm/utils/deep_gemm.py:is_deep_gemm_supported"],
    ],
    ids=["graph wrapper", "LoRA wrapper", "import", "question"],
)
def test_frames_that_only_pass_a_call_along_point_at_nothing(frames):
    assert changes(root(*frames, options={"enable_lora": True})) == []


def test_the_feature_that_asked_for_a_failed_import_is_suspected():
    found = root("vllm/v1/sample/ops/topk_topp_sampler.py:flashinfer_sample", "acme/flux.py:<module>")
    assert changes(found) == ["VLLM_USE_FLASHINFER_SAMPLER 0"]


def test_a_feature_that_is_off_is_not_offered():
    assert changes(root("vllm/compilation/backends.py:__call__", options={"enforce_eager": True})) == []
    assert changes(root("vllm/v1/spec_decode/eagle.py:propose")) == []


def test_an_option_that_reaches_the_failing_code_is_suspected_only_there():
    scheduler, loader = "vllm/v1/core/sched/scheduler.py:schedule", "vllm/utils/network_utils.py:get_ip"
    assert changes(root(scheduler, options=SPECULATION)) == ["no --speculative-config"]
    assert changes(root(loader, options=SPECULATION)) == []


def test_an_assertion_while_the_model_is_built_points_at_pipeline_parallelism():
    def advice(said):
        error = stack(
            said, "vllm/v1/worker/gpu_worker.py:load_model", "vllm/model_executor/models/acme.py:__init__"
        )
        return changes(located(start("0.30.0", pipeline_parallel_size=2) + logged(error)))

    assert advice("AssertionError") == ["no --pipeline-parallel-size, --tensor-parallel-size 2"]
    assert advice("KeyError: 'hidden_size'") == []


def test_a_refusal_to_plan_the_kv_cache_points_at_what_adds_to_it():
    def advice(caller):
        frames = [f"vllm/v1/engine/core.py:{caller}", "vllm/v1/core/kv_cache_utils.py:unify"]
        error = stack("ValueError: Odd pages are not supported", *frames)
        return changes(located(start("0.30.0", **SPECULATION) + logged(error)))

    assert advice("_initialize_kv_caches") == ["no --speculative-config"]
    assert advice("add_request") == []


def test_a_late_device_fault_points_at_the_options_and_selected_kernels():
    selected = info("Using FLASHINFER attention backend out of potential backends: ['FLASHINFER'].")
    found = located(start("0.30.0", **SPECULATION) + selected + crash(said=ILLEGAL_ACCESS))
    assert changes(found)[:2] == ["no --speculative-config", "--attention-backend TRITON_ATTN"]
    assert changes(located(start("0.30.0") + crash(said=ILLEGAL_ACCESS))) == [
        "--enforce-eager, CUDA_LAUNCH_BLOCKING 1"
    ]


def test_prefix_caching_is_suspected_of_a_late_fault_only_where_the_user_asked_for_it():
    default = info("with config: model='org/model', enable_prefix_caching=True")
    assert "prefix" not in summaries(located(start("0.30.0") + default + crash(said=ILLEGAL_ACCESS)))
    asked = located(start("0.30.0", enable_prefix_caching=True) + crash(said=ILLEGAL_ACCESS))
    assert changes(asked)[0] == "--no-enable-prefix-caching"


def test_a_librarys_last_line_names_the_kernel_of_a_crash_without_frames():
    def advice(lines_between):
        log = start("0.21.0") + "[aiter] [fused_moe] using 1stage default\n" + info("flux\n" * lines_between)
        return triage(
            log + logged("Worker proc VllmWorker-2 died unexpectedly, shutting down executor.")
        ).root_cause

    assert changes(advice(0))[0] == "VLLM_ROCM_USE_AITER_MOE 0"
    assert "[aiter]" in advice(0).evidence[-1].text
    assert "AITER" not in summaries(advice(50))


def test_the_older_engine_is_no_guess_for_any_failure_of_the_newer():
    assert changes(root("vllm/v1/engine/core.py:step", version="0.9.2")) == []


def test_a_kernel_with_no_alternative_gets_no_switch():
    assert changes(root("vllm/utils/deep_gemm.py:fp8_mqa_logits")) == []


def test_a_field_that_is_off_names_no_feature():
    assert changes(root(said="KeyError: Flux(use_batch_invariant=False)")) == []
    assert changes(root(said="KeyError: Flux(use_batch_invariant=True)")) == ["VLLM_BATCH_INVARIANT 0"]


def test_a_failed_build_of_vllm_has_no_switches():
    assert changes(located(stack("RuntimeError: deep_gemm did not build", "/src/setup.py:build"))) == []


def test_the_message_can_name_the_feature():
    found = root(said="AssertionError: num_output_placeholders went below zero")
    assert changes(found) == ["--no-async-scheduling"]


def test_running_out_of_memory_inside_a_kernel_does_not_blame_it():
    found = located(start("0.30.0") + crash(FLASHINFER, said="RuntimeError: the flux is out of memory"))
    assert "--attention-backend TRITON_ATTN" not in changes(found)


def test_a_call_that_the_source_guards_by_a_variable_gets_that_variable():
    guarded, callee = "vllm/_custom_ops.py:awq_gemm", "vllm/model_executor/layers/quantization/awq_triton.py"
    assert changes(root(guarded, f"{callee}:awq_gemm_triton")) == ["VLLM_USE_TRITON_AWQ 0"]
    assert changes(root(guarded, statement="return awq_gemm_triton(x)")) == ["VLLM_USE_TRITON_AWQ 0"]
    assert changes(root(guarded, statement="return torch.ops._C.awq_gemm(x)")) == []


@pytest.mark.parametrize(
    ("frames", "above", "expected"),
    [
        (["vllm/utils/deep_gemm.py:fp8_gemm_nt"], "", "VLLM_USE_DEEP_GEMM 0"),
        (
            [],
            "Using FLASHINFER_CUTLASS Fp8 MoE backend out of potential backends: []",
            "--moe-backend triton",
        ),
        ([], "", "--disable-custom-all-reduce"),
    ],
)
def test_the_guess_that_suits_every_run_comes_after_this_runs_own_kernels(frames, above, expected):
    options = {"tensor_parallel_size": 2}
    log = start("0.30.0", **options) + info(above) + crash(*frames, said=ILLEGAL_ACCESS)
    assert changes(triage(log).root_cause)[1] == expected


def test_a_dispatcher_of_aiter_does_not_hide_the_kernel_that_it_calls():
    frames = ["vllm/v1/attention/backends/rocm_aiter_fa.py:forward", "aiter/jit/core.py:wrapper"]
    assert changes(root(*frames, version="0.30.0"))[0] == "--attention-backend TRITON_ATTN"


def test_flashinfers_hopper_kernels_are_not_flashattentions():
    found = root(
        said="RuntimeError: the flux is odd at /src/flashinfer/flat/hopper/store.hpp", version="0.30.0"
    )
    assert "FlashAttention 2" not in summaries(found)


@pytest.mark.parametrize(("step", "is_offered"), [("capture_model", True), ("execute_model", False)])
def test_the_fused_all_reduce_is_suspected_of_a_fault_at_its_first_use(step, is_offered):
    found = root(
        above=info("Initialized FlashInfer Allreduce norm fusion workspace with backend=mnnvl"),
        said=ILLEGAL_ACCESS,
        outermost=f"vllm/v1/worker/gpu_model_runner.py:{step}",
    )
    assert any("fuse_allreduce_rms" in each for each in changes(found)[:2]) == is_offered


def test_a_backend_forced_in_the_attention_config_is_named_there():
    found = root("vllm/models/flux/flashmla.py:decode", options={"attention_config": {"backend": "FLASHMLA"}})
    assert "Remove `backend` from `--attention-config`" in found.fixes[0].summary


def test_the_default_block_size_is_not_taken_for_a_forced_one():
    found = root("vllm/v1/worker/block_table.py:append_row", options={"block_size": 16})
    assert "no --block-size" not in changes(found)


def test_a_connectors_transport_is_tested_before_the_connector_is_given_up():
    found = root(
        "vllm/distributed/kv_transfer/kv_connector/v1/nixl_connector.py:handshake",
        said="RuntimeError: NIXL_ERR_BACKEND",
        options={"kv_transfer_config": {"kv_connector": "NixlConnector"}},
    )
    assert "UCX_TLS" in changes(found)[0]
    assert "no --kv-transfer-config" in changes(found)


def test_a_missing_file_is_not_laid_at_a_feature_that_is_merely_in_use():
    def advice(said):
        return changes(root("vllm/v1/core/sched/scheduler.py:schedule", options=SPECULATION, said=said))

    assert "no --speculative-config" in advice("KeyError: 3")
    assert not advice("FileNotFoundError: no flux")


def test_a_deliberate_error_is_not_laid_at_a_feature_that_only_its_caller_reaches():
    def advice(statement):
        frames = "vllm/v1/core/sched/scheduler.py:schedule", "vllm/flux.py:spin"
        return changes(root(*frames, options=SPECULATION, statement=statement))

    assert "no --speculative-config" in advice("run()")
    assert not advice("raise RuntimeError(")


@pytest.mark.parametrize(("version", "is_offered"), [("0.11.0", False), ("0.30.0", True)])
def test_a_feature_that_is_off_by_default_is_not_turned_off(version, is_offered):
    found = root("vllm/v1/core/sched/async_scheduler.py:spin", version=version)
    assert ("--no-async-scheduling" in changes(found)) is is_offered


def test_a_backend_that_a_variable_forces_is_left_to_vllm():
    log = "$ VLLM_ATTENTION_BACKEND=FLUX vllm serve org/model\n" + start("0.10.0")
    assert changes(located(log + crash("vllm/attention/layer.py:forward"))) == ["no VLLM_ATTENTION_BACKEND"]


def test_a_device_that_runs_only_compiled_code_is_not_told_to_run_eagerly():
    above = info("Automatically detected platform tpu.")
    assert "--enforce-eager" not in changes(root("torch/_dynamo/exc.py:flux", above=above))


def test_multi_step_frames_prove_the_option_and_rule_out_xformers():
    frames = "vllm/worker/multi_step_worker.py:run", "vllm/attention/backends/flash_attn.py:build"
    found = located(info("vLLM API server version 0.6.3") + stack("KeyError: 3", *frames))
    assert changes(found) == ["no --num-scheduler-steps"]


@pytest.mark.parametrize(("message", "is_cut"), [("Unterminated string", True), ("No value (char 0)", False)])
def test_only_a_tool_call_that_breaks_off_gets_more_tokens(message, is_cut):
    frame = "vllm/tool_parsers/flux.py:extract_tool_calls"
    found = located(start() + stack(f"json.decoder.JSONDecodeError: {message}", frame))
    assert ("max_tokens" in found.fixes[0].summary) is is_cut
