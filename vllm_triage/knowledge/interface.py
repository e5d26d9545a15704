"""The classes that a Python script uses, by release: where they live, what they hold and what they take."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

from vllm_triage.knowledge.releases import Release, describe_option, has_option, known_flags, value_in
from vllm_triage.knowledge.spelling import name_for
from vllm_triage.knowledge.tables import table

Types = Sequence[str]


class Interface:
    """One release's. A *call* is named `SamplingParams` or `LLM.generate`."""

    def __init__(self, release: Release) -> None:
        self.release = release

    def home(self, name: str) -> str | None:
        """The module to import it from."""
        return self._get("homes", name)  # type: ignore[no-any-return]

    def importable(self) -> list[str]:
        return [name for name in table("interface")["homes"] if self.home(name)]

    def members(self, cls: str) -> dict[str, Types]:
        """The types of each attribute, and those that each method returns."""
        return self._under("members", cls)

    def parameters(self, call: str) -> dict[str, Types]:
        return self._under("parameters", call)

    def has_call(self, call: str) -> bool:
        return self._get("calls", call) is not None

    def positional(self, call: str) -> list[str]:
        return list((self._get("calls", call) or {}).get("positional", ()))

    def required(self, call: str) -> list[str]:
        return list((self._get("calls", call) or {}).get("required", ()))

    def engine_arguments(self) -> list[str]:
        """What `LLM(...)` hands on, beyond its own parameters."""
        flags = (each for each in known_flags() if describe_option(each).get("engine") is not False)
        return [name_for(each) for each in flags if has_option(self.release, each)]

    def _get(self, section: str, key: str) -> Any:
        return value_in(self.release, table("interface")[section].get(key, {}))

    def _under(self, section: str, owner: str) -> dict[str, Types]:
        keys = _by_owner(section).get(owner, {})
        return {name: types for name, key in keys.items() if (types := self._get(section, key))}


def lifetime(key: str) -> tuple[str, str | None] | None:
    """The release that brought a name, `Class.member` or `call(parameter)`, and the one that removed it."""
    section = "parameters" if "(" in key else "members" if "." in key else "homes"
    history = table("interface")[section].get(key)
    if not history:
        return None
    first, last = next(iter(history)), next(reversed(history))
    return first, None if history[last] else last


@cache
def _by_owner(section: str) -> dict[str, dict[str, str]]:
    owners: dict[str, dict[str, str]] = {}
    for key in table("interface")[section]:
        owner, _, name = key.rstrip(")").rpartition("(" if section == "parameters" else ".")
        owners.setdefault(owner, {})[name] = key
    return owners
