"""What a message or a traceback seems to point at, and what is advised in its place."""

import json

import pytest

from tests.advice.surroundings.scenes import root, summaries
from tests.advice.test_origins import MODEL, at
from tests.advice.test_words import edits, finding
from tests.logs import SITE, start, traceback
from vllm_triage import triage

MOE = {"quantization_config": {"moe": {"activation": "mxfp8", "flux_size": 32}}}


def answered(said):
    return triage(
        json.dumps({"error": {"message": said, "type": "BadRequestError", "param": None, "code": 400}})
    ).root_cause


@pytest.mark.parametrize(
    ("said", "place", "arguments", "change"),
    [
        ("Flux mxfp8 experts do not support flux_size=32", "flux.py", MOE, '--quantization-config {"moe": {"activation": "mxfp8"}}'),
        ("Flux does not support flux_size=32", "flux.py", {"additional_config": {"gate": {"flux_size": 32}, "a": 1}}, '--additional-config {"a": 1}'),
        ("Flux does not support flux_size=32", "flux.py", {"additional_config": {"gate": {"flux_size": 32}}}, "drop --additional-config"),
        ("flux_size must be >= 2, got 1", MODEL, {"hf_overrides": {"flux_size": 1}}, "drop --hf-overrides"),
        ("Flux is odd. Use --mm-processor-device=cpu.", "flux.py", {"mm_processor_kwargs": {"device": "cuda"}}, '--mm-processor-kwargs {"device": "cpu"}'),
        ("Unsupported KDA prefill backend: fused", "models/glm5next/common/kda.py", {"kda_prefill_backend": "fused"}, "--kda-prefill-backend triton"),
        ("Flux is odd. Remove --mm-processor-device.", "flux.py", {"mm_processor_kwargs": {"device": "cpu"}, "mm_processor_device": "cuda"}, "drop --mm-processor-device"),
        ("Size 3584 is not divisible by the Hadamard size 1024.", "flux.py", {"quantization_config": {"linear": {"hadamard_size": 1024}}}, '--quantization-config {"linear": {"hadamard_size": 512}}'),
        ("max_width must be a positive integer", "flux.py", {"media_io_kwargs": {"max_width": "8", "max_height": "6", "tag": "7"}}, '--media-io-kwargs {"max_width": 8, "max_height": 6, "tag": "7"}'),
        ("Proton does not support flux", "flux.py", {"profiler_config": {"profiler": "proton", "proton_profiler_dir": "/srv"}}, "drop --profiler-config"),
        ("Flux is odd. Use --mm-processor-device=cpu.", "flux.py", {}, "--mm-processor-device cpu"),
    ],
)  # fmt: skip
def test_the_first_change_can_work(said, place, arguments, change):
    assert edits(finding(said, at(place), "0.36.0", **arguments).fixes[0]) == change


@pytest.mark.parametrize(
    ("said", "place", "arguments", "innocent"),
    [
        ("xpu flux is not supported", "flux.py", {"additional_config": {"place": "xpu"}}, "`place`"),
        ("The flux died more than 3 times", "flux.py", None, "Change the request"),
        ("`flux_pair` is not supported by `Gate.open`.", "flux.py", None, "Correct `flux_pair`"),
        ("unsupported decision_config.json pooling 'mean'", "model_executor/models/config.py", {}, "`config.json`"),
        ("RuntimeError: The flux cannot be built", MODEL, {}, "config.json"),
        ("RuntimeError: clang++: error: no flux; provide its path via '--flux-path' or the like", "flux.py", {}, "--flux-path"),
        ("Flux cannot grow to 8; --max-loras is 4", "flux.py", None, "Drop"),
    ],
)  # fmt: skip
def test_what_is_innocent_is_not_blamed(said, place, arguments, innocent):
    found = answered(said) if arguments is None else finding(said, at(place), "0.36.0", **arguments)
    assert innocent not in summaries(found)


@pytest.mark.parametrize(
    ("said", "is_blamed"), [("No flux layer found", True), ("Invalid flux layer", False)]
)
def test_a_split_of_the_layers_is_suspected_where_one_is_missing(said, is_blamed):
    command = "$ VLLM_PP_LAYER_PARTITION=2,22 vllm serve org/model\n"
    assert ("VLLM_PP_LAYER_PARTITION" in summaries(finding(said, at(MODEL), before=command))) == is_blamed


def test_a_tensor_is_not_laid_at_the_key_that_sizes_it():
    where = at("model_executor/models/nemotron_parse3_5.py:load_weights")
    found = finding("KeyError: 'Unknown Parse 3.5 LM-head parameter: bias'", where, "0.36.0")
    assert found.fixes and "vocab_size" not in summaries(found)


def test_every_field_of_a_list_is_named():
    said = "The min_p, seed, min_tokens, logit_bias, and bad_words fields are not supported"
    found = answered(said)
    assert found.fixes[0].summary.startswith(
        "Correct `min_p` or `seed` or `min_tokens` or `logit_bias` or `bad_words` in"
    )


def test_turning_aiter_off_drops_the_backends_that_need_it():
    found = root(
        "aiter/ops/flux.py:run",
        options={"moe_backend": "aiter"},
        above="INFO 03-04 10:00:00 [a.py:9] Automatically detected platform rocm.\n",
    )
    assert "VLLM_ROCM_USE_AITER 0 drop --moe-backend" in map(edits, found.fixes)


@pytest.mark.parametrize(
    ("said", "is_pinned"),
    [
        ("FlashInfer's plan is not the one that flux expects", True),
        ("FlashInfer's cache is not writable", False),
    ],
)
def test_a_library_that_is_not_as_vllm_expects_gets_its_pin(said, is_pinned):
    found = root("vllm/flux.py:run", said=f"RuntimeError: {said}", statement="raise RuntimeError(")
    assert ("the version that your vLLM pins" in summaries(found)) == is_pinned


@pytest.mark.parametrize(
    ("said", "is_offered"), [("Flux is only for one label", False), ("Flux is not there yet", True)]
)
def test_a_call_that_is_turned_down_is_no_bug(said, is_offered):
    found = root("vllm/entrypoints/flux.py:score", said=f"ValueError: {said}", statement="raise ValueError(")
    assert ("newer vLLM" in summaries(found)) == is_offered


def test_a_weight_cache_that_serves_has_started():
    log = (
        "INFO 01-21 14:28:38 [model.py:9] Resolved architecture: FluxForCausalLM\n"
        "INFO 01-21 14:28:38 [model.py:9] Using max model len 32768\n"
    )
    assert triage(log).unfinished
    assert not triage(
        log + "INFO 01-21 14:29:26 [daemon.py:9] Weight cache target daemon rank 0 serving on /run/a\n"
    ).unfinished


@pytest.mark.parametrize(
    ("options", "changes"), [({}, []), ({"moe_backend": "marlin"}, ["drop --moe-backend"])]
)
def test_code_that_chooses_kernels_does_not_blame_the_checkpoint(options, changes):
    layer = "vllm/model_executor/layers/fused_moe"
    found = root(
        f"{layer}/layer.py:process_weights_after_loading",
        f"{layer}/oracle/flux.py:convert",
        said="ValueError: Unsupported flux: 3",
        statement="raise ValueError(",
        options=options,
        outermost="vllm/v1/worker/gpu_worker.py:load_model",
    )
    assert [edits(fix) for fix in found.fixes if fix.changes] == changes
    assert "checkpoint" not in summaries(found)


def test_a_change_for_a_remote_engine_leaves_this_command_alone():
    found = finding(
        "RuntimeError: Remote engine 2 must use --headless unless in external dp lb mode",
        at("v1/engine/utils.py"),
    )
    assert "--headless" in summaries(found) and not any(fix.changes for fix in found.fixes)


def test_the_processors_options_are_suspected_where_they_are_read():
    found = root(
        "vllm/multimodal/processing/dummy_inputs.py:get_inputs",
        f"vllm/{MODEL}:get_size",
        said="ValueError: Cannot have a flux of 0",
        statement="raise ValueError(",
        options={"mm_processor_kwargs": {"gates": 16}},
        outermost="vllm/v1/worker/gpu_worker.py:load_model",
    )
    assert edits(found.fixes[0]) == "drop --mm-processor-kwargs"


def test_keys_that_go_together_are_asked_for_together():
    found = finding("flux_in and flux_out must be configured together", at("config/flux.py"))
    assert found.fixes[0].summary.startswith("Give both `flux_in` and `flux_out`")


def test_a_request_that_is_over_a_limit_is_to_be_changed():
    found = answered("the flux has 9 tokens, more than 8")
    assert found.fixes[0].summary.startswith("Change the request")


def test_a_plugins_path_that_lacks_its_ending_is_no_missing_package():
    found = finding("ModuleNotFoundError: No module named '/opt/flux'", tool_parser_plugin="/opt/flux")
    assert found.fixes[0].summary.startswith("Give `--tool-parser-plugin` a file that ends in `.py`")


def test_another_format_goes_before_hoping_for_a_new_kernel():
    found = finding("NotImplementedError: No FP8 MoE backend supports the deployment configuration.")
    assert found.fixes[0].summary.startswith("Serve the model in another format")


@pytest.mark.parametrize(
    ("path", "said", "is_blamed"),
    [
        ("/data/flux.npz", "flux plan /data/flux.npz layer 0: empty", True),
        ("/data/flux.npz", "flux plan /data/flux.npz does not exist", False),
        ("flux-{rank}.npz", "flux plan flux-{rank}.npz lacks the stage", False),
    ],
)
def test_a_file_that_is_turned_down_is_mended_before_its_feature_goes(path, said, is_blamed):
    found = finding(
        said, at("flux.py"), "0.36.0", enable_eplb=True, eplb_config={"plan": path, "window_size": 9}
    )
    mending = f"Correct `{path}`, which `plan` in `--eplb-config` names, or make it anew: {said}."
    assert summaries(found).startswith(mending) == is_blamed
    assert not is_blamed or edits(found.fixes[1]) == '--eplb-config {"window_size": 9}'


BOUND = "Input should be greater than 0 [type=greater_than, input_value=0, input_type=int]"
PAIR = "dbo_decode_token_threshold and dbo_prefill_token_threshold must be at least the number of microbatches ({})."


@pytest.mark.parametrize(
    ("said", "arguments", "change"),
    [
        (PAIR.format(100), {"ubatch_size": 100}, "--dbo-decode-token-threshold 100"),
        (PAIR.format(600), {"ubatch_size": 600}, "--dbo-decode-token-threshold 600 --dbo-prefill-token-threshold 600"),
        (f"1 validation error for WatchdogConfig\ntimeout\n  {BOUND}", {"watchdog_config": {"timeout": 0}}, "drop --watchdog-config"),
        (f"1 validation error for SpeculativeConfig\nnum_speculative_tokens\n  {BOUND}", {"speculative_config": {"num_speculative_tokens": 0}}, '--speculative-config {"num_speculative_tokens": 1}'),
        ("1 validation error for SpeculativeConfig\n  Value error, 'tensor_parallel_size' is not a valid argument in the speculative_config. Please pass 'draft_tensor_parallel_size' instead.", {"speculative_config": {"tensor_parallel_size": 1}}, '--speculative-config {"draft_tensor_parallel_size": 1}'),
    ],
)  # fmt: skip
def test_a_limit_or_a_name_is_met_with_values_that_are_of_use(said, arguments, change):
    assert edits(finding(said, at("engine/arg_utils.py"), "0.36.0", **arguments).fixes[0]) == change


PROTON = {"profiler_config": {"proton_hook": "triton", "proton_data": "trace"}}
MEGA = "LoRA is not supported with moe_backend='flux_mega'. Disable LoRA or select a MoE backend that supports LoRA."


@pytest.mark.parametrize(
    ("said", "arguments", "change"),
    [
        ("proton_hook, proton_data only applicable when profiler is set to 'proton'", PROTON, "drop --profiler-config"),
        (MEGA, {"enable_lora": True, "kernel_config": {"moe_backend": "flux_mega"}}, "drop --kernel-config"),
        (MEGA, {"enable_lora": True, "moe_backend": "flux_mega"}, "drop --moe-backend"),
    ],
)  # fmt: skip
def test_all_that_is_refused_goes_and_no_more(said, arguments, change):
    assert edits(finding(said, at("config/flux.py"), "0.36.0", **arguments).fixes[0]) == change


@pytest.mark.parametrize(
    ("function", "is_the_draft_s"), [("create_speculative_config", True), ("create_model_config", False)]
)
def test_a_draft_s_key_is_blamed_only_while_the_draft_is_checked(function, is_the_draft_s):
    said = "ValueError: Quantization method specified in the model config (fp8) does not match the quantization method specified in the `quantization` argument (awq)."
    log = start("0.36.0", speculative_config={"method": "mtp", "quantization": "awq"})
    found = triage(log + traceback(said, function, "vllm/engine/arg_utils.py")).root_cause
    assert (edits(found.fixes[0]) == '--speculative-config {"method": "mtp"}') == is_the_draft_s


def test_a_key_at_its_default_is_not_the_user_s_to_drop():
    dump = "ProfilerConfig(profiler='torch', torch_profiler_dir='/traces', delay_iterations=0)"
    log = start("0.36.0", profiler_config="DUMP").replace("'DUMP'", dump)
    said = "ValueError: Worker class Flux does not support per-session profiling overrides: delay_iterations"
    assert not any(each.changes for each in triage(log + traceback(said)).root_cause.fixes)


@pytest.mark.parametrize(
    ("said", "arguments", "change"),
    [
        ("ZeroDivisionError: integer modulo by zero", {"tensor_parallel_size": 0}, "drop --tensor-parallel-size"),
        ("ZeroDivisionError: integer modulo by zero", {"tensor_parallel_size": 2, "swap_space": 0}, ""),
        ("KeyError: 'flux'", {"tensor_parallel_size": 0}, ""),
    ],
)  # fmt: skip
def test_a_size_of_zero_is_blamed_for_a_division_by_it(said, arguments, change):
    log = start("0.14.1", **arguments) + traceback(said, "verify", "vllm/config/parallel.py")
    assert edits(triage(log).root_cause.fixes[0]) == change


def test_each_of_two_that_would_do_is_offered():
    said = "data_parallel_rank or node_rank must be specified if data_parallel_external_lb is enable."
    found = finding(said, at("engine/arg_utils.py"), "0.19.1", data_parallel_external_lb=True)
    assert summaries(found).startswith("Set `--data-parallel-rank`")
    assert "Set `--node-rank`" in summaries(found)


@pytest.mark.parametrize(
    ("said", "given", "changes"),
    [
        ("Flux core does not support fp8_e5m2 K/V", "fp8_e5m2", ["--kv-cache-dtype fp8", "drop --kv-cache-dtype"]),
        ("Flux NVFP4 requires a round gate", "nvfp4", ["--kv-cache-dtype fp8", "drop --kv-cache-dtype"]),
        ("Flux does not support a quantized KV cache", "fp8_e5m2", ["drop --kv-cache-dtype"]),
        ("Flux core does not support fp8_e4m3 K/V", "fp8_e4m3", ["drop --kv-cache-dtype"]),
    ],
)  # fmt: skip
def test_a_rare_kind_of_cache_gives_way_to_the_usual_one_first(said, given, changes):
    found = finding(said, at("flux.py"), "0.36.0", kv_cache_dtype=given)
    assert [edits(each) for each in found.fixes] == changes


def test_the_usual_kind_of_cache_does_not_go_before_a_step_that_keeps_the_rare_one():
    said = "An nvfp4 cache requires --enforce-eager"
    assert edits(finding(said, at("flux.py"), "0.36.0", kv_cache_dtype="nvfp4").fixes[0]) == "--enforce-eager"


@pytest.mark.parametrize(
    ("said", "place", "opening"),
    [
        ("Long clips need it, but `flux_attn` is not installed here.", MODEL, "Install the package that provides `flux_attn`"),
        ("num_flux_heads must match the target's (4)", "transformers_utils/configs/flux.py", "Use a model with another `num_flux_heads`"),
        ("flux_style must match the target's", "transformers_utils/configs/flux.py", "Correct `flux_style`"),
    ],
)  # fmt: skip
def test_what_only_another_package_or_checkpoint_cures(said, place, opening):
    assert summaries(finding(said, at(place), "0.36.0")).startswith(opening)


@pytest.mark.parametrize(("loader", "is_blamed"), [("load_general_plugins", True), ("describe", False)])
def test_a_plugin_that_was_being_loaded_is_named(loader, is_blamed):
    frames = [("vllm/plugins/__init__.py", loader), ("acme/__init__.py", "register"), ("vllm/flux.py", "add")]
    lines = "".join(f'  File "{SITE}/{path}", line 7, in {name}\n    run()\n' for path, name in frames)
    found = triage(f"Traceback (most recent call last):\n{lines}TypeError: Gates are round.\n").root_cause
    assert ("uninstall the plugin `acme`" in summaries(found)) == is_blamed


def test_a_check_against_the_model_uses_the_model_in_use():
    found = finding(
        "DFly weights must be in the target checkpoint",
        at("models/hy_v4/dfly_config.py"),
        "0.36.0",
        speculative_config={"method": "dfly", "model": "org/draft"},
    )
    assert edits(found.fixes[0]) == '--speculative-config {"method": "dfly", "model": "org/model"}'


def test_the_transformers_backend_is_dropped_only_with_its_condition():
    said = "The Transformers backend does not support round gates"
    found = finding(
        said, at("model_executor/models/transformers/base.py"), "0.36.0", model_impl="transformers"
    )
    assert [each.summary for each in found.fixes if each.changes] == [
        "Use vLLM's own implementation, if it has one."
    ]


def test_a_monokernel_s_failure_gets_its_switch():
    log = start("0.36.0", monokernel=True) + traceback(
        "RuntimeError: flux", path="vllm/models/flux/amd/mono/gate.py"
    )
    assert edits(triage(log).root_cause.fixes[0]) == "drop --monokernel"


@pytest.mark.parametrize(
    ("devices", "sizes"), [(8, "--tensor-parallel-size 8"), (4, "--tensor-parallel-size 4")]
)
def test_context_parallel_ranks_count_among_the_gpus(devices, sizes):
    said = f"World size (16) is larger than the number of available GPUs ({devices}) in this node."
    found = finding(
        said, at("config/parallel.py"), "0.19.1", tensor_parallel_size=8, prefill_context_parallel_size=2
    )
    assert found.fixes[0].command == f"vllm serve org/model {sizes}"


def test_a_connector_never_loses_its_role():
    connector = {"kv_connector": "FluxConnector", "kv_role": "kv_both"}
    found = finding(
        "Layerwise mode does not support kv_both", at("flux.py"), "0.36.0", kv_transfer_config=connector
    )
    assert "Drop `kv_role`" not in summaries(found)


def test_a_key_that_needs_another_method_goes_before_the_method_does():
    config = {"method": "ngram", "num_speculative_tokens": 3}
    said = "use_heterogeneous_vocab only works with method='draft_model'"
    found = finding(
        said,
        at("config/speculative.py"),
        "0.32.0",
        speculative_config=config | {"use_heterogeneous_vocab": True},
    )
    assert edits(found.fixes[0]) == f"--speculative-config {json.dumps(config)}"


LAYER = "model_executor/layers/flux.py"
HALF, USUAL = {"dtype": "float16"}, {"dtype": "bfloat16"}
FP8, SPLIT = {"kv_cache_dtype": "fp8"}, {"tensor_parallel_size": 4}
ENCODER = {"mm_encoder_attn_dtype": "fp8"} | FP8


@pytest.mark.parametrize(
    ("said", "place", "arguments", "option", "is_blamed"),
    [
        ("Flux only supports DeepSeek-V4 models", "flux.py", {"tool_call_parser": "hermes"}, "--tool-call-parser", False),
        ("tool_call_parser is odd. Use 'deepseek_v4'", "flux.py", {"tool_call_parser": "hermes"}, "--tool-call-parser", True),
        ("Unsupported flux dtype", LAYER, HALF, "--dtype", True),
        ("Unsupported flux dtype", LAYER, USUAL, "--dtype", False),
        ("Unsupported flux scale dtype", LAYER, HALF, "--dtype", False),
        ("The gate must have dtype=float32", LAYER, USUAL, "--dtype", False),
        ("Flux does not support bfloat16", LAYER, USUAL, "--dtype", True),
        ("Flux requires a gate, a bfloat16 state and a rope", LAYER, USUAL, "--dtype", False),
        ("The gate must be float32 or bfloat16, got int8", LAYER, USUAL, "--dtype", False),
        ("Flux does not support the tokenizer", "flux.py", {"tokenizer_mode": "mistral"}, "--tokenizer-mode", True),
        ("Flux does not support the tokenizer", "flux.py", {"tokenizer_mode": "hf"}, "--tokenizer-mode", False),
        ("Flux attention does not support fp8", LAYER, FP8, "--kv-cache-dtype", True),
        ("Flux experts do not support fp8", LAYER, FP8, "--kv-cache-dtype", False),
        ("Flux attention does not support 'bf4' (only 'fp8')", LAYER, FP8, "--kv-cache-dtype", False),
        ("mm_encoder_attn_dtype='fp8' is unsupported", LAYER, ENCODER, "--kv-cache-dtype", False),
        ("No flux is valid. Reasons: odd", "flux.py", {"reasoning_parser": "qwen3"}, "--reasoning-parser", False),
        ("Flux kwargs must be even", "flux.py", {"default_chat_template_kwargs": {"a": 1}}, "-kwargs", False),
        ("The image gate must be even", "flux.py", {"limit_mm_per_prompt": {"image": 2}}, "--limit-mm", False),
        ("The async flux must be even", "flux.py", {"async_scheduling": True}, "--async-scheduling", False),
        ("Flux requires K to be divisible by 64", LAYER, SPLIT, "--tensor-parallel-size", True),
        ("Flux requires head_dim to be divisible by 64", LAYER, SPLIT, "--tensor-parallel-size", False),
        ("Flux requires a window", "models/flux/attention.py", {"attention_backend": "FLASH_ATTN"}, "--attention-backend", False),
        ("Ergo gates must be low", LAYER, {"tokenizer_mode": "ergo"}, "--tokenizer-mode", False),
        ("Missing flux in quantization config", LAYER, {"quantization": "modelopt"}, "whether the error goes", False),
        ("Flux is odd", "v1/executor/multiproc_executor.py", {"distributed_executor_backend": "mp"}, "-executor-backend", False),
        ("Flux does not support fp8", "engine/arg_utils.py:create_engine_config", FP8, "--kv-cache-dtype", True),
        ("The seed is gone", "preload/transport.py", {"load_format": "pt"}, "from disk", False),
    ],
)  # fmt: skip
def test_an_everyday_option_is_blamed_only_on_a_sign_of_it(said, place, arguments, option, is_blamed):
    assert (option in summaries(finding(said, at(place), "0.36.0", **arguments))) == is_blamed


@pytest.mark.parametrize(("version", "is_offered"), [("0.17.1", False), ("0.18.0", True)])
def test_the_usual_cache_type_is_offered_where_every_model_has_a_kernel_for_it(version, is_offered):
    found = finding("Flux does not support e5m2", at("flux.py"), version, kv_cache_dtype="fp8_e5m2")
    assert ("--kv-cache-dtype fp8" in map(edits, found.fixes)) == is_offered


def test_an_option_that_the_log_hides_keeps_its_other_keys():
    said = "Flux is odd. Set allow_target_only_watermarking=true."
    fix = finding(said, at("flux.py"), "0.36.0", watermark_config="***").fixes[0]
    assert (fix.command, fix.caveat) == (None, "Keep any other keys that you give this option.")


@pytest.mark.parametrize(
    ("module", "arguments", "order"),
    [
        ("/srv/audit", {"middleware": ["/srv/audit.py"]}, "as in `audit.YourClass`, and put `/srv` on `PYTHONPATH`"),
        ("/srv/gate", {"logits_processors": ["/srv/gate.py:Gate"]}, "as in `gate:Gate`, and put `/srv` on"),
    ],
)  # fmt: skip
def test_a_file_is_no_name_to_import(module, arguments, order):
    said = f"ModuleNotFoundError: No module named '{module}'"
    assert order in finding(said, at("flux.py"), "0.36.0", **arguments).fixes[0].summary
