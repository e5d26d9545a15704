"""Work out expressions and type hints without running them."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass
from typing import Any

from .source import Definition, Release

ARG_UTILS = "vllm.engine.arg_utils"

# Calls that defaults depend on, with their results on an ordinary machine.
KNOWN_CALLS = {"int(ssl.CERT_NONE)": 0, "current_platform.is_hpu()": False}

Scope = dict[str, Any]


@dataclass(frozen=True)
class Unknown:
    """A value known only at run time. Its text still identifies actions and types."""

    text: str = ""


@dataclass(frozen=True)
class Hint:
    """One member of a union of types."""

    name: str
    options: tuple[Any, ...] = ()
    cls: Definition | None = None
    element: str = ""


@dataclass(frozen=True)
class ConfigField:
    """A field of a config class. A flag that was made from one carries it among its keywords."""

    owner: Definition
    module: str
    node: ast.AnnAssign


class Evaluator:
    def __init__(self, release: Release) -> None:
        self.release = release
        rules = release.text(ARG_UTILS)
        # Two of get_kwargs' rules came late, so ask this release whether it has them.
        self._str_opens_literal = bool(re.search(r"metavar. if", rules))
        self._bool_or_str_takes_value = "{bool, str, type(None)}" in rules
        self._json_takes_pairs = "nullable_kvs" in rules
        found = release.find(ARG_UTILS, "_compute_kwargs") or release.find(ARG_UTILS, "get_kwargs")
        self._field_rules = ast.unparse(found.node) if found else ""

    def value(self, module: str, node: ast.AST, scope: Scope) -> Any:
        match node:
            case ast.Constant():
                return node.value
            case ast.Name() if node.id in scope:
                return scope[node.id]
            case ast.Attribute(attr="value"):
                # An enum member already evaluates to its value.
                return self.value(module, node.value, scope)
            case ast.Name() | ast.Attribute():
                found = self.release.resolve(module, node)
                if found and isinstance(found.node, ast.expr):
                    return self.value(found.module, found.node, {})
            case ast.List() | ast.Tuple():
                return self.sequence(module, node.elts, scope)
            case ast.Dict():
                return self._mapping(module, node, scope)
            case ast.Subscript():
                owner, key = self.value(module, node.value, scope), self.value(module, node.slice, scope)
                if isinstance(owner, dict) and isinstance(key, str) and key in owner:
                    return owner[key]
            case ast.IfExp():
                if isinstance(test := self.value(module, node.test, scope), bool):
                    return self.value(module, node.body if test else node.orelse, scope)
            case ast.UnaryOp(op=ast.Not() | ast.USub()):
                if isinstance(operand := self.value(module, node.operand, scope), int | float):
                    return -operand if isinstance(node.op, ast.USub) else not operand
            case ast.BinOp(op=ast.Mult()):
                left, right = self.value(module, node.left, scope), self.value(module, node.right, scope)
                if isinstance(left, int | float) and isinstance(right, int | float):
                    return left * right
            case ast.ListComp(
                elt=ast.Attribute(attr="value"), generators=[ast.comprehension(ifs=[]) as loop]
            ):
                if enum := self.release.resolve(module, loop.iter):
                    members = self.release.members(enum)
                    return [self.value(m, s.value, {}) for m, s in members if isinstance(s, ast.Assign)]
            case ast.Call():
                return self._call(module, node, scope)
        return Unknown(ast.unparse(node))

    def sequence(self, module: str, nodes: list[ast.expr], scope: Scope) -> list[Any]:
        items: list[Any] = []
        for node in nodes:
            if isinstance(node, ast.Starred):
                inner = self.value(module, node.value, scope)
                items += inner if isinstance(inner, list) else [Unknown(ast.unparse(node))]
            else:
                items.append(self.value(module, node, scope))
        return items

    def _mapping(self, module: str, node: ast.Dict, scope: Scope) -> dict[str, Any] | Unknown:
        result: dict[str, Any] = {}
        for key, item in zip(node.keys, node.values, strict=True):
            value = self.value(module, item, scope)
            if isinstance(key, ast.Constant) and isinstance(key.value, str):
                result[key.value] = value
            elif key is None and isinstance(value, dict):
                result.update(value)
            else:
                return Unknown(ast.unparse(node))
        return result

    def _call(self, module: str, node: ast.Call, scope: Scope) -> Any:
        text = ast.unparse(node)
        match ast.unparse(node.func), node.args:
            case "get_kwargs", [cls] if found := self.release.resolve(module, cls):
                return self.class_kwargs(found)
            case "get_args", [alias]:
                hints = self.hints(module, alias)
                if all(hint.name == "Literal" for hint in hints):
                    return [option for hint in hints for option in hint.options]
            case "list", [items]:
                return self.value(module, items, scope)
            case "field" | "Field", _:
                for default in [*node.args[:1], *(k.value for k in node.keywords if k.arg == "default")]:
                    return self.value(module, default, scope)
        return KNOWN_CALLS.get(text, Unknown(text))

    def hints(self, module: str, node: ast.AST) -> list[Hint]:
        """Flatten an annotation into the members of its union."""
        match node:
            case ast.Constant(value=None):
                return [Hint("None")]
            case ast.BinOp(op=ast.BitOr()):
                return self.hints(module, node.left) + self.hints(module, node.right)
            case ast.Subscript():
                return self._generic(module, node)
            case ast.Name() | ast.Attribute() if found := self.release.resolve(module, node):
                if not isinstance(found.node, ast.ClassDef):
                    return self.hints(found.module, found.node)
                marks = [ast.unparse(mark) for mark in found.node.decorator_list + found.node.bases]
                if any(mark.startswith(("config", "dataclass", "dict")) for mark in marks):
                    return [Hint("config", cls=found)]
                return [Hint(ast.unparse(node), cls=found)]
        return [Hint(ast.unparse(node))]

    def _generic(self, module: str, node: ast.Subscript) -> list[Hint]:
        name = ast.unparse(node.value).rpartition(".")[2]
        arguments = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        if name == "Literal":
            options: list[Any] = []
            for argument in arguments:
                value = self.value(module, argument, {})
                nested = self.hints(module, argument)[0].options if isinstance(value, Unknown) else ()
                options += nested or [value]
            return [Hint(name, tuple(options))]
        if name in ("Union", "Optional"):
            members = [hint for argument in arguments for hint in self.hints(module, argument)]
            return members + [Hint("None")] * (name == "Optional")
        if name in ("Annotated", "SkipValidation", "InitVar"):
            return self.hints(module, arguments[0])
        element = self.hints(module, arguments[0])
        only = element[0] if len(element) == 1 else Hint("")
        return [Hint(name.lower(), only.options, element=only.name)]

    def class_kwargs(self, cls: Definition) -> dict[str, dict[str, Any]]:
        """What vLLM's `get_kwargs` makes of a config class: `add_argument` keywords for each field."""
        return {
            name: {
                "default": self.value(module, field.value, {}) if field.value else Unknown(),
                "field": ConfigField(cls, module, field),
                **self._hint_kwargs(name, self.hints(module, field.annotation)),
            }
            for name, (module, field) in self.release.fields(cls).items()
        }

    def _hint_kwargs(self, name: str, hints: list[Hint]) -> dict[str, Any]:
        by_name = {hint.name: hint for hint in hints}
        if "config" not in by_name:
            if by_name.keys() == {"bool", "str", "None"} and self._bool_or_str_takes_value:
                return {"nargs": "?"}
            if "bool" in by_name:
                return {"action": Unknown("BooleanOptionalAction")}
        converter, kwargs = self._converter(name, by_name)
        return {"type": Unknown(f"optional_type({converter})" if "None" in by_name else converter), **kwargs}

    def _converter(self, name: str, hints: dict[str, Hint]) -> tuple[str, dict[str, Any]]:
        """The name of the function that reads a field's value, and its other keywords."""
        if "config" in hints:
            return "parse_dataclass", {}
        if literal := hints.get("Literal"):
            is_open = "str" in hints and self._str_opens_literal
            return type(literal.options[0]).__name__, {
                "metavar" if is_open else "choices": [*literal.options]
            }
        for collection in filter(None, map(hints.get, ("tuple", "list", "set"))):
            element = collection.element if collection.element in ("int", "float") else "str"
            return element, {"nargs": "+", "choices": [*collection.options] or None}
        if "int" in hints:
            if name == "max_model_len" and "human_readable_int_or_auto" in self._field_rules:
                return "human_readable_int_or_auto", {}
            return "human_readable_int" if repr(name) in self._field_rules else "int", {}
        if "float" in hints:
            return "float", {}
        if "dict" in hints:
            is_plain = hints.keys() <= {"dict", "None"} and not self._json_takes_pairs
            return "json.loads" if is_plain else "union_dict_and_str", {}
        return "str", {}
