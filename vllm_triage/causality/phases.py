"""Say how far vLLM had come at a failure, where its frames do not tell."""

from __future__ import annotations

import re
from collections.abc import Sequence

from vllm_triage.lazy import replace
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.model import Failure, Frame
from vllm_triage.parsing.runs.progress import later_phase

# An engine logs this only once it has been built.
_WHILE_RUNNING = "EngineCore encountered a fatal error"
_WORKERS_STEPS = ("profiling", "allocating-kv-cache", "capturing-graphs", "warming-up")


def phase_at(failure: Failure, frames: Sequence[Frame]) -> str | None:
    """`frames` are those of its whole chain."""
    if shown := stack.phase_of(frames):
        return shown
    if failure.header and failure.header.message.startswith(_WHILE_RUNNING):
        return "serving"
    return None if _is_over(failure.first.phase, frames) else failure.first.phase


def _is_over(logged: str | None, frames: Sequence[Frame]) -> bool:
    """The log may lack the line that ends a step, while the frames show other work."""
    if frames and frames[0].function == "worker_main":
        return logged == "loading-weights" or logged in _WORKERS_STEPS
    if logged not in _WORKERS_STEPS or not stack.passes_through_vllm(frames):
        return False
    code = stack.describe(frames)
    is_from_the_top = stack.owner(frames[0]) == "script" or ":run_server" in code
    is_with_the_engine = re.search(r"vllm/(?:v1/)?(?:engine|executor|worker)/", code)
    return "/sched/scheduler.py:__init__" in code or (is_from_the_top and not is_with_the_engine)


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
