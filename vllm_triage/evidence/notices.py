"""The one-line death notices of systemd, compose, kubectl and srun."""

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
_KUBECTL = r"command terminated with exit code (?P<status>\d{1,3})\b"
_SRUN = (
    r"srun: error: (?P<node>\S{1,200}): tasks? [\d,-]{1,200}: "
    r"(?:Exited with exit code (?P<status>\d{1,3})|(?P<how>[A-Z][a-z ]+[a-z]))"
)
_SRUN_SIGNALS = {
    "Killed": "SIGKILL",
    "Segmentation fault": "SIGSEGV",
    "Aborted": "SIGABRT",
    "Bus error": "SIGBUS",
    "Illegal instruction": "SIGILL",
    "Floating point exception": "SIGFPE",
}


class NoticeReader(OneLineReader):
    """A plain exit status says nothing that the log does not, so only signals and reasons are kept."""

    triggers = (
        "Main process exited",
        "OOM killer",
        "oom-kill",
        "systemd-oomd killed",
        "exited with code",
        "terminated with exit code",
        "srun: error: ",
    )

    def observe(self, text: str) -> Observation | None:
        if found := re.search(_SYSTEMD_OOM, text):
            return ProcessEnd(supervisor="systemd", container=found["name"], reason="out-of-memory")
        if found := re.search(_SYSTEMD_EXIT, text):
            status = int(found["status"])
            signal = signal_of_status(status) if found["how"] == "exited" else name_of_signal(status)
            return _ended("systemd", found["name"], signal)
        if found := re.search(_SRUN, text):
            signal = (
                signal_of_status(int(found["status"])) if found["status"] else _SRUN_SIGNALS.get(found["how"])
            )
            return _ended("slurm", None, signal)
        if found := re.search(_KUBECTL, text):
            return _ended("kubernetes", None, signal_of_status(int(found["status"])))
        if found := re.search(_COMPOSE, text):
            return _ended("compose", found["name"], signal_of_status(int(found["status"])))
        return None


def _ended(supervisor: str, name: str | None, signal: str | None) -> ProcessEnd | None:
    return ProcessEnd(supervisor=supervisor, container=name, signal=signal) if signal else None
