"""Stack dumps and process tables."""

from __future__ import annotations

from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.reader import Reader
from vllm_triage.evidence.stacks.model import Headway, ProcessState, Silence, StackDump, Standstill
from vllm_triage.evidence.stacks.ps import ProcessTable
from vllm_triage.evidence.stacks.py_spy import PySpyText
from vllm_triage.evidence.stacks.py_spy_json import PySpyJson
from vllm_triage.evidence.stacks.python_dumps import Faulthandler, WatchdogFile
from vllm_triage.evidence.stacks.snapshot import SnapshotReader

KINDS: tuple[type[Observation], ...] = (ProcessState, StackDump, Silence, Headway, Standstill)
READERS: tuple[type[Reader], ...] = (
    SnapshotReader,
    PySpyText,
    PySpyJson,
    Faulthandler,
    WatchdogFile,
    ProcessTable,
)
