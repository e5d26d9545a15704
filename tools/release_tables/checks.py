"""checks.json: the settings that decide whether vLLM reaches each `raise` and `assert`.

Its sections:

    checks  by words of its message, the history of the ways to escape it, as `knowledge.checks` reads them
    twins   by flag, the history of the key of a JSON option that gives the same field
"""

from __future__ import annotations

import ast
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from vllm_triage.knowledge.checks import PLACE_END
from vllm_triage.knowledge.releases import parse_release

from .conditions import UNKNOWN, Conditions, Goal, Naming, Way, any_of
from .scopes import Scope, Term, functions, last_name
from .sites import Gate, Message, Site, message_of, sites
from .source import Release
from .spans import histories
from .subjects import Subjects

# The table is kept small, and the signatures know earlier releases best.
_FIRST_RELEASE = (0, 10, 0)
_UNSERVED = re.compile(r"vllm\.(?:benchmarks|third_party|vllm_flash_attn|entrypoints\.cli\.benchmark)\b")
_CALLED = re.compile(r"[ .(\[=](?<!def )(?<!class )(\w+)\(")
# Lists that a later `raise` joins into its message.
_REASONS = re.compile(r"unsupported|conflict|incompatib|problems|violations")
_PIECE = 30
_SHORTEST_PIECE = 8
_SHORTEST_ALONE = 20
_MOST_CALLERS = 2
_MOST_WAYS = 4
_MOST_GOALS = 10
# They say what is served, and nobody can do without them.
_INDISPENSABLE = {"--model", "--tokenizer", "--revision", "--host", "--port", "--served-model-name", "--seed"}
# The one switch that only ever takes something away.
_HARMLESS = "--enforce-eager"
_TAKING_UP = ("on", "set", ">", ">=", "multiple", "divisor")


class Check(NamedTuple):
    """A `raise` or `assert`, with the ways out of its own condition and out of those around it."""

    place: str
    texts: list[str]
    inner: list[Way]
    outer: list[Way]

    @property
    def ways(self) -> str:
        return _written(self.inner, self.outer)

    @property
    def text(self) -> str:
        return "".join(f"{each}\n" for each in self.texts)


@dataclass
class Reading:
    """One release's part of the table."""

    checks: dict[str, str]
    twins: dict[str, str]


def read(release: Release) -> Reading:
    if not is_covered(release):
        return Reading({}, {})
    subjects = Subjects(release)
    return Reading(keyed(checks_of(release, subjects)), subjects.twins)


def is_covered(release: Release) -> bool:
    return parse_release(release.version) >= _FIRST_RELEASE


def checks_of(release: Release, subjects: Naming) -> list[Check]:
    reader = _Reader(release, subjects)
    return _agreed([check for module in reader.modules for check in reader.checks(module)])


def assemble(found: Mapping[str, Reading]) -> dict[str, dict[str, Any]]:
    return {
        "checks": histories({version: each.checks for version, each in found.items()}),
        "twins": histories({version: each.twins for version, each in found.items()}),
    }


class _Reader:
    def __init__(self, release: Release, subjects: Naming) -> None:
        self._release, self._subjects = release, subjects
        self.modules = [each for each in release.modules if not _UNSERVED.match(each)]
        self._calling: dict[str, list[str]] = {}
        self._defined: Counter[str] = Counter()
        for module in self.modules:
            text = release.text(module)
            self._defined.update(re.findall(r"(?:def|class) (\w+)", text))
            for name in set(_CALLED.findall(text)):
                self._calling.setdefault(name, []).append(module)

    def checks(self, module: str) -> Iterator[Check]:
        if not re.search(r"\braise \w+\(|\bassert .*[,(]", self._release.text(module)):
            return
        for scope in functions(self._release, module):
            refusing = [site for site in sites(scope.function.body) if _text_of(site.statement)]
            scope, outer = self._called(scope, _MOST_CALLERS) if refusing else (scope, [])
            for site in refusing:
                message = message_of(_text_of(site.statement), scope)
                ways = self._ways([*((gate, scope) for gate in site.gates), *outer], site, message)
                yield Check(f"{module.rpartition('.')[2]}:{scope.function.name}", message.texts, *ways)

    def _ways(
        self, gates: Sequence[tuple[Gate, Scope]], site: Site, message: Message
    ) -> tuple[list[Way], list[Way]]:
        conditions = Conditions(self._subjects, message.printed)
        levels = (
            conditions.reading(Term(test, scope))
            if escape is None
            else conditions.ways(Term(test, scope), escape)
            for (test, escape), scope in gates
        )
        near = _useful(next(levels), True) if site.gates else []
        if isinstance(site.statement, ast.Assert):
            # Most asserts state what vLLM's own code has seen to, whatever the settings.
            near = [way for way in near if all(goal.relation not in ("set", "other", "?") for goal in way)]
            if not near:
                return [], []
        near = near or _useful(conditions.reading(*message.values), True)
        return _merged(near, _useful(any_of(levels), False))

    def _called(self, scope: Scope, depth: int) -> tuple[Scope, list[tuple[Gate, Scope]]]:
        """Where a function has one caller: its scope with that call's arguments, and the call's gates."""
        name = scope.cls.name if scope.cls and scope.function.name == "__init__" else scope.function.name
        modules = self._calling.get(name, []) if self._defined[name] == 1 else []
        modules = modules or [scope.module] * bool(re.match(r"_[a-z]", name))
        calls = self._calls(modules[0], name) if len(modules) == 1 and depth else []
        if len(calls) != 1:
            return scope, []
        call, site, caller = calls[0]
        caller, outer = self._called(caller, depth - 1)
        return scope.called_with(call, caller), [*((gate, caller) for gate in site.gates), *outer]

    def _calls(self, module: str, name: str) -> list[tuple[ast.Call, Site, Scope]]:
        text = self._release.text(module)
        lines = [text.count("\n", 0, each.start()) + 1 for each in re.finditer(rf"{name}\(", text)]
        return [
            (node, site, scope)
            for scope in functions(self._release, module)
            if _spans_any(scope.function, lines)
            for site in sites(scope.function.body)
            if _spans_any(site.statement, lines)
            for node in ast.walk(site.statement)
            if isinstance(node, ast.Call) and last_name(node.func) == name
        ]


def _spans_any(statement: ast.stmt, lines: Sequence[int]) -> bool:
    return any(statement.lineno <= line <= (statement.end_lineno or 0) for line in lines)


def _text_of(statement: ast.stmt) -> Any:
    match statement:
        case ast.Raise(exc=ast.Call(args=[text, *_])) | ast.Assert(msg=text):
            return text
        case ast.Expr(
            value=ast.Call(func=ast.Attribute(attr="append", value=ast.Name(id=name)), args=[text])
        ):
            return text if _REASONS.search(name) and isinstance(text, ast.Constant | ast.JoinedStr) else None
    return None


def _agreed(checks: Sequence[Check]) -> list[Check]:
    """Checks that no log can tell apart, such as a model's for each platform, keep the ways that all have."""
    alike: dict[tuple[str, str], list[Check]] = {}
    for check in checks:
        alike.setdefault((check.place, check.text), []).append(check)
    return [
        first._replace(
            inner=[way for way in first.inner if all(way in each.inner for each in others)],
            outer=[way for way in first.outer if all(way in each.outer for each in others)],
        )
        for first, *others in alike.values()
    ]


def keyed(checks: Sequence[Check]) -> dict[str, str]:
    """Each check goes by words that no check with other ways has, or else by those and its place."""
    found: dict[str, str] = {}
    everything = "".join(each.text for each in checks)
    by_ways: defaultdict[str, str] = defaultdict(str)
    for check in (each for each in checks if each.ways):
        by_ways[check.ways] += check.text
    for check in (each for each in checks if each.ways):
        pieces = _pieces(check.texts)
        long = (each for each in pieces if len(each) >= _SHORTEST_ALONE)
        own = by_ways[check.ways]
        if alone := next((each for each in long if everything.count(each) == own.count(each)), None):
            found[alone] = check.ways
            continue
        rivals = "".join(
            each.text for each in checks if each.place == check.place and each.ways != check.ways
        )
        if piece := next((each for each in pieces if each not in rivals), None):
            found[f"{check.place}{PLACE_END}{piece}"] = check.ways
    return found


def _pieces(texts: Sequence[str]) -> list[str]:
    longest_first = sorted((each for each in texts if len(each) >= _SHORTEST_PIECE), key=len, reverse=True)
    cut = (
        text[start : start + _PIECE] for text in longest_first for start in (0, max(0, len(text) - _PIECE))
    )
    return [each.strip() for each in (*cut, *longest_first)]


def _useful(ways: Sequence[Way], is_near: bool) -> list[Way]:
    """Away from the check itself, to go without something avoids it, but to take something up is a gamble."""

    def sound(goal: Goal) -> Goal:
        is_gamble = goal.relation in _TAKING_UP and goal.setting != _HARMLESS
        is_vague = goal.relation == "other" and (not is_near or goal.setting.endswith("-parallel-size"))
        is_out = is_vague or (is_gamble and (goal.is_remote or not is_near))
        return UNKNOWN if is_out or goal.setting in _INDISPENSABLE else goal._replace(is_remote=False)

    kept = dict.fromkeys(tuple(dict.fromkeys(map(sound, way))) for way in ways)
    return [way for way in kept if set(way) - {UNKNOWN} and len(way) <= _MOST_GOALS]


def _written(near: list[Way], far: list[Way]) -> str:
    """As `knowledge.checks` reads it."""
    alone = {way[0].setting for way in near if len(way) == 1}
    far = [way for way in far if way not in near and UNKNOWN not in way]
    far = [way for way in far if way[0].setting not in alone or way[0].relation == "in"]
    parts = [
        " | ".join(" & ".join(" ".join(filter(None, goal[:3])) for goal in way) for way in ways)
        for ways in (near[:_MOST_WAYS], far[: max(1, _MOST_WAYS - len(near))])
    ]
    return " || ".join(parts) if far else parts[0]


def _merged(near: list[Way], far: list[Way]) -> tuple[list[Way], list[Way]]:
    """The branches of an `if … elif …` on one setting make one list of its values."""
    listed: dict[str, list[Any]] = {}

    def is_list(way: Way) -> bool:
        return len(way) == 1 and way[0].relation == "in" and way[0].value[0] == "["

    for (goal,) in filter(is_list, reversed([*near, *far])):
        listed[goal.setting] = list(dict.fromkeys([*listed.get(goal.setting, ()), *json.loads(goal.value)]))

    def whole(way: Way) -> Way:
        return (way[0]._replace(value=json.dumps(listed[way[0].setting])),) if is_list(way) else way

    return any_of([[*map(whole, near)]]), any_of([[*map(whole, far)]])
