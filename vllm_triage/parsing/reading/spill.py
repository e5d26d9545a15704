"""Keep sorted runs in a scratch file, and merge them again in little memory."""

from __future__ import annotations

import heapq
import marshal
import weakref
import zlib
from collections.abc import Iterator
from typing import IO, Any

from vllm_triage.errors import InputError
from vllm_triage.lazy import NamedTuple

Keyed = tuple[float, int, int, tuple[Any, ...]]  # Three numbers to sort by, and an entry's fields.

_PAGES_PER_RUN = 64


class _Run(NamedTuple):
    """Its lowest and highest key, and the offsets between which its pages lie."""

    lowest: tuple[Any, ...]
    highest: tuple[Any, ...]
    offsets: list[int]


class _Scratch:
    """A file that is only added to, so that a copy of a reader can share it."""

    def __init__(self) -> None:
        import tempfile

        self.file: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self.file.close)

    def __deepcopy__(self, memo: object) -> _Scratch:
        return self


class SortedRuns:
    """The disk half of an external sort."""

    def __init__(self) -> None:
        self._runs: list[_Run] = []
        self._scratch: _Scratch | None = None

    def add(self, run: list[Keyed]) -> None:
        size = len(run) // _PAGES_PER_RUN + 1
        try:
            self._scratch = self._scratch or _Scratch()
            file = self._scratch.file
            offsets = [file.seek(0, 2)]
            for start in range(0, len(run), size):
                file.write(zlib.compress(marshal.dumps(run[start : start + size]), 1))
                offsets.append(file.tell())
            file.flush()
        except OSError as error:
            raise InputError(
                f"cannot put the log in order: its scratch file failed with {error.strerror or error}; "
                "set TMPDIR to a folder with room, or export it oldest first"
            ) from None
        self._runs.append(_Run(run[0][:3], run[-1][:3], offsets))

    def merged(self, last: list[Keyed]) -> Iterator[Keyed]:
        """All runs and one more in order. Only runs that overlap are open together."""
        runs = [(run.lowest, run.highest, self._read(run)) for run in self._runs]
        runs += [(last[0][:3], last[-1][:3], iter(last))] if last else []
        together: list[Iterator[Keyed]] = []
        reach: tuple[Any, ...] = ()
        for lowest, highest, items in sorted(runs, key=lambda run: run[0]):
            if lowest > reach:
                yield from heapq.merge(*together)
                together = []
            together.append(items)
            reach = max(reach, highest)
        yield from heapq.merge(*together)

    def _read(self, run: _Run) -> Iterator[Keyed]:
        assert self._scratch
        for start, end in zip(run.offsets, run.offsets[1:], strict=False):
            self._scratch.file.seek(start)
            yield from marshal.loads(zlib.decompress(self._scratch.file.read(end - start)))
