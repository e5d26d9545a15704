"""A corrected command holds nothing that vLLM would refuse next."""

import io
from dataclasses import replace

import pytest

from tests.advice.test_origins import MODEL, at
from tests.advice.test_words import edits, finding
from tests.logs import info, logged, start, traceback
from vllm_triage import triage
from vllm_triage.knowledge.accepted import accepted
from vllm_triage.render.formats import write_report
from vllm_triage.report import Change, Fix

OFF = "Flux is off. Use --enable-lora to get it."


@pytest.mark.parametrize(
    ("flag", "given", "also"),
    [
        ("--enable-expert-parallel", {"enable_expert_parallel": True, "moe_backend": "deep_gemm_mega_moe"}, "--moe-backend"),
        ("--quantization-config", {"quantization_config": {"moe": "mxfp8"}, "quantization": "online"}, "--quantization"),
        ("--reasoning-parser-plugin", {"reasoning_parser_plugin": "a.py", "reasoning_parser": "a"}, "--reasoning-parser"),
        ("--tool-parser-plugin", {"tool_parser_plugin": "a.py", "tool_call_parser": "a"}, "--tool-call-parser"),
        ("--tool-parser-plugin", {"tool_parser_plugin": "a.py"}, None),
        ("--tool-parser-plugin", {"tool_parser_plugin": "a.py", "tool_call_parser": "hermes"}, None),
    ],
)  # fmt: skip
def test_a_value_goes_with_the_option_that_it_needs(flag, given, also):
    fix = finding(f"Flux is odd. Remove {flag}.", **given).fixes[0]
    assert edits(fix) == " ".join(f"drop {each}" for each in (flag, also) if each)


def test_a_server_is_not_told_to_use_the_launcher_of_scripts():
    fixes = finding("Flux is odd. Use --distributed-executor-backend external_launcher.").fixes
    assert "--distributed-executor-backend external_launcher" not in map(edits, fixes)


def test_external_balancing_says_that_each_instance_needs_a_rank():
    fix = finding("Flux is odd. Use --data-parallel-external-lb.", data_parallel_size=2).fixes[0]
    assert "`--data-parallel-rank`" in fix.caveat


@pytest.mark.parametrize(("value", "is_dropped"), [("/mnt/flux", False), ("spiral", True)])
def test_a_place_in_an_extra_config_is_checked_and_not_dropped(value, is_dropped):
    given = {"model_loader_extra_config": {"root": value, "depth": 2}}
    fix = finding(f"The flux cannot be used with {value}", at("flux.py"), **given).fixes[0]
    assert fix.summary.startswith("Drop `root`" if is_dropped else "Check `root`")
    assert bool(fix.changes) == is_dropped


def test_a_variable_that_may_be_wanted_is_not_unset():
    fixes = finding("Flux reads flat storage (VLLM_MLA_DISABLE=flat) here", at("flux.py")).fixes
    assert [each.summary for each in fixes] == [
        "Check what `VLLM_MLA_DISABLE` is set to, as the message speaks of the value `flat`."
    ]


@pytest.mark.parametrize(("divisor", "is_by_ranks"), [("n_gates=2", False), ("128", True)])
def test_a_divisor_of_the_models_own_is_not_laid_at_the_split(divisor, is_by_ranks):
    fixes = finding(f"Flux size 65 is not divisible by {divisor}", at(MODEL), tensor_parallel_size=8).fixes
    assert ("--tensor-parallel-size 4" in map(edits, fixes)) == is_by_ranks


def after_arguments(arguments):
    line = info(f"non-default args: {{'model_tag': 'org/model', {arguments}}}")
    return triage(info("vLLM API server version 0.34.0") + line + logged(traceback(f"ValueError: {OFF}")))


def test_what_vllm_measured_is_not_repeated():
    report = after_arguments("'compilation_config': {'mode': 3, 'compilation_time': 0.0}")
    assert """--compilation-config '{"mode": 3}'""" in report.root_cause.fixes[0].command


def test_an_object_that_is_made_from_a_name_is_not_written_as_json():
    report = after_arguments("'quantization_config': Args(linear=QuantKey(symmetric=True))")
    assert report.root_cause.fixes[0].command is None


def test_a_field_that_vllm_fills_is_no_key():
    assert "compilation_time" not in accepted((0, 36, 0), "--compilation-config").fields


@pytest.mark.parametrize(
    ("change", "written"),
    [
        (("set", "option", "--max-num-seqs", "64"), "max_num_seqs=64"),
        (("set", "option", "--dtype", "half"), "dtype='half'"),
        (("set", "option", "--enforce-eager", None), "enforce_eager=True"),
        (("set", "option", "--no-enable-prefix-caching", None), "enable_prefix_caching=False"),
        (("set", "option", "--hf-overrides", '{"a": true}'), "hf_overrides={'a': True}"),
        (("set", "option", "--cudagraph-capture-sizes", "1 2"), "cudagraph_capture_sizes=[1, 2]"),
        (("set", "variable", "VLLM_USE_DEEP_GEMM", "0"), "VLLM_USE_DEEP_GEMM=0"),
        (("remove", "option", "--block-size", None), "block_size"),
    ],
)
@pytest.mark.parametrize("format_name", ["text", "markdown"])
def test_a_script_gets_each_change_as_an_argument(change, written, format_name):
    action, kind, name, value = change
    fix = Fix(summary="Try it.", changes=(Change(action=action, kind=kind, name=name, value=value),))
    report = triage(traceback(f"ValueError: {OFF}", "__init__", "vllm/entrypoints/llm.py"))
    page = io.StringIO()
    write_report(
        replace(report, root_cause=replace(report.root_cause, fixes=(fix,))), format_name, page, False
    )
    assert written in page.getvalue()
    assert "--" not in page.getvalue().partition("Try it.")[2].splitlines()[format_name == "text"]


@pytest.mark.parametrize(
    ("version", "architecture", "is_offered"),
    [
        ("0.32.0", "Qwen3MoeForCausalLM", True),
        ("0.32.0", "Qwen3ForCausalLM", False),
        ("0.36.0", "LlamaForCausalLM", False),
        ("0.32.0", "NemotronHForCausalLM", True),
        ("0.11.0", "NemotronHForCausalLM", False),
        ("0.32.0", "UnknownForCausalLM", True),
    ],
)
def test_expert_parallelism_is_not_offered_for_a_model_without_experts(version, architecture, is_offered):
    log = start(version, enable_eplb=True, tensor_parallel_size=2) + info(
        f"Resolved architecture: {architecture}"
    )
    fixes = triage(
        log + traceback("ValueError: enable_expert_parallel must be True to use EPLB.")
    ).root_cause.fixes
    assert ("--enable-expert-parallel" in fixes[0].command) == is_offered


@pytest.mark.parametrize(
    ("version", "count", "left"), [("0.32.0", 8, None), ("0.32.0", 3, 3), ("0.14.1", 8, 8)]
)
def test_the_count_of_api_servers_that_vllm_derived_goes_with_the_replicas(version, count, left):
    log = start(version, api_server_count=count, data_parallel_size=8)
    fix = triage(
        log + traceback("AssertionError: DP adjusted local rank 2 is out of bounds for 2 devices.")
    ).root_cause.fixes[0]
    kept = f"--api-server-count {left} " if left else ""
    assert fix.command == f"vllm serve org/model {kept}--data-parallel-size 2"


def test_a_derived_option_is_set_and_not_dropped():
    said = "ValueError: VLLM_ALLOW_RUNTIME_LORA_UPDATING cannot be used with api_server_count > 1"
    log = start("0.32.0", api_server_count=8, data_parallel_size=8) + traceback(
        said, statement="raise ValueError("
    )
    changes = [each for fix in triage(log).root_cause.fixes for each in fix.changes]
    assert [each.value for each in changes if each.name == "--api-server-count"] == ["1"]


@pytest.mark.parametrize(
    ("architecture", "is_offered"), [("MixtralForCausalLM", True), ("AliceAIForCausalLM", False)]
)
def test_pipeline_stages_are_not_offered_for_a_model_that_takes_none(architecture, is_offered):
    log = start("0.36.0", tensor_parallel_size=8) + info(f"Resolved architecture: {architecture}")
    said = "ValueError: Tensor parallel size 8 is greater than the number of experts 4."
    assert (
        "--pipeline-parallel-size" in triage(log + traceback(said)).root_cause.fixes[0].command
    ) == is_offered


def refused_keys(*keys):
    errors = "".join(
        f"{key}\n  Unexpected keyword argument [type=unexpected_keyword_argument, input_value=0, input_type=int]\n"
        for key in keys
    )
    opening = f"vllm serve: error: argument --compilation-config: {len(keys)} validation errors for CompilationConfig"
    return triage(f"{opening}\n{errors}").root_cause.fixes[0]


def test_one_step_mends_every_refused_key():
    fix = refused_keys("level", "custom_op", "flux")
    assert fix.changes[0].value == '{"mode": 0, "custom_ops": 0}'
    assert "Also drop `flux`" in fix.summary


def test_a_key_is_offered_only_for_the_releases_that_have_it():
    assert "Only for vLLM from 0.11.1" in refused_keys("level").caveat


def test_a_successor_is_not_given_a_value_of_our_own():
    said = "1 validation error for PoolerConfig Value error, Parameter `normalize` was removed; use `use_activation` instead."
    fixes = triage(f"vllm serve: error: argument --pooler-config: {said}\n").root_cause.fixes
    assert [each.summary for each in fixes] == [
        "Write `use_activation` in place of `normalize` in `--pooler-config`."
    ]


@pytest.mark.parametrize(
    "order", ["--enable-eplb", "--moe-backend triton", "--all2all-backend deepep_low_latency"]
)
def test_no_setting_for_experts_is_taken_up_for_a_dense_model(order):
    def changed(architecture):
        root = triage(
            start("0.32.0")
            + info(f"Resolved architecture: {architecture}")
            + traceback(f"ValueError: The flux is odd. Use {order}.")
        ).root_cause
        return any(each.changes for each in root.fixes)

    assert (changed("Qwen3MoeForCausalLM"), changed("Qwen3ForCausalLM")) == (True, False)


def test_pythons_spelling_in_a_pasted_command_is_corrected():
    value = "{'a': True}"
    said = (
        f"vllm serve: error: argument --hf-overrides: Value {value} cannot be converted to <function loads>."
    )
    fix = triage(f'$ vllm serve org/m --hf-overrides "{value}"\n{said}\n').root_cause.fixes[0]
    assert fix.command == """vllm serve org/m --hf-overrides '{"a": true}'"""
