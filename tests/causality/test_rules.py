"""Every rule is needed, and leaves the parsed log alone."""

import dataclasses

import pytest

from tests.causality import evidence_scenarios, scenarios, stall_scenarios  # noqa: F401  (They register.)
from tests.logs import start, worker_failed
from vllm_triage.causality.rule import name_of
from vllm_triage.causality.rules import INCIDENT_RULES, RUN_RULES, TIE_RULES
from vllm_triage.investigation import Investigation

SCENARIOS = scenarios.SCENARIOS
RULES = {name_of(rule): (rules, rule) for rules in (TIE_RULES, RUN_RULES, INCIDENT_RULES) for rule in rules}


# By the scenarios too, or a rule taken off its list would take its test with it.
@pytest.mark.parametrize("name", RULES | SCENARIOS)
def test_a_rules_scenario_holds_with_it_and_fails_without(name):
    SCENARIOS[name]()
    rules, rule = RULES[name]
    place = rules.index(rule)
    del rules[place]
    try:
        with pytest.raises(AssertionError):
            SCENARIOS[name]()
    finally:
        rules.insert(place, rule)


def test_a_parsed_log_cannot_be_altered():
    investigation = Investigation()
    investigation.add_text([(start() + worker_failed("ValueError: odd")).encode()])
    (run,) = investigation.logs()[0].runs
    with pytest.raises(dataclasses.FrozenInstanceError):
        run.failures[0].count = 2
    with pytest.raises(AttributeError):
        run.failures[0].errors[0].message = ""
    with pytest.raises(TypeError):
        run.facts.values["model"] = ""
