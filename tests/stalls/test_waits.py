"""Hangs, and what only looks like one, from the log alone."""

import subprocess
import sys

import pytest

from tests.logs import ANSWER, SHARED_CASES, logged, needs_shared_cases, shared_labels, start, traceback
from tests.stalls.hangs import (
    NO_BLOCK,
    PROBE,
    READY,
    at,
    bar,
    investigate,
    loaded,
    no_block,
    outcome,
    report_of,
    serving,
    throughput,
)
from vllm_triage import Analyzer, triage_file
from vllm_triage.investigation import Investigation

CAPTURE = "Capturing CUDA graphs (decode, FULL)"
SHARDS = "Loading safetensors checkpoint shards"
WORKER = "Worker_TP0 pid=3"
SIGTERM = "[shutdown] EngineCore: trigger received signal=SIGTERM"
COMPILING = at(0, "Dynamo bytecode transform time: 5.0 s", WORKER)


def interleaved(*lines):
    return "".join(line + no_block(minute) for minute, line in enumerate(lines, 1))


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (loaded() + no_block(1), "unfinished"),
        (loaded() + no_block(1, 2), "stall"),
        (loaded() + COMPILING + no_block(1, 2, 3, 4), "unfinished"),
        (loaded() + COMPILING + no_block(1, 2, 3, 4, 5), "stall"),
        (loaded() + no_block(1, 2, 3, 4) + READY, "quiet"),
        (loaded() + interleaved(*(bar(CAPTURE, done, 9) for done in range(5))), "unfinished"),
        (loaded() + interleaved(*[bar(CAPTURE, 2, 9)] * 5), "stall"),
        (loaded() + interleaved(*(bar("Folding", done, 9) for done in range(5))), "unfinished"),
        (loaded() + interleaved(*(at(n, f"Repacked layer {n}", WORKER) for n in range(5))), "unfinished"),
        (loaded() + interleaved(*(at(n, "Retrying", WORKER, "WARNING") for n in range(5))), "stall"),
        (loaded() + bar(CAPTURE, 2, 9) + bar(CAPTURE, 2, 9, "20:10"), "stall"),
        (start() + bar(SHARDS, 2, 9, "04:00") + no_block(4, 5, 6), "unfinished"),
        (start() + bar(SHARDS, 2, 9, "04:00") + no_block(*range(4, 11)), "stall"),
        (start() + "".join(at(n, "Waiting for the store") for n in (1, 2, 3)), "stall"),
        (start() + at(1, "Waiting for the store") + at(9, SIGTERM), "unfinished"),
        (start() + "Waiting for the server...\n" * 99, "unfinished"),
        (serving() + "".join(at(n, "EngineCore waiting for work.") for n in (1, 2, 3)), "quiet"),
        (throughput(1, running=2) + at(5, "A client went away", "APIServer pid=1", "WARNING"), "stall"),
        (serving() + no_block(1), "stall"),
        (serving() + no_block(1) + ANSWER, "quiet"),
        (serving() + no_block(1) + PROBE, "stall"),
        (serving() + no_block(1, 2) + throughput(3, tokens=9.0), "quiet"),
        # A stream is answered before its first token.
        (serving() + throughput(0, 9.0, 1) + no_block(1, 2) + ANSWER, "stall"),
        (serving() + throughput(1, running=2), "quiet"),
        (serving() + throughput(1, running=2) + PROBE * 3, "stall"),
        (serving() + throughput(1, running=2) + throughput(2, running=2), "stall"),
        (serving() + throughput(1, running=2) + PROBE * 3 + throughput(2), "quiet"),
        (serving() + throughput(1) + PROBE * 9 + throughput(30), "quiet"),
    ],
    ids=lambda value: value if len(value) < 12 else "",
)
def test_slow_is_told_from_stuck(log, expected):
    assert outcome(log)[0] == expected


def test_a_hang_that_is_ended_by_a_signal_is_still_a_hang():
    going_down = at(9, SIGTERM) + at(9, "Parent process exited, terminating worker", WORKER)
    report = report_of(serving() + no_block(1, 2) + going_down)
    assert (report.verdict, report.ending, report.root_cause.stall.seconds) == ("located", "stopped", 540)


def test_a_line_that_is_printed_once_lasts_until_the_stop():
    log = start() + at(1, "Waiting for init message from front-end.")
    assert outcome(log) == ("unfinished", "stall-data-parallel-rank-missing")
    assert outcome(log + at(20, SIGTERM)) == ("stall", "stall-data-parallel-rank-missing")


def test_an_interrupt_shows_where_an_unfinished_start_was():
    interrupt = traceback(
        "KeyboardInterrupt", "download_weights_from_hf", "vllm/model_loader/weight_utils.py"
    )
    frame = '  File "/venv/lib/python3.12/site-packages/filelock/_api.py", line 9, in acquire\n    sleep()\n'
    report = report_of(start() + interrupt.replace("KeyboardInterrupt", frame + "KeyboardInterrupt"))
    assert (report.verdict, report.ending) == ("no_failure", "stopped")
    assert report.unfinished.signature == "stall-download-lock"


def test_an_engine_that_is_ready_still_waits_in_the_start_for_its_peers():
    waits = "".join(at(n, "Waiting for READY message from DP Coordinator...") for n in (1, 2))
    report = report_of(loaded() + at(0, "init engine (profile, create kv cache) took 1.0 s") + waits)
    assert report.root_cause.phase == "starting-devices"


def test_the_worker_that_most_have_left_behind_is_named():
    def ranks(text, numbers):
        return "".join(at(0, text, f"Worker_TP{rank} pid={3 + rank}") for rank in numbers)

    begun, done = start() + ranks("Starting to load model m...", range(4)), "Model loading took 2.0 GiB"
    root = report_of(begun + ranks(done, (0, 1, 3)) + no_block(1, 2, 3)).root_cause
    assert (root.stall.stuck, root.phase) == (("Worker_TP2",), "building-model")
    assert report_of(begun + ranks(done, [0]) + no_block(1, 2, 3)).root_cause.stall.stuck == ()


def test_a_bar_on_stderr_speaks_for_the_waits_on_stdout():
    stdout = loaded() + no_block(*range(1, 11))
    assert outcome(stdout, bar(CAPTURE, 7, 9, "09:50")) == ("unfinished", "stall-graph-capture")
    assert outcome(stdout, bar(CAPTURE, 7, 9, "00:05")) == ("stall", "stall-graph-capture")


def test_an_explained_stall_outranks_the_timeout_that_ended_it():
    timeout = logged(traceback("TimeoutError: Timed out waiting for engines to send initial message"))
    report = report_of(loaded() + bar(CAPTURE, 2, 9) + no_block(1, 2, 3) + timeout)
    assert (report.root_cause.signature, report.ending) == ("stall-graph-capture", "crashed")
    assert report.fallout[0].exception == "TimeoutError"


def test_a_job_that_hangs_until_its_time_limit_is_a_stall():
    limit = "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-10-01T08:04:00 DUE TO TIME LIMIT ***\n"
    assert outcome(loaded() + no_block(1, 2, 3) + limit)[0] == "stall"
    assert outcome(loaded() + limit)[0] == "error"


@pytest.mark.parametrize(
    ("ending", "limit"),
    [
        (
            "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-10-01T08:30:00 DUE TO TIME LIMIT ***",
            "slurm-time-limit",
        ),
        (
            "Normal  Killing  1m  kubelet  Container vllm failed startup probe, will be restarted",
            "pod-probe-failed",
        ),
    ],
    ids=["slurm", "probe"],
)
def test_a_supervisors_limit_is_the_root_only_where_more_time_may_help(ending, limit):
    assert outcome(f"{loaded()}{no_block(1, 2, 3)}{ending}\n") == ("stall", limit)
    report = report_of(f"{loaded()}{no_block(*range(1, 30))}{ending}\n")
    assert (report.root_cause.signature, report.fallout[0].signature) == ("stall-first-pass", limit)


def test_a_starts_timeout_is_a_stall_if_the_ranks_had_long_been_connecting():
    def stall_after(step):
        timeout = traceback("TimeoutError: Timed out waiting for engine core processes to start.")
        return report_of(start() + step + logged(timeout, time="10-01 08:10:00")).root_cause.stall

    assert stall_after(at(0, "vLLM is using nccl==2.27.3", WORKER)).seconds == 600
    assert stall_after(at(10, "vLLM is using nccl==2.27.3", WORKER)) is None
    assert stall_after(at(0, "Starting to load model m...", WORKER)) is None


def test_a_lock_is_waited_for_less_patiently_than_a_download():
    def waited(seconds):
        lines = (
            f"Still waiting to acquire lock on a.lock (elapsed: {n}.0 seconds)\n"
            for n in range(10, seconds, 10)
        )
        return outcome(start() + at(0, "Starting to load model m...", WORKER) + "".join(lines))[0]

    assert (waited(40), waited(90)) == ("unfinished", "stall")


@pytest.mark.parametrize(
    ("usages", "expected"),
    [((5, 9, 14, 20), "quiet"), ((5, 20, 5, 20, 5, 20), "stall")],
    ids=["long", "preempted"],
)
def test_a_prompt_that_fills_the_cache_ever_further_is_being_read(usages, expected):
    lines = (throughput(n, running=1).replace("1.0%", f"{used}.0%") for n, used in enumerate(usages))
    assert outcome(serving() + "".join(lines) + PROBE * 3)[0] == expected


@pytest.mark.parametrize(
    ("version", "later", "expected"),
    [("0.10.1", "", "quiet"), ("0.10.1", ANSWER, "stall"), ("0.10.2", "", "stall")],
)
def test_a_count_that_the_release_leaves_stale_needs_a_later_request(version, later, expected):
    banner = at(0, f"vLLM API server version {version}", "APIServer pid=1")
    assert outcome(banner + READY + throughput(1, running=1) + later + PROBE * 9)[0] == expected


def test_an_answer_that_is_never_streamed_shows_a_working_engine():
    embedded = PROBE.replace("GET /health", "POST /v1/embeddings")
    assert outcome(serving() + throughput(1, running=1) + embedded + PROBE * 3)[0] == "quiet"


def test_a_librarys_words_of_waiting_prolong_a_wait_but_begin_none():
    retries = "(EngineCore pid=2) No room in the store. Waiting for 1 second before retrying.\n" * 3
    assert outcome(serving() + retries)[0] == "quiet"
    assert outcome(serving() + throughput(1, running=1) + retries)[0] == "stall"


@pytest.mark.parametrize(("rank", "expected"), [(0, "quiet"), (1, "stall")])
def test_one_engines_tokens_do_not_end_the_wait_of_another(rank, expected):
    waits = (at(n, NO_BLOCK, f"EngineCore_DP{rank} pid=2") + throughput(n, 9.0, 1) for n in (1, 2, 3))
    assert outcome(serving() + "".join(waits))[0] == expected


def test_a_plain_crash_loads_nothing_for_hangs():
    log = start() + logged("EngineCore failed to start.\n" + traceback("ValueError: odd"))
    code = f"import sys, vllm_triage; vllm_triage.triage({log!r}); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "causality.rules.stalls" in modules
    assert "causality.stalls" not in modules


def test_a_crash_after_a_wait_is_no_stall():
    crash = logged("EngineCore failed to start.\n" + traceback("ValueError: odd"), time="10-01 08:09:00")
    assert outcome(loaded() + no_block(1, 2, 3) + crash)[0] == "error"


def test_a_stall_outranks_an_error_that_was_survived_or_ended_an_earlier_start():
    error = logged("EngineCore failed to start.\n" + traceback("ValueError: odd"))
    report = report_of(start() + error + loaded() + no_block(1, 2, 3))
    assert report.root_cause.stall
    assert [each.exception for each in report.other_failures] == ["ValueError"]


def test_a_start_that_vanished_leaves_no_wait_to_the_next():
    engine = at(0, "Initializing a V1 LLM engine (v0.14.1) with config: model='m'")
    report = report_of(start() + engine + no_block(1, 2, 3) + start())
    assert (report.root_cause, report.unfinished.phase) == (None, "configuring")


def test_an_unfinished_start_names_the_process_that_took_the_last_step():
    assert report_of(loaded() + no_block(1)).unfinished.processes == ("Worker_TP0",)


def test_an_idle_engine_does_not_speak_for_one_that_is_starved():
    both = throughput(1, running=2) + throughput(1).replace("Engine 000", "Engine 001")
    assert outcome(serving() + both + PROBE * 3)[0] == "stall"


def test_a_wait_that_is_no_longer_repeated_is_over():
    script = loaded() + at(0, "init engine (profile, create kv cache) took 1.0 s") + no_block(1, 2)
    assert outcome(script)[0] == "stall"
    assert outcome(script + "loss 0.1\n" * 300)[0] == "quiet"
    assert outcome(script + at(40, "Sleep mode freed 9 GiB"))[0] == "quiet"


def test_a_full_bar_ends_its_work():
    assert outcome(start() + bar(SHARDS, 8, 9))[1] == "stall-weights-read"
    assert outcome(start() + bar(SHARDS, 9, 9))[1] == "stall-start"


def test_a_text_that_is_no_start_is_not_unfinished():
    assert outcome("copying files\n" + bar("Copying", 1, 9)) == ("quiet", None)


@pytest.mark.parametrize(
    ("ending", "is_stalled"), [(throughput(3, 9.0, 1), False), ("", True)], ids=["on", "hung"]
)
def test_skipping_traffic_loses_no_progress(ending, is_stalled):
    log = serving() + PROBE * 2000 + throughput(1, running=1) + PROBE * 50 + ending + PROBE * 50
    for fast in (True, False):
        investigation = Investigation(fast=fast)
        investigation.add_text([log.encode()])
        assert bool(investigation.report().root_cause) == is_stalled


def test_probes_and_waiting_lines_are_no_advance():
    def advance(log):
        return investigate(log).logs()[0].runs[-1].progress.last_advance

    log = serving() + throughput(0, 9.0, 1)
    assert advance(log + PROBE + throughput(1, running=1) + no_block(2)) == advance(log) == log.count("\n")


def test_a_users_signature_adds_a_waiting_line(tmp_path):
    (tmp_path / "mount.yaml").write_text(
        "id: mount\ntitle: The mount is missing\nrole: wait\ncategory: external\nrank: 1\nexplanation: It waits.\n"
        "match: {observation: stall, line: 'waiting for /models'}\n"
    )
    analyzer = Analyzer(signatures=tmp_path)
    analyzer.feed(start() + "waiting for /models\n" * 3)
    report = analyzer.report()
    assert (report.verdict, report.root_cause.signature) == ("diagnosed", "mount")


@needs_shared_cases
@pytest.mark.parametrize("label", shared_labels("stalls"), ids=lambda label: label["file"])
def test_labelled_hangs(label):
    report = triage_file(
        *(SHARED_CASES / "stalls" / name for name in (label["file"], *label.get("with", ())))
    )
    found = {"stalled": report.root_cause, "unfinished": report.unfinished}
    assert [name for name, finding in found.items() if finding] == [label["outcome"]] * (
        label["outcome"] in found
    )
    if finding := found.get(label["outcome"]):
        assert finding.phase in label["phases"]
    if "stuck" in label:
        assert list(finding.stall.stuck) == label["stuck"]
