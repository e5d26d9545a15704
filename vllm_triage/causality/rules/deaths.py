"""Find the failures that ended a process of vLLM."""

from __future__ import annotations

from vllm_triage.causality.judgement import Judgement
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures import frames as stack


def fatal_is_death(judgement: Judgement) -> None:
    """A native crash is a death, and so is what a signature calls fatal."""
    for each in judgement.suspects:
        each.is_death = bool(each.assessment.fatal)


def uncaught_is_death(judgement: Judgement) -> None:
    """So is a traceback that reaches the top of its process, unless vLLM answered afterwards."""
    for each in judgement.suspects:
        if each.assessment.fatal is None and stack.is_uncaught(each.failure.errors[-1].frames):
            each.is_death = judgement.run.last_answer <= each.failure.last.order


def other_program_dies_alone(judgement: Judgement) -> None:
    """Another program may die beside a server that is stopped later. A script stops its engine as it dies."""
    is_server = judgement.context.setup.values.get("entrypoint") == "server" or not all(
        stop.processes[0].name.startswith("EngineCore") for stop in judgement.stops
    )
    for each in judgement.deaths if is_server and judgement.stops and judgement.run.was_ready else ():
        if each.assessment.fatal is None and not stack.passes_through_vllm(each.failure.errors[-1].frames):
            each.is_death = False


def after_teardown_is_fallout(judgement: Judgement) -> None:
    """Once vLLM is ending its own processes, an error that no signature explains comes of that."""
    teardown = next(
        (each for each in judgement.having("symptom") if each.assessment.role == "teardown"), None
    )
    for each in judgement.having("cause"):
        if teardown and each.order > teardown.order and not each.is_diagnosed:
            each.assessment, each.status = replace(each.assessment, role="fallout"), "symptom"
