"""Cleaning a block at once gives the lines that cleaning each one gives."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.logs import ANSWER
from vllm_triage.parsing.reading.cleaning import Cleaner
from vllm_triage.parsing.reading.entries import Entry
from vllm_triage.parsing.reading.envelopes import Envelopes

CRI = "2026-10-01T08:00:00Z stdout "
LOGFMT = 'time=2026-10-01T08:00:00Z msg="ERROR: it is odd {}"'.format
PIECES = [
    *("a", " ", "7", "é", "\xa0", "\ufffd", "“", "&", "&lt;", "\\", "\\n", "\r", "\t", "{", "'", '"', "#"),
    *("\x1b[31m", "\x1b[K", "[0m", "\\033[1m", "#033[0m", "[", "ERROR ", "(Worker pid=1) ", "KeyError: 1"),
    *("web-1 | ", "0: ", " 1: ", "12-", "> ", "2026-10-01T08:00:00Z ", f"{CRI}F ", f"{CRI}P ", "Caused by:"),
    *("prompt: 'why'", 'prompt: "why"', "prompt: 'why", "pro", "mpt: 'why'", '  File "a.py", line 1'),
    *('{"log": "odd\\n"}', '{"log": "odd"}', LOGFMT(1), ANSWER.strip()),
]
LINES = st.lists(st.lists(st.sampled_from(PIECES), max_size=3).map("".join), min_size=1, max_size=3)


def cleaned(blocks, clean, takes_short_cuts):
    cleaner = Cleaner(Envelopes([LOGFMT(each) for each in range(5)]), takes_short_cuts)
    lines = [line for at, texts in enumerate(blocks) for line in clean(cleaner, 10 * at, texts)]
    return [(*line, getattr(line[0], "stamp", "")) for line in lines + cleaner.finish()]


@settings(max_examples=1500)
@example([['ERROR prompt: "why"']])
@example([[f"{CRI}P pro", f"{CRI}F mpt: 'why'"]])
@example([["Caused by:"], [" 0: odd"], ["a"], [" 0: odd"]])
@example([[LOGFMT("pro\\x6dpt: 'why'")]])
@given(st.lists(LINES, max_size=3))
def test_lines(blocks):
    def clean(cleaner, first, texts):
        return cleaner.clean_lines(first, "".join(f"{text}\n" for text in texts))

    assert cleaned(blocks, clean, True) == cleaned(blocks, clean, False)


@settings(max_examples=500)
@given(st.lists(LINES, max_size=3), st.booleans())
def test_entries(blocks, are_pieces):
    def clean(cleaner, first, texts):
        entries = [
            Entry(at, text, "pod", "now", is_partial=are_pieces and not at) for at, text in enumerate(texts)
        ]
        return cleaner.clean_entries(first, entries)

    assert cleaned(blocks, clean, True) == cleaned(blocks, clean, False)
