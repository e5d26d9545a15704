"""End every process of a tree, and no other."""

from __future__ import annotations

import signal
import time
from collections.abc import Iterable
from contextlib import suppress

import psutil

from vllm_triage.host.process_tree import ProcessTree

GRACE_SECONDS = 10.0
# A process that has many gigabytes to give back takes this long to die.
_DYING_SECONDS = 30.0
_POLL_SECONDS = 0.1


def end_tree(tree: ProcessTree, grace_seconds: float = GRACE_SECONDS) -> list[int]:
    """SIGTERM, and SIGKILL after the grace. The pids that outlive both, as one stuck in a driver does.

    Nothing is reaped, so whoever started the root still gets its status.
    """
    members = tree.living()
    _send(members, signal.SIGTERM)
    _send(members, signal.SIGCONT)  # A stopped process can't obey.
    began = time.monotonic()
    while (members := tree.living()) and (
        waited := time.monotonic() - began
    ) < grace_seconds + _DYING_SECONDS:
        if waited >= grace_seconds:
            _send(members, signal.SIGKILL)
        time.sleep(_POLL_SECONDS)
    return [each.pid for each in members]


def _send(processes: Iterable[psutil.Process], number: signal.Signals) -> None:
    for each in processes:
        with suppress(psutil.Error):  # psutil also refuses a pid that has been reused.
            each.send_signal(number)
