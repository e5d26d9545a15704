"""Run a command as if we were not there, and report on how it ended."""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from collections.abc import Sequence

from vllm_triage.host.limits import Host
from vllm_triage.live.backlog import Backlog
from vllm_triage.live.child import Child, is_told_to_leave, why_not_started
from vllm_triage.live.orphans import orphan_notes, own_children
from vllm_triage.live.relay import Relay
from vllm_triage.live.reporter import Reporter, Settings
from vllm_triage.live.safe_writer import SafeWriter

_CRASHED, _NOT_EXECUTABLE, _NOT_FOUND = 1, 126, 127
_BACKLOG_BYTES = 16 * 1024**2
_TAIL_BYTES = 512 * 1024
_PATIENCE_SECONDS = 1.0
# Helpers such as multiprocessing's resource tracker follow their parent within this time.
_LINGER_SECONDS = 1.0
_REPORT_SECONDS = 10.0
_HURRIED_SECONDS = 2.0
_POLL_SECONDS = 0.02


def run_command(words: Sequence[str], settings: Settings, host: Host) -> int:
    """The status to exit with. Signals stay blocked afterwards, so that none can replace it."""
    out, err = SafeWriter(sys.stdout), SafeWriter(sys.stderr)
    backlog = Backlog(_BACKLOG_BYTES, _PATIENCE_SECONDS)
    # For one destination, one pipe: only so do the order and the line numbers stay those of that file.
    if out.is_same_as(err):
        relays = [Relay(None, err, backlog, err)]
    else:
        relays = [Relay("stdout", out, backlog, err), Relay("stderr", err, backlog, err)]
    try:
        child = Child(words, relays[0].inlet, relays[-1].inlet)
    except OSError as error:
        err.say(f"cannot run {words[0]}: {why_not_started(words[0], error)}")
        return _NOT_FOUND if isinstance(error, FileNotFoundError) else _NOT_EXECUTABLE
    for relay in relays:
        os.close(relay.inlet)
        relay.start()
    reporter = Reporter(words, settings, backlog, err, host)
    reporter.start()

    def on_signal(number: signal.Signals) -> None:
        if number in (signal.SIGINT, signal.SIGTERM):
            reporter.note_stop(number.name)
        elif number == signal.SIGWINCH:
            for relay in relays:
                relay.resize()

    returncode = child.wait(on_signal)
    if reporter.stopper:
        _join(reporter.stopper, float("inf"))
    _await_last_output(child, relays)
    losses = [note for relay in relays for note in relay.loss_notes()]
    orphans = orphan_notes(own_children().living(), not all(relay.saw_end for relay in relays))
    reporter.conclude(returncode, [*losses, *orphans])
    if not _join(reporter, _REPORT_SECONDS):  # After a flood, a report on its end is better than none.
        backlog.keep_last(_TAIL_BYTES)
    if not _join(reporter, _REPORT_SECONDS) and not is_told_to_leave():
        err.say("gave up waiting for the report")
    try:
        for relay in relays:  # Only now, so that nothing is written into the middle of the report.
            relay.hand_over()
    except OSError as error:
        err.say(f"processes that are left running have lost the reader of their output: {error.strerror}")
    if reporter.stopper or (returncode == 0 and reporter.saw_crash):
        return _CRASHED
    return returncode if returncode >= 0 else 128 - returncode


def _await_last_output(child: Child, relays: list[Relay]) -> None:
    deadline = time.monotonic() + _LINGER_SECONDS
    while (child.reap() or any(each.is_alive() for each in relays)) and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
    for relay in relays:
        relay.finish()
    for relay in relays:
        _join(relay, float("inf"))  # However slow our reader is, it gets all that the command wrote.


def _join(thread: threading.Thread, seconds: float) -> bool:
    began = time.monotonic()
    while thread.is_alive() and time.monotonic() - began < (
        _HURRIED_SECONDS if is_told_to_leave() else seconds
    ):
        thread.join(_POLL_SECONDS)
    return not thread.is_alive()
