"""PCRE2 and `re` find the same stretches of plain traffic."""

import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.logs import ANSWER, info
from vllm_triage.parsing.reading import traffic
from vllm_triage.parsing.reading.blocks import BLOCK_BYTES

pcre2 = pytest.importorskip("pcre2")

REQUEST = info("Received request a: prompt: 'é', params: SamplingParams(n=1).")
THROUGHPUT = "Engine 000: Avg prompt throughput: {0} tokens/s, Avg generation throughput: {0} tokens/s, Running: 1 reqs"
PLAIN = [
    ANSWER,
    ANSWER.replace("(APIServer pid=1)", "\x1b[1;36m(APIServer pid=1)\x1b[0;0m"),
    REQUEST,
    info("Received request a: lora_request: None."),
    info(THROUGHPUT.format(5.5)),
    info("Added request cmpl-1."),
]
OTHERS = [
    ANSWER.replace("200 OK", "500 Internal Server Error"),
    info(THROUGHPUT.format(0.0)),
    info("Received request a: prompt: 'why"),
    REQUEST.replace("\n", ANSWER),
    REQUEST.replace("\n", "\r\n"),
    "ValueError: odd (1).\n",
    "\n",
]
PLAIN_LINES = st.sampled_from([each.encode() for each in PLAIN])
DAMAGED_LINES = st.builds(
    lambda line, at, cut, new: line[:at] + new + line[at + cut :],
    PLAIN_LINES,
    st.integers(0, 170),
    st.integers(0, 3),
    st.sampled_from([b"", b"\n", b"\r", b"\0", b"\xff", b"\x85", b"]"]),
)
LINES = st.one_of(
    PLAIN_LINES, PLAIN_LINES, DAMAGED_LINES, st.sampled_from([each.encode() for each in OTHERS])
)


@settings(max_examples=500)
@given(st.lists(LINES, max_size=12).map(b"".join), st.integers(0, 200))
def test_both_engines_find_the_same(data, cut):
    end = max(0, len(data) - cut)
    leapt = traffic.split_traffic(data, 0, end)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(traffic, "_compiled_leap", lambda: None)
        assert leapt == traffic.split_traffic(data, 0, end)


@pytest.mark.parametrize("line", PLAIN, ids=range(len(PLAIN)))
@pytest.mark.parametrize("other", OTHERS, ids=range(len(OTHERS)))
def test_a_stretch_ends_at_any_other_line(line, other):
    data = (line * 3 + other + line).encode()
    assert traffic.stretch_at(data, 0, len(data)) == (3 * len(line.encode()), 3)


@pytest.mark.parametrize("line", PLAIN, ids=range(len(PLAIN)))
def test_pcre2_takes_a_stretch_of_many_blocks_at_once(line, monkeypatch):
    monkeypatch.setattr(traffic, "_STRIDE", None)  # Only `re` counts by strides.
    count = 40 * BLOCK_BYTES // len(line)
    data = line.encode() * count
    assert traffic.stretch_at(data, 0, len(data)) == (len(data), count)


def refuse_machine_code(*_arguments, **_keywords):
    raise pcre2.LibraryError(-48)


@pytest.mark.parametrize("lack", ["library", "machine code"])
def test_without_pcre2_the_stretch_is_still_found(lack, monkeypatch):
    monkeypatch.setattr(traffic, "_compiled_leap", traffic._compiled_leap.__wrapped__)
    if lack == "library":
        monkeypatch.setitem(sys.modules, "pcre2", None)
    else:
        monkeypatch.setattr(pcre2, "compile", refuse_machine_code)
    data = "".join(PLAIN * 50).encode()
    assert traffic.stretch_at(data + b"odd\n", 0, len(data) + 4) == (len(data), 300)
