"""Refusals by a model's code: which of them ask for another checkpoint, and what the others ask for."""

import pytest

from tests.advice.surroundings.scenes import summaries
from tests.advice.test_origins import DRAFT, MODEL, at
from tests.advice.test_words import edits, finding
from tests.logs import SITE, start, traceback
from vllm_triage import triage

LOADER = f"{MODEL}:load_weights"
EXPERTS = "model_executor/layers/fused_moe/experts/trtllm_fp8_moe.py"
SPLIT, DFLY = {"tensor_parallel_size": 4}, {"speculative_config": {"method": "dfly"}}
ORACLE = "model_executor/layers/fused_moe/oracle/fp8.py"


def without_a_command(said, place):
    return triage(traceback(f"ValueError: {said}", **at(place))).root_cause


@pytest.mark.parametrize(
    ("said", "place", "arguments", "order"),
    [
        ("Flux needs a backend that keeps gates", MODEL, {}, "Let vLLM use a backend that keeps gates:"),
        ("Flux requires the Gate kernels", MODEL, {}, "Let vLLM use the Gate kernels:"),
        ("Missing flux checkpoint weights: ['a']", LOADER, {}, "Download or convert the checkpoint again"),
        ("Unexpected flux tensor shape: 9", LOADER, {}, "Serve a checkpoint with another"),
        ("Unexpected flux tensor: a.b", "models/flux_eagle.py:load_weights", DRAFT, "Use a draft model"),
        ("Flux weights cannot be reloaded", LOADER, {}, "Restart vLLM"),
        ("Reloading flux weights is unsupported", LOADER, {}, "Restart vLLM"),
        ("The flux checkpoint is missing its scale", LOADER, {}, "Download or convert the checkpoint again"),
        ("Flux needs a hidden size divisible by 16 and a vocab shard divisible by 64", MODEL, SPLIT, "Set `--tensor-parallel-size`"),
        ("Flux hidden_size must be divisible by 8 per partition", MODEL, SPLIT, "Set `--tensor-parallel-size`"),
        ("Flux requires BF16 params, flat gates and one head", MODEL, {}, "Serve a checkpoint with BF16 params"),
        ("Flux requires gates, BF16", MODEL, {}, "Serve a checkpoint with gates"),
        ("Flux with DCP requires both to use BF16, got torch.float16", MODEL, {"dtype": "half", "decode_context_parallel_size": 2}, "Set `--dtype` to `bfloat16`"),
        ("DFly needs one flat gate", "models/flux/dfly_config.py", DFLY, "Serve a checkpoint that has draft layers with one flat gate. If you edited"),
        ("DFly needs one flat gate", "v1/spec_decode/dfly.py", DFLY, "Drop `--speculative-config`"),
        ("Eagle does not support dspark_draft_topk", "models/flux_eagle.py", DRAFT, "Use a draft model without"),
        ("Ergo special token IDs must be low", MODEL, {"tokenizer": "org/other", "tokenizer_mode": "ergo"}, "Drop `--tokenizer`,"),
        ("Flux scales not found for gate 9 in /srv/flux.json. Available gates: ['a', 'b']", MODEL, {"mm_encoder_fp8_scale_path": "/srv/flux.json"}, "Correct `/srv/flux.json`, which"),
        ("Flux requires Triton >= 9.1; found 3.6", MODEL, {}, "Install `triton>=9.1`"),
        ("Missing flux in quantization config", "flux.py", {}, "Serve a checkpoint of this model that is quantized"),
        ("Flux needs a flat checkpoint", MODEL, {}, "Serve a flat checkpoint."),
        ("Flux needs a flat checkpoint", "models/flux_eagle.py", DRAFT, "Use a flat checkpoint as the draft model."),
        ("Flux supports gates only for flat models", MODEL, {}, "Serve a checkpoint that fits"),
        ("gatectl was not found on PATH", "flux.py", {}, "Install that program"),
        ("Flux requires FP16 or BF16 input", MODEL, {"dtype": "float32"}, "Set `--dtype` to `bfloat16`"),
        ("Flux requires BF16", MODEL, {}, "Set `--dtype` to `bfloat16`"),
        ("ngram_size must be >= 2, got 1", "models/qwen4_exp/nvidia/ngram_embedding.py", {}, "Correct `ngram_size` in the model's"),
        ("conv_kernel_size must be odd, got 4.", "model_executor/models/cohere_asr.py", {}, "Serve a checkpoint"),
        ("Flux weight shape mismatch: 4 vs 8", "models/flux/mega_moe.py:load_weights", {"moe_backend": "deep_gemm_mega_moe"}, "Serve the publisher's"),
    ],
)  # fmt: skip
def test_the_first_order_fits_the_kind_of_refusal(said, place, arguments, order):
    assert finding(said, at(place), "0.36.0", **arguments).fixes[0].summary.startswith(order)


def test_another_kernel_is_tried_before_another_checkpoint():
    loading = f'  File "{SITE}/vllm/model_executor/model_loader/utils.py", line 1, in initialize_model\n'
    log = traceback("ValueError: Flux requires flat gates", **at(EXPERTS))
    fixes = triage(log.replace("  File", f"{loading}  File", 1)).root_cause.fixes
    assert "--moe-backend" in edits(fixes[0]) and fixes[-1].summary.startswith("Serve a checkpoint")


def test_a_stage_without_layers_of_one_kind_gets_more_layers():
    said = "RuntimeError: No flux layer found in the model"
    assert edits(finding(said, at(MODEL), pipeline_parallel_size=8).fixes[0]) == "--pipeline-parallel-size 4"
    assert "--pipeline" not in summaries(finding(said, at(MODEL)))


@pytest.mark.parametrize(
    ("said", "place"), [("The target has no flux layer", MODEL), ("No flux layer found", "flux.py")]
)
def test_the_stages_are_not_blamed_for_what_a_config_or_other_code_lacks(said, place):
    assert "each stage" not in summaries(finding(said, at(place), pipeline_parallel_size=8))


def test_weights_that_a_kernel_s_code_refuses_are_blamed_before_the_kernel():
    found = finding("Flux scales must be finite", at(f"{EXPERTS}:process_weights_after_loading"), "0.36.0")
    assert found.fixes[0].summary.startswith("Serve the publisher's")


def test_a_release_without_the_option_is_not_told_to_drop_it():
    log = start("0.14.0").splitlines(keepends=True)[0] + traceback("ValueError: Flux is odd", **at(ORACLE))
    assert "--moe-backend" not in summaries(triage(log).root_cause)


@pytest.mark.parametrize(
    ("said", "place", "order"),
    [
        ("The flux size per partition must be divisible by 64", MODEL, "Try a smaller `--tensor-parallel-size`"),
        ("output_partition_size 9 is not divisible by 64", MODEL, "Try a smaller `--tensor-parallel-size`"),
        ("flux_dim must be divisible by num_gates", MODEL, "Serve a checkpoint that fits"),
        ("Flux does not serve this deployment", ORACLE, "Drop `--moe-backend`, if you gave it"),
    ],
)  # fmt: skip
def test_a_traceback_alone_gets_a_step(said, place, order):
    assert without_a_command(said, place).fixes[0].summary.startswith(order)


@pytest.mark.parametrize(
    ("said", "place"),
    [("The flux size per partition must be divisible by 64", MODEL), ("Flux does not serve this", ORACLE)],
)
def test_a_whole_command_shows_which_options_were_not_given(said, place):
    assert "`--" not in summaries(finding(said, at(place), "0.36.0"))
