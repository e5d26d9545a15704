import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.logs import start, worker_failed
from vllm_triage import Analyzer, InputError, TriageError, triage, triage_file

LOG = start(tensor_parallel_size=2) + worker_failed("ValueError: the flux is odd")


def test_text_bytes_and_open_files_give_the_same_report(tmp_path):
    path = tmp_path / "crash.log"
    path.write_text(LOG, encoding="utf-16")
    with path.open("rb") as binary, path.open() as wrongly_decoded:
        reports = [triage(each) for each in (LOG, LOG.encode(), io.StringIO(LOG), binary, wrongly_decoded)]
    assert reports == [reports[0]] * 5
    assert (reports[0].root_cause.source, triage_file(path).root_cause.source) == (None, str(path))


@pytest.mark.parametrize("path", ["crash.log", "/var/log/vllm", Path("crash.log")])
def test_a_path_points_to_triage_file(path):
    with pytest.raises(TriageError, match="triage_file"):
        triage(path)


@pytest.mark.parametrize(
    "call",
    [lambda: triage(""), lambda: triage(b" \n\n"), lambda: triage(None), triage_file, lambda: triage_file(3), lambda: Analyzer().report(), lambda: Analyzer().feed(3)],
)  # fmt: skip
def test_unusable_input_raises_a_triage_error(call):
    with pytest.raises(TriageError):
        call()


def test_an_analyzer_reports_as_the_log_grows():
    analyzer = Analyzer()
    analyzer.feed(start())
    assert analyzer.report().verdict == "no_failure"
    analyzer.feed(LOG[len(start()) : -10])
    assert analyzer.report().root_cause.message == "the fl"
    analyzer.feed(LOG[-10:])
    assert analyzer.report().root_cause.message == "the flux is odd"


def test_the_report_has_the_fields_of_the_contract():
    report = triage(LOG).to_dict()
    assert report.keys() >= {
        "schema_version",
        "verdict",
        "ending",
        "root_cause",
        "fallout",
        "other_failures",
        "facts",
    }
    assert report["root_cause"].keys() >= {
        *("signature", "category", "title", "explanation", "confidence", "exception", "message", "statement"),
        *("line", "source", "processes", "fatal", "evidence", "fingerprint", "fixes"),
    }
    assert report["root_cause"]["evidence"][-1] == {
        "source": None,
        "line": 7,
        "text": "ValueError: the flux is odd",
    }
    assert report["schema_version"] == 1
    facts = report["facts"]
    assert (facts["vllm_version"], facts["model"], facts["tensor_parallel_size"], facts["gpu_name"]) == (
        "0.14.1",
        "org/model",
        2,
        None,
    )


def test_a_triage_imports_nothing_heavy():
    triage(LOG)  # A checkout compiles its catalogue on first use.
    heavy = "{'pydantic', 'yaml', 'rich', 'httpx', 'vllm', 'click'}"
    code = f"import sys, vllm_triage; vllm_triage.triage({LOG!r}); print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_the_analyzer_keeps_its_sources_apart():
    analyzer, half = Analyzer(), len(LOG) - 10
    analyzer.feed(LOG[:half], source="stdout")
    analyzer.feed("some other line\n", source="stderr")
    analyzer.feed(LOG[half:], source="stdout")
    root = analyzer.report().root_cause
    assert (root.source, root.line, root.message) == ("stdout", 7, "the flux is odd")


def test_a_report_writes_itself_as_the_command_does(cli):
    report = triage(LOG)
    assert report.to_text() == cli(stdin=LOG.encode(), env={**os.environ, "COLUMNS": "100"})[1]
    assert report.to_markdown() == cli("--format", "markdown", stdin=LOG.encode())[1]
    assert "decided by: earliest-best-witness" in report.to_text(verbose=True)


def test_data_with_no_log_in_it_is_an_error_alone_and_a_note_beside_a_log():
    data = '{"status": "success", "data": {"result": []}}'
    with pytest.raises(InputError, match="no field holds"):
        triage(data)
    analyzer = Analyzer()
    analyzer.feed(data, source="query.json")
    analyzer.feed(LOG)
    assert analyzer.report().notes[0].startswith("query.json is JSON")
