"""The settings that the user gave and that the release has, and how to name and change each."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.edits import DROPPED, is_given
from vllm_triage.knowledge.accepted import Accepted, accepted
from vllm_triage.knowledge.checks import twin
from vllm_triage.knowledge.releases import (
    canonical_flag,
    default_as_json,
    describe_option,
    has_option,
    known_flags,
)
from vllm_triage.knowledge.spelling import flag_for, name_for
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.collection import RunSetup
from vllm_triage.parsing.facts.invocation import MASKED
from vllm_triage.redaction import is_secret_name

VARIABLE = lazy.pattern(r"[A-Z][A-Z\d]*(?:_[A-Z\d]+)+")
_PLACE = lazy.pattern(r"[/{]")
_DEEPEST_KEY = 4


class Settings:
    """A setting is a flag, a variable, or a JSON option's key, such as `--eplb-config.window_size`."""

    def __init__(self, setup: RunSetup) -> None:
        self._setup, self._invocation = setup, setup.invocation
        self.is_offline = setup.values.get("entrypoint") == "offline"
        self.is_complete = bool(setup.invocation and setup.invocation.shows_every_option)

    @cached_property
    def given(self) -> dict[str, Any]:
        """Each setting that the log shows, with every key of a JSON option."""
        values = self._setup.values
        variables = {name: value for name, value in values.items() if VARIABLE.fullmatch(name)}
        options = self._invocation.options if self._invocation else {}
        found = dict(
            pair for name, value in (variables | options).items() for pair in _with_keys(name, value)
        )
        return {name: value for name, value in found.items() if not is_secret_name(name) and value != MASKED}

    def accepted(self, name: str) -> Accepted | None:
        """By the newest release that this may be and that has the setting."""
        releases = reversed(self._setup.version.candidates)
        return next(filter(None, (accepted(release, name) for release in releases)), None)

    def default(self, name: str) -> Any:
        """None where the source does not state it."""
        return json.loads(default_as_json(self._setup.version.candidates[-1], name) or "null")

    def exists(self, name: str) -> bool:
        return bool(describe_option(name)) and any(
            has_option(release, name) for release in self._setup.version.candidates
        )

    def is_switch(self, name: str) -> bool:
        if name[0] == "-" and "." not in name:
            return describe_option(name).get("kind") == "switch"
        takes = self.accepted(name)
        return bool(takes and "bool" in takes.types)

    def is_usual(self, name: str) -> bool:
        """Whether the user asked for what vLLM would most likely choose anyway."""
        return name in self.given and self.given[name] == table("readers")["usual"].get(name)

    def is_negatable(self, flag: str) -> bool:
        return has_option(self._setup.version.candidates[-1], flag, False)

    def for_field(self, field: str, scope: str | None = None) -> str | None:
        """The setting behind a config field. `scope` is the JSON option that was being read, if any."""
        field = field.removeprefix("self.").removeprefix("vllm_config.")
        option, _, path = field.partition(".")
        if "." in path and (nested := f"{flag_for(option)}.{path}") in self.given:
            return nested
        parent, _, key = field.rpartition(".")
        scope = self.for_class(parent) if parent else scope
        if scope and (f"{scope}.{key}" in self.given or self.accepted(f"{scope}.{key}")):
            is_also_flag = self.exists(flag_for(key)) and key != "model"
            if (
                not is_also_flag
                or f"{scope}.{key}" in self.given
                or (scope in self.given and flag_for(key) not in self.given)
            ):
                return f"{scope}.{key}"
        if parent and not parent.lower().endswith(("config", "_args")) and parent != "args":
            return None
        if self.exists(flag := canonical_flag(flag_for(key))):
            return self.as_given(flag) if self._keys(key) else flag
        if "_" not in key:
            return None
        holders = self._keys(key)
        holders = holders or [name for each in self._json_options if self.accepted(name := f"{each}.{key}")]
        return holders[0] if len(holders) == 1 else None

    def as_given(self, name: str) -> str:
        """The key of a JSON option that gives the same field as a flag, where the user chose that way."""
        key = twin(self._setup.version.candidates[-1], name)
        is_chosen = key in self.given or name.startswith("--spec-")
        return key if key and is_chosen and name not in self.given else name

    def given_key(self, ending: str) -> str | None:
        return next(iter(self._keys(ending)), None)

    def decisive(self, name: str) -> str:
        """The setting that overrides this one in the run, or else itself."""
        effects = table("option_effects")
        shown = effects["overridden_when"].get(name)
        hidden = shown["by"] if shown and self._setup.values.get(shown["fact"]) else name
        return next((each for each in effects["overridden_by"].get(name, ()) if self.given.get(each)), hidden)

    def stronger_key(self, name: str) -> str:
        """Of a flag and a key that mean the same, the one that wins, if the user gave it."""
        key = table("option_effects")["shorthands"].get(name)
        if name.startswith("--additional-config."):  # vLLM copies such a flag over the key.
            key = flag_for(name.partition(".")[2])
        return key if key in self.given else name

    def holder(self, name: str, value: Any) -> str:
        """Where the flag has this value already, the key that overrides it, as a draft model's may."""
        keys = (key for key in self._keys(name_for(name)) if self.given[key] != value)
        return next(keys, name) if self.given.get(name) == value else name

    def for_class(self, name: str) -> str | None:
        """`KVTransferConfig` and `kv_transfer_config` give `--kv-transfer-config`."""
        plain = re.sub(r"[\W_]", "", name.lower())
        return next((each for each in self._json_options if each.replace("-", "") == plain), None)

    def spelled(self, name: str) -> str:
        """As the user would write it, in backticks."""
        flag, _, key = name.partition(".")
        whole = name_for(flag) if self.is_offline and flag[0] == "-" else flag
        return f"`{key}` in `{whole}`" if key else f"`{whole}`"

    def setting(self, name: str, value: Any) -> dict[str, Any]:
        """The edits that give a setting this value."""
        if name[0] != "-":
            return {name: int(value) if isinstance(value, bool) else value}
        flag, *keys = name.split(".")
        if isinstance(value, dict):  # A key that the new value has one level down is moved there.
            inner = (key for each in value.values() if isinstance(each, dict) for key in each)
            value = {key: DROPPED for key in inner if f"{name}.{key}" in self.given} | value
        if self._invocation and name in self._invocation.options:
            return {name: value}
        for key in reversed(keys):
            value = {key: value}
        return {flag: value}

    def dropping(self, name: str) -> dict[str, Any] | None:
        """The edits that take a setting out; None where the user has not got it, or must keep it."""
        if name in table("readers")["protective"] or is_secret_name(name):
            return None
        invocation = self._invocation
        if name[0] != "-" or (invocation and is_given(name, invocation)):
            return {name: None}
        if "." not in name:
            return None if self.is_complete else {name: None}
        is_required = name in table("option_effects")["required_keys"]
        if name not in self.given or is_required or self.may_be_needed(name):
            return None
        holder, _, last = name.rpartition(".")
        if list(self.given.get(holder, ())) == [last]:  # vLLM takes an empty holder for one that is set.
            return self.dropping(holder)
        return self.setting(name, DROPPED)

    def may_be_needed(self, name: str) -> bool:
        """No table has the keys of an extra config, and one that gives a place can seldom be left out."""
        holder, value = name.rpartition(".")[0], self.given.get(name)
        is_extra = holder.endswith(("extra-config", "extra_config"))
        return is_extra and isinstance(value, str) and _PLACE.search(value) is not None

    def _keys(self, ending: str) -> list[str]:
        return [name for name in self.given if name.endswith(f".{ending}")]

    @cached_property
    def _json_options(self) -> list[str]:
        return [
            each for each in known_flags() if describe_option(each)["kind"] == "json" and self.exists(each)
        ]


def _with_keys(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    yield name, value
    if isinstance(value, dict) and name.count(".") < _DEEPEST_KEY:
        for key, item in value.items():
            if re.fullmatch(r"[A-Za-z_]\w{0,80}", key):
                yield from _with_keys(f"{name}.{key}", item)
