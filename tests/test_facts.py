"""What single lines and frames tell of a run."""

import pytest

from tests.advice.surroundings.scenes import crash, stack
from tests.logs import START_FAILED, info
from vllm_triage import triage
from vllm_triage.investigation import Investigation
from vllm_triage.parsing.facts.collection import settle
from vllm_triage.parsing.facts.invocation import Invocation


def values(log, known=None):
    investigation = Investigation()
    investigation.add_text([log.encode()])
    (parsed,) = investigation.logs()
    return settle([parsed.runs[-1].facts, parsed.background], [], known).values


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("Using TRITON Fp8 MoE backend out of potential backends: ['TRITON'].", "moe_kernel", "TRITON"),
        ("Using FlashInfer CUTLASS Unquantized MoE backend out of", "moe_kernel", "FlashInfer CUTLASS"),
        ("Using 'MARLIN' Mxfp4 MoE backend.", "moe_kernel", "MARLIN"),
        ("Using triton Mamba SSU backend.", "moe_kernel", None),
        ("Using FLASHINFER MLA prefill backend.", "mla_prefill_kernel", "FLASHINFER"),
        ("Using Triton/FLA GDN prefill kernel", "gdn_kernel", "Triton/FLA"),
        ("Using AttentionBackendEnum.TORCH_SDPA for MMEncoderAttention.", "vision_kernel", "TORCH_SDPA"),
        ("Using MarlinLinearKernel for GPTQMarlinLinearMethod", "linear_kernel", "MarlinLinearKernel"),
        ("Using DeepEPLLAll2AllManager all2all manager.", "all2all_kernel", "DeepEPLLAll2AllManager"),
        (
            "  moe       |    48 | TritonExperts [w=fp8] | model.layers.[0-47].mlp",
            "moe_kernel",
            "TritonExperts",
        ),
        ("  attention |    36 | GDN_ATTN   | model.layers.[0-35].linear_attn", "moe_kernel", None),
        ("  attention |    27 | TORCH_SDPA | visual.blocks.[0-26].attn.attn", "moe_kernel", None),
    ],
)
def test_another_kernels_line_leaves_the_attention_backend_alone(line, name, value):
    found = values(info("Using FLASH_ATTN attention backend out of potential backends: []") + info(line))
    assert (found["attention_backend"], found.get(name)) == ("FLASH_ATTN", value)


@pytest.mark.parametrize(
    "line",
    [
        "  attention |    28 | FLASHINFER [kv_cache=fp8] | model.layers.[0-27].self_attn.attn",
        "Using AttentionBackendEnum.FLASHINFER backend.",
        "Using FLASHINFER backend (selected via --attention-backend).",
    ],
)
def test_each_wording_of_the_attention_backend_is_read(line):
    assert values(info(line))["attention_backend"] == "FLASHINFER"


@pytest.mark.parametrize(
    "image", ["vllm/vllm:v0.33.0", "vllm/vllm-openai-rocm:v0.33.0", "vllm-openai:v0.33.0"]
)
def test_an_images_tag_gives_the_version(image):
    assert triage(f"image: {image}\n" + crash()).facts.vllm_version == "0.33.0"


def test_a_grpc_servers_arguments_give_a_command_that_serves_grpc():
    log = info("vLLM gRPC server version 0.20.0") + info(
        "vLLM gRPC server args: Namespace(model='org/m', port=7)"
    )
    fix = triage(log + crash("vllm/utils/deep_gemm.py:fp8_gemm_nt")).root_cause.fixes[0]
    assert fix.command == "VLLM_USE_DEEP_GEMM=0 vllm serve org/m --port 7 --grpc"


def test_variables_known_at_first_hand_join_the_logged_arguments():
    found = values(info("non-default args: {'model': 'org/m'}"), Invocation("pasted", variables={"A_B": "1"}))
    assert (found["model"], found["A_B"]) == ("org/m", "1")


@pytest.mark.parametrize(
    ("trace", "first", "last"),
    [
        (START_FAILED.partition(": ")[2], (0, 9, 0), None),
        ("Background loop has errored already.", (0, 6, 0), (0, 10, 2)),
        ("/site/vllm/entrypoints/launchers/launcher.py:main", (0, 29, 0), None),
    ],
)
def test_messages_and_paths_date_a_release(trace, first, last):
    candidates = settle([], [trace]).version.candidates
    assert (candidates[0], candidates[-1]) == (first, last or settle([], []).version.candidates[-1])


@pytest.mark.parametrize(
    ("last_frame", "raised_by"),
    [
        ("/home/user/src/flashinfer/flashinfer/decode.py:run", "flashinfer"),
        ("/opt/transformers/src/transformers/cache_utils.py:update", "transformers"),
        ("/home/ray/job.py:callback", "script"),
        ("/src/transformers/examples/run.py:callback", "script"),
        ("/build/python/tvm_ffi/cython/function.pxi:__call__", "vllm"),
        ("/project/csrc/batch_prefill.cu:Run", "vllm"),
        ("transformers/configuration_utils.py:__getattribute__", "vllm"),
        ("transformers/utils/import_utils.py:__getattr__", "transformers"),
        ("/usr/lib64/python3.11/subprocess.py:check_call", "vllm"),
    ],
)
def test_the_last_frame_is_not_always_the_culprits(last_frame, raised_by):
    log = stack("RuntimeError: the flux is odd", "vllm/v1/worker/gpu_worker.py:run", last_frame)
    assert triage(log).root_cause.raised_by == raised_by


def test_an_unbuilt_extension_is_no_bug_in_vllm():
    said = "ModuleNotFoundError: No module named 'vllm._C'"
    assert (
        triage(stack(said, "/src/vllm/vllm/platforms/cuda.py:<module>")).root_cause.category == "installation"
    )
