"""What is done to much text at once gives what doing it piece by piece would."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vllm_triage.literal_index import LiteralIndex
from vllm_triage.parsing.reading.exports import html_text
from vllm_triage.parsing.reading.exports.json_text import JsonText
from vllm_triage.parsing.reading.repair import unescape
from vllm_triage.parsing.reading.traffic import split_traffic

PAGE_PARTS = [
    "a<br>",
    "<br>",
    "&lt;b\xa0<br>",
    "c<br />",
    "\n",
    "\r\n",
    " ",
    "<p>",
    "<b>",
    "<module>",
    "<!--",
    "-->",
]


@given(st.lists(st.tuples(st.sampled_from(PAGE_PARTS), st.integers(1, 4)), max_size=12))
def test_lines_between_breaks_are_split_as_each_would_be(parts):
    page = "".join(text * count for text, count in parts)
    at_once = html_text.HtmlText().read(page, final=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(html_text, "_PLAIN_LINES", re.compile("(?!)"))
        assert at_once == html_text.HtmlText().read(page, final=True)


def test_lines_between_breaks_are_not_taken_one_by_one(monkeypatch):
    taken, take = [], html_text.HtmlText._take
    monkeypatch.setattr(html_text.HtmlText, "_take", lambda *args: taken.append(take(*args)))
    assert len(html_text.HtmlText().read("a<br>" * 500, final=True)) == 500
    assert len(taken) == 1


@pytest.mark.parametrize(("escaped", "text"), [(r"a\nb\tc", "a\nb\tc"), (r"a\\nb\n", "a\\nb\n")])
def test_only_an_escaped_line_feed_becomes_one(escaped, text):
    assert unescape(escaped) == text


def test_each_text_of_json_knows_its_line():
    rows = JsonText(1).read('[{"m":"a"},{"m":"b"},\n\n{"m":\n"c"},{"m":"d"},\n{"m":"e"}]', final=True)
    assert [row.fields["..m"].line for row in rows] == [1, 1, 4, 4, 5]


def test_the_search_for_other_lines_stops_at_enough():
    assert split_traffic(b"a\n" * 9, 0, 18, most=2) == ({}, [2, 4])


def test_one_huge_text_is_enough_to_index_the_words():
    index = LiteralIndex({"out of memory": [1]})
    assert index.present("word " * 100_000 + "out of memory") == [1]
    assert "_by_word" in vars(index)
