"""Offer a log's lines to every reader of evidence. Most logs call for none, so each is loaded by need."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from vllm_triage.evidence.model import Observation
from vllm_triage.parsing.tokenizer.records import LinePrefix

if TYPE_CHECKING:
    from vllm_triage.evidence.reader import Reader

_PACKAGES = ("vllm", "torch", "filelock", "flashinfer", "aiter", "huggingface_hub", "lmcache", "deep_ep")
# Each reader of this package, with texts of which one is in every line that its block can begin with.
# It is offered other lines only while it is open.
_TRIGGERS = {
    "stacks.snapshot.SnapshotReader": ("vllm-triage saw ",),
    "stacks.py_spy.PySpyText": ("Process ", "Thread ", *(f" ({each}/" for each in _PACKAGES)),
    "stacks.py_spy_json.PySpyJson": ('"pid":',),
    "stacks.python_dumps.Faulthandler": ("(most recent call first)", "Fatal Python error: ", "Timeout ("),
    "stacks.python_dumps.WatchdogFile": ("Call stack dump #",),
    "stacks.ps.ProcessTable": ("PID ",),
    "kernel.KernelReader": ("Kill process", "Killed process", "NVRM: Xid", "segfault at", "traps: "),
    "notices.NoticeReader": (
        *("Main process exited", "OOM killer", "oom-kill", "systemd-oomd killed", "exited with code"),
        *("terminated with exit code", "srun: error: ", "; not expected)", ": *** [", " killed   "),
        *(" segmentation fault", "exited on signal", "signal: killed", "signal: aborted"),
        *("signal: bus error", "completed with exit code", "Job failed: exit code"),
    ),
    "slurm.SacctReader": ("JobID", "OUT_OF_ME"),
    "containers.ContainerReader": (
        *("Name:   ", "apiVersion", "Containers:", "ontainerStatuses", "State:  ", "lastState"),
        *('"State":', "OOMKilled", "liveness probe", "startup probe"),
    ),
}


class EvidenceListener:
    """The parser's `LineListener`, for one text."""

    triggers = tuple(trigger for texts in _TRIGGERS.values() for trigger in texts)

    def __init__(self, source: str | None) -> None:
        self._source = source
        self._readers: dict[str, Reader] = {}

    @property
    def is_open(self) -> bool:
        return any(each.is_open for each in self._readers.values())

    def wants(self, text: str) -> bool:
        return any(map(text.__contains__, self.triggers))

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        opened = {name for name, reader in self._readers.items() if reader.is_open}
        for name in sorted(_TRIGGERS, key=lambda each: each not in opened):
            is_offered = name in opened or any(map(text.__contains__, _TRIGGERS[name]))
            if is_offered and self._reader(name).read(number, prefix, text):
                return True
        return False

    def observations(self) -> list[Observation]:
        readers = (self._readers[name] for name in _TRIGGERS if name in self._readers)
        return [each for reader in readers for each in reader.observations()]

    def _reader(self, name: str) -> Reader:
        if name not in self._readers:
            module, _, kind = name.rpartition(".")
            self._readers[name] = getattr(import_module(f"{__package__}.{module}"), kind)(self._source)
        return self._readers[name]
