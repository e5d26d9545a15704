"""Steps from the rule that a refusal states."""

import pytest

from tests.advice.test_origins import at, first
from tests.advice.test_words import KERNEL, edits, finding
from tests.logs import info, start, traceback
from vllm_triage import triage
from vllm_triage.knowledge.tables import table

REQUEST = {"path": "vllm/entrypoints/openai/protocol.py", "function": "check"}
CONNECTOR = {"path": "vllm/distributed/flux/config.py", "function": "read"}
CHECKPOINT = {"path": "vllm/models/flux/configs.py", "function": "read"}
PROCESSOR = {"path": "vllm/models/flux/processor.py", "function": "resize"}
ADAPTER = {"path": "vllm/lora/peft_helper.py", "function": "read"}
EXTRA = {"kv_connector_extra_config": {"spin": "up", "flux_rate": 2, "tiers": [{"flux_depth": 1}]}}
GIVEN = {"kv_transfer_config": {"kv_connector": "FluxConnector", **EXTRA}}
HOLDER = "`kv_connector_extra_config{}` in `--kv-transfer-config`"

RULES = [
    ("tier has unsupported fields: flux_depth", KERNEL, f"Take `flux_depth` out of {HOLDER.format('.tiers')}, or correct its spelling."),
    ("The pool is shared; flux_rate does not apply", KERNEL, f"Take `flux_rate` out of {HOLDER.format('')}."),
    ("Unknown way 'up'; valid options: 'left', 'right'. See the manual.", KERNEL, f"In place of the way `up` in {HOLDER.format('.spin')}, give one of these: 'left', 'right'."),
    ("flux_rank (1) must be below flux_count (1)", CONNECTOR, "Correct `flux_rank` or `flux_count`: flux_rank (1) must be below flux_count (1)."),
    ("Unsupported flux: a:round, currently only support a:flat", CONNECTOR, "In place of the flux `a:round`, give one of these: a:flat."),
    ("Unsupported flux mode 'odd'", CONNECTOR, "Give another flux mode than `odd`."),
    ("One of texts or images must be provided", REQUEST, "Give one of texts or images in the request."),
    ("flux_a and flux_b must agree", REQUEST, "Correct `flux_a` or `flux_b` in the request: they must agree."),
    ("Either flux_a or flux_b must be provided", REQUEST, "Give `flux_a` or `flux_b` a value in the request."),
    ("Cannot set both `flux_a` and `flux_b` here", REQUEST, "Keep either `flux_a` or `flux_b` in the request, and take the other out."),
    ("--flux-a conflicts with --flux-b", KERNEL, "Keep either `--flux-a` or `--flux-b`, and take the other out."),
    ("flux_a and flux_b are mutually exclusive", CONNECTOR, "Keep either `flux_a` or `flux_b`, and take the other out."),
    ("spin is not an allowed flux argument", KERNEL, f"Take `spin` out of {HOLDER.format('')}, or correct its spelling."),
    ("flux_rate and flux_top must be set together", KERNEL, f"Give both `flux_rate` and `flux_top` in {HOLDER.format('')}, or neither."),
    ("Exactly one of flux_top or flux_rate must be set, got both", KERNEL, f"Keep either `flux_top` or `flux_rate` in {HOLDER.format('')}, and take the other out."),
    ("LoRA rank `r` must be even", {"path": "vllm/entrypoints/openai/models/serving.py", "function": "init_static_loras"}, "Correct `r` in the adapter's `adapter_config.json`: it must be even."),
    ("tier config must include 'kind'", KERNEL, "Add `kind` to the tier config."),
    ("flux_port is required for peers", CONNECTOR, "Give `flux_port` a value."),
    ("tier flux_size must be positive, got 0", CONNECTOR, "Correct `flux_size`: it must be positive."),
    ("flux_ids length (2) must match the frames", REQUEST, "Correct `flux_ids` in the request: its length (2) must match the frames."),
    ("--flux-queue requires --flux-mode fast", KERNEL, "Give `--flux-queue` what it needs: --flux-mode fast."),
    ("Standalone mode requires flux_size == 0", CONNECTOR, "Use flux_size == 0."),
    ("The flux model requires at least 2 inputs", REQUEST, "Send at least 2 inputs."),
    ("Flux does not support late chunks", REQUEST, "Send the request without late chunks, or use a model that supports it."),
    ("Each item in 'flux_parts' must be a dictionary", CONNECTOR, "Correct `flux_parts`. Each item in 'flux_parts' must be a dictionary."),
    ("The tier spin must be a dictionary", KERNEL, f"Correct `spin` in {HOLDER.format('')}: it must be a dictionary."),
    ("Image aspect ratio must be below 200", PROCESSOR, "Change the request, as vLLM says: Image aspect ratio must be below 200."),
    ("Unix --flux-seed requires one socket a GPU; got 1", KERNEL, "Give `--flux-seed` what it needs: one socket a GPU."),
    ("The clip is longer than 9 seconds", PROCESSOR, "Change the request, as vLLM says: The clip is longer than 9 seconds."),
    ("Rank `r` must be positive", ADAPTER, "Correct `r` in the adapter's `adapter_config.json`: it must be positive."),
]  # fmt: skip


@pytest.mark.parametrize(("said", "where", "order"), RULES)
def test_a_rule_becomes_an_order(said, where, order):
    assert finding(said, where, **GIVEN).fixes[0].summary == order


@pytest.mark.parametrize("index", range(len(table("phrases")["rules"])))
def test_each_rule_is_needed(index, monkeypatch):
    rules = table("phrases")["rules"]
    monkeypatch.setitem(table("phrases"), "rules", rules[:index] + rules[index + 1 :])
    assert any(
        order not in (fix.summary for fix in finding(said, where, **GIVEN).fixes)
        for said, where, order in RULES
    )


def test_a_key_outside_any_list_is_taken_out_of_the_command():
    assert "flux_rate" not in edits(finding("flux_rate does not apply", KERNEL, **GIVEN).fixes[0])
    assert '"spin": "up"' in edits(finding("flux_rate does not apply", KERNEL, **GIVEN).fixes[0])


@pytest.mark.parametrize(
    ("said", "where"),
    [
        ("block_table must be contiguous", KERNEL),
        ("Flux does not support late chunks", CONNECTOR),
        ("Invalid flux specification: 'triggers'", CONNECTOR),
        ("Image aspect ratio must be below 200", PROCESSOR | {"function": "profile_run"}),
        ("AssertionError: Expected 32 frames, but only got 17 of them", PROCESSOR),
        ("api_key must be longer", CONNECTOR),
    ],
)
def test_a_rule_that_the_user_cannot_or_should_not_keep_gives_no_order(said, where):
    fixes = finding(said, where).fixes
    assert not [fix for fix in fixes if fix.basis == "cure" or fix.summary.startswith("Change the request")]


def test_a_checkpoints_rule_is_only_a_test():
    first = finding("flux_step must be even", CHECKPOINT).fixes[0]
    assert (first.basis, first.summary) == (
        "test",
        "Correct `flux_step` in the model's `config.json`: it must be even.",
    )


@pytest.mark.parametrize(
    ("said", "arguments", "change"),
    [
        (
            "Flux requires a BF16 or FP8-e4m3 cache",
            {"kv_cache_dtype": "fp8_e5m2"},
            "--kv-cache-dtype fp8_e4m3",
        ),
        ("Flux runs only with NixlConnector", GIVEN, '"kv_connector": "NixlConnector"'),
    ],
)
def test_a_value_that_the_message_offers_in_its_own_spelling_is_taken(said, arguments, change):
    assert change in edits(finding(said, KERNEL, **arguments).fixes[0])


def test_the_messages_own_remedy_goes_before_its_rule():
    said = "flux_form='short' requires hints for each part. Render with flux_form='long' instead."
    assert finding(said, REQUEST).fixes[0].summary == "Render with flux_form='long' instead."


def test_a_key_that_the_message_describes_goes_before_its_whole_option():
    given = {
        "kv_connector": "FluxConnector",
        "kv_connector_extra_config": {"bidirectional_xfer": True, "a": 1},
    }
    first = finding(
        "Bidirectional KV transfer is not supported here.", KERNEL, kv_transfer_config=given
    ).fixes[0]
    assert edits(first).endswith('"kv_connector_extra_config": {"a": 1}}')


def test_a_format_in_capitals_is_not_the_users_value():
    root = finding("For FP8 layers, only plain scales are supported.", KERNEL, kv_cache_dtype="fp8")
    assert "drop --kv-cache-dtype" not in [edits(fix) for fix in root.fixes if fix.basis == "cure"]


def answer(message):
    body = {"error": {"message": message, "type": "BadRequestError", "code": 400}}
    return [
        fix.summary for fix in triage(f"openai.BadRequestError: Error code: 400 - {body!r}").root_cause.fixes
    ]


@pytest.mark.parametrize("tail", [" must be flat", " is too big (parameter=flux_size_mb, value=9)"])
def test_a_client_is_told_the_servers_rule_where_that_names_no_field(tail):
    assert answer(f"The flux{tail}")[0].startswith("Change the request, as the server says: The flux")


def test_a_prompt_that_the_server_repeats_is_no_advice():
    said = answer("[{'type': 'odd', 'msg': 'Odd', 'input': 'My diary. Use a flux_x that must be short'}]")
    assert not any("flux_x" in each or "diary" in each for each in said)


def test_the_rest_of_an_answers_body_is_no_part_of_its_advice():
    assert answer("Flux is off. Start it with --flux-mode to get it.") == [
        "Start it with --flux-mode to get it."
    ]


def test_a_requests_renamed_field_is_no_option_of_the_server():
    said = "VLLMValidationError: Parameter `normalize` was removed; use `use_activation` instead."
    assert finding(said, REQUEST).fixes[0].summary.startswith("Correct `normalize` in the request")


def test_a_limit_that_the_message_gives_becomes_the_value():
    said = "Flux max_num_seqs exceeds the index: got 900, maximum is 512."
    assert edits(finding(said, KERNEL, max_num_seqs=900).fixes[0]) == "--max-num-seqs 512"


@pytest.mark.parametrize(("ranks", "changes"), [(8, ["--tensor-parallel-size 4"]), (1, [])])
def test_a_share_that_a_kernel_refuses_is_tested_with_fewer_ranks(ranks, changes):
    fixes = finding("The flux size 192 is not a multiple of 128", KERNEL, tensor_parallel_size=ranks).fixes
    assert [edits(fix) for fix in fixes if "share" in fix.summary] == changes


def test_a_remedy_that_is_spelled_out_goes_before_a_drop():
    said = "Flux does not support 'ngram'; use --flux-plain for plain timing."
    first = finding(said, speculative_config={"method": "ngram"}).fixes[0]
    assert first.summary == "Use --flux-plain for plain timing."


def test_a_key_with_dots_is_placed_in_what_holds_it():
    given = {"additional_config": {"flux.gate_count": 2}}
    fix = finding("flux.gate_count requires the flat_gate mode", **given).fixes[0]
    assert fix.summary.startswith("Give `flux.gate_count` in `--additional-config` what it needs")


@pytest.mark.parametrize(
    ("key", "opening"), [("ttft", "Write `time_to_first_token` in place of `ttft`"), ("tt", "In place of")]
)
def test_an_unknown_key_gets_the_known_one_that_it_is_short_for(key, opening):
    said = f"custom_histogram_buckets: unknown family '{key}'; known families: ['time_to_first_token', 'total_tokens']"
    summary = first(said, "config/observability.py", version="0.36.0", custom_histogram_buckets={key: [1]})
    assert summary.startswith(opening)
    assert "in `--custom-histogram-buckets`" in summary


def test_a_user_is_not_told_to_choose_the_models_head_size():
    said = "Flux needs head_size in multiples of 64"
    loading = info("Starting to load model org/model...")
    raised = traceback(f"ValueError: {said}", **at("v1/attention/ops/rocm_flux.py:__post_init__"))
    fixes = triage(start("0.36.0") + loading + raised).root_cause.fixes
    assert not any(each.summary.startswith("Use head_size") for each in fixes)
