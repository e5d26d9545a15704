import pytest

from vllm_triage import triage
from vllm_triage.causality.reasoning import run_context
from vllm_triage.errors import SignatureError
from vllm_triage.investigation import Investigation
from vllm_triage.signatures.catalogue import load_catalogue
from vllm_triage.signatures.loading import compile_catalogue, load
from vllm_triage.signatures.matching import warned_lines

LOG = """\
INFO 01-01 00:00:00 [core.py:1] starting
WARNING 01-01 00:00:01 [gauge.py:1] the gauge reads 7
WARNING 01-01 00:00:02 [gauge.py:1] the gauge reads 8
"""
GAUGE = {"line": r"gauge reads (?P<reading>\d+)"}


def warned(folder, text):
    catalogue = load_catalogue(folder)
    investigation = Investigation(catalogue)
    investigation.add_text([text.encode()])
    logs = investigation.logs()
    context = run_context(logs[0].runs[0], logs[0], logs, catalogue)
    return [(hit.line, match.signature.id, match.captures) for hit, _, match in warned_lines(context)]


def test_a_warning_finds_its_first_line_and_makes_no_failure_of_it(signature):
    folder = signature(role="warning", match=GAUGE)
    assert warned(folder, LOG) == [(2, "gauge-stuck", {"reading": "7"})]
    assert triage(LOG, signatures=folder).verdict == "no_failure"


def test_a_warning_heeds_its_conditions(signature):
    assert warned(signature(role="warning", match=GAUGE | {"absent": "starting"}), LOG) == []


def test_a_warning_never_explains_a_crash(signature):
    report = triage("ValueError: the gauge reads 7", signatures=signature(role="warning", match=GAUGE))
    assert (report.verdict, report.root_cause.signature) == ("located", None)


def test_fits_needs_the_general_signature_to_match_too(signature):
    folder = signature(refines="out-of-memory", match={"fits": "out-of-memory", "message": "gauge"})
    found = [
        triage(f"RuntimeError: {said}", signatures=folder).root_cause.signature
        for said in ("CUDA out of memory in the gauge", "CUDA out of memory", "the gauge is full")
    ]
    assert found == ["gauge-stuck", "out-of-memory", None]


def test_fits_names_a_signature_that_is_refined(signature):
    with pytest.raises(SignatureError, match="which `refines` must name too"):
        load_catalogue(signature(match={"fits": "out-of-memory"}))


def test_a_group_named_like_a_fact_wins_for_users_and_is_refused_among_the_built_in(signature):
    folder = signature(match={"message": r"gauge (?P<architecture>sm_\d+)"}, explanation="On {architecture}.")
    log = "INFO 01-01 00:00:00 [model.py:1] Resolved architecture: AcmeForCausalLM\nValueError: gauge sm_120"
    assert triage(log, signatures=folder).root_cause.explanation == "On sm_120."
    with pytest.raises(SignatureError, match="the group architecture hides the fact"):
        compile_catalogue(load([folder]))


def test_an_empty_version_range_is_refused(signature):
    with pytest.raises(SignatureError, match=r"match\.versions: '' is no version range"):
        load_catalogue(signature(match=GAUGE | {"versions": ""}))


def test_a_pattern_that_recurses_without_end_is_named(signature):
    with pytest.raises(SignatureError, match=r"the pattern '\(\?R\)'"):
        triage("ValueError: anything", signatures=signature(match={"message": "(?R)"}))
