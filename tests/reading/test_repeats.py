"""Leaving out the middle of a storm changes no report."""

import io
import random
import tracemalloc

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.logs import ANSWER, logged, ready, traceback
from vllm_triage import Analyzer
from vllm_triage.investigation import Investigation
from vllm_triage.parsing import parser
from vllm_triage.parsing.reading import lines
from vllm_triage.parsing.repeats import RepeatFilter

CHAIN = "\nDuring handling of the above exception, another exception occurred:\n\n"
SAID = [
    "It failed.\n" + traceback("ValueError: the flux is odd"),
    "It failed.\n" + traceback("ValueError: the flux is odd\nand stays so", function="forward"),
    traceback("KeyError: 1") + CHAIN + traceback("OSError: the gauge is stuck"),
    traceback("AssertionError", statement="assert flux"),
]


def rounds(rank, said, count):
    times = (f"10-01 08:{at // 60:02}:{at % 60:02}" for at in range(count))
    text = "".join(logged(said, f"Worker_TP{rank} pid={40 + rank}", time=time) for time in times)
    return text.splitlines(keepends=True)


def report(log, fast):
    investigation = Investigation(fast=fast)
    investigation.add_file(io.BytesIO(log), None)
    return investigation.report()


SPELLS = st.lists(st.tuples(st.sampled_from(SAID), st.sampled_from([1, 3, 60])), min_size=1, max_size=2)


@settings(max_examples=60)
@example(workers=[[(SAID[1], 1), (SAID[3], 60)]], answers=1, cut=0, seed=0)
@given(st.lists(SPELLS, min_size=1, max_size=3), st.integers(0, 3), st.integers(0, 4), st.integers())
def test_the_fast_way_gives_the_plain_ways_report(workers, answers, cut, seed):
    streams = [
        [line for spell in spells for line in rounds(rank, *spell)] for rank, spells in enumerate(workers)
    ]
    streams.append([ANSWER] * answers)
    turns = [rank for rank, stream in enumerate(streams) for _ in stream]
    random.Random(seed).shuffle(turns)
    mixed = [streams[rank].pop(0) for rank in turns]
    log = (ready() + "".join(mixed[: len(mixed) - cut])).encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parser, "_LINES_BEFORE_A_STORM", -1)
        patch.setattr(lines, "SIEVED_FROM_BYTES", 0)
        assert report(log, fast=True) == report(log, fast=False)


def test_a_storm_is_counted_in_full_though_little_of_it_is_parsed():
    storm = rounds(0, SAID[0], 3000)
    numbered = [(number, "", text.rstrip(), 0) for number, text in enumerate(storm)]
    repeats = RepeatFilter()
    assert sum(len(each.lines) for each in [*repeats.filter(numbered), repeats.release()]) < 30
    analyzer = Analyzer()
    for count in (3000, 6000):
        analyzer.feed("".join(storm))
        assert analyzer.report().root_cause.count == count


def test_long_lines_are_not_kept_while_a_round_is_sought():
    repeats = RepeatFilter()
    tracemalloc.start()
    for number in range(100):
        list(repeats.filter([(number, "", logged("a" * 100_000), 0)]))
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 1_000_000
