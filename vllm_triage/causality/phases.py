"""Say how far vLLM had come at a failure that has no frames to tell it."""

from __future__ import annotations

from collections.abc import Sequence

from vllm_triage.lazy import replace
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.model import Failure
from vllm_triage.parsing.runs.progress import later_phase


def with_true_phases(failures: Sequence[Failure]) -> list[Failure]:
    """The last line of progress tells only what had begun by then."""
    placed: list[Failure] = []
    next_traceback: Failure | None = None
    for failure in reversed(failures):
        if any(error.frames for error in failure.errors):
            next_traceback = failure
        elif (phase := _of_a_line(failure, next_traceback)) != failure.first.phase:
            failure = replace(failure, first=failure.first._replace(phase=phase))
        placed.append(failure)
    return placed[::-1]


def _of_a_line(line: Failure, traceback: Failure | None) -> str | None:
    if line.form == "quoted" and not line.level:  # Prose and summaries tell of what came at another time.
        return None
    logged = line.first.phase
    # Native code prints its line at once, and the traceback of the same call follows.
    if (
        logged
        and traceback
        and line.form == "native"
        and traceback.first.last_progress == line.first.last_progress
    ):
        return later_phase(
            logged, stack.phase_of([each for error in traceback.errors for each in error.frames])
        )
    return logged
