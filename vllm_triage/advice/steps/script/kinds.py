"""The types of arguments: which fit, how to say them, and how to make one of another."""

from __future__ import annotations

import re

from vllm_triage.knowledge.interface import Types
from vllm_triage.knowledge.tables import table

PHRASES = {
    "str": "a string",
    "int": "an integer",
    "float": "a number",
    "bool": "True or False",
    "dict": "a dictionary",
    "list": "a list",
    "class": "the class itself",
    "None": "None",
}
_PLURALS = {"str": "strings", "int": "integers", "float": "numbers", "dict": "dictionaries", "list": "lists"}


def fits(given: str, takes: Types) -> bool:
    if "any" in takes or given in takes:
        return True
    if given.startswith("list"):
        items = [each[5:-1] or "any" for each in takes if each.startswith("list")]
        return bool(items) and (given == "list" or fits(given[5:-1], items))
    wider = {"int": "float", "bool": "int", "AsyncEngineArgs": "EngineArgs", "PosixPath": "Path"}.get(given)
    is_object = given not in PHRASES and "object" in takes
    return is_object or wider in takes or (given == "dict" and any(each.startswith("dict") for each in takes))


def conversion(given: str, takes: Types) -> str:
    for row in table("habits")["conversions"]:
        target = next((each for each in takes if re.fullmatch(row["wanted"], each)), None)
        if target and re.fullmatch(row["given"], given):
            return str(row["say"]).replace("{wanted}", target)
    return ""


def is_often_passed(given: str) -> bool:
    patterns = (row["given"] for row in table("habits")["conversions"] if row["given"] != ".*")
    return bool(phrase(given)) or any(re.fullmatch(each, given) for each in patterns)


def wanted(parameter: str, takes: Types) -> str:
    """`a string or a list of strings`"""
    single_first = sorted((each for each in takes if each != "None"), key=lambda each: "list" in each)
    phrases = dict.fromkeys(filter(None, map(phrase, single_first)))
    return str(table("habits")["described"].get(parameter) or " or ".join(phrases))


def phrase(name: str) -> str:
    """Empty for a class that is not vLLM's, whose name is log text."""
    container, _, item = name.rstrip("]").partition("[")
    if container == "list" and item:
        plural = _PLURALS.get(item.partition("[")[0], "them")
        return "a list that holds None" if item == "None" else f"a list of {plural}"
    is_vllms = re.fullmatch(r"\w+(?:Params|Args|Request)", name)
    return PHRASES.get(container) or (f"a{'n' * (name[0] in 'AE')} `{name}`" if is_vllms else "")
