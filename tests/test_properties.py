import json
import pickle
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from tests import export_forms, forms
from tests.logs import CORPUS, START_FAILED, root_of, start, traceback, worker_failed
from vllm_triage import Analyzer, TriageError, triage
from vllm_triage.literal_index import LiteralIndex, by_literal
from vllm_triage.literals import required_literals
from vllm_triage.parsing.reading.lines import LineReader
from vllm_triage.parsing.tokenizer import grammar
from vllm_triage.parsing.tokenizer.tokenizer import Tokenizer
from vllm_triage.render.markdown import render_markdown
from vllm_triage.render.text import render_text
from vllm_triage.signatures import patterns

FORMS = forms.FORMS | export_forms.ALL
TEXTS = [path.read_bytes().decode() for path in CORPUS]
CORPUS_LINES = sorted({line for text in TEXTS for line in text.splitlines() if len(line) < 300})
MAGIC = [
    b"",
    b"\x1f\x8b\x08",
    b"BZh91AY&SY",
    b"\xfd7zXZ\0",
    b"PK\x03\x04",
    b"\xff\xfe",
    b"\xfe\xff",
    b'{"log":',
    b"\0" * 257 + b"ustar",
]


def assert_report_or_clear_error(log):
    try:
        report = triage(log)
    except TriageError as error:
        assert str(error)
        return
    assert json.loads(json.dumps(report.to_dict())) == report.to_dict()
    assert pickle.loads(pickle.dumps(report)) == report
    assert (report.root_cause is None) == (report.verdict == "no_failure")
    assert "\x1b" not in render_text(report) + render_markdown(report)


@settings(max_examples=300)
@given(st.sampled_from(MAGIC), st.binary(max_size=600))
def test_any_bytes_give_a_report_or_a_triage_error(magic, data):
    assert_report_or_clear_error(magic + data)


@settings(max_examples=200)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(CORPUS_LINES) | st.text(max_size=20),
            st.sampled_from(["\n", "\r", " ", "\\n", ""]),
        ),
        max_size=25,
    )
)
def test_any_jumble_of_real_lines_gives_a_report_or_a_triage_error(parts):
    assert_report_or_clear_error("".join(line + end for line, end in parts))


@settings(max_examples=250)
@given(st.sampled_from(sorted(FORMS)), st.data())
def test_any_damage_to_any_form_gives_a_report_or_a_triage_error(form, data):
    log = bytearray(FORMS[form](start() + worker_failed("ValueError: odd")))
    for position in data.draw(st.lists(st.integers(0, len(log) - 1), max_size=4)):
        log[position] = data.draw(st.integers(0, 255))
    assert_report_or_clear_error(bytes(log[: data.draw(st.integers(len(log) // 2, len(log)))]))


@given(
    st.lists(
        st.sampled_from(CORPUS_LINES) | st.text(st.characters(codec="ascii", min_codepoint=32)),
        min_size=2,
        max_size=30,
    )
)
def test_tokenizing_loses_no_line(lines):
    numbered = [f"{line.replace(chr(13), '')} tag{number}x" for number, line in enumerate(lines)]
    tokenizer = Tokenizer()
    read = LineReader("log").feed("\n".join(numbered).encode(), final=True)
    records = [each for number, host, text, _ in read for each in tokenizer.records(number, host, text)]
    tags = re.findall(r"tag(\d+)x", " ".join(text for _, _, text in records))
    assert sorted(map(int, tags)) == list(range(len(lines)))


@given(st.randoms(use_true_random=False), st.booleans())
def test_reinterleaving_the_workers_leaves_the_root_unchanged(random, is_raw):
    said = ["ValueError: the flux is odd"] * 3 + [
        "RuntimeError: [gloo/transport/pair.cc:5] Connection closed by peer"
    ]
    workers = [
        worker_failed(each, rank, statement="check(flux)").splitlines(keepends=True)
        for rank, each in enumerate(said)
    ]
    if is_raw:
        workers = [[re.sub(r"ERROR .*?\] ", "", line) for line in worker] for worker in workers]
    turns = [rank for rank, worker in enumerate(workers) for _ in worker]
    random.shuffle(turns)
    report = triage(start() + "".join(workers[rank].pop(0) for rank in turns) + traceback(START_FAILED))
    assert root_of(report) == ("located", (None, "ValueError", "the flux is odd", "check(flux)"))
    assert sorted(report.root_cause.processes) == ["Worker_TP0", "Worker_TP1", "Worker_TP2"]


@settings(max_examples=60)
@given(
    st.sampled_from(TEXTS),
    st.sampled_from(["utf-16", "crlf", "cr", "cri partial", "gzip", "utf-8 bom", "zstd", "csv", "cut at 80"]),
    st.data(),
)
def test_chunk_boundaries_and_interim_reports_change_nothing(text, form, data):
    log = FORMS[form](text)
    cuts = sorted(data.draw(st.lists(st.integers(0, len(log)) | st.integers(0, 8), max_size=12)))
    analyzer = Analyzer()
    for index, (begin, end) in enumerate(zip([0, *cuts], [*cuts, len(log)], strict=True)):
        analyzer.feed(log[begin:end])
        if index == 3 and end > 2000:
            analyzer.report()
    assert analyzer.report() == triage(log)


ATOMS = [
    "abc",
    "de",
    "f",
    " ",
    r"\.",
    r"\d",
    "[ab]",
    ".",
    "(?:abc|def)",
    "(?P<x>abcd)",
    "(?!abc)",
    "(?i:ABC)",
    "|",
    "(?:xyz|)",
]
PATTERNS = st.lists(
    st.tuples(st.sampled_from(ATOMS), st.sampled_from(["", "", "?", "*", "+", "{2}", "{0,2}"])),
    min_size=1,
    max_size=5,
)


@settings(max_examples=300)
@given(
    PATTERNS,
    st.lists(st.sampled_from(["abc", "ab", "d", "de", "def", "f", " ", ".", "1", "xyz", "c"]), max_size=8),
)
def test_a_pattern_never_matches_without_one_of_its_required_literals(atoms, words):
    pattern = "".join(atom + ("" if atom == "|" else repeat) for atom, repeat in atoms)
    literals, text = required_literals(pattern), "".join(words)
    assert not (literals and patterns.search(pattern, text)) or any(each in text for each in literals)


WORDS = st.lists(st.sampled_from(["a", "ab", "B", " ", "  ", "7"]), max_size=7).map("".join)


@given(st.lists(WORDS, max_size=8), WORDS)
def test_an_index_of_literals_finds_the_same_once_it_looks_by_word(literals, text):
    table = by_literal((literal, place) for place, literal in enumerate(literals))
    seasoned = LiteralIndex(table)
    for length in range(150):
        seasoned.present("z" * (length + 1))
    assert seasoned.present(text) == LiteralIndex(table).present(text)


def test_no_prefix_or_header_is_missed_by_the_quick_look():
    heads = [each for name, each in vars(grammar).items() if name.endswith(("_PREFIX", "_HEADER"))]
    rare = ["E1001 08:00:00.1 7 a.cc:1] x", "W a.cc:1] x", " (raylet) x", "TRACE 10-01 08:00:00 a.py:1] x"]
    rare += ["CRITICAL:root:x", "app | FATAL | x", "gpu1:4:9 [0] NCCL WARN x"]
    for text in (*CORPUS_LINES, *rare):
        if any(head.match(text) for head in heads):
            assert grammar.PREFIX_START.match(text) or grammar.LEVEL_WORD.search(text), text
        else:
            assert text not in rare
