"""Steps from what a check asks of the model's files or of the request."""

import pytest

from tests.advice.test_origins import MODEL, RESTORE, at, first
from tests.advice.test_words import edits, finding
from vllm_triage import triage
from vllm_triage.knowledge import checks
from vllm_triage.knowledge.releases import known_releases, parse_release
from vllm_triage.knowledge.tables import table

SAID = "Flux requires flat gates"
FROM_THE_WORDS = f"Serve a checkpoint with flat gates.{RESTORE}"
WHOSE = "Serve a checkpoint whose `config.json` has"


@pytest.fixture
def asks(monkeypatch):
    def with_ways(ways, key="Flux"):
        rows = {"checks": {key: {"0.30.0": ways}}}
        monkeypatch.setattr(checks, "table", lambda name: rows if name == "inputs" else table(name))

    return with_ways


@pytest.mark.parametrize(
    ("ways", "order"),
    [
        ('config.kind in ["flat", 2]', f'{WHOSE} `kind` set to "flat" or 2. If you edited'),
        ("config.bias off & config.rope.base >= 2", f"{WHOSE} `bias` off and `rope.base` at least 2."),
        ("? & config.a off | config.bias set", f"{WHOSE} `bias` set."),
        ("generation_config.gates on", "Serve a checkpoint whose `generation_config.json` has `gates` set."),
        ("config.a other & config.b off", f"Correct `a` or `b` in the model's `config.json`, or restore the publisher's: {SAID}."),
        ("config.flux_heads other", f"Serve a checkpoint with another `flux_heads` in its `config.json`: {SAID}. If you edited"),
        ('config.gates in ["round"]', f'{WHOSE} `gates` set to "round".'),
        ('config.gates in ["flat"]', FROM_THE_WORDS),
        ("? & config.bias off", FROM_THE_WORDS),
        ("request.stop off", FROM_THE_WORDS),
        ("config.b off & config.c off & config.d off & config.h off", FROM_THE_WORDS),
    ],
)  # fmt: skip
def test_the_source_adds_the_key_its_value_or_its_file(asks, ways, order):
    asks(ways)
    assert first(SAID, MODEL).startswith(order)


def test_a_message_that_demands_nothing_gets_the_keys(asks):
    asks("config.bias off")
    assert first("Flux went odd", MODEL).startswith(f"{WHOSE} `bias` off")


@pytest.mark.parametrize(
    ("said", "place"), [("Flux must be divisible by 8", MODEL), (SAID, "benchmarks/serve.py")]
)
def test_the_keys_are_not_blamed_where_other_inputs_count(asks, said, place):
    asks("config.bias off")
    assert "`bias`" not in first(said, place)


def test_an_override_of_the_key_is_dropped_and_the_file_left_alone(asks):
    asks("config.bias off")
    fixes = finding(SAID, at(MODEL), hf_overrides={"bias": True, "other": 1}).fixes
    assert (edits(fixes[0]), fixes[0].basis) == ('--hf-overrides {"other": 1}', "cure")
    assert not any(WHOSE in each.summary for each in fixes)


def test_the_fields_of_a_request_that_the_check_reads_are_a_test(asks):
    asks("? & request.n <= 1 | request.stop off | config.bias off")
    fix = triage("openai.BadRequestError: Error code: 400 - Flux went odd.\n").root_cause.fixes[0]
    assert fix.summary == "Correct `n` or `stop` in the request, or leave it out: Flux went odd."
    assert fix.basis == "test"


def test_the_table_covers_every_release_and_names_only_inputs():
    assert tuple(map(parse_release, table("inputs")["releases"])) == known_releases()
    texts = {ways for history in table("inputs")["checks"].values() for ways in history.values() if ways}
    goals = (goal for text in texts for way in checks.parse_ways(text) for goal in way.goals)
    assert {goal.setting.partition(".")[0] for goal in goals} == {
        "",
        "config",
        "generation_config",
        "request",
    }


def test_an_option_that_gives_the_key_is_blamed_in_place_of_the_file(asks):
    asks("config.bias off")
    order = first(SAID, MODEL, mm_processor_kwargs={"bias": True})
    assert order.startswith("Correct `bias` in `--mm-processor-kwargs`")


def test_the_file_is_not_blamed_while_any_override_is_in_doubt(asks):
    asks("config.bias off")
    fixes = finding(SAID, at(MODEL), hf_overrides={"other": 1}).fixes
    assert not any(WHOSE in each.summary for each in fixes)
