"""Six ways to hang a real server. Each gives its command, and then brings the hang about."""

import contextlib
import fcntl
import hashlib
import os
import signal
import subprocess
import sys
import threading

from tests.live.processes import wait_until
from tests.real_vllm.hub import REPOSITORY, Hub
from tests.real_vllm.lab import (
    START_SECONDS,
    all_output,
    comes_up,
    completion,
    free_port,
    model_folder,
    pid_of,
)


def wait_for(server, text):
    wait_until(lambda: text in all_output(server), lambda: all_output(server)[-3000:], START_SECONDS)


class Hang:
    """A report on it has this `signature`, this `stuck` process, and one of `terms` in its words."""

    stuck = None
    terms = ()

    def __init__(self, lab):
        self.lab = lab


class WorkerStoppedWhileServing(Hang):
    """SIGSTOP to an idle worker, and then a request."""

    signature, stuck, terms = "stall-process-stopped", "Worker_TP1", ("kill -CONT",)

    def command(self):
        return self.lab.command({"--tensor-parallel-size": self.lab.ranks()})

    def bring_about(self, server):
        assert comes_up(server)
        completion(server)
        os.kill(pid_of(server, "Worker_TP1"), signal.SIGSTOP)
        self.ask(server)

    def ask(self, server):
        def ask():
            with contextlib.suppress(Exception):
                completion(server)

        threading.Thread(target=ask, daemon=True).start()


class WorkerStoppedWhileStarting(WorkerStoppedWhileServing):
    """SIGSTOP to a worker that builds its model."""

    def bring_about(self, server):
        wait_for(server, "Starting to load model")
        [worker] = wait_until(lambda: self.lab.titled(server, "VLLM::Worker_TP1"), "the second worker")
        worker.suspend()


class RankNeverJoins(Hang):
    """Two data-parallel ranks, of which only the local one is started."""

    signature, terms = "stall-data-parallel-rank-missing", ("--headless",)

    def command(self):
        return self.lab.command(
            {
                "--data-parallel-size": 2,
                "--data-parallel-size-local": 1,
                "--data-parallel-address": "127.0.0.1",
                "--data-parallel-rpc-port": free_port(),
                "--api-server-count": 1,
            }
        )

    def bring_about(self, server):
        wait_for(server, "Waiting for")


class WeightsUnreadable(Hang):
    """A named pipe that nobody writes to stands in for a dead network mount."""

    signature, stuck, terms = "stall-weights-read", "Worker", ("wait_for_partner", "fifo_open")

    def command(self):
        folder = self.lab.folder / "model"
        folder.mkdir()
        for path in model_folder().iterdir():
            if path.suffix == ".safetensors":
                os.mkfifo(folder / path.name)
            else:
                (folder / path.name).symlink_to(path)
        return self.lab.command({"--dtype": "bfloat16"}, folder)

    def bring_about(self, server):
        wait_for(server, "Loading safetensors")


class DownloadStalled(Hang):
    """The hub stops in the middle of the weights, or with `slow_seconds` is only slow."""

    signature, stuck, terms = "stall-download", "Worker", ("hf download",)

    def __init__(self, lab, slow_seconds=0):
        super().__init__(lab)
        self._slow_seconds = slow_seconds

    def command(self):
        self.hub = self.lab.keep(Hub(model_folder(), self._slow_seconds))
        variables = {"HF_ENDPOINT": self.hub.url, "HF_HOME": self.lab.folder / "hub", "HF_HUB_OFFLINE": 0}
        # Otherwise the client would give up after ten seconds, and try again.
        variables |= {"HF_HUB_DOWNLOAD_TIMEOUT": 3600, "HF_HUB_DISABLE_TELEMETRY": 1, "NO_PROXY": "127.0.0.1"}
        return self.lab.command({**variables, "--download-dir": self.lab.folder / "weights"}, REPOSITORY)

    def bring_about(self, server):
        wait_until(self.hub.is_sending_weights.is_set, lambda: all_output(server)[-3000:], START_SECONDS)


class LockHeld(DownloadStalled):
    """Another process holds the lock on the download."""

    signature = "stall-download-lock"

    def command(self):
        name = REPOSITORY.replace("/", "-")
        path = self.lab.folder / "weights" / f"{hashlib.sha256(name.encode()).hexdigest()}{name}.lock"
        path.parent.mkdir()
        source = f"import fcntl; file = open({str(path)!r}, 'w'); fcntl.flock(file, {fcntl.LOCK_EX}); print('held'); input()"
        self.holder = self.lab.start([sys.executable, "-uc", source], stderr=subprocess.DEVNULL)
        self.holder.stdout.wait_for("held")
        self.terms = (f"process {self.holder.pid}",)
        return super().command()

    def bring_about(self, server):
        wait_for(server, "Starting to load model")


HANGS = {
    "worker-stopped-serving": WorkerStoppedWhileServing,
    "worker-stopped-starting": WorkerStoppedWhileStarting,
    "rank-never-joins": RankNeverJoins,
    "weights-unreadable": WeightsUnreadable,
    "download-stalled": DownloadStalled,
    "lock-held": LockHeld,
}
