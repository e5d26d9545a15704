import gzip
import io
import os
import shlex
import signal
import subprocess
import sys
import tarfile

import pytest

from tests.live.logs import ANSWER, CAUSE, CAUSE_LINE, CRASH, MESSAGE, READY, SHUTDOWN, START, WRAPPER
from tests.live.processes import TRIAGE, script, wait_until
from vllm_triage import triage

JSON = [*TRIAGE, "--format", "json"]


def test_a_finished_pipe_gives_the_one_report_that_its_text_would(start):
    log = CRASH + START + READY + ANSWER * 200_000 + CRASH
    pipe = start(JSON)
    assert pipe.finish(log) == 1
    assert pipe.stdout.reports == [triage(log).to_dict()]
    assert pipe.stderr.text == ""


def test_tee_passes_bytes_on_unchanged_and_before_their_line_ends(start):
    pipe = start([*TRIAGE, "--tee"])
    pipe.write(b"Loading:  10%\r")
    pipe.stdout.wait_for("10%\r")
    rest = b"\x1b[31m\xff\r\n" + CRASH.encode() + b"no line end"
    assert pipe.finish(rest) == 1
    assert pipe.stdout.data == b"Loading:  10%\r" + rest
    assert MESSAGE in pipe.stderr.text


@pytest.mark.parametrize("tee", [[], ["--tee"]])
def test_a_crash_is_reported_once_while_the_pipe_stays_open(start, tee):
    pipe = start([*JSON, *tee])
    output = pipe.stderr if tee else pipe.stdout
    pipe.write(CRASH)
    wait_until(lambda: output.reports, "the report")
    assert pipe.finish() == 1
    assert [each["root_cause"]["line"] for each in output.reports] == [CAUSE_LINE]


def test_a_later_cause_supersedes_an_earlier_report(start):
    pipe = start(JSON)
    pipe.write(START + WRAPPER)
    wait_until(lambda: pipe.stdout.reports, "the report")
    assert pipe.finish(CRASH) == 1
    assert [each["verdict"] for each in pipe.stdout.reports] == ["masked", "located"]


def test_ctrl_c_on_a_terminal_lets_the_server_shut_down(start):
    server = script("""
        def stop(*_):
            time.sleep(0.5)
            print(SHUTDOWN, end="", flush=True)
            os._exit(0)
        signal.signal(signal.SIGINT, stop)
        print(START + READY, end="", flush=True)
        time.sleep(600)
    """)
    line = f"trap : INT; {shlex.join(server)} | {shlex.join(TRIAGE)} --tee; echo statuses ${{PIPESTATUS[*]}}"
    shell = start(["bash", "-c", line], terminal=("stdin", "stdout", "stderr"))
    shell.screen.wait_for("no failure found so far, while serving")
    shell.press(b"\x03")
    shell.wait()
    assert f"\r{SHUTDOWN.strip()}" in shell.screen.text  # The status line made way for it.
    assert "stopped on purpose" in shell.screen.text
    assert "statuses 0 0" in shell.screen.text


def test_a_second_ctrl_c_leaves_with_the_report_so_far(start):
    pipe = start(JSON, terminal=("stderr",))
    pipe.write(START + READY)
    pipe.screen.wait_for("no failure found so far")
    pipe.popen.send_signal(signal.SIGINT)
    pipe.screen.wait_for("Ctrl-C again")
    pipe.popen.send_signal(signal.SIGINT)
    assert pipe.wait() == 130
    [report] = pipe.stdout.reports
    assert "may be incomplete" in report["notes"][-1]


def test_sigterm_waits_for_last_words_but_not_for_the_end(start):
    pipe = start([*JSON, "--tee"])
    pipe.write(START)
    pipe.stdout.wait_for("non-default")
    pipe.write(CAUSE)
    pipe.popen.terminate()
    assert pipe.wait() == 1
    assert pipe.stderr.reports[-1]["root_cause"]["message"] == MESSAGE


def test_the_pipe_is_read_on_after_its_own_reader_has_gone(start):
    gone, inlet = os.pipe()
    pipe = start([*JSON, "--tee"], stdout=inlet)
    os.close(gone)
    os.close(inlet)
    assert pipe.finish(ANSWER * 50_000 + CRASH) == 1
    assert pipe.stderr.reports[-1]["root_cause"]["message"] == MESSAGE


@pytest.mark.parametrize(
    ("options", "opening", "complaint"),
    [(["--signatures", "no-such.yaml"], b"", "no-such.yaml"), ([], b"\x7fELF" * 2000, "not a log")],
    ids=["bad signatures", "not text"],
)
def test_a_fault_is_told_at_once_and_does_not_close_the_pipe(start, options, opening, complaint):
    pipe = start([*TRIAGE, "--tee", *options])
    pipe.write(opening)
    pipe.stderr.wait_for(complaint)
    rest = ANSWER.encode() * 100_000
    assert pipe.finish(rest) == 2
    assert pipe.stdout.data == opening + rest


def as_tar(data):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        member = tarfile.TarInfo("server.log")
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


@pytest.mark.parametrize("pack", [gzip.compress, as_tar])
def test_packed_input_may_arrive_in_pieces(start, pack):
    packed = pack(CRASH.encode())
    pipe = start([*JSON, "--tee"])
    pipe.write(packed[:1])
    wait_until(lambda: pipe.stdout.data, "the first byte")
    assert pipe.finish(packed[1:]) == 1
    assert [each["root_cause"]["message"] for each in pipe.stderr.reports] == [MESSAGE]


def test_an_empty_pipe_is_an_error(start):
    pipe = start(TRIAGE)
    assert pipe.finish() == 2
    assert "empty" in pipe.stderr.text


def test_a_named_pipe_is_followed_too(start, tmp_path):
    os.mkfifo(tmp_path / "log")
    pipe = start([*JSON, tmp_path / "log"], stdin=subprocess.DEVNULL)
    with open(tmp_path / "log", "w") as writer:
        print(CRASH, file=writer, flush=True)
        wait_until(lambda: pipe.stdout.reports, "the report")
    assert pipe.wait() == 1


def test_tee_takes_one_file(start, tmp_path):
    (tmp_path / "a.log").write_text(CRASH)
    one = start([*TRIAGE, "--tee", tmp_path / "a.log"])
    assert (one.wait(), one.stdout.text) == (1, CRASH)
    assert start([*TRIAGE, "--tee", tmp_path / "a.log", tmp_path / "a.log"]).wait() == 2


def test_a_small_pipe_imports_nothing_heavy(start):
    start(TRIAGE).finish(CRASH)  # A checkout compiles its signatures on first use.
    pipe = start([sys.executable, "-X", "importtime", *TRIAGE[1:]])
    assert pipe.finish(CRASH) == 1
    imported = {line.rpartition("|")[2].strip() for line in pipe.stderr.text.splitlines()}
    assert "vllm_triage.live.pipe" in imported
    assert not imported & {"click", "rich", "subprocess", "multiprocessing", "asyncio", "ctypes"}
