"""Keep a process's output in a file, without its secrets."""

from __future__ import annotations

import os
import re
import threading
from collections.abc import Callable
from pathlib import Path
from typing import IO

from vllm_triage.redaction import Redactor

_BLOCK_BYTES = 1 << 16
_MOST_HELD = 1 << 20
_SECONDS_TO_DRAIN = 5.0
_COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_OPEN_KEY = re.compile(rb"-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----(?!.*-----END )", re.DOTALL)


class OutputLog(threading.Thread):
    """Reads the pipe to its end. `on_data` gets each piece as it came, on this thread."""

    def __init__(
        self, pipe: IO[bytes], path: Path, redactor: Redactor, on_data: Callable[[bytes], object] = len
    ) -> None:
        super().__init__(daemon=True)
        self._pipe, self._path, self._redactor, self._on_data = pipe, path, redactor, on_data
        # Why the file is incomplete.
        self.fault: OSError | None = None
        self._write(b"")
        self.start()

    def run(self) -> None:
        held = b""
        with self._pipe:
            while data := os.read(self._pipe.fileno(), _BLOCK_BYTES):
                self._on_data(data)
                held += data
                cut = _safe_cut(held)
                if cut:
                    self._write(held[:cut])
                held = held[cut:]
        self._write(held)

    def finish(self) -> None:
        self.join(_SECONDS_TO_DRAIN)

    def _write(self, data: bytes) -> None:
        text = _COLOUR.sub("", data.decode(errors="replace")).replace("\r\n", "\n")
        # A progress bar redraws itself after a carriage return, which cleaning would spell out.
        text = "\r".join(map(self._redactor.clean, text.split("\r")))
        try:
            with open(self._path, "a", encoding="utf-8", newline="") as file:
                file.write(text)
        except OSError as error:  # The server would block if we stopped reading.
            self.fault = error


def _safe_cut(held: bytes) -> int:
    """Half a secret is not recognised, so only whole lines and whole private keys are written."""
    end = held.rfind(b"\n") + 1
    if len(held) > _MOST_HELD:
        return end or max(held.rfind(b"\r"), held.rfind(b" ")) + 1
    key = _OPEN_KEY.search(held, 0, end)
    return held.rfind(b"\n", 0, key.start()) + 1 if key else end
