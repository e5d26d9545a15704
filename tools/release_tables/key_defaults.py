"""key_defaults.json: under `keys`, the history of the default of each key of a JSON option, as JSON text."""

from __future__ import annotations

import ast
import json
from collections.abc import Iterator, Mapping
from typing import Any

from . import fields
from .options import read_options
from .source import Definition, Release
from .spans import histories
from .values import ConfigField, Evaluator

_DEEPEST = 3
_EMPTY = {"default_factory=list": "[]", "default_factory=dict": "{}"}


def read(release: Release) -> dict[str, str]:
    evaluator = Evaluator(release)
    found: dict[str, str] = {}
    for name, flag in read_options(release).flags.items():
        field = flag.keywords.get("field")
        if flag.kind == "json" and field and (cls := fields.config_class(evaluator, field)):
            found.update(_defaults(evaluator, name, cls))
    return found


def assemble(found: Mapping[str, Mapping[str, str]]) -> dict[str, dict[str, Any]]:
    return {"keys": histories(found)}


def _defaults(evaluator: Evaluator, name: str, cls: Definition) -> Iterator[tuple[str, str]]:
    for key, (module, node) in evaluator.release.fields(cls).items():
        inner = fields.config_class(evaluator, ConfigField(cls, module, node))
        if inner and name.count(".") < _DEEPEST and not key.startswith(("target_", "draft_")):
            yield from _defaults(evaluator, f"{name}.{key}", inner)
        if node.value and key[0] != "_" and (text := _as_json(evaluator, module, node.value)):
            yield f"{name}.{key}", text


def _as_json(evaluator: Evaluator, module: str, default: ast.expr) -> str | None:
    """None where only a running vLLM knows it."""
    for keyword in default.keywords if isinstance(default, ast.Call) else ():
        if empty := _EMPTY.get(ast.unparse(keyword)):
            return empty
    try:
        return json.dumps(evaluator.value(module, default, {}))
    except TypeError:
        return None
