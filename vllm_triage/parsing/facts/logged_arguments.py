"""Read how the user started vLLM from the arguments that it logged."""

from __future__ import annotations

import ast
import json
import math
import re
from typing import Any

from vllm_triage import lazy
from vllm_triage.knowledge.releases import Version, describe_option, in_spans
from vllm_triage.knowledge.spelling import flag_for, scalar
from vllm_triage.parsing.facts.dumped_configs import given_keys
from vllm_triage.parsing.facts.invocation import Invocation

_LONGEST_ARGUMENTS = 100_000
_ENUM_OR_OBJECT = lazy.pattern(
    r"""('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")|<\w+\.(?P<member>\w+): (?P<value>'[^']*'|[^<>]*)>|<"""
    r"""(?:[^<>]|<\w+>)*>"""
)
_NOT_OPTIONS = {"model_tag", "subparser", "dispatch_function", "config", "command", "func"}
_CLASS_PATH = lazy.pattern(r"'(?:\w+\.)+[A-Z]\w*'")
_MADE_FROM_NAMES = ("QuantKey",)  # The CLI takes its name, which the log does not show.
_JSON_NAMES = {"true": True, "false": False, "null": None}


class _UnreadableError(ValueError):
    """The log shows an object, and not the text that made it."""


class _Dump(dict[str, Any]):
    """The fields of a config object."""


def from_logged(text: str, version: Version) -> Invocation | None:
    """Read `{'model': …}` or `Namespace(model=…)` without evaluating it."""
    source = _ENUM_OR_OBJECT.sub(_as_literal, text[:_LONGEST_ARGUMENTS].strip())
    try:
        tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _from_cut_off(text)
    if isinstance(tree, ast.Call):
        pairs = [(keyword.arg or "", keyword.value) for keyword in tree.keywords]
    elif isinstance(tree, ast.Dict):
        pairs = [
            (str(key.value), node)
            for key, node in zip(tree.keys, tree.values, strict=True)
            if isinstance(key, ast.Constant)
        ]
    else:
        return None
    lists_everything = isinstance(tree, ast.Call)
    names = {name for name, _ in pairs}
    invocation = Invocation("logged", is_server=bool(names & {"model_tag", "host", "port"}) or None)
    for name, node in pairs:
        flag = flag_for(name)
        try:
            value = _given(flag, _value(node), version)
        except (_UnreadableError, RecursionError):
            invocation.is_whole = invocation.is_whole and name in _NOT_OPTIONS
            continue
        if name == "model_tag" or name == "model":
            if isinstance(value, str) and (name == "model_tag" or not invocation.model):
                invocation.model = value
        elif not re.fullmatch(r"[a-z]\w*", name, re.ASCII):
            invocation.is_whole = False
        elif (
            name not in _NOT_OPTIONS
            and value not in (None, {})
            and not (lists_everything and _is_default(flag, value, version))
        ):
            invocation.options[flag] = value
    return invocation


def _from_cut_off(text: str) -> Invocation:
    """A wrapped or shortened line still tells its plain values."""
    invocation = Invocation("logged", is_whole=False)
    for name, value in re.findall(
        r"[{(,] ?'?([a-z]\w{0,60})(?:': |=)('[^']*'|True|-?\d[\d.]{0,18})(?=[,})])", text[:_LONGEST_ARGUMENTS]
    ):
        if name in ("model", "model_tag"):
            invocation.model = invocation.model or value.strip("'")
        elif describe_option(flag_for(name)):
            invocation.options.setdefault(
                flag_for(name), True if value == "True" else scalar(value.strip("'"))
            )
    return invocation


def _as_literal(match: re.Match[str]) -> str:
    if match[1]:
        return match[1]
    if match["member"]:
        # A backend's value is its class, and the command line takes its name.
        is_given_by_value = match["value"].startswith("'") and not _CLASS_PATH.fullmatch(match["value"])
        return match["value"] if is_given_by_value else repr(match["member"])
    return "unreadable"


def _value(node: ast.expr) -> Any:
    if isinstance(node, ast.Constant) and isinstance(node.value, str | int | float | None):
        return str(node.value) if node.value == math.inf else node.value  # JSON has no infinity.
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        if isinstance(number := _value(node.operand), int | float):
            return -number
    elif isinstance(node, ast.List | ast.Tuple | ast.Set):
        return [_value(item) for item in node.elts]
    elif isinstance(node, ast.Dict):
        return {
            str(_value(key)): _value(item) for key, item in zip(node.keys, node.values, strict=True) if key
        }
    elif isinstance(node, ast.Call) and not node.args and ast.unparse(node.func) not in _MADE_FROM_NAMES:
        # A config dataclass, which the CLI takes as JSON.
        is_set = isinstance(node.func, ast.Name) and node.func.id == "set"
        return [] if is_set else _Dump({each.arg or "": _value(each.value) for each in node.keywords})
    elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "torch":
        return node.attr
    elif isinstance(node, ast.Name) and node.id in _JSON_NAMES:
        return _JSON_NAMES[node.id]
    raise _UnreadableError


def _given(name: str, value: Any, version: Version) -> Any:
    """The value with each dumped object cut down to what the user wrote."""
    if isinstance(value, _Dump) or name == "--compilation-config":
        return given_keys(name, value, version)
    if isinstance(value, dict):
        return {key: _given(f"{name}.{key}", item, version) for key, item in value.items()}
    return [_given(name, each, version) for each in value] if isinstance(value, list) else value


def _is_default(flag: str, value: Any, version: Version) -> bool:
    entry = describe_option(flag)
    if not entry or value in ([], {}, ["*"], [""], ""):
        return True
    spans = entry.get("defaults", {}).get(json.dumps(value), ())
    return any(in_spans(release, spans) for release in version.candidates)
