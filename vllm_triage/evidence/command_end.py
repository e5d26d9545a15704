"""What the wrapper sees for itself: how its command ended, and when a stop was asked for."""

from __future__ import annotations

from vllm_triage.evidence.model import Observation
from vllm_triage.lazy import dataclass
from vllm_triage.report import OBSERVER

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")


def name_of_signal(number: int) -> str | None:
    import signal

    return next((each.name for each in signal.Signals if each.value == number), None)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class StopRequest(Observation):
    """A signal asked the command to stop when `source` had reached `line`."""

    kind = "stop-request"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class CommandEnd(Observation):
    """The state of a wrapped command and its machine. None is for what the system does not tell."""

    kind = "command-end"
    derived = ("status", "signal", "memory_limit", "shm_size")

    source: str | None = OBSERVER
    # None while it runs, and negative where a signal ended it.
    returncode: int | None = None
    stop_request: str | None = None
    # How far the cgroup's OOM-kill counter rose.
    oom_kills: int | None = None
    memory_limit_bytes: int | None = None
    shm_bytes: int | None = None
    shm_was_full: bool = False
    # The log shows that a vLLM process died, and not why.
    after_death: bool = False

    @property
    def status(self) -> int | None:
        return self.returncode if self.returncode is not None and self.returncode >= 0 else None

    @property
    def signal(self) -> str | None:
        """The signal that ended the command, or its last process if it is a shell."""
        code = self.returncode or 0
        return name_of_signal(-code) or f"signal {-code}" if code < 0 else name_of_signal(code - 128)

    @property
    def memory_limit(self) -> str | None:
        return _size(self.memory_limit_bytes)

    @property
    def shm_size(self) -> str | None:
        return _size(self.shm_bytes)

    @property
    def was_stopped(self) -> bool:
        """It ended after a request to stop, through us or directly. A kill for lack of memory is no stop."""
        if self.returncode is None or (self.signal == "SIGKILL" and self.oom_kills):
            return False
        return bool(self.stop_request) or self.signal in _STOP_SIGNALS

    def outcome(self) -> str:
        if self.returncode is None:
            return "The command is still running"
        if self.returncode < 0:
            return f"The command was ended by {self.signal}"
        shell = f", a shell's way to say {self.signal}" if self.signal else ""
        return f"The command exited with status {self.returncode}{shell}"

    def summary(self, remark: str = "") -> str:
        """For a note, where the log has the last word."""
        return "; ".join([self.outcome() + remark, *self._alarms()]) + "."

    def sentence(self) -> str:
        """Users' signatures may match this with `line`, so its wording is fixed."""
        parts = [self.outcome() + (" after a vLLM process died" if self.after_death else ""), *self._alarms()]
        if self.oom_kills == 0 and self.signal == "SIGKILL":
            parts.append("the cgroup's OOM-kill counter did not rise")
        if self.shm_size and not self.shm_was_full and self.signal == "SIGBUS":
            parts.append(f"/dev/shm has a size of {self.shm_size}")
        return "; ".join(parts) + "."

    def _alarms(self) -> list[str]:
        found = []
        if self.oom_kills:
            limited = f", with a memory limit of {self.memory_limit}" if self.memory_limit else ""
            found.append(f"the cgroup's OOM-kill counter rose by {self.oom_kills}{limited}")
        if self.shm_was_full:
            found.append(f"/dev/shm was full, at a size of {self.shm_size}")
        return found


def _size(size: int | None) -> str | None:
    if not size:
        return None
    return f"{size / 1024**3:.1f} GiB" if size >= 1024**3 else f"{size / 1024**2:.0f} MiB"
