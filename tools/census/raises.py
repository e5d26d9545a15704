"""A release's `raise` statements, each with a message as it might be printed."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from tools.release_tables.source import Release

_NUMERIC = re.compile(r"size|num|len|dim|count|rank|idx|index|max|min|_id\b|width|head|^[a-z]$")
# Neither is the value of any option.
_NUMBER, _WORD = "37", "xyzzy"
_Function = ast.FunctionDef | ast.AsyncFunctionDef


class Raise(NamedTuple):
    """`callers` are the functions of its module that lead to it, as `Class.function`, and itself."""

    path: str
    line: int
    function: str
    statement: str
    error: str
    code: str
    callers: frozenset[str]


def raises(release: Release) -> Iterator[Raise]:
    for module in (each for each in release.modules_with("raise ") if "third_party" not in each):
        lines, functions = release.text(module).splitlines(), list(_functions(release.tree(module)))
        calls = {name: _called(function) for name, function in functions}
        for name, function in functions:
            code = "\n".join(lines[function.lineno - 1 : function.end_lineno])
            for node in ast.walk(function):
                if isinstance(node, ast.Raise) and (error := _error(node)):
                    path, statement = f"{module.replace('.', '/')}.py", lines[node.lineno - 1].strip()
                    yield Raise(
                        path, node.lineno, function.name, statement, error, code, _callers(name, calls)
                    )


def _functions(owner: ast.Module | ast.ClassDef, prefix: str = "") -> Iterator[tuple[str, _Function]]:
    for node in owner.body:
        if isinstance(node, ast.ClassDef):
            yield from _functions(node, f"{node.name}.")
        elif isinstance(node, _Function):
            yield f"{prefix}{node.name}", node


def _called(function: _Function) -> set[str]:
    targets = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return {getattr(each, "attr", None) or getattr(each, "id", "") for each in targets}


def _callers(name: str, calls: dict[str, set[str]]) -> frozenset[str]:
    found, unread = {name}, [name]
    while unread:
        short = unread.pop().rpartition(".")[2]
        new = {each for each, called in calls.items() if short in called and short[:2] != "__"} - found
        found |= new
        unread += new
    return frozenset(found)


def _error(node: ast.Raise) -> str | None:
    if not (isinstance(node.exc, ast.Call) and node.exc.args):
        return None
    kind, message = ast.unparse(node.exc.func).rpartition(".")[2], _text(node.exc.args[0])
    return f"{kind}: {message}" if kind.endswith("Error") and " " in message else None


def _text(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(map(_text, parts))
        case ast.BinOp(op=ast.Add()):
            return _text(node.left) + _text(node.right)
        case ast.FormattedValue() if _NUMERIC.search(ast.unparse(node.value).lower()):
            return _NUMBER
        case ast.FormattedValue() if node.conversion == ord("r"):
            return repr(_WORD)
    return _WORD
