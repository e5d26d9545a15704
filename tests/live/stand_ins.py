"""Start `stand_in.py` as a server, and bring about each of its hangs."""

import os
import re
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.live.processes import environment, wait_until
from vllm_triage.host.process_tree import ProcessTree
from vllm_triage.host.py_spy import take_stacks
from vllm_triage.host.sampling import has_worked, take_sample

READY = "Application startup complete"

needs_stacks = pytest.mark.usefixtures("stacks")


def can_take_stacks(start):
    """Not where py-spy is missing, or where only a process's ancestors may read it."""
    process = start([sys.executable, "-Suc", "print(1); input()"])
    process.stdout.wait_for("1")
    return bool(take_stacks([process.pid]).dumps)


def settled(server):
    """Once each process has reached the place where it stays."""

    def is_still():
        before = take_sample(ProcessTree(server.pid).members(), (), time.monotonic())
        time.sleep(0.5)
        return not has_worked(before, take_sample(ProcessTree(server.pid).members(), (), time.monotonic()))

    wait_until(is_still, "the stand-in to settle")
    return server


class StandIn:
    """One server, behind `wrapper` if there is one. Its log is on a pipe, or in `log` if that is a path."""

    def __init__(self, start, folder, scenario, wrapper=(), options=(), log=None, **variables):
        folder.mkdir(exist_ok=True)
        self.folder, self._log = folder, log
        program = folder / "vllm"
        program.write_text(f"#!{sys.executable} -S\n{(Path(__file__).parent / 'stand_in.py').read_text()}")
        program.chmod(0o755)
        variables = environment(
            STAND_IN=scenario, STAND_IN_FOLDER=str(folder), TMPDIR=str(folder), **variables
        )
        words = [*wrapper, program, "serve", "org/model", *options]
        if log:
            with open(log, "a") as file:
                self.process = start(words, env=variables, stdout=file, stderr=file)
        else:
            self.process = start(words, env=variables)
        self.pid = self.process.pid

    @property
    def text(self):
        return self._log.read_text() if self._log else self.process.stdout.text

    def wait_for(self, text):
        wait_until(lambda: text in self.text, lambda: f"{text!r} in {self.text!r}")
        return self

    def pid_of(self, name):
        self.wait_for(f"({name} pid=")
        pid = int(re.findall(rf"\({name} pid=(\d+)\)", self.text)[-1])
        assert os.getsid(pid) == self.pid
        return pid

    def processes(self):
        top = psutil.Process(self.pid)
        return [top, *top.children(recursive=True)]

    def stop(self, name):
        pid = self.pid_of(name)
        os.kill(pid, signal.SIGSTOP)
        wait_until(lambda: psutil.Process(pid).status() == psutil.STATUS_STOPPED, "the stop")

    def tell(self, name):
        (self.folder / name).touch()


class Feed:
    """A server on 127.0.0.1 that sends one client 40 kB a second while `is_flowing`, and else nothing."""

    def __init__(self, is_flowing):
        self.is_flowing, self.has_client = is_flowing, threading.Event()
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.port = str(self._socket.getsockname()[1])
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        with suppress(OSError), self._socket, self._socket.accept()[0] as client:
            self.has_client.set()
            client.setblocking(False)
            while True:
                time.sleep(0.05)
                with suppress(BlockingIOError):
                    client.send(bytes(2000 * self.is_flowing))
                    if not client.recv(1):
                        return


def hold_lock(start, folder, then="input()"):
    """Another program has the lock of the model's download."""
    folder.mkdir(exist_ok=True)
    source = f"import fcntl, os, time\nfile = open('{folder}/0123org-model.lock', 'w')\nfcntl.flock(file, fcntl.LOCK_EX)\nprint('held')\n{then}"
    holder = start([sys.executable, "-Suc", source])
    holder.stdout.wait_for("held")
    return holder


def worker_stopped_while_serving(start, folder, **how):
    server = StandIn(start, folder, "plain", **how).wait_for(READY)
    server.stop("Worker_TP1")
    server.tell("request")
    return server


def worker_stopped_while_starting(start, folder, **how):
    server = StandIn(start, folder, "slow-peer", **how)
    server.pid_of("Worker_TP0")
    server.stop("Worker_TP1")
    return server


def rank_never_joins(start, folder, **how):
    options = ["--data-parallel-size", "2", "--data-parallel-size-local", "1"]
    return StandIn(start, folder, "rank-never-joins", options=options, **how).wait_for("Waiting for READY")


def lock_held(start, folder, **how):
    holder = hold_lock(start, folder)
    server = loading(StandIn(start, folder, "lock", **how))
    server.holder = holder
    return server


def weights_unreadable(start, folder, **how):
    return loading(StandIn(start, folder, "weights", **how))


def download_stalled(start, folder, is_flowing=False, **how):
    feed = Feed(is_flowing)
    server = loading(StandIn(start, folder, "download", STAND_IN_PORT=feed.port, **how))
    wait_until(feed.has_client.is_set, "the download")
    server.feed = feed
    return server


def loading(server):
    server.pid_of("Worker_TP0")
    wait_until((server.folder / "Worker_TP1-ready").exists, "the second worker")
    return server


# Each with the process that is stuck, and what the report must say.
HANGS = [
    (worker_stopped_while_serving, "Worker_TP1", "stopped"),
    (worker_stopped_while_starting, "Worker_TP1", "stopped"),
    (rank_never_joins, None, "--headless"),
    (lock_held, "Worker_TP0", "lock"),
    (weights_unreadable, "Worker_TP0", "weights"),
    (download_stalled, "Worker_TP0", "download"),
]


def check_cause(report, stuck, *terms):
    """The report names the stuck process, and has one of the terms in its title or its advice."""
    root = report["root_cause"]
    assert root and root["stall"], report
    assert report["verdict"] == "diagnosed", root
    assert root["stall"]["stuck"] == [stuck] or not stuck, root
    assert any(term in str([root["title"], root["explanation"], root["fixes"]]) for term in terms), root
