"""`vllm-triage inspect` on stand-ins. It is only ever shown processes that the test started."""

import json
import os
import shutil
import signal
import sys

import psutil
import pytest

from tests.live.logs import CRASH, MESSAGE
from tests.live.processes import TRIAGE, script, wait_until
from tests.live.stand_ins import (
    HANGS,
    READY,
    StandIn,
    check_cause,
    download_stalled,
    loading,
    lock_held,
    needs_stacks,
    settled,
    weights_unreadable,
    worker_stopped_while_serving,
)
from vllm_triage import triage_file
from vllm_triage.cli.main import main
from vllm_triage.host import process_tree, py_spy


@pytest.fixture
def inspect(capsys):
    """The status, the report and stderr. It runs in this process, so that a test can limit what it sees."""

    def run(*arguments):
        with pytest.raises(SystemExit) as done:
            main(["inspect", "--format", "json", "--seconds", "1", *map(str, arguments)])
        out, err = capsys.readouterr()
        return done.value.code, json.loads(out) if out else None, err

    return run


@pytest.fixture(autouse=True)
def visible(monkeypatch):
    """All the processes that a search without a PID gets to see."""
    processes = []
    monkeypatch.setattr(process_tree, "own_processes", lambda: processes)
    return processes


@needs_stacks
@pytest.mark.parametrize(("hang", "stuck", "term"), HANGS, ids=[each[0].__name__ for each in HANGS])
def test_it_names_the_cause_of_a_hang_and_saves_enough_to_name_it_again(
    start, tmp_path, inspect, hang, stuck, term
):
    server = settled(hang(start, tmp_path))
    status, report, _ = inspect(server.pid, "--save", tmp_path / "seen")
    assert status == 1
    check_cause(report, stuck, term)
    again = triage_file(tmp_path / "seen").to_dict()["root_cause"]
    assert [again[name] for name in ("signature", "stall")] == [
        report["root_cause"][name] for name in ("signature", "stall")
    ]


@needs_stacks
def test_an_engine_that_spins_with_a_request_is_stalled(start, tmp_path, inspect):
    server = StandIn(start, tmp_path, "spinning").wait_for(READY)
    server.tell("request")
    wait_until((tmp_path / "spins").exists, "the request")
    status, report, _ = inspect(settled(server).pid, "--seconds", 3)
    assert (status, report["root_cause"]["phase"], report["decided_by"]) == (1, "serving", "long-silence")


def test_an_idle_server_is_no_failure(start, tmp_path, inspect):
    server = settled(StandIn(start, tmp_path, "plain").wait_for(READY))
    status, report, _ = inspect(server.pid_of("Worker_TP0"))
    assert (status, report["unfinished"], report["facts"]["model"]) == (0, None, "org/model")
    assert f"Watched 4 processes under pid {server.pid}" in str(report["notes"])


@pytest.mark.parametrize("work", ["compile", "download", "silent-generation"])
def test_work_that_goes_on_is_no_stall(start, tmp_path, inspect, work):
    if work == "download":
        server = download_stalled(start, tmp_path, is_flowing=True)
    else:
        server = loading(StandIn(start, tmp_path, work))
        server.tell("request")
    assert inspect(server.pid, "--seconds", 4)[0] == 0


def test_it_changes_no_process(start, tmp_path, inspect):
    server = settled(worker_stopped_while_serving(start, tmp_path))
    before = {each.pid: each.status() == psutil.STATUS_STOPPED for each in server.processes()}
    assert inspect(server.pid)[0] == 1
    assert {each.pid: each.status() == psutil.STATUS_STOPPED for each in server.processes()} == before
    os.kill(server.pid_of("Worker_TP1"), signal.SIGCONT)
    wait_until((tmp_path / "Worker_TP0-done").exists, "the answer")


def test_without_py_spy_it_still_finds_a_lock_and_says_how_to_get_stacks(
    start, tmp_path, inspect, monkeypatch
):
    server = settled(lock_held(start, tmp_path))
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    status, report, _ = inspect(server.pid)
    assert status == 1
    check_cause(report, "Worker_TP0", f"process {server.holder.pid}")
    assert any("pip install py-spy" in note for note in report["notes"])


def test_without_py_spy_a_blocked_read_is_found_and_an_idle_server_is_no_failure(
    start, tmp_path, inspect, monkeypatch
):
    blocked = settled(weights_unreadable(start, tmp_path / "a"))
    idle = settled(StandIn(start, tmp_path / "b", "plain").wait_for(READY))
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    check_cause(inspect(blocked.pid)[1], "Worker_TP0", "storage")
    assert inspect(idle.pid)[0] == 0


@pytest.mark.parametrize(
    ("complaint", "note"),
    [
        ("Permission Denied: Try running again with elevated permissions", "SYS_PTRACE"),
        ("Error: Unsupported version of Python: 3.99.0", "no stack of pid 1, 2: Unsupported version"),
    ],
)
def test_what_py_spy_cannot_do_is_told_once(tmp_path, monkeypatch, complaint, note):
    (tmp_path / "py-spy").write_text(f"#!/bin/sh\necho '{complaint}' >&2\nexit 1\n")
    (tmp_path / "py-spy").chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    dumps, [told] = py_spy.take_stacks([1, 2])
    assert (dumps, note in told) == ([], True)


def test_a_log_file_is_found_and_only_its_last_start_counts(start, tmp_path, inspect):
    (tmp_path / "log").write_text(CRASH)
    server = StandIn(start, tmp_path, "plain", log=tmp_path / "log").wait_for(READY)
    status, report, _ = inspect(settled(server).pid)
    assert (status, report["facts"]["vllm_version"]) == (0, "0.32.0")
    assert MESSAGE not in str(report)


def test_a_log_that_is_given_explains_a_hang_after_a_crash(start, tmp_path, inspect):
    (tmp_path / "log").write_text(CRASH)
    status, report, _ = inspect(start(script("input()")).pid, "--log", tmp_path / "log")
    assert (status, report["root_cause"]["message"]) == (1, MESSAGE)
    assert "None of these processes has a name of vLLM's." in report["notes"]


def test_without_a_log_the_version_is_the_installed_one(start, tmp_path, inspect):
    (tmp_path / "lib/python3.12/site-packages/vllm-0.21.1.dist-info").mkdir(parents=True)
    server = StandIn(start, tmp_path / "bin", "plain").wait_for(READY)
    assert inspect(server.pid, "--save", tmp_path / "seen")[1]["facts"]["vllm_version"] == "0.21.1"
    assert triage_file(tmp_path / "seen").facts.vllm_version == "0.21.1"


def test_secrets_stay_out_of_the_report_and_the_saved_file(start, tmp_path, inspect):
    options = ["--api-key", "plainwords", "--served-model-name", "otherwords"]
    server = worker_stopped_while_serving(start, tmp_path, options=options, HF_TOKEN="otherwords")
    _, report, _ = inspect(server.pid, "--save", tmp_path / "seen")
    saved = (tmp_path / "seen").read_text()
    assert "org/model" in saved
    assert not any(secret in text for secret in ("plainwords", "otherwords") for text in (saved, str(report)))


def test_without_a_pid_it_takes_the_only_server_or_lists_them(start, tmp_path, inspect, visible):
    status, _, err = inspect()
    assert (status, "found no vLLM" in err) == (2, True)
    first = StandIn(start, tmp_path / "a", "plain").wait_for(READY)
    visible += settled(first).processes()
    status, report, _ = inspect()
    assert (status, f"under pid {first.pid}" in str(report["notes"])) == (0, True)
    second = StandIn(start, tmp_path / "b", "plain", options=["--api-key", "plainwords"]).wait_for(READY)
    visible += second.processes()
    status, _, err = inspect()
    assert status == 2
    assert all(f"{each.pid}  vllm serve org/model" in err for each in (first, second))
    assert "plainwords" not in err


def test_the_workers_that_ray_started_are_inspected_with_the_server(start, tmp_path, inspect, visible):
    worker = start(["bash", "-c", "exec -a ray::RayWorkerWrapper sleep 600"])
    wait_until(lambda: psutil.Process(worker.pid).cmdline()[:1] == ["ray::RayWorkerWrapper"], "its title")
    worker.popen.send_signal(signal.SIGSTOP)
    visible += [psutil.Process(worker.pid), *StandIn(start, tmp_path, "plain").wait_for(READY).processes()]
    status, report, _ = inspect()
    assert (status, f"kill -CONT {worker.pid}" in str(report)) == (1, True)


def test_bad_input_gets_a_clear_error(start, tmp_path, inspect):
    ended = start(["true"])
    wait_until(lambda: psutil.Process(ended.pid).status() == psutil.STATUS_ZOMBIE, "its end")
    assert inspect(ended.pid)[::2] == (
        2,
        f"vllm-triage: process {ended.pid} has ended; give its log to `vllm-triage`\n",
    )
    assert "there is no process" in inspect(2**31 - 1)[2]
    status, report, err = inspect(start(["sleep", "600"]).pid, "--save", tmp_path / "no" / "file")
    assert (status, report["verdict"], "cannot write" in err) == (2, "no_failure", True)


def test_the_real_command_prints_text(start, tmp_path):
    server = worker_stopped_while_serving(start, tmp_path)
    inspect = start([*TRIAGE, "inspect", str(server.pid)])
    assert inspect.wait() == 1
    assert "Worker_TP1 is stopped" in inspect.stdout.text
