"""Real processes for the tests, and ways to wait for what they do."""

import contextlib
import fcntl
import json
import os
import signal
import subprocess
import sys
import termios
import textwrap
import threading
import time
from pathlib import Path

from vllm_triage.host.environment import relevant_variables

ROOT = Path(__file__).parents[2]
TRIAGE = [sys.executable, "-m", "vllm_triage"]
PATIENCE = 60


def environment(**changes):
    """Ours, without what would show in a corrected command."""
    dropped = {"PYTHONUNBUFFERED", *relevant_variables(os.environ)}
    kept = {name: value for name, value in os.environ.items() if name not in dropped}
    return {**kept, "PYTHONPATH": str(ROOT), **changes}


def script(source):
    """A command that runs this Python, with the usual modules and the logs imported."""
    opening = "import os, signal, subprocess, sys, time\n"
    logs = (Path(__file__).parent / "logs.py").read_text()
    return [sys.executable, "-S", "-c", f"{opening}{logs}\n{textwrap.dedent(source)}"]


def wait_until(condition, what, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what() if callable(what) else what}"
        time.sleep(0.01)
    return result


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Output:
    """Collects all that comes from a descriptor, and then closes it."""

    def __init__(self, descriptor):
        self.data = bytearray()
        self._thread = threading.Thread(target=self._collect, args=(descriptor,), daemon=True)
        self._thread.start()

    def _collect(self, descriptor):
        with contextlib.suppress(OSError):
            while more := os.read(descriptor, 1 << 16):
                self.data += more
        os.close(descriptor)

    @property
    def text(self):
        return self.data.decode(errors="replace")

    @property
    def reports(self):
        lines = self.text.split("\n")[:-1]
        return [json.loads(line) for line in lines if line.startswith('{"schema_version"')]

    def wait_for(self, text, patience=PATIENCE):
        wait_until(lambda: text in self.text, lambda: f"{text!r} in {self.text[-2000:]!r}", patience)

    def join(self):
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive(), "the output was never closed"


class Process:
    """In a session of its own, on pipes; or with `terminal` naming the streams that are its terminal."""

    def __init__(self, words, terminal=(), env=None, **streams):
        ours, theirs = {}, {}
        if terminal:
            self.keyboard, screen = os.openpty()
            ours["screen"] = os.dup(self.keyboard)
            theirs = dict.fromkeys(terminal, screen)
        for name in {"stdout", "stderr"} - {*theirs, *streams}:
            ours[name], theirs[name] = os.pipe()

        def prepare():
            # A test run in the background, or under nohup, ignores these.
            for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
                signal.signal(number, signal.SIG_DFL)
            if terminal:
                fcntl.ioctl(screen, termios.TIOCSCTTY, 0)

        self.popen = subprocess.Popen(
            words,
            **{"stdin": subprocess.PIPE, **theirs, **streams},
            env=env or environment(),
            bufsize=0,
            start_new_session=True,
            preexec_fn=prepare,
        )
        self.pid = self.popen.pid
        for descriptor in set(theirs.values()):
            os.close(descriptor)
        self._outputs = {name: Output(descriptor) for name, descriptor in ours.items()}
        self.stdout, self.stderr, self.screen = map(self._outputs.get, ("stdout", "stderr", "screen"))

    def write(self, data):
        rest = memoryview(data.encode() if isinstance(data, str) else data)
        while rest:
            rest = rest[self.popen.stdin.write(rest) :]

    def press(self, keys):
        os.write(self.keyboard, keys)

    def wait(self):
        status = self.popen.wait(PATIENCE)
        for output in self._outputs.values():
            output.join()
        return status

    def finish(self, data=b""):
        self.write(data)
        self.popen.stdin.close()
        return self.wait()

    def clean_up(self):
        """End its session, which holds only what it started."""
        for path in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if os.getsid(int(path.name)) == self.pid:
                    os.kill(int(path.name), signal.SIGKILL)
        self.popen.kill()
        self.popen.wait()
        if self.popen.stdin:
            self.popen.stdin.close()
        if self.screen:
            os.close(self.keyboard)
