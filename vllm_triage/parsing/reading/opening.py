"""Get bytes from whatever the caller has: a path, text, bytes or an open file."""

from __future__ import annotations

import io
import os
from typing import IO, Any

from vllm_triage import lazy
from vllm_triage.errors import InputError
from vllm_triage.parsing.reading.blocks import Readable

_LOOK_BACK = 4096
_FILE_NAME = lazy.pattern(
    r"(?:[A-Za-z]:)?[^\s:]+\.(?:log|txt|out|err|md|jsonl?|ipynb|csv|tsv|ya?ml|html|gz|bz2|xz|zst|zip|tar|tgz)(?:\.\d+)?"
    r"|[.~]{0,2}/[^\s:]+"
)


class _LogFile(io.BufferedReader):
    """A file whose large blocks end where a line does, so that none need be copied to complete one."""

    def read1(self, size: int = -1, /) -> bytes:
        if size > _LOOK_BACK and hasattr(os, "pread") and self.seekable():
            ending = os.pread(self.fileno(), _LOOK_BACK, self.tell() + size - _LOOK_BACK)
            size -= len(ending) - (ending.rfind(b"\n") + 1 or len(ending))
        return super().read1(size)


def open_log(path: str | os.PathLike[str]) -> IO[bytes]:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"a path must be a string or Path, not {type(path).__name__}")
    try:
        return _LogFile(io.FileIO(path))
    except IsADirectoryError:
        raise InputError(
            f"{os.fspath(path)} is a directory; `vllm-triage scan` reads every log in one"
        ) from None
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot open {os.fspath(path)[:300]}: {getattr(error, 'strerror', error)}"
        ) from None


def looks_like_path(text: str) -> bool:
    return (
        len(text) < 1024 and "\n" not in text and (bool(_FILE_NAME.fullmatch(text)) or os.path.isfile(text))
    )


def to_bytes(data: object) -> bytes:
    if isinstance(data, str):
        return data.encode(errors="replace")
    if isinstance(data, bytes | bytearray | memoryview):
        return bytes(data)
    raise InputError(f"a log must be text, bytes or an open file, not {type(data).__name__}")


def as_readable(log: Any) -> Readable:
    return _OpenFile(log) if hasattr(log, "read") else io.BytesIO(to_bytes(log))


class _OpenFile:
    """A caller's file, text or binary, as bytes."""

    def __init__(self, file: IO[Any]) -> None:
        self._file = file
        try:
            # The bytes under an unread text file are safer: it may have been opened in the wrong encoding.
            if isinstance(file, io.TextIOWrapper) and (not file.seekable() or file.tell() == 0):
                self._file = file.buffer
        except (OSError, ValueError):
            pass

    def read(self, size: int, /) -> bytes:
        try:
            return to_bytes(self._file.read(size))
        except ValueError as error:
            raise InputError(f"cannot read the file: {error}") from None
