"""Find the width at which a terminal, a pager or a mail program broke a log's lines."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from vllm_triage import lazy
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.reading.repair import strip_colour

# `cut` breaks at the last column, `words` at the last space before it, and `chopped` drops the rest.
Style = Literal["cut", "words", "chopped"]

_NARROWEST, _WIDEST = 40, 400
_USUAL_WIDTHS = (80, 100, 120, 132, 160, 200)
_FEWEST_WORD_BREAKS = 4
_LEAD_CHARS = 12
_PADDING = " " * 13
_RECORD_START = lazy.pattern(
    r"(?:\x1b\[[\d;]*m)*(?:\((?:\w[\w =.:-]{0,60} )?pid=\d|\[rank\d+\]:|```|\{\"\w+\":|\[pod/"
    r"|(?:INFO|WARNING|ERROR|DEBUG|CRITICAL)(?:\x1b|:\S*[ :]| +\d\d-\d\d )|\[?[IWEF]\d{3,4} \d\d:"
    r"|\[?\d{4}-\d\d-\d\d[T ]\d\d:|[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:|[\w.-]+:\d+:\d+ \[\d)"
)
TRACEBACK_START = lazy.pattern(r'\s*(?:File "|Traceback \(most|During handling of|The above exception w)')
EXCEPTION_START = lazy.pattern(r"[\w.]*(?:Error|Exception|Interrupt|Exit)(?::|$)")
_CUT_NUMBER, _CUT_WORD = r"\d(?:\.?\n|\n\.)\d(?!\d*[:-])", r"[A-Za-z]\n[a-z]"
_WITHOUT_DIGITS = str.maketrans("123456789", "0" * 9)


class Wrap(NamedTuple):
    """How lines were broken. `lead` is how most of them begin, with 0 for any digit."""

    width: int
    style: Style
    is_sure: bool = True
    counts_cells: bool = False
    lead: str | None = None
    # Each row has `> ` before it, which was added after the breaking.
    is_quoted: bool = False

    def length(self, text: str) -> int:
        return _cells(text) if self.counts_cells else _characters(text)

    def starts_record(self, text: str) -> bool:
        return _starts_record(text, self.lead)


def find_wrap(lines: Sequence[str]) -> Wrap | None:
    """No line of a log is longer than the width, and several that differ reach it and go on."""
    if any(len(line) > 2 * _WIDEST and (line[0] == "(" or _RECORD_START.match(line)) for line in lines):
        return None
    is_quoted = 5 * sum(line[:1] == ">" for line in lines) > 4 * len(lines)
    lines = [unquoted(line) for line in lines] if is_quoted else lines
    lead = _usual_lead(lines)
    starts = [_starts_record(line, lead) for line in lines]
    found = _measure(lines, starts, [_characters(line) for line in lines])
    if not (found and found.is_sure and found.style == "cut") and any(map(_has_odd_cells, lines)):
        by_cells = _measure(lines, starts, [_cells(line) for line in lines])
        if by_cells and (not found or (by_cells.is_sure and by_cells.style == "cut")):
            found = by_cells._replace(counts_cells=True)
    return found and found._replace(lead=lead, is_quoted=is_quoted)


def _measure(lines: Sequence[str], starts: Sequence[bool], lengths: Sequence[int]) -> Wrap | None:
    is_log = [
        start or bool(TRACEBACK_START.match(line) or EXCEPTION_START.match(line))
        for line, start in zip(lines, starts, strict=True)
    ]
    width = max((length for length, counts in zip(lengths, is_log, strict=True) if counts), default=0)
    if not _NARROWEST <= width <= _WIDEST:
        return None
    cuts: dict[str, str] = {}
    word_breaks, chopped = set(), set()
    other_ends, is_piece = 0, False
    for at, (line, after) in enumerate(pairwise([*lines, ""])):
        goes_on = bool(after) and not starts[at + 1] and not TRACEBACK_START.match(after)
        goes_on = goes_on and lengths[at + 1] <= width
        is_full = lengths[at] == width and (is_log[at] or is_piece)
        is_piece = goes_on and lengths[at] >= width - 1 and (is_log[at] or is_piece)
        if is_full and goes_on and not (after.startswith("    ") and TRACEBACK_START.match(line)):
            cuts[line.translate(_WITHOUT_DIGITS)] = f"{line[-2:]}\n{after[:10]}"
        elif is_full:
            chopped.add(line.translate(_WITHOUT_DIGITS))
        elif goes_on and is_log[at] and lengths[at] < width - 1:
            if after[0] != " " and would_not_fit(lengths[at], after, width):
                word_breaks.add(line.translate(_WITHOUT_DIGITS))
            elif starts[at]:
                other_ends += not line.endswith(("]", ")"))
    # Prose may be longer, but not much of the text.
    fits = 20 * sum(length > width for length in lengths) < len(lengths)
    if fits and len(word_breaks) >= max(_FEWEST_WORD_BREAKS, len(cuts), 2 * other_ends):
        return Wrap(width, "words")
    if len(cuts) > 1 and 4 * len(cuts) > len(chopped):
        return Wrap(width, "cut")
    nearly_full = sum(width - 4 <= length < width for length in lengths)
    if fits and len(chopped) > max(2, nearly_full) and len({each[-8:] for each in chopped}) > 2:
        return Wrap(width, "chopped")
    seam = next(iter(cuts.values()), "")
    is_usual = width in _USUAL_WIDTHS and width == max(lengths)
    if re.search(_CUT_NUMBER, seam) or (is_usual and re.search(_CUT_WORD, seam)):
        return Wrap(width, "cut", is_sure=False)
    return None


def unquoted(text: str) -> str:
    return text[1:].removeprefix(" ") if text[:1] == ">" else text


def would_not_fit(length: int, after: str, width: int) -> bool:
    """Whether the next line's first word is too long for a line of this length."""
    return length + 1 + len(after.partition(" ")[0]) >= width


def _starts_record(text: str, lead: str | None) -> bool:
    return bool(_RECORD_START.match(text)) or text[:_LEAD_CHARS].translate(_WITHOUT_DIGITS) == lead


def _usual_lead(lines: Sequence[str]) -> str | None:
    leads = Counter(line[:_LEAD_CHARS] for line in lines if line[:1].strip() and len(line) > _LEAD_CHARS)
    shapes: Counter[str] = Counter()
    for text, count in leads.items():
        shapes[text.translate(_WITHOUT_DIGITS)] += count
    return next((shape for shape, count in shapes.most_common(1) if count > max(3, len(lines) / 5)), None)


def _has_odd_cells(text: str) -> bool:
    return not text.isascii() or "\x1b" in text or "\t" in text


def _characters(text: str) -> int:
    """Some terminals copy every row padded to their width."""
    return len(text.rstrip()) if text.endswith(_PADDING) else len(text)


def _cells(text: str) -> int:
    """The columns that a terminal gives the text: none for colour, and two for a wide character."""
    if not _has_odd_cells(text):
        return _characters(text)
    from unicodedata import east_asian_width

    text = strip_colour(text).expandtabs()
    return _characters(text) + sum(east_asian_width(each) in "WF" for each in text if each > "\u10ff")
