"""Which of the user's settings a refusal points at, and which change of it comes first."""

import pytest

from tests.advice.test_origins import DRAFT, RENDERER, at, first
from tests.advice.test_words import cures, edits, finding
from vllm_triage import triage


@pytest.mark.parametrize(
    ("said", "arguments", "change"),
    [
        ("cannot TP-shard flux of shape (6144, 1024) over 6 ranks", {"tensor_parallel_size": 6}, "--tensor-parallel-size 4"),
        ("flux per partition (80) has to be a multiple of 32", {"tensor_parallel_size": 8}, "--tensor-parallel-size 4"),
        ("flux per partition (72) has to be a multiple of 32", {"tensor_parallel_size": 8}, "--tensor-parallel-size 2"),
        ("flux=128 must be divisible by ep_size=3", {"data_parallel_size": 3}, "--data-parallel-size 2"),
        ("The width (8192) must be divisible by tensor_parallel_size (3)", {"tensor_parallel_size": 3}, "--tensor-parallel-size 2"),
        ("flux_mode must be 'nvfp4' or 'float8_e4m3fn', got 'fp8'", {"hf_overrides": {"flux_mode": "fp8"}}, '--hf-overrides {"flux_mode": "float8_e4m3fn"}'),
        ("Flux requires --moe-backend triton. Or set --nnodes 1.", {"nnodes": 2}, "--moe-backend triton"),
        ("Flux is odd. Pass -cc.cudagraph_mode=NONE.", {}, '--compilation-config {"cudagraph_mode": "NONE"}'),
        ("The flux can't run: flux_top is set", {"hf_overrides": {"flux_top": 1}}, "drop --hf-overrides"),
        ("attention_config.disable_flashinfer_q_quantization requires flat gates", {}, '--attention-config {"disable_flashinfer_q_quantization": false}'),
        ("EPLB carrier 'pigeon' is unavailable", {"enable_eplb": True, "eplb_config": {"carrier": "pigeon", "a": 1}}, '--eplb-config {"a": 1}'),
        ("TritonMLAImpl does not support round gates", {"attention_backend": "TRITON_MLA"}, "drop --attention-backend"),
        ("Flux is odd. Use cudagraph mode FULL_DECODE_ONLY.", {}, '--compilation-config {"cudagraph_mode": "FULL_DECODE_ONLY"}'),
        ("Flux has no draft. Use speculative method 'eagle' instead.", {"speculative_config": {"method": "mtp"}}, '--speculative-config {"method": "eagle"}'),
        ("Flux is odd. Pass `enforce_eager=true` in the speculative config.", {"speculative_config": {"method": "mtp"}}, '--speculative-config {"method": "mtp", "enforce_eager": true}'),
        ("Flux requires at least one head per TP rank", {"tensor_parallel_size": 32}, "--tensor-parallel-size 16"),
        ("flux_kind='mxfp4' requires Blackwell", {"hf_overrides": {"flux_kind": "mxfp4", "a": 1}}, '--hf-overrides {"a": 1}'),
        ("Flux needs its size per partition (192) divisible by 128; use another TP size", {"tensor_parallel_size": 4}, "--tensor-parallel-size 2"),
        ("The speculative method is unknown to flux", {"speculative_config": {"method": "odd", "a": 1}}, "drop --speculative-config"),
        ("BigFlux has round gates", {"moe_backend": "deep_big_flux"}, "drop --moe-backend"),
        ("The block (128) must evenly divide the size per partition (192)", {"tensor_parallel_size": 4}, "--tensor-parallel-size 2"),
        ("Flux is odd. Disable LoRA or select a MoE backend that takes it.", {"enable_lora": True, "moe_backend": "triton"}, "drop --moe-backend"),
        ("Elastic EP does not support spin=True", {"enable_elastic_ep": True, "additional_config": {"spin": True, "a": 1}}, '--additional-config {"a": 1}'),
        ("flux_only is not supported with speculative method 'mtp'", {"speculative_config": {"method": "mtp", "flux_only": True}}, '--speculative-config {"method": "mtp"}'),
        ("Flux needs 4 or 8 local heads (tp_size=32)", {"tensor_parallel_size": 32}, "--tensor-parallel-size 16"),
        ("Flux needs its size per partition (3696) divisible by 4 and by group_size (32)", {"tensor_parallel_size": 8}, "--tensor-parallel-size 4"),
        ("BigFlux Turbo MXFP8 requires even gates", {"quantization": "mxfp8", "linear_backend": "bigflux_turbo"}, "drop --linear-backend"),
        ("Flux is odd. Set it by hand, e.g. `--dtype float16`.", {}, "--dtype float16"),
        ("flux_on requires ROCm with tensor_parallel_size > 1", {"tensor_parallel_size": 8, "additional_config": {"flux_on": True}}, "drop --additional-config"),
        ("Flux expects K % 32 == 0 of each of the ranks", {"tensor_parallel_size": 8}, "--tensor-parallel-size 4"),
        ("The flux tokenizer is missing a gate", {"tokenizer": "org/other"}, "drop --tokenizer"),
        ("Flux found no way of offloading", {"offload_group_size": 4}, "drop --offload-group-size"),
    ],
)  # fmt: skip
def test_the_first_change_keeps_most_of_what_the_user_wanted(said, arguments, change):
    assert edits(finding(said, at("flux.py"), **arguments).fixes[0]) == change


@pytest.mark.parametrize(
    ("said", "place", "arguments", "order"),
    [
        ("Invalid syntax 'gate' for a flux op, must be '+op'", "flux.py", {"compilation_config": {"custom_ops": ["gate"]}}, "Correct `gate` in `custom_ops` in `--compilation-config`: it must be '+op'."),
        ("Unknown flux kind 'sliding'. Valid kinds are: full, sliding_window", "config/flux.py", {}, "Write `sliding_window` in place of `sliding`."),
        ("Flux scaling must have a factor", "model_executor/layers/rotary_embedding.py:get_rope", {"hf_overrides": {"rope": 1}}, "Correct `--hf-overrides`: Flux scaling must have a factor."),
        ("Flux requires equal parts", "model_executor/layers/rotary_embedding.py:get_rope", {"hf_overrides": {"rope": 1}}, "Correct `--hf-overrides`: Flux requires equal parts."),
        ("The flux is odd, please convert the gates first", "flux.py", {}, "Convert the gates first."),
        ("The flux is odd. This can be resolved by removing the gates.", "flux.py", {}, "Try removing the gates."),
        ("The flux is odd. Call close_flux first.", "flux.py", {}, "Call close_flux first."),
        ("The flux is odd. Give each gate a name.", "flux.py", {}, "Give each gate a name."),
        ('The flux is odd: set "gates": 2 in its file.', "flux.py", {}, 'Set "gates": 2 in its file.'),
        ("The 'gamma' plugin is not installed. Available plugins: ['beta']", "flux.py", {"io_processor_plugin": "gamma"}, "In place of `gamma` in `--io-processor-plugin`, give one of these: 'beta'."),
        ("Odd bus: '00:3c'", "flux.py", {"additional_config": {"buses": "00:3b=00:3c"}}, "Correct `00:3c` in `buses` in `--additional-config`: Odd bus."),
        ("unsupported flux schema version 3; expected 4", "flux.py", {}, "Run the same vLLM version on both sides."),
        ("The decode instance needs --block-size=64", "flux.py", {"kv_transfer_config": {"kv_role": "kv_producer"}}, "On the decode server, set `--block-size` to `64`, which the message says is needed."),
        ("The decode instance needs --block-size=64", "flux.py", {"kv_transfer_config": {"kv_role": "kv_consumer"}}, "Set `--block-size` to `64`, which the message says is needed."),
        ("A gate fits two of flux_map. Each gate may fit one", "flux.py", {"hf_overrides": {"flux_map": {"a": 1}}}, "Correct `flux_map` in `--hf-overrides`: Each gate may fit one."),
        ("max_loras must be at least twice max_num_seqs", "flux.py", {"max_loras": 2, "max_num_seqs": 4}, "Correct `--max-loras`: it must be at least twice max_num_seqs."),
        ("Supported flux_mode values are a/b", "flux.py", {"hf_overrides": {"flux_mode": "c"}}, "Give `flux_mode` in `--hf-overrides` one of these: a/b."),
        ("Odd flux_map. vLLM requires all shards to agree", "flux.py", {"hf_overrides": {"flux_map": ["q"]}}, "Correct `flux_map` in `--hf-overrides`: vLLM requires all shards to agree."),
        ("VLLM_HOST_IP must be of this node", "flux.py", {}, "Correct `VLLM_HOST_IP`: it must be of this node."),
        ("Unknown flux route: north. Available routes: ['east', 'west']", "model_executor/layers/flux.py", {}, "In place of the flux route `north`, give one of these: ['east', 'west']."),
        ("The flux is odd. Fix: add it to the ignore list.", "flux.py", {}, "Add it to the ignore list."),
        ("Its trust-remote-code flux does not support URLs. Use a local file.", "flux.py", {"trust_remote_code": True}, "Use a local file."),
        ("Flux requires flux_head='flat'", "models/flux/configs.py", {}, "Use a model that has flux_head='flat' in the model's `config.json`."),
        ("Flux is odd; use max_flux.", "flux.py", {}, "Use max_flux."),
        ("Flux can't span PP. Use the same size on both sides", "flux.py", {"pipeline_parallel_size": 2}, "Use the same size on both sides."),
    ],
)  # fmt: skip
def test_putting_it_right_goes_before_dropping_it(said, place, arguments, order):
    assert first(said, place, **arguments) == order


def test_a_slip_in_vllm_points_at_no_option():
    given = {"limit_mm_per_prompt": {"image": 1}, "mm_processor_kwargs": {"a": 1}}
    root = finding("Cannot find the limits. Did you call `init`?", at("multimodal/registry.py"), **given)
    assert not any(fix.changes for fix in root.fixes)


def test_a_value_in_the_remedy_is_not_the_refused_one():
    given = {"additional_config": {"a": "near", "b": "north"}}
    root = finding("The north flux is only for tests; use MORI for near mode", at("flux.py"), **given)
    assert [edits(fix) for fix in root.fixes if fix.changes] == ['--additional-config {"a": "near"}']


def test_a_refused_request_points_at_no_option_of_a_like_name():
    said = "The embeds have different lengths"
    assert first(said, RENDERER, enable_prompt_embeds=True) == f"Correct the request: {said}."


def test_waiving_a_check_comes_after_meeting_it():
    said = "Flux is long. Set VLLM_ALLOW_LONG_MAX_MODEL_LEN=1, or set --max-model-len 9."
    assert cures(finding(said)) == ["--max-model-len 9", "VLLM_ALLOW_LONG_MAX_MODEL_LEN 1"]


def test_a_message_that_blames_a_key_needs_no_word_of_refusal():
    assert "blames" in first("No flux here: flux_top is set", "flux.py", additional_config={"flux_top": 1})


def test_a_connector_that_is_named_like_an_all_to_all_library_is_not_one():
    where = at("distributed/kv_transfer/moriio_connector.py:execute_model")
    assert not any("collectives" in fix.summary for fix in finding("The flux went away", where).fixes)


def test_a_word_in_a_list_of_keys_is_no_option():
    assert "--dtype" not in first("invalid flux: unexpected ['dtype']", "flux.py")


def test_a_rank_out_of_range_is_not_dropped():
    found = finding("node_rank (2) must be in the range [0, 2)", at("flux.py"), node_rank=2, nnodes=2)
    assert "let vLLM choose" not in str([fix.summary for fix in found.fixes])


def test_the_option_that_argparse_was_reading_is_not_what_is_refused():
    log = (
        """$ vllm serve org/m --eplb-config '{"window_size": 1, "step_interval": 4}'\n"""
        "vllm serve: error: argument --eplb-config: 1 validation error for EPLBConfig\n"
        "  Value error, window_size must be at least twice step_interval [type=value_error]\n"
    )
    assert triage(log).root_cause.fixes[0].summary.startswith("Correct `window_size`")


def test_a_limit_on_a_lists_length_is_no_value_for_it():
    found = finding("Index 2 exceeds numa_bind_cpus size 2", at("flux.py"), numa_bind_cpus=["0-3", "4-7"])
    assert "--numa-bind-cpus 2" not in map(edits, found.fixes)


def test_a_backend_that_the_user_chose_is_suspected_where_one_of_its_kind_is_missed():
    said, chosen = "The flux attention stage needs a sparse backend", {"attention_backend": "FLASH_ATTN"}
    assert first(said, "flux.py", **chosen).startswith("Drop `--attention-backend`")
    assert "--attention-backend" not in first(said.replace("attention", "gate"), "flux.py", **chosen)


def test_a_refused_method_may_be_exchanged():
    assert first("Flux does not support eagle", "flux.py", **DRAFT).endswith(
        "or choose another `method` there."
    )


def test_the_path_of_a_refused_file_shows_no_feature_at_work():
    assert not first(
        "RuntimeError: The copy differs: /c/flashinfer/cached_ops/sampling/sampling.so", "flux.py"
    )


@pytest.mark.parametrize("stage", ["decode", "prefill"])
def test_context_parallelism_is_given_up_after_a_backend(stage):
    said = f"FLASHINFER does not support {stage}_context_parallel_size"
    options = {
        "attention_backend": "FLASHINFER",
        f"{stage}_context_parallel_size": 2,
        "tensor_parallel_size": 2,
    }
    fixes = finding(said, **options).fixes
    assert edits(fixes[0]) == "drop --attention-backend"
    assert fixes[1].caveat


FAST = {"additional_config": {"decode_backend": "latency_specialized"}}


@pytest.mark.parametrize(
    ("place", "before", "arguments", "change"),
    [
        ("flux/specialized_decode/run.py", "", FAST, "drop --additional-config"),
        ("flux/plain_decode/run.py", "", FAST, None),
        ("v1/backends/hpc_attn.py", "", {"attention_backend": "HPC_ATTN"}, "drop --attention-backend"),
        ("flux/pp_transport/run.py", "export VLLM_PP_TRANSPORT=copy\n", {}, "drop VLLM_PP_TRANSPORT"),
        ("flux/hw_agnostic/run.py", "export VLLM_USE_HW_AGNOSTIC=0\n", {}, None),
        ("distributed/weight_transfer/sparse_disk.py", "", {"weight_transfer_config": {"backend": "sparse_disk"}}, None),
    ],
)  # fmt: skip
def test_a_choice_that_the_path_spells_is_suspected(place, before, arguments, change):
    fixes = finding("RuntimeError: It went away", at(place), "0.36.0", before, **arguments).fixes
    selecting = [edits(each) for each in fixes if "selects the code" in each.summary]
    assert selecting == ([change] if change else [])


@pytest.mark.parametrize(
    ("said", "arguments"),
    [
        ("Flux requires a 'pooling' field", {"runner": "pooling"}),
        ("Gates are not supported for online layers", {"quantization": "online"}),
        ("A flat connector is not supported", {"kv_transfer_config": {"kv_connector": "Flux", "kv_role": "kv_both"}}),
    ],
)  # fmt: skip
def test_an_everyday_word_points_at_no_setting(said, arguments):
    assert not first(said, "flux.py", **arguments).startswith("Drop")


def test_a_feature_that_must_be_used_is_turned_on():
    assert cures(finding("Flux must use expert parallelism when split"))[0] == "--enable-expert-parallel"


def test_the_kv_dtype_is_that_of_the_cache():
    found = finding("Flux does not support non-default KV dtype", kv_cache_dtype="fp8")
    assert cures(found) == ["drop --kv-cache-dtype"]


def test_a_change_for_the_peer_stands_alone():
    said = "Flux does not support LoRA; the decode instance needs --block-size=64"
    options = {"enable_lora": True, "kv_transfer_config": {"kv_role": "kv_producer"}}
    assert cures(finding(said, **options)) == [
        "On the decode server, set `--block-size` to `64`, which the message says is needed."
    ]


def test_the_backend_that_selects_the_code_goes_before_giving_up_parallelism():
    where = at("models/flux/specialized_decode/runtime.py")
    given = {"tensor_parallel_size": 8, "additional_config": {"decode_backend": "latency_specialized"}}
    fixes = finding("The flux does not support a split other than TP", where, **given).fixes
    assert [edits(each) for each in fixes[:2]] == ["drop --additional-config", "drop --tensor-parallel-size"]


@pytest.mark.parametrize(
    ("place", "arguments", "change"),
    [
        ("model_executor/layers/quantization/octave/config.py", {"kv_cache_dtype": "octave_k3"}, "drop --kv-cache-dtype"),
        ("v1/worker/gpu_worker.py", {"worker_cls": "vllm.v1.worker.gpu_worker.Worker"}, "drop --worker-cls"),
    ],
)  # fmt: skip
def test_what_selects_the_code_is_suspected_before_the_checkpoint(place, arguments, change):
    assert edits(finding("Flux requires flat gates", at(place), **arguments).fixes[0]) == change


@pytest.mark.parametrize(
    ("value", "change"), [("3,0", "drop VLLM_PP_LAYER_PARTITION"), ("0", "drop --pipeline-parallel-size")]
)
def test_a_variable_that_shares_a_word_is_less_to_lose_than_parallelism(value, change):
    before = f"export VLLM_PP_LAYER_PARTITION={value}\n"
    root = finding(
        "The pipeline must partition all flux", at("flux.py"), before=before, pipeline_parallel_size=2
    )
    assert edits(root.fixes[0]) == change


@pytest.mark.parametrize(
    ("said", "arguments"),
    [
        ("Flux does not support sliding gates", {"disable_sliding_window": True}),
        ("The flux transfer went away", {"weight_transfer_config": {"backend": "ipc"}}),
    ],
)
def test_a_setting_that_brought_nothing_in_is_not_suspected(said, arguments):
    assert not any(each.changes for each in finding(said, at("flux.py"), **arguments).fixes)


def test_the_model_s_own_tokenizer_is_not_offered_to_who_has_it():
    root = finding("The flux tokenizer is missing a gate", at("flux.py"), tokenizer="org/model")
    assert not any("own is used" in each.summary for each in root.fixes)
