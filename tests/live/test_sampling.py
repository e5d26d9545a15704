"""What the kernel's counters show of stand-ins that work or wait."""

import itertools
import time
from dataclasses import replace
from pathlib import Path

import pytest

from tests.live.processes import script, wait_until
from tests.live.stand_ins import READY, StandIn, download_stalled, hold_lock, loading, lock_held
from vllm_triage.host import sampling
from vllm_triage.host.locks import polled_patterns
from vllm_triage.host.process_tree import ProcessTree, attempt
from vllm_triage.host.sampling import Sample, has_stepped, has_worked, take_sample
from vllm_triage.host.sockets import received_by_inode
from vllm_triage.live.arguments import invocation_of


def sample(pid, locks=()):
    return take_sample(ProcessTree(pid).members(), locks, time.monotonic())


def locks_in(folder):
    return polled_patterns(
        invocation_of(["vllm", "serve", "org/model"]), {"TMPDIR": str(folder), "HOME": str(folder)}
    )


def moves(test, server, locks=()):
    before = sample(server.pid, locks)
    time.sleep(1)
    return test(before, sample(server.pid, locks))


def settle(test, server, locks=()):
    wait_until(lambda: not moves(test, server, locks), "a second without work")


def test_a_download_is_work_only_while_bytes_come(start, tmp_path):
    server = download_stalled(start, tmp_path)
    if not received_by_inode():
        pytest.skip("this kernel has no socket statistics")
    settle(has_worked, server)
    server.feed.is_flowing = True
    wait_until(lambda: moves(has_worked, server) and moves(has_worked, server), "the download to count")


def test_a_busy_tool_is_work_and_a_spinning_python_is_not(start, tmp_path):
    server = loading(StandIn(start, tmp_path, "compile"))
    wait_until(lambda: all(moves(has_worked, server) for _ in range(3)), "the compiler to count")
    server.process.clean_up()
    settle(has_worked, start(script("while True: pass")))


@pytest.mark.parametrize(
    ("io_bytes", "cpu_seconds", "expected"), [(None, 9, True), (None, 0.3, False), (0, 9, False)]
)
def test_where_the_counts_are_hidden_a_busy_process_may_be_working(start, io_bytes, cpu_seconds, expected):
    pid = start(["sleep", "600"]).pid
    before = replace(sample(pid).members[pid], words=["VLLM::EngineCore"], io_bytes=io_bytes, cpu_seconds=0)
    after = replace(before, cpu_seconds=cpu_seconds)
    assert has_stepped(Sample(0, {pid: before}, {}), Sample(10, {pid: after}, {})) == expected


def test_filling_memory_is_work(start):
    source = "import mmap\nwhile True: mmap.mmap(-1, 1 << 20).write(bytes(1 << 20)); time.sleep(0.1)"
    process = start(script(source))
    wait_until(lambda: all(moves(has_worked, process) for _ in range(3)), "the faults to count")


def test_a_launchers_own_doings_are_not_vllms(start, tmp_path):
    launcher = ["sh", "-c", '"$@" & while :; do cat /bin/sh >/dev/null; sleep 0.1; done', "sh"]
    settle(has_worked, loading(StandIn(start, tmp_path, "weights", wrapper=launcher)))


def test_an_engine_steps_and_a_front_end_that_answers_probes_does_not(start, tmp_path):
    settle(has_stepped, StandIn(start, tmp_path / "a", "probed").wait_for("/metrics"))
    server = StandIn(start, tmp_path / "b", "silent-generation").wait_for(READY)
    settle(has_stepped, server)
    server.tell("request")
    wait_until(lambda: moves(has_stepped, server), "the steps to count")


def test_a_lock_that_is_polled_is_found_with_its_holder(start, tmp_path):
    server = lock_held(start, tmp_path)
    worker, path = server.pid_of("Worker_TP0"), str(tmp_path / "0123org-model.lock")

    def once_it_sleeps():
        seen = sample(server.pid, locks_in(tmp_path))
        return seen.lock_holders and seen

    seen = wait_until(once_it_sleeps, "the lock")
    assert {pid: each.locks[1:] for pid, each in seen.members.items() if each.locks.awaited} == {
        worker: (path, server.holder.pid)
    }
    assert seen.lock_holders[server.holder.pid].locks.held == (path,)


@pytest.mark.parametrize("looks_awake", [2, 1000])
def test_a_poller_that_is_caught_awake_is_looked_at_again(start, tmp_path, monkeypatch, looks_awake):
    holder, waiter = hold_lock(start, tmp_path), start(["sleep", "600"])
    looks = itertools.count()
    monkeypatch.setattr(sampling, "_is_asleep", lambda _: next(looks) >= looks_awake)
    holders = list(sample(waiter.pid, locks_in(tmp_path)).lock_holders)
    assert holders == ([holder.pid] if looks_awake == 2 else [])


def test_the_sleep_of_an_older_python_counts_as_polling_too(start, tmp_path):
    holder = hold_lock(start, tmp_path)
    waiter = start(script("import ctypes; ctypes.CDLL(None).select(0, None, None, None, None)"))
    if not attempt(Path(f"/proc/{waiter.pid}/syscall").read_text, ""):
        pytest.skip("needs the right to see a process's system call")
    wait_until(lambda: holder.pid in sample(waiter.pid, locks_in(tmp_path)).lock_holders, "the lock")


def test_a_lock_that_blocks_is_found_wherever_it_is(start, tmp_path):
    holder, path = hold_lock(start, tmp_path), str(tmp_path / "0123org-model.lock")
    waiter = start(script(f"import fcntl; fcntl.flock(open('{path}'), fcntl.LOCK_EX)"))
    wait_until(lambda: sample(waiter.pid).members[waiter.pid].locks[1:] == (path, holder.pid), "the wait")


def test_the_download_of_a_locks_holder_is_work(start, tmp_path):
    hold_lock(start, tmp_path, "while os.write(os.open(os.devnull, 1), bytes(50_000)): time.sleep(0.1)")
    server = loading(StandIn(start, tmp_path, "lock"))
    settle(has_worked, server)
    wait_until(lambda: moves(has_worked, server, locks_in(tmp_path)), "the holder to count")
