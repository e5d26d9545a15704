"""Steps from what a message says to do, or says is needed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.phrases import MARK, phrase
from vllm_triage.advice.steps.words.roles import role_at
from vllm_triage.advice.steps.words.sentence import Mention, Sentence, named_in
from vllm_triage.advice.steps.words.switching import turning_off, turning_on
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import replace
from vllm_triage.report import Basis

_ORDERS = ("set", "remove", "change", "raise", "lower")
_SHORTEST_ADVICE = 3
_COMPILER = lazy.pattern(
    r"(?<![\w-])(?:clang|gcc|[cg]\+\+|nvcc|hipcc|ptxas)[\w+-]{0,8} ?:? (?:error|fatal)\b"
)
_QUOTED_FLAG = lazy.pattern(r"['`]--?[a-z]")
_PEERS = {"kv_producer": "decode", "kv_consumer": "prefill"}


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
    given = (each for each in case.settings.given if each not in table("readers")["named_after_models"])
    for name in (*named, *given) if offered else ():
        takes = case.settings.accepted(name)
        refused_values = [case.settings.given.get(name), *(each.value for each in mentions)]
        for word in offered if name not in spoken_for else ():
            spellings = (word, word.lower().replace("-", "_"))  # `FP8-e4m3` is `fp8_e4m3`.
            value = next((each for each in spellings if takes and each in takes.choices), None)
            # Weights, caches and activations can all be `fp8`.
            is_its_own = value and (name in named or re.search("_|[a-z][A-Z]", value))
            if is_its_own and value not in refused_values:
                yield case.change({name: value}, ", which the message offers")
                return


def wanted(case: Case, sentences: Sequence[Sentence]) -> set[str]:
    """The settings that the message has its own wishes for."""
    return {each.name for sentence in sentences for each in sentence.mentions if _is_wanted(case, each)}


def in_its_words(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """Advice that names no setting. It knows nothing of safety, so none is passed on about `--api-key`."""
    named = named_in(sentences)
    is_for_users = case.is_from_vllm and case.error.exception != "AssertionError"
    for sentence in sentences if is_for_users and named.isdisjoint(table("readers")["protective"]) else ():
        is_whole = len(sentence.text.split()) >= _SHORTEST_ADVICE or re.search("[a-z]_[a-z]", sentence.text)
        is_advice = is_whole and phrase("advice").match(sentence.text)
        is_second_hand = named and sentence.text.endswith(" one of them")  # Other steps name each.
        if is_second_hand or _has_false_flag(case, sentence) or _is_a_compiler_s(case, sentence):
            continue
        if is_advice and not any(each.role in _ORDERS for each in sentence.mentions):
            basis: Basis = "test" if re.match("(?i)(?:please )?check ", sentence.text) else "cure"
            yield case.step("{said}.", basis=basis, said=_respelled(case, sentence), category=None)
        elif is_advice and (other := _alternative(sentence)):
            yield case.step("{said}.", said=other[:1].upper() + other[1:], category=None)
        elif not sentence.mentions and (closing := phrase("closing_advice").match(sentence.text)):
            order = closing["order"] or f"try {closing['means']}"
            if phrase("advice").match(f"please {order}"):
                yield case.step("{said}.", said=order[0].upper() + order[1:], category=None)


def _has_false_flag(case: Case, sentence: Sentence) -> bool:
    """Messages also invent `--enable-x` where the only switch is `--disable-x`."""
    exists, features = case.settings.exists, re.findall(r"--enable-([\w-]+)", sentence.text)
    return any(exists(f"--disable-{each}") and not exists(f"--enable-{each}") for each in features)


def _is_a_compiler_s(case: Case, sentence: Sentence) -> bool:
    """vLLM quotes a compiler that it ran, whose flags the user has no place for."""
    return bool(_COMPILER.search(case.message) and _QUOTED_FLAG.search(sentence.text))


def _alternative(sentence: Sentence) -> str | None:
    """The `or free some memory` after an order about a setting."""
    _, joined, other = sentence.skeleton.rpartition(" or ")
    is_plain = joined and not re.search(MARK, other) and len(other.split()) >= _SHORTEST_ADVICE
    return other if is_plain and phrase("advice").match(other) else None


def _offered_words(sentence: Sentence) -> Iterator[str]:
    """Those that look like values, and that the sentence asks for."""
    for word in re.finditer(r"[\w-]+", sentence.skeleton):
        is_code = not word[0].isalpha() or re.search("[a-z][A-Z]", word[0])
        is_marked = is_code or re.search(rf"['\"`]{word[0]}['\"`]", sentence.text)
        if is_marked and role_at(sentence, word.start()) in ("set", "need"):
            yield word[0]


def _is_wanted(case: Case, mention: Mention) -> bool:
    """`X must be set to a folder` asks for nothing new of a user who has X, who may as well drop it."""
    is_vague = mention.value is None and not mention.bound and not mention.feature
    has_it = mention.name in case.settings.given and not case.settings.is_switch(mention.name)
    return mention.role in _ORDERS or (mention.role == "need" and not (is_vague and has_it))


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
    if case.is_diagnosed and (condition or _lifts_a_safeguard(first)):
        return None  # Whether the condition holds, or the safeguard can go, is for the signature to say.
    if first.role in ("raise", "lower") and (first.value is None or "exceed" in sentence.text):
        now = settings.given.get(first.name, first.stated or first.value)
        if case.is_diagnosed or (first.feature and now is None):
            return None
        if first.role == "raise" and (decisive := settings.decisive(first.name)) != first.name:
            summary = f"Raise {settings.spelled(decisive)}, which overrides {settings.spelled(first.name)}."
            return case.step(summary, basis=basis)
        current = "" if now is None else ", which is {now}"
        summary = f"{first.role.capitalize()} {settings.spelled(first.name)}{current}."
        return case.step(summary, basis=basis, now=now)
    if first.role == "change" and first.value is None:
        is_chosen = not first.name.endswith("-parallel-size")  # Without it there is just one rank.
        return case.drop(first.name, ", so that vLLM chooses", basis) if is_chosen else None
    values: dict[str, Any] = {}
    for mention in group:
        value = turning_off(case, mention, True) if mention.role == "remove" else turning_on(case, mention)
        values |= value
        if not value and mention.role != "remove" and not mention.feature:
            return _in_words(case, sentence, mention, group)
    is_needed = first.role == "need" and None not in values.values()
    why = "which the message says is needed" if is_needed else "as the message asks"
    step = case.change(values, ", {ground}", basis, ground=condition or why) if values else None
    return _on_the_peer(case, sentence, step) if step else None


def _on_the_peer(case: Case, sentence: Sentence, step: Step) -> Step:
    """A change that is meant for another instance or node is no change of this command."""
    peer = _addressee(case, sentence)
    if not (peer and step.rule):
        return step
    values: dict[str, Any] = {
        name: each for name, each in step.values.items() if name not in ("changes", "about")
    } | {"peer": peer}
    summary = step.rule.summary
    summary = f"On the {{peer}} server, {summary[0].lower()}{summary[1:]}"
    return replace(case.step(summary, basis=step.rule.basis or "test", **values), is_for_peer=True)


def _addressee(case: Case, sentence: Sentence) -> str | None:
    if re.match(r"(?i)remote \w+ \d+ must", sentence.text):
        return "remote"
    peer = _PEERS.get(str(case.settings.given.get("--kv-transfer-config.kv_role")))
    is_addressed = re.search(
        rf"\b{peer} (?:instance|side|server)\b[^,;]* (?:needs|requires|must)", sentence.text
    )
    return peer if is_addressed else None


def _lifts_a_safeguard(mention: Mention) -> bool:
    keys = re.findall(r"'(\w+)': False", str(mention.value))
    names = [f".{key}" for key in keys] + [mention.name] * (mention.value is False)
    return any(phrase("safeguards").search(name) for name in names)


def _condition(sentence: Sentence) -> str | None:
    """The `if …` that a sentence begins with, up to its order."""
    found = re.match(r"(?i)if (.+?)(?:,| (?:then|please|try|consider|set|use|pass) |$)", sentence.text)
    return found and f"if {found[1]}"


def _in_words(case: Case, sentence: Sentence, mention: Mention, group: list[Mention]) -> Step | None:
    """Only the user knows the value of `mention`, so there is no command."""
    if case.is_diagnosed:
        return None
    if mention.role == "set" and phrase("advice").match(sentence.text):
        return case.step("{said}.", said=_respelled(case, sentence))
    if len(names := dict.fromkeys(case.settings.spelled(each.name) for each in group)) > 1:
        return case.step(f"Set {' and '.join(names)} as the message says.")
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
