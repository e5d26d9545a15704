"""Get the stacks of live processes from py-spy, which reads their memory and does not pause them."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from vllm_triage.evidence.stacks.model import StackDump
from vllm_triage.evidence.stacks.py_spy import read_py_spy

_DUMP = ["dump", "--nonblocking", "--pid"]
_TIMEOUT_SECONDS = 20
# A stack that changes while it is read gives an error.
_TRIES = 3
_AT_ONCE = 8
_LONGEST_COMPLAINT = 200
_NOT_INSTALLED = "No stacks were taken, as py-spy is not installed: `pip install py-spy`."
_NOT_PERMITTED = (
    "py-spy may not read {pids}. For their stacks, run `vllm-triage inspect` with sudo; "
    "a container needs the capability SYS_PTRACE."
)


class Stacks(NamedTuple):
    """The dumps that could be taken, and what to tell the user of the others."""

    dumps: Sequence[StackDump] = ()
    notes: Sequence[str] = ()


def take_stacks(pids: Sequence[int]) -> Stacks:
    # An extra's program lies beside our interpreter, whose folder need not be on PATH.
    program = shutil.which("py-spy", path=os.path.dirname(sys.executable)) or shutil.which("py-spy")
    if not program:
        return Stacks(notes=[_NOT_INSTALLED])
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        results = dict(zip(pids, pool.map(lambda pid: _dump(program, pid), pids), strict=True))
    failed: dict[str, list[str]] = {}
    for pid, result in results.items():
        if isinstance(result, str):
            failed.setdefault(result, []).append(str(pid))
    notes = [_note(complaint, f"pid {', '.join(each)}") for complaint, each in failed.items()]
    return Stacks([each for each in results.values() if isinstance(each, StackDump)], notes)


def is_our_dump(words: Sequence[str]) -> bool:
    """One may be under way, as a child of ours, just when the command ends."""
    return list(words[1:-1]) == _DUMP


def _dump(program: str, pid: int) -> StackDump | str:
    """The dump, or py-spy's complaint."""
    complaint = ""
    for _ in range(_TRIES):
        try:
            done = subprocess.run(
                [program, *_DUMP, str(pid)],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            return "it did not answer"
        except OSError as error:
            return f"it could not be started ({error.strerror})"
        # Its status is no guide: the wrapper reaps every child, this one too.
        dumps = read_py_spy(done.stdout.decode(errors="replace"))
        if dumps and dumps[0].threads:
            return dumps[0]
        complaint = done.stderr.decode(errors="replace").strip().partition("\n")[0][:_LONGEST_COMPLAINT]
        if _is_refusal(complaint):
            break
    return complaint.removeprefix("Error: ") or "it printed no stack"


def _is_refusal(complaint: str) -> bool:
    return any(each in complaint.lower() for each in ("permission denied", "not permitted", "requires root"))


def _note(complaint: str, pids: str) -> str:
    if _is_refusal(complaint):
        return _NOT_PERMITTED.format(pids=pids)
    return f"py-spy took no stack of {pids}: {complaint.rstrip('.')}."
