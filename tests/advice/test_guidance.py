"""A signature's fixes and the general steps come in one order, and each says what to expect of it."""

import pytest

from tests.logs import logged, start, traceback
from vllm_triage import triage
from vllm_triage.advice.steps import surroundings, words
from vllm_triage.advice.steps.model import Step
from vllm_triage.parsing.model import Hit
from vllm_triage.signatures.model import FixRule

STUCK = start("0.34.0") + logged(traceback("ValueError: gauge stuck at 7 today. Pass --enable-lora."))
PROSE = {"summary": "Prose."}
CHANGE = {"summary": "Change.", "set": {"--max-num-seqs": 4}}
TEST = {"summary": "Test.", "basis": "test", "set": {"--enforce-eager": True}}
LOOK = {"summary": "Look.", "basis": "test"}
ASKED = "Add `--enable-lora`, as the message asks."


@pytest.fixture
def around(monkeypatch):
    steps = []
    monkeypatch.setattr(surroundings, "steps", lambda situation: steps)
    return steps


def summaries(root):
    return [fix.summary for fix in root.fixes]


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ([PROSE], [ASKED, "Prose."]),
        ([{"summary": "Look into `enable_lora`."}], [ASKED]),
        ([CHANGE, PROSE], ["Change.", ASKED, "Prose."]),
        ([{"summary": "Same.", "set": {"--enable-lora": True}}], ["Same."]),
        ([CHANGE, {"summary": "Weighed.", "set": {"--enable-lora": True}, "versions": "<0.5"}], ["Change."]),
    ],
)
def test_a_step_sharpens_a_signature(signature, around, own, expected):
    assert summaries(triage(STUCK, signatures=[signature(fixes=own)]).root_cause) == expected


@pytest.mark.parametrize(
    ("confidence", "more", "count"), [("high", "", 1), ("medium", "", 2), ("high", " Or set VLLM_FLUX=1.", 3)]
)
def test_a_sure_cure_stands_alone_unless_the_message_offers_a_variable(
    signature, around, confidence, more, count
):
    log = STUCK.replace("--enable-lora.\n", f"--enable-lora.{more}\n")
    root = triage(log, signatures=[signature(fixes=[CHANGE], confidence=confidence)]).root_cause
    assert len(root.fixes) == count


def test_a_leading_step_goes_between_cures_and_tests(signature, around):
    around += [Step(FixRule(summary="Last.")), Step(FixRule(summary="Leads."), leads=True)]
    root = triage(STUCK, signatures=[signature(fixes=[PROSE, TEST, LOOK])]).root_cause
    assert summaries(root) == [ASKED, "Prose.", "Leads.", "Test.", "Last.", "Look."]
    assert [fix.basis for fix in root.fixes] == ["cure", "cure", "test", "test", "test", "test"]


def test_the_message_comes_before_its_surroundings(around):
    around.append(Step(FixRule(summary="Around.")))
    assert summaries(triage(STUCK).root_cause) == [ASKED, "Around."]


def test_a_reason_and_its_line_show_only_with_their_step(around):
    line = Hit(None, 1, "the gauge was cold", {})
    futile = FixRule(summary="Futile.", remove=("--enable-sleep-mode",))
    around += [Step(None, {"what": "cold"}, "It was {what}.", (line,)), Step(futile, reason="It slept.")]
    root = triage(STUCK).root_cause
    assert root.explanation.endswith("It was cold.")
    assert root.evidence[-1].text == line.text


@pytest.mark.parametrize(
    ("reworded", "own", "first"),
    [
        ("Install it via `pip install acme-gauge`.", PROSE, "Install `acme-gauge`"),
        ("Install it via `pip install acme-gauge`.", CHANGE, "Change."),
        ("No probe. Check gauge_url and the scheme.", TEST, "Check gauge_url"),
        ("No probe. Check gauge_url and the scheme.", PROSE, "Prose."),
    ],
)
def test_what_vllm_says_of_a_librarys_error_leads_where_the_signature_has_less(
    signature, reworded, own, first
):
    log = (
        traceback("GaugeError: gauge stuck at 7 today", path="acme/gauge.py")
        + "\nThe above exception was the direct cause of the following exception:\n\n"
        + traceback(f"RuntimeError: {reworded}", statement="raise RuntimeError(")
    )
    root = triage(start("0.34.0") + logged(log), signatures=[signature(fixes=[own])]).root_cause
    assert summaries(root)[0].startswith(first)


def test_a_known_fault_of_a_device_spares_reading_the_message(monkeypatch):
    monkeypatch.setattr(words, "steps", lambda _: pytest.fail("the message was read"))
    log = start() + logged(traceback("RuntimeError: CUDA error: an illegal memory access was encountered"))
    assert triage(log).root_cause.signature == "illegal-memory-access"
