"""Turn words into values by the rules of vLLM's argument parser, and judge values by pydantic's."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from typing import Any

from vllm_triage.knowledge.accepted import Accepted
from vllm_triage.knowledge.releases import COMPARISONS

_SIZE = r"(\d+(?:\.\d+)?)([kmgtKMGT])"
_STRING_OR_SIZE = re.compile(rf'"(?:[^"\\]|\\.)*"|\b{_SIZE}\b')
_BOOLEANS = ("0", "1", "true", "false", "yes", "no", "on", "off", "t", "f", "y", "n")
_NOUNS = {
    "bool": "true or false",
    "int": "a whole number",
    "size": "a whole number, such as 4096 or 4k",
    "float": "a number",
    "str": "a string",
    "list": "a JSON list",
    "object": "a JSON object",
}
_SIGNS = {">": "above", ">=": "at least", "<": "below", "<=": "at most"}


def converted(word: str, takes: Accepted) -> Any:
    """Raises ValueError where the parser would refuse the word for its type."""
    kinds = takes.types
    if "null" in kinds and word in ("", "None"):
        return None
    if "size" in kinds:
        return -1 if word.strip().lower() in takes.choices else size(word)
    if "int" in kinds or "float" in kinds:
        return int(word) if "int" in kinds else float(word)
    if "object" in kinds and ("str" not in kinds or re.fullmatch(r"(?s)\s*\{.*\}\s*", word)):
        return _json(word)
    return word


def size(word: str) -> int:
    """`4k` is 4000, and `4K` is 4096. Only the first kind may have a fraction."""
    if not (found := re.fullmatch(_SIZE, word.strip())):
        return int(word)
    power: int = "kmgt".index(found[2].lower()) + 1
    return int(float(found[1][:100]) * 1000**power if found[2].islower() else int(found[1]) * 1024**power)


def dotted_value(keys: list[str], word: str) -> dict[str, Any]:
    """The object that `--flag.a.b word` stands for."""
    value: Any = word
    if keys[-1].endswith("+"):
        value = word.split(",")
    else:
        with suppress(ValueError):
            value = _json(word)
    for key in reversed(keys):
        value = {key.removesuffix("+"): value}
    return dict(value)


def adapter_path(module: object) -> str | None:
    """From a word of --lora-modules: `name=path`, or a JSON object."""
    text = str(module)
    if "=" in text and "," not in text:
        return text.partition("=")[2]
    try:
        return str(json.loads(text)["path"])
    except (ValueError, TypeError, KeyError, RecursionError):
        return None


def has_type(value: Any, takes: Accepted) -> bool:
    """Within JSON, pydantic takes `"3"` for a number and `1` for true, but not `3` for a string."""
    kinds = takes.types
    if not kinds:
        return True
    if value is None or isinstance(value, list | dict):
        return ("null" if value is None else "list" if isinstance(value, list) else "object") in kinds
    if ("str" in kinds and isinstance(value, str)) or (
        "bool" in kinds and (value in (0, 1) or str(value).lower() in _BOOLEANS)
    ):
        return True
    number = as_number(value)
    return number is not None and ("float" in kinds or ("int" in kinds and number.is_integer()))


def is_listed(value: Any, takes: Accepted) -> bool:
    if value is None or not takes.choices:
        return True
    if takes.any_case:
        return _folded(str(value)) in map(_folded, takes.choices)
    return str(int(value) if isinstance(value, float) and value.is_integer() else value) in takes.choices


def is_within_bounds(value: Any, takes: Accepted) -> bool:
    number = as_number(value)
    return number is None or all(COMPARISONS[sign](number, limit) for sign, limit in takes.bounds)


def as_number(value: Any) -> float | None:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return None


def described(takes: Accepted) -> str:
    """What a setting takes, in words."""
    if takes.choices and not takes.is_open:
        return f"one of {', '.join(takes.choices)}"
    limits = " and ".join(f"{_SIGNS[sign]} {limit:g}" for sign, limit in takes.bounds)
    nouns = " or ".join(_NOUNS[kind] for kind in takes.types if kind in _NOUNS)
    return f"{nouns}{', ' if ',' in nouns and limits else ' '}{limits}".strip()


def _json(word: str) -> Any:
    """Recent releases read `80m` within JSON too."""
    try:
        return json.loads(
            _STRING_OR_SIZE.sub(lambda found: str(size(found[0])) if found[1] else found[0], word)
        )
    except RecursionError:
        raise ValueError("nested too deeply") from None


def _folded(text: str) -> str:
    return text.lower().replace("-", "_")
