import bz2
import gzip
import lzma
import random
import zipfile

import pytest

from tests.forms import tarred, zipped, zstd
from tests.logs import START_FAILED, logged, start, traceback, worker_failed
from vllm_triage import InputError, triage
from vllm_triage.parsing.reading import containers, plain_text
from vllm_triage.parsing.runs import draft
from vllm_triage.parsing.tokenizer.records import LinePrefix, Process

CRASH = (start() + worker_failed("ValueError: the flux is odd")).encode()
FILLER = "".join(f"{random.Random(seed).getrandbits(256):x}\n" for seed in range(6000)).encode()
PACKERS = {
    "gzip": gzip.compress,
    "bzip2": lambda data: bz2.compress(data, 1),
    "xz": lzma.compress,
    "zstd": zstd.compress,
    "zip": lambda data: zipped({"first.log": b"hello\n", "vllm.log": data}),
    "stored zip": lambda data: zipped({"vllm.log": data}, zipfile.ZIP_STORED),
    "tar": lambda data: tarred({"vllm.log": data}),
    "tar.gz": lambda data: tarred({"vllm.log": data}, "gz"),
}


@pytest.mark.parametrize("pack", PACKERS.values(), ids=PACKERS)
def test_a_truncated_archive_gives_what_could_be_read_and_says_so(pack):
    archive = pack(CRASH + FILLER)
    report = triage(archive[: len(archive) * 2 // 3])
    assert report.root_cause.message == "the flux is odd"
    assert "truncated or damaged" in report.notes[0]


def test_members_are_parts_of_one_incident_and_a_binary_one_is_named():
    report = triage(
        zipped({"err.log": traceback(START_FAILED), "shot.png": b"\x89PNG\r\n", "node/out.log": CRASH})
    )
    assert (report.root_cause.source, report.fallout[0].source) == ("node/out.log", "err.log")
    assert report.notes == ("shot.png was skipped: it is a PNG image; give the log as text.",)


def test_joined_gzip_files_are_read_to_the_end():
    assert triage(gzip.compress(b"hello\n") + gzip.compress(CRASH)).root_cause.line == 8


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(100), "PNG image"),
        (b"\x04\x22\x4d\x18" + bytes(100), "lz4 -dc"),
        (random.Random(0).randbytes(5000), "binary data"),
        (bytes(5000), "empty"),
        (gzip.compress(b""), "empty"),
        (zipped({}), "empty"),
        (gzip.compress(CRASH)[:12], "truncated"),
    ],
    ids=range(7),
)
def test_what_is_no_log_is_refused_with_the_reason(data, reason):
    with pytest.raises(InputError, match=reason):
        triage(data)


def test_deep_nesting_is_refused():
    data = CRASH
    for _ in range(containers.MAX_NESTING):
        data = gzip.compress(data)
    assert triage(data).verdict == "located"
    with pytest.raises(InputError, match="nests archives"):
        triage(gzip.compress(data))


def test_a_bomb_is_refused():
    with pytest.raises(InputError, match="expands beyond"):
        triage(gzip.compress(gzip.compress(bytes(10_000_000)) * 100))


def test_too_many_parts_point_to_scan():
    with pytest.raises(InputError, match="not one incident"):
        triage(zipped({f"{number}.log": b"hello" for number in range(1001)}))


@pytest.mark.parametrize("unit", ["~", "\r", "\\n", 'File "', "(A pid=1) ", "Error: ", '{"a":', "\x1b["])
def test_a_long_line_of_one_delimiter_hides_no_later_error(unit):
    report = triage("first\n" + unit * (100_000 // len(unit)) + "\n" + CRASH.decode())
    assert report.root_cause.message == "the flux is odd"


def test_too_many_members_are_refused(monkeypatch):
    monkeypatch.setattr(containers, "MAX_MEMBERS", 3)
    with pytest.raises(InputError, match="more than 3 files"):
        triage(zipped({f"{number}.log": b"hello" for number in range(4)}))


@pytest.mark.parametrize("offset", [-60, -30, -1, 0, 5000])
def test_an_error_anywhere_in_a_huge_line_is_found(offset):
    before = "word " * ((plain_text.MAX_PIECE + offset) // 5)
    report = triage(
        "first\n" + before + logged("ValueError: the flux is odd").strip() + " word" * 300_000 + "\nlast\n"
    )
    assert report.root_cause.message.startswith("the flux is odd")
    assert report.root_cause.line == 2


def test_a_flood_of_different_errors_is_not_weighed_to_the_end(monkeypatch):
    monkeypatch.setattr(draft, "_MOST_TRIFLES", 50)
    asked = []
    run = draft.RunDraft(None, 1, asked.append)
    for number in range(1000):
        word = str(number).translate(str.maketrans("0123456789", "ghijklmnop"))
        run.add_line("record", number, LinePrefix(Process("main")), f"no field {word}")
    assert len(asked) == 50
    assert run.failures[-1].errors[0].message == "no field ppp"
