"""One form of the user's command, with its real words. Nothing here is fit to be shown."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, reduce
from typing import Any

from vllm_triage.advice.edits import edits_of, value_text
from vllm_triage.knowledge.spelling import merged
from vllm_triage.preflight.command import read_command
from vllm_triage.preflight.correction import corrected
from vllm_triage.preflight.launch import after_variables, read_launch
from vllm_triage.preflight.target import Target
from vllm_triage.redaction import REDACTED
from vllm_triage.report import Change

DEFAULT_PORT = 8000


class LostSecretError(ValueError):
    """A change holds a redacted value, and the command does not tell what that stood for."""


class Variant:
    """The words, and what vLLM would make of them. `inherited` is the environment that they start from."""

    def __init__(self, words: Sequence[str], inherited: Mapping[str, str], target: Target) -> None:
        self.words, self._inherited = tuple(words), inherited
        self.command = read_command(read_launch(words, inherited), target)
        self.variables = self.command.launch.variables

    @property
    def arguments(self) -> tuple[str, ...]:
        """To run with `variables`, which so stay out of the process table."""
        return self.words[after_variables(self.words, {}) :]

    @property
    def stated_variables(self) -> dict[str, str]:
        stated: dict[str, str] = {}
        after_variables(self.words, stated)
        return stated

    @property
    def address(self) -> tuple[str, int]:
        port = self.command.count("--port") or DEFAULT_PORT
        return self.command.text("--host") or "", port

    @cached_property
    def options(self) -> dict[str, Any]:
        """By each flag's own name, in the user's order; also those that the release lacks."""
        return {
            each.name: self.command.options.get(each.name, " ".join(each.words) or True)
            for each in self.command.settings
            if each.name and each.name != "--model"
        }

    @cached_property
    def settings(self) -> dict[str, str]:
        """The model, each option, each key of a JSON option, and each variable."""
        options = {"--model": self.command.model or "", **self.options}
        return {**dict(_flattened(options)), **self.variables}

    def with_words(self, words: Sequence[str]) -> Variant:
        return Variant(words, self._inherited, self.command.target)

    def changed(self, changes: Iterable[Change]) -> Variant:
        """Every other word stays as it was typed, and where it was."""
        edits: dict[str, Any] = {}
        for name, value in edits_of(changes).items():
            flag, *keys = name.split(".")
            current = edits.get(flag, self.options.get(flag, self.variables.get(flag)))
            if keys:
                value = _with_key(current, keys, value)
            elif any(each.name == flag and each.keys for each in self.command.settings):
                value = merged(current, value)  # Advice does not repeat the keys of `--flag.key value`.
            edits[flag] = _unredacted(value, current)
        return self.with_words(corrected(self.command, edits, ()))

    def differences(self, other: Variant) -> dict[str, Any]:
        """The edits that lead from this to the other."""
        old, new = self.options | self.variables, other.options | other.variables
        return {name: new.get(name) for name in {**old, **new} if old.get(name) != new.get(name)}


def _flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield f"{prefix}{key}", "{}"
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value_text(value)


def _with_key(current: Any, keys: list[str], value: Any) -> Any:
    if value is not None:
        return merged(current, reduce(lambda inner, key: {key: inner}, reversed(keys), value))
    if not isinstance(current, dict) or keys[0] not in current:
        return current
    rest = {key: item for key, item in current.items() if key != keys[0]}
    return current | {keys[0]: _with_key(current[keys[0]], keys[1:], None)} if keys[1:] else rest


def _unredacted(value: Any, current: Any) -> Any:
    """Advice repeats the user's own keys of a JSON option, but not their secrets."""
    if REDACTED not in json.dumps(value, default=str):
        return value
    if not isinstance(value, dict) or not isinstance(current, dict):
        raise LostSecretError
    return {
        key: current[key]
        if key in current and not isinstance(item, dict) and REDACTED in value_text(item)
        else _unredacted(item, current.get(key))
        for key, item in value.items()
    }
