"""Steps from the values that the code handles, where its refusal lists none."""

import pytest

from tests.advice.test_origins import MODEL, RESTORE, at, first
from tests.advice.test_requests import first_fix
from tests.advice.test_words import edits, finding
from vllm_triage.knowledge import checks
from vllm_triage.knowledge.tables import table

SAID = "Unsupported flux kind: round"


@pytest.fixture
def handles(monkeypatch):
    def with_values(*values, **more):
        rows = {"checks": {"Unsupported flux": {"0.30.0": {"after": " kind: ", "values": [*values], **more}}}}
        monkeypatch.setattr(checks, "table", lambda name: rows if name == "choices" else table(name))

    return with_values


def test_they_end_the_step_for_the_input_that_was_read(handles):
    handles("flat", "thin")
    order = "Serve a checkpoint with another flux kind than `round`. vLLM handles these: flat, thin."
    assert first(SAID, MODEL) == order + RESTORE


def test_they_end_a_step_from_a_rule(handles):
    handles("flat", "thin", after=" type: ")
    order = first("Unsupported flux type: 'round'", "config/flux.py")
    assert order == "Give another flux type than `round`. vLLM handles these: flat, thin."


def test_a_request_gets_them(handles):
    handles("flat", "thin")
    assert first_fix(SAID) == "In place of `round` in the request, give one of these: flat, thin."


def test_the_variable_that_gave_the_value_is_named(handles):
    handles("flat", "thin", variable="FLUX_KIND")
    assert first(SAID, "flux.py") == "In place of `round` in `FLUX_KIND`, give one of these: flat, thin."


def test_the_users_option_gets_the_nearest(handles):
    handles("flat", "rounds")
    fix = finding(SAID, at("flux.py"), additional_config={"kind": "round"}).fixes[0]
    assert edits(fix) == '--additional-config {"kind": "rounds"}'


@pytest.mark.parametrize(
    "given",
    [
        {"additional_config": {"kind": "round", "gate_kind": "round"}},
        {"additional_config": {"form": "round"}},
        {},
    ],
)
def test_no_option_is_corrected_unless_it_alone_has_the_value_and_the_name(handles, given):
    handles("flat", "thin")
    assert not first(SAID, "flux.py", **given).startswith("In place of")


@pytest.mark.parametrize(
    ("said", "values"),
    [
        (SAID, ["flat", "round"]),
        (SAID, [f"kind{each}" for each in range(17)]),
        (f"{SAID}. Valid kinds: thick", ["flat"]),
    ],
)
def test_the_table_yields_where_it_is_wrong_or_long_or_the_message_has_a_list(handles, said, values):
    handles(*values)
    assert "vLLM handles" not in first(said, MODEL)


def test_the_table_knows_a_real_refusal():
    root = finding("Unsupported OTLP protocol 'http/json' is configured", at("tracing/otel.py"), "0.36.0")
    assert (
        "`OTEL_EXPORTER_OTLP_TRACES_PROTOCOL`, give one of these: grpc, http/protobuf"
        in root.fixes[0].summary
    )


def test_an_option_whose_values_are_known_is_left_to_other_steps(handles):
    handles("flat", "thin", after=" format: ")
    assert "flat, thin" not in first("Unsupported flux format: round", "flux.py", load_format="round")
