"""Put entries in the order in which they were written, on disk where there are many."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.direction import is_newest_first, steps, structure_votes
from vllm_triage.parsing.reading.entries import Entry
from vllm_triage.parsing.reading.spill import Keyed, SortedRuns
from vllm_triage.parsing.reading.times import seconds_of

_MOST_HELD_BYTES = 4 * 1024**2
_BYTES_PER_ENTRY = 400
_BATCH_BYTES = 512 * 1024
_SAMPLED_ENTRIES = 3000


class Chronology:
    """Sorts by time. An entry with no time stays below the one before it, unless none has a time."""

    def __init__(self) -> None:
        self._held: list[Entry] = []
        self._held_bytes = 0
        self._runs = SortedRuns()
        self.is_decided = self._is_in_order = self._has_times = False
        # Among entries of one time: 1 where the first was written first, and -1 where it was written last.
        self._tie_step = 1
        self._count = 0
        self.work = 0.0
        self._key = (0.0, 0)

    def order(self, entries: list[Entry], final: bool) -> Iterator[list[Entry]]:
        """Nothing comes before the end, unless the first few megabytes prove to be in order."""
        for index, entry in enumerate(entries):
            if self._is_in_order:
                yield entries[index:]
                return
            self.work += prices.SORTED
            self._held.append(entry)
            self._held_bytes += len(entry.text) + _BYTES_PER_ENTRY
            if self._held_bytes > _MOST_HELD_BYTES:
                held, times = self._take_held()
                if self._is_in_order:
                    yield held
                else:
                    self._runs.add(self._sorted(held, times))
        if final and not self._is_in_order:
            yield from _batches(self._runs.merged(self._sorted(*self._take_held())))

    def _take_held(self) -> tuple[list[Entry], list[float | None]]:
        held, self._held, self._held_bytes = self._held, [], 0
        times = [seconds_of(each.stamp) if each.stamp else None for each in held]
        stamps = {each.stamp[:19] if each.stamp[-1:] == "Z" else each.stamp for each in held}
        self.work += len(stamps) * prices.TIME
        if not self.is_decided:
            self._decide([each.message or each.text for each in held], times)
        return held, times

    def _decide(self, texts: list[str], times: list[float | None]) -> None:
        known = [each for each in times if each is not None]
        self.is_decided, self._has_times = True, 2 * len(known) > len(times) or _is_first(times)
        texts = texts[:_SAMPLED_ENTRIES]
        is_backward = is_newest_first(known, texts)
        if self._has_times:
            # A service that sorts by a coarse time may leave the entries of each instant as they came.
            forward, backward = _votes_among_ties(texts, times)
            is_backward = backward > forward if backward != forward else is_backward
        self._tie_step = -1 if is_backward else 1
        self._is_in_order = not is_backward and not (self._has_times and steps(known)[1])

    def _sorted(self, entries: list[Entry], times: list[float | None]) -> list[Keyed]:
        keyed = []
        for entry, time in zip(entries, times, strict=True):
            self._count += 1
            if not self._has_times:
                self._key = (0.0, self._count * self._tie_step)
            elif time is not None:
                self._key = (time, self._count * self._tie_step)
            keyed.append((*self._key, self._count, (*entry[:-1], "")))
        return sorted(keyed)


def _is_first(times: Sequence[float | None]) -> bool:
    """Long messages leave most lines without a time, but never the first."""
    return bool(times) and times[0] is not None and sum(each is not None for each in times) > 2


def _votes_among_ties(texts: Sequence[str], times: Sequence[float | None]) -> tuple[int, int]:
    timed = (pair for pair in zip(times, texts, strict=False) if pair[0] is not None)
    ties = ([text for _, text in group] for _, group in groupby(timed, itemgetter(0)))
    votes = [structure_votes(each) for each in ties if len(each) > 1]
    return sum(forward for forward, _ in votes), sum(backward for _, backward in votes)


def _batches(keyed: Iterator[Keyed]) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    size = 0
    for each in keyed:
        batch.append(Entry._make(each[-1]))
        size += len(batch[-1].text) + _BYTES_PER_ENTRY
        if size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    yield batch
