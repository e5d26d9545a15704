from tests.live.logs import ANSWER, CAUSE_LINE, CRASH
from vllm_triage.investigation import Investigation
from vllm_triage.live.backlog import Backlog, Piece


def drained(backlog):
    backlog.close()
    return list(iter(lambda: backlog.take(None), None))


def test_pieces_are_joined_within_a_source_and_never_across_a_stop():
    backlog = Backlog(capacity=10_000, patience=0)
    for source, data in [("stdout", b"a"), ("stdout", b"b"), ("stderr", b"c")]:
        backlog.put(source, data)
    backlog.mark_stop()
    backlog.put("stderr", b"d")
    assert drained(backlog) == [Piece("stdout", b"ab"), Piece("stderr", b"c"), Piece("stderr", b"d", 0, True)]


def test_an_overflow_keeps_the_end_and_its_line_numbers():
    backlog, investigation = Backlog(capacity=5_000, patience=0), Investigation()
    for text in [ANSWER] * 1000 + [CRASH]:
        backlog.put(None, text.encode())
    pieces = drained(backlog)
    assert sum(len(each.data) for each in pieces) < 5_000 + len(CRASH)
    for piece in pieces:
        investigation.feed(piece.data, piece.source, piece.skipped_lines)
    assert backlog.skipped_lines > 900
    assert investigation.report().root_cause.line == 1000 + CAUSE_LINE
