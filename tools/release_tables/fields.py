"""What the fields of vLLM's config classes take, from their annotations and validators."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import Any

from .source import Definition
from .values import ConfigField, Evaluator, Hint, Unknown

Entry = dict[str, Any]

_TYPES = {
    **{name: name for name in ("bool", "int", "float", "str", "list")},
    "None": "null",
    "config": "object",
    "dict": "object",
    "tuple": "list",
    "set": "list",
}
_BOUND_KEYWORDS = {"gt": ">", "ge": ">=", "lt": "<", "le": "<="}
# What must hold, where a class raises an error on the comparison.
_UNLESS = {ast.Gt: "<=", ast.GtE: "<", ast.Lt: ">=", ast.LtE: ">"}
_DEEPEST = 3


def path_kind(name: str) -> str | None:
    """Whether a name says that its value is a file or a folder."""
    last = name.lower().replace("-", "_")
    if re.search(r"(?<!pro)file$|_certs$", last):
        return "file"
    if re.search(r"_(?:dir|directory|folder|root)$", last):
        return "folder"
    return "any" if re.search(r"(?<!root)(?<!module)_path$", last) else None


def config_class(evaluator: Evaluator, field: ConfigField) -> Definition | None:
    """The class whose fields are the keys of this JSON option."""
    hints = evaluator.hints(field.module, field.node.annotation)
    classes = (hint.cls for hint in hints if hint.name == "config" and hint.cls)
    return next((cls for cls in classes if evaluator.release.fields(cls)), None)


def object_entries(evaluator: Evaluator, name: str, cls: Definition) -> Iterator[tuple[str, Entry]]:
    """An entry for each field of a JSON option, and for those of the objects within it."""
    for key, (module, node) in evaluator.release.fields(cls).items():
        if key.startswith("_") or "init=False" in ast.unparse(node):
            continue
        field = ConfigField(cls, module, node)
        entry = _field_entry(evaluator, key, field)
        inner = config_class(evaluator, field)
        if inner and entry["types"] and name.count(".") < _DEEPEST:
            entry["open"] = takes_other_keys(evaluator, inner)
            yield from object_entries(evaluator, f"{name}.{key}", inner)
        yield f"{name}.{key}", entry


def takes_other_keys(evaluator: Evaluator, cls: Definition) -> bool:
    """Unless a class forbids them, pydantic ignores unknown keys; a validator may also rename some."""
    marks = " ".join(map(ast.unparse, getattr(cls.node, "decorator_list", [])))
    by_default = 'extra="forbid"' in evaluator.release.text("vllm.config.utils")
    forbids = "extra='forbid'" in marks or (
        by_default and marks.startswith("config") and "extra=" not in marks
    )
    return not forbids or any(
        re.match(r"model_validator\(.*'(?:before|wrap)'", m) for m in _marks(evaluator, cls)
    )


def bounds(evaluator: Evaluator, field: ConfigField) -> list[list[Any]]:
    """From `Field(gt=0)`."""
    if "SkipValidation" in ast.unparse(field.node.annotation):
        return []
    return [
        [_BOUND_KEYWORDS[node.arg], limit]
        for node in ast.walk(field.node)
        if isinstance(node, ast.keyword) and node.arg in _BOUND_KEYWORDS
        if isinstance(limit := evaluator.value(field.module, node.value, {}), int | float)
    ]


def guarded_bounds(evaluator: Evaluator, cls: Definition) -> dict[str, list[list[Any]]]:
    """From `if self.size < 1: raise`, in the method with which a class checks itself."""
    found: dict[str, list[list[Any]]] = {}
    for _, method in evaluator.release.members(cls):
        if isinstance(method, ast.FunctionDef) and method.name == "_verify_args":
            for statement in method.body:
                match statement:
                    case ast.If(
                        ast.Compare(ast.Attribute(ast.Name("self"), name), [sign], [ast.Constant(limit)]),
                        [ast.Raise()],
                    ) if type(sign) in _UNLESS:
                        found.setdefault(name, []).append([_UNLESS[type(sign)], limit])
    return found


def _field_entry(evaluator: Evaluator, name: str, field: ConfigField) -> Entry:
    hints = evaluator.hints(field.module, field.node.annotation)
    choices = [str(option) for hint in hints for option in _options(evaluator, hint)]
    # Such a validator sees the value first, and may turn anything into what the annotation asks for.
    is_converted = "SkipValidation" in ast.unparse(field.node.annotation) or any(
        re.match(r"field_validator\(.*'(?:before|wrap|plain)'", mark)
        and (repr(name) in mark or "'*'" in mark)
        for mark in _marks(evaluator, field.owner)
    )
    types = [kind for hint in hints for kind in _hint_types(hint)]
    is_known = not is_converted and None not in types
    if is_known and ast.unparse(field.node.value or field.node) in ("None", "Field(default=None)"):
        types.append("null")
    return {
        "types": sorted(set(map(str, types))) if is_known else [],
        "choices": choices,
        "open": is_converted or bool(choices and any(hint.name not in ("Literal", "None") for hint in hints)),
        "bounds": [] if is_converted else bounds(evaluator, field),
        "path": path_kind(name) if "str" in types else None,
    }


def _hint_types(hint: Hint) -> list[str | None]:
    if hint.name == "Literal":
        return [_TYPES.get("None" if option is None else type(option).__name__) for option in hint.options]
    return [_TYPES.get(hint.name)]


def _options(evaluator: Evaluator, hint: Hint) -> list[Any]:
    if hint.name == "Literal":
        return [option for option in hint.options if option is not None and not isinstance(option, Unknown)]
    bases = " ".join(map(ast.unparse, getattr(hint.cls.node, "bases", []))) if hint.cls else ""
    if not hint.cls or "Enum" not in bases:
        return []
    # An enum of strings is given by value, and any other by name.
    return [name.lower() if "str" in bases.split() else name for name in member_names(evaluator, hint.cls)]


def member_names(evaluator: Evaluator, enum: Definition) -> list[str]:
    members = evaluator.release.members(enum)
    return [ast.unparse(each.targets[0]) for _, each in members if isinstance(each, ast.Assign)]


def _marks(evaluator: Evaluator, cls: Definition) -> list[str]:
    """The decorators of a class's methods."""
    methods = (each for _, each in evaluator.release.members(cls) if isinstance(each, ast.FunctionDef))
    return [ast.unparse(mark) for method in methods for mark in method.decorator_list]
