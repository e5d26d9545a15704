"""Of a flood little is parsed, and yet its ends, its counts and whatever is new in it are kept."""

import io
import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.logs import ANSWER, info, logged, ready, traceback
from vllm_triage import Analyzer
from vllm_triage.evidence import reader
from vllm_triage.investigation import Investigation
from vllm_triage.parsing import floods, parser
from vllm_triage.parsing.reading import lines
from vllm_triage.parsing.tokenizer.tokenizer import Tokenizer

PAGE = 60
CHAIN = "\nDuring handling of the above exception, another exception occurred:\n\n"
SHORT = 'Traceback (most recent call last):\n  File "a.py", line 7, in {0}\n    {0}()\n{1}\n'.format
WAITING = "No available shared memory broadcast block found in 60 seconds."
CRASH = "RuntimeError: CUDA error: an illegal memory access was encountered\n"
# A `#` stands for a number that changes.
ROUNDS = [
    "error\n",
    "ERROR # went wrong\n",
    "KeyError: #\n",
    "WARNING it took # s\n",
    "WARNING 10-01 08:00:00 [a.py:1] Found # stale locks\n",
    "Loading: 5%|# | #/99 [00:01<00:01]\r",
    "KeyError: 1\n" + "a\n" * 20,
    SHORT("load", "KeyError: #"),
    SHORT("load", "KeyError: 1") + SHORT("save", "OSError: odd") * 2,
    SHORT("load", "KeyError: 1") + CHAIN + SHORT("save", "OSError: odd"),
    "ValueError: odd\n" + ANSWER,
    ANSWER.replace("200 OK", "500 Internal Server Error"),
    f"INFO 10-01 08:00:00 [shm_broadcast.py:4] {WAITING}\n",
    info("vLLM API server version 0.14.1") + SHORT("<module>", "KeyError: #"),
    "[#.5] Out of memory: Killed process # (VLLM::EngineCor)\n",
]
NOVELTIES = ["", CRASH, traceback("OSError: the gauge is stuck"), "Killed\n", ANSWER, ready()]


@pytest.fixture(autouse=True)
def floods_are_small(monkeypatch):
    monkeypatch.setattr(lines, "SIEVED_FROM_BYTES", 0)
    monkeypatch.setattr(parser, "_LINES_BEFORE_A_FLOOD", 0)
    monkeypatch.setattr(floods, "PAGE_LINES", PAGE)
    monkeypatch.setattr(reader, "MOST_OBSERVATIONS", PAGE // 5)


@pytest.fixture
def parsed(monkeypatch):
    seen, take = [], parser.LogParser._take
    monkeypatch.setattr(
        parser.LogParser,
        "_take",
        lambda self, batch, dropped: take(self, seen.extend(batch) or batch, dropped),
    )
    return seen


def report(log, fast=True):
    investigation = Investigation(fast=fast)
    investigation.add_file(io.BytesIO(log.encode()), None)
    return investigation.report()


def flood(text, count):
    return "".join(text.replace("#", str(100 + at)) for at in range(count)) + "\n" * text.endswith("\r")


def words(count, seed=0):
    return [
        "".join(each)
        for each in zip(*[iter(random.Random(seed).choices("ghijklmnop", k=9 * count))] * 9, strict=True)
    ]


def findings(found):
    return [each for each in (found.root_cause, *found.fallout, *found.other_failures) if each]


@settings(max_examples=60)
@given(
    st.booleans(),
    st.lists(
        st.tuples(st.sampled_from(ROUNDS), st.integers(200, 500), st.sampled_from(NOVELTIES)), max_size=2
    ),
)
def test_rounds_that_differ_only_in_numbers_give_the_plain_ways_report(is_up, parts):
    log = (ready() if is_up else "start\n") + "".join(flood(text, count) + new for text, count, new in parts)
    assert report(log) == report(log, fast=False)


@pytest.mark.parametrize("text", ROUNDS, ids=range(len(ROUNDS)))
def test_few_lines_of_a_flood_are_parsed(text, parsed):
    log = "start\n" + flood(text, 1501)
    found = report(log)
    assert len(parsed) < 8 * PAGE
    assert found == report(log, fast=False)


@pytest.mark.parametrize(
    ("line", "new"),
    [
        ("{}\n", "Killed"),
        ("error {}\n", "error: stuck"),
        ("{0}: {0}\n", "fatal: stuck"),
        ("ValueError: the field {} is unknown\n", "ValueError: no kernel image is available"),
        ("A{}Error: odd\n", "ValueError: the gauge is stuck"),
        ("OSError: {0} {0:.1} {0:.2}\n", "OSError: [Errno 28] No space left on device"),
        ("RuntimeError: it ended with exit code 1\n", "RuntimeError: it ended with exit code 137"),
        ("ERROR vllm-1 exited with code 1\n", "ERROR vllm-1 exited with code 137"),
        ("OSError: it returned exit status 1\n", "OSError: it returned exit status 137"),
        ("ERROR exitcode  : -15\n", "ERROR exitcode  : -11"),
    ],
)
def test_a_line_of_another_kind_is_found_among_changing_words(line, new, parsed):
    before, after = ("".join(map(line.format, words(2000, seed))) for seed in (0, 1))
    report(f"start\nKeyError: 1\n{before}{new}\n{after}")
    assert len(parsed) < 20 * PAGE
    assert (2003, new) in [(number, text) for number, _, text, _ in parsed]


def scripts_prints(at, word):
    return f"ValueError: bad row {word}\n" if at % 7 == 0 else f"{word.upper()[: 1 + at % 9]}{word} {word}\n"


def free_text(at, word):
    return f"RuntimeError: {word} {word} {word} {word} {word} {word} {word} {word} {word} {word}\n"


@pytest.mark.parametrize(
    ("line", "new"),
    [
        (scripts_prints, "RuntimeError: stuck\n"),
        (free_text, "RuntimeError: no kernel image is available for execution on the device\n"),
    ],
)
def test_another_exception_or_a_known_message_is_found_though_it_has_the_floods_outline(line, new, parsed):
    said = [line(at, word) for at, word in enumerate(words(2000))]
    report("".join(["KeyError: 1\n", *said[:1000], new, *said[1000:]]))
    assert len(parsed) < 20 * PAGE
    assert new.strip() in [text for _, _, text, _ in parsed]


RECORD = "(APIServer pid=1) {} 10-01 08:00:00 [serving.py:70] {}\n".format


@pytest.mark.parametrize(
    "routine",
    [
        RECORD("WARNING", "Request # was truncated") + ANSWER,
        RECORD("ERROR", "ValueError: you requested # tokens") + ANSWER,
        "Error on sample #: skipped\n",
        "Processed prompts: 5%|# | #/9000 [00:01<00:01]\r",
        "ERROR vllm-# exited with code 1\n",
    ],
    ids=["warnings", "errors", "prints", "progress", "exits"],
)
@pytest.mark.parametrize(
    "cause",
    [
        traceback(CRASH.strip()),
        CRASH,
        "Killed\n",
        "Segmentation fault (core dumped)\n",
        "node1:40:90 [0] NCCL WARN Cuda failure 'out of memory'\n",
        "vllm-1 exited with code 137\n",
        info("vLLM API server version 0.14.1") + info("non-default args: {'tensor_parallel_size': 8}"),
    ],
    ids=["traceback", "exception", "killed", "segfault", "nccl", "exit", "start"],
)
def test_a_cause_in_the_middle_of_routine_lines_gives_the_plain_ways_report(routine, cause):
    log = ready() + flood(routine, 7 * PAGE) + cause + flood(routine, 7 * PAGE)
    assert report(log) == report(log, fast=False)


def test_different_errors_keep_their_first_and_last_and_their_number():
    said = words(3000)
    log = ready() + "".join(logged(f"ValueError: {each} is odd") for each in said)
    investigation = Investigation()
    investigation.add_text([log.encode()])
    run = investigation.logs()[0].runs[0]
    assert [run.failures[at].errors[0].message for at in (0, -1)] == [f"{said[at]} is odd" for at in (0, -1)]
    assert {each.count for each in run.failures} == {1}
    assert len(run.failures) + run.dropped_failures == len(said)


@pytest.mark.parametrize("seed", range(5))
def test_tracebacks_in_no_order_are_not_torn(seed, parsed):
    kinds = [
        SHORT("load", "KeyError: 1"),
        SHORT("save", "OSError: odd"),
        SHORT("load", "KeyError: 1") + "a\n",
    ]
    rng = random.Random(seed)
    log = ready() + "".join(each for _ in range(500) for each in rng.sample(kinds * 2, 6))
    fast = findings(report(log))
    assert len(parsed) < log.count("\n") / 2
    plain = findings(report(log, fast=False))
    assert [(each.message, each.evidence) for each in fast] == [
        (each.message, each.evidence) for each in plain
    ]
    assert sum(each.count for each in fast) == sum(each.count for each in plain)


def test_long_lines_are_no_flood(parsed):
    report("".join(f"ValueError: {each} {'is odd ' * 30}\n" for each in words(600)))
    assert len(parsed) == 600


def test_a_flood_that_goes_on_can_be_reported_on():
    analyzer = Analyzer()
    for count in (30_000, 60_000):
        analyzer.feed("ValueError: odd\n" * 30_000)
        assert analyzer.report().root_cause.count == count


SHORT_LINES = [
    *("a", "", "step 1", "step 2", "  run", "vllm serve m1", "vllm serve m2", "A=1 \\", "Killed", "KeyError"),
    *(
        "KeyError: 1",
        "ERROR a",
        "ERROR a:",
        "Process Worker:",
        "Error: odd",
        "Caused by",
        "web | a",
        "(W pid=1) a",
    ),
    *SHORT("load", "OSError: odd").splitlines(),
]


@settings(max_examples=300)
@given(st.lists(st.tuples(st.sampled_from(SHORT_LINES), st.sampled_from([1, 2, 15])), max_size=8))
def test_passing_over_lines_that_did_nothing_changes_no_run(parts):
    def runs(fast):
        investigation = Investigation(fast=fast)
        investigation.add_text([log])
        (parsed,) = investigation.logs()
        failures = [(each.errors, each.count, each.processes) for run in parsed.runs for each in run.failures]
        return failures, [(run.processes, run.failure_lines) for run in parsed.runs], parsed.background

    log = ("start\n" * 9 + "".join(f"{text}\n" * count for text, count in parts)).encode()
    assert runs(fast=True) == runs(fast=False)


ROWS = [
    *SHORT_LINES,
    *(
        "WARNING a",
        "error: a",
        "Error: a \\",
        "ValueError: odd:",
        "Exception ignored in: a",
        "x.py: error: a",
    ),
    *("(W pid=1) ERROR a", "[rank0]: KeyError: 1", "web | KeyError: 1", "ERROR a [rank1]: ERROR b"),
    *(logged(each).strip() for each in ("odd", "KeyError: 1", "Traceback (most recent call last):")),
    *(CRASH.strip(), ANSWER.strip(), "thread 'a' panicked at a.rs:1:", '  File "a.py", line 1 KeyError: 1'),
]


@settings(max_examples=100)
@given(st.lists(st.tuples(st.sampled_from(ROWS), st.sampled_from([1, 8, 9, 61, 600])), max_size=5))
@example([("ValueError: odd:", 1), ("Killed", 9)])
def test_counting_a_row_of_one_error_changes_no_report(parts):
    log = "start\n" + "".join(f"{text}\n" * count for text, count in parts)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parser, "_LINES_BEFORE_A_STORM", -1)
        patch.setattr(parser, "_LONG_ROW", 0)
        patch.setattr(floods, "PAGE_LINES", 10_000)
        assert report(log) == report(log, fast=False)


def test_rows_too_short_for_a_flood_are_counted(monkeypatch, parsed):
    monkeypatch.setattr(parser, "_LINES_BEFORE_A_STORM", 0)
    log = "".join(f"ERROR {each} is odd\n" * 100 for each in words(30))
    found = report(log)
    assert len(parsed) < 1000
    assert found == report(log, fast=False)


def test_lines_that_do_nothing_are_not_tokenized(monkeypatch):
    seen, records = [], Tokenizer.records
    monkeypatch.setattr(Tokenizer, "records", lambda self, *line: records(self, *(seen.append(line) or line)))
    report("start\n" + flood("KeyError: 1\n" + flood("step #\n", 2 * PAGE), 5))
    assert len(seen) < 2 * PAGE


def test_a_stall_that_ends_in_the_middle_of_a_flood_is_over():
    def probes(tokens, count):
        said = f"Engine 000: Avg prompt throughput: {tokens} tokens/s, Avg generation throughput: {tokens} tokens/s, Running: 2 reqs, Waiting: 0 reqs"
        return flood(info(said) + ANSWER.replace("POST /v1/completions", "GET /health") * 9, count)

    log = ready() + probes(0.0, 60) + probes(5.5, 60) + probes(0.0, 60)
    assert report(log) == report(log, fast=False)


def test_the_sieve_takes_over_a_flood_that_begins_nothing(monkeypatch):
    pytest.importorskip("hyperscan")
    monkeypatch.setattr(floods, "PAGE_LINES", 1000)
    seen, filter_ = [], floods.FloodFilter.filter
    monkeypatch.setattr(
        floods.FloodFilter, "filter", lambda self, new: filter_(self, seen.extend(new) or new)
    )
    report("start\n" + "KeyError: 1\n" * 500 + "a\n" * 200_000)
    assert len(seen) < 20_000


def test_a_new_word_is_found_among_the_same_few_in_any_order(parsed):
    rng, known = random.Random(0), ["error", "Error:", "File", "(most"]
    before, after = ("".join(" ".join(rng.choices(known, k=5)) + "\n" for _ in range(2000)) for _ in "ab")
    report(f"{before}Error: File stuck\n{after}")
    assert len(parsed) < 20 * PAGE
    assert "Error: File stuck" in [text for _, _, text, _ in parsed]


def test_long_lines_are_not_held():
    held = floods.FloodFilter(lambda text: ())
    list(held.filter([(number, "", "error", 0) for number in range(2 * PAGE)]))
    assert held.is_holding
    long = (2 * PAGE, "", "a" * 100_000, 0)
    assert [line for batch in held.filter([long]) for line in batch.lines] == [long]
