"""Each form of stack dump and process table."""

import dataclasses
import json
from datetime import datetime, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.logs import ANSWER, SITE, traceback
from tests.stalls import hangs
from tests.stalls.hangs import dump, investigate, outcome, ps, report_of, sample, serving
from vllm_triage.evidence.stacks.model import Silence
from vllm_triage.evidence.stacks.py_spy import read_py_spy
from vllm_triage.evidence.stacks.snapshot import write_snapshot

WATCHDOG = f"""
>>> Call stack dump #1 at Thu Oct  1 08:05:00 2026 due to REASON

--- thread 12 ---
  File "/usr/lib/python3.12/threading.py", line 9, in run
    self._target()
--- (Main)thread 11 ---
  File "{SITE}/vllm/v1/executor/multiproc_executor.py", line 9, in worker_main
    worker.worker_busy_loop()
  File "{SITE}/vllm/v1/worker/gpu_worker.py", line 9, in execute_model
    raise_if(ValueError)

{"=" * 64}
"""


def functions(text):
    return [[frame.function for frame in each.frames] for each in investigate(text).observations()[0].threads]


def test_native_frames_are_kept_and_variables_are_not():
    text = (
        'Process 3: python\nPython v3.12.3 (/usr/bin/python3)\n\nThread 3 (active+gil): "MainThread"\n'
        "    0x7f00aa (libcuda.so.1)\n    cudaStreamSynchronize (libcudart.so.12)\n    step (a.py:2)\n"
        '        Arguments:\n            prompt: "ValueError: odd (b.py:1)"\n    <module> (a.py:9)\n'
    )
    assert functions(text) == [["<module>", "step", "cudaStreamSynchronize", "0x7f00aa"]]
    assert report_of(text).root_cause is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text,
        lambda text: "".join(f"{line.strip()}\n" for line in text.splitlines()),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text[text.index("Thread") :],
        lambda text: text[text.index("    BaseFileLock") :],
        lambda text: "".join(line for line in text.splitlines(True) if not line.startswith("Thread")),
        lambda text: f"It hangs:\n```\n$ py-spy dump -p 3\n{text}```\nAny idea?\n",
    ],
)
def test_a_pasted_dump_is_read(damage):
    assert outcome(damage(dump(3, "VLLM::Worker", hangs.LOCKED))) == ("stall", "stall-download-lock")


def test_frames_alone_are_a_stack_only_where_there_are_several():
    assert report_of("\n".join(hangs.IN_KERNEL[:3])).root_cause.stall.stuck == ("Worker",)
    assert outcome("\n".join(hangs.IN_KERNEL[:2])) == ("quiet", None)
    assert outcome("".join(f" 9.00%  9.00%  1.0s  1.0s  {each}\n" for each in hangs.IN_KERNEL)) == (
        "quiet",
        None,
    )


def test_the_first_answer_may_be_a_stream_that_hangs():
    stacks = dump(3, "VLLM::Worker", hangs.IN_KERNEL)
    assert outcome(serving() + ANSWER, stacks)[0] == "stall"
    assert outcome(serving() + ANSWER * 2, stacks)[0] == "quiet"


def test_the_log_goes_on_after_a_dump_or_table():
    for block in (dump(3, "VLLM::Worker", hangs.LOCKED), ps("3 2 Sl - VLLM::Worker")):
        assert (
            report_of(serving() + block + traceback("ValueError: odd")).root_cause.exception == "ValueError"
        )


@pytest.mark.parametrize("indent", [2, None])
def test_py_spy_json(indent):
    def thread(number, name, *names):
        frames = [
            {
                "name": each,
                "filename": "/a.py",
                "module": None,
                "short_filename": "a.py",
                "line": 4,
                "locals": None,
            }
            for each in names
        ]
        head = {"pid": 3, "thread_id": 99, "thread_name": name, "os_thread_id": number, "active": False}
        info = {
            "pid": 3,
            "command_line": "VLLM::Worker",
            "parent": {"pid": 2, "command_line": "VLLM::EngineCore"},
        }
        return head | {"owns_gil": False, "frames": frames, "process_info": info}

    text = json.dumps([thread(4, None, "run"), thread(3, "MainThread", "inner", "outer")], indent=indent)
    (found,) = investigate(text).observations()
    assert (found.pid, found.command, [each.is_main for each in found.threads]) == (
        3,
        "VLLM::Worker",
        [False, True],
    )
    assert functions(text) == [["run"], ["outer", "inner"]]


def test_a_relayed_crash_is_located_though_another_process_writes_into_its_dump():
    lines = [
        "Fatal Python error: Segmentation fault",
        "",
        "Stack (most recent call first):",
        f'  File "{SITE}/flashinfer/decode.py", line 41 in run',
        f'  File "{SITE}/vllm/v1/worker/gpu_worker.py", line 7 in compile_or_warm_up_model',
    ]
    relayed = [f"(RayWorkerWrapper pid=3) {line}\n" for line in lines]
    relayed.insert(4, hangs.at(1, "Still here"))
    root = report_of("".join(relayed)).root_cause
    assert (root.location, root.phase) == ("flashinfer/decode.py:41 in run", "warming-up")


def test_other_json_with_a_pid_hides_no_error():
    text = serving() + '{\n  "pid": 3,\n  "name": "a"\n}\n' + traceback("ValueError: odd")
    assert (investigate(text).observations(), report_of(text).root_cause.exception) == ([], "ValueError")


@pytest.mark.parametrize(("reason", "stuck"), [("feed timeout", ("Worker_TP0",)), ("SIGTERM", None)])
def test_a_watchdog_file_is_a_stall_only_if_its_timer_ran_out(reason, stuck):
    files = {"dumps/VLLM_STACK_DUMP_for_worker_0_3.log": WATCHDOG.replace("REASON", reason)}
    root = investigate(serving(), **files).report().root_cause
    assert (root and root.stall.stuck) == stuck


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            "USER PID %CPU %MEM VSZ RSS TTY STAT START TIME COMMAND\nme 4 1.0 2.0 9 9 ? Tl+ 08:00 0:09 VLLM::Worker",
            "T",
        ),
        ("UID PID PPID C STIME TTY TIME CMD\nme 4 2 0 08:00 ? 00:00:09  \\_ VLLM::Worker", None),
        (
            "F S UID PID PPID C PRI NI ADDR SZ WCHAN TTY TIME CMD\n0 D 0 4 2 0 80 0 - 9 - ? 00:00:09 VLLM::Worker",
            "D",
        ),
        (
            "PID USER PR NI VIRT RES SHR S %CPU %MEM TIME+ COMMAND\n4 me 20 0 9g 1g 1g R 100.0 1.0 0:09.10 VLLM::Worker",
            "R",
        ),
    ],
)
def test_process_tables(table, expected):
    (row,) = investigate(table + "\n").observations()
    assert (row.pid, row.command, row.state) == (4, "VLLM::Worker", expected)


def test_a_snapshot_is_read_back_whole_and_without_secrets():
    def fields(each):
        return {name: value for name, value in vars(each).items() if name not in ("source", "line", "text")}

    moment = datetime(2026, 10, 1, 8, tzinfo=timezone.utc)
    state = sample(
        3, "vllm serve m", 0.5, 9, host="n1", time=moment, held_locks=("/a b", "/c"), wchan="do_poll"
    )
    seen = [state, *read_py_spy(dump(3, "VLLM::Worker", hangs.LOCKED, hangs.STEP)), Silence(seconds=9)]
    assert list(map(fields, investigate(write_snapshot(seen, str)).observations())) == list(map(fields, seen))
    secret = dataclasses.replace(state, command="vllm serve --api-key hunter2\nvllm-triage saw silence")
    text = write_snapshot([secret], lambda value: value.replace("hunter2", "***"))
    assert "hunter2" not in text
    assert len(investigate(text).observations()) == 1


_WHOLE = [
    *dump(3, "VLLM::Worker", hangs.LOCKED).splitlines(),
    *WATCHDOG.splitlines(),
    *ps("3 3 Tl - VLLM::Worker", "0 0 S - vllm serve").splitlines(),
    *write_snapshot([sample(3, "VLLM::Worker"), *read_py_spy(dump(3, "a", hangs.STEP))], str).splitlines(),
    *['"pid": 3, "thread_id": 1, "thread_name": null, "active": true, "frames": [', '"name": "a", "line": 1'],
    *[
        "Timeout (0:00:09)!",
        "Current thread 0x1 (most recent call first):",
        "Parent Process 3: a",
        "  pid: x",
    ],
]


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(_WHOLE), max_size=25))
def test_any_jumble_of_dumps_gives_a_report(lines):
    report = report_of(serving() + "\n".join(lines))
    assert (report.verdict == "no_failure") == (report.root_cause is None)
