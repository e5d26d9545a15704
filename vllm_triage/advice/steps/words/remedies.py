"""Steps from what a message says to do, says is needed, or says does not go together."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.limits import nearest_within
from vllm_triage.advice.steps.words.phrases import phrase
from vllm_triage.advice.steps.words.roles import role_at
from vllm_triage.advice.steps.words.sentence import Mention, Sentence
from vllm_triage.knowledge.tables import table
from vllm_triage.report import Basis

_ORDERS = ("set", "remove", "change", "raise", "lower")
_SHORTEST_ADVICE = 3


def asked_for(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step | None]:
    """What the message tells the reader to do."""
    for sentence in sentences:
        yield from (_obey(case, sentence, each) for each in _groups(sentence, _ORDERS))


def needed(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step | None]:
    """What the message says that something else requires."""
    for sentence in sentences if case.is_from_vllm else ():
        yield from (_obey(case, sentence, each) for each in _groups(sentence, ("need",)))


def other_value(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """`Use 'b' instead`, or `requires b`, where `b` is a value of a setting that is named or given."""
    mentions = [each for sentence in sentences if case.is_from_vllm for each in sentence.in_order()]
    offered = [word for sentence in sentences if case.is_from_vllm for word in _offered_words(sentence)]
    named, spoken_for = [each.name for each in mentions], wanted(case, sentences)
    for name in (*named, *case.settings.given) if offered else ():
        takes = case.settings.accepted(name)
        refused_values = [case.settings.given.get(name), *(each.value for each in mentions)]
        for word in offered if name not in spoken_for else ():
            is_its_own = name in named or "_" in word  # Weights, caches and activations can all be `fp8`.
            if is_its_own and takes and word in takes.choices and word not in refused_values:
                yield case.change({name: word}, ", which the message offers")
                return


def _offered_words(sentence: Sentence) -> Iterator[str]:
    """Those that look like values, and that the sentence asks for."""
    for word in re.finditer(r"[\w-]+", sentence.skeleton):
        is_marked = not word[0].isalpha() or re.search(rf"['\"`]{word[0]}['\"`]", sentence.text)
        if is_marked and role_at(sentence, word.start()) in ("set", "need"):
            yield word[0]


def wanted(case: Case, sentences: Sequence[Sentence]) -> set[str]:
    """The settings that the message has its own wishes for."""
    return {each.name for sentence in sentences for each in sentence.mentions if _is_wanted(case, each)}


def malformed(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """`X must be …`: the user wants X, so putting it right goes before dropping it."""
    for sentence in sentences if case.is_refusal else ():
        for mention in sentence.in_order()[:1]:
            rest = sentence.text.partition(mention.written)[2].lstrip("`'\" ")
            if mention.name in case.settings.given and not mention.feature and phrase("form").match(rest):
                subject = "it" if rest.startswith(("must", "should")) else "its"
                summary = f"Correct {case.settings.spelled(mention.name)}: {subject} {{form}}."
                yield case.step(summary, form=rest.partition(", got ")[0])


def refused(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step | None]:
    """Going without what a refusal names."""
    found = [(each, sentence) for sentence in sentences if case.is_refusal for each in sentence.in_order()]
    spoken_for = wanted(case, sentences)
    for mention, sentence in sorted(found, key=lambda pair: _reluctance(case, pair[0])):
        is_stated = phrase("refusal").search(sentence.text) is not None or mention.role == "clash"
        is_stated = is_stated and case.surely_means(mention.name)
        is_in_play = _is_in_play(mention, sentence)
        is_given = mention.name in case.settings.given and case.phase != "serving"
        value = _turning_off(case, mention, is_in_play) if is_in_play or is_given else {}
        if value and mention.name not in spoken_for:
            why = "to avoid what vLLM refuses" if is_stated else "to see whether the error goes with it"
            yield case.change(value, f", {why}", "cure" if is_stated else "test")


def unexplained(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step | None]:
    """Where no change follows from a refusal, at least say which setting it means."""
    settings = case.settings
    for sentence in sentences if case.is_from_vllm else ():
        for mention in sentence.in_order():
            spelled, is_verbatim = settings.spelled(mention.name), mention.written == mention.name
            if mention.feature or not (is_verbatim or (case.is_refusal and case.phase != "serving")):
                continue
            if mention.role in ("clash", "remove") or (
                settings.is_switch(mention.name) and sentence.opens_with(mention)
            ):
                yield case.step(f"Go without {spelled}, wherever it is set.")
            elif not is_verbatim and mention.name not in settings.given:
                yield case.step(f"Try another value of {spelled}, which the message is about.", basis="test")
            else:
                yield case.step(f"Correct {spelled}, which the message is about.")
                yield case.drop(mention.name, ", if you can do without it", "test")
            return
    if case.scope and case.scope in settings.given:
        yield case.step(f"Correct {settings.spelled(case.scope)}, which vLLM was checking.")
        yield case.drop(case.scope, ", if you can do without it")


def in_its_words(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """Advice that names no setting. It knows nothing of safety, so none is passed on about `--api-key`."""
    named = {each.name for sentence in sentences for each in sentence.mentions}
    for sentence in (
        sentences if case.is_from_vllm and named.isdisjoint(table("readers")["protective"]) else ()
    ):
        is_advice = phrase("advice").match(sentence.text) and len(sentence.text.split()) >= _SHORTEST_ADVICE
        if is_advice and not any(each.role in _ORDERS for each in sentence.mentions):
            yield case.step("{said}.", said=_respelled(case, sentence), category=None)


def _reluctance(case: Case, mention: Mention) -> tuple[bool, ...]:
    """Last goes what costs most to lose, then what the log does not show, then what is only described."""
    is_costly = mention.name in table("option_effects")["removal_costs"]
    return is_costly, mention.name not in case.settings.given, mention.feature is not None


def _is_wanted(case: Case, mention: Mention) -> bool:
    """`X must be set to a folder` asks for nothing new of a user who has X, who may as well drop it."""
    is_vague = mention.value is None and not mention.bound and not mention.feature
    has_it = mention.name in case.settings.given and not case.settings.is_switch(mention.name)
    return mention.role in _ORDERS or (mention.role == "need" and not (is_vague and has_it))


def _is_in_play(mention: Mention, sentence: Sentence) -> bool:
    """Whether the sentence itself shows that the setting is on, whatever the command shows."""
    kind = phrase("cues", "clash") if mention.feature else phrase("refusal")
    is_shown_set = mention.name[0] != "-" and mention.value == 1
    return (
        mention.role == "clash"
        or is_shown_set
        or (sentence.opens_with(mention) and bool(kind.search(sentence.skeleton)))
    )


def _groups(sentence: Sentence, roles: Sequence[str]) -> list[list[Mention]]:
    """The mentions with these roles; those joined by `and` make one step."""
    groups: list[list[Mention]] = []
    for mention in sentence.in_order():
        if mention.role in roles:
            if not groups or not mention.is_joined or mention.role in ("raise", "lower", "change"):
                groups.append([])
            groups[-1].append(mention)
    return groups


def _obey(case: Case, sentence: Sentence, group: list[Mention]) -> Step | None:
    settings, first = case.settings, group[0]
    condition = _condition(sentence)
    basis: Basis = "test" if condition else "cure"
    if basis == "test" and case.is_diagnosed:
        return None  # Whether the condition holds is for the signature to say.
    if first.role in ("raise", "lower") and (first.value is None or "exceed" in sentence.text):
        now = settings.given.get(first.name, first.stated or first.value)
        if case.is_diagnosed or (first.feature and now is None):
            return None
        current = "" if now is None else ", which is {now}"
        summary = f"{first.role.capitalize()} {settings.spelled(first.name)}{current}."
        return case.step(summary, basis=basis, now=now)
    if first.role == "change" and first.value is None:
        return case.drop(first.name, ", so that vLLM chooses", basis)
    values: dict[str, Any] = {}
    for mention in group:
        value = _turning_off(case, mention, True) if mention.role == "remove" else _turning_on(case, mention)
        values |= value
        if not value and mention.role != "remove" and not mention.feature:
            return _in_words(
                case, sentence, mention
            )  # Only the user knows the value, so there is no command.
    is_needed = first.role == "need" and None not in values.values()
    why = "which the message says is needed" if is_needed else "as the message asks"
    if basis == "test":
        why = "{condition}"
    return case.change(values, f", {why}", basis, condition=condition) if values else None


def _condition(sentence: Sentence) -> str | None:
    """The `if …` that a sentence begins with, up to its order."""
    found = re.match(r"(?i)if (.+?)(?:,| (?:then|please|try|consider|set|use|pass) |$)", sentence.text)
    return found and f"if {found[1]}"


def _turning_on(case: Case, mention: Mention) -> dict[str, Any]:
    """The setting with its new value; empty where the message gives none that the release takes."""
    settings, name = case.settings, mention.name
    value = mention.feature.get("enable") if mention.feature and mention.value is None else mention.value
    if mention.bound == (">", 0) and settings.given.get(name) == 0:
        return {name: None}  # The user turned it off, and the default is a better size than 1.
    if mention.bound:
        value = nearest_within(None, *mention.bound) if mention.bound != (">", 0) else None
    elif value is None and not mention.feature and settings.is_switch(name):
        value = True
    takes = settings.accepted(name)
    if isinstance(value, str) and takes and takes.choices and not takes.is_open:
        value = value if value.lower() in map(str.lower, takes.choices) else None
    if mention.feature and value is False:  # The option turns the feature off.
        return {name: None} if name in settings.given else {}
    if mention.feature and value == 1 and name.endswith("-parallel-size") and name not in settings.given:
        return {}
    return {} if value is None else {settings.holder(name, value): value}


def _turning_off(case: Case, mention: Mention, is_in_play: bool) -> dict[str, Any]:
    settings, name = case.settings, mention.name
    # `--enforce-eager` turns a feature off, so going without the option is not going without the feature.
    own = (each for each in table("phrases")["features"].values() if each["setting"] == name)
    feature = mention.feature or next((each for each in own if each.get("enable") is True), {})
    if mention.value is False and not mention.feature:
        return {name: True} if is_in_play else {}
    if feature.get("default"):
        is_asked_for = settings.given.get(name) == feature.get("enable", True)
        return {name: feature["disable"]} if is_in_play or is_asked_for else {}
    return {name: None} if (is_in_play or name in settings.given) and settings.dropping(name) else {}


def _in_words(case: Case, sentence: Sentence, mention: Mention) -> Step | None:
    if case.is_diagnosed:
        return None
    if mention.role == "set" and phrase("advice").match(sentence.text):
        return case.step("{said}.", said=_respelled(case, sentence))
    verb = "Correct" if mention.name in case.settings.given else "Set"
    return case.step(f"{verb} {case.settings.spelled(mention.name)}, which the message says is needed.")


def _respelled(case: Case, sentence: Sentence) -> str:
    """The sentence as an order, with each setting as the user writes it."""
    text = re.sub(r"^(?:Please |You (?:must|should|need to) )", "", sentence.text).replace("`", "")
    for mention in sentence.mentions:
        if not mention.feature and mention.value is not False and "." not in mention.name:
            spelled = case.settings.spelled(mention.name).strip("`")
            text = re.sub(rf"(?<![\w-]){re.escape(mention.written)}(?![\w-])", spelled, text, count=1)
    return text[:1].upper() + text[1:]
