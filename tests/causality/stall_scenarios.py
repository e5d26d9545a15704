"""For each rule about hangs, an incident that is misjudged without it."""

from tests.causality.scenarios import scenario
from tests.logs import SITE, logged, traceback
from tests.stalls import hangs
from tests.stalls.hangs import loaded, no_block, outcome, ps, report_of, serving, workers
from vllm_triage.evidence.stacks.model import Silence


@scenario
def dump_locates_crash():
    log = serving() + (
        "Fatal Python error: Segmentation fault\n\n"
        "Thread 0x00007f01 (most recent call first):\n"
        '  File "/usr/lib/python3.12/threading.py", line 359 in wait\n\n'
        "Current thread 0x00007f02 (most recent call first):\n"
        f'  File "{SITE}/flashinfer/decode.py", line 41 in run\n'
        f'  File "{SITE}/vllm/v1/worker/gpu_worker.py", line 7 in execute_model\n'
    )
    root = report_of(log).root_cause
    assert "flashinfer/decode.py:41" in (root.location or "")
    assert root.stall is None


@scenario
def timeout_ends_wait():
    error = traceback("TimeoutError: RPC call to execute_model timed out.", "step")
    report = report_of(serving() + no_block(1, 2, 3, 4) + logged(error, time="10-01 08:05:00"))
    stall = report.root_cause.stall
    assert stall
    assert (stall.seconds, stall.waiting, report.ending) == (300, ("EngineCore",), "crashed")


@scenario
def stopped_process():
    table = ps("3 2 Sl - VLLM::Worker_TP0", "4 2 Tl - VLLM::Worker_TP1")
    assert outcome(serving(), table) == ("stall", "stall-process-stopped")


@scenario
def lasting_wait():
    assert outcome(loaded() + no_block(1, 2, 3)) == ("stall", "stall-first-pass")


@scenario
def watchdog_fired():
    timer = (
        "Timeout (0:05:00)!\nThread 0x00007f02 (most recent call first):\n"
        f'  File "{SITE}/vllm/v1/worker/gpu_worker.py", line 7 in execute_model\n'
    )
    log = serving() + "".join(f"(Worker_TP0 pid=3) {line}\n" for line in timer.splitlines())
    report = report_of(log, seen=[hangs.sample(3, "VLLM::Worker_TP0", cpu=2)])
    assert report.decided_by == "watchdog-fired"
    assert (report.root_cause.stall.stuck, report.root_cause.stall.seconds) == (("Worker_TP0",), 300)


@scenario
def long_silence():
    assert outcome(loaded(), seen=[Silence(seconds=300)]) == ("stall", "stall-first-pass")


@scenario
def stacks_stand_still():
    assert outcome(workers(hangs.LOCKED)) == ("stall", "stall-download-lock")


@scenario
def error_leaves_others_waiting():
    error = logged(traceback("ValueError: the flux is odd", "execute_model"), "Worker_TP1 pid=4")
    report = report_of(serving() + error + no_block(1, 2))
    assert report.root_cause.stall
    assert (report.root_cause.exception, report.root_cause.stall.stuck) == ("ValueError", ("Worker_TP1",))


@scenario
def start_only_ends():
    assert outcome(loaded()) == ("unfinished", "stall-first-pass")
