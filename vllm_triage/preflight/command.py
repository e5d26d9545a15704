"""A server's command, read as its release would read it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from vllm_triage.knowledge.nearest import as_switch
from vllm_triage.knowledge.spelling import value_at
from vllm_triage.preflight.config_file import read_config_file
from vllm_triage.preflight.conversion import converted, dotted_value
from vllm_triage.preflight.flaws import Flaw, Unchecked
from vllm_triage.preflight.launch import Launch
from vllm_triage.preflight.target import Target
from vllm_triage.preflight.words import Setting, read_settings

Results = Iterator[Flaw | Unchecked]


@dataclass
class Command:
    """`options` holds each flag's last value: converted, or as it was typed where vLLM would refuse it."""

    launch: Launch
    target: Target
    settings: list[Setting]
    options: dict[str, Any] = field(default_factory=dict)
    # Why the `--config` file's options are not among them.
    gap: Flaw | Unchecked | None = None

    @property
    def is_local(self) -> bool:
        return self.launch.executable is not None

    @property
    def is_serve(self) -> bool:
        return self.target.does("image_runs_serve") if self.launch.is_serve is None else self.launch.is_serve

    @property
    def positionals(self) -> list[Setting]:
        return [each for each in self.settings if not each.name and not each.place]

    @property
    def model(self) -> str | None:
        return self.positionals[0].words[0] if self.is_serve and self.positionals else self.text("--model")

    def value(self, name: str) -> Any:
        """Of a flag, a dotted key of a JSON option, or a variable."""
        return value_at(self.options, name) if name.startswith("-") else self.launch.variables.get(name)

    def text(self, name: str) -> str | None:
        return value if isinstance(value := self.value(name), str) and value else None

    def count(self, name: str) -> int | None:
        return value if type(value := self.value(name)) is int and value > 0 else None

    def is_on(self, variable: str) -> bool:
        return self.launch.variables.get(variable, "").strip().lower() in ("1", "true")


def read_command(launch: Launch, target: Target) -> Command:
    command = Command(launch, target, list(read_settings(launch.arguments, target.release)))
    _attach_switch_values(command)
    # vLLM looks for this very word, so `--config=FILE` is not read.
    path = next(
        (each.words[0] for each in command.settings if each.typed == "--config" and len(each.indexes) == 2),
        None,
    )
    if path is not None and not command.is_local:
        command.gap = Unchecked(f"The options in {path} were not read, nor checked against the others.")
    elif path is not None and isinstance(found := read_config_file(path, target), Flaw):
        command.gap = found
    elif path is not None and isinstance(found, list):
        command.settings[:0] = found
    dotted: dict[str, Any] = {}
    for setting in command.settings:
        if setting.takes and setting.keys and setting.words:
            dotted[setting.name] = _joined(
                dotted.get(setting.name), dotted_value(setting.keys, setting.words[0])
            )
        elif setting.takes:
            command.options[setting.name] = _value(setting)
    # Dotted keys are gathered into one object, which takes the place of any other value.
    command.options |= dotted
    return command


def _attach_switch_values(command: Command) -> None:
    """The `false` of `--enforce-eager false` belongs to no option, but is meant for that one."""
    for before, setting in zip(command.settings[:], command.settings[1:], strict=False):
        is_spare = len(command.positionals) + any(each.name == "--model" for each in command.settings) > 1
        is_switch = before.takes is not None and before.takes.words == "0" and not before.words
        if is_spare and is_switch and not setting.name and as_switch(setting.words[0]) is not None:
            before.words, before.indexes = setting.words, before.indexes + setting.indexes
            command.settings.remove(setting)


def _joined(current: Any, new: Any) -> Any:
    """Objects merge and lists grow, which is how `--flag.key+ item` works."""
    if isinstance(current, dict) and isinstance(new, dict):
        return current | {key: _joined(current.get(key), value) for key, value in new.items()}
    return current + new if isinstance(current, list) and isinstance(new, list) else new


def _value(setting: Setting) -> Any:
    assert setting.takes
    if setting.takes.types == ("bool",) or (setting.takes.words == "?" and not setting.words):
        return not setting.is_negated and as_switch("".join(setting.words)) is not False
    values = []
    for word in setting.words:
        try:
            values.append(converted(word, setting.takes))
        except ValueError:
            values.append(word)
    return values[0] if values and setting.takes.words in ("1", "?") else values
