"""The pipe and the wrapper beside a real server that is stopped or killed."""

import os
import shlex
import signal

from tests.live.processes import PATIENCE, TRIAGE, wait_until
from tests.real_vllm.lab import RUN, comes_up, pid_of

TERMINAL = ("stdin", "stdout", "stderr")


def piped(lab):
    """`vllm serve 2>&1 | vllm-triage --tee`, and then both exit statuses."""
    line = f"{shlex.join(lab.command())} 2>&1 | {shlex.join([*TRIAGE, '--tee'])}"
    return ["bash", "-c", f"trap : INT; {line}; echo statuses ${{PIPESTATUS[*]}}"]


def test_ctrl_c_through_the_pipe_is_a_clean_stop(lab):
    shell = lab.start(piped(lab), terminal=TERMINAL)
    assert comes_up(shell)
    shell.screen.wait_for("no failure found so far, while serving")
    shell.press(b"\x03")
    shell.wait()
    assert "stopped on purpose" in shell.screen.text
    assert "statuses 0 0" in shell.screen.text


def test_ctrl_c_under_the_wrapper_is_a_clean_stop(lab):
    run = lab.start([*TRIAGE, "run", "--", *lab.command()], terminal=TERMINAL)
    assert comes_up(run)
    run.press(b"\x03")
    assert run.wait() == 0
    assert "stopped on purpose" in run.screen.text


def test_a_killed_worker_fails_the_wrapper(lab):
    run = lab.start([*RUN, *lab.command({"--distributed-executor-backend": "mp"})])
    assert comes_up(run)
    os.kill(pid_of(run, "Worker"), signal.SIGKILL)
    assert run.wait() == 1
    report = run.stderr.reports[-1]
    assert (report["verdict"], report["ending"]) == ("masked", "crashed")


def test_a_killed_engine_is_reported_once_by_the_pipe(lab):
    shell = lab.start(piped(lab))
    assert comes_up(shell)
    os.kill(pid_of(shell, "EngineCore"), signal.SIGKILL)
    wait_until(lambda: "cause not in log" in shell.stderr.text, "the report")
    assert shell.stderr.text.count("cause not in log") == 1


def test_the_wrapper_outlives_a_killed_api_server_and_names_its_orphans(lab):
    run = lab.start([*RUN, *lab.command()])
    assert comes_up(run)
    engine = pid_of(run, "EngineCore")
    os.kill(pid_of(run, "APIServer"), signal.SIGKILL)
    assert run.popen.wait(PATIENCE) == 137
    report = wait_until(lambda: run.stderr.reports, "the report")[-1]
    assert report["root_cause"]["signature"] == "observed-signal"
    assert f"(pid {engine})" in report["notes"][-1]
