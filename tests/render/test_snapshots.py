"""Whole reports, word for word. UPDATE_SNAPSHOTS=1 rewrites them after a change that is meant."""

import json
import os
from pathlib import Path

import pytest

from tests.logs import CORPUS
from vllm_triage import triage

SNAPSHOTS = Path(__file__).with_name("snapshots")
WRITERS = {
    ".txt": lambda report: report.to_text(),
    ".verbose": lambda report: report.to_text(width=80, verbose=True),
    ".md": lambda report: report.to_markdown(),
    ".json": lambda report: json.dumps(report.to_dict(), indent=1) + "\n",
}


@pytest.mark.parametrize("snapshot", sorted(SNAPSHOTS.iterdir()), ids=lambda path: path.name)
def test_a_report_reads_as_it_did(snapshot):
    (log,) = (each for each in CORPUS if each.stem == snapshot.stem)
    written = WRITERS[snapshot.suffix](triage(log.read_bytes()))
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(written, encoding="utf-8")
    assert written == snapshot.read_text(encoding="utf-8")
