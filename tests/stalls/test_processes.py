"""Who holds the others up, by stacks and process states."""

import itertools

import pytest

from tests.logs import start
from tests.stalls import hangs
from tests.stalls.hangs import (
    ALL_REDUCE,
    IDLE_WORKER,
    IN_KERNEL,
    at,
    bar,
    dump,
    loaded,
    no_block,
    outcome,
    ps,
    report_of,
    sample,
    serving,
    throughput,
    workers,
)
from vllm_triage.evidence.stacks.model import Headway, Silence

ENGINE = dump(2, "VLLM::EngineCore", hangs.WAITING_ENGINE)
BROADCAST = ["broadcast (torch/distributed/distributed_c10d.py:9)", *hangs.STEP]
WORKER = "VLLM::Worker_TP0"
SILENCE = Silence(seconds=300)


@pytest.mark.parametrize(
    ("stacks", "stuck"),
    [
        ((ALL_REDUCE, IN_KERNEL), [1]),
        ((ALL_REDUCE, IDLE_WORKER), [1]),
        ((ALL_REDUCE, ALL_REDUCE), []),
        ((ALL_REDUCE, BROADCAST), []),
        ((ALL_REDUCE, BROADCAST, ALL_REDUCE), [1]),
        ((IN_KERNEL, IN_KERNEL, hangs.STEP), [2]),
        ((IN_KERNEL, IN_KERNEL), [0, 1]),
        ((IDLE_WORKER, IDLE_WORKER), []),
        ((hangs.LOCKED, hangs.DOWNLOAD), [1]),
        ((hangs.LOCKED, hangs.LOCKED, hangs.DOWNLOAD), [2]),
    ],
)
def test_the_odd_one_out_is_named(stacks, stuck):
    stall = report_of(ENGINE + workers(*stacks)).root_cause.stall
    assert stall.stuck == tuple(f"Worker_TP{rank}" for rank in stuck)
    assert "EngineCore" in stall.waiting


def test_equal_stacks_share_a_line():
    stall = report_of(workers(IN_KERNEL, *[ALL_REDUCE] * 7)).root_cause.stall
    assert [(each.process, each.doing) for each in stall.activities] == [
        ("Worker_TP0", "is in fused_moe"),
        ("Worker_TP1 and 6 more", "waits in all_reduce"),
    ]


def test_the_order_of_files_does_not_matter():
    table = ps("3 2 Sl - VLLM::Worker_TP0", "4 2 Tl - VLLM::Worker_TP1")
    parts = (serving() + no_block(1), ENGINE + workers(ALL_REDUCE, IDLE_WORKER), table)
    found = {report_of(*order).root_cause.stall for order in itertools.permutations(parts)}
    assert [each.stuck for each in found] == [("Worker_TP1",)]


def test_an_idle_or_busy_servers_dump_is_no_failure():
    idle = dump(2, "VLLM::EngineCore", hangs.IDLE_ENGINE) + workers(IDLE_WORKER, IDLE_WORKER)
    assert outcome(idle) == outcome(serving(), idle, seen=[SILENCE]) == ("quiet", None)
    assert outcome(serving() + throughput(1, 90.0, 4), ENGINE + workers(ALL_REDUCE, IN_KERNEL)) == (
        "quiet",
        None,
    )


def test_one_dump_of_a_step_is_weak_evidence():
    assert report_of(ENGINE + workers(IN_KERNEL)).root_cause.confidence == "low"


def test_a_thread_that_waits_for_the_gpu_speaks_for_its_idle_process():
    output = ["synchronize (torch/cuda/streams.py:9)", "get_output (vllm/v1/worker/gpu_model_runner.py:9)"]
    root = report_of(serving(), ENGINE + dump(3, WORKER, IDLE_WORKER, output)).root_cause
    assert root.stall.activities[0].doing == "waits for the GPU in synchronize"
    assert root.stall.stuck == ("Worker_TP0",)


def test_a_download_whose_thread_waits_for_a_lock_is_a_lock():
    thread = ["acquire (filelock/_api.py:9)", "hf_hub_download (huggingface_hub/file_download.py:9)"]
    assert outcome(dump(3, WORKER, hangs.DOWNLOAD, thread)) == ("stall", "stall-download-lock")
    assert outcome(dump(3, WORKER, hangs.DOWNLOAD)) == ("stall", "stall-download")


def test_frames_from_before_a_fork_are_not_the_childs():
    inherited = [
        "BaseProcess._bootstrap (multiprocessing/process.py:9)",
        "profile_run (vllm/v1/worker/a.py:9)",
    ]
    assert report_of(dump(3, WORKER, [*hangs.READING, *inherited])).root_cause.phase == "loading-weights"


def test_a_process_is_named_as_the_log_names_it():
    log = start() + at(0, "Starting to load model m...", "VllmWorker rank=1 pid=3")
    assert report_of(log, dump(3, "python3 -c spawn", hangs.READING)).root_cause.stall.stuck == (
        "VllmWorker rank=1",
    )


def test_other_programs_and_other_servers_are_left_out():
    ours = ("1 0 Sl - vllm serve a", "2 1 Sl - VLLM::EngineCore")
    assert (
        outcome(serving(), ps(*ours, "70 0 Tl - vllm serve b", "71 70 Tl - VLLM::EngineCore"))[0] == "quiet"
    )
    assert outcome(serving(), ps(*ours, "80 0 T - less vllm.log"))[0] == "quiet"


def test_the_same_pid_in_two_containers_is_two_processes():
    nodes = dump(3, "VLLM::Worker_TP0", ALL_REDUCE), dump(3, "VLLM::Worker_TP1", IN_KERNEL)
    stall = report_of(*nodes).root_cause.stall
    assert (stall.stuck, stall.waiting) == (("Worker_TP1",), ("Worker_TP0",))


def test_a_pasted_dump_joins_the_sample_of_the_same_process():
    stall = report_of(
        workers(hangs.READING), seen=[sample(3, WORKER, host="n1", wchan="fifo_open")]
    ).root_cause.stall
    assert [each.doing for each in stall.activities] == ["reads the weights"]


def test_nodes_are_told_apart():
    seen = [
        sample(3, "VLLM::Worker", host=host, wchan=wchan) for host, wchan in (("a", None), ("b", "nfs_wait"))
    ]
    assert report_of(start(), seen=seen).root_cause.stall.stuck == ("b/Worker",)


def test_the_kernel_tells_where_there_is_no_stack():
    assert outcome(start(), ps("3 2 Dl rpc_wait_bit_killable VLLM::Worker")) == (
        "stall",
        "stall-weights-read",
    )
    report = report_of(start(), seen=[sample(3, WORKER, awaited_lock="/tmp/a.lock", lock_holder=77)])
    assert "Process 77 holds `/tmp/a.lock`" in report.root_cause.explanation


def test_a_dump_beside_a_moving_bar_is_no_stall():
    shards = "Loading safetensors checkpoint shards"
    assert outcome(start() + bar(shards, 3, 9), workers(hangs.READING))[0] == "unfinished"
    assert outcome(start() + bar(shards, 0, 9), workers(hangs.READING))[0] == "stall"


@pytest.mark.parametrize(
    ("stack", "seen", "expected"),
    [
        (hangs.DOWNLOAD, [sample(3, WORKER, io=9_000_000)], "unfinished"),
        (hangs.DOWNLOAD, [sample(3, WORKER, io=200)], "stall"),
        (hangs.READING, [sample(3, WORKER), Headway()], "unfinished"),
        (hangs.COMPILING, [sample(3, WORKER, cpu=2)], "unfinished"),
        (hangs.COMPILING, [sample(3, WORKER), sample(9, "cc1plus a.cpp", cpu=2, parent=3)], "unfinished"),
        (hangs.COMPILING, [sample(3, WORKER), sample(9, "cc1plus a.cpp", cpu=2, parent=50)], "stall"),
        ([ALL_REDUCE[0], *hangs.LOAD], [sample(3, WORKER, cpu=2)], "stall"),
    ],
)
def test_work_that_advances_is_no_stall_however_long_the_log_waits(stack, seen, expected):
    assert outcome(loaded() + no_block(1, 2, 3, 4), workers(stack), seen=[*seen, SILENCE])[0] == expected


def test_a_busy_server_that_is_sampled_is_no_stall_until_it_is_silent_and_unmoved():
    busy, same, moved = (
        [sample(3, WORKER, cpu=2)],
        workers(IN_KERNEL) * 2,
        workers(IN_KERNEL) + workers(ALL_REDUCE),
    )
    assert outcome(same, seen=busy)[0] == outcome(moved, seen=[*busy, SILENCE])[0] == "quiet"
    assert outcome(same, seen=[*busy, SILENCE])[0] == "stall"


def test_a_thread_that_does_the_work_is_in_the_phase_of_the_one_that_waits_for_it():
    output = ["synchronize (torch/cuda/streams.py:9)", "get_output (vllm/v1/worker/gpu_model_runner.py:9)"]
    main = ["wait (threading.py:9)", "step_with_batch_queue (vllm/v1/engine/core.py:9)", hangs.ENGINE]
    assert report_of(dump(2, "VLLM::EngineCore", main, output)).root_cause.phase == "serving"
