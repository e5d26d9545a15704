"""Triage one log of a fleet. Whatever goes wrong with it becomes its outcome."""

from __future__ import annotations

from collections.abc import Iterator

from vllm_triage.errors import TriageError
from vllm_triage.fleet.discovery import Pieces
from vllm_triage.fleet.summary import Outcome, Triaged, Unreadable
from vllm_triage.investigation import Investigation
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures.frames import passes_through_vllm
from vllm_triage.parsing.reading.containers import Unpacker
from vllm_triage.signatures.catalogue import Catalogue

_LONGEST_FAULT = 200


def triage_logs(pieces: Pieces, catalogue: Catalogue) -> list[Outcome]:
    return _triage_file(pieces[0], catalogue) if len(pieces) == 1 else _triage_rotated(pieces, catalogue)


def _triage_file(path: str, catalogue: Catalogue) -> list[Outcome]:
    """One outcome, or one for each member of an archive, which is a folder by other means."""
    outcomes: list[Outcome] = []
    unpacker = Unpacker(path)
    try:
        with open(path, "rb") as file:
            for source, blocks in unpacker.parts(file):
                name = path if source == path else f"{path}/{source}"
                outcomes.append(_triage(name, blocks, catalogue))
    except Exception as error:
        return [*outcomes, Unreadable(path, _reason(error, path))]
    if len(outcomes) == 1 and not unpacker.notes:
        return [outcomes[0]._replace(file=path)]
    # What could be read of a damaged file counts only if it shows a failure: the rest might have.
    if unpacker.notes:
        outcomes = [each for each in outcomes if each.file != path or _shows_failure(each)]
        if not any(each.file == path for each in outcomes):
            outcomes.append(Unreadable(path, " ".join(unpacker.notes[:3])))
    return outcomes or [Unreadable(path, "it is empty")]


def _triage_rotated(pieces: Pieces, catalogue: Catalogue) -> list[Outcome]:
    """A piece goes on from the one before it, unless it begins with a start of vLLM."""
    outcomes: list[Outcome] = []
    logs: list[Investigation] = []
    for path in pieces:
        piece = Investigation(catalogue)
        try:
            with open(path, "rb") as file:
                piece.add_file(file, path)
            if not piece.logs():
                piece.report()  # It raises the error that says why.
            if logs and not piece.logs()[0].runs[0].has_opening:
                logs[-1].include(piece)
            else:
                logs.append(piece)
        except Exception as error:
            outcomes.append(Unreadable(path, _reason(error, path)))
    return [*outcomes, *(_outcome(each, None) for each in logs)]


def _triage(name: str, blocks: Iterator[bytes], catalogue: Catalogue) -> Outcome:
    investigation = Investigation(catalogue)
    try:
        investigation.add_text(blocks, name)
    except Exception as error:
        return Unreadable(name, _reason(error, name))
    return _outcome(investigation, name)


def _outcome(investigation: Investigation, name: str | None) -> Outcome:
    """Without a name, it takes that of the piece that holds the root cause."""
    sources = [log.source or "" for log in investigation.logs()]
    try:
        report = investigation.report()
    except Exception as error:
        return Unreadable(name or sources[0], _reason(error, name or sources[0]))
    root = report.root_cause
    name = name or (root.source if root and root.source in sources else None) or sources[0]
    # A node's logs are mostly other programs', whose errors are no crashes of vLLM.
    is_foreign = report.verdict == "located" and not _shows_vllm(investigation)
    # Only the root is summed up, and the rest would be sent between processes for nothing.
    return Triaged(name, replace(report, fallout=(), other_failures=(), warnings=()), is_foreign)


def _shows_vllm(investigation: Investigation) -> bool:
    runs = [run for log in investigation.logs() for run in log.runs]
    errors = (error for run in runs for failure in run.failures for error in failure.errors)
    return any(run.has_vllm_records or run.has_opening for run in runs) or any(
        passes_through_vllm(error.frames) or "vllm" in error.text.lower() for error in errors
    )


def _shows_failure(outcome: Outcome) -> bool:
    return isinstance(outcome, Triaged) and outcome.report.root_cause is not None


def _reason(error: Exception, name: str) -> str:
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if isinstance(error, TriageError):
        return str(error).removeprefix("found no log to read: ").replace(f"{name} ", "it ", 1)
    return f"the triage failed with {repr(error)[:_LONGEST_FAULT]} (this is a bug)"
