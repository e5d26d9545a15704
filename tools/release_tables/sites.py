"""Where a function raises or calls, with the conditions that lead there and the words of its message."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .scopes import Function, Scope, Term

_LONGEST_TRY = 3
_PLACEHOLDER = re.compile(r"%[sdrf]|\{\w*\}")
_LONGEST_LABEL = 20
_SHORTEST_LABEL = 3


class Gate(NamedTuple):
    """A condition on the way to a statement, and the outcome that leads elsewhere.

    `escape` is None for an expression that raised, of which only the settings that it reads are known.
    """

    test: ast.expr
    escape: bool | None


class Site(NamedTuple):
    """A plain statement, with its gates from the innermost outwards."""

    statement: ast.stmt
    gates: tuple[Gate, ...]


class Message(NamedTuple):
    """`printed` has the words before each value that the message shows, by the value's expression."""

    texts: list[str]
    printed: dict[str, str]
    values: list[Term]


def sites(body: Sequence[ast.stmt], gates: tuple[Gate, ...] = ()) -> Iterator[Site]:
    for statement in body:
        match statement:
            case ast.If(test=test):
                # A branch that raises is no way out of the other.
                yield from sites(statement.body, _with(Gate(test, False), gates, statement.orelse))
                yield from sites(statement.orelse, _with(Gate(test, True), gates, statement.body))
                if isinstance(statement.body[-1], ast.Return | ast.Continue):
                    gates = (Gate(test, True), *gates)
            case ast.Try():
                yield from sites([*statement.body, *statement.orelse], gates)
                tried = statement.body if len(statement.body) <= _LONGEST_TRY else ()
                read = [Gate(value, None) for each in tried if (value := getattr(each, "value", None))]
                for handler in statement.handlers:
                    yield from sites(handler.body, (*read, *gates))
            case ast.With() | ast.AsyncWith() | ast.For() | ast.AsyncFor() | ast.While():
                yield from sites(statement.body, gates)
            case ast.Match():
                for case in statement.cases:
                    yield from sites(case.body, (Gate(statement.subject, None), *gates))
            case ast.Assert():
                yield Site(statement, (Gate(statement.test, True), *gates))
            case _ if not isinstance(statement, Function | ast.ClassDef):
                yield Site(statement, gates)


def message_of(node: ast.expr, scope: Scope) -> Message:
    message, before = Message([], {}, []), ""
    for part in [*_parts(Term(node, scope), 0), None]:
        if isinstance(part, str):
            before += part
            continue
        message.texts.extend(" ".join(each.split()) for each in _PLACEHOLDER.split(before))
        if part:
            message.values.append(part)
            label = re.sub(r"\s+", " ", before)[-_LONGEST_LABEL:]
            if (
                len(label.strip()) >= _SHORTEST_LABEL
                and sum(text.count(label.strip()) for text in message.texts) == 1
            ):
                message.printed[ast.unparse(_listed(part.node))] = label
        before = ""
    return message


def _with(gate: Gate, gates: tuple[Gate, ...], other: Sequence[ast.stmt]) -> tuple[Gate, ...]:
    return gates if other and isinstance(other[-1], ast.Raise) else (gate, *gates)


def _parts(term: Term, depth: int) -> Iterator[str | Term]:
    match node := term.node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.JoinedStr():
            for each in node.values:
                yield (
                    term.part(each.value) if isinstance(each, ast.FormattedValue) else ast.literal_eval(each)
                )
        case ast.BinOp(op=ast.Add()):
            yield from _parts(term.part(node.left), depth)
            yield from _parts(term.part(node.right), depth)
        case ast.BinOp(op=ast.Mod(), left=text) | ast.Call(func=ast.Attribute(attr="format", value=text)):
            yield from _parts(term.part(text), depth)
        case ast.Name() if not depth and (values := term.scope.values(node)):
            whole = [each for each in values if not isinstance(each.node, ast.Starred)] or values
            yield from _parts(max(whole, key=lambda each: each.node.lineno), 1)
        case ast.Name() if not depth and (known := term.scope.release.resolve(term.scope.module, node)):
            yield from _parts(term.part(known.node), 1) if isinstance(known.node, ast.expr) else ()
        case _:
            yield term


def _listed(node: ast.expr) -> ast.expr:
    """`sorted(x)` and `x.keys()` show the members of `x`."""
    match node:
        case ast.Call(func=ast.Name(id="sorted" | "list" | "tuple"), args=[inner]):
            return _listed(inner)
        case ast.Call(func=ast.Attribute(attr="keys", value=inner)):
            return inner
    return node
