"""Start a command, pass each signal on to it once, and reap it and whatever it leaves behind."""

from __future__ import annotations

import errno
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

_PASSED_ON = {
    signal.SIGHUP,
    signal.SIGINT,
    signal.SIGQUIT,
    signal.SIGTERM,
    signal.SIGUSR1,
    signal.SIGUSR2,
    signal.SIGALRM,
    signal.SIGCONT,
    signal.SIGWINCH,
}
_AWAITED = {*_PASSED_ON, signal.SIGCHLD}
_KEYS = (signal.SIGINT, signal.SIGQUIT)
_SI_KERNEL = 0x80
_LONGEST_FIRST_LINE = 256
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


class Child:
    """The wrapped command's process.

    Make it before any thread: signals are blocked here, and threads inherit that.

    With a terminal, the command shares our process group, so that keys, job control and prompts work as
    they do without us. Otherwise it gets its own, so that a signal to our group reaches it once.
    """

    def __init__(self, words: Sequence[str], stdout: int, stderr: int) -> None:
        self._shares_group = _has_terminal()
        self._end_with_parent = ending_with_parent()
        adopt_orphans()
        signal.signal(signal.SIGCHLD, lambda *_: None)  # Ignored, it would discard the exit status.
        self._mask = signal.pthread_sigmask(signal.SIG_BLOCK, _AWAITED)
        try:
            self._process = self._start(words, stdout, stderr)
        except OSError as error:
            path = shutil.which(words[0])
            if error.errno != errno.ENOEXEC or not path or b"\0" in _first_line(path):
                raise
            # A text without `#!` is a shell script, as it is to `env` and to every shell.
            self._process = self._start(["/bin/sh", path, *words[1:]], stdout, stderr)
        self.pid = self._process.pid

    def wait(self, on_signal: Callable[[signal.Signals], None]) -> int:
        """The exit status, or minus the signal that ended it."""
        while self._process.returncode is None:
            number, is_from_kernel = _next_signal()
            if number == signal.SIGCHLD:
                self.reap()
                continue
            on_signal(number)
            if not (self._shares_group and is_from_kernel and number in _KEYS):
                self._send(number)
        return self._process.returncode

    def reap(self) -> bool:
        """Collect every process that has ended, as PID 1 must. True while others live."""
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == self._process.pid:
                    self._process.returncode = os.waitstatus_to_exitcode(ended[1])
        except ChildProcessError:
            return False
        return True

    def _start(self, words: Sequence[str], stdout: int, stderr: int) -> subprocess.Popen[bytes]:
        # Python buffers what it prints to a pipe, and a crash then loses the buffer.
        variables = {"PYTHONUNBUFFERED": "1", **os.environ}
        return subprocess.Popen(
            words, stdout=stdout, stderr=stderr, env=variables, close_fds=False, preexec_fn=self._prepare
        )

    def _send(self, number: signal.Signals) -> None:
        # A key reaches a whole group, and a shell script relies on that. vLLM stops its own workers.
        to_group = number in _KEYS and not self._shares_group
        with suppress(OSError):
            (os.killpg if to_group else os.kill)(self._process.pid, number)

    def _prepare(self) -> None:
        if not self._shares_group:
            os.setpgid(0, 0)
            # SIGKILL can't be passed on, and would leave a server that nobody watches.
            self._end_with_parent()
        signal.pthread_sigmask(signal.SIG_SETMASK, self._mask)


def adopt_orphans() -> None:
    """From now on, a descendant whose parent dies becomes our child. Only Linux can."""
    _load_prctl()(_PR_SET_CHILD_SUBREAPER, 1)


def ending_with_parent() -> Callable[[], object]:
    """For a child to call before it executes, where it may import nothing: it gets SIGTERM if we die."""
    prctl = _load_prctl()
    return lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


def is_told_to_leave() -> bool:
    """Whether a request to stop has come since the command ended."""
    return bool(signal.sigpending() & {signal.SIGINT, signal.SIGTERM})


def why_not_started(program: str, error: OSError) -> str:
    """The system says "no such file" of a script too, when it means the interpreter."""
    path = shutil.which(program)
    if isinstance(error, FileNotFoundError) and path and (line := _first_line(path)).startswith(b"#!"):
        return f"its interpreter {line[2:].decode(errors='replace').strip(' ')!r} does not exist"
    return error.strerror or str(error)


def _first_line(path: str) -> bytes:
    with suppress(OSError), open(path, "rb") as file:
        return file.readline(_LONGEST_FIRST_LINE).removesuffix(b"\n")
    return b""


def _next_signal() -> tuple[signal.Signals, bool]:
    if sys.platform == "darwin":  # It does not tell the sender, and a key is the likely one.
        return signal.Signals(signal.sigwait(_AWAITED)), True
    received = signal.sigwaitinfo(_AWAITED)
    return signal.Signals(received.si_signo), received.si_code == _SI_KERNEL


def _has_terminal() -> bool:
    try:
        os.close(os.open("/dev/tty", os.O_RDONLY | os.O_NONBLOCK))
    except OSError:
        return False
    return True


def _load_prctl() -> Callable[[int, int], object]:
    with suppress(ImportError, OSError, AttributeError):
        import ctypes

        prctl = ctypes.CDLL(None).prctl
        return lambda option, value: prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))
    return lambda option, value: None
