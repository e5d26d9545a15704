"""A fix suits the user's version and options, and comes with their own command, corrected."""

import json
import shlex
import subprocess

import pytest

from tests.logs import info, logged, start, traceback
from vllm_triage import Change, triage
from vllm_triage.advice.edits import edited, edits_of
from vllm_triage.parsing.facts.command_line import from_words

STUCK = logged(traceback("ValueError: gauge stuck at 7"), process="")


@pytest.fixture
def fix(signature):
    def give(log, failure=STUCK, **rule):
        fixes = triage(
            log + failure, signatures=[signature(fixes=[{"summary": "Do it.", **rule}])]
        ).root_cause.fixes
        return fixes[0] if fixes else None

    return give


def test_logged_arguments_are_rebuilt_with_the_change(fix):
    log = start(
        served_model_name=["a", "b"],
        enable_prefix_caching=False,
        hf_overrides={"x": True},
        max_model_len=9,
        enforce_eager=True,
    )
    found = fix(log, set={"--max-model-len": "{reading}", "NCCL_DEBUG": "INFO"}, remove="--enforce-eager")
    assert (
        found.command
        == """NCCL_DEBUG=INFO vllm serve org/model --served-model-name a b --no-enable-prefix-caching --hf-overrides '{"x": true}' --max-model-len 7"""
    )
    assert found.changes == (
        Change(action="remove", kind="option", name="--enforce-eager"),
        Change(action="set", kind="option", name="--max-model-len", value="7"),
        Change(action="set", kind="variable", name="NCCL_DEBUG", value="INFO"),
    )


def test_a_namespace_loses_its_defaults(fix):
    arguments = "subparser='serve', model_tag='org/m', host=None, port=8000, allowed_origins=['*'], model='org/m', dtype='auto', tensor_parallel_size=4, enforce_eager=False, limit_mm_per_prompt={'image': 2}, lora_modules=[LoRAModulePath(name='a', path='/l', base_model_name=None)], dispatch_function=<function ServeSubcommand.cmd at 0x7f>"
    log = info("vLLM API server version 0.8.3", "") + info(f"args: Namespace({arguments})", "")
    assert (
        fix(log, set={"--enforce-eager": True}).command
        == "vllm serve org/m --tensor-parallel-size 4 --limit-mm-per-prompt image=2 --lora-modules a=/l --enforce-eager"
    )


def test_objects_in_logged_arguments_become_json(fix):
    arguments = "{'model_tag': 'm', 'dtype': torch.float16, 'compilation_config': {'mode': None, 'cudagraph_mode': <CUDAGraphMode.FULL: 2>, 'custom_ops': []}, 'kv_transfer_config': KVTransferConfig(kv_connector='Nixl', kv_rank=None)}"
    words = shlex.split(fix(info(f"non-default args: {arguments}"), set={"--port": 1}).command)
    assert words[3:9] == [
        "--dtype",
        "float16",
        "--compilation-config",
        '{"cudagraph_mode": "FULL"}',
        "--kv-transfer-config",
        '{"kv_connector": "Nixl"}',
    ]


@pytest.mark.parametrize(
    "arguments", ["{'model_tag': 'm', 'worker_cls': <class 'a.B'>}", "{'model_tag': 'm', 'port': 1, 'dty"]
)
def test_there_is_no_command_where_an_option_would_be_lost(fix, arguments):
    found = fix(info(f"non-default args: {arguments}"), set={"--enforce-eager": True})
    assert (found.command, found.changes[0].name) == (None, "--enforce-eager")


@pytest.mark.parametrize(
    ("pasted", "command"),
    [
        ("$ CUDA_VISIBLE_DEVICES=0,1 vllm serve org/m \\\n  -tp 2 --max_model_len=32k > out.log 2>&1", "CUDA_VISIBLE_DEVICES=0,1 A=1 vllm serve org/m --tensor-parallel-size 2 --max-model-len 7"),
        ("python -m vllm.entrypoints.openai.api_server --model org/m", "A=1 python3 -m vllm.entrypoints.openai.api_server --model org/m --max-model-len 7"),
        ("docker run --gpus all -e HF_TOKEN=abcd1234 vllm/vllm-openai:v0.9.2 --model org/m", 'docker run -e A=1 --gpus all -e HF_TOKEN="${HF_TOKEN:?}" vllm/vllm-openai:v0.9.2 --model org/m --max-model-len 7'),
        ("I ran `vllm serve org/m` and it died.", "A=1 vllm serve org/m --max-model-len 7"),
        ("vllm serve $MODEL --port 1", None),
        ("vllm serve fails on my machine", None),
    ],
)  # fmt: skip
def test_a_pasted_command_is_corrected(fix, pasted, command):
    assert fix(pasted + "\n", set={"--max-model-len": 7, "A": 1}).command == command


def test_the_engine_config_gives_a_command_that_says_what_it_lacks(fix):
    config = "model='org/m', dtype=torch.bfloat16, max_seq_len=4096, load_format=auto, tensor_parallel_size=2, pipeline_parallel_size=1, quantization=None, enforce_eager=False, kv_cache_dtype=auto, device_config=cuda"
    found = fix(
        info(f"Initializing a V1 LLM engine (v0.11.0) with config: {config}"), set={"--max-num-seqs": 8}
    )
    assert found.command == "vllm serve org/m --tensor-parallel-size 2 --max-model-len 4096 --max-num-seqs 8"
    assert "--api-key" in found.caveat


def test_a_secrets_option_stays_and_fails_when_unset(fix):
    command = fix(start(api_key=["open-sesame"]), set={"--port": 1}).command
    assert command == 'vllm serve org/model --api-key "${VLLM_API_KEY:?}" --port 1'
    assert subprocess.run(["/bin/sh", "-c", f"echo {command}"], env={}, capture_output=True).returncode != 0


def test_log_text_is_no_shell_syntax(fix, tmp_path):
    hostile = "a'; touch x; echo $(touch y) `touch z`"
    found = fix(
        start(served_model_name=[hostile]),
        logged("ValueError: gauge stuck at $(id);'"),
        set={"--port": 1},
        steps="echo {reading}",
    )
    script = f"printf '%s\\n' {found.command}; {found.steps[0]}"
    printed = subprocess.run(["/bin/sh", "-c", script], cwd=tmp_path, capture_output=True, text=True).stdout
    assert {hostile, "$(id);'"} <= set(printed.splitlines())
    assert [each.name for each in tmp_path.iterdir()] == ["signatures"]


def test_an_offline_user_gets_llm_arguments(fix):
    failure = traceback("ValueError: gauge stuck at 7", "__init__", "vllm/entrypoints/llm.py")
    whole = fix(
        info("non-default args: {'seed': 1, 'model': 'org/m'}", ""), failure, set={"--max-model-len": 7}
    )
    assert (whole.command, whole.python) == (None, "LLM(model='org/m', seed=1, max_model_len=7)")
    assert fix("", failure, set={"--enforce-eager": True}).python == "LLM(..., enforce_eager=True)"
    assert fix("", failure, set={"--port": 1}) is None


def test_a_json_option_keeps_the_users_keys(fix):
    assert (
        fix(start(hf_overrides={"a": 1}), set={"--hf-overrides": {"b": "{reading}"}}).changes[0].value
        == '{"a": 1, "b": 7}'
    )


@pytest.mark.parametrize(
    ("arguments", "rule"),
    [
        ({"enforce_eager": True}, {"set": {"--enforce-eager": True}}),
        ({"max_num_seqs": 8}, {"lower": {"--max-num-seqs": 64}}),
        ({}, {"increase": {"--gpu-memory-utilization": 0.85}}),
        ({}, {"remove": "--enforce-eager"}),
        ({"kv_cache_memory_bytes": 5}, {"set": {"--gpu-memory-utilization": 0.5}}),
        ({}, {"set": {"--max-model-len": "{gpu_count}"}}),
        ({}, {"when": {"tensor_parallel_size": ">1"}}),
    ],
)
def test_a_fix_that_would_change_nothing_is_left_out(fix, arguments, rule):
    assert fix(start(**arguments), **rule) is None


@pytest.mark.parametrize(
    ("version", "caveat"),
    [
        ("0.11.0", None),
        ("0.10.1.dev5+gabc", "Only for vLLM from 0.10.1; yours is a development build."),
        ("0.99.0", "Checked against vLLM 0.36.0, which is older than yours."),
    ],
)
def test_the_version_is_worded_as_far_as_it_is_known(fix, version, caveat):
    assert fix(start(version), set={"--runner": "pooling"}).caveat == caveat


def test_an_unknown_version_is_narrowed_by_the_look_of_the_log(fix):
    assert (
        fix("", set={"--runner": "pooling"}).caveat == "Only for vLLM from 0.10.1; the log gives no version."
    )
    assert fix(info("hello"), set={"--runner": "pooling"}).caveat is None
    assert fix(info("hello", "VllmWorker rank=0 pid=3"), set={"--runner": "pooling"}) is None


@pytest.mark.parametrize(
    ("version", "change"),
    [
        ("0.9.2", {"--runner": "pooling"}),
        ("0.18.0", {"--swap-space": 1}),
        ("0.16.0", {"--convert": "reward"}),
    ],
)
def test_an_option_that_the_release_lacks_is_never_advised(fix, version, change):
    assert fix(start(version), set=change) is None


def test_an_upgrade_is_advised_only_below_the_fixed_release(fix):
    assert fix(start("0.21.0"), upgrade_to="0.22.0").steps == ("pip install --upgrade 'vllm>=0.22.0'",)
    assert fix(start("0.21.0+cpu"), upgrade_to="0.22.0").steps == ()
    assert fix(start("0.22.0"), upgrade_to="0.22.0") is None


def test_a_change_is_spelt_as_the_release_spells_it(fix):
    change = {"--limit-mm-per-prompt": {"image": 3}}
    assert [fix(start(version), set=change).changes[0].value for version in ("0.6.6", "0.9.0")] == [
        "image=3",
        '{"image": 3}',
    ]


def test_an_exported_variable_is_not_advised_again(fix):
    assert fix('export NCCL_DEBUG="INFO"\n', set={"NCCL_DEBUG": "INFO"}) is None


def test_the_start_up_check_reads_the_utilization_even_with_a_fixed_cache(fix):
    failure = traceback("ValueError: gauge stuck at 7", "init_device")
    found = fix(start(kv_cache_memory_bytes=5), failure, lower={"--gpu-memory-utilization": 0.5})
    assert found.command.endswith("--kv-cache-memory-bytes 5 --gpu-memory-utilization 0.5")


def test_a_cost_is_flagged(fix):
    assert "runs Python code" in fix(start(), set={"--trust-remote-code": True}).caveat


EAGER = {"--enforce-eager": True}


def test_a_release_without_vllm_serve_gets_the_module(fix):
    command = fix(start("0.5.1"), set=EAGER).command
    assert command.startswith("python3 -m vllm.entrypoints.openai.api_server --model org/model")


@pytest.mark.parametrize(
    "pasted",
    [
        "CUDA_VISIBLE_DEVICES=4 vllm serve org/model",
        "CUDA_VISIBLE_DEVICES=4 \\\n  vllm serve org/model",
        "nohup env CUDA_VISIBLE_DEVICES=4 vllm serve org/model",
    ],
)
def test_the_users_variables_are_kept(fix, pasted):
    assert fix(f"{pasted}\n{start()}", set=EAGER).command.startswith("CUDA_VISIBLE_DEVICES=4 vllm serve")


@pytest.mark.parametrize("variable", ["ACME_KEY=made-up-value", "ACME=x9Kq2Lm7Zr4Tb8Wd1Yh6"])
def test_a_secret_variable_becomes_a_placeholder(fix, variable):
    name = variable.partition("=")[0]
    command = fix(f"{variable} vllm serve org/model\n", set=EAGER).command
    assert command.startswith(f'{name}="${{{name}:?}}" vllm serve')


def test_a_value_that_vllm_masked_becomes_a_placeholder(fix):
    assert (
        '--watermark-config "${WATERMARK_CONFIG:?}"' in fix(start(watermark_config="***"), set=EAGER).command
    )


def test_a_removed_variable_is_unset_even_if_it_was_exported(fix):
    assert fix(start(), remove="NCCL_DEBUG").command == "env -u NCCL_DEBUG vllm serve org/model"


def test_an_image_without_openai_in_its_name_is_a_command(fix):
    command = fix("docker run vllm/vllm:v0.33.0 --model org/model\n", set=EAGER).command
    assert command == "docker run vllm/vllm:v0.33.0 --model org/model --enforce-eager"


@pytest.mark.parametrize(
    ("arguments", "rule", "options"),
    [
        ({"enable_expert_parallel": True, "enable_eplb": True, "eplb_config": {"window_size": 9}}, {"remove": "--enable-expert-parallel"}, ""),
        ({"tensor_parallel_size": 4, "decode_context_parallel_size": 2}, {"set": {"--tensor-parallel-size": 1}}, " --tensor-parallel-size 1"),
        ({}, {"set": {"--enable-eplb": True}}, " --enable-eplb --enable-expert-parallel"),
        ({"attention_backend": "A", "kv_cache_dtype": "fp8_ds_mla"}, {"remove": "--attention-backend"}, ""),
        ({"attention_backend": "A", "kv_cache_dtype": "fp8"}, {"remove": "--attention-backend"}, " --kv-cache-dtype fp8"),
    ],
)  # fmt: skip
def test_the_options_of_a_command_agree(fix, arguments, rule, options):
    assert fix(start("0.34.0", **arguments), **rule).command == f"vllm serve org/model{options}"


def test_a_folder_is_never_downloaded(fix):
    assert fix(start(), steps="hf download {model}").steps == ("hf download org/model",)
    found = fix(start(model_tag="/data/m"), steps="hf download {model}")
    assert not found or found.summary != "Do it."


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ({"--max-model-len": 9}, "`max-model-len: 9`"),
        ({"--allowed-origins": ["*"]}, """`allowed-origins: '["*"]'`"""),
        ({"--hf-overrides": {"a": "it's"}}, """`hf-overrides: '{"a": "it''s"}'`"""),
        (
            {"--enable-prefix-caching": False},
            "`no-enable-prefix-caching: true` in place of any `enable-prefix-caching`",
        ),
    ],
)
def test_a_change_is_also_spelled_for_the_config_file(fix, change, line):
    found = fix("vllm serve org/model --config a.yaml\n", set=change)
    assert f"In `a.yaml`, write {line}." in found.caveat


def test_no_command_drops_an_option_of_its_config_file():
    log = "vllm serve org/model --config a.yaml\nvllm: error: unrecognized arguments: --flux 1\n"
    found = triage(log).root_cause.fixes[0]
    assert (found.command, found.caveat) == (None, "In `a.yaml`, drop `flux`.")


def test_a_reports_changes_can_be_applied_to_a_command(fix):
    rule = {
        "set": {"--enable-prefix-caching": False, "--hf-overrides": {"a": 1}, "A_B": 2},
        "remove": "--seed",
    }
    changes = fix(start(seed=1), **rule).changes
    new = edited(from_words(["vllm", "serve", "m", "--seed", "1"]), edits_of(changes))
    assert new.options == {"--enable-prefix-caching": False, "--hf-overrides": {"a": 1}}
    assert new.variables == {"A_B": "2"}


def test_an_infinite_argument_leaves_the_json_valid():
    report = triage(start(gpu_memory_utilization=7.5).replace("7.5", "1e999") + STUCK)
    assert "Infinity" not in json.dumps(report.to_dict())


@pytest.mark.parametrize(
    "rule",
    [
        {"remove": "--api-server-count"},
        {"set": {"--enable-expert-parallel": True}},
        {"set": {"--compilation-config": {"flux": 1}}},
    ],
)
def test_a_users_fix_is_not_held_against_what_the_tables_know(fix, rule):
    log = start("0.32.0", data_parallel_size=4, api_server_count=4) + info(
        "Resolved architecture: Qwen3ForCausalLM"
    )
    assert fix(log, **rule).summary == "Do it."
