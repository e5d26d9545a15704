from textwrap import indent

import pytest

from tests.tools.sources import release
from tools import build_tables

RAISE = 'raise ValueError(f"Unsupported kind of flux gate: {kind}")'


def entries(tmp_path, body, version="0.20.0"):
    source = 'import os\nKINDS = ("flat", "thin")\ndef run(kind, other):\n' + indent(body, "    ") + "\n"
    table = build_tables.build([release(tmp_path, version, files={"flux.py": source})], ["choices"])
    return [each[version] for each in table["choices"]["checks"].values()]


@pytest.mark.parametrize(
    "body",
    [
        f"if kind not in KINDS:\n    {RAISE}",
        f"if kind.lower() != 'flat' and kind != 'thin':\n    {RAISE}",
        f"if kind == 'flat':\n    pass\nelif kind in ('thin', None):\n    pass\nelse:\n    {RAISE}",
        f"if other:\n    return\nif kind == 'flat':\n    return\nif kind == 'thin':\n    return\n{RAISE}",
    ],
)
def test_the_values_that_pass(tmp_path, body):
    (entry,) = entries(tmp_path, body)
    assert (entry["after"], sorted(entry["values"])) == (" kind of flux gate: ", ["flat", "thin"])


@pytest.mark.parametrize(
    "body",
    [
        f"if kind not in other:\n    {RAISE}",
        f"if kind.startswith('a'):\n    return\nif kind != 'flat':\n    {RAISE}",
        f"if kind == 'flat':\n    return\nif other:\n    {RAISE}",
        f"if kind == 'flat':\n    return\nif other():\n    return\nif kind == 'thin':\n    return\n{RAISE}",
        f"if kind == 'auto':\n    kind = other\nif kind not in KINDS:\n    {RAISE}",
        f"if kind != 3:\n    {RAISE}",
        'if kind != "flat":\n    raise ValueError(f"Unsupported kind of flux gate: {kind}; use flat")',
        'if kind != "flat":\n    raise ValueError(f"The flux gate ended in the state {kind}")',
    ],
)
def test_no_entry_for_a_list_that_is_open_or_told_or_not_about_a_choice(tmp_path, body):
    assert not entries(tmp_path, body)


def test_the_variable_that_gave_the_value(tmp_path):
    (entry,) = entries(
        tmp_path, f"kind = os.getenv('FLUX_KIND', 'flat').strip()\nif kind != 'flat':\n    {RAISE}"
    )
    assert entry["variable"] == "FLUX_KIND"
