"""Leaving out the lines that have no cue changes no report."""

import io
import sys
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.export_forms import ALL
from tests.forms import FORMS
from tests.logs import ANSWER, CORPUS, info, logged, ready, traceback
from vllm_triage.investigation import Investigation
from vllm_triage.parsing import parser
from vllm_triage.parsing.reading import lines, search, sieve
from vllm_triage.parsing.reading import traffic as plain
from vllm_triage.parsing.reading.search import BlockSearch, Cue
from vllm_triage.signatures.catalogue import load_catalogue

TEXTS = [path.read_bytes().decode() for path in CORPUS]
THROUGHPUT = "Engine 000: Avg prompt throughput: {0} tokens/s, Avg generation throughput: {0} tokens/s, Running: {1} reqs, Waiting: 0 reqs, Prefix cache hit rate: 0.0%"
REQUEST = "Received request a: prompt: '{}', params: SamplingParams(n=1)."
ROUTINE = [
    ANSWER,
    ANSWER.replace("POST /v1/completions", "GET /health"),
    ANSWER.replace("(APIServer pid=1)", "\x1b[1;36m(APIServer pid=1)\x1b[0;0m"),
    info(REQUEST.format("why\\nValueError: odd")),
    info(THROUGHPUT.format(5.5, 1)),
    info("Added request cmpl-1."),
    logged("EngineCore loop active.", level="DEBUG", time="10-01 09:00:00"),
    "gpu1:40:90 [0] NCCL INFO AllReduce: opCount 7 count 512\n",
    "sample 7: using the GPU took a while\n",
    "\n",
]
NOTABLE = [
    ANSWER.replace("200 OK", "500 Internal Server Error"),
    ANSWER.replace("200 OK", "400 Bad Request") * 6,
    info(THROUGHPUT.format(0.0, 2)) * 4,
    info(REQUEST.format("why\n" + "so " * 400 + "\n" + traceback("ValueError: private"))),
    logged(traceback("KeyError: 1")),
    logged("It went wrong.", level="WARNING") + logged(traceback("KeyError: 3"), level="WARNING"),
    traceback("KeyError: 2"),
    "OSError: odd\n",
    "acme.exc.Stuck: the gauge\n",
    "E1001 08:00:00.123 7 flux.cc:12] the gauge is stuck\n",
    "Killed\n",
    "[1.5] Out of memory: Killed process 2 (VLLM::EngineCor) total-vm:9kB, anon-rss:9kB\n",
    "FLUX=1 \\\n  vllm serve org/model --max-model-len 7\n",
]
LARGE_FORMS = {
    name: (FORMS | ALL)[name]
    for name in (
        *(
            "utf-8 bom",
            "crlf",
            "cri",
            "cri partial",
            "docker",
            "kubectl",
            "compose",
            "journald",
            "constant lead",
        ),
        *("vllm json", "byte arrays", "csv", "journal, newest first", "cut at 211"),
    )
}


@pytest.fixture(autouse=True)
def small_logs_are_sieved(monkeypatch):
    monkeypatch.setattr(lines, "SIEVED_FROM_BYTES", 0)
    monkeypatch.setattr(sieve, "SEARCHED_FROM_LINES", 0)
    monkeypatch.setattr(parser, "_MEANINGS_BEFORE_ONE_INDEX", 0)


@pytest.fixture
def taken(monkeypatch):
    """The lines that reach the parser."""
    seen, take = [], parser.LogParser._take
    monkeypatch.setattr(
        parser.LogParser,
        "_take",
        lambda self, batch, dropped: take(self, seen.extend(batch) or batch, dropped),
    )
    return seen


@contextmanager
def hyperscan(is_installed):
    with pytest.MonkeyPatch.context() as patch:
        if not is_installed:
            patch.setitem(sys.modules, "hyperscan", None)
            patch.setattr(search, "_compile", search._compile.__wrapped__)
        yield


def report(log, fast=True, catalogue=None):
    investigation = Investigation(catalogue, fast=fast)
    investigation.add_file(io.BytesIO(log), None)
    return investigation.report()


ROUTINE_RUNS = st.builds(
    lambda kinds, count: "".join(kinds) * (count // len(kinds)),
    st.lists(st.sampled_from(ROUTINE), min_size=1, max_size=4),
    st.sampled_from([4, 40, 520]),
)


@settings(max_examples=80)
@given(
    st.lists(ROUTINE_RUNS | st.sampled_from(NOTABLE) | st.sampled_from(TEXTS), max_size=6),
    st.sampled_from(sorted(LARGE_FORMS)),
    st.booleans(),
)
def test_the_fast_way_gives_the_plain_ways_report(parts, form, is_installed):
    log = LARGE_FORMS[form](ready() + ROUTINE[5] * 330 + "".join(parts))
    with hyperscan(is_installed):
        assert report(log) == report(log, fast=False)


@settings(max_examples=60)
@given(
    st.sampled_from(TEXTS) | st.lists(st.sampled_from([ready(), *NOTABLE]), min_size=1).map("".join),
    st.lists(st.tuples(st.floats(0, 1), st.lists(st.sampled_from(ROUTINE[:6]), min_size=1)), max_size=4),
)
def test_traffic_is_left_out_of_a_start_or_a_failure_with_no_change(text, insertions):
    parts = text.splitlines(keepends=True)
    for share, kinds in insertions:
        parts.insert(int(share * len(parts)), "".join(kinds) * 60)
    log = "".join(parts).encode()
    assert report(log) == report(log, fast=False)


@pytest.mark.parametrize("blocks", [1, 7, 8, 9, 17])
def test_a_sign_of_life_outlasts_gaps_that_lack_its_kind(blocks, taken, monkeypatch):
    monkeypatch.setattr(parser, "BLOCK_BYTES", 5000)
    before = ready() + ROUTINE[5] * 2000 + ROUTINE[4].replace("5.5", "1.5") + ROUTINE[5] * 90 + ROUTINE[4]
    report((before + ROUTINE[5] * (blocks * 5000 // len(ROUTINE[5]))).encode())
    assert [number for number, _, text, _ in taken if "throughput" in text][-1] == before.count("\n")


def test_the_traffic_after_a_start_or_a_failure_is_not_read(taken):
    traffic = "".join(ROUTINE[:6]) * 50
    assert report((ready() + traffic + traceback("ValueError: odd") + traffic).encode())
    assert len(taken) < 100


@pytest.mark.parametrize("text", NOTABLE, ids=range(len(NOTABLE)))
def test_each_notable_line_is_found_among_routine_ones(text):
    routine = "".join(ROUTINE) * 40
    log = (ready() + routine + text).encode()
    assert report(log + ROUTINE[7].encode() * 3) == report(log + ROUTINE[7].encode() * 3, fast=False)


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.stem)
def test_a_real_log_has_a_cue_in_every_line_that_begins_something(path, monkeypatch):
    """Blank lines keep the lines of the log apart, so that none is read for its neighbour's sake."""
    monkeypatch.setattr(parser, "_LINES_OF_A_START", 0)
    log = path.read_bytes().replace(b"\n", b"\n" + b" " * 1100 + b"\n")
    assert report(log) == report(log, fast=False)


@pytest.mark.parametrize("form", ["utf-8 bom", "docker", "compose", "constant lead", "csv"])
def test_few_routine_lines_are_read(form, taken):
    pytest.importorskip("hyperscan")
    routine = "".join(ROUTINE) * 1000
    log = LARGE_FORMS[form](ready() + routine + traceback("ValueError: odd") + routine)
    found = report(log)
    assert (found.root_cause or found.other_failures[0]).message == "odd"
    assert len(taken) < routine.count("\n") / 5


@pytest.mark.parametrize("pattern", [r"gauge stuck", r"\d\d:[a-c]{4}$", r"(?<=g)\p{Ll}+ (?|stuck|held)"])
def test_a_users_pattern_is_a_cue(signature, pattern):
    catalogue = load_catalogue(signature(match={"line": pattern}))
    log = ready() + ROUTINE[7] * 900 + "gauge stuck at 12:abba\n" + ROUTINE[7] * 900
    assert report(log.encode(), catalogue=catalogue).root_cause.signature == "gauge-stuck"


@pytest.mark.parametrize("form", ["utf-8 bom", "crlf"])
def test_without_hyperscan_plain_traffic_is_still_left_out(form, taken):
    traffic = "".join(ROUTINE[:6]) * 1000
    with hyperscan(is_installed=False):
        found = report(LARGE_FORMS[form](ready() + traffic + traceback("ValueError: odd") + traffic))
    assert (found.root_cause or found.other_failures[0]).message == "odd"
    assert len(taken) < traffic.count("\n") / 3


@pytest.mark.parametrize("text", NOTABLE, ids=range(len(NOTABLE)))
def test_without_hyperscan_each_notable_line_is_found_in_traffic(text):
    traffic = "".join(ROUTINE[:6])
    log = (ready() + traffic * 70 + text + ROUTINE[5] * 600).encode()
    with hyperscan(is_installed=False):
        assert report(log) == report(log, fast=False)


@pytest.mark.parametrize(("line", "is_searched"), [(ROUTINE[0], False), (ROUTINE[7], True)])
def test_cues_are_searched_for_only_once_a_log_is_more_than_traffic(line, is_searched, monkeypatch):
    monkeypatch.setattr(sieve, "SEARCHED_FROM_LINES", 500)
    asked, cues = [], parser.LogParser.cues
    monkeypatch.setattr(parser.LogParser, "cues", lambda self: asked.append(self) or cues(self))
    log = (ready() + ANSWER * 5000 + NOTABLE[0] + line * 5000 + traceback("ValueError: odd")).encode()
    assert report(log) == report(log, fast=False)
    assert bool(asked) == is_searched


OTHER_LEADS = [ANSWER.replace("pid=1", "pid=12"), ANSWER.removeprefix("(APIServer pid=1) ")]
NEAR_MISSES = [
    ANSWER.replace("OK", "OKKeyError: 1"),
    "INFO 10-01 08:00:00 cut\n",
    "x] Added request a\n",
    "\n",
]


@given(
    st.lists(
        st.tuples(
            st.sampled_from(ROUTINE[:6] + OTHER_LEADS + NEAR_MISSES), st.sampled_from([1, 99, 100, 201])
        ),
        max_size=6,
    ),
    st.sampled_from(["\n", "\r\n"]),
)
def test_stretches_of_traffic_are_found_and_counted(runs, ending):
    block, stretches, others, first, count = b"", {}, [], 0, 0
    for line in [*(line for line, repeats in runs for _ in range(repeats)), NEAR_MISSES[0]]:
        start, block = len(block), block + line.replace("\n", ending).encode()
        if line in NEAR_MISSES:
            stretches |= {(first, start): count} if count else {}
            others.append(len(block))
            first, count = len(block), 0
        else:
            count += 1
    assert plain.split_traffic(block, 0, len(block)) == (stretches, others)


def test_a_text_that_is_in_every_line_gives_way_to_its_pattern():
    pytest.importorskip("hyperscan")
    block = b"vllm-1 | hello\n" * 200 + b'vllm-1 | {"log": "vllm \\"0.9\\""}\n'
    finder = BlockSearch([Cue("vllm", r'^vllm "\d\.\d"$')])
    assert finder.ends(block, 0, len(block)) == [len(block) - 3]


def test_a_noisy_text_is_noticed_across_the_parts_of_a_block():
    pytest.importorskip("hyperscan")
    part, finder = b"vllm-1 | hello\n" * 60, BlockSearch([Cue("vllm", r"vllm \d")])
    assert [len(finder.ends(part, 0, len(part))) for _ in "ab"] == [60, 0]
