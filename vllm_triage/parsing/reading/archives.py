"""List the files in zip and tar archives. Nothing is extracted to a path that an archive names."""

from __future__ import annotations

import struct
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO

from vllm_triage.parsing.reading.blocks import BLOCK_BYTES, Readable

_LOCAL_HEADER = struct.Struct("<4s2xHH8xI4xHH")
_ENCRYPTED, _HAS_DESCRIPTOR = 0x1, 0x8
_LONGEST_DESCRIPTOR = 24


def tar_members(stream: IO[bytes]) -> Iterator[tuple[str, Readable]]:
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                yield member.name, _SmallReads(content)


class _SmallReads:
    """tarfile discards a whole read that runs past a cut, so ask for little at a time."""

    def __init__(self, content: IO[bytes]) -> None:
        self._raw = getattr(content, "raw", content)
        self._fault: Exception | None = None

    def read(self, size: int, /) -> bytes:
        data = bytearray()
        try:
            while not self._fault and len(data) < size:
                if not (more := self._raw.read(min(tarfile.BLOCKSIZE, size - len(data)))):
                    break
                data += more
        except tarfile.ReadError as fault:
            self._fault = fault
        if self._fault and not data:
            raise self._fault
        return bytes(data)


def zip_members(file: IO[bytes], label: str, notes: list[str]) -> Iterator[tuple[str, Readable]]:
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError):
        yield from _members_without_index(file)
        raise zipfile.BadZipFile(label) from None
    for member in archive.infolist():
        if member.filename.endswith("/"):
            continue
        try:
            content = archive.open(member)
        except (RuntimeError, ValueError, OverflowError, zipfile.BadZipFile):
            reason = (
                "encrypted" if member.flag_bits & _ENCRYPTED else "damaged or packed in an unsupported way"
            )
            notes.append(f"{member.filename} was skipped: it is {reason}.")
            continue
        with content:
            yield member.filename, content


def _members_without_index(file: IO[bytes]) -> Iterator[tuple[str, Readable]]:
    """Walk the local headers of a zip whose end, and so its index, is missing."""
    file.seek(0)
    while len(header := file.read(_LOCAL_HEADER.size)) == _LOCAL_HEADER.size:
        magic, flags, method, size, name_length, extra_length = _LOCAL_HEADER.unpack(header)
        if magic != b"PK\x03\x04" or flags & _ENCRYPTED or method not in (0, zipfile.ZIP_DEFLATED):
            return
        name = file.read(name_length).decode(errors="replace")
        file.seek(extra_length, 1)
        content = _Inflated(file) if method else _Stored(file, size)
        yield name, content
        while content.read(BLOCK_BYTES):
            pass
        if flags & _HAS_DESCRIPTOR:
            start = file.tell()
            file.seek(start + max(0, file.read(_LONGEST_DESCRIPTOR + 4).find(b"PK\x03\x04")))


class _Stored:
    """A zip member that is not compressed."""

    def __init__(self, file: IO[bytes], size: int) -> None:
        self._file, self._left = file, size

    def read(self, size: int, /) -> bytes:
        data = self._file.read(min(size, self._left))
        self._left -= len(data)
        return data


class _Inflated:
    """A deflated zip member, whose own data shows where it ends."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._inflater = zlib.decompressobj(-zlib.MAX_WBITS)

    def read(self, size: int, /) -> bytes:
        while not self._inflater.eof:
            packed = self._inflater.unconsumed_tail or self._file.read(BLOCK_BYTES)
            data = self._inflater.decompress(packed, size)
            if self._inflater.eof:
                self._file.seek(-len(self._inflater.unused_data), 1)
            if data or not packed:
                return data
        return b""
