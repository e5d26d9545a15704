"""Steps from the message itself: what it asks for, and which of the user's inputs it quotes."""

from __future__ import annotations

from vllm_triage.advice.steps.model import Situation, Step
from vllm_triage.advice.steps.words import (
    fields,
    limits,
    packages,
    refusals,
    remedies,
    requests,
    sources,
    suspects,
    values,
)
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.mentions import read_sentences


def steps(situation: Situation) -> list[Step]:
    """Most trusted first."""
    if situation.failure.link.subject.observation:
        return []
    case = Case(situation.failure)
    if requests.is_refused(case) and (refused := list(requests.refused_fields(case))):
        return refused
    sentences = read_sentences(case)
    installs = list(packages.to_install(case))
    found = [
        *values.refused_values(case),
        *fields.refused_fields(case),
        *sources.from_files(case),
        *installs,
        *limits.within_limits(case, sentences),
        *remedies.asked_for(case, sentences),
        *remedies.needed(case, sentences),
        *sources.from_readers(case),
    ]
    if not case.is_diagnosed:  # These are too loose to set beside a signature's advice.
        found += [
            *remedies.other_value(case, sentences),
            *(() if any(found) else refusals.malformed(case, sentences)),
            *refusals.refused(case, sentences),
            *sources.from_quoted_values(case, remedies.wanted(case, sentences)),
        ]
        found += [] if any(found) else refusals.unexplained(case, sentences)
        found += [] if any(found) else suspects.unnamed(case)
        found += () if installs else remedies.in_its_words(case, sentences)
    return [step for step in found if step]
