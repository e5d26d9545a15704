"""What the readers of stack dumps share: gathering frames into threads, and threads into dumps."""

from __future__ import annotations

from collections import deque

from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.reader import Reader
from vllm_triage.evidence.stacks.model import StackDump, ThreadStack
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures.model import Frame

# A watchdog writes dumps for as long as a hang lasts. The last ones are kept.
_MOST_DUMPS = 512
_MOST_THREADS = 256
_MOST_FRAMES = 300


class DumpReader(Reader):
    """A format's reader calls `begin`, `begin_thread`, `add_frame` and `end`."""

    is_innermost_first = True

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self.dump = StackDump()
        self._dumps: deque[StackDump] = deque(maxlen=_MOST_DUMPS)
        self._threads: list[tuple[ThreadStack, list[Frame]]] = []

    @property
    def is_in_thread(self) -> bool:
        return bool(self._threads)

    def has_thread(self, name: str) -> bool:
        return any(thread.name == name for thread, _ in self._threads)

    def begin(self, dump: StackDump) -> None:
        self.end()
        self.dump, self.is_open = dump, True

    def begin_thread(self, thread: ThreadStack) -> None:
        if len(self._threads) >= _MOST_THREADS:
            del self._threads[_MOST_THREADS // 2]
        self._threads.append((thread, []))

    def add_frame(self, frame: Frame) -> None:
        frames = self._threads[-1][1]
        if len(frames) >= _MOST_FRAMES:
            del frames[_MOST_FRAMES // 2]
        frames.append(frame)

    def end(self) -> None:
        step = -1 if self.is_innermost_first else 1
        threads = tuple(thread._replace(frames=tuple(frames[::step])) for thread, frames in self._threads)
        if any(thread.frames for thread in threads):
            self._dumps.append(replace(self.dump, threads=threads))
        self._threads, self.is_open = [], False

    def dumps(self) -> list[StackDump]:
        self.end()
        return list(self._dumps)

    def observations(self) -> list[Observation]:
        return [*self.dumps()]
