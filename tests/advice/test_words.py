"""Steps from a message's own words, and from the input that it quotes."""

import pytest

from tests.logs import ANSWER, info, logged, start, traceback
from vllm_triage import triage
from vllm_triage.knowledge.requirements import requirement

CHECKS = {"path": "vllm/engine/arg_utils.py", "function": "create_engine_config"}
KERNEL = {"path": "vllm/model_executor/layers/flux.py", "function": "forward"}


def finding(said, where=CHECKS, version="0.34.0", before="", **arguments):
    said = said if "Error" in said.partition(" ")[0] else f"ValueError: {said}"
    return triage(before + start(version, **arguments) + logged(traceback(said, **where))).root_cause


def edits(fix):
    return " ".join(
        f"drop {each.name}" if each.action == "remove" else " ".join(filter(None, [each.name, each.value]))
        for each in fix.changes
    )


def cures(root):
    return [edits(fix) or fix.summary for fix in root.fixes if fix.basis == "cure"]


LORA = {"enable_lora": True}
UNCHUNKED = {"enable_chunked_prefill": False}
NGRAM = {"speculative_config": {"method": "ngram"}}

WISHES = [
    # Orders.
    ("Flux is off. Use --enable-lora to get it.", {}, ["--enable-lora"]),
    ("Flux is off. Use --enable-lora to get it.", LORA, []),
    ("Flux is odd. Re-run with `--kv-cache-dtype fp8`.", {}, ["--kv-cache-dtype fp8"]),
    ("Flux is odd; set VLLM_USE_DEEP_GEMM=0.", {}, ["VLLM_USE_DEEP_GEMM 0"]),
    ("Flux is odd. Please do not specify `--enable-lora`.", LORA, ["drop --enable-lora"]),
    ("Flux is odd. Unset VLLM_USE_DEEP_GEMM=1.", {}, ["drop VLLM_USE_DEEP_GEMM"]),
    ("Flux is odd. Disable prefix caching.", {}, ["--no-enable-prefix-caching"]),
    ("Flux is odd. Disable it with --disable-prefix-caching.", {}, ["--no-enable-prefix-caching"]),
    ("Flux is odd; leave --block-size unset.", {"block_size": 8}, ["drop --block-size"]),
    ("Flux is odd. Use a different --moe-backend.", {"moe_backend": "triton"}, ["drop --moe-backend"]),
    ("stream_interval has no effect on flux. Set it to 1.", {"stream_interval": 4}, ["--stream-interval 1"]),
    ("Flux is big. Reduce max_num_seqs.", {"max_num_seqs": 64}, ["Lower `--max-num-seqs`, which is 64."]),
    ("Flux is lost; set VLLM_HOST_IP", {}, ["Set VLLM_HOST_IP."]),
    ("Flux is odd. Please use a smaller image.", {}, ["Use a smaller image."]),
    ("Flux is odd. Set --enforce-eager and --max-num-seqs 8.", {}, ["--enforce-eager --max-num-seqs 8"]),
    ("Flux is odd. Set --enforce-eager or --max-num-seqs 8.", {}, ["--enforce-eager", "--max-num-seqs 8"]),
    ("Flux is lost. Check that VLLM_USE_DEEP_GEMM=1.", {}, ["VLLM_USE_DEEP_GEMM 1"]),
    ("Flux is big. Reduce --block-size to 16.", {}, ["--block-size 16"]),
    ("Flux exceeds VLLM_MAX_N_SEQUENCES=7.", {}, ["Raise `VLLM_MAX_N_SEQUENCES`, which is 7."]),
    ("Flux is wrong with --enable-lora; disable it.", LORA, ["drop --enable-lora"]),
    ("VLLM_USE_V1=0 is gone from flux. Unset this variable.", {}, ["drop VLLM_USE_V1"]),
    ("Flux is odd. Run this model without `enable_lora`.", LORA, ["drop --enable-lora"]),
    ("Flux is odd. Nest them instead of using --cpu-offload-gb.", {"cpu_offload_gb": 4}, ["drop --cpu-offload-gb"]),
    ("Flux is odd; leave enable_lora off.", LORA, ["drop --enable-lora"]),
    ("Flux is odd. Reload with --linear-backend triton.", {}, ["--linear-backend triton"]),
    ("Flux is slow. Adjust VLLM_HOST_IP to suit.", {}, ["Adjust VLLM_HOST_IP to suit."]),
    ("Flux is odd. All else runs thus: --max-num-seqs 8", {}, ["--max-num-seqs 8"]),
    ("Flux is odd. Please verify the following. You can inspect it. Either it is long or short.", {}, []),
    ("--max-loras + --max-num-seqs (9) exceeds --max-logprobs (4)", {}, ["Lower `--max-loras` or `--max-num-seqs`: --max-loras + --max-num-seqs (9) exceeds --max-logprobs (4).", "Raise `--max-logprobs`, which is 4."]),
    ("For flux, prompt_lookup_max must be > 0, got 0", {"speculative_config": {"prompt_lookup_max": 0}}, ["Correct `prompt_lookup_max` in `--speculative-config`: it must be > 0.", "drop --speculative-config"]),
    ("For flux, prompt_lookup_max must be in [2, 4], got 9", {"speculative_config": {"prompt_lookup_max": 9}}, ["Correct `prompt_lookup_max` in `--speculative-config`: it must be in [2, 4].", "drop --speculative-config"]),
    ("Flux exceeds max_num_seqs: 9 > 8.", {"max_num_seqs": 8}, ["Raise `--max-num-seqs`, which is 8."]),
    ("Flux is odd. Set cudagraph_mode=NONE/FULL.", {}, ['--compilation-config {"cudagraph_mode": "NONE"}']),
    # Needs.
    ("Flux requires one node, without microbatching.", {"enable_dbo": True}, ["drop --enable-dbo"]),
    ("Flux requires temperature > 0", {}, ["Send the request with `temperature > 0`."]),
    ("Cannot pad flux when `skip_tokenizer_init=True`", {"skip_tokenizer_init": True}, ["drop --skip-tokenizer-init"]),
    ("Flux needs a plain head, no VLLM_BATCH_INVARIANT", {}, ["drop VLLM_BATCH_INVARIANT"]),
    ("Flux requires EP ranks on one node.", {}, []),
    ("Flux requires the hybrid KV cache manager.", {"disable_hybrid_kv_cache_manager": True}, ["drop --disable-hybrid-kv-cache-manager"]),
    ("Flux cannot start when VLLM_USE_DEEP_GEMM=1", {}, ["drop VLLM_USE_DEEP_GEMM"]),
    ("--enable-sleep-mode requires --enforce-eager for flux", {"enable_sleep_mode": True}, ["--enforce-eager", "drop --enable-sleep-mode"]),
    ("Flux requires expert parallel.", {}, ["--enable-expert-parallel"]),
    ("Flux requires tensor_parallel_size > 1.", {}, ["--tensor-parallel-size 2"]),
    ("Flux requires PP=1.", {"pipeline_parallel_size": 2}, ["--pipeline-parallel-size 1"]),
    ("Flux is on, but --enable-lora is not set.", {}, ["--enable-lora"]),
    ("Flux requires `--otlp-traces-endpoint`.", {}, ["Set `--otlp-traces-endpoint`, which the message says is needed."]),
    ("Flux requires prompt_lookup_max=3.", NGRAM, ['--speculative-config {"method": "ngram", "prompt_lookup_max": 3}']),
    ("Flux requires the fp8_e5m2 layout; got kv_cache_dtype='fp8'.", {"kv_cache_dtype": "fp8"}, ["--kv-cache-dtype fp8_e5m2", "drop --kv-cache-dtype"]),
    ("Flux requires kv_cache_dtype=fp8_e5m2", {"kv_cache_dtype": "fp8_e5m2"}, []),
    ("Flux only works without the hybrid KV cache manager.", {}, ["--disable-hybrid-kv-cache-manager"]),
    # Clashes.
    ("Flux is not compatible with LoRA.", LORA, ["drop --enable-lora"]),
    ("Flux is not compatible with LoRA.", {}, []),
    ("Flux does not support CUDA graphs.", {}, ["--enforce-eager"]),
    ("Pipeline parallelism is incompatible with speculative decoding for flux.", NGRAM | {"pipeline_parallel_size": 2}, ["drop --speculative-config", "drop --pipeline-parallel-size"]),
    ("VLLM_USE_DEEP_GEMM is not supported with flux.", {}, ["drop VLLM_USE_DEEP_GEMM"]),
    ("--enable-lora is incompatible with flux.", {}, ["Go without `--enable-lora`, wherever it is set."]),
    ("The 'triton' kernels do not support flux.", {"moe_backend": "triton"}, ["drop --moe-backend"]),
    ("Flux supports plain routing without EP.", {"enable_expert_parallel": True}, ["drop --enable-expert-parallel"]),
    ("Flux does not support routing without EP.", {}, ["--enable-expert-parallel"]),
    ("VLLM_USE_DEEP_GEMM does not support api_server_count > 1", {"api_server_count": 2}, ["drop --api-server-count", "drop VLLM_USE_DEEP_GEMM"]),
    # A setting that is said to be off.
    ("Flux only works when chunked prefill is disabled.", {}, ["--no-enable-chunked-prefill"]),
    ("Flux is not supported when chunked prefill is disabled.", UNCHUNKED, ["--enable-chunked-prefill"]),
    ("Fluxes must fit at once when chunked prefill is disabled.", UNCHUNKED, ["--enable-chunked-prefill"]),
    ("Flux is slow, and LoRA is disabled.", {}, []),
    # The user's own options and keys, in plain words.
    ("Flux does not support HiSparse.", {"attention_config": {"hisparse_config": {"a": 1}}}, ["drop --attention-config"]),
    ("Flux does not support fault tolerance.", {"enable_fault_tolerance": True}, ["drop --enable-fault-tolerance"]),
    ("Flux does not support this attention.", {"attention_config": {"a": 1}}, []),
    ("Flux requires pipeline parallel size 1.", {"pipeline_parallel_size": 2}, ["--pipeline-parallel-size 1"]),
    ("Flux requires mm_processor_cache_gb > 0.", {"mm_processor_cache_gb": 0}, ["drop --mm-processor-cache-gb"]),
    ("Flux is odd; use TRITON_ATTN.", {"attention_backend": "FLASH_ATTN"}, ["--attention-backend TRITON_ATTN"]),
    ("Flux does not support sequence-parallel MoE", {"enable_expert_parallel": True}, ["drop --enable-expert-parallel"]),
    ("Flux requires DP1 and PCP1.", {"data_parallel_size": 2}, ["--data-parallel-size 1"]),
    ("Flux requires TP4", {}, ["--tensor-parallel-size 4"]),
    ("Flux is odd: use it without LoRA, or enforce eager mode", LORA, ["--enforce-eager", "drop --enable-lora"]),
    ("Flux is odd; start with the default block_size.", {"block_size": 8}, ["drop --block-size"]),
    ("Flux fails without VLLM_WORKER_MULTIPROC_METHOD set to spawn", {}, ["VLLM_WORKER_MULTIPROC_METHOD spawn"]),
    ("Flux requires the fp8_e5m2 layout.", {"kv_cache_dtype": "fp8"}, ["--kv-cache-dtype fp8_e5m2"]),
    ("Flux requires fp8 weights.", {"kv_cache_dtype": "bfloat16"}, []),
    ("Flux requires kv_cache_dtype=fp8", {"kv_cache_dtype": "fp8", "speculative_config": {"kv_cache_dtype": "auto"}}, ['--speculative-config {"kv_cache_dtype": "fp8"}']),
    ("Flux is stale. Regenerate the flux profile.", {}, ["Regenerate the flux profile."]),
    ("Flux does not support context parallelism", {"prefill_context_parallel_size": 2}, ["drop --prefill-context-parallel-size"]),
    ("Flux does not support torch.compile.", {}, ["--enforce-eager"]),
    ("Speculative decoding flux: --enable-sleep-mode cannot be used.", NGRAM | {"enable_sleep_mode": True}, ["drop --enable-sleep-mode", "drop --speculative-config"]),
    ("Flux is odd. Set max_logprobs (--max-logprobs) to at least 50.", {}, ["--max-logprobs 50"]),
    ("Flux is odd. Use quantization_config.moe.activation='b'.", {"quantization_config": {"moe": {"activation": "a"}}}, ['--quantization-config {"moe": {"activation": "b"}}']),
    # A value of the wrong form.
    ("For flux, worker_cls should include a dot.", {"worker_cls": "a"}, ["Correct `--worker-cls`: it should include a dot.", "drop --worker-cls"]),
    ("worker_cls must be a flux name, got 7.", {"worker_cls": "7"}, ["Correct `--worker-cls`: it must be a flux name.", "drop --worker-cls"]),
    # Limits.
    ("Flux is lost when nnodes is not divisible by max_loras. Set --enforce-eager.", {"nnodes": 3, "max_loras": 2}, ["--enforce-eager"]),
    ("For flux, max_loras (9) cannot be greater than max_num_seqs (4).", {"max_loras": 9}, ["--max-loras 4", "--max-num-seqs 9", "drop --max-loras"]),
    ("flux_tokens (900) is larger than max_num_batched_tokens (512).", {}, ["--max-num-batched-tokens 900"]),
    ("stream_interval (70) must be a multiple of the flux size (32).", {}, ["--stream-interval 64"]),
    ("max_loras (5) must evenly divide the flux count (12).", {}, ["--max-loras 4"]),
    ("stream_interval must be positive for flux.", {"stream_interval": -2}, ["drop --stream-interval"]),
    ("video_pruning_rate must be between 0 and 1 for flux.", {"video_pruning_rate": 50}, ["--video-pruning-rate 0.5", "drop --video-pruning-rate"]),
    ("flux_tokens (900) cannot be greater than max_model_len (512).", {}, ["Correct `flux_tokens`: it cannot be greater than max_model_len (512)."]),
    ("For flux, stream_interval (0) must be >= 1.", {"stream_interval": 0}, ["drop --stream-interval"]),
    # Values.
    ("Flux requires --mamba-backend triton or another", {}, ["--mamba-backend triton"]),
    ("Flux requires --dtype=flux8.", {}, ["Set `--dtype`, which the message says is needed."]),
    ("Flux is not supported with enforce_eager=False.", {}, ["--enforce-eager"]),
    ("VLLM_HOST_IP 'a' looks like flux.", {}, ["Correct `VLLM_HOST_IP`: VLLM_HOST_IP 'a' looks like flux."]),
    ("Flux requires flux_kwargs.enforce_eager.", {}, ["Use flux_kwargs.enforce_eager."]),
    ("Flux requires BF16 activations", {"dtype": "float16"}, ["--dtype bfloat16"]),
    ("Flux requires --data-parallel-size N --enable-expert-parallel.", {}, ["Set `--data-parallel-size` and `--enable-expert-parallel` as the message says."]),
    ("""Flux is odd. Pass --hf-overrides '{"b": {"a": 1}}'.""", {"hf_overrides": {"a": 1, "c": 2}}, ['--hf-overrides {"c": 2, "b": {"a": 1}}']),
    ("Unknown KV cache layout 'flux'.", {}, ["drop VLLM_KV_CACHE_LAYOUT"]),
    ("For flux, --node-rank must be between 0 and 1. Set it to this node's index.", {"node_rank": 2}, ["Set --node-rank to this node's index."]),
    # What only looks like a wish.
    ("You can only use one flux: {'a': 1, 'enforce_eager': False}", {"enforce_eager": True}, []),
    ("RuntimeError: start (0) + flux (9) is past the end.", {}, []),
    ("AssertionError: Flux is odd. Please ensure the fluxes are even.", {}, []),
    ("Flux is odd. Set VLLM_LOGGING_LEVEL=DEBUG to see why.", {}, []),
    ("Flux is odd. Please file an issue.", {}, []),
    ("Flux needs a positive block_size in the draft config.", {"block_size": 8}, []),
    ("Flux is odd. Use a LoRA adapter.", {}, ["Use a LoRA adapter."]),
]  # fmt: skip


@pytest.mark.parametrize(("said", "arguments", "expected"), WISHES)
def test_what_a_message_asks_for(said, arguments, expected):
    assert cures(finding(said, **arguments)) == expected


def test_a_step_is_a_whole_fix_and_shows_the_failure_to_be_a_setting():
    root = finding("Flux is off. Use --enable-lora.", KERNEL, max_model_len=9)
    assert root.category == "configuration"
    assert root.fixes[0].command == "vllm serve org/model --max-model-len 9 --enable-lora"


def test_a_check_that_is_named_after_an_option_points_at_it():
    where = {"path": "vllm/config/vllm.py", "function": "_verify_sleep_mode"}
    fix = finding("Flux must be odd.", where, enable_sleep_mode=True).fixes[0]
    assert (edits(fix), fix.basis) == ("drop --enable-sleep-mode", "test")
    assert not any(fix.changes for fix in finding("Flux must be odd.", where).fixes)


def test_a_refused_quantization_asks_for_another_checkpoint():
    path = "vllm/model_executor/layers/quantization/flux.py"
    root = finding("Flux weights must be symmetric.", {"path": path, "function": "from_config"})
    assert (root.category, "another way" in root.fixes[0].summary) == ("model-support", True)
    assert cures(finding("Flux weights must be symmetric.", {"path": path, "function": "apply"})) == []
    where = {"path": path, "function": "from_config", "statement": "raise ValueError("}
    assert "another way" in cures(finding("The flux list is empty.", where))[0]


def test_a_refused_config_file_points_at_what_overrides_it():
    where = {"path": "vllm/transformers_utils/configs/flux.py", "function": "__init__"}
    fixes = finding("Flux must be odd.", where, hf_overrides={"a": 1}).fixes
    assert (edits(fixes[0]), "publisher" in fixes[1].summary) == ("drop --hf-overrides", True)


def test_a_rare_word_points_at_the_key_that_has_it():
    fix = finding("Flux requires a plain indexer.", attention_config={"indexer_kv_dtype": "mxfp4"}).fixes[0]
    assert (edits(fix), fix.basis) == ("drop --attention-config", "test")
    assert not finding("Flux requires a plain cache.", kv_cache_dtype="fp8").fixes


@pytest.mark.parametrize("said", ["Flux is odd. (parameter=top_q, value=3)", "top_q=3 is odd for flux."])
def test_a_refused_request_names_its_field(said):
    root = finding(f"vllm.exceptions.VLLMValidationError: {said}", KERNEL)
    assert (root.category, cures(root)) == ("request", ["Correct `top_q` in the request, or leave it out."])


def test_an_order_keeps_its_condition():
    fix = finding("Flux is odd. If flux is large try setting --max-num-seqs 8.").fixes[0]
    assert (fix.summary, fix.basis) == ("Set `--max-num-seqs` to `8`, if flux is large.", "test")


def test_a_version_that_is_required_is_installed():
    root = finding("ImportError: acme >= 2.5 is required for flux (found 2.1).", KERNEL)
    assert root.fixes[0].steps == ("pip install 'acme>=2.5'",)


def test_a_tensor_parallel_size_keeps_dividing_what_it_divided():
    said = "flux_heads must be divisible by tensor parallel size. Got flux_heads=20."
    assert cures(finding(said, tensor_parallel_size=8))[0] == "--tensor-parallel-size 4"


def test_a_connectors_own_key_is_not_the_option_of_that_name():
    said = "'block_size'=40 in kv_connector_extra_config must be a multiple of the flux size (16)."
    root = finding(said, kv_transfer_config={"kv_connector_extra_config": {"block_size": 40}})
    assert cures(root)[0] == '--kv-transfer-config {"kv_connector_extra_config": {"block_size": 32}}'


def test_a_finer_category_stays():
    root = finding("The flux has not enough GPU memory. Pass --enforce-eager.", KERNEL)
    assert (root.category, cures(root)) == ("gpu-memory", ["--enforce-eager"])


def test_an_option_that_the_release_lacks_is_not_set():
    root = finding("Flux is odd. Pass --moe-backend triton.", version="0.8.5")
    assert not any(fix.changes for fix in root.fixes if fix.basis == "cure")


def test_a_script_gets_its_own_spelling():
    frames = traceback("ValueError: Flux is off. Use --enable-lora.", "__init__", "vllm/entrypoints/llm.py")
    fix = triage(info("non-default args: {'model': 'org/model'}", "") + frames).root_cause.fixes[0]
    assert fix.summary.startswith("Set `enable_lora` to `True`")
    assert fix.python == "LLM(model='org/model', enable_lora=True)"


def test_another_librarys_fields_are_not_options():
    where = {"path": "acme/flux.py", "function": "run"}
    assert cures(finding("Flux requires block_size=32.", where)) == []
    assert cures(finding("Flux is odd. Set ACME_FLUX=1.", where)) == ["ACME_FLUX 1"]


@pytest.mark.parametrize("exception", ["torch.OutOfMemoryError", "RuntimeError"])
def test_torchs_boilerplate_is_not_added_to_a_diagnosis(exception):
    said = f"{exception}: CUDA out of memory. If much is reserved try setting ACME_ALLOC_CONF=expand."
    assert "ACME" not in repr(finding(said, KERNEL).fixes)


def test_a_tensors_dtype_only_suggests_a_test():
    fix = finding("Flux must have dtype int8", KERNEL, dtype="float16").fixes[0]
    assert (edits(fix), fix.basis) == ("drop --dtype", "test")


def test_a_key_that_guards_the_server_is_never_dropped():
    said = "The Rust frontend does not support api_key for flux. Remove these arguments."
    assert cures(finding(said, version="0.35.0", api_key=["made-up-key"])) == ["VLLM_USE_RUST_FRONTEND 0"]


@pytest.mark.parametrize(
    ("said", "step"),
    [
        ("Flux needs acme. Install it with: pip install acme-kernels.", "pip install acme-kernels"),
        ("Flux needs more. Run `pip install -U 'acme>=2.5'`.", "pip install --upgrade 'acme>=2.5'"),
        ("Flux needs an extra: pip install vllm[flux]", "pip install 'vllm[flux]==0.34.0'"),
    ],
)
def test_a_package_is_installed_without_changing_vllm(said, step):
    root = finding(f"RuntimeError: {said}", KERNEL)
    assert (root.category, root.fixes[0].steps) == ("installation", (step,))


LOADS = "cannot be converted to <function loads at 0x7f>."
UNKNOWN_KEY = "argument --logging-config: 1 validation error for LoggingConfig\n{}\n  Odd [type=unexpected_keyword_argument, input_value='INFO', input_type=str]"
REFUSED = [
    (UNKNOWN_KEY.format("level"), '--logging-config {"log_level": "INFO"}'),
    (UNKNOWN_KEY.format("flux"), "Drop `flux` in `--logging-config`, which this release does not have."),
    (
        "argument --compilation-config: 1 validation error for CompilationConfig\n  Invalid JSON: trailing comma"
        """ [type=json_invalid, input_value='{"mode":0,}', input_type=str]""",
        '--compilation-config {"mode": 0}',
    ),
    (
        "argument --compilation-config: 1 validation error for CompilationConfig\ncompile_size\n"
        "  Unexpected keyword argument [type=unexpected_keyword_argument, input_value=[1, 2], input_type=list]",
        '--compilation-config {"compile_sizes": [1, 2]}',
    ),
    ("argument --dtype: invalid choice: 'bf16' (choose from 'auto', 'bfloat16')", "--dtype bfloat16"),
    ("argument --max-model-len: invalid human_readable_int value: '8,192'", "--max-model-len 8192"),
    ("argument --gpu-memory-utilization: invalid float value: '85%'", "--gpu-memory-utilization 0.85"),
    ("argument --gpu-memory-utilization: invalid float value: '0,8'", "--gpu-memory-utilization 0.8"),
    ("argument --enable-lora/--no-enable-lora: ignored explicit argument 'false'", "--no-enable-lora"),
    (f"argument --hf-overrides: Value {{'a': True}} {LOADS}", '--hf-overrides {"a": true}'),
    ("argument --allowed-origins: invalid loads value: '*'", '--allowed-origins ["*"]'),
    (
        "argument --compilation-config/-cc: 1 validation error for CompilationConfig\nlevel\n"
        "  Unexpected keyword argument [type=unexpected_keyword_argument, input_value=3, input_type=int]",
        '--compilation-config {"mode": 3}',
    ),
]


@pytest.mark.parametrize(("complaint", "expected"), REFUSED)
def test_a_refused_word_gives_the_nearest_valid_one(complaint, expected):
    assert cures(triage(f"vllm serve: error: {complaint}\n").root_cause)[0] == expected


def test_a_switch_with_a_value_is_found_in_the_command():
    error = "vllm: error: unrecognized arguments: false\n"
    root = triage(f"$ vllm serve org/m --enforce-eager --enable-prefix-caching false\n{error}").root_cause
    assert root.fixes[0].command == "vllm serve org/m --enforce-eager --no-enable-prefix-caching"
    assert "`--no-NAME`" in triage(error).root_cause.fixes[0].summary


def test_several_switches_with_values_are_mended_at_once():
    log = "vllm serve m --enforce-eager true --enable-lora no\nvllm: error: unrecognized arguments: true no\n"
    assert triage(log).root_cause.fixes[0].command == "vllm serve m --enforce-eager --no-enable-lora"


def test_a_switch_without_a_negative_form_is_dropped():
    log = start("0.7.3") + "vllm serve: error: argument --enforce-eager: ignored explicit argument 'false'\n"
    assert cures(triage(log).root_cause)[0] == "drop --enforce-eager"


def test_a_pinned_package_is_installed_at_its_pin():
    step = finding("RuntimeError: Flux is slow: pip install torchaudio", KERNEL).fixes[0].steps[0]
    assert step == f"pip install torchaudio{requirement((0, 34, 0), 'torchaudio')}"


def invalid(config, field, complaint, kind, value):
    detail = f"{complaint} [type={kind}, input_value={value!r}, input_type=x]"
    return f"pydantic_core.ValidationError: 1 validation error for {config}\n{field}\n  {detail}"


UNKNOWN = ("Unexpected keyword argument", "unexpected_keyword_argument")
ENVS = {"path": "vllm/envs.py", "function": "<lambda>", "statement": 'int(os.getenv("VLLM_ENGINE_READY_TIMEOUT_S"))'}  # fmt: skip
VALIDATOR = {"path": "vllm/config/compilation.py", "function": "validate_cudagraph_mode_before"}
VALUES = [
    ("Unexpected extra keys for flux: {'threads'}. Valid keys: 'a'", KERNEL, {"model_loader_extra_config": {"threads": 4, "a": 1}}, '--model-loader-extra-config {"a": 1}'),
    (invalid("SpeculativeConfig", "num_speculative_tokens", "Input should be greater than 0", "greater_than", 0), CHECKS, {"speculative_config": {"num_speculative_tokens": 0}}, '--speculative-config {"num_speculative_tokens": 1}'),
    ("Parameter `window` was removed; use `window_size` instead.", {"path": "vllm/config/eplb.py"}, {"eplb_config": {"window": 3}}, '--eplb-config {"window_size": 3}'),
    (invalid("CacheConfig", "gpu_memory_utilization", "Input should be less than or equal to 1", "less_than_equal", 90.0), CHECKS, {"gpu_memory_utilization": 90.0, "kv_cache_memory_bytes": 9}, "--gpu-memory-utilization 0.9"),
    (invalid("CacheConfig", "block_size", "Input should be greater than 0", "greater_than", 0), CHECKS, {"block_size": 0}, "drop --block-size"),
    (invalid("SpeculativeConfig", "method", "Input should be 'ngram' or 'eagle'", "literal_error", "n-gram"), CHECKS, {"speculative_config": {"method": "n-gram"}}, '--speculative-config {"method": "ngram"}'),
    (invalid("SpeculativeConfig", "num_spec_tokens", *UNKNOWN, 3), CHECKS, {"speculative_config": {"num_spec_tokens": 3}}, '--speculative-config {"num_speculative_tokens": 3}'),
    (invalid("SpeculativeConfig", "flux", *UNKNOWN, 3), CHECKS, {"speculative_config": {"method": "ngram", "flux": 3}}, '--speculative-config {"method": "ngram"}'),
    (invalid("EPLBConfig", "max_num_seqs", *UNKNOWN, 3), CHECKS, {"eplb_config": {"max_num_seqs": 3}}, "drop --eplb-config --max-num-seqs 3"),
    ("TypeError: EPLBConfig.__init__() got an unexpected keyword argument 'windowsize'", CHECKS, {"eplb_config": {"windowsize": 3}}, '--eplb-config {"window_size": 3}'),
    ("Flux parser 'llama3' is unknown. Valid parsers are: hermes, llama3_json", CHECKS, {"tool_call_parser": "llama3"}, "--tool-call-parser llama3_json"),
    ("not enough values to unpack", CHECKS, {"distributed_executor_backend": "multiprocessing"}, "--distributed-executor-backend mp"),
    ("invalid literal for int() with base 10: '10m'", ENVS, {}, "VLLM_ENGINE_READY_TIMEOUT_S 600"),
    ("KeyError: 'PIECE_WISE'", VALIDATOR, {}, '--compilation-config {"cudagraph_mode": "PIECEWISE"}'),
]  # fmt: skip


@pytest.mark.parametrize(("said", "where", "arguments", "expected"), VALUES)
def test_a_refused_value_or_key_is_traced_and_mended(said, where, arguments, expected):
    assert cures(finding(said, where, **arguments))[0] == expected


MISSING = "FileNotFoundError: [Errno 2] No such file or directory"
SSL = {"path": "uvicorn/config.py", "function": "create_ssl_context"}
LOGGER = {"path": "vllm/logger.py", "function": "_configure_vllm_root_logger"}
YAML = {"path": "yaml/scanner.py", "function": "fetch"}
CONFIG = {"path": "transformers/configuration_utils.py", "function": "__init__"}
SOURCES = [
    ("ModuleNotFoundError: No module named 'my/flux'", KERNEL, {"tool_parser_plugin": "my/flux.py"}, "`--tool-parser-plugin` (`my/flux.py`)"),
    (f"{MISSING}: 'my/tls.crt'", KERNEL, {"ssl_certfile": "my/tls.crt"}, "`--ssl-certfile` (`my/tls.crt`)"),
    ("TypeError: Flux 'hidden_size' should be even", CONFIG, {"hf_overrides": {"hidden_size": 3}}, "`hidden_size` in `--hf-overrides`"),
    ("invalid literal for int() with base 10: '4GB'", CHECKS, {}, "variable that is set to `4GB`"),
    (invalid("WatchdogConfig", "flux", "Field required", "missing", {}), CHECKS, {"watchdog_config": {"a": 1}}, "Add `flux` in `--watchdog-config`"),
    (invalid("WatchdogConfig", "flux", "Input should be odd", "odd", 2), CHECKS, {"watchdog_config": {"flux": 2}}, "`flux` in `--watchdog-config` odd"),
    (f"{MISSING}: '/w/my/tok/vocab.json'", KERNEL, {"tokenizer": "./my/tok"}, "`--tokenizer` (`./my/tok`)"),
    (MISSING, SSL, {"ssl_certfile": "tls.crt"}, "`--ssl-certfile` (`tls.crt`)"),
    ("ModuleNotFoundError: No module named 'mine'", KERNEL, {"worker_cls": "mine.Worker"}, "`mine.Worker` in `--worker-cls`"),
    ("PermissionError: [Errno 13] Permission denied: '/dl/x'", KERNEL, {"download_dir": "/dl"}, "`--download-dir`"),
    ('yaml.scanner.ScannerError: found character \'\\t\'\n  in "a.yaml", line 2, column 1', YAML, {}, "`a.yaml` at line 2, column 1: indent with spaces"),
    ("Unknown level: 'LOUD'", LOGGER, {}, "`VLLM_LOGGING_LEVEL`"),
    ("json.decoder.JSONDecodeError: Expecting value", LOGGER, {}, "`VLLM_LOGGING_CONFIG_PATH`"),
    ("OverflowError: flux", {"path": "vllm/a.py", "function": "create_server_socket"}, {"port": 70000}, "`--port`: vLLM needs a number"),
    (invalid("WatchdogConfig", "flux", "Input should be odd, unable to parse it", "odd", 2), CHECKS, {"watchdog_config": {"flux": 2}}, "odd."),
    ("Flux is negative.", {"path": "vllm/distributed/utils.py", "function": "get_pp_indices"}, {}, "`VLLM_PP_LAYER_PARTITION`"),
    ("KeyError: 'factor'", {"path": "vllm/rotary_embedding/a.py", "function": "get_rope"}, {"hf_overrides": {"rope_parameters": {}}}, "`factor` to `--hf-overrides`"),
    ("TypeError: Flux 'hidden_size' should be even", CONFIG, {"model_tag": "/m"}, "`hidden_size` in `/m/config.json`"),
    ("TypeError: Flux 'hidden_size' should be even", CONFIG, {}, "in a local copy"),
    ("Flux is odd.", {"path": "vllm/config/speculative.py", "function": "check"}, NGRAM, "Correct `--speculative-config`"),
]  # fmt: skip


@pytest.mark.parametrize(("said", "where", "arguments", "expected"), SOURCES)
def test_an_error_is_traced_to_the_setting_or_file_behind_it(said, where, arguments, expected):
    assert any(expected in fix.summary for fix in finding(said, where, **arguments).fixes[:2])


def test_a_reader_is_found_under_the_exception_that_followed():
    first = traceback("ValueError: Unknown level: 'LOUD'", "_checkLevel", "logging/__init__.py")
    link = "\nThe above exception was the direct cause of the following exception:\n\n"
    root = triage(first + link + traceback("ValueError: Unable to configure handler", **LOGGER)).root_cause
    assert "`VLLM_LOGGING_LEVEL`" in root.fixes[0].summary


def test_an_adapter_that_was_found_is_not_said_to_be_given_wrongly():
    where = {"path": "vllm/entrypoints/flux.py", "function": "init_static_loras"}
    assert "NAME=PATH" in repr(finding("Flux was not found", where).fixes)
    assert "NAME=PATH" not in repr(finding("Flux has odd modules", where).fixes)


def test_a_union_gives_one_step():
    said = invalid("ModelConfig", "dtype.literal['auto']", "Input should be 'auto' or 'bfloat16'", "literal_error", "torch.bfloat16")  # fmt: skip
    said += "\ndtype.is-instance[dtype]\n  Input should be an instance of dtype [type=is_instance_of]"
    found = cures(finding(said, dtype="torch.bfloat16"))
    assert found[0] == "--dtype bfloat16"
    assert "instance" not in repr(found)


def test_a_value_that_vllm_derived_is_not_blamed_on_the_user():
    said = invalid(
        "SchedulerConfig", "max_num_batched_tokens", "Input should be greater than 0", "greater_than", 0
    )
    assert not any(fix.changes for fix in finding(said).fixes)


def test_log_text_in_a_step_is_redacted_and_never_a_template():
    root = finding("Flux is odd. Use {model} with api_key=made-up-key-123 instead.")
    assert cures(root) == ["Use {model} with --api-key=[redacted] instead."]
    assert "made-up" not in repr(root)


def test_a_client_is_told_which_field_the_server_refused():
    root = triage("openai.BadRequestError: Error code: 400 - Flux is odd. (parameter=flux_mode)\n").root_cause
    assert root.fixes[0].summary.startswith("Correct `flux_mode` in the request")


@pytest.mark.parametrize("problem", ["mapping values are not allowed here", "could not find expected ':'"])
def test_a_yaml_error_is_put_as_the_slip_behind_it(problem):
    said = f'yaml.scanner.ScannerError: {problem}\n  in "serve.yaml", line 2, column 6'
    assert "a space after the" in cures(finding(said, {"path": "yaml/scanner.py"}))[0]


def test_a_key_that_argparse_says_was_removed_is_renamed_though_no_command_shows():
    said = "vllm serve: error: argument --pooler-config: 1 validation error for PoolerConfig\n  Value error, Parameter `normalize` was removed; use `use_activation` instead. [type=value_error, input_value={}, input_type=dict]\n"
    assert (
        triage(said).root_cause.fixes[0].summary.startswith("Write `use_activation` in place of `normalize`")
    )


def test_a_key_that_is_also_a_flag_is_corrected_in_the_option_that_argparse_names():
    said = "vllm serve: error: argument --compilation-config/-cc: 1 validation error for CompilationConfig\ncudagraph_capture_sizes\n  Input should be a valid array [type=list_type, input_value='1,2', input_type=str]\n"
    assert (
        edits(triage(said).root_cause.fixes[0]) == '--compilation-config {"cudagraph_capture_sizes": [1, 2]}'
    )


def test_a_switch_that_vllm_had_to_turn_off_is_not_turned_on_again():
    said = "Flux requires chunked prefill."
    forced = logged("Disabling chunked prefill because the connector lacks it.", level="WARNING")
    assert "--enable-chunked-prefill" in cures(finding(said))
    root = triage(start("0.34.0") + forced + logged(traceback(f"ValueError: {said}", **CHECKS))).root_cause
    assert "--enable-chunked-prefill" not in map(edits, root.fixes)


def test_an_error_that_someone_quotes_above_a_serving_log_is_not_said_to_be_survived():
    text = (
        "### Describe the bug\n\n```\nValueError: the flux is odd\n```\n\nAlso:\n\n```\n" + ANSWER + "```\n"
    )
    report = triage(text)
    assert report.root_cause.message == "the flux is odd"
    assert not any("carried on" in each for each in report.notes)


def test_json_that_lost_its_quotes_is_shown_with_the_shells():
    said = "vllm serve: error: argument --hf-overrides: Value {a:1} cannot be converted to <function loads at 0x1>.\n"
    assert """--hf-overrides '{"a": 1}'""" in triage(said).to_text()


@pytest.mark.parametrize(
    ("arguments", "lines", "raised"),
    [
        ({}, "", "`--gpu-memory-utilization`."),
        ({"kv_cache_memory_bytes": 9}, "", "`--kv-cache-memory-bytes`, which overrides"),
        (
            {},
            info("Explicitly set (0.0/9.0) GiB for KV cache on node 0."),
            "`VLLM_CPU_KVCACHE_SPACE`, which overrides",
        ),
    ],
)
def test_what_is_raised_is_the_setting_that_decides(arguments, lines, raised):
    failed = logged(traceback("ValueError: Flux is full. Try increasing `gpu_memory_utilization`.", **KERNEL))
    assert (
        triage(start("0.25.1", **arguments) + lines + failed)
        .root_cause.fixes[0]
        .summary.startswith(f"Raise {raised}")
    )


def test_the_other_half_of_an_order_is_kept():
    said = "Flux is full. Decrease max_num_seqs or reduce the load of other programs."
    assert cures(finding(said, max_num_seqs=8)) == [
        "Lower `--max-num-seqs`, which is 8.",
        "Reduce the load of other programs.",
    ]


def test_the_remedy_of_an_error_that_was_raised_from_this_one_counts():
    inner = traceback("RuntimeError: the flux is odd", **KERNEL)
    outer = traceback("RuntimeError: Flux failed. Set VLLM_USE_DEEP_GEMM=0.", **KERNEL)
    chain = f"{inner}\nThe above exception was the direct cause of the following exception:\n\n{outer}"
    root = triage(start("0.34.0") + logged(chain)).root_cause
    assert (root.message, cures(root)) == ("the flux is odd", ["VLLM_USE_DEEP_GEMM 0"])


def test_guidance_is_not_offered_to_an_engine_that_refuses_it():
    where = {"path": "vllm/model_executor/guided_decoding/xgrammar_decoding.py", "function": "__call__"}
    assert (
        edits(finding("AssertionError: odd", where, version="0.8.2").fixes[0])
        == "--guided-decoding-backend outlines"
    )


def test_an_old_release_is_told_that_a_compilation_level_outranks_eager_mode():
    where = {"path": "vllm/compilation/backends.py", "function": "__call__"}
    caveats = [
        finding("IndexError: odd", where, version=each).fixes[0].caveat for each in ("0.9.1", "0.32.0")
    ]
    assert ["`level`" in each for each in caveats] == [True, False]


def test_a_tool_call_that_is_no_json_is_the_models_and_not_the_releases():
    where = {"path": "vllm/tool_parsers/flux_tool_parser.py", "function": "read_calls"}
    (only,) = finding("JSONDecodeError: odd", where, version="0.14.1").fixes
    assert "Raise `max_tokens`" in only.summary


@pytest.mark.parametrize(
    ("path", "function", "version", "steps"),
    [
        (
            "model_executor/models/mllama.py",
            "forward",
            "0.7.3",
            [("pip install 'vllm==0.10.2' 'transformers<5'",)],
        ),
        ("model_executor/models/mllama.py", "forward", "0.10.2", []),
        ("model_executor/models/llama.py", "forward", "0.7.3", [("pip install --upgrade vllm",)]),
        ("_custom_ops.py", "cutlass_scaled_sparse_mm", "0.7.3", [("pip install 'vllm==0.18.1'",)]),
    ],
)
def test_a_newer_release_must_still_have_what_failed(path, function, version, steps):
    root = finding("AssertionError: odd", {"path": f"vllm/{path}", "function": function}, version=version)
    assert [fix.steps for fix in root.fixes if "newer vLLM" in fix.summary] == steps


def test_an_answer_after_an_error_is_all_that_is_claimed():
    text = "### Describe the bug\n\n```\n" + logged(traceback("ValueError: odd")) + ANSWER + "```\n"
    assert triage(text).notes == ("The server still answered after this error.",)


def test_a_newer_release_goes_before_giving_up_offloading():
    where = {"path": "vllm/model_executor/models/utils.py", "function": "maybe_offload_to_cpu"}
    fixes = finding("RuntimeError: odd", where, version="0.14.1", cpu_offload_gb=9).fixes
    assert ["newer vLLM" in fixes[0].summary, edits(fixes[-1])] == [True, "drop --cpu-offload-gb"]
