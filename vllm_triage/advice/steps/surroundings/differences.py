"""Compare a run that failed with one that worked."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from vllm_triage import lazy
from vllm_triage.advice.steps.surroundings.age import distribution
from vllm_triage.advice.steps.surroundings.features import Feature
from vllm_triage.advice.steps.surroundings.scene import Scene
from vllm_triage.knowledge.spelling import flag_for, name_for
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.facts.collection import RunSetup
from vllm_triage.parsing.facts.lines import PACKAGE

Kind = Literal["version", "option", "variable", "package", "kernel", "machine"]

_VARIABLE = lazy.pattern(r"[A-Z][A-Z0-9_]+")


class Changed(NamedTuple):
    """A difference with its values as they were read. `key` is the flag, variable or fact."""

    kind: Kind
    key: str
    name: str
    before: Any
    after: Any


def compare(good: RunSetup, bad: RunSetup) -> list[Changed]:
    """What only one of the logs speaks of is no difference, as the other run may have had it too."""
    facts = table("comparison")["facts"]
    packages = sorted(name for name in bad.values if name.startswith(PACKAGE))
    rows: list[tuple[Kind, str, str]] = [
        *((kind, key, name) for kind, names in facts.items() for key, name in names.items()),
        *(("package", key, key.removeprefix(PACKAGE)) for key in packages),
    ]
    stated = {
        name: Changed(kind, key, name, good.values[key], bad.values[key])
        for kind, key, name in rows
        if key in good.values and key in bad.values
    }
    found = [*_options(good, bad), *_variables(good, bad), *stated.values()]
    changed = (each for each in found if _plain(each.before) != _plain(each.after))
    return sorted(changed, key=lambda each: each.kind != "version")


def _plain(value: Any) -> Any:
    """A pasted command and logged arguments give the same value in different types."""
    return value if isinstance(value, dict | None) else str(value[0] if _is_single(value) else value)


def _is_single(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 1


def _options(good: RunSetup, bad: RunSetup) -> Iterator[Changed]:
    if "model" in good.values and "model" in bad.values:
        yield Changed("option", "--model", "--model", good.values["model"], bad.values["model"])
    before, after = _given_options(good), _given_options(bad)
    if before is not None and after is not None:
        flags = dict.fromkeys([*after, *before])
        yield from (Changed("option", flag, flag, before.get(flag), after.get(flag)) for flag in flags)
        return
    for name in table("comparison")["engine_options"]:
        if name in good.values and name in bad.values:
            yield Changed("option", flag_for(name), flag_for(name), good.values[name], bad.values[name])


def _given_options(setup: RunSetup) -> dict[str, Any] | None:
    invocation = setup.invocation
    is_known = invocation and invocation.origin != "engine-config" and invocation.is_whole
    return invocation.options if invocation and is_known else None


def _variables(good: RunSetup, bad: RunSetup) -> Iterator[Changed]:
    before, after = (
        {name: value for name, value in each.values.items() if _VARIABLE.fullmatch(name)}
        for each in (good, bad)
    )
    for name in sorted({*before, *after}) if before and after else ():
        yield Changed("variable", name, name, before.get(name), after.get(name))


def is_on_path(change: Changed, scene: Scene, suspected: Sequence[Feature]) -> bool:
    """Whether the failure's frames, words or kind bear on what changed."""
    if change.kind == "package":
        return change.name in map(distribution, scene.packages)
    if any(each.owns(change.key) for each in suspected):
        return True
    if change.key in table("comparison")["bears_on"].get(scene.category or "", ()):
        return True
    words = name_for(change.key).split("_")
    said = "\n".join([scene.error.message, scene.error.statement or "", *scene.innermost])
    is_setting = change.kind in ("option", "variable") and len(words) > 1
    return is_setting and bool(re.search("[-_ ]".join(map(re.escape, words)), said, re.IGNORECASE))
