"""Work is bounded by a log's size. What stands out in a flood is read, and the report tells of the rest."""

import html
import io
import json
import random
import runpy
import sys

import pytest

from tests.logs import ANSWER, CORPUS, ROOT, info, logged, ready, root_of, traceback
from vllm_triage import Analyzer
from vllm_triage.investigation import Investigation
from vllm_triage.parsing import parser
from vllm_triage.parsing.reading import budget, cuts, novelty, rationing

LOGS = runpy.run_path(str(ROOT / "tools" / "benchmark_logs.py"))
CRASH = "RuntimeError: CUDA error: an illegal memory access was encountered"
SIZE = 200_000


@pytest.fixture
def little_at_start(monkeypatch):
    monkeypatch.setattr(budget, "AT_START", 5000)


@pytest.fixture
def parsed(monkeypatch, little_at_start):
    seen, take = [], parser.LogParser._take
    monkeypatch.setattr(
        parser.LogParser,
        "_take",
        lambda self, batch, dropped: take(self, seen.extend(batch) or batch, dropped),
    )
    return seen


def investigate(log, fast=True, name=None):
    investigation = Investigation(fast=fast)
    investigation.add_file(io.BytesIO(log if isinstance(log, bytes) else log.encode()), name)
    return investigation


def report(log, fast=True):
    return investigate(log, fast).report()


def flood(line, size=SIZE, seed=0):
    """`{word}` stands for one that changes, and `{number}` too."""
    rng, text = random.Random(seed), io.StringIO()
    while text.tell() < size:
        word = "".join(rng.choices("ghijklmnop", k=9))
        text.write(line.replace("{word}", word).replace("{number}", str(rng.randrange(1000, 9999))))
    return text.getvalue()


def findings(found):
    return [each for each in (found.root_cause, *found.fallout, *found.other_failures) if each]


def is_flood(found):
    return any(note.startswith("A flood") for note in found.notes)


def calls_for(data):
    calls = 0

    def count(_frame, event, _argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    investigation = Investigation()
    sys.setprofile(count)
    try:
        investigation.add_text([data])
    finally:
        sys.setprofile(None)
    return calls, investigation.report()


@pytest.mark.parametrize("name", [name for name in LOGS["ODD"] if "bzip2" not in name])
def test_no_shape_takes_many_steps_for_each_byte_or_hides_a_crash(name, little_at_start, monkeypatch):
    monkeypatch.setattr("vllm_triage.parsing.reading.lines.SURVEYED_BYTES", 32 * 1024)
    data = LOGS["odd_input"](name, 500_000)
    calls, found = calls_for(data)
    assert calls < 3 * len(data)
    assert any(LOGS["ROOT"] in each.message for each in findings(found))


def as_record(line):
    return json.dumps({"time": "2026-10-01T08:00:00Z", "message": line})


# What stands at the start, and how a line is written.
FORMS = {
    "lines": ("", "{}\n".format),
    "redraws": ("start\n", "{}\r".format),
    "escaped": ("start\nKeyError: 1\\n", lambda line: json.dumps(f"{line}\n")[1:-1]),
    "glued": ("start\n", lambda line: logged(line).replace("\n", " ")),
    "JSON lines": ("", lambda line: as_record(line) + "\n"),
    "JSON on one line": ("[", lambda line: as_record(line) + ","),
    "indented JSON": ("[\n", lambda line: as_record(line).replace(", ", ",\n ", 1) + ",\n"),
    "YAML": ("", lambda line: f"- time: 2026-10-01T08:00:00Z\n  message: {json.dumps(line)}\n"),
    "CSV": ("time,message\n", lambda line: '2026-10-01T08:00:00Z,"{}"\n'.format(line.replace('"', '""'))),
    "journal": ("__CURSOR=1\n", "__REALTIME_TIMESTAMP=1790000000000000\nMESSAGE={}\n\n".format),
    "HTML": ("<html><body>\n", lambda line: f"<p>{html.escape(line)}</p>\n"),
    "HTML on one line": ("<html><body>", lambda line: f"<p>{html.escape(line)}</p>"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("share", [0, 0.6, 1])
def test_a_crash_anywhere_in_a_flood_is_found_at_its_line(form, share, little_at_start, monkeypatch):
    monkeypatch.setattr(budget, "FOR_EACH_BYTE", 0.04)
    head, write = FORMS[form]
    before, after = (flood(write("ERROR {word}"), 2 * SIZE * each) for each in (share, 1 - share))
    log = head + before + "".join(map(write, traceback(CRASH).splitlines())) + after
    found = report(log)
    assert is_flood(found)
    assert (found.root_cause.exception, found.root_cause.signature) == (
        "RuntimeError",
        "illegal-memory-access",
    )
    assert found.root_cause.line == log.count("\n", 0, log.index(CRASH)) + 1


def test_a_crash_is_found_in_one_record_of_many_lines(little_at_start):
    half = flood("1: error {word}\n")
    found = report('{"log":"start\\n"}\n' + json.dumps({"log": half + traceback(CRASH) + half}))
    assert is_flood(found)
    assert (found.root_cause.exception, found.root_cause.line) == ("RuntimeError", 2)


def test_a_crash_is_found_in_a_flood_that_runs_newest_first(little_at_start):
    lines = (flood("ERROR {word}\n") + traceback(CRASH) + flood("ERROR {word}\n")).splitlines()
    log = "".join(f"2026-10-01T08:00:00.{at:06}Z {line}\n" for at, line in reversed(list(enumerate(lines))))
    found = report(log)
    assert is_flood(found)
    assert found.root_cause.line == log.count("\n", 0, log.index(CRASH)) + 1


@pytest.mark.parametrize("path", CORPUS[::5], ids=lambda path: path.stem)
def test_a_real_log_inside_a_flood_keeps_its_root(path, parsed):
    noise, text = flood("warning {word}\n"), path.read_text(encoding="utf-8")
    found = report(f"{noise}{text}\n{noise}")
    assert is_flood(found)
    quiet = "warning a\n" * 600
    assert root_of(found) == root_of(report(f"{quiet}{text}\n{quiet}"))


@pytest.mark.parametrize(
    ("line", "new"),
    [
        ("error {number}\n", "error: stuck"),
        ("error {word}\n", "Killed"),
        ("A{word}Error: odd\n", "ValueError: stuck"),
        ("RuntimeError: {word}\n", "RuntimeError: no kernel image is available for execution on the device"),
        ("ERROR exited with code 1\n", "ERROR exited with code 137"),
        ("OSError: [Errno 2] {word}\n", "OSError: [Errno 28] odd"),
    ],
)
def test_what_is_new_in_a_flood_is_parsed(line, new, parsed):
    before = flood(line)
    assert is_flood(report(f"{before}{new}\n{flood(line, seed=1)}"))
    assert len(parsed) < before.count("\n")
    assert (before.count("\n") + 1, new) in [(number, text) for number, _, text, _ in parsed]


def test_what_has_long_been_absent_is_new_again():
    pages = parser.LogParser(None, Investigation()._screen, type("Deaf", (), {"triggers": ()})()).novelty()
    assert [pages.rank(b"Killed") for _ in "ab"] == [novelty.NEW_SIGN, novelty.NOTHING_NEW]
    for _ in range(600):
        pages.rank(b"a " * 512)
    assert pages.rank(b"Killed") == novelty.NEW_SIGN


def test_the_first_and_last_lines_of_a_flood_are_parsed(parsed):
    log = flood("KeyError: {number}\n", 2 * SIZE)
    report(log)
    assert [parsed[0][0], parsed[-1][0]] == [1, log.count("\n")]


def test_a_traceback_is_not_torn_where_reading_resumes(little_at_start):
    calls = "".join(f'  File "a.py", line {{number}}, in f{each}\n    f{each}()\n' for each in "abcdefg")
    log = ready() + flood(f"Traceback (most recent call last):\n{calls}KeyError: {{number}}\n", 8 * SIZE)
    investigation = investigate(log)
    assert is_flood(investigation.report())
    (failure,) = investigation.logs()[0].runs[0].failures
    assert len(failure.errors[0].frames) == 7


def test_no_part_of_a_prompt_is_parsed_for_a_gap_in_it(parsed):
    said = "Received request a: prompt: 'why\n" + "KeyError: private {word}\n" * 60
    request = info("Received")[:-9] + said + "so', params: SamplingParams(n=1).\n"
    assert is_flood(report(ready() + flood(request + "ERROR {word}\n" * 300, 8 * SIZE)))
    assert not [text for _, _, text, _ in parsed if "private" in text]


def test_the_note_says_where_and_how_much(parsed):
    log = flood("KeyError: {number}\n", 2 * SIZE)
    investigation = investigate(log, name="a.log")
    left = set(range(1, log.count("\n") + 1)) - {number for number, *_ in parsed}
    assert investigation.logs()[0].unparsed == (len(left) * len("KeyError: 1000\n"), min(left), max(left))
    assert f"in lines {min(left)} to {max(left)} was" in investigation.report().notes[-1]
    investigation.add_text([ready().encode()], "b.log")
    assert f"{max(left)} of a.log was" in " ".join(investigation.report().notes)


def test_a_small_log_is_parsed_whole_however_dense(little_at_start):
    log = "KeyError: 1\n" * 15_000
    assert report(log).root_cause.count == 15_000


def test_a_flood_earns_less_and_the_log_after_it_is_parsed_whole_again(parsed):
    noise, routine = flood("KeyError: {number}\n", 5 * SIZE), logged("Request {word} is odd " + "x" * 200)
    log = noise + flood(routine, 10 * SIZE)
    unparsed = investigate(log).logs()[0].unparsed
    assert sum(text.startswith("KeyError") for _, _, text, _ in parsed) < 6000
    assert unparsed.last < (noise.count("\n") + log.count("\n")) / 2


@pytest.mark.parametrize("path", sorted(ROOT.glob("corpus/captured/*.log")), ids=lambda path: path.stem)
def test_a_crash_loop_is_no_flood(path):
    text = path.read_bytes()
    assert not investigate(text * (1_000_000 // len(text))).logs()[0].unparsed


@pytest.mark.parametrize("envelope", LOGS["ENVELOPES"])
@pytest.mark.parametrize("kind", ["serving", "chatter", "storm", "warnings"])
def test_ordinary_logs_are_no_flood(kind, envelope, monkeypatch):
    monkeypatch.setattr(budget, "AT_START", 50_000)
    lines = (line for batch in LOGS["batches"](kind, 700_000, False) for line in batch)
    wrapped = (LOGS["ENVELOPES"][envelope](f"{moment.isoformat()}Z", line) for moment, line in lines)
    assert not is_flood(report(LOGS["_HEADERS"].get(envelope, "") + "\n".join(wrapped)))


def test_a_long_ordinary_line_is_read_in_parts_with_no_change():
    log = "start\n" + json.dumps(ready() + ANSWER * 2500 + traceback(CRASH)) + "\n"
    assert report(log) == report(log, fast=False)


def test_a_flood_that_goes_on_can_be_reported_on(little_at_start):
    analyzer, text = Analyzer(), flood("ERROR {word}\n", 2 * SIZE)
    for start in range(0, len(text), 1000):
        analyzer.feed(text[start : start + 1000])
    assert is_flood(analyzer.report())
    analyzer.feed(traceback(CRASH) + text)
    assert analyzer.report().root_cause.line == text.count("\n") + 4


def test_little_of_a_gap_is_held():
    ration = rationing.Ration(budget.Budget(lambda: 0), cuts.after_line, lambda: None)
    ration._budget._allowed, ration._earns_grant = 0, lambda page: False
    data = b"error\n" * 100_000
    assert sum(span.end - span.start for _, span in ration.serve(data, len(data))) > len(data) - 40_000


def test_the_page_after_something_new_is_read_with_it():
    """In a long line, a cut between two helpings would tear the message."""
    ration = rationing.Ration(budget.Budget(lambda: 0), cuts.after_line, lambda: None)
    ration._budget._allowed, ration._earns_grant = 0, lambda page: True
    _, span = next(ration.serve(b"a\n" * 5000, 10_000))
    assert span.end > 2 * rationing.PAGE_BYTES


def test_a_wider_encoding_earns_no_more_work(parsed):
    log = flood("error {number}\n", 3 * SIZE)
    report(log)
    in_utf_8 = len(parsed)
    parsed.clear()
    report(log.encode("utf-16"))
    assert len(parsed) < 1.2 * in_utf_8
