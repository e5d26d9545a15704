"""The valid value or name that someone most likely meant. No answer is better than a doubtful one."""

from __future__ import annotations

import json
import re
from collections.abc import Container, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from vllm_triage import lazy
from vllm_triage.knowledge.releases import COMPARISONS
from vllm_triage.knowledge.spelling import scalar
from vllm_triage.knowledge.tables import table

if TYPE_CHECKING:
    from vllm_triage.knowledge.accepted import Accepted

_TYPO_SIMILARITY = 0.8
_NAME_SIMILARITY = 0.87
_LONGEST_WORD = 100
_SHORTEST_ACRONYM = 3
_LONGEST_JSON = 4000
_PAIRS = lazy.pattern(r"\w+=[\w./-]+(?:, ?\w+=[\w./-]+)*")
_BARE_LIST = lazy.pattern(r"[\w*:/.-]+(?:,[\w*:/.-]+)*")
_JSON_WORD = lazy.pattern(r"""\"(?:[^"\\]|\\.)*"|'[^']*'|[^\s{}\[\]:,'"]+""")
_NEGATIONS = {"no", "disable", "skip"}


def nearest_accepted(name: str, given: object, takes: Accepted) -> Any:
    """The value that a setting takes and that `given` most likely meant; None if there is none."""
    text, types = str(given).strip(), set(takes.types)
    if takes.choices and all(map(str.isdecimal, takes.choices)) and text.isdecimal():
        return min((each for each in map(int, takes.choices) if each >= int(text[:18])), default=None)
    if "bool" in types and (is_on := as_switch(text)) is not None:
        return is_on
    if meant := nearest_value(text, takes.choices):
        return meant
    if types & {"int", "size", "float"}:
        number = (
            as_fraction(text)
            if ("<=", 1) in takes.bounds or ("<", 1) in takes.bounds
            else _number(name, text, types)
        )
        is_new = isinstance(given, str) or number != given
        if (
            number is not None
            and is_new
            and all(COMPARISONS[sign](number, limit) for sign, limit in takes.bounds)
        ):
            return number
    if (
        "list" in types
        and _BARE_LIST.fullmatch(text)
        and not takes.fields
        and not name.endswith(("-config", "-kwargs"))
    ):
        # A flag's words are text, but the numbers within JSON are numbers.
        return [scalar(each) if "." in name else each for each in text.split(",")]
    return as_json(text) if types & {"object", "list"} else None


def nearest_key(given: str, keys: Iterable[str]) -> str | None:
    """For the keys of a JSON option, some of which have been renamed."""
    keys = list(keys)
    renamed = table("synonyms")["keys"].get(given)
    # Within one option, even a single word tells which key is meant, if only one key has it.
    longer = [each for each in keys if _terms(given) < _terms(each)]
    only = longer[0] if len(longer) == 1 and not _is_special_case(_terms(longer[0]), _terms(given)) else None
    return renamed if renamed in keys else nearest_name(given, keys) or only


def nearest_value(given: str, choices: Iterable[str]) -> str | None:
    """`fp16` gives `float16`, `llama3` gives `llama3_json`, and `bflaot16` gives `bfloat16`."""
    key = _plain(given)
    valid = {_plain(each): each for each in choices if each != given}
    if not key or len(key) > _LONGEST_WORD:
        return None
    for each in (key, *_synonyms().get(key, ())):
        if each in valid:
            return valid[each]
    spelled_out = [each for each in valid.values() if "".join(word[:1] for word in _words(each)) == key]
    if len(key) >= _SHORTEST_ACRONYM and len(spelled_out) == 1:
        return spelled_out[0]
    words = _words(given)
    longer = [each for each in valid.values() if _words(each)[: len(words)] == words]
    shorter = [each for each in valid.values() if words[: len(_words(each))] == _words(each)]
    # `glm45` is no typo of `glm47`: another number is another thing.
    alike = [each for each in valid if re.findall(r"\d+", each) == re.findall(r"\d+", key)]
    next_longer = [each for each in longer if len(_words(each)) == len(words) + 1]
    # `int8` is not short for `int8_per_token_head`, which is a special kind of it.
    fitting = next_longer or [each for each in longer if len(_words(each)) <= len(words) + 2]
    if len(fitting) == 1 and (next_longer or len(longer) == 1):
        return fitting[0]
    close = _closest(key, alike, _TYPO_SIMILARITY)
    # `marlin` is no typo of `awq_marlin` either, which is one kind among several.
    if close and not longer and not set(words) < set(_words(valid[close])):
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
    if close := _swapped(_plain(given), plain) or _closest(_plain(given), plain, _NAME_SIMILARITY):
        return plain[close]
    near = [name for name, each in terms.items() if len(each ^ words) == 1 and len(each & words) > 1]
    near = [name for name in near if not _is_special_case(terms[name], words)]
    longer = [name for name in near if terms[name] > words]
    common = [name for name in longer if name in table("synonyms")["common_names"]]
    return next((found[0] for found in (common, near) if len(found) == 1), None)


def as_fraction(given: object) -> float | None:
    """`90` and `90%` give 0.9, as does `0,9`, for a setting that runs from 0 to 1."""
    if re.fullmatch(r"0,\d{1,4}", str(given)):
        return float(str(given).replace(",", "."))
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


def as_json(text: str) -> Any:
    """An object or list from Python's spelling, from JSON whose quotes a shell took, or from `a=1,b=2`."""
    text = re.sub("[\u201c\u201d]", '"', text.strip().strip("'\u2018\u2019")).replace('\\"', '"')
    if _PAIRS.fullmatch(text):
        text = "{" + text.replace("=", ":") + "}"
    if text[:1] not in ("{", "[") or len(text) > _LONGEST_JSON:
        return None
    text = re.sub(r",\s*(?=[}\]])", "", _JSON_WORD.sub(_as_json_word, text))
    bare = _JSON_WORD.sub("", text)
    if text.endswith("}") and bare.count("[") == bare.count("]"):  # A shell's split word ends otherwise.
        text += "}" * (bare.count("{") - bare.count("}"))
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _as_json_word(found: re.Match[str]) -> str:
    word = found[0]
    if word[0] in "'\"":
        return word if word[0] == '"' else json.dumps(word[1:-1])
    if word.lower() in ("true", "false", "null", "none"):
        return word.lower().replace("none", "null")
    return json.dumps(scalar(word))


def _is_special_case(terms: set[str], given: set[str]) -> bool:
    """`--enable-metrics` is a whole name, so `--enable-mfu-metrics` is another feature."""
    verbs = given & {"enable", "disable", "use"}
    return bool(verbs and len(given) == 2 and terms - given - set(table("synonyms")["plain_words"]))


def _number(name: str, text: str, types: set[str]) -> float | None:
    """A unit counts only where the setting's own unit is known."""
    found = re.fullmatch(r"(\d{1,9}(?:\.\d{1,9})?) ?([a-z]{1,7})", text.lower())
    if found and "size" not in types and found[2] != "k":
        units = (each for pattern, each in table("synonyms")["units"].items() if re.search(pattern, name))
        factor = next((each.get(found[2]) for each in units), None)
        text = f"{float(found[1]) * factor:f}" if factor else ""
    count = as_count(text)
    if count is None and "float" in types and re.fullmatch(r"\d{1,9}[.,]\d{1,9}", text):
        return float(text.replace(",", "."))
    return count


def _swapped(word: str, words: Container[str]) -> str | None:
    """Two neighbouring letters in the wrong order, which in a short word is too far off for `_closest`."""
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    return next((each for each in swaps if each in words), None)


def _closest(word: str, words: Iterable[str], similarity: float) -> str | None:
    import difflib

    return next(iter(difflib.get_close_matches(word, words, n=1, cutoff=similarity)), None)


@cache
def _synonyms() -> dict[str, list[str]]:
    return {_plain(name): list(map(_plain, meant)) for name, meant in table("synonyms")["values"].items()}


def _plain(text: str) -> str:
    return "".join(_words(text))


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z\d]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


def _terms(name: str) -> set[str]:
    return {table("synonyms")["words"].get(word, word) for word in _words(name)}
