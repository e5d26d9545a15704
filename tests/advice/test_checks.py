"""Steps from the conditions above a `raise`."""

import json

import pytest

from tests.advice.test_words import CHECKS, cures, edits, finding
from tests.logs import info, logged, traceback
from vllm_triage import triage
from vllm_triage.knowledge import checks
from vllm_triage.knowledge.releases import known_releases, parse_release, value_in
from vllm_triage.knowledge.tables import table

SAID = "Flux is not supported here"
TP, DCP = "--tensor-parallel-size", "--decode-context-parallel-size"
MTP = {"method": "mtp", "num_speculative_tokens": 2}


@pytest.fixture
def check(monkeypatch):
    def with_ways(ways, key=SAID, since="0.30.0"):
        rows = {"checks": {key: {since: ways}}, "twins": table("checks")["twins"]}
        monkeypatch.setattr(checks, "table", lambda name: rows if name == "checks" else table(name))

    return with_ways


def speculating(**keys):
    return f"--speculative-config {json.dumps(MTP | keys)}"


WAYS = [
    # Each relation.
    ("--enable-dbo off", {"enable_dbo": True}, ["drop --enable-dbo"]),
    ("--enable-prefix-caching off", {}, ["--no-enable-prefix-caching"]),
    ("VLLM_USE_DEEP_GEMM off", {}, ["VLLM_USE_DEEP_GEMM 0"]),
    ("--enable-expert-parallel on", {}, ["--enable-expert-parallel"]),
    ("--otlp-traces-endpoint set", {}, ["Set `--otlp-traces-endpoint`, which vLLM's check needs."]),
    ('--dtype in ["bfloat16"]', {"dtype": "half"}, ["--dtype bfloat16"]),
    ('--kv-cache-dtype in ["fp8", "auto"]', {"kv_cache_dtype": "fp8_e5m2"}, ["drop --kv-cache-dtype"]),
    ('--moe-backend not-in ["triton"]', {"moe_backend": "triton"}, ["drop --moe-backend"]),
    (f"{TP} in [1, 2, 8]", {"tensor_parallel_size": 4}, [f"{TP} 2"]),
    (f"{TP} not-in [1]", {}, [f"{TP} 2"]),
    (f"{TP} <= 1", {"tensor_parallel_size": 4}, [f"drop {TP}"]),
    (f"{TP} divisor 20", {"tensor_parallel_size": 8}, [f"{TP} 4"]),
    ("--max-num-seqs <=", {"max_num_seqs": 9}, ["Lower `--max-num-seqs`, which is over vLLM's limit."]),
    ("--max-num-active-seqs <= 4", {}, []),
    ("--max-num-seqs > 0", {"max_num_seqs": -1}, ["drop --max-num-seqs"]),
    ('--max-loras <= {"of": "--max-num-seqs"}', {"max_loras": 8, "max_num_seqs": 4}, ["--max-loras 4"]),
    ("--max-model-len >= 9000", {"max_model_len": 512}, ["Raise `--max-model-len` if the model allows more."]),
    ("--device-ids other", {"device_ids": [0, 0]}, [f"Correct `--device-ids`: {SAID}.", "drop --device-ids"]),
    ("--device-ids other", {}, []),
    ('--quantization in ["awq", "fp8", "gptq", "quark", "torchao"]', {}, []),
    ('--quantization in ["awq", "fp8", "gptq", "quark", "torchao"]', {"quantization": "odd"}, ["drop --quantization"]),
    # Keys of JSON options.
    ("--speculative-config.parallel_drafting off", {"speculative_config": MTP | {"parallel_drafting": True}}, [speculating(parallel_drafting=False)]),
    ("--speculative-config.parallel_drafting off", {}, []),
    ("--speculative-config.prompt_lookup_max > 0", {"speculative_config": MTP | {"prompt_lookup_max": -1}}, ["Set `prompt_lookup_max` in `--speculative-config` to more than 0."]),
    ('--profiler-config.profiler not-in ["torch"]', {"profiler_config": {"profiler": "torch", "max_iterations": 2}}, ["drop --profiler-config"]),
    ('--spec-method in ["dspark"]', {"speculative_config": MTP}, ["drop --speculative-config"]),
    ("--attention-backend unset", {"attention_config": {"backend": "TRITON_ATTN"}}, ["drop --attention-config"]),
    # Several goals: only those that are missed.
    (f"{DCP} <= 1 & --enable-dbo off", {"enable_dbo": True}, ["drop --enable-dbo"]),
    ("--enable-lora off & --enable-dbo off", {"enable_dbo": True, "enable_lora": True}, ["drop --enable-lora drop --enable-dbo"]),
    ("--enable-prefix-caching off & ?", {}, []),
    ("--enable-dbo off", {}, []),
    # Several ways: what the user gave, and then what is cheapest to lose.
    ("VLLM_USE_DEEP_GEMM off | --enable-dbo off", {"enable_dbo": True}, ["drop --enable-dbo", "VLLM_USE_DEEP_GEMM 0"]),
    (f"{TP} <= 1 | --enable-dbo off", {"enable_dbo": True, "tensor_parallel_size": 2}, ["drop --enable-dbo", f"drop {TP}"]),
    ('--load-format in ["pt"] | --enable-dbo off', {"enable_dbo": True}, ["drop --enable-dbo"]),
    # Outer conditions.
    (" || --enable-prefix-caching off", {}, []),
    (" || --enable-dbo off", {"enable_dbo": True}, ["drop --enable-dbo"]),
    (' || --load-format in ["pt"]', {"load_format": "dummy"}, []),
    ("--enable-dbo off || --enable-lora off", {"enable_dbo": True, "enable_lora": True}, ["drop --enable-dbo"]),
]  # fmt: skip


@pytest.mark.parametrize(("ways", "arguments", "expected"), WAYS)
def test_a_way_out_becomes_a_cure(check, ways, arguments, expected):
    check(ways)
    assert cures(finding(SAID, **arguments)) == expected


def test_a_limit_or_list_is_read_from_the_message(check):
    check('--max-num-seqs <= {"after": "room for "}')
    assert cures(finding(f"{SAID}: room for 12.", max_num_seqs=64)) == ["--max-num-seqs 12"]
    check('--kv-cache-dtype in {"after": "it has "}')
    assert cures(finding(f"{SAID}: it has ('fp8_e5m2',)", kv_cache_dtype="fp8")) == [
        "--kv-cache-dtype fp8_e5m2"
    ]


def test_a_step_from_the_words_that_leaves_the_check_failing_goes(check):
    said, given = f"{SAID}: it requires max_num_seqs=64", {"max_num_seqs": 128}
    assert cures(finding(said, **given)) == ["--max-num-seqs 64"]
    check("--max-num-seqs <= 8")
    assert cures(finding(said, **given)) == ["--max-num-seqs 8"]


def test_a_namesake_of_an_option_is_not_taken_for_it(check):
    where = {"path": "vllm/model_executor/models/flux.py", "function": "forward"}
    said = f"{SAID}: it requires block_size=4"
    assert "--block-size 4" in cures(finding(said, where, enable_dbo=True))
    check("--enable-dbo off")
    assert cures(finding(said, where, enable_dbo=True)) == ["drop --enable-dbo"]


def test_an_order_to_lower_gets_its_value(check):
    check("--max-num-seqs <= 8")
    assert cures(finding(f"{SAID}. Reduce max_num_seqs.", max_num_seqs=64))[0] == "--max-num-seqs 8"
    check("VLLM_MAX_N_SEQUENCES >= 8")
    assert cures(finding(f"{SAID}. Set VLLM_MAX_N_SEQUENCES to suit."))[0] == "VLLM_MAX_N_SEQUENCES 8"


def test_a_value_that_the_message_quotes_goes_before_a_drop(check):
    check('--load-format in ["pt"] | --enable-dbo off')
    assert cures(finding(f"{SAID}, but for 'pt'", enable_dbo=True)) == [
        "--load-format pt",
        "drop --enable-dbo",
    ]


def test_a_signature_is_not_outdone_by_the_messages_offer_to_lift_a_safeguard():
    said = (
        "RuntimeError: NIXL compatibility hash mismatch. Local: a, Remote: b. Disable this check using "
        """--kv-transfer-config '{"kv_connector_extra_config": {"enforce_handshake_compat": false}}'"""
    )
    root = finding(said, kv_transfer_config={"kv_connector": "NixlConnector", "kv_role": "kv_both"})
    assert root.signature == "nixl-peers-incompatible"
    assert "enforce_handshake_compat" not in edits(root.fixes[0])


def test_an_outer_condition_of_an_error_that_refuses_nothing_is_a_test(check):
    check(" || --enable-dbo off", "Flux timed out on the way")
    root = finding(
        "RuntimeError: Flux timed out on the way", {**CHECKS, "statement": "raise error"}, enable_dbo=True
    )
    assert (edits(root.fixes[0]), root.fixes[0].basis) == ("drop --enable-dbo", "test")


def test_a_row_holds_only_for_its_releases_its_place_and_vllm(check):
    check("VLLM_USE_DEEP_GEMM off", f"arg_utils:create_engine_config @ {SAID}")
    assert cures(finding(SAID)) == ["VLLM_USE_DEEP_GEMM 0"]
    assert not cures(finding(SAID, version="0.29.0"))
    assert not cures(finding(SAID, {**CHECKS, "function": "other"}))
    assert not cures(finding(SAID, {**CHECKS, "path": "transformers/arg_utils.py"}))


def test_pydantic_names_the_class_in_place_of_the_frame(check):
    said = "Flux is not supported on this platform"
    error = "pydantic_core._pydantic_core.ValidationError: 1 validation error for {}\n  Value error, " + said
    check("VLLM_USE_DEEP_GEMM off", f"cache:_validate @ {said}")
    assert cures(finding(error.format("CacheConfig"))) == ["VLLM_USE_DEEP_GEMM 0"]
    assert not cures(finding(error.format("ModelConfig")))


@pytest.mark.parametrize(
    "ways", ["--api-key off", "VLLM_API_KEY off", "--allowed-media-domains off", "VLLM_MAX_IMAGE_PIXELS <= 0"]
)
def test_no_way_out_lifts_a_safeguard(check, ways):
    check(ways)
    log = info("vLLM API server version 0.34.0") + logged(traceback(f"ValueError: {SAID}", **CHECKS))
    assert not any(ways.split()[0] in fix.summary for fix in triage(log).root_cause.fixes)


def test_what_the_message_asks_for_is_said_once(check):
    check("--otlp-traces-endpoint set")
    assert cures(finding(f"{SAID}: it requires --otlp-traces-endpoint")) == [
        "Set `--otlp-traces-endpoint`, which the message says is needed."
    ]


@pytest.mark.parametrize("ways", ["--max-num-seqs other", "VLLM_USE_DEEP_GEMM off"])
def test_beside_an_order_no_guess_is_added(check, ways):
    check(ways)
    root = finding(f"{SAID}. Reduce max_num_seqs.", max_num_seqs=64)
    assert cures(root) == ["Lower `--max-num-seqs`, which is 64."]


def test_without_the_command_a_key_is_named_in_words(check):
    check(" || --attention-config.hisparse_config unset")
    log = info("vLLM API server version 0.34.0") + logged(traceback(f"ValueError: {SAID}", **CHECKS))
    assert cures(triage(log).root_cause) == [
        "Go without `hisparse_config` in `--attention-config`, wherever it is set."
    ]


@pytest.mark.parametrize(
    ("said", "arguments", "expected"),
    [
        ("NotImplementedError: Qwen4Exp QSA currently requires BF16", {"dtype": "half"}, "--dtype bfloat16"),
        ("Dual CUDA streams are only supported on CUDA platforms.", {}, "VLLM_LORA_ENABLE_DUAL_STREAM 0"),
        ("Expert parallelism load balancing is not supported on this platform.", {"enable_eplb": True}, "drop --enable-eplb"),
    ],
)  # fmt: skip
def test_with_vllms_own_checks(said, arguments, expected):
    assert cures(finding(said, version="0.35.0", **arguments))[0] == expected


def test_dropping_a_value_does_not_outdo_a_signature_that_knows_how_to_get_it():
    said = "Unknown quantization method: gguf. Must be one of ['awq', 'fp8', 'gptq', 'quark', 'torchao']."
    root = finding(said, version="0.32.0", quantization="gguf")
    assert root.signature == "quantization-plugin-missing"
    assert not root.fixes[0].changes


def test_of_several_ways_none_outdoes_a_signature():
    said = "KeyError: 'invalid tool call parser: auto (chose from { hermes,mistral })'"
    where = {**CHECKS, "statement": "raise KeyError("}
    root = finding(said, where, "0.32.0", enable_auto_tool_choice=True, tool_call_parser="auto")
    assert root.signature == "unknown-parser"
    assert "drop" not in edits(root.fixes[0])


def test_every_row_can_be_read():
    relations = {"?", "on", "off", "set", "unset", "in", "not-in", "other", "multiple", "divisor"}
    rows = table("checks")["checks"]
    assert tuple(map(parse_release, table("checks")["releases"])) == known_releases()
    assert sum(bool(value_in((0, 10, 0), each)) for each in rows.values()) > 100
    for text in {ways for history in rows.values() for ways in history.values() if ways}:
        for goal in (goal for way in checks.parse_ways(text) for goal in way.goals):
            assert goal.relation in relations | {"<", "<=", ">", ">="}, text


def test_another_programs_variable_is_not_unset_on_a_guess(check):
    check(" || OTEL_FLUX_ENDPOINT unset")
    assert "drop OTEL_FLUX_ENDPOINT" not in map(edits, finding(SAID).fixes)


def test_a_value_that_the_user_never_gave_is_not_called_refused(check):
    check('--config-format not-in ["auto"]')
    assert not any("--config-format" in fix.summary for fix in finding(SAID).fixes)


def test_of_several_values_the_one_that_the_message_offers_is_taken(check):
    check('--attention-backend in ["FLASH_ATTN", "TRITON_ATTN"]')
    assert cures(finding(f"{SAID}; use TRITON_ATTN."))[0] == "--attention-backend TRITON_ATTN"


def test_an_assertion_that_refuses_nothing_makes_a_new_value_a_test(check):
    check(f"{TP} in [2]", key="Made five odd flux groups")
    fix = finding("AssertionError: Made five odd flux groups", tensor_parallel_size=4).fixes[0]
    assert (edits(fix), fix.basis) == (f"{TP} 2", "test")


def test_a_switch_that_the_user_turned_off_is_dropped_as_they_wrote_it(check):
    check("--disable-hybrid-kv-cache-manager other")
    fix = finding(SAID, disable_hybrid_kv_cache_manager=False).fixes[0]
    assert fix.summary.startswith("Drop `--no-disable-hybrid-kv-cache-manager`")


def test_a_setting_that_is_spelled_out_goes_before_a_feature_that_leads_to_the_check(check):
    check(" || --enable-dbo off")
    found = finding(f"{SAID} with --enable-sleep-mode", enable_dbo=True, enable_sleep_mode=True)
    assert cures(found) == ["drop --enable-sleep-mode", "drop --enable-dbo"]


def test_what_the_other_server_needs_changes_nothing_of_this_one(check):
    check("--block-size in [64]")
    said = f"{SAID}, so the decode instance needs --block-size=64"
    found = finding(said, kv_transfer_config={"kv_role": "kv_producer"})
    assert [each.partition(",")[0] for each in cures(found)] == ["On the decode server"]
