"""Triage one file of a fleet. Whatever goes wrong with it becomes its outcome."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from vllm_triage.errors import InputError, TriageError
from vllm_triage.fleet.summary import Outcome, Triaged, Unreadable
from vllm_triage.investigation import Investigation
from vllm_triage.parsing.reading.containers import Unpacker
from vllm_triage.signatures.catalogue import Catalogue

_LONGEST_FAULT = 200


def triage_logs(path: str, catalogue: Catalogue) -> list[Outcome]:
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


def _triage(name: str, blocks: Iterator[bytes], catalogue: Catalogue) -> Outcome:
    try:
        investigation = Investigation(catalogue)
        investigation.add_text(blocks, name)
        if not investigation.logs():
            raise InputError("it is empty")
        # Only the root is summed up, and the rest would be sent between processes for nothing.
        return Triaged(name, replace(investigation.report(), fallout=(), other_failures=()))
    except Exception as error:
        return Unreadable(name, _reason(error, name))


def _shows_failure(outcome: Outcome) -> bool:
    return isinstance(outcome, Triaged) and outcome.report.root_cause is not None


def _reason(error: Exception, name: str) -> str:
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if isinstance(error, TriageError):
        return str(error).replace(f"{name} ", "it ", 1)
    return f"the triage failed with {repr(error)[:_LONGEST_FAULT]} (this is a bug)"
