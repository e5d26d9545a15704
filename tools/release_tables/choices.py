"""choices.json: the values that would have passed, where a `raise` shows the refused one and lists none.

In `checks`, a check goes by words of its message, as in checks.json. Its history holds the words `after`
which the value stands, the `values` that pass, and the `variable` that gave it, if one did.
"""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from .checks import Check, is_covered, keyed
from .conditions import Conditions, Goal, Way
from .scopes import Scope, Term, functions, last_name
from .sites import Message, Site, message_of, sites
from .source import Release
from .spans import histories
from .values import Evaluator

_REFUSAL = re.compile(
    r"(?i)un(?:known|supported|recognized)|invalid|not (?:yet )?(?:support|valid|implemented)"
)
_READERS = ("os.getenv", "os.environ.get")
_CONVERSIONS = ("lower", "upper", "strip")


class _Shown:
    """Names the one expression whose value a message shows."""

    def __init__(self, evaluator: Evaluator, expression: str) -> None:
        self.evaluator, self._expression = evaluator, expression

    def setting(self, term: Term) -> str | None:
        return "value" if ast.unparse(_unconverted(term.node)) == self._expression else None

    def mentioned(self, term: Term) -> Iterator[str]:
        yield from ("value" for node in ast.walk(term.node) if ast.unparse(node) == self._expression)

    def body(self, term: Term) -> Scope | None:
        return None


def read(release: Release) -> dict[str, Any]:
    if not is_covered(release):
        return {}
    evaluator, checks = Evaluator(release), []
    for module in (each for each in release.modules if "raise " in release.text(each)):
        for scope in functions(release, module):
            for site in sites(scope.function.body):
                match site.statement:
                    case ast.Raise(exc=ast.Call(args=[text, *_])):
                        message = message_of(text, scope)
                        entry = next(_entries(evaluator, scope, site, message), None)
                        ways: list[Way] = [(Goal(json.dumps(entry), ""),)] if entry else []
                        place = f"{module.rpartition('.')[2]}:{scope.function.name}"
                        checks.append(Check(place, message.texts, ways, []))
    return {key: json.loads(entry) for key, entry in keyed(checks).items()}


def assemble(found: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    return {"checks": histories(found)}


def _entries(evaluator: Evaluator, scope: Scope, site: Site, message: Message) -> Iterator[dict[str, Any]]:
    for shown in message.values:
        expression = ast.unparse(shown.node)
        values = _passing(Conditions(_Shown(evaluator, expression), {}), scope, site)
        values = [] if _is_handled_elsewhere(scope, expression, values) else values
        is_listed = all(any(each in text for text in message.texts) for each in values)
        is_refused = _REFUSAL.search(" ".join(message.texts))
        if values and is_refused and not is_listed and (after := message.printed.get(expression)):
            variable = next(_variables(evaluator, shown), None)
            yield {"after": after, "values": values} | ({"variable": variable} if variable else {})


def _passing(conditions: Conditions, scope: Scope, site: Site) -> list[str]:
    """By the conditions above the `raise` that read that value. Empty if one of them is no plain list."""
    values: list[Any] = []
    has_gap = False  # A branch amid the others may handle further values in some other way.
    for test, escape in site.gates:
        term = Term(test, scope)
        ways = conditions.reading(term) if escape is None else conditions.ways(term, escape)
        goals = [goal for way in ways for goal in way]
        if values and not any(goal.setting for goal in goals):
            has_gap = True
            continue
        if has_gap or any(goal.relation not in ("in", "unset") for goal in goals):
            return []
        values[:0] = (each for goal in goals if goal.value for each in json.loads(goal.value))
    named = [each for each in values if each not in (None, "")]
    return list(dict.fromkeys(named)) if all(isinstance(each, str) for each in named) else []


def _is_handled_elsewhere(scope: Scope, expression: str, values: list[str]) -> bool:
    """As `auto` is, which the function turns into one of the others first."""
    compared = (
        each
        for node in (ast.walk(scope.function) if values else ())
        if isinstance(node, ast.Compare) and ast.unparse(_unconverted(node.left)) == expression
        for each in ast.walk(node.comparators[0])
    )
    texts = (
        each.value for each in compared if isinstance(each, ast.Constant) and isinstance(each.value, str)
    )
    return any(text and text not in values for text in texts)


def _variables(evaluator: Evaluator, shown: Term) -> Iterator[str]:
    for value in shown.scope.values(shown.node):
        match _unconverted(value.node):
            case ast.Call(func=reader, args=[name, *_]) if ast.unparse(reader) in _READERS:
                known = evaluator.value(value.scope.module, name, {})
                text = known if isinstance(known, str) else last_name(name)
                yield from [text] * text.isupper()


def _unconverted(node: ast.expr) -> ast.expr:
    match node:
        case ast.Call(func=ast.Attribute(attr=method, value=inner), args=[]) if method in _CONVERSIONS:
            return _unconverted(inner)
    return node
