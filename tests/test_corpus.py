"""Whole logs against the whole catalogue: the project's own, and other people's where they are at hand."""

import importlib.util

import pytest

from tests.logs import CORPUS, SHARED_CASES, expectation, needs_shared_cases
from tools.score_corpus import judge
from vllm_triage import triage_file
from vllm_triage.signatures.catalogue import builtin_catalogue

# Each figure's floor, in percent.
ALWAYS = {"no crash": 100, "precision": 92, "sure": 95}
FLOORS = {
    "core": dict.fromkeys(["root", "category", "explained", "precision", "sure", "masked", "no crash"], 100),
    "injected": ALWAYS | {"root": 94, "explained": 100, "masked": 85, "quiet": 95},
    "logs": ALWAYS | {"root": 94, "category": 85, "explained": 70, "masked": 85, "quiet": 95},
    "issues": ALWAYS | {"root": 94, "category": 85, "explained": 60, "masked": 85, "quiet": 95},
    "mistakes": ALWAYS | {"cure": 90, "no false advice": 100, "quiet": 100},
    "probes": ALWAYS | {"cure": 90, "no false advice": 100, "quiet": 100},
    "recent": ALWAYS | {"cure": 80, "no false advice": 100, "quiet": 100},
    "stalls": {"stall": 90, "cure": 80, "quiet": 100, "no crash": 100},
}


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.stem)
def test_corpus(path):
    assert expectation(path)["origin"] == path.parent.name
    assert [figure for figure, is_right in judge(path, builtin_catalogue()) if not is_right] == []


@needs_shared_cases
@pytest.mark.parametrize("name", FLOORS)
def test_labelled_cases(name):
    specification = importlib.util.spec_from_file_location("score", SHARED_CASES.parent / "score.py")
    score = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(score)
    results = score.score(score.load(SHARED_CASES / name), score.product)
    figures = {figure: 100 * sum(results[figure]) / len(results[figure]) for figure in FLOORS[name]}
    assert {figure: value for figure, value in figures.items() if value < FLOORS[name][figure]} == {}


@needs_shared_cases
def test_a_whole_thread_yields_its_several_failures():
    report = triage_file(SHARED_CASES / "core" / "whole-thread.txt")
    categories = {each.category for each in (report.root_cause, *report.other_failures)}
    assert categories >= {"gpu-memory", "driver", "model-support"}
