"""A log that is opened by its path is read in whole lines where that is cheap."""

import pytest

from vllm_triage.parsing.reading.opening import open_log

BLOCK = 10_000


def blocks_of(tmp_path, content):
    (tmp_path / "log").write_bytes(content)
    with open_log(tmp_path / "log") as file:
        return list(iter(lambda: file.read1(BLOCK), b""))


def test_blocks_end_where_lines_do(tmp_path):
    blocks = blocks_of(tmp_path, b"thirteen bytes and more\n" * 2000)
    assert {each[-1:] for each in blocks} == {b"\n"}
    assert len(blocks) == 5


@pytest.mark.parametrize("content", [b"x" * 25_000, b"\n" * 25_000, b"line\n" * 1500 + b"open end", b""])
def test_nothing_is_lost(tmp_path, content):
    assert b"".join(blocks_of(tmp_path, content)) == content
