"""What `inspect --save` kept of a real vLLM names the same cause, alone and beside the log."""

import pytest

from tests.logs import CORPUS, expectation
from vllm_triage.investigation import Investigation

INSPECTED = [log for log in CORPUS if log.with_suffix(".inspect.txt").exists()]


@pytest.mark.parametrize("with_log", [False, True], ids=["alone", "with the log"])
@pytest.mark.parametrize("log", INSPECTED, ids=lambda log: log.stem)
def test_the_cause_and_the_stuck_process(log, with_log):
    investigation = Investigation()
    for path in [log.with_suffix(".inspect.txt"), *[log] * with_log]:
        investigation.add_text([path.read_bytes()], path.name)
    root = investigation.report().root_cause
    found = {"signature": root and root.signature, "stuck": list(root.stall.stuck) if root else []}
    assert found == expectation(log)["inspected"]
