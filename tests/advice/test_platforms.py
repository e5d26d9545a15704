"""Advice that was written for NVIDIA's software holds on the user's platform, or is left out."""

import pytest

from tests.logs import info, start, traceback
from vllm_triage import triage
from vllm_triage.advice import platforms

TOO_FEW = "ValueError: World size (4) is larger than the number of available GPUs (2) in this node."
NO_INTERFACE = "RuntimeError: [enforce fail] ifa != nullptr. Unable to find address for: eth9"


def fixes_on(platform, said, **options):
    log = info(f"Automatically detected platform {platform}.") + start("0.22.1", tensor_parallel_size=4)
    return triage(log + traceback(said), **options).root_cause.fixes


@pytest.mark.parametrize(
    ("platform", "variable", "lister"),
    [
        ("cuda", "CUDA_VISIBLE_DEVICES", "nvidia-smi -L; "),
        ("rocm", "CUDA_VISIBLE_DEVICES", "rocm-smi; "),
        ("xpu", "ZE_AFFINITY_MASK", "xpu-smi discovery; "),
        ("npu", "ASCEND_RT_VISIBLE_DEVICES", "npu-smi info; "),
        ("hpu", "HABANA_VISIBLE_MODULES", "hl-smi; "),
        ("neuron", "NEURON_RT_VISIBLE_CORES", "neuron-ls; "),
        ("tpu", "TPU_VISIBLE_CHIPS", ""),
    ],
)
def test_devices_are_listed_and_chosen_in_the_platforms_own_way(platform, variable, lister):
    fix = next(each for each in fixes_on(platform, TOO_FEW) if "expose" in each.summary)
    assert f"`{variable}`" in fix.summary
    assert fix.steps == (f'{lister}echo "${variable}"',)


@pytest.mark.parametrize(
    ("platform", "more"), [("rocm", "NCCL_SOCKET_IFNAME=lo "), ("npu", "HCCL_SOCKET_IFNAME=lo "), ("cpu", "")]
)
def test_a_command_sets_only_the_variables_that_are_read_there(platform, more):
    fix = next(each for each in fixes_on(platform, NO_INTERFACE) if each.command)
    assert fix.command.startswith(f"{more}GLOO_SOCKET_IFNAME=lo vllm serve")


def test_a_fix_with_no_change_left_is_not_offered():
    said = "NotImplementedError: Intermediate size padding for w1 and w3, for this NvFp4 backend"
    assert any("Marlin's MoE" in each.summary for each in fixes_on("cuda", said))
    assert not any("Marlin's MoE" in each.summary for each in fixes_on("rocm", said))


@pytest.mark.parametrize(
    ("edits", "platform", "left"),
    [
        ({"--disable-custom-all-reduce": True, "NCCL_P2P_DISABLE": 1}, "xpu", {}),
        ({"--disable-custom-all-reduce": True}, "rocm", {"--disable-custom-all-reduce": True}),
        ({"CUDA_LAUNCH_BLOCKING": 1}, "rocm", {"HIP_LAUNCH_BLOCKING": 1}),
        ({"CUDA_LAUNCH_BLOCKING": 1}, "ascend", {"ASCEND_LAUNCH_BLOCKING": 1}),
        ({"CUDA_LAUNCH_BLOCKING": 1}, "xpu", {}),
        ({"--attention-backend": "FLASHINFER"}, "rocm", {}),
        ({"--attention-backend": "TRITON_ATTN"}, "xpu", {"--attention-backend": "TRITON_ATTN"}),
        ({"VLLM_ATTENTION_BACKEND": "TRITON_ATTN"}, "tpu", {}),
        (
            {"CUDA_VISIBLE_DEVICES": None, "NCCL_NET": None},
            "xpu",
            {"CUDA_VISIBLE_DEVICES": None, "NCCL_NET": None},
        ),
    ],
)
def test_which_changes_do_anything(edits, platform, left):
    assert platforms.effective(edits, platform) == left


def test_rocm_gets_its_own_commands_though_its_errors_say_cuda():
    fixes = fixes_on("rocm", "RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable")
    assert [step for each in fixes for step in each.steps] == ["sudo dmesg -T | grep -i amdgpu"]


def test_an_error_of_nvidias_software_keeps_nvidias_advice():
    fixes = fixes_on("cpu", "RuntimeError: No CUDA GPUs are available")
    assert any("nvidia-smi" in step for each in fixes for step in each.steps)


def test_a_users_signature_stays_as_written(signature):
    path = signature(fixes=[{"summary": "Look.", "steps": "nvidia-smi", "set": {"NCCL_DEBUG": "INFO"}}])
    fix = fixes_on("xpu", "ValueError: gauge stuck at 3", signatures=[path])[0]
    assert (fix.steps, fix.changes[0].name) == (("nvidia-smi",), "NCCL_DEBUG")


@pytest.mark.parametrize(
    ("line", "platform"),
    [
        (info("TPU info: node_name=a | tpu_type=v6e-4 | num_chips=4"), "tpu"),
        (info("TPU info: node_name=None | tpu_type=None | num_chips=0"), None),
        ("RuntimeError: hipMalloc failed\n", "rocm"),
    ],
)
def test_the_platform_shows_where_vllm_does_not_name_it(line, platform):
    assert triage(start() + line).facts.platform == platform


@pytest.mark.parametrize(
    ("said", "summary"),
    [
        ("The flux is full. Increase VLLM_FLUX_ROOM.", "Raise `VLLM_FLUX_ROOM`."),
        ("Flux requires the FLUX_GATE=1 environment variable.", "Set `FLUX_GATE` to `1`"),
        ("Graphs clash with it. Please unset ASCEND_LAUNCH_BLOCKING.", "Unset `ASCEND_LAUNCH_BLOCKING`"),
    ],
)
def test_a_plugins_own_variable_is_known_from_its_message(said, summary):
    raised = traceback(f"ValueError: {said}", "check", "vllm_ascend/platform.py", "raise ValueError(")
    assert triage(start("0.22.1") + raised).root_cause.fixes[0].summary.startswith(summary)


def refused_by_a_plugin(said, path="vllm_ascend/ascend_config.py", **keys):
    raised = traceback(f"ValueError: {said}", "__init__", path, "raise ValueError(")
    return triage(start("0.22.1", additional_config={"bind": True, **keys}) + raised).root_cause.fixes


def test_a_key_that_the_message_places_in_the_additional_config_is_set_there():
    fix = refused_by_a_plugin("The flux is odd. Please set flux_mode=0 via --additional-config.")[0]
    assert fix.changes[0].value == '{"bind": true, "flux_mode": 0}'


def test_of_two_keys_that_clash_each_is_dropped_by_name():
    said = "flux_gate and spin control (spin_control) cannot be enabled together. Please disable one of them."
    assert [bool(each.changes) for each in refused_by_a_plugin(said, flux_gate=True, spin_control=True)] == [
        True,
        True,
    ]


@pytest.mark.parametrize("package", ["vllm_ascend", "tpu_inference/layers"])
def test_a_plugins_quantization_code_refuses_the_checkpoint(package):
    fix = refused_by_a_plugin("Flux only supports even scales.", f"{package}/quantization/flux.py")[0]
    assert fix.summary.startswith("Serve a checkpoint of this model that is quantized")
