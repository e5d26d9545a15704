"""Open compressed files and archives as a sequence of text parts."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from typing import IO, TYPE_CHECKING, cast

from vllm_triage.errors import InputError
from vllm_triage.parsing.reading.blocks import BLOCK_BYTES, Readable
from vllm_triage.parsing.reading.sniffing import HEAD_BYTES, container_kind, why_not_text

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

MAX_NESTING = 4
MAX_MEMBERS = 10_000
# Error storms shrink a few thousandfold at best, so only far more than that is a bomb.
MAX_EXPANSION_RATIO = 10_000
FREE_EXPANSION_BYTES = 256 * 1024**2
MAX_EXPANDED_BYTES = 64 * 1024**3
_SPOOL_IN_MEMORY_BYTES = 8 * 1024**2
_MODULES = {
    "gzip": "gzip",
    "bzip2": "bz2",
    "xz": "lzma",
    "zstd": "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd",
}

Part = tuple[str | None, Iterator[bytes]]


def spool() -> IO[bytes]:
    """A scratch file for an archive that arrives through a pipe."""
    import tempfile

    class Spool(tempfile.SpooledTemporaryFile[bytes]):
        """Held in memory while it is small."""

        def seekable(self) -> bool:  # zipfile asks, and Python 3.10's has no answer.
            return True

    return Spool(_SPOOL_IN_MEMORY_BYTES)


class _Layer(io.RawIOBase):
    """One level of a container: counts what is read, and ends early where the data is damaged."""

    def __init__(self, stream: Readable, unpacker: Unpacker, name: str, packed: bool) -> None:
        # `read1` hands over what was decoded before a fault, which `read` would discard.
        self._read = getattr(stream, "read1", stream.read)
        self._unpacker, self._name, self._packed = unpacker, name, packed
        self._ended = False
        self._unread = b""
        while len(self._unread) < HEAD_BYTES and (more := self._next(HEAD_BYTES - len(self._unread))):
            self._unread += more
        self.head = self._unread

    def readable(self) -> bool:
        return True

    def read(self, size: int = -1, /) -> bytes:
        size = BLOCK_BYTES if size < 0 else size
        if not self._unread:
            return self._next(size)
        data, self._unread = self._unread[:size], self._unread[size:]
        return data

    def readinto(self, buffer: WriteableBuffer, /) -> int:
        view = memoryview(buffer)
        data = self.read(len(view))
        view[: len(data)] = data
        return len(data)

    def _next(self, size: int) -> bytes:
        if self._ended:
            return b""
        try:
            data = self._read(size)
        except _damage_errors():
            if not self._packed:
                raise
            self._unpacker.note_damage(self._name)
            data = b""
        self._ended = not data
        self._unpacker.count(len(data), self._packed)
        return data


def _damage_errors() -> tuple[type[Exception], ...]:
    import lzma
    import tarfile
    import zipfile
    import zlib

    zstd = sys.modules.get(_MODULES["zstd"])
    usual = (EOFError, OSError, zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile)
    return (*usual, zstd.ZstdError) if zstd else usual


class Unpacker:
    """Walks one input. `notes` says what could not be read."""

    def __init__(self, name: str | None) -> None:
        self.notes: list[str] = []
        self._name = name
        self._label = name or "the input"
        self._read_bytes = self._expanded_bytes = self._members = 0

    def parts(self, stream: Readable) -> Iterator[Part]:
        """Yield (source, blocks) for each text part. Read each part's blocks before asking for the next."""
        return self._open(stream, self._name, depth=0, member=False)

    def count(self, size: int, packed: bool) -> None:
        if not packed:
            self._read_bytes += size
            return
        self._expanded_bytes += size
        allowed = FREE_EXPANSION_BYTES + MAX_EXPANSION_RATIO * self._read_bytes
        if self._expanded_bytes > min(allowed, MAX_EXPANDED_BYTES):
            raise InputError(
                f"{self._label} expands beyond the limit of {MAX_EXPANSION_RATIO:,} times its size or "
                f"{MAX_EXPANDED_BYTES >> 30} GiB; unpack it yourself if it really is a log"
            )

    def note_damage(self, name: str) -> None:
        note = f"{name} is truncated or damaged; the report covers what could be read."
        if note not in self.notes:
            self.notes.append(note)

    def _open(self, stream: Readable, name: str | None, depth: int, member: bool) -> Iterator[Part]:
        label = name or self._label
        layer = _Layer(stream, self, label, packed=depth > 0)
        kind = container_kind(layer.head)
        if kind is None:
            if member and (reason := why_not_text(layer.head)):
                self.notes.append(f"{label} was skipped: it is {reason}.")
            else:
                yield name, iter(lambda: layer.read(BLOCK_BYTES), b"")
        elif depth >= MAX_NESTING:
            raise InputError(f"{self._label} nests archives more than {MAX_NESTING} deep; unpack it first")
        elif kind in ("zip", "tar"):
            from vllm_triage.parsing.reading import archives

            with spool() as scratch:
                if kind == "zip":  # Its index is at the end, so it can't be read as a stream.
                    for block in iter(lambda: layer.read(BLOCK_BYTES), b""):
                        scratch.write(block)
                    members = archives.zip_members(scratch, label, self.notes)
                else:
                    members = archives.tar_members(io.BufferedReader(layer))
                yield from self._open_members(members, name, depth + 1, nested=member)
        else:
            unpacked = _decompressed(kind, io.BufferedReader(layer), label)
            yield from self._open(unpacked, name, depth + 1, member)

    def _open_members(
        self, members: Iterator[tuple[str, Readable]], archive: str | None, depth: int, nested: bool
    ) -> Iterator[Part]:
        try:
            for name, stream in members:
                self._members += 1
                if self._members > MAX_MEMBERS:
                    raise InputError(f"{self._label} holds more than {MAX_MEMBERS:,} files; unpack it first")
                if not name.rpartition("/")[2].startswith("._"):  # macOS adds these beside each file.
                    yield from self._open(stream, f"{archive}/{name}" if nested else name, depth, member=True)
        except _damage_errors():
            self.note_damage(archive or self._label)


def _decompressed(kind: str, stream: IO[bytes], label: str) -> Readable:
    import importlib

    try:
        module = importlib.import_module(_MODULES[kind])
    except ImportError:
        raise InputError(
            f"{label} is compressed with {kind}, and this Python lacks {_MODULES[kind]}; "
            f"pipe it through `{kind} -dc`"
        ) from None
    return cast(Readable, module.open(stream, "rb"))
