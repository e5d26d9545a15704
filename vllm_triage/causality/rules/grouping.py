"""Sort every other failure into the root's copies, its fallout, and what is independent of it."""

from __future__ import annotations

from collections.abc import Iterator

from vllm_triage.causality.copies import add_to_group
from vllm_triage.causality.inquiry import Inquiry
from vllm_triage.causality.judgement import Suspect
from vllm_triage.causality.rules.roots import best_symptom, weakness

# A GPU fault or a lost peer surfaces again under other names, in whatever runs next.
_CONTAGIOUS = ("kernel", "communication")


def _rivals(inquiry: Inquiry) -> Iterator[tuple[Suspect, Suspect, bool]]:
    """Each other first-hand cause, the root, and whether it was printed before the root."""
    root = inquiry.root
    for each in inquiry.causes:
        if (
            root
            and each is not root
            and each not in inquiry.effects
            and not each.assessment.link.is_second_hand
        ):
            yield each, root, each.assessment.source == root.assessment.source and each.order < root.order


def earlier_error_is_independent(inquiry: Inquiry) -> None:
    """What came before the root did not follow from it."""
    for each, _, is_earlier in _rivals(inquiry):
        if is_earlier and (each.failure.form != "record" or each.is_diagnosed):
            inquiry.independent.append(each)


def other_kind_is_independent(inquiry: Inquiry) -> None:
    """Nor did a later failure that is diagnosed as another kind of thing."""
    for each, root, is_earlier in _rivals(inquiry):
        own, roots = each.assessment.signature, root.assessment.signature
        if is_earlier or not own or own.last_resort:
            continue
        if not roots or own.category not in (roots.category, *_CONTAGIOUS):
            inquiry.independent.append(each)


def rest_is_fallout(inquiry: Inquiry) -> None:
    """All else in the failed run is a copy of the root, or followed from it."""
    incident, root = inquiry.incident, inquiry.root
    if not root:
        return
    for each in sorted([*inquiry.causes, *inquiry.symptoms], key=lambda each: each.failure.first.line):
        if each is not root:
            groups = incident.others if each in inquiry.independent else incident.fallout
            add_to_group(each.assessment, groups, [incident.root])
    source = root.assessment.source
    incident.fallout.sort(key=lambda group: (group[0].source != source, group[0].failure.first.order))


def other_runs_are_listed(inquiry: Inquiry) -> None:
    """The root of each other failed start is listed, latest first."""
    incident = inquiry.incident
    for judgement in (each for judgements in inquiry.by_log for each in reversed(judgements)):
        if judgement.has_failed and judgement not in inquiry.chosen:
            causes = judgement.having("cause")
            root = min(causes, key=weakness) if causes else best_symptom(judgement.having("symptom"))
            add_to_group(root.assessment, incident.others, [incident.root])


def survived_errors_are_listed(inquiry: Inquiry) -> None:
    """So are the errors that vLLM survived, but for unknown ones that are only quoted."""
    incident = inquiry.incident
    for each in (each for judgement in inquiry.chosen for each in judgement.having("survived")):
        if each.assessment.role == "cause" and (each.failure.form != "quoted" or each.is_diagnosed):
            add_to_group(each.assessment, incident.others, [incident.root, *incident.fallout])
