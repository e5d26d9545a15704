import pytest

from tests.export_forms import WRAPS
from tests.forms import pieces
from tests.logs import CORPUS, info, logged, root_of, start, traceback
from vllm_triage import triage
from vllm_triage.parsing.reading.lines import LineReader
from vllm_triage.parsing.reading.numbering import given_number, is_doubtful

TOO_LONG = next(path for path in CORPUS if path.stem == "max-model-len-too-large").read_text(encoding="utf-8")
SAID = next(line for line in TOO_LONG.splitlines() if "max_position_embeddings=2048" in line)
SAID = "ValueError: " + SAID[SAID.index("User-specified") : SAID.index("). To allow")] + ")."


def cut(text, width):
    return "".join(f"{piece.rstrip()}\n" for line in text.splitlines() for piece in pieces(line, width))


def read(text):
    return LineReader("log").feed(text.encode(), final=True)


@pytest.mark.parametrize("form", WRAPS)
def test_a_real_log_keeps_its_root_and_fixes(form):
    clean, report = triage(TOO_LONG), triage(WRAPS[form](TOO_LONG))
    assert repr(root_of(report)).split() == repr(root_of(clean)).split()
    assert report.root_cause.fixes == clean.root_cause.fixes


@pytest.mark.parametrize("width", range(72, 132, 3))
def test_at_any_width_the_number_is_whole(width):
    assert triage(cut(TOO_LONG, width)).root_cause.fixes[0].changes[0].value == "2048"


def test_lines_come_back_exactly_and_keep_their_numbers():
    log = start(note="a b " * 40) + logged(traceback("ValueError: " + "the flux is odd " * 9 + "!"))
    lines = read(cut(log, 80))
    assert [text for _, _, text, _ in lines] == log.splitlines()
    assert [given_number(number) for number, *_ in lines[:3]] == [1, 3, 7]


def test_colour_and_wide_characters_take_the_columns_that_a_terminal_gives_them():
    whole = [info(f"{word} {'字' * 5} " + "x" * 60).strip() for word in ("one", "two", "six")]
    log = "".join(f"\x1b[36m{line[:75]}\x1b[0m\n{line[75:]}\n" for line in whole)
    assert [text for _, _, text, _ in read(log)] == whole


def test_a_bare_line_as_long_as_a_row_does_not_swallow_the_exception():
    log = start(note="a" * 200) + traceback("ValueError: odd", statement="x" * 76)
    assert triage(cut(log, 80)).root_cause.statement == "x" * 76


def test_rows_that_were_padded_to_the_width_are_not_joined():
    lines = [*info("one\ntwo\nthree").splitlines(), "bare", *info("four").splitlines(), "bare too"]
    assert [text.rstrip() for _, _, text, _ in read("".join(f"{each:100}\n" for each in lines))] == lines


def test_a_line_of_a_usual_width_is_whole_where_another_is_longer():
    lines = ["ValueError: ".ljust(80, "x"), "flux", "  " + "it is odd " * 9 + "!"]
    assert [text for _, _, text, _ in read("\n".join(lines))] == lines


def test_one_cut_through_a_number_is_joined_with_doubt():
    at = SAID.index("=2048") + 2
    root = triage(f"{SAID[:at]}\n{SAID[at:]}\n").root_cause
    assert (root.fixes[0].changes[0].value, root.confidence) == ("2048", "medium")
    assert triage(SAID).root_cause.confidence == "high"


def test_a_number_at_the_edge_of_a_chopped_line_is_in_doubt():
    log = "".join(info(f"{'x' * 16} {word}2048 and more")[:73] + "\n" for word in ("a= ", "b= ", "c= "))
    lines = read(log + info("short 2"))
    assert [(text[-2:], is_doubtful(number)) for number, _, text, _ in lines] == [("20", True)] * 3 + [
        (" 2", False)
    ]


def test_each_fenced_paste_has_its_own_width():
    log = start(note="a" * 200)
    lines = read(f"```\n{log}```\n```\n{cut(log, 90)}```\n")
    assert [text for _, _, text, _ in lines if "```" not in text] == 2 * log.splitlines()
