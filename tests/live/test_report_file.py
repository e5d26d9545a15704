import json
from dataclasses import replace

import pytest

from tests.live.logs import CRASH
from vllm_triage import Fix, triage
from vllm_triage.live.report_file import SMALLEST_LIMIT, ReportFile, fitted
from vllm_triage.live.safe_writer import rendered


def bloated(command):
    report = triage(CRASH.replace("coils", "字" * 3000))
    fixes = tuple(Fix(summary=f"Remedy {number}.", command=command) for number in range(9))
    root = replace(report.root_cause, fixes=fixes, explanation="Because. " * 600)
    return replace(report, root_cause=root, fallout=report.fallout * 30)


@pytest.mark.parametrize("format_name", ["text", "json", "markdown"])
def test_the_first_fix_survives(format_name):
    text = fitted(bloated("vllm serve org/model"), format_name, False, 4096)
    assert len(text) <= 4096
    assert b"Remedy 0." in text


@pytest.mark.parametrize("limit", [SMALLEST_LIMIT, 3000, 4096])
def test_json_stays_whole_and_a_command_is_never_cut(limit):
    report = bloated("vllm serve " + "--option " * 900)
    data = fitted(report, "json", False, limit)
    assert len(data) <= limit
    assert json.loads(data)["root_cause"]["fingerprint"] == report.root_cause.fingerprint
    assert b"--option" not in data


def test_another_file_is_not_shortened(tmp_path):
    ReportFile(str(tmp_path / "report")).write(bloated("vllm"), "json", False)
    assert (tmp_path / "report").read_text() == rendered(bloated("vllm"), "json", False)
