"""How much work a log may cost: so much at its start, and so much more for each byte."""

from __future__ import annotations

from collections.abc import Callable

AT_START = 200_000
FOR_EACH_BYTE = 0.25
# Searching a flood is work too, and more of it is worth little.
FOR_EACH_BYTE_OF_FLOOD = 0.04
_JUDGED_BYTES = 64 * 1024


class Budget:
    """`work` gives what has been done so far, at `prices`. Only what is done from now on counts."""

    def __init__(self, work: Callable[[], float]) -> None:
        self.work = work
        self._allowed = work() + AT_START
        self._is_flooded = False
        # Since the text was last judged.
        self._work_before, self._size, self._skipped = work(), 0, 0

    @property
    def left(self) -> float:
        return self._allowed - self.work()

    def earn(self, size: int) -> None:
        if self._size >= _JUDGED_BYTES:
            self._judge()
        self._size += size
        self._allowed += size * (FOR_EACH_BYTE_OF_FLOOD if self._is_flooded else FOR_EACH_BYTE)

    def note_skipped(self, size: int) -> None:
        self._skipped += size

    def _judge(self) -> None:
        """A flood lasts for as long as what is read of it costs more than it would earn."""
        if cost := self.work() - self._work_before:
            is_dear = cost > (self._size - self._skipped) * FOR_EACH_BYTE
            self._is_flooded = is_dear and (self._is_flooded or self._skipped > 0)
            self._work_before, self._size, self._skipped = self.work(), 0, 0
