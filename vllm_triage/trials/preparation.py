"""All that comes before the first start: refuse what is unsafe, and make the certain corrections."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from vllm_triage.advice.edits import as_change
from vllm_triage.errors import InputError
from vllm_triage.host.environment import secret_values
from vllm_triage.host.machine import Machine
from vllm_triage.knowledge.releases import Version, describe_option
from vllm_triage.preflight.checking import check
from vllm_triage.preflight.launch import read_launch
from vllm_triage.preflight.shell import secrets_in, shell_text
from vllm_triage.preflight.target import find_target
from vllm_triage.redaction import REDACTED, Redactor, is_secret_name
from vllm_triage.report import Change, Finding, Fix
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.trials.moves import Moves
from vllm_triage.trials.port import is_free
from vllm_triage.trials.result import LeftStep
from vllm_triage.trials.safety import objection, refusal
from vllm_triage.trials.variant import Variant

_NO_SERVER = (
    "cannot rewrite this command's options: expected `vllm serve …` or "
    "`python -m vllm.entrypoints.openai.api_server …`, and not a script or a shell's line"
)


class Preparation:
    """The command as `given`, and its `base` for the search. Raises InputError for one that is refused."""

    def __init__(self, words: Sequence[str], environment: Mapping[str, str], catalogue: Catalogue) -> None:
        try:
            launch = read_launch(words, environment)
        except InputError:
            raise InputError(_NO_SERVER) from None
        self.given = self.base = Variant(words, environment, find_target(launch, None, Machine()))
        if reason := refusal(self.given):
            raise InputError(f"will not start this command: {reason}")
        if not is_free(*self.given.address):
            raise InputError(
                f"port {self.given.address[1]} is taken: stop what listens there, or give another `--port`"
            )
        self.secrets = [*secret_values(words, environment), *_secrets_in(self.given)]
        self.redactor = Redactor(self.secrets)
        # A problem that no start is needed for, and the steps for it that are the user's.
        self.obstacle: Finding | None = None
        self.left: list[LeftStep] = []
        self.checked = check(words, environment=environment, catalogue=catalogue)
        corrected = self.given.with_words(self.checked.words)
        if reason := objection(self.given, corrected):
            self._leave(corrected, reason)
        else:
            self.base = corrected
        self.moves = Moves(self.given, self.base, self.redactor)
        if not self.obstacle and not self.checked.is_corrected:
            self._weigh(check(corrected.words, environment=environment, catalogue=catalogue).problems)

    def shown(self, variant: Variant) -> str:
        return shell_text(variant.words, self.redactor)

    def changes(self, variant: Variant) -> tuple[Change, ...]:
        """From the given command, and fit to be shown."""
        version = Version((self.given.command.target.release,), is_stated=True)
        return tuple(
            as_change(name, REDACTED if value and is_secret_name(name) else value, version, self.redactor)
            for name, value in self.given.differences(variant).items()
        )

    def _leave(self, corrected: Variant, reason: str) -> None:
        """Without this correction, the server would not start, or not as the user meant it to."""
        self.obstacle = next(iter((*self.checked.problems, *self.checked.warnings)))
        fix = Fix(summary="Correct the command.", command=self.shown(corrected), basis="cure")
        self.left = [LeftStep(fix=fix, reason=reason, failure=self.obstacle.title)]
        self.obstacle = replace(self.obstacle, fixes=())

    def _weigh(self, problems: Sequence[Finding]) -> None:
        for problem in problems:
            if problem.fixes and (reason := self._why_typo_stays(problem)):
                self.obstacle = replace(problem, fixes=())
                self.left = [LeftStep(fix=problem.fixes[0], reason=reason, failure=problem.title)]
                return
            outcome, left = self.moves.outcome(problem, None, self.base)
            if outcome.is_beyond_options and not outcome.advice:
                self.obstacle, self.left = problem, left
                return

    def _why_typo_stays(self, problem: Finding) -> str | None:
        """No start gets past an unknown flag that may be neither corrected nor dropped, such as a key's."""
        unknown = (
            flag
            for flag in self.base.options
            if not describe_option(flag) and flag in problem.message.split()
        )
        dropped = (
            self.base.changed((Change(action="remove", kind="option", name=flag),)) for flag in unknown
        )
        return next(filter(None, (objection(self.given, each) for each in dropped)), None)


def _secrets_in(variant: Variant) -> Iterator[str]:
    yield from secrets_in(variant.command)
    for name, value in variant.settings.items():
        if name[0] == "-" and "." in name and is_secret_name(name.rpartition(".")[2]):
            yield value
