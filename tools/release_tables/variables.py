"""What an environment variable takes, from the expression in vllm/envs.py that reads it."""

from __future__ import annotations

import ast
import re

from .fields import Entry, path_kind
from .values import Evaluator

_ENVS = "vllm.envs"
# The second argument of `getenv`, which may hold calls.
_DEFAULT = r"(?:, (?:[^()]|\((?:[^()]|\([^()]*\))*\))*)?"


def variable_entry(evaluator: Evaluator, name: str, reader: ast.expr) -> Entry:
    if isinstance(reader, ast.Call) and ast.unparse(reader.func).endswith("_with_choices"):
        return _choices(evaluator, reader)
    function = evaluator.release.resolve(_ENVS, reader)
    code = ast.unparse(function.node if function else reader)
    read = rf"(?:os\.(?:getenv|environ\.get)\('{name}'{_DEFAULT}\)|os\.environ\['{name}'\])"
    if kept := re.search(rf"(\w+) = {read}\n", code):
        read = rf"(?:{read}|\b{kept[1]})"
    if number := re.search(rf"\b(bool\(int|maybe_convert_bool|maybe_convert_int|int|float)\({read}\)", code):
        # `int(value) if value else None` lets an empty one pass.
        may_be_empty = re.search(rf"\bif (?:not )?{read}(?::| else)", code)
        kinds = ["float"] if number[1] == "float" else ["bool", "int"] if "bool" in number[1] else ["int"]
        return {"types": kinds + ["null"] * bool(may_be_empty)}
    if test := re.fullmatch(rf"lambda ?: {read}((?:\.\w+\(\))*) (?:== ('\w+')|in [(\[]([^()]*)[)\]])", code):
        # Any other value is taken for "off".
        spellings = re.findall(r"'(\w+)'", test[2] or test[3])
        return {"types": ["bool"], "choices": spellings, "open": True, "any_case": "lower" in test[1]}
    return {"path": path_kind(name)}


def _choices(evaluator: Evaluator, call: ast.Call) -> Entry:
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    listed = evaluator.value(_ENVS, keywords.get("choices") or call.args[2], {})
    if not isinstance(listed, list) or not all(isinstance(choice, str) for choice in listed):
        return {}
    sensitive = keywords.get("case_sensitive") or next(iter(call.args[3:]), None)
    return {
        "types": ["str" if ast.unparse(call.func) == "env_with_choices" else "list"],
        "choices": listed,
        "any_case": sensitive is not None and evaluator.value(_ENVS, sensitive, {}) is False,
    }
