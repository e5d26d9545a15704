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
    ("The flux target already exists: /srv/flux", "flux.py", "Choose a path that does not exist yet, or move the old one away: The flux target already exists: /srv/flux."),
    ("Flux is only supported on NVIDIA and AMD GPUs.", MODEL, "Run it on NVIDIA and AMD GPUs, or go without the model or feature that asks for it."),
    ("Only one flux plugin can be activated, but got: ['a', 'b']", "flux.py", "Uninstall all but one of the plugins that the message lists, or name only that one in `VLLM_PLUGINS`."),
    ("The flux must be a subclass of `acme.Gate`.", "flux.py", "Make your class inherit from `acme.Gate`. If a package brings it, install a release of that which is made for this vLLM."),
    ("Flux in acme is not a Gate subclass.", "flux.py", "Make your class inherit from `Gate`. If a package brings it, install a release of that which is made for this vLLM."),
    ("Gate plugin flux is not a subclass of Gate", "flux.py", "Upgrade or uninstall the package that has the plugin `flux`."),
    ("npu is not supported.", "flux.py", "Run it on other hardware, or go without the model or feature that asks for it: npu is not supported."),
    ("A conflicting flux exists: /srv/flux", "flux.py", "Choose a path that does not exist yet, or move the old one away: A conflicting flux exists: /srv/flux."),
    ("Flux is only implemented for CUDA and ROCm platforms.", "flux.py", "Run it on CUDA and ROCm platforms, or go without the model or feature that asks for it."),
    ("A round gate is incompatible with flat ones", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: A round gate is incompatible with flat ones."),
    ("Flux requires the GATE (gfx950) backend", MODEL, "Let vLLM use the GATE (gfx950) backend: choose no other, and turn nothing off that it needs."),
    ("Flux does not yet support XPU.", MODEL, "Run it on other hardware, or go without the model or feature that asks for it: Flux does not yet support XPU."),
    ("Flux does not support CPU offloading", MODEL, f"Serve a checkpoint without CPU offloading.{RESTORE}"),
    ("Flux size mismatch with rank 8", "flux.py", "Start every node with the same vLLM version, checkpoint and options: Flux size mismatch with rank 8."),
    ("Flux does not support 9 gates (it requires 8)", MODEL, f"Serve a checkpoint without 9 gates (it requires 8).{RESTORE}"),
    ("NotImplementedError: Flux with biases", "model_executor/layers/quantization/flux.py", "Serve a checkpoint of this model that is quantized in another way, or not at all: Flux with biases."),
    ("Flux must be per-tensor", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: Flux must be per-tensor."),
    ("Flux gates must be square, got dtype=F64", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: Flux gates must be square."),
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
    ("Unexpected flux weight: a.scale", f"{MODEL}:load_weights", "Serve the publisher's own checkpoint, or export this one again with only the tensors that theirs has, under the same names: Unexpected flux weight: a.scale."),
    ("Flux does not support weight reloading", MODEL, "Restart vLLM with the new weights, in place of reloading them: Flux does not support weight reloading."),
    ("flux dependency not found: gatectl", "flux.py", "Install that program where vLLM runs, and put it on `PATH`: flux dependency not found: gatectl."),
    ("Invalid flux structure", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: Invalid flux structure."),
    ("Flux is unknown. Consider contributing it.", BENCH, "Correct the benchmark's options: Flux is unknown."),
    ("The flux folder /srv/flux is group/world accessible", "flux.py", "Use a place that only vLLM's user can reach, or take the rights of group and others on `/srv/flux` away with `chmod`."),
    ("The flux file /m/a.safetensors is truncated", "flux.py", "Download or copy `/m/a.safetensors` again."),
    ("The flux shards cover 3 of 4 rows", "flux.py", "Download or convert the checkpoint again, as part of it seems to be missing: The flux shards cover 3 of 4 rows."),
    ("The flux checkpoint has no gate_config", MODEL, f"Serve a checkpoint that has `gate_config`.{RESTORE}"),
    ("Flux reads flat gates only", MODEL, f"Serve a checkpoint with only flat gates.{RESTORE}"),
    ("Flux requires flat checkpoints", MODEL, f"Serve a checkpoint with flat.{RESTORE}"),
    ("Unexpected gate 'a', of shape 3", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: Unexpected gate 'a', of shape 3."),
    ("The gates cannot be quantized", "flux.py", "Serve a checkpoint of this model that is quantized in another way, or not at all: The gates cannot be quantized."),
    ("No flux under /x", BENCH, "Correct the benchmark's options: No flux under /x."),
    ("The flux has 3 gates", "models/flux/configs.py", "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: The flux has 3 gates."),
    ("Gating is only supported on flat layers, not here", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: Gating is only supported on flat layers, not here."),
    ("Flux gates require W4A4", MODEL, "Serve a checkpoint of this model that is quantized in another way, or not at all: Flux gates require W4A4."),
    ("No flux scheme was found", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: No flux scheme was found."),
    ("Flux rows end at 3, expected 4", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: Flux rows end at 3, expected 4."),
    ("Two fields lack a mark", "parser/response_template.py", "Correct `response_template` in the model's `tokenizer_config.json`: Two fields lack a mark."),
    ("Refusing the symlinked socket /run/a.sock", "flux.py", "Give the real path in place of `/run/a.sock`, as vLLM follows no symbolic link there."),
    ("Depth in flux_head.json must be even", MODEL, "Serve a checkpoint that fits, or restore the publisher's `flux_head.json` if you edited it: Depth in flux_head.json must be even."),
    ("The clip's metadata is required", RENDERER, "Correct the request: The clip's metadata is required."),
    ("Flux uses flat gates; got round", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: Flux uses flat gates."),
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
    ("Invalid gate list. Gates must be flat", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: Gates must be flat."),
    ("Unknown gate kind: round", MODEL, f"Serve a checkpoint with another gate kind than `round`.{RESTORE}"),
    ("The flux depth disagrees with its width", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: The flux depth disagrees with its width."),
    ("Unknown activation: odd. Only silu is allowed", MODEL, f"Serve a checkpoint with only silu as its hidden_act, not `odd`.{RESTORE}"),
    ("FluxSource does not implement walk()", "flux.py", "Give `FluxSource` the method `walk()`, or use a class that has it."),
    ("Flux only works with flat gates", MODEL, f"Serve a checkpoint with only flat gates.{RESTORE}"),
    ("Flux requires flat gates. Found kind='tensor'", MODEL, f"Serve a checkpoint with flat gates.{RESTORE}"),
    ("The gates differ, which is not supported", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: The gates differ, which is not supported."),
    ("Unknown activation scheme per_gate", "flux.py", "Serve a checkpoint of this model that is quantized with another activation scheme than `per_gate`. Another format, or none, may also do."),
    ("Unknown gate_kind: FLAT_AWQ. Supported: FLAT", "models/flux/configs.py", "Use a model whose gate_kind in the model's `config.json` is one of these: FLAT."),
    ("Gates must be equal, unlike tensor([1], dtype=torch.half)", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: Gates must be equal, unlike […]."),
    ("The flux is too short (expected 9, got 7)", MODEL, "Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it: The flux is too short (expected 9, got 7)."),
    ("Invalid flux tensor: a.b", f"{MODEL}:load_weights", "Serve the publisher's own checkpoint, or correct the `config.json` of one that was converted: Invalid flux tensor: a.b."),
    ("VLLMValidationError: The flux went away", RENDERER, "Correct the request: The flux went away."),
    ("Flux requires a contiguous order", "distributed/weight_transfer/flux.py", "Send the weight update with a contiguous order."),
    ("The flux is busy. Wait for it to rest.", "flux.py", "Wait for it to rest."),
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
    ("model_executor/layers/flux.py:load_model", {}, "Serve a checkpoint that fits"),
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
    ("model_executor/models/flux_eagle.py", {}, "Serve a checkpoint that fits"),
    ("model_executor/models/flux_mtp.py", {"speculative_config": {"method": "mtp"}}, "Serve a checkpoint whose own draft layers fit"),
    ("snapshot/flux.py:restore_snapshot", {}, "Restore it on a machine"),
    ("lora/layers/flux.py:set_lora", {}, "Correct the LoRA adapter"),
    ("order.py", {}, "Have the trainer start each weight update"),
    ("v1/worker/gpu_worker.py:shutdown_weight_transfer_engine", {}, "Correct the weight update"),
]  # fmt: skip
RULE = "The flux depth disagrees with its width"


def from_place(place, given):
    by_words = {"flux.py": f"{RULE} in kv_transfer_params", "tokens.py": "The tokenizer is missing a token"}
    by_words["order.py"] = "RuntimeError: The flux was called during a weight update"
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
    assert edits(finding("Flux requires flat gates", at(MODEL)).fixes[1]) == "--model-impl transformers"


@pytest.mark.parametrize(
    ("said", "given"), [(RULE, {}), ("Flux requires flat gates", {"hf_overrides": {"a": 1}})]
)
def test_other_code_is_no_help_with_a_config_that_is_wrong_or_overridden(said, given):
    assert "--model-impl transformers" not in map(edits, finding(said, at(MODEL), **given).fixes)


def test_a_model_that_is_built_as_a_draft_blames_the_draft():
    frames = ("vllm/v1/spec_decode/flux.py:load_model", f"vllm/{MODEL}:__init__")
    log = start(**DRAFT) + stack(f"ValueError: {RULE}", *frames, statement="raise ValueError(")
    assert triage(log).root_cause.fixes[0].summary.startswith("Use a draft model")


def test_a_long_list_is_not_spliced_into_an_order():
    names = ", ".join(f"org/set{each}" for each in range(60))
    said = f"Unsupported set: org/odd. Flux only supports a set from one of following: {names}"
    order = first(said, BENCH)
    assert order.startswith("Run the benchmark with another set than `org/odd`. These are valid: org/set0, ")
    assert order.endswith(", ….")


@pytest.mark.parametrize(
    ("said", "place", "statement", "category"),
    [
        (RULE, "flux.py:update_weights", "raise ValueError(", "internal"),
        (RULE, "distributed/weight_transfer/flux.py:update_weights", "raise ValueError(", "request"),
        (RULE, "distributed/weight_transfer/flux.py:update_weights", "check()", "internal"),
        ("Flux weights were not fully loaded", f"{MODEL}:execute_model", "raise ValueError(", "weights"),
    ],
)
def test_a_check_that_refuses_an_input_is_not_called_a_bug(said, place, statement, category):
    assert finding(said, at(place) | {"statement": statement}).category == category


def test_a_benchmarks_field_is_not_the_engines_option():
    assert first("Cannot find max_num_seqs among the results", BENCH).startswith("Correct the benchmark's")


def test_another_draft_goes_before_giving_up_speculation():
    fixes = finding("Eagle does not support round gates", at("v1/spec_decode/flux.py"), **DRAFT).fixes
    assert [fixes[0].summary, edits(fixes[1])] == [
        "Use a draft model without round gates.",
        "drop --speculative-config",
    ]


@pytest.mark.parametrize(
    ("config", "rule", "order"),
    [
        ("Model", RULE, "Serve a checkpoint that fits"),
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


def test_a_script_that_generates_has_started():
    assert finding(RULE, at("entrypoints/llm.py:generate")).phase == "serving"


def test_an_uneven_size_blames_no_checkpoint_while_the_ranks_are_unknown():
    log = traceback(
        "ValueError: 192 is not divisible by 128", **at("model_executor/layers/quantization/flux.py")
    )
    assert not any("Serve a checkpoint" in fix.summary for fix in triage(log).root_cause.fixes)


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


def test_a_config_class_refuses_on_purpose_in_argparse_too():
    said = "argument --attention-config: 1 validation error for AttentionConfig\n"
    said += (
        "  Value error, Unknown flux kind 'sliding'. Valid kinds are: full, sliding_window [type=value_error]"
    )
    fixes = triage(f"vllm serve: error: {said}\n").root_cause.fixes
    assert fixes[0].summary == "Write `sliding_window` in place of `sliding`."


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


def test_a_check_that_the_message_asks_for_is_a_test():
    fix = finding("The flux is odd. Please check that both halves are alike.", at("flux.py")).fixes[0]
    assert (fix.summary, fix.basis) == ("Check that both halves are alike.", "test")


@pytest.mark.parametrize(
    "place",
    [
        "v1/engine/async_llm.py:encode",
        "flux.py:update_weights",
        "entrypoints/llm.py:enqueue",
        "flux.py:init_weight_transfer_engine",
    ],
)
def test_a_call_to_a_started_engine_fails_while_serving(place):
    assert finding("The flux is odd", at(place)).phase == "serving"


@pytest.mark.parametrize("program", ["python run.py", "torchrun --nproc-per-node 2 run.py"])
def test_a_variable_before_a_script_is_not_offered_again(program):
    said = "Flux is odd; set VLLM_USE_DEEP_GEMM=0."
    assert cures(finding(said, before=f"$ A=1 {program}\n")) == ["VLLM_USE_DEEP_GEMM 0"]
    assert not cures(finding(said, before=f"$ A=1 VLLM_USE_DEEP_GEMM=0 {program}\n"))


def test_a_message_about_the_draft_blames_the_draft_model():
    assert first("Flux requires a flat draft", MODEL, **DRAFT).startswith("Use a draft model")


def test_no_request_is_blamed_while_the_server_is_set_up():
    said = "Invalid middleware a.b. Must be a function."
    assert "`--middleware`" in first(said, "entrypoints/serve/flux.py:init_middleware", middleware=["a.b"])


def test_a_model_that_refuses_updated_weights_is_not_blamed_on_the_transfer():
    frames = ("vllm/distributed/weight_transfer/flux.py:receive", f"vllm/{MODEL}:load_weights")
    log = stack(f"ValueError: {RULE}", *frames, statement="raise ValueError(")
    assert triage(log).root_cause.fixes[0].summary.startswith("Serve the publisher's own checkpoint")


def test_an_edit_of_another_file_of_the_model_is_a_test_too():
    assert (
        finding("flux_head.json must list two gates", at("models/flux/configs.py")).fixes[0].basis == "test"
    )


def test_another_adapter_goes_before_giving_up_lora():
    fixes = finding("Mixed LoRA ranks are not supported", at("lora/lora_weights.py"), enable_lora=True).fixes
    assert fixes[0].summary.startswith("Use a LoRA adapter")
    assert edits(fixes[1]) == "drop --enable-lora"


@pytest.mark.parametrize("kind", ["moe", "linear"])
def test_the_kernels_that_the_user_chose_for_a_layer_are_suspected_before_the_checkpoint(kind):
    given, order = {f"{kind}_backend": "odd"}, f"Drop `--{kind}-backend`, which chose the kernels"
    assert first("Flux needs flat gates", f"models/flux/{kind}.py", **given).startswith(order)
    assert first("Flux needs flat gates", "models/flux/gate.py", **given).startswith("Serve a checkpoint")
    assert first(RULE, f"models/flux/{kind}.py", **given).startswith("Serve a checkpoint that fits")


@pytest.mark.parametrize(
    ("said", "is_suspected"),
    [("Flux must be divisible by its ratio", True), ("RuntimeError: Flux broke", False)],
)
def test_an_override_is_suspected_wherever_a_layer_checks_a_size(said, is_suspected):
    order = first(said, "models/flux/ops/gate.py:forward", hf_overrides={"a": 1}, tensor_parallel_size=4)
    assert order.startswith("Drop `--hf-overrides`") == is_suspected


def test_whatever_a_draft_s_code_refuses_is_the_draft_s():
    assert first("The flux went away", "v1/spec_decode/flux.py", **DRAFT).startswith("Use a draft model")
    own = {"speculative_config": {"method": "mtp"}}
    assert first("The flux went away", "models/flux/mtp.py", **own).startswith("Serve a checkpoint whose own")


def test_a_layer_that_a_draft_s_class_builds_blames_the_draft():
    frames = ("vllm/model_executor/models/flux_mtp.py:__init__", f"vllm/{MODEL}:__init__")
    log = start(**DRAFT) + stack(f"ValueError: {RULE}", *frames, statement="raise ValueError(")
    assert triage(log).root_cause.fixes[0].summary.startswith("Use a draft model")


def test_a_word_of_a_message_about_a_file_is_no_option():
    order = first(
        "Flux quantization requires two gates in flux_quant_config.json", "flux.py", quantization="awq"
    )
    assert order.startswith("Serve a checkpoint of this model that is quantized with two gates")


def called(place, said):
    path, _, function = place.partition(":")
    frames = f'  File "/app/run.py", line 3, in <module>\n    go()\n  File "{SITE}/vllm/{path}", line 7, in {function}\n'
    log = f"Traceback (most recent call last):\n{frames}    raise ValueError(\nValueError: {said}\n"
    return next((fix.summary for fix in triage(log).root_cause.fixes), "")


def test_a_constructor_that_a_script_calls_refuses_what_it_was_passed():
    assert (
        called("flux.py:__init__", "Keys must fit")
        == "Correct what your script passes to vLLM: Keys must fit."
    )
    assert called(f"{MODEL}:__init__", RULE).startswith("Serve a checkpoint that fits")


def test_no_option_leads_to_a_function_that_the_script_calls_itself():
    order = called(
        "model_executor/models/registry.py:register_model",
        "Expected a string in the format `<module>:<class>`",
    )
    assert order.startswith("Call `register_model`")


def test_a_missing_module_that_a_refusal_quotes_is_installed():
    order = first("Flux requires its kernels: No module named 'flux_ops'", MODEL)
    assert order.startswith("Install the package that provides `flux_ops`")
