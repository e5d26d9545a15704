"""What a name stands for inside a function: a local's value, a caller's argument, an attribute of `self`."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from .source import Definition, Release

Function = ast.FunctionDef | ast.AsyncFunctionDef


class Term(NamedTuple):
    """An expression, with the place in which its names are to be looked up."""

    node: ast.expr
    scope: Scope

    def part(self, node: ast.expr) -> Term:
        return Term(node, self.scope)


@dataclass(eq=False)
class Scope:
    """One function. `arguments` are those of the call that led here, where there is only one."""

    release: Release
    module: str
    cls: ast.ClassDef | None
    function: Function
    arguments: Mapping[str, Term] = field(default_factory=dict)

    @cached_property
    def parameters(self) -> dict[str, ast.arg]:
        declared = self.function.args
        return {each.arg: each for each in (*declared.posonlyargs, *declared.args, *declared.kwonlyargs)}

    @property
    def assigned(self) -> dict[str, list[ast.expr]]:
        return _assigned_in(self.function)

    @property
    def methods(self) -> dict[str, Scope]:
        return methods_of(self.release, Definition(self.module, self.cls)) if self.cls else {}

    def values(self, node: ast.expr) -> list[Term]:
        """All that a name or `self.name` may hold here; empty where that is not known."""
        match node:
            case ast.Name(id=name):
                earlier = (each for each in self.assigned.get(name, ()) if _precedes(each, node))
                given = [self.arguments[name]] if name in self.arguments else []
                return given + [Term(each, self) for each in earlier]
            case ast.Attribute(value=ast.Name(id="self"), attr=name):
                setter = self if f"self.{name}" in self.assigned else self.methods.get("__init__", self)
                return [Term(each, setter) for each in setter.assigned.get(f"self.{name}", ())]
        return []

    def called_with(self, call: ast.Call, caller: Scope) -> Scope:
        names = [name for name in self.parameters if name not in ("self", "cls")]
        is_plain = not any(isinstance(each, ast.Starred) for each in call.args)
        given = [*zip(names, call.args if is_plain else (), strict=False)]
        given += [(each.arg, each.value) for each in call.keywords if each.arg]
        arguments = {name: Term(value, caller) for name, value in given}
        return Scope(self.release, self.module, self.cls, self.function, arguments)


@lru_cache(maxsize=64)
def functions(release: Release, module: str) -> list[Scope]:
    def within(node: ast.AST, cls: ast.ClassDef | None) -> Iterator[Scope]:
        for child in (*getattr(node, "body", ()), *getattr(node, "orelse", ())):
            if isinstance(child, Function):
                yield Scope(release, module, cls, child)
            yield from within(child, child if isinstance(child, ast.ClassDef) else cls)

    return list(within(release.tree(module), None))


@lru_cache(maxsize=256)
def methods_of(release: Release, cls: Definition) -> dict[str, Scope]:
    assert isinstance(cls.node, ast.ClassDef)
    return {
        each.name: Scope(release, module, cls.node, each)
        for module, each in release.members(cls)
        if isinstance(each, Function)
    }


def forget_release() -> None:
    """A cached scope keeps all of its release's syntax trees in memory."""
    for cached in (functions, methods_of, _assigned_in):
        cached.cache_clear()


def last_name(node: ast.AST | None) -> str:
    """`c` of `a.b.c`."""
    return getattr(node, "attr", None) or getattr(node, "id", "")


@lru_cache(maxsize=1024)
def _assigned_in(function: Function) -> dict[str, list[ast.expr]]:
    """Each value that the function gives to a name, or to `self.name`."""
    found: dict[str, list[ast.expr]] = {}
    for node in ast.walk(function):
        for target, value in _assignments(node) if isinstance(node, ast.stmt | ast.NamedExpr) else ():
            match target:
                case ast.Name(id=name):
                    found.setdefault(name, []).append(value)
                case ast.Attribute(value=ast.Name(id="self"), attr=name):
                    found.setdefault(f"self.{name}", []).append(value)
    return found


def _precedes(value: ast.expr, use: ast.expr) -> bool:
    return (value.end_lineno or 0, value.end_col_offset or 0) <= (use.lineno, use.col_offset)


def _assignments(node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    match node:
        case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
            yield from zip(targets, values, strict=False)
        case ast.Assign(targets=[ast.Tuple() as target]) | ast.For(target=target):
            whole = node.iter if isinstance(node, ast.For) else node.value
            item = ast.copy_location(ast.Starred(whole), whole)  # Some part of it.
            yield from ((each, item) for each in ast.walk(target) if isinstance(each, ast.Name))
        case ast.Assign():
            yield from ((target, node.value) for target in node.targets)
        case ast.AnnAssign() | ast.NamedExpr() if node.value:
            yield node.target, node.value
        case ast.AugAssign():
            yield node.target, ast.copy_location(ast.Starred(node.value), node.value)
