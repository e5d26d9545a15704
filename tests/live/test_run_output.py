"""Output that outlives the wrapper, or that can't be written."""

import os
import resource
import subprocess
import sys

import pytest

from tests.live.processes import PATIENCE, ROOT, TRIAGE, script, wait_until

RUN = [*TRIAGE, "run", "--format", "json", "--"]


def launcher(folder):
    """It leaves a server behind, which counts on both streams from the start until the file `end` exists."""
    return script(f"""
        if os.fork():
            sys.exit(0)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        count = 0
        while not os.path.exists("{folder}/end"):
            os.write(1, b"out %d\\n" % count)
            os.write(2, b"err %d\\n" % count)
            count += 1
            time.sleep(0.005)
        os.write(1, b"x" * 300_000 + b"\\n")
        with open("{folder}/count", "w") as file:
            file.write(str(count))
    """)


def count_at_the_end(folder):
    (folder / "end").touch()
    path = folder / "count"
    return int(wait_until(lambda: path.exists() and path.read_text(), "the server's own end"))


@pytest.mark.parametrize("terminal", [(), ("stdout", "stderr")], ids=["pipes", "terminal"])
def test_a_server_left_running_lives_and_loses_no_line(start, tmp_path, terminal):
    # A shell keeps the session, and so the terminal, after the wrapper has gone.
    run = start(
        ["sh", "-c", '"$@"; echo wrapper left $?; read _', "sh", *RUN, *launcher(tmp_path)], terminal=terminal
    )
    out, err = run.screen or run.stdout, run.screen or run.stderr
    out.wait_for("wrapper left 0")
    count = count_at_the_end(tmp_path)
    out.wait_for("x" * 300_000)
    run.finish("\n")  # The outputs close, so nothing of ours is left either.
    for name, output in (("out", out), ("err", err)):
        lines = [line for line in output.text.splitlines() if line.startswith(name)]
        assert lines == [f"{name} {number}" for number in range(count)]
    assert "still running" in err.reports[-1]["notes"][-1]


def test_a_server_left_running_outlives_a_full_disk(start, tmp_path):
    with open("/dev/full", "w") as full:
        run = start([*RUN, *launcher(tmp_path)], stdout=full, stderr=full)
    assert run.popen.wait(PATIENCE) == 0
    assert count_at_the_end(tmp_path) > 0


def test_a_server_with_a_log_of_its_own_does_not_keep_ours_open(start):
    run = start([*RUN, "sh", "-c", "sleep 600 >/dev/null 2>&1 &"])
    assert run.wait() == 0


def test_lost_output_is_told_at_once_and_counted_in_the_report(start):
    with open("/dev/full", "w") as full:
        run = start([*RUN, *script("print('a' * 999); input(); print('b' * 999); sys.exit(3)")], stdout=full)
    run.stderr.wait_for("stdout is being lost: No space left on device")
    assert run.finish("\n") == 3
    assert run.stderr.text.count("being lost") == 1
    assert "2,000 bytes of stdout could not be written" in run.stderr.reports[-1]["notes"][-1]


def test_where_stderr_is_full_too_the_terminal_is_told(start):
    with open("/dev/full", "w") as full:
        run = start([*RUN, "echo", "hello"], terminal=("stdin",), stdout=full, stderr=full)
    assert run.wait() == 0
    assert "output is being lost" in run.screen.text


def test_a_gap_is_marked_once_there_is_room_again(tmp_path):
    source = f"""
import resource
from vllm_triage.live.forwarder import Outflow
outflow = Outflow(1)
for limit, data in ((10, b"0123456789abc"), (10, b"de"), ({resource.getrlimit(resource.RLIMIT_FSIZE)[1]}, b"next")):
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))
    outflow.send(data)
"""
    with open(tmp_path / "log", "w") as log:
        subprocess.run([sys.executable, "-c", source], stdout=log, cwd=ROOT, check=True)
    reason = os.strerror(27)
    assert (
        tmp_path / "log"
    ).read_text() == f"0123456789\nvllm-triage: 5 bytes are missing here: {reason}\nnext"
