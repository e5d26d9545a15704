"""Tell what kind of data a stream holds from its first bytes."""

from __future__ import annotations

import codecs

from vllm_triage import lazy

HEAD_BYTES = 4096
MAGIC_BYTES = 262  # tar's mark is the furthest in.

_CONTAINERS = {
    b"\x1f\x8b": "gzip",
    b"\xfd7zXZ\x00": "xz",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"\x50\x2a\x4d\x18": "zstd",  # pzstd begins with a frame that holds no data.
    b"PK\x03\x04": "zip",
    b"PK\x05\x06": "zip",
    **{b"BZh%d%s" % (level, block): "bzip2" for level in range(1, 10) for block in (b"1AY&SY", b"\x17rE8P")},
}
_PASTE_TEXT = "give the log as text"
_UNREADABLE = {
    b"\x04\x22\x4d\x18": "compressed with lz4, which is not supported; pipe it through `lz4 -dc`",
    b"\x1f\x9d": "compressed with compress, which is not supported; pipe it through `zcat`",
    b"7z\xbc\xaf\x27\x1c": "a 7z archive, which is not supported; unpack it first",
    b"Rar!\x1a\x07": "a RAR archive, which is not supported; unpack it first",
    b"LPKSHHRH": "a binary journal; pipe it through `journalctl --file`",
    b"\x89PNG": f"a PNG image; {_PASTE_TEXT}",
    b"\xff\xd8\xff": f"a JPEG image; {_PASTE_TEXT}",
    b"GIF87a": f"a GIF image; {_PASTE_TEXT}",
    b"GIF89a": f"a GIF image; {_PASTE_TEXT}",
    b"%PDF-": f"a PDF document; {_PASTE_TEXT}",
    b"\x7fELF": "a program or core dump, not a log",
}
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# NUL is left out: a log that was truncated under its writer starts with a hole of them.
_CONTROL = lazy.pattern(rb"[\x01-\x06\x0e-\x1a\x1c-\x1f]")
_MOST_CONTROL_SHARE = 0.04


def container_kind(head: bytes) -> str | None:
    if head[257:MAGIC_BYTES] == b"ustar" and b"\0" in head[:257]:
        return "tar"
    return next((kind for magic, kind in _CONTAINERS.items() if head.startswith(magic)), None)


def text_encoding(head: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) < max(even, odd) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def why_not_text(head: bytes) -> str | None:
    """A phrase that completes "the input is …", or None for text."""
    for magic, reason in _UNREADABLE.items():
        if head.startswith(magic):
            return reason
    if text_encoding(head).startswith("utf-8"):
        controls = len(_CONTROL.findall(head))
        if controls > 3 and controls > _MOST_CONTROL_SHARE * (len(head) - head.count(0)):
            return "binary data, not a log"
    return None
