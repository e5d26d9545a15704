"""Steps from what a message turns down: put the setting right, or go without it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.choices import is_for_the_user, listing_in
from vllm_triage.advice.steps.words.phrases import MARK, phrase
from vllm_triage.advice.steps.words.remedies import wanted
from vllm_triage.advice.steps.words.sentence import Mention, Sentence
from vllm_triage.advice.steps.words.switching import turning_off
from vllm_triage.knowledge.releases import in_range
from vllm_triage.knowledge.tables import table

_LIST_OF_REFUSED = lazy.pattern(
    rf"(?:^|: )(?P<names>{MARK}(?:(?:,|,? and) {MARK})+) (?:are )?"
    r"(?:only (?:applicable|supported|valid)|not supported (?:with|for|by|on|when))\b"
)


def malformed(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """`X must be …`: the user wants X, so putting it right goes before dropping it."""
    for sentence in sentences if case.is_refusal or case.is_deliberate else ():
        for mention in sentence.in_order()[:1]:
            rest = sentence.text.partition(mention.written)[2].lstrip("`'\" ")
            may_have_it = mention.name in case.settings.given or mention.name[0] != "-"
            if may_have_it and rest.startswith(": expected "):
                yield case.step(f"Correct {case.settings.spelled(mention.name)}{{form}}.", form=rest)
            elif may_have_it and not mention.feature and phrase("form").match(rest):
                subject = "it" if rest.startswith(("must", "should")) else "its"
                summary = f"Correct {case.settings.spelled(mention.name)}: {subject} {{form}}."
                yield case.step(summary, form=re.split(r", (?:but )?got ", rest)[0])


def correctable(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """The message lists the values of the user's setting, or states a rule for the entries of their list."""
    named = (each for sentence in sentences for each in sentence.in_order() if not each.feature)
    name = next((each.name for each in named if each.name in case.settings.given), None)
    if not name or not case.is_deliberate or case.phase == "serving":
        return
    spelled, value = case.settings.spelled(name), case.settings.given[name]
    is_chosen_by_hand = isinstance(value, str) and is_for_the_user(name)
    for text in (each.text for each in sentences):
        if (listed := listing_in(text)) and not listed.complaint and is_chosen_by_hand:
            yield case.step(f"Give {spelled} one of these: {{choices}}.", choices=listed.shortened(value))
            return
        if phrase("rule_for_entries").search(text) and isinstance(value, dict | list):
            yield case.step(f"Correct {spelled}: {{rule}}.", rule=text)
            return


def refused(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step | None]:
    """Going without what a refusal names."""
    found = [(each, sentence) for sentence in sentences if case.is_refusal for each in sentence.in_order()]
    spoken_for = wanted(case, sentences)
    for mention, sentence in sorted(found, key=lambda pair: _reluctance(case, pair[0])):
        is_stated = phrase("refusal").search(sentence.text) is not None or mention.role == "clash"
        is_stated = is_stated and case.surely_means(mention.name)
        is_in_play = _is_in_play(mention, sentence)
        is_given = mention.name in case.settings.given and case.phase != "serving"
        value = turning_off(case, mention, is_in_play) if is_in_play or is_given else {}
        if value and mention.name not in spoken_for:
            why = "to avoid what vLLM refuses" if is_stated else "to see whether the error goes with it"
            yield case.change(value, f", {why}", "cure" if is_stated else "test")


def all_refused(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """`a, b and c are not supported with X` lists all that must go, where `a and b` may only clash."""
    for sentence in sentences[:1] if case.is_refusal and case.phase != "serving" else ():
        if listed := _LIST_OF_REFUSED.search(sentence.skeleton):
            names = [sentence.at(each).name for each in re.findall(MARK, listed["names"])]
            if all(name in case.settings.given and case.settings.dropping(name) for name in names):
                yield case.change(dict.fromkeys(names), ", as vLLM refuses each of them")


def commoner_value(case: Case) -> Iterator[Step]:
    """The message turns down one rare kind of a feature, and may take the usual kind."""
    for name, row in table("option_effects")["commoner"].items() if case.is_deliberate else ():
        rare = re.search(row["rare"], str(case.settings.given.get(name)))
        is_taken = in_range(case.failure.context.setup.version.candidates[-1], row["versions"])
        if rare and is_taken and rare[0] in case.message.lower():
            yield case.change(
                {name: row["value"]}, f", which more kernels take and which keeps {row['keeps']}", "test"
            )


def beyond_the_hardware(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step | None]:
    """A signature knows only that the hardware lacks something. The message opens with what asked for it."""
    for sentence in sentences[:1] if case.failure.category == "hardware-support" else ():
        for mention in sentence.in_order()[:1]:
            is_theirs = mention.value is not None and case.settings.given.get(mention.name) == mention.value
            if is_theirs and sentence.opens_with(mention):
                yield case.drop(mention.name, ", which this hardware can't serve")


def unexplained(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step | None]:
    """Where no change follows from a refusal, at least say which setting it means."""
    settings = case.settings
    for sentence in sentences if case.is_from_vllm or case.error.exception == "BadRequestError" else ():
        for mention in sentence.in_order():
            spelled, is_verbatim = settings.spelled(mention.name), mention.written == mention.name
            is_own_key = "." in mention.name and mention.name in settings.given and case.is_deliberate
            if mention.feature or not (
                is_verbatim or ((case.is_refusal or is_own_key) and case.phase != "serving")
            ):
                continue
            if is_verbatim and _is_offered(case, mention, sentence):
                yield case.change({mention.name: mention.value}, ", which the message offers")
            elif mention.role in ("clash", "remove") or (
                settings.is_switch(mention.name) and sentence.opens_with(mention)
            ):
                yield _without(case, mention.name)
            elif is_own_key and re.search(rf"{MARK} is (?:set|enabled|on)$", sentence.skeleton):
                yield case.drop(mention.name, ", which the message blames")
            elif mention.name[0] != "-" and mention.name not in settings.given and mention.value is not None:
                # The log does not show the environment, so this may be the value wanted, or the one refused.
                summary = f"Check what {spelled} is set to, as the message speaks of the value `{{quoted}}`."
                yield case.step(summary, basis="test", quoted=mention.value)
            elif not is_verbatim and mention.name not in settings.given:
                continue  # A checkpoint and a kernel have a `dtype` too.
            else:
                yield case.step(f"Correct {spelled}: {{rule}}.", rule=case.first_sentence)
                # A limit that the log does not show may be at its default already.
                if mention.name in settings.given or "max" not in mention.name.lower():
                    yield case.drop(mention.name, ", if you can do without it", "test")
            return


def in_scope(case: Case) -> Iterator[Step | None]:
    """The class of a JSON option raised, and no more is known."""
    settings = case.settings
    if case.scope and (case.scope in settings.given or not settings.is_complete):
        yield case.step(f"Correct {settings.spelled(case.scope)}, which vLLM was checking.")
        yield case.drop(case.scope, ", if you can do without it")


def _without(case: Case, name: str) -> Step:
    settings = case.settings
    is_on_by_itself = settings.is_complete and name not in settings.given and settings.is_switch(name)
    if is_on_by_itself and "." in name:
        return case.change({name: False}, ", as vLLM turned it on by itself")
    return case.step(f"Go without {settings.spelled(name)}, wherever it is set.")


def _is_offered(case: Case, mention: Mention, sentence: Sentence) -> bool:
    """A flag that the user has not got, with a value that ends the sentence, can only be a suggestion."""
    is_new = case.settings.is_complete and mention.name[0] == "-" and mention.name not in case.settings.given
    is_last = mention is sentence.in_order()[-1] and re.search(rf"{MARK}\)?$", sentence.skeleton) is not None
    return is_new and is_last and mention.value is not None and mention.role == "named"


def _reluctance(case: Case, mention: Mention) -> tuple[bool, ...]:
    """Last goes what costs most to lose, then what the log does not show, then what is only described."""
    is_costly = mention.name in table("option_effects")["removal_costs"]
    return is_costly, mention.name not in case.settings.given, mention.feature is not None


def _is_in_play(mention: Mention, sentence: Sentence) -> bool:
    """Whether the sentence itself shows that the setting is on, whatever the command shows."""
    kind = phrase("cues", "clash") if mention.feature else phrase("refusal")
    is_shown_set = mention.value == 1 and (
        mention.name[0] != "-" or f"when `{mention.written}=" in sentence.text
    )
    return (
        mention.role == "clash"
        or is_shown_set
        or (sentence.opens_with(mention) and bool(kind.search(sentence.skeleton)))
    )
