"""The one-line death notices of supervisors and launchers, from systemd to make."""

from __future__ import annotations

import re

from vllm_triage.evidence.command_end import name_of_signal
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.process_end import ProcessEnd, signal_of_status
from vllm_triage.evidence.reader import OneLineReader

_UNIT = r"(?:(?P<name>[\w@.:\\-]{1,200}?)\.(?:service|scope): )?"
_SYSTEMD_EXIT = (
    rf"(?<!\S){_UNIT}Main process exited, code=(?P<how>exited|killed|dumped), status=(?P<status>\d{{1,3}})"
)
_SYSTEMD_OOM = (
    rf"(?<!\S){_UNIT}(?:A process of this unit has been killed by the OOM killer|Failed with result .oom-kill"
    r"|The kernel OOM killer killed some processes in this unit|systemd-oomd killed \S+ process)"
)
_COMPOSE = r"(?:^\W{0,4}K?(?P<name>[\w.-]{1,200}) )?exited with code (?P<status>\d{1,3})\b"
_SUPERVISORD = r"exited: (?P<name>\S{1,200}) \(terminated by (?P<signal>SIG[A-Z]{2,6})\b.{0,20}; not expected"
# make, zsh, mpirun, a program in Go, and the runners of GitHub and GitLab.
_LAUNCHERS = (
    r"^make(?:\[\d+\])?: \*\*\* \[.{1,200}\] (?:Error (?P<status>\d{1,3})|(?P<how>[A-Z][a-z ]+[a-z]))",
    r"^(?:zsh:|\[\d{1,3}\][ +-]+\d{1,10}) (?P<how>[a-z]+(?: [a-z]+)?)",
    r"exited on signal \d{1,2} \((?P<how>[A-Za-z ]{1,40})\)",
    r"\bsignal: (?P<how>killed|segmentation fault|aborted|bus error)",
    r"(?:Process completed with|Job failed:) exit code (?P<status>\d{1,3})\b",
)
_KUBECTL = r"command terminated with exit code (?P<status>\d{1,3})\b"
_SRUN = (
    r"srun: error: (?P<node>\S{1,200}): tasks? [\d,-]{1,200}: "
    r"(?:Exited with exit code (?P<status>\d{1,3})|(?P<how>[A-Z][a-z ]+[a-z]))"
)
_SIGNALS = {
    "Killed": "SIGKILL",
    "Segmentation fault": "SIGSEGV",
    "Aborted": "SIGABRT",
    "Bus error": "SIGBUS",
    "Illegal instruction": "SIGILL",
    "Floating point exception": "SIGFPE",
}


class NoticeReader(OneLineReader):
    """A plain exit status says nothing that the log does not, so only signals and reasons are kept."""

    def observe(self, text: str) -> Observation | None:
        if found := re.search(_SYSTEMD_OOM, text):
            return ProcessEnd(supervisor="systemd", container=found["name"], reason="out-of-memory")
        if found := re.search(_SYSTEMD_EXIT, text):
            status = int(found["status"])
            signal = signal_of_status(status) if found["how"] == "exited" else name_of_signal(status)
            return _ended("systemd", found["name"], signal)
        if found := re.search(_SRUN, text):
            return _ended("slurm", None, _signal_in(found))
        if found := re.search(_SUPERVISORD, text):
            return _ended("supervisord", found["name"], found["signal"])
        if found := re.search(_KUBECTL, text):
            return _ended("kubernetes", None, signal_of_status(int(found["status"])))
        if found := re.search(_COMPOSE, text):
            return _ended("compose", found["name"], signal_of_status(int(found["status"])))
        found = next(filter(None, (re.search(pattern, text) for pattern in _LAUNCHERS)), None)
        return _ended("launcher", None, _signal_in(found)) if found else None


def _signal_in(notice: re.Match[str]) -> str | None:
    """From an exit status, or the C library's words for the signal."""
    status = notice.groupdict().get("status")
    return signal_of_status(int(status)) if status else _SIGNALS.get(notice["how"].capitalize())


def _ended(supervisor: str, name: str | None, signal: str | None) -> ProcessEnd | None:
    return ProcessEnd(supervisor=supervisor, container=name, signal=signal) if signal else None
