"""Steps from the rule that a refusal states."""

import pytest

from tests.advice.test_words import KERNEL, edits, finding
from vllm_triage.knowledge.tables import table

REQUEST = {"path": "vllm/entrypoints/openai/protocol.py", "function": "check"}
CONNECTOR = {"path": "vllm/distributed/flux/config.py", "function": "read"}
CHECKPOINT = {"path": "vllm/models/flux/configs.py", "function": "read"}
ADAPTER = {"path": "vllm/lora/peft_helper.py", "function": "read"}
EXTRA = {"kv_connector_extra_config": {"spin": "up", "flux_rate": 2, "tiers": [{"flux_depth": 1}]}}
GIVEN = {"kv_transfer_config": {"kv_connector": "FluxConnector", **EXTRA}}
HOLDER = "`kv_connector_extra_config{}` in `--kv-transfer-config`"

RULES = [
    ("tier has unsupported fields: flux_depth", KERNEL, f"Take `flux_depth` out of {HOLDER.format('.tiers')}, or correct its spelling."),
    ("The pool is shared; flux_rate does not apply", KERNEL, f"Take `flux_rate` out of {HOLDER.format('')}."),
    ("Unknown way 'up'; valid options: 'left', 'right'. See the manual.", KERNEL, f"In place of `up` in {HOLDER.format('.spin')}, give one of these: 'left', 'right'."),
    ("Unsupported flux mode 'odd'", CONNECTOR, "Give another flux mode than `odd`."),
    ("One of texts or images must be provided", REQUEST, "Give one of texts or images in the request."),
    ("Cannot set both `flux_a` and `flux_b`", REQUEST, "Keep either `flux_a` or `flux_b` in the request, and take the other out."),
    ("--flux-a conflicts with --flux-b", KERNEL, "Keep either `--flux-a` or `--flux-b`, and take the other out."),
    ("flux_a and flux_b are mutually exclusive", CONNECTOR, "Keep either `flux_a` or `flux_b`, and take the other out."),
    ("tier config must include 'kind'", KERNEL, "Add `kind` to the tier config."),
    ("flux_port is required for peers", CONNECTOR, "Give `flux_port` a value."),
    ("tier flux_size must be positive, got 0", CONNECTOR, "Correct `flux_size`: it must be positive."),
    ("flux_ids length (2) must match the frames", REQUEST, "Correct `flux_ids` in the request: its length (2) must match the frames."),
    ("--flux-queue requires --flux-mode fast", KERNEL, "Give `--flux-queue` what it needs: --flux-mode fast."),
    ("Standalone mode requires flux_size == 0", CONNECTOR, "Use flux_size == 0."),
    ("The flux model requires at least 2 inputs", REQUEST, "Send at least 2 inputs."),
    ("Flux does not support late chunks", REQUEST, "Send the request without late chunks, or use a model that supports it."),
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
        ("The model does not support the Flux API", REQUEST),
        ("Invalid flux specification: 'triggers'", CONNECTOR),
        ("api_key must be longer", CONNECTOR),
    ],
)
def test_a_rule_that_the_user_cannot_or_should_not_keep_gives_no_cure(said, where):
    assert not [fix for fix in finding(said, where).fixes if fix.basis == "cure"]


def test_a_checkpoints_rule_is_only_a_test():
    first = finding("flux_heads must be even", CHECKPOINT).fixes[0]
    assert (first.basis, first.summary) == (
        "test",
        "Correct `flux_heads` in the model's `config.json`: it must be even.",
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
