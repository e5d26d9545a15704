"""Steps from what a refusal demands of an input that it does not name."""

import pytest

from tests.advice.surroundings.scenes import stack
from tests.advice.test_words import cures, edits, finding
from tests.logs import SITE, start, traceback
from vllm_triage import triage
from vllm_triage.knowledge.tables import table


def at(place):
    path, _, function = place.partition(":")
    return {"path": f"vllm/{path}", "function": function or "__init__", "statement": "raise ValueError("}


MODEL, BENCH = "model_executor/models/flux.py", "benchmarks/serve.py:main_async"
RENDERER = "renderers/flux.py:render"
RESTORE = " If you edited or converted its `config.json`, restore the publisher's."
DRAFT = {"speculative_config": {"method": "eagle", "model": "org/small"}}

DEMANDS = [
    ("This model does not support the Flux API", RENDERER, "Serve a model that supports the Flux API, or send the request to another route."),
    ("Flux tier 'disk' is already registered.", "flux.py", "Register it under another name than `disk`, or only once."),
    ("The flux plugin 'acme' must be a subclass of Flux", "flux.py", "Upgrade or uninstall the plugin `acme`, or list only the others in `VLLM_PLUGINS`."),
    ("Flux requires flat gates because round ones leak", MODEL, f"Serve a checkpoint with flat gates.{RESTORE}"),
    ("Flux shards (a; b is shared) loaded without a scale", "flux.py", "Download or convert the checkpoint again, as part of it seems to be missing: Flux shards (a; b is shared) loaded without a scale."),
    ("Flux requires flat tensors", f"{MODEL}:load_weights", "Serve a checkpoint with flat tensors."),
    ("Flux expert weights were not fully loaded", "flux.py", "Download or convert the checkpoint again, as part of it seems to be missing: Flux expert weights were not fully loaded."),
    ("The checkpoint did not provide a gate", "flux.py", "Download or convert the checkpoint again, as part of it seems to be missing: The checkpoint did not provide a gate."),
    ("The flux went away", RENDERER, "Correct the request: The flux went away."),
    ("The flux went away", f"{MODEL}:embed_multimodal", "Correct the request's media: The flux went away."),
    ("The flux went away", "model_executor/layers/quantization/flux.py", "Serve a checkpoint of this model that is quantized in another way, or not at all: The flux went away."),
    ("flux_head.json must list two gates", "models/flux/configs.py", "Correct `flux_head.json` in the model's folder: it must list two gates."),
    ("Flux requires a 'gate' field, but none was found", "models/flux/configs.py", "Use a model that has a 'gate' field in the model's `config.json`."),
    ("Unexpected flux weight: a.scale", f"{MODEL}:load_weights", "Serve the publisher's own checkpoint, or correct the `config.json` of one that was converted: Unexpected flux weight: a.scale."),
    ("Invalid flux structure", MODEL, "Correct the model's `config.json`, or restore the publisher's: Invalid flux structure."),
    ("Flux is unknown. Consider contributing it.", BENCH, "Correct the benchmark's options: Flux is unknown."),
    ("The flux folder /srv/flux is group/world accessible", "flux.py", "Use a place that only vLLM's user can reach, or take the rights of group and others on `/srv/flux` away with `chmod`."),
    ("The flux file /m/a.safetensors is truncated", "flux.py", "Download or copy `/m/a.safetensors` again."),
    ("The flux shards cover 3 of 4 rows", "flux.py", "Download or convert the checkpoint again, as part of it seems to be missing: The flux shards cover 3 of 4 rows."),
    ("The flux checkpoint has no gate_config", MODEL, f"Serve a checkpoint that has `gate_config`.{RESTORE}"),
    ("Flux reads flat gates only", MODEL, f"Serve a checkpoint with only flat gates.{RESTORE}"),
    ("Flux requires flat checkpoints", MODEL, f"Serve a checkpoint with flat.{RESTORE}"),
    ("Unexpected gate 'a', of shape 3", MODEL, "Correct the model's `config.json`, or restore the publisher's: Unexpected gate 'a', of shape 3."),
    ("The gates cannot be quantized", "flux.py", "Serve a checkpoint of this model that is quantized in another way, or not at all: The gates cannot be quantized."),
    ("No flux under /x", BENCH, "Correct the benchmark's options: No flux under /x."),
    ("The flux has 3 gates", "models/flux/configs.py", "Correct the model's `config.json`, or restore the publisher's: The flux has 3 gates."),
    ("Gating is only supported on flat layers, not here", MODEL, "Correct the model's `config.json`, or restore the publisher's: Gating is only supported on flat layers, not here."),
    ("Flux gates require W4A4", MODEL, "Serve a checkpoint of this model that is quantized in another way, or not at all: Flux gates require W4A4."),
    ("No flux scheme was found", MODEL, "Correct the model's `config.json`, or restore the publisher's: No flux scheme was found."),
    ("Flux rows end at 3, expected 4", MODEL, "Correct the model's `config.json`, or restore the publisher's: Flux rows end at 3, expected 4."),
    ("Two fields lack a mark", "parser/response_template.py", "Correct `response_template` in the model's `tokenizer_config.json`: Two fields lack a mark."),
    ("Refusing the symlinked socket /run/a.sock", "flux.py", "Give the real path in place of `/run/a.sock`, as vLLM follows no symbolic link there."),
    ("Depth in flux_head.json must be even", MODEL, "Correct the model's `flux_head.json`, or restore the publisher's: Depth in flux_head.json must be even."),
    ("The clip's metadata is required", RENDERER, "Correct the request: The clip's metadata is required."),
    ("Flux uses flat gates; got round", MODEL, "Correct the model's `config.json`, or restore the publisher's: Flux uses flat gates."),
    ("a/b is not a supported set. Supported sets are: c/d", BENCH, "Correct the benchmark's options: a/b is not a supported set. Supported sets are: c/d."),
    ("Odd activation quantization is unsupported here", "flux.py", "Serve a checkpoint of this model that is quantized in another way, or not at all: Odd activation quantization is unsupported here."),
    ("NVLink multicast for flux is unavailable", "flux.py", "Run it on a machine with NVLink multicast."),
    ("--flux-timed is only supported with --flux-set=trace", BENCH, "Give --flux-set=trace too, or leave `--flux-timed` out."),
    ("--flux-file /x is a folder", BENCH, "Correct `--flux-file`: --flux-file /x is a folder."),
    ("Only flat gates are supported for now", MODEL, f"Serve a checkpoint with only flat gates.{RESTORE}"),
    ("Flux only supports flat gates, got round ones", MODEL, f"Serve a checkpoint with only flat gates.{RESTORE}"),
    ("Flux supports flat gates only", MODEL, f"Serve a checkpoint with only flat gates.{RESTORE}"),
    ("Flux requires flat gates", MODEL, f"Serve a checkpoint with flat gates.{RESTORE}"),
    ("Flux does not support round gates yet", MODEL, f"Serve a checkpoint without round gates.{RESTORE}"),
    ("Round gates are not supported", MODEL, f"Serve a checkpoint without Round gates.{RESTORE}"),
    ("Invalid gate list. Gates must be flat", MODEL, "Correct the model's `config.json`, or restore the publisher's: Gates must be flat."),
    ("Unknown gate kind: round", MODEL, f"Serve a checkpoint with another gate kind than `round`.{RESTORE}"),
    ("The flux depth disagrees with its width", MODEL, "Correct the model's `config.json`, or restore the publisher's: The flux depth disagrees with its width."),
    ("Unknown activation: odd. Only silu is allowed", MODEL, f"Serve a checkpoint with only silu as its hidden_act, not `odd`.{RESTORE}"),
    ("Flux requires NVSwitch", MODEL, "Run it on a machine with NVSwitch."),
]  # fmt: skip

ORIGINS = [
    ("benchmarks/datasets/flux.py:sample", {}, "Correct the benchmark's dataset"),
    (BENCH, {}, "Correct the benchmark's options"),
    ("snapshot/flux.py", {}, "Correct the path or options of `vllm snapshot`"),
    ("entrypoints/run_batch.py", {}, "Correct the files or options of `vllm run-batch`"),
    (f"{MODEL}:get_generation_prompt", {}, "Correct the request:"),
    (f"{MODEL}:get_mrope_input_positions", {}, "Correct the request's media"),
    ("flux.py:wake_up", {}, "Correct the call's arguments"),
    ("flux.py", {}, "Send the request through the connector's proxy"),
    ("distributed/weight_transfer/flux.py", {}, "Correct the weight update"),
    ("v1/structured_output/backend_flux.py:compile_grammar", {}, "Correct the request:"),
    ("model_executor/layers/flux.py:load_model", {}, "Correct the model's `config.json`"),
    ("lora/model_manager.py", {}, "Correct the LoRA adapter"),
    ("distributed/kv_transfer/flux.py", {"kv_transfer_config": {"kv_role": "kv_both"}}, "Correct the KV connector's"),
    ("distributed/ec_transfer/flux.py", {"ec_transfer_config": {"ec_role": "ec_both"}}, "Correct the EC connector's"),
    ("model_executor/model_loader/tensorizer.py", {"model_loader_extra_config": {"a": 1}}, "Correct `--model-loader-extra-config`"),
    ("model_executor/models/flux_eagle.py", DRAFT, "Use a draft model that was made for this model"),
    ("parser/chat_parsing/response_templates.py", {}, "Correct `response_template`"),
    ("transformers_utils/processors/flux.py", {}, "Correct the model's `preprocessor_config.json`"),
    ("model_executor/layers/quantization/flux.py", {}, "Serve a checkpoint of this model that is quantized in another way"),
    (f"{MODEL}:load_weights", {}, "Serve the publisher's own checkpoint"),
    ("model_executor/model_loader/ipc_weight_cache_loader.py", {"model_loader_extra_config": {"a": 1}}, "Correct `--model-loader-extra-config`"),
    ("tokens.py", {}, "Restore the publisher's tokenizer files"),
    ("entrypoints/openai/models/flux.py:init_static_loras", {}, "Correct the LoRA adapter"),
    (f"{MODEL}:process_weights_after_loading", {}, "Serve the publisher's own checkpoint"),
    ("model_executor/layers/quantization/online/flux.py", {}, "Choose another scheme"),
    ("parser/response_template.py", {}, "Correct `response_template`"),
    ("model_executor/models/flux_eagle.py", {}, "Correct the model's `config.json`"),
]  # fmt: skip
RULE = "The flux depth disagrees with its width"


def from_place(place, given):
    by_words = {"flux.py": f"{RULE} in kv_transfer_params", "tokens.py": "The tokenizer is missing a token"}
    return first(by_words.get(place, RULE), place, **given)


def first(said, place, **arguments):
    return next((fix.summary for fix in finding(said, at(place), **arguments).fixes), "")


def without_row(monkeypatch, key, index):
    rows = table("origins")[key]
    monkeypatch.setitem(table("origins"), key, rows[:index] + rows[index + 1 :])


@pytest.mark.parametrize(("said", "place", "order"), DEMANDS)
def test_a_demand_becomes_an_order(said, place, order):
    assert first(said, place) == order


@pytest.mark.parametrize("index", range(len(table("origins")["demands"])))
def test_each_demand_is_needed(index, monkeypatch):
    without_row(monkeypatch, "demands", index)
    assert any(first(said, place) != order for said, place, order in DEMANDS)


@pytest.mark.parametrize(("place", "arguments", "order"), ORIGINS)
def test_the_raising_code_tells_the_input(place, arguments, order):
    assert from_place(place, arguments).startswith(order)


@pytest.mark.parametrize("index", range(len(table("origins")["origins"])))
def test_each_origin_is_needed(index, monkeypatch):
    without_row(monkeypatch, "origins", index)
    assert not all(from_place(place, given).startswith(order) for place, given, order in ORIGINS)


@pytest.mark.parametrize(
    ("said", "place"),
    [
        ("The flux must be contiguous", MODEL),
        (RULE, f"{MODEL}:forward"),
        (RULE, f"{MODEL}:execute_model"),
        (RULE, "models/flux/ops/gate.py"),
        (RULE, "distributed/kv_transfer/flux.py"),
        (RULE, "renderers/flux.py:get_dummy_inputs"),
        ("The flux went away", MODEL),
        ("RuntimeError: The flux went away", BENCH),
        (RULE, "renderers/flux.py:__init__"),
        (RULE, "model_executor/model_loader/flux.py:load_weights"),
        (RULE, "model_executor/models/transformers/base.py:load_weights"),
        (RULE, "model_executor/layers/flux.py:profile_run"),
        (RULE, "model_executor/layers/flux_kernel.py:load_model"),
        ("RuntimeError: flux.cu: compile failed: invalid value", MODEL),
        ("No flux was found", "transformers_utils/config.py:get_config"),
        (f"AssertionError: {RULE}", RENDERER),
        ("Expected 32 frames, but only loaded 17", RENDERER),
    ],
)
def test_no_input_is_blamed_for_what_it_cannot_change(said, place):
    assert not first(said, place).startswith(("Correct", "Serve", "Send the"))


def test_an_override_is_suspected_before_the_checkpoint():
    overrides = {"flux": {"depth": 3, "width": 4}, "other": 1}
    assert first(RULE, MODEL, hf_overrides={"other": 1}).startswith("Drop `--hf-overrides`")
    assert cures(finding("The gates can't be 3 deep", at(MODEL), hf_overrides=overrides)) == [
        '--hf-overrides {"other": 1}'
    ]


def test_a_model_that_vllms_own_code_refuses_may_run_on_that_of_transformers():
    assert edits(finding(RULE, at(MODEL)).fixes[1]) == "--model-impl transformers"


def test_another_draft_goes_before_giving_up_speculation():
    fixes = finding("Eagle does not support round gates", at("v1/spec_decode/flux.py"), **DRAFT).fixes
    assert [fixes[0].summary, edits(fixes[1])] == [
        "Use a draft model without round gates.",
        "drop --speculative-config",
    ]


@pytest.mark.parametrize(
    ("config", "rule", "order"),
    [
        ("Model", RULE, "Correct the model's `config.json`"),
        (
            "Vllm",
            "Flux requires gate_count > 1",
            "Use a model that has gate_count > 1 in the model's `config.json`",
        ),
        ("Speculative", "flux_size must be even", "Correct `flux_size` in the draft model's `config.json`"),
    ],
)
def test_pydantic_hides_the_frame_but_names_the_class(config, rule, order):
    said = f"ValidationError: 1 validation error for {config}Config\n  Value error, {rule} [type=value_error]"
    assert finding(said, **DRAFT).fixes[0].summary.startswith(order)


def test_a_shallow_call_from_a_script_is_the_input():
    frames = f'  File "/app/run.py", line 3, in <module>\n    llm.nap(1)\n  File "{SITE}/vllm/flux.py", line 7, in nap\n'
    log = f"{start()}Traceback (most recent call last):\n{frames}    raise ValueError(\nValueError: A nap requires level 2\n"
    assert triage(log).root_cause.fixes[0].summary == "Call `nap` with level 2."
    odd = log.replace("A nap requires level 2", "The nap is odd")
    assert triage(odd).root_cause.fixes[0].summary == "Correct your call of `nap`: The nap is odd."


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


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        ("Flux needs flux-kernels>=0.7.4, found 0.7.1", "pip install 'flux-kernels>=0.7.4'"),
        ("Flux requires Triton.", "import triton"),
        ("numba is not available", "pip install numba=="),
        ("NIXL >= 1.2 is required", "pip install 'nixl>=1.2'"),
        ("The installed LMCache does not support flux", "pip install --upgrade lmcache"),
    ],
)
def test_a_lacking_library_is_installed(said, advice):
    assert advice in finding(f"RuntimeError: {said}", at("flux.py")).fixes[0].steps[0]


@pytest.mark.parametrize("said", ["Flux requires the Triton MoE backend", "Flux requires min_gates >= 1"])
def test_a_backend_or_a_field_is_no_package(said):
    assert finding(said, at("flux.py")).category != "installation"


def test_a_slip_in_vllm_points_at_no_option():
    given = {"limit_mm_per_prompt": {"image": 1}, "mm_processor_kwargs": {"a": 1}}
    root = finding("Cannot find the limits. Did you call `init`?", at("multimodal/registry.py"), **given)
    assert not any(fix.changes for fix in root.fixes)


def test_a_script_that_generates_has_started():
    assert finding(RULE, at("entrypoints/llm.py:generate")).phase == "serving"


def test_a_value_in_the_remedy_is_not_the_refused_one():
    given = {"additional_config": {"a": "near", "b": "north"}}
    root = finding("The north flux is only for tests; use MORI for near mode", at("flux.py"), **given)
    assert [edits(fix) for fix in root.fixes if fix.changes] == ['--additional-config {"a": "near"}']


def test_a_refused_request_points_at_no_option_of_a_like_name():
    said = "The embeds have different lengths"
    assert first(said, RENDERER, enable_prompt_embeds=True) == f"Correct the request: {said}."


def test_an_uneven_size_blames_no_checkpoint_while_the_ranks_are_unknown():
    log = traceback(
        "ValueError: 192 is not divisible by 128", **at("model_executor/layers/quantization/flux.py")
    )
    assert not any("Serve a checkpoint" in fix.summary for fix in triage(log).root_cause.fixes)


def test_waiving_a_check_comes_after_meeting_it():
    said = "Flux is long. Set VLLM_ALLOW_LONG_MAX_MODEL_LEN=1, or set --max-model-len 9."
    assert cures(finding(said)) == ["--max-model-len 9", "VLLM_ALLOW_LONG_MAX_MODEL_LEN 1"]


def test_a_deep_failure_is_not_about_a_calls_arguments():
    script = '  File "/app/run.py", line 3, in <module>\n    llm.nap(1)\n'
    inside = f'  File "{SITE}/vllm/flux.py", line 7, in nap\n    raise ValueError(\n' * 5
    log = f"{start()}Traceback (most recent call last):\n{script}{inside}ValueError: A nap requires a bed\n"
    assert not any("`nap`" in fix.summary for fix in triage(log).root_cause.fixes)


@pytest.mark.parametrize(("said", "position"), [(RULE, 1), ("Flux requires NVSwitch", 0)])
def test_a_feature_can_be_given_up_and_that_goes_before_another_machine(said, position):
    where = at("model_executor/model_loader/tensorizer.py")
    fixes = finding(said, where, model_loader_extra_config={"a": 1}).fixes
    assert edits(fixes[position]) == "drop --model-loader-extra-config"


@pytest.mark.parametrize(
    ("said", "config"),
    [
        ("Eagle does not support ROCm", DRAFT["speculative_config"]),
        ("Ngram does not support round gates", {"method": "ngram"}),
    ],
)
def test_no_draft_is_blamed_for_the_hardware_or_where_there_is_none(said, config):
    assert first(said, "v1/spec_decode/flux.py", speculative_config=config).startswith("Drop `--speculative")


def test_a_message_with_its_own_command_gets_no_other():
    said = "RuntimeError: numba is not available. Run pip install numba --no-deps"
    assert not any("lacking" in fix.summary for fix in finding(said, at("flux.py")).fixes)


def test_an_old_library_is_upgraded():
    assert first("The installed LMCache lacks flux", "flux.py").startswith("Upgrade `lmcache`")


def test_a_message_that_blames_a_key_needs_no_word_of_refusal():
    assert "blames" in first("No flux here: flux_top is set", "flux.py", additional_config={"flux_top": 1})


def test_a_config_class_refuses_on_purpose_in_argparse_too():
    said = "argument --attention-config: 1 validation error for AttentionConfig\n"
    said += (
        "  Value error, Unknown flux kind 'sliding'. Valid kinds are: full, sliding_window [type=value_error]"
    )
    fixes = triage(f"vllm serve: error: {said}\n").root_cause.fixes
    assert fixes[0].summary == "Write `sliding_window` in place of `sliding`."


def test_a_connector_that_is_named_like_an_all_to_all_library_is_not_one():
    where = at("distributed/kv_transfer/moriio_connector.py:execute_model")
    assert not any("collectives" in fix.summary for fix in finding("The flux went away", where).fixes)


def test_a_word_in_a_list_of_keys_is_no_option():
    assert "--dtype" not in first("invalid flux: unexpected ['dtype']", "flux.py")


def test_a_rank_out_of_range_is_not_dropped():
    found = finding("node_rank (2) must be in the range [0, 2)", at("flux.py"), node_rank=2, nnodes=2)
    assert "let vLLM choose" not in str([fix.summary for fix in found.fixes])


def test_a_library_that_is_wanted_from_some_version_on_is_installed():
    fix = finding("Flux lacks its gates (numba 0.99 or later)", at("flux.py")).fixes[0]
    assert fix.steps[0].startswith("pip install") and "numba" in fix.steps[0]
    assert (
        "numba>=0.99"
        in triage("ValueError: Flux lacks its gates (numba 0.99 or later)").root_cause.fixes[0].steps[0]
    )


def test_advice_about_a_flag_that_the_release_lacks_is_not_passed_on():
    said = "The flux is odd. Consider omitting --enable-hybrid-kv-cache-manager for now."
    assert "--enable-hybrid" not in first(said, "flux.py")


def test_an_order_to_check_something_is_no_cure():
    assert finding("The flux is odd; check the gate_names", at("flux.py")).fixes[0].basis == "test"


def test_an_adapter_that_is_refused_at_the_start_is_not_dropped():
    place = "entrypoints/openai/models/flux.py:init_static_loras"
    assert first("Missing fields: target modules", place, lora_modules=["a=b"]).startswith(
        "Correct the LoRA adapter"
    )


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


def test_a_corrected_command_repeats_the_values_of_a_list_but_not_a_placeholder():
    given = {"numa_bind_nodes": [0, 0, 1, 1], "api_key": ["made-up-one", "made-up-two"]}
    command = finding("Flux is off. Use --enable-lora to get it.", **given).fixes[0].command
    assert "--numa-bind-nodes 0 0 1 1" in command
    assert command.count("VLLM_API_KEY") == 1


@pytest.mark.parametrize(("function", "is_refusal"), [("load_weights", True), ("__getattr__", False)])
def test_an_attribute_error_that_vllm_raises_by_hand_is_a_refusal(function, is_refusal):
    frames = (f"vllm/{MODEL}:load_weights", f"vllm/{MODEL}:{function}")
    log = stack("AttributeError: unexpected flux weight 'a'", *frames, statement="raise AttributeError(")
    fixes = triage(start("0.34.0", hf_overrides={"other": 1}) + log).root_cause.fixes
    assert (edits(fixes[0]) == "drop --hf-overrides") == is_refusal


def test_a_helper_of_a_weight_update_blames_the_update():
    frames = ("vllm/distributed/weight_transfer/flux.py:receive", "vllm/flux.py:check")
    log = stack(f"ValueError: {RULE}", *frames, statement="raise ValueError(")
    assert triage(log).root_cause.fixes[0].summary.startswith("Correct the weight update")


def test_a_backend_that_the_user_chose_is_suspected_where_one_of_its_kind_is_missed():
    said, chosen = "The flux attention stage needs a sparse backend", {"attention_backend": "FLASH_ATTN"}
    assert first(said, "flux.py", **chosen).startswith("Drop `--attention-backend`")
    assert not first(said.replace("attention", "gate"), "flux.py", **chosen)


def test_a_refused_method_may_be_exchanged():
    assert first("Flux does not support eagle", "flux.py", **DRAFT).endswith(
        "or choose another `method` there."
    )


def test_a_check_that_the_message_asks_for_is_a_test():
    fix = finding("The flux is odd. Please check that both halves are alike.", at("flux.py")).fixes[0]
    assert (fix.summary, fix.basis) == ("Check that both halves are alike.", "test")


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


@pytest.mark.parametrize("place", ["v1/engine/async_llm.py:encode", "flux.py:update_weights"])
def test_a_call_to_a_started_engine_fails_while_serving(place):
    assert finding("The flux is odd", at(place)).phase == "serving"


@pytest.mark.parametrize("program", ["python run.py", "torchrun --nproc-per-node 2 run.py"])
def test_a_variable_before_a_script_is_not_offered_again(program):
    said = "Flux is odd; set VLLM_USE_DEEP_GEMM=0."
    assert cures(finding(said, before=f"$ A=1 {program}\n")) == ["VLLM_USE_DEEP_GEMM 0"]
    assert not cures(finding(said, before=f"$ A=1 VLLM_USE_DEEP_GEMM=0 {program}\n"))


def test_a_message_about_the_draft_blames_the_draft_model():
    assert first("Flux requires a flat draft", MODEL, **DRAFT).startswith("Use a draft model")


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


def test_no_request_is_blamed_while_the_server_is_set_up():
    said = "Invalid middleware a.b. Must be a function."
    assert "`--middleware`" in first(said, "entrypoints/serve/flux.py:init_middleware", middleware=["a.b"])


def test_the_kv_dtype_is_that_of_the_cache():
    found = finding("Flux does not support non-default KV dtype", kv_cache_dtype="fp8")
    assert cures(found) == ["drop --kv-cache-dtype"]


def test_a_model_that_refuses_updated_weights_is_not_blamed_on_the_transfer():
    frames = ("vllm/distributed/weight_transfer/flux.py:receive", f"vllm/{MODEL}:load_weights")
    log = stack(f"ValueError: {RULE}", *frames, statement="raise ValueError(")
    assert triage(log).root_cause.fixes[0].summary.startswith("Serve the publisher's own checkpoint")


def test_an_edit_of_another_file_of_the_model_is_a_test_too():
    assert (
        finding("flux_head.json must list two gates", at("models/flux/configs.py")).fixes[0].basis == "test"
    )


def test_a_change_for_the_peer_stands_alone():
    said = "Flux does not support LoRA; the decode instance needs --block-size=64"
    options = {"enable_lora": True, "kv_transfer_config": {"kv_role": "kv_producer"}}
    assert cures(finding(said, **options)) == [
        "On the decode server, set `--block-size` to `64`, which the message says is needed."
    ]
