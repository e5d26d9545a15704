"""The public entry points: a whole log, files, or a log that is still being written."""

from __future__ import annotations

import io
import os
from typing import IO, Any

from vllm_triage.errors import InputError
from vllm_triage.investigation import Investigation
from vllm_triage.parsing.reading.containers import spool
from vllm_triage.parsing.reading.opening import as_readable, looks_like_path, open_log, to_bytes
from vllm_triage.parsing.reading.sniffing import MAGIC_BYTES, container_kind
from vllm_triage.report import Report
from vllm_triage.signatures.catalogue import SignaturePaths, load_catalogue

Log = str | bytes | IO[Any]
Path = str | os.PathLike[str]


class Analyzer:
    """Reads a log piece by piece, in bounded memory. `report` may be called at any time, and again later."""

    def __init__(
        self, *, signatures: SignaturePaths | None = None, baseline: Log | Path | None = None
    ) -> None:
        self._texts = _investigation(signatures, baseline)
        self._plain: set[str | None] = set()
        # Archives, which can't be read until they are whole, and sources too short yet to tell.
        self._held: dict[str | None, IO[bytes]] = {}

    def feed(self, chunk: bytes | str, source: str | None = None) -> None:
        """Take the next piece, cut anywhere. Sources, such as stdout and stderr, may take turns."""
        data = to_bytes(chunk)
        if source in self._plain:
            self._texts.feed(data, source)
            return
        held = self._held[source] = self._held.get(source) or io.BytesIO()
        held.seek(0, io.SEEK_END)
        held.write(data)
        if not isinstance(held, io.BytesIO) or held.tell() < MAGIC_BYTES:
            return
        if container_kind(held.getvalue()):
            self._held[source] = spool()
            self._held[source].write(held.getvalue())
        else:
            del self._held[source]
            self._plain.add(source)
            self._texts.feed(held.getvalue(), source)

    def report(self) -> Report:
        """The report on all that was fed so far. Raises InputError if that is nothing."""
        whole = Investigation(self._texts.catalogue, baseline=self._texts.baseline)
        whole.include(self._texts)
        for source, held in self._held.items():
            held.seek(0)
            whole.add_file(held, source)
        return whole.report()


def triage(
    log: Log, *, signatures: SignaturePaths | None = None, baseline: Log | Path | None = None
) -> Report:
    """Report on a log given as its text, its bytes, or an open file. `baseline` is a run that worked."""
    if _is_path(log):
        raise InputError(f"triage() takes a log's text, and got a path; call triage_file({str(log)!r})")
    investigation = _investigation(signatures, baseline)
    investigation.add_file(as_readable(log))
    return investigation.report()


def triage_file(
    *paths: Path, signatures: SignaturePaths | None = None, baseline: Log | Path | None = None
) -> Report:
    """Report on files that are parts of one incident, such as stdout and stderr, or one for each node."""
    if not paths:
        raise InputError("triage_file() needs at least one path")
    investigation = _investigation(signatures, baseline)
    for path in paths:
        _add_path(investigation, path)
    return investigation.report()


def _is_path(log: object) -> bool:
    return isinstance(log, os.PathLike) or (isinstance(log, str) and looks_like_path(log))


def _add_path(investigation: Investigation, path: Path) -> None:
    with open_log(path) as file:
        investigation.add_file(file, os.fspath(path))


def _investigation(signatures: SignaturePaths | None, baseline: Any) -> Investigation:
    catalogue = load_catalogue(signatures)
    if baseline is None:
        return Investigation(catalogue)
    good = Investigation(catalogue)
    if _is_path(baseline):
        _add_path(good, baseline)
    else:
        good.add_file(as_readable(baseline), "the baseline")
    return Investigation(catalogue, baseline=good)
