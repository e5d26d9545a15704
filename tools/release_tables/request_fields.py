"""request_fields.json: the spans of each field that the body of a request may have, under `names`."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping

from .scopes import last_name
from .source import Release
from .spans import Spans, spans_by_name

REQUEST_CLASS = re.compile(r"\w+Request(?:Mixin)?|(?:Sampling|Pooling)Params")


def read(release: Release) -> set[str]:
    return {
        name
        for module in release.modules
        if module.endswith((".protocol", ".sampling_params", ".pooling_params"))
        for cls in release.tree(module).body
        if isinstance(cls, ast.ClassDef) and REQUEST_CLASS.fullmatch(cls.name)
        for each in cls.body
        if isinstance(each, ast.AnnAssign) and (name := last_name(each.target))
    }


def assemble(found: Mapping[str, set[str]]) -> dict[str, dict[str, Spans]]:
    return {"names": spans_by_name(list(found), found)}
