"""What a report loads and compiles: most of a short run's time, and half of the time for 100 MB of traffic."""

import json
import subprocess
import sys

import pytest

from tests.logs import ANSWER, ready, traceback
from vllm_triage import triage

ROUTINE = ready() + ANSWER * 5000
LOGS = {
    "diagnosed": ROUTINE + traceback("RuntimeError: CUDA error: an illegal memory access was encountered"),
    "located": ROUTINE + traceback("ValueError: `max_num_seqs` is odd, so set it to something else"),
}
PROBE = """
import io, json, re, sys

at_import, compile = [], re.compile

def noting(*arguments, **keywords):
    if sys._getframe(1).f_code.co_name == "<module>":
        at_import.append(sys._getframe(1).f_globals["__name__"])
    return compile(*arguments, **keywords)

re.compile, sys.stdout = noting, io.StringIO()
from vllm_triage.cli.main import main
try:
    main(sys.argv[1:])
except SystemExit as end:
    json.dump([end.code, list(sys.modules), at_import], sys.__stdout__)
"""


@pytest.fixture(scope="module", params=LOGS)
def start(request, tmp_path_factory):
    log = tmp_path_factory.mktemp("start") / "vllm.log"
    log.write_text(LOGS[request.param])
    assert triage(log.read_text()).verdict == request.param  # A checkout compiles its tables on first use.
    status, modules, at_import = json.loads(subprocess.check_output([sys.executable, "-c", PROBE, log]))
    assert status == 1
    return set(modules), at_import


def test_no_slow_library_is_loaded(start):
    slow = {"dataclasses", "inspect", "datetime", "regex", "hyperscan", "click", "rich", "pydantic", "yaml"}
    slow.add("signal")
    assert not slow & start[0], "`vllm_triage.lazy` has a dataclass; import anything else where it is used"


def test_nothing_is_loaded_for_other_inputs(start):
    parts = (
        "reading.exports",
        "reading.archives",
        "reading.search",
        "evidence.containers",
        "stacks.snapshot",
    )
    assert not [
        name for name in start[0] if name.startswith("vllm_triage") and any(each in name for each in parts)
    ]


def test_no_pattern_is_compiled_by_an_import(start):
    assert not [name for name in start[1] if name.startswith("vllm_triage")], "use `lazy.pattern`"
