"""Steps for a connector and the instance on its other side."""

import pytest

from tests.advice.test_origins import first
from tests.logs import logged, ready
from vllm_triage import triage
from vllm_triage.knowledge.tables import table

CONNECTOR = "distributed/kv_transfer/flux.py"
GIVEN = {"kv_transfer_config": {"kv_role": "kv_producer"}}

DIFFERENCES = [
    ("The peer runs an older flux", "vLLM version"),
    ("The peer has 2 fluxes; both must run the same model", "model"),
    ("Flux peers have a different transfer_mode", "`kv_connector` and mode"),
    ("The flux has 2 heads per rank here and 4 on the peer", "`--tensor-parallel-size`"),
    ("The flux of a remote of another DCP kind is odd", "`--decode-context-parallel-size`"),
    ("Flux block_len mismatch: remote 1, local 2", "`--block-size`"),
    ("The remote flux has another cache layout or block size", "`--block-size`, attention backend"),
    ("A block of flux is not a multiple of the other side's", "`--block-size`"),
    ("The cache groups of producer and consumer differ", "model, speculative decoding and `--disable-hybrid-kv-cache-manager`"),
    ("The flux differs on the peer", "vLLM version, model, speculative decoding, parallel sizes and KV cache options"),
]  # fmt: skip


def is_answered(said, same):
    return first(said, CONNECTOR, **GIVEN) == f"Start both instances with the same {same}: {said}."


@pytest.mark.parametrize(("said", "same"), DIFFERENCES)
def test_both_sides_get_the_same_of_what_differs(said, same):
    assert is_answered(said, same)


@pytest.mark.parametrize("index", range(len(table("peers")["topics"])))
def test_each_topic_is_needed(index, monkeypatch):
    rows = table("peers")["topics"]
    monkeypatch.setitem(table("peers"), "topics", rows[:index] + rows[index + 1 :])
    assert not all(is_answered(*each) for each in DIFFERENCES)


def test_a_peer_that_does_not_answer_is_looked_for_at_its_address():
    order = first("RuntimeError: Could not reach the flux at tcp://10.0.0.2:5600", CONNECTOR, **GIVEN)
    assert (
        order
        == "Check that the other instance is up, and that this one can reach it at `tcp://10.0.0.2:5600`."
    )


@pytest.mark.parametrize(
    ("said", "place"),
    [
        ("The two fluxes differ", CONNECTOR),
        ("The peer has no flux", CONNECTOR),
        ("A producer needs a consumer without DCP or mixed-memory caches", CONNECTOR),
        ("The flux differs on the peer", "distributed/flux.py"),
    ],
)
def test_no_other_complaint_is_laid_at_the_peer(said, place):
    assert not first(said, place, **GIVEN).startswith("Start both")


@pytest.mark.parametrize(("given", "is_about_a_peer"), [(GIVEN, True), ({}, False)])
def test_a_line_without_frames_counts_only_with_a_connector(given, is_about_a_peer):
    report = triage(ready(**given) + logged("Error in the flux: the peer sent a different flux"))
    root = report.root_cause or report.other_failures[0]
    assert any(each.summary.startswith("Start both") for each in root.fixes) == is_about_a_peer


def test_what_the_peer_lacks_is_a_sign_of_a_difference():
    order = first("RuntimeError: peer a:1 registered no flux", CONNECTOR, **GIVEN)
    assert order.startswith("Check that both instances have the same vLLM version")


@pytest.mark.parametrize(
    ("place", "address"),
    [
        ("10.0.0.2:5600.", "10.0.0.2:5600"),
        ("tcp://[fd00::12:34]:5600", "tcp://[fd00::12:34]:5600"),
        ("redis://admin:12345@cache.example:6379", None),
        ("redis://admin:2024-word@cache.example:6379", None),
        ("08:15:30", None),
        ("worker.py:123", None),
    ],
)
def test_only_an_address_without_a_password_is_named(place, address):
    order = first(f"RuntimeError: Could not reach the flux at {place}", CONNECTOR, **GIVEN)
    assert order.partition("can reach it at ")[2] == (f"`{address}`." if address else "")


@pytest.mark.parametrize(
    ("said", "place", "order"),
    [
        ("Cannot map 8 local bytes onto 4 remote bytes", CONNECTOR, "Start both instances"),
        ("The two fluxes differ", "distributed/kv_transfer/flux.py:check_handshake", "Start both instances"),
        ("Flux lost connection to tcp://10.0.0.2:5600", CONNECTOR, "Check that the other instance is up"),
    ],
)
def test_other_signs_of_the_peer(said, place, order):
    assert first(said, place, **GIVEN).startswith(order)


def test_any_refusal_of_what_the_other_side_sent_of_itself_compares_the_two():
    said = "Engine 7 splits a cache group"
    assert first(said, f"{CONNECTOR}:add_remote_agent", **GIVEN).startswith(
        "Check that both instances have the same model, speculative decoding and `--disable-hybrid"
    )
    assert "both instances" in first(said, f"{CONNECTOR}:_flux_handshake", **GIVEN)
    assert "both instances" not in first(said, f"{CONNECTOR}:spin", **GIVEN)
    named = "Flux does not support pipeline parallelism"
    assert "both instances" not in first(
        named, f"{CONNECTOR}:add_remote_agent", pipeline_parallel_size=2, **GIVEN
    )


def test_a_message_for_the_other_role_asks_for_the_roles():
    assert "`kv_producer`" in first("Only prefill can get a flux", CONNECTOR, **GIVEN)
