"""Run every check on a command, correct what is certain, and check the corrected command in its turn."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from vllm_triage.advice.edits import as_change
from vllm_triage.host.environment import secret_values
from vllm_triage.host.machine import Machine
from vllm_triage.knowledge.releases import Version
from vllm_triage.preflight.checks import (
    arguments,
    combinations,
    contents,
    files,
    model,
    packages,
    resources,
    values,
    variables,
)
from vllm_triage.preflight.command import Command, Results, read_command
from vllm_triage.preflight.correction import corrected
from vllm_triage.preflight.findings import finding_for
from vllm_triage.preflight.flaws import Flaw, Unchecked
from vllm_triage.preflight.launch import read_launch
from vllm_triage.preflight.result import CheckReport
from vllm_triage.preflight.shell import secrets_in, shell_text
from vllm_triage.preflight.target import find_target
from vllm_triage.redaction import Redactor
from vllm_triage.report import Finding
from vllm_triage.signatures.catalogue import Catalogue, builtin_catalogue

# Each round makes one correction to an option, and some options gather several old flags.
_MOST_ROUNDS = 12


def check(
    words: Sequence[str],
    *,
    version: str | None = None,
    environment: Mapping[str, str] | None = None,
    catalogue: Catalogue | None = None,
    machine: Machine | None = None,
) -> CheckReport:
    """`words` may begin with `NAME=value` or `env`. Raises InputError unless they start a vLLM server."""
    environment = os.environ if environment is None else environment
    machine = machine or Machine()
    launch = read_launch(words, environment)
    target = find_target(launch, version, machine)
    redactor = Redactor([*secret_values(words, environment), *secrets_in(read_command(launch, target))])
    record = _Record(catalogue or builtin_catalogue(), redactor)
    given = list(words)
    made: dict[str, Any] = {}
    for _ in range(_MOST_ROUNDS):
        command = read_command(read_launch(words, environment), target)
        this = _Round()
        record.unchecked = target.doubts()
        record.take(_spelling_flaws(command), command, this)
        # What a misspelt option seems to leave out or ask for is no further mistake.
        if not this.cures_a_problem:
            record.take(_other_flaws(command, machine), command, this, may_correct=not this.edits)
        before, words = list(words), corrected(command, this.edits, this.drop)
        if words == before:
            break
        made |= this.edits
    findings = record.findings.values()
    release = Version((target.release,), is_stated=True)
    return CheckReport(
        vllm_version=target.version and redactor.clean(target.version),
        problems=tuple(each for each in findings if each.fatal),
        warnings=tuple(each for each in findings if not each.fatal),
        unchecked=tuple(dict.fromkeys(redactor.clean(each.text) for each in record.unchecked)),
        changes=tuple(as_change(name, value, release, redactor) for name, value in made.items()),
        command=shell_text(words, redactor),
        is_changed=list(words) != given,
        is_corrected=not this.has_problem,
        words=tuple(words),
    )


def _spelling_flaws(command: Command) -> Results:
    for each in (arguments, values, variables):
        yield from each.flaws(command)


def _other_flaws(command: Command, machine: Machine) -> Results:
    yield from combinations.flaws(command)
    if not command.is_local:
        yield from resources.container_flaws(command)
        yield Unchecked(
            "The server runs in another environment, so its files, packages and machine were not checked."
        )
    elif not command.gap:
        for each in (files, contents, model, packages):
            yield from each.flaws(command)
        yield from resources.flaws(command, machine)


@dataclass
class _Round:
    """The corrections to one form of the command."""

    edits: dict[str, Any] = field(default_factory=dict)
    drop: set[int] = field(default_factory=set)
    has_problem: bool = False
    cures_a_problem: bool = False


@dataclass
class _Record:
    """All that the rounds have found, each thing once."""

    catalogue: Catalogue
    redactor: Redactor
    findings: dict[object, Finding] = field(default_factory=dict)
    unchecked: list[Unchecked] = field(default_factory=list)

    def take(self, results: Results, command: Command, this: _Round, may_correct: bool = True) -> None:
        for flaw in results:
            if isinstance(flaw, Unchecked):
                self.unchecked.append(flaw)
                continue
            finding, edits = finding_for(flaw, command, self.catalogue, self.redactor)
            self.findings.setdefault((flaw.text, flaw.place), finding)
            this.has_problem |= flaw.is_fatal
            if (
                may_correct
                and _is_certain(flaw, command)
                and (edits or flaw.drop)
                and not edits.keys() & this.edits.keys()
            ):
                this.edits |= edits
                this.drop.update(flaw.drop)
                this.cures_a_problem |= flaw.is_fatal


def _is_certain(flaw: Flaw, command: Command) -> bool:
    """A file is never edited, and a doubt is never acted on. A switch that counts as off is no doubt."""
    return not flaw.place and (flaw.is_fatal or (flaw.kind == "ignored" and command.target.is_exact))
