"""Turn a signature's fixes into those that can work on this version, with these options."""

from __future__ import annotations

import shlex
from collections.abc import Iterable
from typing import Any

from vllm_triage.advice import commands
from vllm_triage.knowledge.computed import number
from vllm_triage.knowledge.releases import (
    Release,
    describe_option,
    format_release,
    has_option,
    in_range,
    known_releases,
    parse_release,
)
from vllm_triage.knowledge.spelling import merged, scalar
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.collection import RunSetup
from vllm_triage.redaction import Redactor
from vllm_triage.report import Change, Fix
from vllm_triage.signatures.model import Conditional, FixRule, Sentence
from vllm_triage.signatures.templates import conditions_hold, fill, value_name

_LONGEST_VALUE = 300


class Authored(str):
    """A value that a signature's author wrote, and so no log text."""


class Adviser:
    """Writes a signature's text and fixes with one failure's values."""

    def __init__(self, setup: RunSetup, values: dict[str, Any], redactor: Redactor) -> None:
        self._setup, self._values, self._redactor = setup, values, redactor

    def text(self, template: str) -> str | None:
        return fill(" ".join(template.split()), self._values, self._in_prose)

    def sentences(self, sentences: Iterable[Sentence]) -> list[str]:
        # A statement has no room for a hedge, so it must be true of every release that this may be.
        true = (each for each in sentences if self._releases(each) == list(self._setup.version.candidates))
        return [text for each in true if (text := self.text(each.text))]

    def fixes(self, rules: Iterable[FixRule]) -> list[Fix]:
        distinct: dict[object, Fix] = {}
        for fix in filter(None, map(self._fix, rules)):
            distinct.setdefault((fix.changes, fix.steps) if fix.changes else fix.summary, fix)
        return list(distinct.values())

    def _in_prose(self, value: Any) -> str:
        # A backtick from the log would end the code span that a template puts around it.
        return value if isinstance(value, Authored) else self._shown(value).replace("`", "'")

    def _shown(self, value: Any) -> str:
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return self._redactor.clean(" ".join(commands.value_text(value).split()), _LONGEST_VALUE)

    def _releases(self, rule: Conditional) -> list[Release]:
        if not conditions_hold(rule, self._values):
            return []
        return [each for each in self._setup.version.candidates if in_range(each, rule.versions)]

    def _fix(self, rule: FixRule) -> Fix | None:
        releases = self._releases(rule)
        summary, edits = self.text(rule.summary), self._edits(rule)
        steps = [
            fill(step, self._values, lambda value: shlex.quote(self._shown(value))) for step in rule.steps
        ]
        if summary is None or edits is None or None in steps:
            return None
        for name, value in edits.items():
            if value is not None:
                releases = [each for each in releases if has_option(each, name, value)]
        if rule.upgrade_to:
            releases = [each for each in releases if each < parse_release(rule.upgrade_to)]
            if not steps and self._values.get("platform") in (None, "cuda"):  # Other builds are not on PyPI.
                steps = [f"pip install --upgrade 'vllm>={rule.upgrade_to}'"]
        if not releases:
            return None
        costs = (
            [self.text(rule.caveat)]
            if rule.caveat
            else [
                table("option_effects")["costs"].get(name)
                for name in edits
                if edits[name] not in (None, False, "auto")
            ]
        )
        command, python, rebuilt_note = self._rewritten(edits)
        caveats = [*costs, self._version_note(releases, edits), rebuilt_note]
        return Fix(
            summary=summary,
            changes=tuple(self._change(name, value) for name, value in edits.items()),
            steps=tuple(filter(None, steps)),
            caveat=" ".join(filter(None, caveats)) or None,
            command=command,
            python=python,
        )

    def _edits(self, rule: FixRule) -> dict[str, Any] | None:
        """What is left to change; None where the fix can't be made, or is made already."""
        wanted: dict[str, Any] = dict.fromkeys(rule.remove)
        try:
            wanted |= self._filled(rule.set | rule.lower | rule.increase)
            wanted |= self._values[rule.changes_from] if rule.changes_from else {}
        except (KeyError, TypeError, ValueError):
            return None
        edits = {}
        for name, value in wanted.items():
            current = self._current(name)
            value = merged(current, value)
            if self._is_needed(name, value, rule) or (value is None and rule.changes_from):
                edits[name] = value
        for name, value in edits.items():
            overriding = (
                each
                for each in table("option_effects")["overridden_by"].get(name, ())
                if wanted.get(each, True) is not None
            )
            # The check for free memory at start-up reads the utilization, whatever then sizes the cache.
            is_read_anyway = name in rule.lower and self._values.get("phase") == "starting-devices"
            if value is not None and not is_read_anyway and any(self._current(each) for each in overriding):
                return None
            if self._is_offline and describe_option(name).get("engine") is False:
                return None
        return edits if edits or not wanted else None

    def _filled(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._filled(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._filled(item) for item in value]
        if not isinstance(value, str):
            return value
        text = fill(value, self._values, self._shown)
        if text is None:
            raise KeyError(value)
        return text if text == value else scalar(text)

    def _current(self, name: str) -> Any:
        return self._setup.values.get(value_name(name))

    def _is_needed(self, name: str, value: Any, rule: FixRule) -> bool:
        current = self._current(name)
        if value is None:
            invocation = self._setup.invocation
            if (
                name[0] != "-"
                or not invocation
                or not invocation.is_whole
                or invocation.origin == "engine-config"
            ):
                return name[0] != "-" or current is not False
            return any(flag.partition(".")[0] == name for flag in invocation.options)
        now, new = number({name: current}, name), number({name: value}, name)
        if now is not None and new is not None and now >= 0:
            return now > new if name in rule.lower else now < new if name in rule.increase else now != new
        return str(current) != str(value)

    @property
    def _is_offline(self) -> bool:
        return self._setup.values.get("entrypoint") == "offline"

    def _change(self, name: str, value: Any) -> Change:
        if value is False and name[0] == "-":
            name, value = f"--no-{name[2:]}", True
        value = commands.in_release_syntax(name, value, self._setup.version)
        return Change(
            action="remove" if value is None else "set",
            kind="option" if name[0] == "-" else "variable",
            name=name,
            value=None
            if value is None or value is True
            else self._redactor.clean(commands.value_text(value)),
        )

    def _rewritten(self, edits: dict[str, Any]) -> tuple[str | None, str | None, str | None]:
        invocation = self._setup.invocation
        if edits and self._is_offline:
            return None, commands.python_call(invocation, edits, self._redactor), None
        if not edits or not invocation or self._setup.values.get("entrypoint") != "server":
            return None, None, None
        command = commands.shell_command(invocation, edits, self._setup.version, self._redactor)
        is_partial = command and invocation.origin == "engine-config"
        note = "The log gives only the engine's main options: add your others back, --api-key above all."
        return command, None, note if is_partial else None

    def _version_note(self, releases: list[Release], edits: dict[str, Any]) -> str | None:
        version = self._setup.version
        if version.is_newer_than_known and any(describe_option(name) for name in edits):
            return f"Checked against vLLM {format_release(known_releases()[-1])}, which is older than yours."
        if len(releases) == len(version.candidates):
            return None
        later = [each for each in version.candidates if each > releases[-1]]
        bounds = [f"from {format_release(releases[0])}"] if releases[0] > version.candidates[0] else []
        bounds += [f"before {format_release(later[0])}"] if later else []
        reason = "yours is a development build" if version.is_stated else "the log gives no version"
        return f"Only for vLLM {' and '.join(bounds) or 'releases that have this option'}; {reason}."
