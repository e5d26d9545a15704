"""Steps for a name that is imported from the wrong place, misspelt, or not imported at all."""

from __future__ import annotations

import re

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.script.slip import Slip, listed
from vllm_triage.knowledge.interface import lifetime
from vllm_triage.knowledge.nearest import nearest_name
from vllm_triage.knowledge.tables import table

_NOT_THERE = lazy.pattern(
    r"cannot import name '(?P<imported>\w+)' from '(?P<source>vllm(?:\.[\w.]+)?)'"
    r"|module '?(?P<module>vllm(?:\.\w+)*)'? has no attribute '?(?P<attribute>\w+)"
    r"|name '(?P<undefined>\w+)' is not defined"
    r"|No module named '(?P<missing>(?i:vllm)(?:\.[\w.]+)?)'"
)


def misplaced_name(slip: Slip) -> Step | None:
    found = _NOT_THERE.match(slip.message)
    is_direct = slip.is_own and all(each.function == "__getattr__" for each in slip.inside)
    if not found or not is_direct or found["missing"] == "vllm":
        return None
    if found["missing"]:
        return _from_missing_module(slip, found["missing"])
    name = found["imported"] or found["attribute"] or found["undefined"]
    if found["undefined"]:
        is_vllms = bool(slip.interface.members(name)) or name.endswith(("EngineArgs", "Prompt"))
        return _import(slip, name, "`{name}` is used, but was never imported.") if is_vllms else None
    source = found["source"] or found["module"]
    if package := table("habits")["elsewhere"].get(name):
        return slip.step(f"Write `from {package} import {name}`.", f"`{name}` is no part of vLLM.")
    if not slip.interface.home(name):
        for row, _ in slip.rows("classes", name):
            return slip.habit(row, slip.absence(name).explain(name, f"This vLLM has no `{name}`."))
    if lifetime(name):
        # Where it should be there, the release is another than is thought, or the package is shadowed.
        is_elsewhere = slip.interface.home(name) != source and not _has_moved(f"{source}:{name}")
        return _import(slip, name, "`{name}` is not in `{source}`.", source=source) if is_elsewhere else None
    meant = None if _has_moved(f"{source}:{name}") else nearest_name(name, slip.interface.importable())
    return _import(slip, meant, "vLLM has no `{typo}`.", typo=name) if meant else None


def _from_missing_module(slip: Slip, module: str) -> Step | None:
    if not module.startswith("vllm"):
        return slip.step("Write `vllm` in small letters.", "Python's module names tell capitals apart.")
    imported = re.fullmatch(r"from \S+ import (\w+(?:, ?\w+)*)(?: as \w+)?", slip.statement)
    names = re.findall(r"\w+", imported[1]) if imported else []
    homes = [slip.interface.home(each) for each in names]
    if not names or None in homes or module in homes:
        return None
    lines = listed(f"from {home} import {name}" for home, name in zip(homes, names, strict=True))
    why = "This vLLM has no module `{module}`."
    return slip.step(f"Write {lines}.", why, needs=names[0], values={"module": module})


def _has_moved(key: str) -> bool:
    """A signature tells the history of these."""
    return key in table("imports")["names"]


def _import(slip: Slip, name: str, why: str, **values: str) -> Step | None:
    home = slip.interface.home(name)
    if not home:
        return None
    return slip.step(f"Write `from {home} import {name}`.", why, needs=name, values={"name": name, **values})
