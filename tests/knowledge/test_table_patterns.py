"""A table's pattern is run only where its plain text is present, which changes no answer."""

import re

import pytest

from tests.logs import CORPUS
from vllm_triage.knowledge import tables

TEXT = "\n".join(path.read_text(errors="replace")[-3000:] for path in CORPUS)


@pytest.mark.parametrize(
    ("name", "section", "key"),
    [
        ("features", "features", "path"),
        ("features", "features", "words"),
        ("clues", "releases", "pattern"),
        ("frames", "phases", "pattern"),
        ("readers", "readers", "frame"),
    ],
)
def test_patterns_are_ruled_out_only_where_they_do_not_match(name, section, key):
    patterns = [row[key] for row in tables.table(name)[section] if key in row]
    assert sum(tables.may_match(each, "nothing") for each in patterns) < len(patterns) / 4
    for each in patterns:
        found = re.search(each, TEXT, re.MULTILINE)
        assert not found or tables.may_match(each, found[0]), each
