"""Turn a signal to stop into a flag, so that it can never cut the ending of an attempt's processes short."""

from __future__ import annotations

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")


@contextmanager
def stop_requests() -> Iterator[Callable[[], bool]]:
    """Gives a way to ask whether one has come. A signal that is ignored, as under `nohup`, stays so."""
    received: list[int] = []
    heeded = [each for name in _STOPS if signal.getsignal(each := signal.Signals[name]) != signal.SIG_IGN]
    before = {each: signal.signal(each, lambda number, _: received.append(number)) for each in heeded}
    # Ignored, it would discard each exit status.
    before[signal.SIGCHLD] = signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    try:
        yield lambda: bool(received)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
