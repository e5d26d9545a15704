"""Describe a failure for a person, with this log's values and none of its secrets."""

from __future__ import annotations

import re
from collections.abc import Sequence

from vllm_triage.advice import wording
from vllm_triage.advice.foresight import sound_first
from vllm_triage.advice.guidance import EXPLAINING_ROLES, guide
from vllm_triage.advice.steps.model import Situation
from vllm_triage.causality.assessment import Assessment, Link
from vllm_triage.causality.incident import Group
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.identity import fingerprint, stable_text
from vllm_triage.parsing.failures.messages import abridged
from vllm_triage.parsing.failures.model import Error, Failure
from vllm_triage.parsing.model import Hit
from vllm_triage.parsing.reading import numbering
from vllm_triage.parsing.tokenizer.records import UNNAMED, label_processes
from vllm_triage.redaction import REDACTED, Redactor
from vllm_triage.report import Confidence, Evidence, Finding
from vllm_triage.signatures.matching import Context
from vllm_triage.signatures.model import Signature

_LONGEST_MESSAGE = 1900
_LONGEST_LINE = 600
_SEARCH_WORDS = 12
_WRAPPED = "A terminal seems to have wrapped this line, so check its numbers against the original."
_ISSUE_SEARCH = "https://github.com/vllm-project/vllm/issues?q="


def describe(
    group: Group,
    redactor: Redactor,
    fatal: bool | None,
    is_doubtful: bool = False,
    aids: Sequence[Group] = (),
    brief: bool = False,
    baseline: Context | None = None,
) -> Finding:
    """A masked root borrows guesses and steps from `aids`, the other symptoms. `brief` gives no advice."""
    first = group[0]
    link, match, error = first.link, first.link.match, first.link.error
    guidance = guide(Situation(first, baseline), redactor, [aid[0] for aid in aids], brief)
    stated = match.stated_by if match else None
    message = abridged(redactor.clean(stated.text if stated else _message(first)), _LONGEST_MESSAGE)
    statement = "" if wording.is_relayed(link.frames) else redactor.clean(error.statement or "")
    may_be_cut = _has_doubtful_numbers(link)
    identifier = match.signature.id if match else None
    return Finding(
        signature=identifier,
        category=guidance.category,
        title=guidance.title or wording.headline(error.exception, message, statement),
        explanation=" ".join(filter(None, [*guidance.sentences, _WRAPPED if may_be_cut else None])),
        confidence=_confidence(first, guidance.signature, is_doubtful or may_be_cut),
        exception=None if stated else error.exception,
        message=message,
        statement=None if stated else statement or None,
        line=numbering.given_number(stated.line if stated else error.line),
        source=_source(stated.source if stated else first.source, redactor),
        processes=tuple(redactor.clean(name) for name in _process_names(group)),
        fatal=fatal,
        evidence=_evidence(first, guidance.evidence, redactor),
        fingerprint=fingerprint(Error(None, stated.text, 0, "") if stated else error, identifier),
        fixes=tuple(sound_first(guidance.fixes, first.context.setup)),
        role=first.role,
        count=sum(each.failure.count for each in group),
        phase=link.subject.phase,
        location=redactor.clean(wording.location(link.frames), _LONGEST_LINE) if link.frames else None,
        raised_by=link.subject.raised_by and redactor.clean(link.subject.raised_by),
        guesses=tuple(guidance.guesses),
        references=match.signature.references if match else (),
        search_url=_search_url(error, message, redactor) if first.role == "cause" and not match else None,
    )


def _message(assessment: Assessment) -> str:
    link, error = assessment.link, assessment.link.error
    if assessment.failure.form == "native" and not error.exception and not error.text.endswith(error.message):
        return error.text  # A crash is known by a few of its words, which alone are no line of the log.
    is_unfinished = not error.message or error.message.endswith(":")
    if error.trailing and (is_unfinished or (link.match and link.match.uses_trailing)):
        return f"{error.message}{error.trailing}".strip()
    return error.whole_message


def _has_doubtful_numbers(link: Link) -> bool:
    match = link.match
    if not match or not any(re.search(r"\d", str(value)) for value in match.captures.values()):
        return False
    return any(map(numbering.is_doubtful, [link.error.line, *(hit.line for hit in match.evidence)]))


def _confidence(assessment: Assessment, signature: Signature | None, is_doubtful: bool) -> Confidence:
    if assessment.role not in EXPLAINING_ROLES or not signature:
        return "low"
    if not assessment.link.match:
        return "medium" if assessment.failure.form == "traceback" and not is_doubtful else "low"
    return "medium" if is_doubtful and signature.confidence == "high" else signature.confidence


def _source(source: str | None, redactor: Redactor) -> str | None:
    return source and redactor.clean(source)


def _process_names(group: Group) -> list[str]:
    names = []
    # A quotation in prose has no process.
    witnesses = [each for each in group if each is group[0] or not is_quotation(each.failure)]
    labels = label_processes(process for each in witnesses for process in each.failure.processes)
    for process, label in labels.items():
        if process.name == UNNAMED:  # A bare traceback is known by its frames.
            label = label.removesuffix(UNNAMED) + (stack.process_of(group[0].link.frames) or UNNAMED)
        names.append(label)
    return list(dict.fromkeys(names))


def is_quotation(failure: Failure) -> bool:
    return not failure.level and failure.processes[0].name == UNNAMED and failure.form in ("line", "quoted")


def _evidence(assessment: Assessment, support: Sequence[Hit], redactor: Redactor) -> tuple[Evidence, ...]:
    link, source = assessment.link, assessment.source
    error = link.error
    lines: list[tuple[str | None, int, str]] = []
    # Where another line states the cause, the exception is the evidence, and its `raise` only hides it.
    is_stated_elsewhere = link.match is not None and link.match.stated_by is not None
    says_nothing = is_stated_elsewhere or wording.is_relayed(link.frames)
    if error.statement and error.statement_line and error.statement != error.text and not says_nothing:
        lines.append((source, error.statement_line, error.statement))
    lines.append((source, error.line, error.text))
    lines += [(hit.source, hit.line, hit.text) for hit in (link.match.evidence if link.match else ())]
    lines += [
        (source, each.error.line, each.error.text) for each in assessment.led_to if each.role == "cause"
    ]
    lines += [(hit.source, hit.line, hit.text) for hit in support]
    return tuple(
        Evidence(
            source=_source(source, redactor),
            line=numbering.given_number(line),
            text=redactor.clean(text, _LONGEST_LINE),
        )
        for source, line, text in dict.fromkeys(lines)
    )


def _search_url(error: Error, message: str, redactor: Redactor) -> str:
    from urllib.parse import quote_plus

    text = stable_text(message.replace(REDACTED, "0")) or redactor.clean(error.statement or "")
    # The longest stretch with no number, path or id in it is what other reports will share.
    stable = max(re.split(r"[#\"\\…]|\S*/\S*", text), key=len)
    words = " ".join(re.sub(r"^\[Errno -?\d+\]", "", stable).split()[:_SEARCH_WORDS]).strip(" ,.:;=()[]{}'`")
    terms = ["is:issue", error.exception or "", f'"{words}"' if words else ""]
    return _ISSUE_SEARCH + quote_plus(" ".join(filter(None, terms)))
