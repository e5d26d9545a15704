"""Make corrections to a command, and leave every other word of it as it was typed."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from vllm_triage.advice.commands import option_words
from vllm_triage.advice.edits import Edits, value_text
from vllm_triage.knowledge.releases import Version
from vllm_triage.preflight.command import Command
from vllm_triage.preflight.launch import ASSIGNMENT, Launch


def corrected(command: Command, edits: Edits, drop: Collection[int]) -> list[str]:
    variables = {name: value for name, value in edits.items() if not name.startswith("-")}
    options = {name: value for name, value in edits.items() if name.startswith("-")}
    return [*_program(command.launch, variables), *_arguments(command, options, drop)]


def _arguments(command: Command, edits: Edits, drop: Collection[int]) -> Iterator[str]:
    version = Version((command.target.release,), is_stated=True)
    new = {name: option_words(name, value, version) for name, value in edits.items() if value is not None}
    slots = [[] if index in drop else [word] for index, word in enumerate(command.launch.arguments)]
    replaced = [each for each in command.settings if each.name in edits]
    if "--model" in new and command.is_serve:
        yield new.pop("--model")[1]
        replaced += command.positionals[:1]
    for setting in replaced:
        for index in setting.indexes:
            slots[index] = []
    # A flag keeps its place, and a successor takes that of the flag which it replaces.
    places = {each.name: each.indexes[0] for each in reversed(replaced) if each.indexes}
    last = None
    for name in edits:
        last = places.get(name, last)
        words = new.get(name, [])
        # A list would swallow a model that follows it.
        if last is None or isinstance(edits[name], list):
            slots.append(words)
        else:
            slots[last] += words
    for slot in slots:
        yield from slot


def _program(launch: Launch, edits: Edits) -> list[str]:
    if not edits:
        return launch.program
    assignments = [f"{name}={value_text(value)}" for name, value in edits.items() if value is not None]
    if launch.options_start is not None:
        start = launch.options_start
        added = [word for each in assignments for word in ("-e", each)]
        return [*launch.program[:start], *added, *_without_variables(launch.program[start:], edits)]
    # A variable is corrected where it stands, since `sudo` passes on only those that follow it.
    program, inherited = [], dict(edits)
    for word in launch.program:
        name = word.partition("=")[0]
        if not ASSIGNMENT.match(word) or name not in edits:
            program.append(word)
        elif edits[name] is not None:
            program.append(f"{name}={value_text(edits[name])}")
            inherited.pop(name, None)
    unset = [word for name, value in inherited.items() if value is None for word in ("-u", name)]
    added = [each for each in assignments if each.partition("=")[0] in inherited]
    return ["env", *unset, *added, *program] if inherited or ASSIGNMENT.match(program[0]) else program


def _without_variables(words: Sequence[str], names: Collection[str]) -> list[str]:
    kept: list[str] = []
    for word in words:
        if kept[-1:] in (["-e"], ["--env"]) and word.partition("=")[0] in names:
            kept.pop()
        elif not any(word.startswith((f"--env={name}=", f"-e{name}=")) for name in names):
            kept.append(word)
    return kept
