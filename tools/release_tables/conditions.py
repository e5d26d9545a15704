"""The ways to give a condition of vLLM's source the other outcome, by changing settings."""

from __future__ import annotations

import ast
import itertools
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from .scopes import Scope, Term, last_name
from .values import Evaluator


class Goal(NamedTuple):
    """What one setting must be. The relations are those of `knowledge.checks.Goal`."""

    setting: str
    relation: str
    value: str = ""  # As JSON.
    # It was found in another function's body, which may well have more to it.
    is_remote: bool = False


# All of a way's goals must be met.
Way = tuple[Goal, ...]
# A part of a condition that no setting decides.
UNKNOWN = Goal("", "?")

_MOST_WAYS = 12
_DEEPEST = 6
_MOST_VALUES = 8
_SIGNS: dict[type, str] = {
    ast.Eq: "in",
    ast.Is: "in",
    ast.In: "in",
    ast.NotEq: "not-in",
    ast.IsNot: "not-in",
    ast.NotIn: "not-in",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_NEGATED = {"in": "not-in", "not-in": "in", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_UNREAD = object()


class Naming(Protocol):
    """Tells which of the user's choices an expression reads, as `subjects.Subjects` does."""

    evaluator: Evaluator

    def setting(self, term: Term) -> str | None: ...

    def mentioned(self, term: Term) -> Iterator[str]: ...

    def body(self, term: Term) -> Scope | None: ...


class Conditions:
    """`printed` has, for each expression whose value the message shows, the words before that value."""

    def __init__(self, subjects: Naming, printed: Mapping[str, str]) -> None:
        self._subjects, self._printed = subjects, printed

    def ways(self, term: Term, outcome: bool, depth: int = 0) -> list[Way]:
        """Each of them gives the term this outcome."""
        if depth > _DEEPEST:
            return [(UNKNOWN,)]
        match node := term.node:
            case ast.Constant():
                return [()] if bool(node.value) == outcome else []
            case ast.UnaryOp(op=ast.Not()):
                return self.ways(term.part(node.operand), not outcome, depth)
            case ast.BoolOp():
                parts = [self.ways(term.part(each), outcome, depth) for each in node.values]
                return all_of(parts) if isinstance(node.op, ast.And) == outcome else any_of(reversed(parts))
            case ast.Compare():
                sides = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
                parts = [self._compared(term.part(a), sign, term.part(b), outcome) for a, sign, b in sides]
                return all_of(parts) if outcome else any_of(parts)
            case ast.NamedExpr(value=value) | ast.Call(func=ast.Name(id="bool"), args=[value]):
                return self.ways(term.part(value), outcome, depth)
            case ast.BinOp(op=ast.Mod()) if not outcome:
                return self._dividing(term.part(node.left), term.part(node.right))
            case ast.Call(func=ast.Attribute(attr="has_full_cudagraphs", value=mode)) if not outcome:
                if setting := self._subjects.setting(term.part(mode)):
                    return [(Goal(setting, "in", '["PIECEWISE", "NONE"]'),)]
        if setting := self._subjects.setting(term):
            return [(Goal(setting, "on" if outcome else "off"),)]
        if len(values := term.scope.values(term.node)) == 1 and not isinstance(values[0].node, ast.Constant):
            return self.ways(values[0], outcome, depth + 1)
        if body := self._subjects.body(term):
            found = self._returned(body.function.body, body, outcome, depth + 2)
            if any(goal.setting for way in found for goal in way):
                return [tuple(goal._replace(is_remote=True) for goal in way) for way in found]
        return self.reading(term)

    def reading(self, *terms: Term) -> list[Way]:
        """All that is known is which settings the terms read."""
        names = dict.fromkeys(name for term in terms for name in self._subjects.mentioned(term))
        return [(Goal(name, "other"),) for name in names] or [(UNKNOWN,)]

    def _returned(self, body: Sequence[ast.stmt], scope: Scope, outcome: bool, depth: int) -> list[Way]:
        for index, statement in enumerate(body):
            match statement:
                case ast.Return(value=ast.expr() as value):
                    return self.ways(Term(value, scope), outcome, depth)
                case ast.If(body=[ast.Return(value=ast.Constant(value=early))], orelse=[]):
                    is_wanted = bool(early) == outcome
                    parts = [
                        self.ways(Term(statement.test, scope), is_wanted, depth),
                        self._returned(body[index + 1 :], scope, outcome, depth),
                    ]
                    return any_of(parts) if is_wanted else all_of(parts)
                case ast.If() | ast.Try() | ast.For() | ast.With():
                    break
        return [(UNKNOWN,)]

    def _compared(self, left: Term, sign: ast.cmpop, right: Term, outcome: bool) -> list[Way]:
        relation = _SIGNS[type(sign)] if outcome else _NEGATED[_SIGNS[type(sign)]]
        is_membership = isinstance(sign, ast.In | ast.NotIn)
        if isinstance(left.node, ast.BinOp) and isinstance(left.node.op, ast.Mod) and relation == "in":
            return self._dividing(left.part(left.node.left), left.part(left.node.right))
        goals = [self._goal(left, relation, right, is_membership)]
        goals += [] if is_membership else [self._goal(right, _MIRRORED.get(relation, relation), left, False)]
        return [(goal,) for goal in goals if goal] or self.reading(left, right)

    def _dividing(self, whole: Term, part: Term) -> list[Way]:
        goals = [self._goal(part, "divisor", whole, False), self._goal(whole, "multiple", part, False)]
        return [(goal,) for goal in goals if goal] or self.reading(part, whole)

    def _goal(self, subject: Term, relation: str, other: Term, is_membership: bool) -> Goal | None:
        if not (setting := self._subjects.setting(subject)):
            return None
        value = self._constant(other)
        if value is None and relation in ("in", "not-in"):
            return Goal(setting, "unset" if relation == "in" else "set")
        if value is _UNREAD:
            if words := self._printed.get(ast.unparse(other.node)):
                value = {"after": words}
            elif not is_membership and (twin := self._subjects.setting(other)):
                if twin == setting:
                    return None
                value = {"of": twin}
            else:
                return Goal(setting, "other" if relation in ("in", "not-in") else relation)
        elif relation in ("in", "not-in"):
            if is_membership != isinstance(value, list) or (is_membership and len(value) > _MOST_VALUES):
                return Goal(setting, "other")
            value = value if is_membership else [value]
        return Goal(setting, relation, json.dumps(value))

    def _constant(self, term: Term, depth: int = 0) -> Any:
        match node := term.node:
            case _ if depth > _DEEPEST:
                return _UNREAD
            case ast.List() | ast.Tuple() | ast.Set():
                items = [self._constant(term.part(each), depth + 1) for each in node.elts]
                return _UNREAD if _UNREAD in items else items
            case ast.Dict() if None not in node.keys:
                return self._constant(term.part(ast.List([each for each in node.keys if each])), depth + 1)
            case ast.Call(func=ast.Name(id="frozenset" | "set" | "tuple"), args=[items]):
                return self._constant(term.part(items), depth + 1)
            case ast.Attribute(value=ast.Name(id="torch")):
                return node.attr
            case ast.Attribute() if last_name(node.value).endswith(("Enum", "Mode")) and node.attr.isupper():
                return node.attr
            case ast.Name() if values := term.scope.values(node):
                is_sole = len(values) == 1 and node.id not in term.scope.parameters
                return self._constant(values[0], depth + 1) if is_sole else _UNREAD
            case ast.Name() if known := term.scope.release.resolve(term.scope.module, node):
                if isinstance(known.node, ast.Set | ast.Dict | ast.Call):
                    return self._constant(term.part(known.node), depth + 1)
        value = self._subjects.evaluator.value(term.scope.module, term.node, {})
        items = value if isinstance(value, list) else [value]
        return value if all(isinstance(each, str | int | float | None) for each in items) else _UNREAD


def any_of(parts: Iterable[list[Way]]) -> list[Way]:
    return list(dict.fromkeys(way for ways in parts for way in ways))


def all_of(parts: Iterable[list[Way]]) -> list[Way]:
    combinations = itertools.islice(itertools.product(*parts), _MOST_WAYS)
    return any_of([[tuple(dict.fromkeys(itertools.chain(*each))) for each in combinations]])
