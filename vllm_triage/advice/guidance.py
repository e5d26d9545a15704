"""Put a signature's advice and the general steps into one order, the most trusted first."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from vllm_triage.advice import wording
from vllm_triage.advice.fixes import Adviser, distinct
from vllm_triage.advice.steps.model import Situation, Step
from vllm_triage.causality.assessment import Assessment, Link
from vllm_triage.knowledge.spelling import name_for
from vllm_triage.lazy import NamedTuple, dataclass, field
from vllm_triage.parsing.model import Hit
from vllm_triage.redaction import Redactor
from vllm_triage.report import Basis, Fix
from vllm_triage.signatures.matching import Match
from vllm_triage.signatures.model import Signature

# The roles of what is wrong in itself, as against a symptom of something else.
EXPLAINING_ROLES = ("cause", "wait", "warning")
_MOST_FROM_WORDS = 3
# A setting cures these too, but they say more.
_FINER_THAN_CONFIGURATION = ("gpu-memory", "host-resources", "driver", "parallelism")
_OF_A_SLIP = (
    *("TypeError", "AttributeError", "NameError", "KeyError", "ImportError", "ModuleNotFoundError"),
    *("ValidationError", "VLLMValidationError"),
)
_OF_A_DEVICE = ("CUDA error: ", "HIP error: ")
# The catalogue's word on a failure that shows no cause and matches no more specific wrapper.
_UNEXPLAINED_DEATH = "cause-not-logged"


@dataclass(eq=False, repr=False)
class Guidance:
    """What a finding says beyond the log's own words. `signature` may be a mere hint."""

    signature: Signature | None = None
    title: str | None = None
    category: str | None = None
    sentences: list[str | None] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    fixes: list[Fix] = field(default_factory=list)
    evidence: list[Hit] = field(default_factory=list)


class _Offer(NamedTuple):
    """A step that can work on this release and this command."""

    step: Step
    fix: Fix | None
    reason: str | None


def guide(situation: Situation, redactor: Redactor, aids: Sequence[Assessment], brief: bool) -> Guidance:
    """A symptom borrows guesses and fixes from `aids`, the other symptoms. `brief` gives no advice."""
    failure = situation.failure
    match, is_explaining = failure.link.match, failure.role in EXPLAINING_ROLES
    guidance = _from_signature(failure, match or (failure.hint() if is_explaining else None), redactor, brief)
    if not match:
        guidance.title = None
        if is_explaining:
            link, is_native = failure.link, failure.failure.form == "native"
            guidance.sentences.insert(0, wording.unexplained(link.frames, link.subject.phase, is_native))
    if brief or failure.role == "warning" or _is_complete(guidance, situation):
        return guidance
    slips = _slips(situation, redactor)
    if any(fix.basis == "cure" for fix in _fixes(slips)):
        return _correct(guidance, slips, failure.link)
    from vllm_triage.advice.steps import surroundings  # Slow to load, and often not needed.

    if not is_explaining:
        _borrow(guidance, failure, aids, redactor)
    said = _from_words(guidance, situation, redactor) if is_explaining else []
    if slips and not match:  # While the caller's arguments are in doubt, nothing points at vLLM.
        guidance.sentences, guidance.fixes = [], []
    around = slips or _offers(surroundings.steps(situation), failure, redactor)
    if match and is_explaining:
        _sharpen(guidance, match.signature, [*said, *around])
    else:
        _lead(guidance, said, around)
    return guidance


def _from_words(guidance: Guidance, situation: Situation, redactor: Redactor) -> list[_Offer]:
    failure = situation.failure
    if failure.signature and failure.link.error.message.startswith(_OF_A_DEVICE):
        return []  # The signature has read all that a driver's fixed words can say.
    from vllm_triage.advice.steps import words

    said = _offers(words.steps(situation), failure, redactor)[:_MOST_FROM_WORDS]
    has_cure = any(fix.basis == "cure" and (fix.changes or fix.steps) for fix in guidance.fixes)
    if failure.signature and not has_cure:
        said += _offers(words.from_rewording(situation), failure, redactor)
    return said


def _from_signature(failure: Assessment, match: Match | None, redactor: Redactor, brief: bool) -> Guidance:
    if not match:
        return Guidance()
    signature, adviser = match.signature, Adviser.of(failure, match, redactor)
    basis: Basis = "cure" if signature.role in ("cause", "warning") else "test"
    return Guidance(
        signature,
        title=adviser.text(signature.title) or signature.id.replace("-", " "),
        category=signature.category,
        sentences=[adviser.text(signature.explanation), *adviser.sentences(signature.details)],
        guesses=[] if brief else adviser.sentences(signature.guesses),
        fixes=[] if brief else adviser.fixes(signature.fixes, basis),
        evidence=list(match.evidence),
    )


def _borrow(guidance: Guidance, failure: Assessment, aids: Sequence[Assessment], redactor: Redactor) -> None:
    fallback = failure.context.catalogue.signatures.get(_UNEXPLAINED_DEATH)
    lenders = [*((aid, aid.link.match) for aid in aids), (failure, Match(fallback) if fallback else None)]
    for symptom, lent in lenders:
        if lent and not (guidance.guesses and guidance.fixes):
            lender = Adviser.of(symptom, lent, redactor)
            guidance.guesses = guidance.guesses or lender.sentences(lent.signature.guesses)
            guidance.fixes = guidance.fixes or lender.fixes(lent.signature.fixes, "test")
            guidance.sentences = guidance.sentences or [lender.text(lent.signature.explanation)]


def _is_complete(guidance: Guidance, situation: Situation) -> bool:
    """Whether a sure signature begins with a change that cures, and nothing suggests that there is more."""
    link, first = situation.failure.link, next(iter(guidance.fixes), None)
    is_sure = (
        link.match and link.match.signature.role == "cause" and link.match.signature.confidence == "high"
    )
    may_offer_more = situation.baseline or "VLLM_" in link.error.whole_message
    return bool(is_sure and first and first.basis == "cure" and first.changes and not may_offer_more)


def _offers(steps: Iterable[Step], failure: Assessment, redactor: Redactor) -> list[_Offer]:
    offers: list[_Offer] = []
    for step in steps:
        adviser = Adviser.of(failure, None, redactor, step.values)
        fix = adviser.fix(step.rule, "test") if step.rule else None
        is_new = fix and len(distinct([*_fixes(offers), fix])) > len(_fixes(offers))
        if is_new or not step.rule:
            offers.append(_Offer(step, fix, step.reason and adviser.text(step.reason)))
    return offers


def _slips(situation: Situation, redactor: Redactor) -> list[_Offer]:
    failure = situation.failure
    if failure.role != "cause" or failure.link.error.exception not in _OF_A_SLIP:
        return []
    from vllm_triage.advice.steps import script

    return _offers(script.steps(situation), failure, redactor)


def _correct(guidance: Guidance, slips: list[_Offer], link: Link) -> Guidance:
    """The correction says exactly what prose could say only roughly. A library's call is not the user's."""
    own, step = guidance.fixes if link.match else [], slips[0].step
    if step.leads:
        guidance.sentences, guidance.guesses = [], []
        # With no frames, the call may be a library's after all.
        guidance.fixes = distinct([*_fixes(slips), *(() if link.frames else own)])
    else:
        guidance.fixes = distinct([*own, *_fixes(slips)])
    if not link.match:
        guidance.category = step.category or guidance.category
    _support(guidance, slips)
    return guidance


def _lead(guidance: Guidance, said: list[_Offer], around: list[_Offer]) -> None:
    """No signature explains the failure, so the steps come before a hint's or a symptom's guesses."""
    offers = [*said, *around]
    is_settled = any(fix.basis == "cure" for fix in _fixes(said))
    ahead = _fixes(each for each in offers if not each.step.trails)
    guidance.fixes = distinct([*ahead, *([] if is_settled else guidance.fixes), *_fixes(offers)])
    shown = next((each.step.category for each in offers if each.step.category), None)
    if shown and not (shown == "configuration" and guidance.category in _FINER_THAN_CONFIGURATION):
        is_known = shown != guidance.category or any(each.step.category and each.reason for each in around)
        if is_known and guidance.signature and guidance.signature.role == "hint":
            del guidance.sentences[1:]  # The hint only guessed at the reason.
        guidance.category = shown
    _support(guidance, offers)


def _sharpen(guidance: Guidance, signature: Signature, offers: list[_Offer]) -> None:
    """A cure that can be applied goes before the signature's prose; other steps go after its cures."""
    own = guidance.fixes
    settled = [fix for fix in own if fix.basis == "cure" and fix.changes]
    if settled:  # The signature has weighed the settings that it names, and knows their limits.
        weighed = _names(own).union(
            *((*each.set, *each.lower, *each.increase, *each.remove) for each in signature.fixes)
        )
        offers = [each for each in offers if not weighed & _names(_fixes([each]))]
    # A switch that the signature sets but for some cases, this being one, can't work whoever asks for it.
    excepted = {
        name for each in signature.fixes if each.unless for name, new in each.set.items() if new is True
    }
    offers = [each for each in offers if not (excepted - _names(own)) & _names(_fixes([each]))]
    leading = _fixes(each for each in offers if each.step.leads)
    cures = [fix for fix in _fixes(offers) if fix.basis == "cure" and (fix.changes or fix in leading)]
    own = [fix for fix in own if not _is_outdone(fix, cures)]
    tests = max((index + 1 for index, fix in enumerate(own) if fix.basis == "cure"), default=0)
    first = [*settled, *cures] if cures else []
    # What may end the failure is worth a start before what only looks at the machine.
    looks = max((index + 1 for index, fix in enumerate(own) if fix.changes or index < tests), default=0)
    guidance.fixes = distinct([*first, *own[:tests], *leading, *own[tests:looks], *_fixes(offers), *own])
    _support(guidance, offers)


def _is_outdone(fix: Fix, cures: Iterable[Fix]) -> bool:
    """Whether it is prose about a change that a cure now makes. How to quote JSON is still worth saying."""
    changes = [each for cure in cures for each in cure.changes if (each.value or " ")[0] not in "{["]
    names = {each.name.replace("--no-", "--") for each in changes}
    words = {*names, *map(name_for, names), *(each.value for each in changes if each.value)}
    return not fix.changes and not fix.steps and any(f"`{word}`" in fix.summary for word in words)


def _fixes(offers: Iterable[_Offer]) -> list[Fix]:
    return [each.fix for each in offers if each.fix]


def _names(fixes: Iterable[Fix]) -> set[str]:
    return {change.name.replace("--no-", "--") for fix in fixes for change in fix.changes}


def _support(guidance: Guidance, offers: Iterable[_Offer]) -> None:
    """Add the reasons and lines of the steps that stayed."""
    kept = [each for each in offers if not each.fix or any(each.fix is fix for fix in guidance.fixes)]
    guidance.sentences += dict.fromkeys(each.reason for each in kept)
    guidance.evidence += [hit for each in kept for hit in each.step.evidence]
