"""Read the calls in one line of a script, without evaluating any of it."""

from __future__ import annotations

import ast
import re
import warnings

from vllm_triage.lazy import NamedTuple

_CLOSING = {"(": ")", "[": "]", "{": "}"}
_STRING = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_DISPLAYS = {
    ast.JoinedStr: "str",
    ast.Dict: "dict",
    ast.DictComp: "dict",
    ast.ListComp: "list",
    ast.GeneratorExp: "generator",
}
_MAKERS = {"tensor": "Tensor", "array": "ndarray", "Path": "Path", "dict": "dict"}


class Argument(NamedTuple):
    """`keyword` is None for a positional one, and `type` where the line does not show it."""

    keyword: str | None
    type: str | None


class Written(NamedTuple):
    """A call as the script has it. `receiver` is the `llm` of `llm.generate(...)`."""

    receiver: str | None
    name: str
    arguments: tuple[Argument, ...]
    # Whether it has more than are shown: on further lines, or behind a `*`.
    has_more: bool


def calls_in(statement: str) -> list[Written]:
    """Outermost first. Before Python 3.13, a traceback shows only a statement's first line."""
    line = re.sub(r"^(?:async )?(?:for .+? in|with|(?:el)?if|while|return) |(?: as \w+)?:$", "", statement)
    closing = _unclosed(line)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(line + closing)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    return [_written(node, bool(closing)) for node in ast.walk(tree) if isinstance(node, ast.Call)]


def _unclosed(line: str) -> str:
    wanted = []
    for character in re.sub(_STRING, "", line):
        if character in _CLOSING:
            wanted.append(_CLOSING[character])
        elif wanted and character == wanted[-1]:
            wanted.pop()
    return "".join(reversed(wanted))


def _written(node: ast.Call, is_cut_off: bool) -> Written:
    plain = [each for each in node.args if not isinstance(each, ast.Starred)]
    arguments = [Argument(None, _type_of(each)) for each in plain]
    arguments += [Argument(each.arg, _type_of(each.value)) for each in node.keywords if each.arg]
    has_more = is_cut_off or len(arguments) < len(node.args) + len(node.keywords)
    receiver = _name(node.func.value) if isinstance(node.func, ast.Attribute) else None
    return Written(receiver, _name(node.func), tuple(arguments), has_more)


def _name(node: ast.expr) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def _type_of(node: ast.expr) -> str | None:
    match node:
        case ast.Constant(value=value) if value is not ...:
            return "None" if value is None else type(value).__name__
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return _type_of(operand)
        case ast.List(elts=items) | ast.Tuple(elts=items):
            types = {_type_of(each) for each in items}
            only = "None" if "None" in types else types.pop() if len(types) == 1 else None
            return f"list[{only}]" if only else "list"
        case ast.Call(func=maker):
            return _name(maker) if _is_vllms(_name(maker)) else _MAKERS.get(_name(maker))
        case ast.Name(id=name) if _is_vllms(name):
            return "class"
    return _DISPLAYS.get(type(node))


def _is_vllms(name: str) -> bool:
    return re.fullmatch(r"[A-Z]\w+Params|LoRARequest|(?:Async)?EngineArgs", name) is not None
