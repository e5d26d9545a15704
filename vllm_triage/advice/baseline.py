"""What a report says of a run that worked: how this one differs, and how far that can be told."""

from __future__ import annotations

import re
from collections.abc import Iterator

from vllm_triage.advice.edits import value_text
from vllm_triage.advice.steps.model import Situation
from vllm_triage.advice.steps.surroundings import weighed_changes
from vllm_triage.advice.steps.surroundings.differences import compare
from vllm_triage.causality.incident import Incident
from vllm_triage.redaction import REDACTED, SECRET_NAME, Redactor
from vllm_triage.report import Difference
from vllm_triage.signatures.matching import Context

_LONGEST_VALUE = 300


def differences(incident: Incident, good: Context, redactor: Redactor) -> Iterator[Difference]:
    def shown(name: str, value: object) -> str | None:
        if value is not None and re.search(f"(?:{SECRET_NAME})$", name):
            return REDACTED
        return None if value is None else redactor.clean(value_text(value), _LONGEST_VALUE)

    if group := incident.root or incident.unfinished:
        changes = weighed_changes(Situation(group[0], good))
    else:
        changes = [(each, False) for each in compare(good.setup, incident.context.setup)]
    for (kind, key, name, before, after), is_on_path in changes:
        yield Difference(
            kind=kind,
            name=redactor.clean(name),
            before=shown(key, before),
            after=shown(key, after),
            on_failing_path=is_on_path,
        )


def notes(incident: Incident, baseline: Incident | None) -> Iterator[str]:
    if not baseline:
        if incident.earlier_good and compare(incident.earlier_good.setup, incident.context.setup):
            yield "The run that worked is an earlier start in the same log."
        return
    if not baseline.run.was_ready:
        yield "The baseline's log does not show that its run came up."
    if not compare(baseline.context.setup, incident.context.setup):
        yield "Nothing that both logs state differs; look at the variables, the machine and the requests."
