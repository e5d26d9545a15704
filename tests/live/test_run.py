"""The wrapper's output, exit status and report."""

import os
import subprocess
import sys

import pytest

from tests.live.logs import ANSWER, CAUSE_LINE, CRASH, MESSAGE, START, WRAPPER
from tests.live.processes import PATIENCE, TRIAGE, environment, is_running, script, wait_until

RUN = [*TRIAGE, "run", "--format", "json"]


def test_streams_pass_through_apart_unchanged_and_unbuffered(start):
    source = """
        print("name?")
        os.write(2, b"\\xff 10%\\r")
        print("hello", input(), end="")
    """
    run = start([*RUN, "--", *script(source)])
    run.stdout.wait_for("name?\n")
    run.stderr.wait_for("10%\r")
    assert run.finish("vLLM\n") == 0
    assert run.stdout.text == "name?\nhello vLLM"
    assert run.stderr.data.startswith(b"\xff 10%\r\n{")
    assert [(each["verdict"], each["ending"]) for each in run.stderr.reports] == [("no_failure", "stopped")]


@pytest.mark.parametrize(
    ("source", "status", "verdict", "signature"),
    [
        ("sys.exit(7)", 7, "masked", "observed-exit"),
        ("os.kill(os.getpid(), signal.SIGKILL)", 137, "masked", "observed-signal"),
        ("os.kill(os.getpid(), signal.SIGTERM)", 143, "no_failure", None),
        ("print(CRASH); sys.exit(3)", 3, "located", None),
        ("print(START + READY + WORKER_DIED + ENGINE_DEAD)", 1, "masked", "process-died"),
        ("subprocess.run([sys.executable, '-c', '1 / 0'])", 0, "located", None),
        ("print(START + READY + REQUEST_ERROR + ANSWER)", 0, "no_failure", None),
    ],
)
def test_exit_status(start, source, status, verdict, signature):
    run = start([*RUN, "--", *script(source)])
    assert run.wait() == status
    [report] = run.stderr.reports
    assert (report["verdict"], (report["root_cause"] or {}).get("signature")) == (verdict, signature)


def test_a_command_that_cannot_start_gets_the_shells_statuses(start, tmp_path):
    missing = start([*RUN, "--", tmp_path / "nothing"])
    assert (missing.wait(), "cannot run" in missing.stderr.text) == (127, True)
    assert start([*RUN, "--", tmp_path]).wait() == 126


def test_half_a_line_on_one_stream_is_not_joined_to_the_other(start):
    source = """
        log = START + CAUSE
        print(log[:-20], end="")
        input()
        print(WRAPPER, end="", file=sys.stderr)
        input()
        print(log[-20:], end="")
        sys.exit(1)
    """
    run = start([*RUN, "--", *script(source)])
    run.stdout.wait_for("ValueError: the flux")
    run.write("\n")
    run.stderr.wait_for(WRAPPER)
    assert run.finish("\n") == 1
    report = run.stderr.reports[-1]
    root = report["root_cause"]
    assert (root["message"], root["source"], root["line"]) == (MESSAGE, "stdout", CAUSE_LINE)
    assert [(each["source"], each["line"]) for each in report["fallout"]] == [("stderr", 4)]


def test_one_destination_keeps_the_order_and_its_own_line_numbers(start):
    source = """
        for number, line in enumerate(CRASH.splitlines(True)):
            os.write(1 + number % 2, line.encode())
    """
    run = start([*RUN, "--", *script(source)], stderr=subprocess.STDOUT)
    assert run.wait() == 1
    assert run.stdout.text.startswith(CRASH)
    assert run.stdout.reports[-1]["root_cause"]["line"] == CAUSE_LINE


def test_a_terminal_stays_a_terminal(start):
    source = "print('terminal', os.isatty(1), os.isatty(2), 'typed', input())"
    run = start([*RUN, "--", *script(source)], terminal=("stdin", "stdout", "stderr"))
    run.press(b"yes\n")
    assert run.wait() == 0
    assert "terminal True True typed yes\r\n" in run.screen.text


def test_it_returns_although_an_orphan_keeps_writing_and_names_the_orphans(start):
    source = """
        quiet = subprocess.Popen(["sleep", "600"])
        print(quiet.pid, file=sys.stderr)
        subprocess.Popen(["sh", "-c", "while echo still here; do sleep 0.01; done"])
        sys.exit(5)
    """
    run = start([*RUN, "--", *script(source)])
    assert run.popen.wait(PATIENCE) == 5
    wait_until(lambda: run.stderr.reports, "the report")
    orphan = int(run.stderr.text.split()[0])
    assert f"sleep (pid {orphan})" in run.stderr.reports[-1]["notes"][-1]
    assert is_running(orphan)


def test_a_slow_reader_gets_all_that_the_command_wrote(start):
    writer, inlet = os.pipe()
    source = "print(ANSWER * 1200, end=''); print(os.getpid(), file=sys.stderr)"  # More than one pipe holds.
    run = start([*RUN, "--", *script(source)], stdout=inlet)
    os.close(inlet)
    run.stderr.wait_for("\n")
    wait_until(lambda: not is_running(int(run.stderr.text.split()[0])), "the command's end")
    with pytest.raises(subprocess.TimeoutExpired):
        run.popen.wait(1.5)
    with open(writer) as reader:
        assert reader.read() == ANSWER * 1200
    assert run.wait() == 0


def test_a_reader_that_has_gone_does_not_harm_the_command(start):
    gone, inlet = os.pipe()
    os.close(gone)
    run = start([*RUN, "--", *script("print(ANSWER * 20_000); sys.exit(9)")], stdout=inlet, stderr=inlet)
    os.close(inlet)
    assert run.wait() == 9


@pytest.mark.parametrize(
    ("fault", "complaint"), [("1 / 0", "no report will come"), ("time.sleep(600)", "gave up waiting")]
)
def test_a_fault_in_triage_neither_harms_nor_stalls_the_command(start, fault, complaint):
    faulty = f"""
import time
from vllm_triage.cli.main import main
from vllm_triage.live import wrapper
from vllm_triage.investigation import Investigation
Investigation.feed = lambda *_: {fault}
wrapper._REPORT_SECONDS = 0.5
main()
"""
    run = start([sys.executable, "-c", faulty, "run", "--", *script("print(ANSWER * 400_000); sys.exit(4)")])
    assert run.wait() == 4
    assert len(run.stdout.data) == len(ANSWER) * 400_000 + 1
    assert complaint in run.stderr.text


def test_bad_signatures_an_unwritable_file_and_binary_output_still_give_a_report(start, tmp_path):
    options = ["--signatures", tmp_path / "none.yaml", "--report", tmp_path / "no" / "report"]
    source = "os.write(1, b'\\x7fELF' * 2000); print(CRASH, file=sys.stderr); sys.exit(6)"
    run = start([*RUN, *options, "--", *script(source)])
    assert run.wait() == 6
    assert "built-in signatures" in run.stderr.text
    assert "cannot write the report" in run.stderr.text
    assert run.stderr.reports[-1]["root_cause"]["message"] == MESSAGE


def test_a_command_that_hangs_after_a_crash_is_reported_before_it_ends(start, tmp_path):
    impatient = """
from vllm_triage.cli.main import main
from vllm_triage.live import reporter
reporter._SETTLE_SECONDS = 0
main()
"""
    options = ["run", "--report", tmp_path / "report", "--"]
    run = start([sys.executable, "-c", impatient, *options, *script("print(CRASH); input(); sys.exit(1)")])
    run.stderr.wait_for(MESSAGE)
    assert MESSAGE in (tmp_path / "report").read_text()
    assert run.finish("\n") == 1
    assert run.stderr.text.count("started it") == 1
    assert "exited with status 1" in run.stderr.text


def test_the_fix_is_made_to_the_real_arguments(start, tmp_path):
    (tmp_path / "log").write_text(CRASH.removeprefix(START))
    (tmp_path / "vllm").write_text(f"#!/bin/sh\ncat {tmp_path}/log\nexit 1\n")
    (tmp_path / "vllm").chmod(0o755)
    (tmp_path / "flux.yaml").write_text(
        "id: flux\ntitle: Flux\ncategory: configuration\nmatch: {message: flux capacitor}\nexplanation: Coils.\n"
        "fixes: [{summary: Shorten it., set: {--max-model-len: 512}}]\n"
    )
    command = ["env", "OMP_NUM_THREADS=2", "vllm", "serve", "org/model", "--api-key", "hunter2-hunter2"]
    path = f"{tmp_path}:{os.environ['PATH']}"
    run = start([*RUN, "--signatures", tmp_path / "flux.yaml", *command], env=environment(PATH=path))
    assert run.wait() == 1
    assert run.stderr.reports[-1]["root_cause"]["fixes"][0]["command"] == (
        'OMP_NUM_THREADS=2 vllm serve org/model --api-key "${VLLM_API_KEY:?}" --max-model-len 512'
    )
    assert "hunter2" not in run.stderr.text


def test_a_termination_log_fits_kubernetes(start, tmp_path):
    source = "print(CRASH.replace('coils', 'é' * 3000)); sys.exit(1)"
    run = start([*RUN, "--report", tmp_path / "termination-log", "--", *script(source)])
    assert run.wait() == 1
    written = (tmp_path / "termination-log").read_bytes()
    assert len(written) <= 4096 < len(run.stderr.data)
    assert run.stderr.reports[-1]["root_cause"]["fingerprint"].encode() in written
