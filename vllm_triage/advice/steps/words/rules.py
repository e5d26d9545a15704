"""Steps from the rule that a refusal states about some name, which no table need know."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words import handled, inputs
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.origins import origin_of
from vllm_triage.advice.steps.words.phrases import compiled, phrase
from vllm_triage.advice.steps.words.sentence import Sentence
from vllm_triage.knowledge.nearest import nearest_value
from vllm_triage.knowledge.spelling import flag_for
from vllm_triage.knowledge.tables import table
from vllm_triage.redaction import is_secret_name
from vllm_triage.report import Basis
from vllm_triage.signatures.model import Category

_NAME = r"(?-i:[`'\"][\w.-]{1,80}[`'\"]|--[a-z][\w-]{1,80}|\b[a-z][a-z\d.]*(?:_[a-z\d.]*[a-z\d])+\b)"
_END = r"(?:[,;:] (?:but )?(?:got|found|received|none)\b[^)]*)?$"
_REQUEST = "the request"
_RARE_LETTERS, _WORDS_OF_A_LONG_NAME = 10, 3
_DEEPEST = 8


def stated_rule(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """The first rule that is about the user's input, said as an order and with its place there."""
    for sentence in sentences if case.is_deliberate else ():
        for row in table("phrases")["rules"]:
            text = " ".join(case.message.split()) if row.get("is_value") else sentence.text
            found = _pattern(row).search(text)
            if found and (step := _order(case, row, found)):
                yield step
                return


def rule_of_a_request(case: Case, complaint: str) -> Iterator[Step]:
    """A name that no table has is likely the request's, but a server also answers with its own faults."""
    for row in (each for each in table("phrases")["rules"] if "{where}" in each["say"]):
        found = None if row.get("is_given") else _pattern(row).search(complaint)
        if found and (step := _order(case, row | {"basis": "test"}, found, _REQUEST)):
            yield step
            return


def described_key(case: Case) -> Iterator[Step | None]:
    """A key deep in a JSON option that the message describes in words: less to lose than the whole option."""
    said = " ".join(re.findall(r"[a-z]+", case.message.lower()))
    everyday = table("phrases")["everyday"]
    for name, value in case.settings.given.items() if case.is_refusal and case.phase != "serving" else ():
        holder, _, key = name.rpartition(".")
        words = key.split("_")
        clues = [each for each in words if len(each) >= _RARE_LETTERS and each not in everyday]
        clues += [" ".join(words[-2:])] if len(words) > _WORDS_OF_A_LONG_NAME else []
        is_own = holder and len(words) > 1 and value and not isinstance(value, dict)
        if is_own and any(f" {each} " in f" {said} " and each not in holder for each in clues):
            if value is not True:
                yield case.step(
                    f"Correct {case.settings.spelled(name)}, which the message seems to be about: {{rule}}.",
                    basis="test",
                    rule=case.first_sentence,
                )
            yield case.drop(
                name, ", which the message seems to be about", "cure" if value is True else "test"
            )
            return


def _pattern(row: dict[str, Any]) -> re.Pattern[str]:
    return compiled(row["pattern"].replace("NAME", _NAME).replace("END", _END))


def _order(case: Case, row: dict[str, Any], found: re.Match[str], read: str | None = None) -> Step | None:
    """`read` is the input that was being read, where the frames need not tell."""
    parts: dict[str, Any] = {key: text for key, text in found.groupdict().items() if text}
    parts |= {key: parts.get(key, "").strip("`'\"") for key in ("name", "other")}
    name = parts["name"]
    flag = name if name.startswith("--") else flag_for(name)
    if is_secret_name(name) or flag in table("readers")["protective"] or flag in case.settings.given:
        return None  # Other steps know the user's own options better, and can edit them.
    path = _place(case, name, is_value=row.get("is_value", False))
    if not path and "choices" in parts and (key := _place(case, name, is_value=False)):
        path = key.rpartition(".")[0]  # The list is of the keys that the option may have.
    if not path and parts["other"]:
        path = _place(case, parts["other"], is_value=False)
    place = _holder(case, path, name, row) if path else read or _input_read(case, found.string, name)
    if place is None and "choices" in parts and row.get("is_value") and case.phase != "serving":
        place = ""  # A list of valid values is written for the user, wherever it is raised.
    if (
        place is None
        or (row.get("is_given") and not path)
        or (row.get("is_for_requests") and place != _REQUEST)
    ):
        return None
    if not place and inputs.shapes_weights(name) and case.phase == "building-model":
        return None  # The size is the model's own, so the user can only choose other code for it.
    is_of_the_model = "config.json" in place
    if is_of_the_model and "choices" in parts and row.get("is_value"):  # An edit would not fit the weights.
        row = row | {"say": "Use a model whose {what}{where} is one of these: {choices}."}
    elif "choices" in parts and (meant := nearest_value(name, re.findall(r"[\w.:-]*\w", parts["choices"]))):
        row, parts["meant"] = row | {"say": "Write `{meant}` in place of `{name}`{where}."}, meant
    elif is_of_the_model and row["say"].startswith("Use "):
        row = row | {"say": "Use a model that has {need}{where}."}
    elif is_of_the_model and row["say"].startswith("Correct ") and inputs.shapes_weights(name):
        say = "Use a model with another `{name}`{where}, as only its own fits its weights: {said}. "
        say += "If you edited it, restore the publisher's."
        row, parts["said"] = row | {"say": say}, found.string
    if is_of_the_model and name.endswith(".json"):  # It is a file of its own.
        place = "the model's folder"
    where = place and f" {'of' if row.get('drops') else 'in'} {place}"
    removal = (
        case.settings.dropping(path) if path and row.get("drops") and path in case.settings.given else None
    )
    category: Category = "request" if place == _REQUEST else "configuration"
    # A checkpoint's config must also fit its weights, so an edit there may not be enough.
    basis: Basis = "test" if is_of_the_model else row.get("basis", "cure")
    valid, values = handled.in_its_place(case, "") if row.get("is_value") else ("", {})
    summary = row["say"].replace("{where}", where) + valid
    return case.step(summary, removal or {}, basis=basis, category=category, **parts, **values)


def _holder(case: Case, path: str, name: str, row: dict[str, Any]) -> str:
    """A key may have dots of its own."""
    holder = path.removesuffix(f".{name}") if path.endswith(f".{name}") else path.rpartition(".")[0]
    return case.settings.spelled(path if row.get("is_value") else holder)


def _input_read(case: Case, sentence: str, name: str) -> str | None:
    """Which input the code was reading: empty if that is unclear, and None deeper in vLLM.

    There, such a rule is about vLLM's own tensors, and no user can keep it.
    """
    places = (
        place for code, place in table("phrases")["input_code"].items() if re.search(code, case.raised_in)
    )
    place: str | None = next(places, None)
    if name.startswith("--") or (place == _REQUEST and case.phase == "configuring"):
        return ""
    if place == _REQUEST and (case.is_rehearsal or case.error.exception == "AssertionError"):
        return None
    if case.error.exception == "VLLMValidationError":
        return _REQUEST
    is_input = case.phase == "configuring" or case.scope or phrase("input_words").search(sentence)
    place = "" if place is None and is_input else place
    # The class of the whole configuration hides the model's own checks, too.
    fallback = "the model's `config.json`" if case.config_module == "vllm" else ""
    return (
        (origin_of(case) or {}).get("place", fallback)
        if place == "" and not case.settings.for_field(name, case.scope)
        else place
    )


def _place(case: Case, word: str, is_value: bool) -> str | None:
    """The path of the user's option or key that has this name, or this value."""
    key = word.rpartition(".")[2]
    options = ((name, value) for name, value in case.settings.given.items() if "." not in name)
    for path, value in (pair for name, each in options for pair in _entries(name, each)):
        if word and (value == word if is_value else path.endswith(f".{key}")):
            return path
    return None


def _entries(path: str, value: Any, depth: int = _DEEPEST) -> Iterator[tuple[str, Any]]:
    """Unlike `Settings.given`, this looks into lists, whose keys can be named but not edited."""
    yield path, value
    for holder in (value if isinstance(value, list) else [value]) if depth else ():
        for key, item in holder.items() if isinstance(holder, dict) else ():
            if re.fullmatch(r"[\w.-]{1,80}", key):
                yield from _entries(f"{path}.{key}", item, depth - 1)
