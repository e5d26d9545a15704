"""accepted.json: what each flag, field of a JSON option and variable takes.

Its sections:

    names       the history of each one's entry, whose keys are those of `knowledge.accepted.Accepted`
    registered  the spans of each name in a registry, written `kind/name`
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from . import fields
from .fields import Entry
from .options import Flag, read_options, text_of
from .registries import USERS, read_registries
from .source import Release
from .spans import histories, spans_by_name
from .values import ARG_UTILS, Evaluator
from .variables import variable_entry

# Every start builds these, so their limits always hold. Another class is built only for its feature.
_CORE_CLASSES = ("ModelConfig", "CacheConfig", "ParallelConfig", "SchedulerConfig")
_CONVERTERS = {
    "": ["str"],
    "str": ["str"],
    "nullable_str": ["str", "null"],
    "optional_str": ["str", "null"],
    "int": ["int"],
    "optional_int": ["int", "null"],
    "float": ["float"],
    "optional_float": ["float", "null"],
    "human_readable_int": ["size"],
    "human_readable_int_or_auto": ["size"],
    "json.loads": ["list", "object"],
    "parse_dataclass": ["object"],
    "union_dict_and_str": ["object", "str"],
}


@dataclass
class Reading:
    """One release's part of the table."""

    names: dict[str, Entry]
    registered: set[str]


def read(release: Release) -> Reading:
    evaluator, options = Evaluator(release), read_options(release)
    limits: dict[str, list[list[Any]]] = {}
    for cls in filter(None, (release.find(ARG_UTILS, name) for name in _CORE_CLASSES)):
        limits |= fields.guarded_bounds(evaluator, cls)

    names = {name: variable_entry(evaluator, name, reader) for name, reader in options.variables.items()}
    for name, flag in options.flags.items():
        names.update(_flag_entries(evaluator, name, flag))
        names[name]["bounds"] += limits.get(flag.dest, [])
        names[name]["aliases"] = sorted(alias for alias, meant in options.aliases.items() if meant == name)
    registries = read_registries(evaluator)
    for name, kind in USERS.items():
        entry = names.get(name, {})
        # A list that the argument parser enforces says more than the registry.
        if name in names and registries[kind] and (entry.get("open") or not entry.get("choices")):
            entry |= {"choices": [], "registry": kind, "open": True}
    return Reading(
        {name: {key: value for key, value in entry.items() if value} for name, entry in names.items()},
        {f"{kind}/{name}" for kind, members in registries.items() for name in members},
    )


def assemble(found: dict[str, Reading]) -> dict[str, Any]:
    return {
        "names": histories({version: reading.names for version, reading in found.items()}),
        "registered": spans_by_name(
            list(found), {version: each.registered for version, each in found.items()}
        ),
    }


def _flag_entries(evaluator: Evaluator, name: str, flag: Flag) -> Iterator[tuple[str, Entry]]:
    keywords, field = flag.keywords, flag.keywords.get("field")
    converter = text_of(keywords.get("type", ""))
    suggested = keywords.get("metavar")
    entry: Entry = {
        "types": ["bool"] if flag.kind == "switch" else _types(converter),
        "words": str(keywords.get("nargs") or ("0" if flag.kind == "switch" else "")),
        "choices": flag.choices or [],
        "any_case": bool(re.search(r"\.(?:lower|upper)\b", converter)),
        "bounds": fields.bounds(evaluator, field) if field else [],
        "path": fields.path_kind(name) if flag.kind == "value" and "str" in _types(converter) else None,
    }
    if not flag.choices and isinstance(suggested, list):
        entry |= {"choices": [each for each in suggested if isinstance(each, str)], "open": True}
    elif "_or_auto" in converter:
        entry |= {"choices": ["auto"], "open": True, "any_case": True}
    elif flag.choices and not entry["types"] and not entry["any_case"]:
        entry["open"] = True
    if field and entry["bounds"] and getattr(field.owner.node, "name", "") not in _CORE_CLASSES:
        entry["conditional"] = True
    if flag.kind == "json" and field and (cls := fields.config_class(evaluator, field)):
        entry["open"] = fields.takes_other_keys(evaluator, cls)
        methods = (each for _, each in evaluator.release.members(cls) if isinstance(each, ast.FunctionDef))
        if any(method.name == "from_cli" for method in methods):  # It reads more than JSON.
            entry["types"] = []
        yield from fields.object_entries(evaluator, name, cls)
    yield name, entry


def _types(converter: str) -> list[str]:
    if wrapped := re.fullmatch(r"(optional|parse)_type\((.*)\)", converter):
        inner = _types(wrapped[2])
        return inner and inner + ["null"] * (wrapped[1] == "optional" and "null" not in inner)
    return list(_CONVERTERS.get(converter, []))
