"""The wrapper around stand-ins that hang, or only seem to."""

import json
import os
import signal
import sys
import time

import pytest

from tests.live.logs import MESSAGE, START
from tests.live.processes import TRIAGE, environment, is_running, script, wait_until
from tests.live.stand_ins import (
    HANGS,
    READY,
    StandIn,
    check_cause,
    download_stalled,
    loading,
    lock_held,
    needs_stacks,
    worker_stopped_while_serving,
)

LIMIT = 2


def wrapper(*options):
    return [*TRIAGE, "run", "--format", "json", "--stall-after", str(LIMIT), *map(str, options), "--"]


def first_report(server):
    return wait_until(lambda: server.process.stderr.reports, lambda: server.process.stderr.text)[0]


@needs_stacks
@pytest.mark.parametrize(("hang", "stuck", "term"), HANGS, ids=[each[0].__name__ for each in HANGS])
def test_a_hang_is_named_and_ended_with_the_reason_kept(start, tmp_path, hang, stuck, term):
    server = hang(start, tmp_path, wrapper=wrapper("--on-stall", "stop", "--report", tmp_path / "report"))
    pids = [each.pid for each in server.processes()]
    assert server.process.wait() == 1
    assert not any(map(is_running, pids))
    kept = json.loads((tmp_path / "report").read_text())
    assert kept == server.process.stderr.reports[-1]
    check_cause(kept, stuck, term)
    assert (kept["ending"], kept["root_cause"]["stall"]["seconds"] >= LIMIT) == ("crashed", True)
    if hang is lock_held:
        assert is_running(server.holder.pid)


def test_as_text_a_stall_that_is_stopped_is_not_reported_twice(start, tmp_path):
    run = worker_stopped_while_serving(
        start, tmp_path, wrapper=wrapper("--on-stall", "stop", "--format", "text")
    ).process
    assert run.wait() == 1
    assert run.stderr.text.count("kill -CONT") == 1
    assert "the report above stands. Worker_TP1 is stopped" in run.stderr.text


def test_a_stall_is_reported_once_and_so_is_its_end(start, tmp_path):
    server = worker_stopped_while_serving(start, tmp_path, wrapper=wrapper("--report", tmp_path / "report"))
    run = server.process
    check_cause(first_report(server), "Worker_TP1", "stopped")
    time.sleep(2 * LIMIT)
    assert (len(run.stderr.reports), "has ended" in run.stderr.text) == (1, False)
    os.kill(server.pid_of("Worker_TP1"), signal.SIGCONT)
    run.stderr.wait_for("the stall has ended")
    wait_until(lambda: '"no_failure"' in (tmp_path / "report").read_text(), "the report to be withdrawn")
    run.popen.send_signal(signal.SIGINT)
    wait_until(lambda: len(run.stderr.reports) == 2, "the last report")
    last = run.stderr.reports[-1]
    assert (last["verdict"], "and recovered" in str(last["notes"])) == ("no_failure", True)


@needs_stacks
def test_a_download_that_resumes_has_recovered(start, tmp_path):
    server = download_stalled(start, tmp_path, wrapper=wrapper())
    check_cause(first_report(server), "Worker_TP0", "download")
    server.feed.is_flowing = True
    server.process.stderr.wait_for("the stall has ended")


@pytest.mark.parametrize(("number", "ending"), [(signal.SIGINT, "stopped"), (signal.SIGKILL, "crashed")])
def test_the_stall_stays_the_cause_when_someone_ends_the_command(start, tmp_path, number, ending):
    server = worker_stopped_while_serving(start, tmp_path, wrapper=wrapper())
    first_report(server)
    os.kill(server.pid if number == signal.SIGINT else server.pid_of("APIServer"), number)
    assert server.process.popen.wait() == 128 + number
    last = wait_until(lambda: server.process.stderr.reports[1:], "the last report")[-1]
    check_cause(last, "Worker_TP1", "stopped")
    assert last["ending"] == ending


def test_a_cause_that_vllm_names_later_outranks_the_stall(start, tmp_path):
    (tmp_path / "vllm").write_text(script("print(START); input(); print(CAUSE + WRAPPER); sys.exit(1)")[-1])
    run = start([*wrapper(), sys.executable, tmp_path / "vllm", "serve", "org/model"])
    assert wait_until(lambda: run.stderr.reports, "the stall")[0]["root_cause"]["stall"]
    assert run.finish("\n") == 1
    last = run.stderr.reports[-1]
    assert (last["root_cause"]["message"], "no progress" in last["notes"][-1]) == (MESSAGE, True)
    assert "has ended" not in run.stderr.text


@needs_stacks
def test_probes_that_are_answered_do_not_hide_a_hang_and_idle_time_is_not_counted(start, tmp_path):
    server = StandIn(start, tmp_path, "probed", wrapper=wrapper()).wait_for("/metrics")
    time.sleep(3 * LIMIT)
    assert not server.process.stderr.text
    asked_at = time.monotonic()
    server.tell("request")
    stall = first_report(server)["root_cause"]["stall"]
    assert LIMIT <= stall["seconds"] <= time.monotonic() - asked_at + 1


def test_work_that_goes_on_is_never_a_stall(start, tmp_path):
    how = {"wrapper": wrapper("--on-stall", "stop")}
    servers = [
        download_stalled(start, tmp_path / "download", is_flowing=True, **how),
        loading(StandIn(start, tmp_path / "compile", "compile", **how)),
        StandIn(start, tmp_path / "generation", "silent-generation", **how).wait_for(READY),
    ]
    servers[-1].tell("request")
    others = [start([*how["wrapper"], "sleep", "600"])]
    time.sleep(4 * LIMIT)
    runs = [*(each.process for each in servers), *others]
    assert [(each.popen.poll(), each.stderr.text) for each in runs] == [(None, "")] * len(runs)


def test_without_py_spy_a_start_that_stands_still_is_found_and_an_idle_server_is_left_alone(start, tmp_path):
    blind = [
        sys.executable,
        "-c",
        "import shutil; shutil.which = lambda *_, **__: None; from vllm_triage.cli.main import main; main()",
    ]
    how = {"wrapper": [*blind, *wrapper()[len(TRIAGE) :]]}
    idle = StandIn(start, tmp_path / "idle", "plain", **how).wait_for(READY)
    report = first_report(download_stalled(start, tmp_path / "download", **how))
    assert (bool(report["root_cause"]["stall"]), "pip install py-spy" in str(report["notes"])) == (True, True)
    time.sleep(2 * LIMIT)
    assert idle.process.stderr.text == ""


def test_new_words_are_progress_and_a_repeated_line_is_not(start):
    source = """
        print(START)
        for word in "one two three four five six seven eight nine ten".split() + ["again"] * 1000:
            print(time.time(), "the launcher says", word)
            time.sleep(0.5)
    """
    run = start([*wrapper("--on-stall", "stop"), *script(source)])
    assert run.wait() == 1
    assert "again" in run.stdout.text


def test_silence_proves_nothing_of_a_vllm_that_is_out_of_sight(start, tmp_path):
    (tmp_path / "log").write_text(START)
    near, far = (
        start([*wrapper("--on-stall", "stop"), "bash", "-c", f"cat {tmp_path}/log; exec -a {name} sleep 600"])
        for name in ("sleep", "docker")
    )
    assert near.wait() == 1
    time.sleep(LIMIT)
    assert (far.popen.poll(), far.stderr.text) == (None, "")


def test_a_script_that_has_ended_its_vllm_is_left_alone(start, tmp_path):
    (tmp_path / "vllm").write_text(
        script("print(START); [(print('at', 'x' * each), time.sleep(0.2)) for each in range(25)]")[-1]
    )
    launcher = [
        "sh",
        "-c",
        '"$@"; echo over; sleep 600',
        "sh",
        sys.executable,
        tmp_path / "vllm",
        "serve",
        "org/model",
    ]
    run = start([*wrapper(), *launcher])
    run.stdout.wait_for("over")
    time.sleep(3 * LIMIT)
    assert run.stderr.text == ""


def test_the_work_of_a_ray_worker_counts_although_ray_started_it(start, tmp_path):
    source = "import os, time\nwhile os.write(2, bytes(50_000)): time.sleep(0.1)"
    words = ["bash", "-c", 'exec -a ray::RayWorkerWrapper "$0" -Sc "$1" 2>/dev/null', sys.executable, source]
    worker = start(words, env=environment(PYTHONHOME=sys.base_prefix))
    line = f"(RayWorkerWrapper pid={worker.pid}) INFO 10-01 08:00:01 [model_runner.py:1] Starting to load model org/model..."
    (tmp_path / "vllm").write_text(script(f"print(START + {line!r}); input()")[-1])
    run = start([*wrapper("--on-stall", "stop"), sys.executable, tmp_path / "vllm", "serve", "org/model"])
    run.stdout.wait_for("Starting to load")
    time.sleep(3 * LIMIT)
    assert run.stderr.text == ""
    worker.popen.send_signal(signal.SIGSTOP)
    assert run.wait() == 1
    assert f"kill -CONT {worker.pid}" in run.stderr.text
    assert is_running(worker.pid)


def test_a_vllm_that_hangs_after_a_crash_is_stopped_too(start, tmp_path):
    (tmp_path / "vllm").write_text(script("print(CRASH); time.sleep(600)")[-1])
    run = start([*wrapper("--on-stall", "stop"), sys.executable, tmp_path / "vllm", "serve", "org/model"])
    assert run.wait() == 1
    assert run.stderr.reports[-1]["root_cause"]["message"] == MESSAGE


def test_a_fault_in_the_watch_does_not_cost_the_report(start):
    faulty = """
from vllm_triage.cli.main import main
from vllm_triage.live.stall_watch import StallWatch
StallWatch.poll = lambda _: 1 / 0
main()
"""
    run = start([sys.executable, "-c", faulty, "run", "--", *script("input(); print(CRASH); sys.exit(3)")])
    run.stderr.wait_for("stalls are no longer watched for")
    assert (run.finish("\n"), MESSAGE in run.stderr.text) == (3, True)


@pytest.mark.parametrize("seconds", [0, -1, "nan"])
def test_a_period_that_cannot_work_is_refused(cli, seconds):
    status, _, err = cli("run", "--stall-after", seconds, "--on-stall", "stop", "--", "true")
    assert (status, "--stall-after" in err) == (2, True)
