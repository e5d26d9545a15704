"""The valid value or name that someone most likely meant. No answer is better than a doubtful one."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from vllm_triage.knowledge.tables import table

_TYPO_SIMILARITY = 0.8
_NAME_SIMILARITY = 0.87
_LONGEST_WORD = 100
_NEGATIONS = {"no", "disable", "skip"}


def nearest_value(given: str, choices: Iterable[str]) -> str | None:
    """`fp16` gives `float16`, `llama3` gives `llama3_json`, and `bflaot16` gives `bfloat16`."""
    key = _plain(given)
    valid = {_plain(each): each for each in choices if each != given}
    if not key or len(key) > _LONGEST_WORD:
        return None
    for each in (key, *_synonyms().get(key, ())):
        if each in valid:
            return valid[each]
    words = _words(given)
    longer = [each for each in valid.values() if _words(each)[: len(words)] == words]
    shorter = [each for each in valid.values() if words[: len(_words(each))] == _words(each)]
    # `glm45` is no typo of `glm47`: another number is another thing.
    alike = [each for each in valid if re.findall(r"\d+", each) == re.findall(r"\d+", key)]
    if len(longer) == 1:
        return longer[0]
    close = _closest(key, alike, _TYPO_SIMILARITY)
    if close and not longer:
        return valid[close]
    return shorter[0] if len(shorter) == 1 and not longer else None


def nearest_name(given: str, names: Iterable[str]) -> str | None:
    """For flags, keys and variables: a typo, other words for the same, or a word left out or added."""
    words = _terms(given)
    if not words or len(given) > _LONGEST_WORD:
        return None
    # One word can turn a switch into its opposite, which is no typo.
    terms = {
        name: each
        for name in names
        if name != given and bool((each := _terms(name)) & _NEGATIONS) == bool(words & _NEGATIONS)
    }
    if same := [name for name, each in terms.items() if each == words]:
        return same[0]
    plain = {_plain(name): name for name in terms}
    if close := _closest(_plain(given), plain, _NAME_SIMILARITY):
        return plain[close]
    near = [name for name, each in terms.items() if len(each ^ words) == 1 and len(each & words) > 1]
    longer = [name for name in near if terms[name] > words]
    common = [name for name in longer if name in table("synonyms")["common_names"]]
    return next((found[0] for found in (common, near) if len(found) == 1), None)


def as_fraction(given: object) -> float | None:
    """`90` and `90%` give 0.9, for a setting that runs from 0 to 1."""
    found = re.fullmatch(r"(\d{1,3}(?:\.\d{1,4})?) ?%?", str(given))
    percent = float(found[1]) if found else 0
    # 1.5 is more likely a wish for more than all there is.
    return round(percent / 100, 6) if 5 <= percent <= 100 else None


def as_switch(given: object) -> bool | None:
    """Whether a word such as `yes` or `False` means on or off; None for any other."""
    word, synonyms = str(given).strip().lower(), table("synonyms")
    return True if word in synonyms["turned_on"] else False if word in synonyms["turned_off"] else None


def as_count(given: object) -> int | None:
    """`8,192`, `8192.0`, `1e4`, `8GB` and `32 k` as whole numbers."""
    text = re.sub(r"(?<=\d)[,_ ](?=\d{3}\b)", "", str(given).strip().strip("'\""))
    found = re.fullmatch(r"(\d{1,15}(?:\.\d{1,9})?(?:e\d)?) ?(?:([kmgt])(i?b?)|,)?", text, re.IGNORECASE)
    if not found:
        return None
    unit = found[2] or ""
    base = 1000 if unit.islower() and "i" not in found[3] else 1024  # As vLLM reads `k` and `K`.
    count = float(found[1]) * base ** " kmgt".index(unit.lower() or " ")
    return int(count) if unit or count == int(count) else None


def _closest(word: str, words: Iterable[str], similarity: float) -> str | None:
    import difflib

    return next(iter(difflib.get_close_matches(word, words, n=1, cutoff=similarity)), None)


@cache
def _synonyms() -> dict[str, list[str]]:
    return {_plain(name): list(map(_plain, meant)) for name, meant in table("synonyms")["values"].items()}


def _plain(text: str) -> str:
    return "".join(_words(text))


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z\d]+", text.lower())


def _terms(name: str) -> set[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return {table("synonyms")["words"].get(word, word) for word in _words(spaced)}
