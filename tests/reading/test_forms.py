"""Every core and captured case keeps its verdict and root in every form."""

import pytest

from tests.forms import FORMS, LINE_FOR_LINE, each_line
from tests.logs import CORPUS, SHARED_CASES, needs_shared_cases, root_of, shared_labels, worker_failed
from vllm_triage import triage
from vllm_triage.parsing.reading.lines import LineReader


def assert_same_in_every_form(path):
    text = path.read_bytes().decode()
    clean = triage(text)
    for name, form in FORMS.items():
        report = triage(form(text))
        if name == "lost indentation":
            assert repr(root_of(report)).replace(" ", "") == repr(root_of(clean)).replace(" ", ""), name
        else:
            assert root_of(report) == root_of(clean), name
        if name in LINE_FOR_LINE and clean.root_cause:
            assert report.root_cause.line == clean.root_cause.line, name


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.stem)
def test_corpus(path):
    assert_same_in_every_form(path)


@needs_shared_cases
@pytest.mark.parametrize("name", [label["file"] for label in shared_labels("core")] or [None])
def test_core_cases(name):
    assert_same_in_every_form(SHARED_CASES / "core" / name)


@pytest.mark.parametrize("lead", ["[pod/{}/server] ", "{}  | ", "Oct 01 08:00:00 {} vllm[4]: "])
def test_the_same_pid_in_two_pods_is_two_processes(lead):
    pods = [worker_failed(f"ValueError: the {what} is odd").splitlines() for what in ("flux", "spin")]
    log = "".join(
        f"{lead.format('alpha')}{one}\n{lead.format('beta')}{other}\n"
        for one, other in zip(*pods, strict=True)
    )
    report = triage(log)
    found = {
        each.message: each.processes[0]
        for each in (report.root_cause, *report.fallout, *report.other_failures)
    }
    assert found["the flux is odd"].startswith("alpha/")
    assert found["the spin is odd"].startswith("beta/")


def test_slurm_tasks_are_told_apart():
    tasks = [
        each_line(lambda _, line, task=task: f"{task}: {line}")("hello\n" + worker_failed("ValueError: odd"))
        for task in (0, 1)
    ]
    log = b"".join(
        line
        for pair in zip(*(each.splitlines(keepends=True) for each in tasks), strict=True)
        for line in pair
    )
    assert triage(log).root_cause.processes == ("task 0/Worker_TP0", "task 1/Worker_TP0")


def test_a_progress_bars_carriage_returns_are_not_line_ends():
    assert triage("bar 1\rbar 2\rbar 3\nValueError: odd\n").root_cause.line == 2


@pytest.mark.parametrize(("heading", "indent"), [("Caused by:", "    "), ("Caused by these errors:", "  ")])
def test_rusts_numbered_causes_are_no_task_labels(heading, indent):
    log = [heading, f"{indent}0: no tokenizer", f"{indent}1: no such file"]
    lines = LineReader("log").feed("\n".join(log).encode(), final=True)
    assert [(host, text) for _, host, text, _ in lines] == [("", each) for each in log]
