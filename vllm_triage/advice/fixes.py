"""Turn a signature's fixes into those that can work on this version, with these options."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Iterable, Mapping
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice import commands, fitting, platforms
from vllm_triage.advice.edits import Edits, as_change, current_value, is_given, remaining, value_text
from vllm_triage.causality.assessment import Assessment
from vllm_triage.knowledge.computed import calculation
from vllm_triage.knowledge.locations import is_local
from vllm_triage.knowledge.releases import (
    Release,
    describe_option,
    format_release,
    has_option,
    in_range,
    known_releases,
    parse_release,
)
from vllm_triage.knowledge.spelling import scalar
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.collection import RunSetup
from vllm_triage.parsing.facts.invocation import MASKED, Invocation
from vllm_triage.redaction import Redactor
from vllm_triage.report import Basis, Fix
from vllm_triage.signatures import patterns
from vllm_triage.signatures.matching import Match
from vllm_triage.signatures.model import Conditional, FixRule, Sentence, Table
from vllm_triage.signatures.templates import conditions_hold, fill

_LONGEST_VALUE = 300
_ASKS_FOR_A_VALUE = lazy.pattern(r"(?:Raise|Lower|Correct) `(?P<name>[\w-]+)`")


class Authored(str):
    """A value that a signature's author wrote, and so no log text."""


class Adviser:
    """Writes a signature's text and fixes with one failure's values."""

    def __init__(
        self, setup: RunSetup, values: dict[str, Any], redactor: Redactor, is_built_in: bool = True
    ) -> None:
        self._setup, self._values, self._redactor = setup, values, redactor
        platform = values.get("platform", "cuda")
        is_foreign = platform != "cuda" and platforms.is_foreign(platform, str(values.get("message")))
        self._is_built_in = is_built_in  # A user's signature is left as they wrote it.
        self._other_platform: str | None = platform if is_built_in and is_foreign else None
        self._is_offline = setup.values.get("entrypoint") == "offline"

    @classmethod
    def of(
        cls, failure: Assessment, match: Match | None, redactor: Redactor, more: Mapping[str, Any] = {}
    ) -> Adviser:
        """With the values of the run, the failure, and the match or step."""
        setup = failure.context.setup
        values = setup.values | failure.link.subject.values() | dict(more)
        if match:
            values |= match.captures
            values |= _table_row(match.signature.table, values)
            for name in match.signature.compute:
                results = calculation(name, failure.context.catalogue.compute_modules[name])(
                    values, setup.version
                )
                values |= {key: value for key, value in results.items() if value is not None}
        is_users = match and match.signature.id in failure.context.catalogue.user_ids
        return cls(setup, values, redactor, not is_users)

    def text(self, template: str) -> str | None:
        text = fill(" ".join(template.split()), self._values, self._in_prose)
        return commands.as_keywords(text) if text and self._is_offline else text

    def sentences(self, sentences: Iterable[Sentence]) -> list[str]:
        # A statement has no room for a hedge, so it must be true of every release that this may be.
        true = (each for each in sentences if self._releases(each) == list(self._setup.version.candidates))
        return [text for each in true if (text := self.text(each.text))]

    def fixes(self, rules: Iterable[FixRule], basis: Basis = "cure") -> list[Fix]:
        return distinct(filter(None, (self.fix(rule, basis) for rule in rules)))

    def fix(self, rule: FixRule, basis: Basis = "cure") -> Fix | None:
        """None where it can't work, or is made already. `basis` is for a rule that states none."""
        releases = self._releases(rule)
        rule = platforms.reworded(rule, self._other_platform) if self._other_platform else rule
        summary, edits = self.text(rule.summary), self._edits(rule)
        steps = [
            fill(step, self._values, lambda value: shlex.quote(self._shown(value))) for step in rule.steps
        ]
        if summary is None or edits is None or None in steps or any(map(_downloads_a_folder, steps)):
            return None
        for name, value in edits.items():
            if value is not None:
                releases = [each for each in releases if has_option(each, name, value)]
        releases = fitting.with_their_keys(releases, edits, self._setup) if self._is_built_in else releases
        machine_note = None
        if rule.upgrade_to:
            releases = [each for each in releases if each < parse_release(rule.upgrade_to)]
            if not steps and self._values.get("platform") in (None, "cuda"):  # Other builds are not on PyPI.
                install, machine_note = self._upgrade(rule.upgrade_to)
                steps = [install]
        if not releases:
            return None
        keyed = [name for name, value in edits.items() if isinstance(value, dict)]
        # vLLM hides an option that holds a secret, and a command would lose its other keys.
        is_hidden = any(current_value(name, self._setup) == MASKED for name in keyed)
        command, python, rebuilt_note = (None, None, None) if is_hidden else self._rewritten(edits)
        costs = [self.text(rule.caveat)] if rule.caveat else _costs(edits)
        caveats = [*costs, machine_note, self._version_note(releases, edits), rebuilt_note]
        if is_hidden or (keyed and not self._setup.invocation):
            caveats.append("Keep any other keys that you give this option.")
        return Fix(
            summary=summary,
            changes=tuple(
                as_change(name, value, self._setup.version, self._redactor) for name, value in edits.items()
            ),
            steps=tuple(filter(None, steps)),
            caveat=" ".join(filter(None, caveats)) or None,
            command=command,
            python=python,
            basis=rule.basis or basis,
        )

    def _upgrade(self, lowest: str) -> tuple[str | None, str | None]:
        """The command and its caveat. pip takes the newest release, whether or not the machine can run it."""
        from vllm_triage.advice.machines import is_own_build, outgrown

        wanted, note = f"vllm>={lowest}", None
        if machine := outgrown(self._values, self._setup.version):
            since = format_release(machine.since)
            lack = f"need {machine.needs}" if machine.needs else "do not run on this GPU"
            if parse_release(lowest) >= machine.since:
                return None, f"Its default builds {lack}."
            wanted, note = f"{wanted},<{since}", f"The default builds from {since} {lack}."
        return None if is_own_build(self._values) else f"pip install --upgrade '{wanted}'", note

    def _in_prose(self, value: Any) -> str:
        # A backtick from the log would end the code span that a template puts around it.
        return value if isinstance(value, Authored) else self._shown(value).replace("`", "'")

    def _shown(self, value: Any) -> str:
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return self._redactor.clean(" ".join(value_text(value).split()), _LONGEST_VALUE)

    def _releases(self, rule: Conditional) -> list[Release]:
        if not conditions_hold(rule, self._values):
            return []
        return [each for each in self._setup.version.candidates if in_range(each, rule.versions)]

    def _edits(self, rule: FixRule) -> dict[str, Any] | None:
        wanted: dict[str, Any] = dict.fromkeys(rule.remove)
        try:
            wanted |= self._filled(rule.set | rule.lower | rule.increase)
            wanted |= self._values[rule.changes_from] if rule.changes_from else {}
        except (KeyError, TypeError, ValueError):
            return None
        possible = platforms.effective(wanted, self._other_platform) if self._other_platform else wanted
        possible = fitting.for_the_model(possible, self._setup) if self._is_built_in else possible
        if wanted and not possible:
            return None
        edits = remaining(possible, rule, self._setup, self._values.get("phase"))
        if edits and self._is_built_in:
            return fitting.with_the_derived(edits, self._setup) or None
        return edits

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

    def _rewritten(self, edits: Edits) -> tuple[str | None, str | None, str | None]:
        invocation = self._setup.invocation
        if edits and self._is_offline:
            return None, commands.python_call(invocation, edits, self._redactor), None
        if not edits or not invocation or self._setup.values.get("entrypoint") != "server":
            return None, None, None
        in_file = self._file_note(invocation, edits)
        # No command can take back an option that its own --config file gives.
        dropped = (name for name, value in edits.items() if value is None and name[0] == "-")
        if "--config" in invocation.options and not all(is_given(name, invocation) for name in dropped):
            return None, None, in_file
        command = commands.shell_command(invocation, edits, self._setup.version, self._redactor)
        is_partial = command and invocation.origin == "engine-config"
        note = "The log gives only the engine's main options: add your others back, --api-key above all."
        return command, None, note if is_partial else in_file

    def _file_note(self, invocation: Invocation, edits: Edits) -> str | None:
        """The same edits as keys of the YAML file, for those options that may have come from it."""
        is_on_command_line = "--config" in invocation.options
        parts = [
            self._in_file(name, value)
            for name, value in edits.items()
            if name[:2] == "--" and not (is_on_command_line and is_given(name, invocation))
        ]
        file = invocation.config_file
        return f"In `{self._in_prose(file)}`, {' and '.join(parts)}." if file and parts else None

    def _in_file(self, flag: str, value: Any) -> str:
        """In a form that every release reads. Some ignore `false`, and all take a list for several words."""
        key = flag[2:]
        if value is None:
            return f"drop `{key}`"
        if value is False:
            return f"write `no-{key}: true` in place of any `{key}`"
        text = json.dumps(value)
        if describe_option(flag).get("kind") == "json" and isinstance(value, dict | list):
            text = "'{}'".format(text.replace("'", "''"))
        return f"write `{key}: {self._in_prose(text)}`"

    def _version_note(self, releases: list[Release], edits: Edits) -> str | None:
        version = self._setup.version
        if version.is_newer_than_known and any(describe_option(name) for name in edits):
            return f"Checked against vLLM {format_release(known_releases()[-1])}, which is older than yours."
        if len(releases) == len(version.candidates):
            return None
        later = [each for each in version.candidates if each > releases[-1]]
        bounds = [f"from {format_release(releases[0])}"] if releases[0] > version.candidates[0] else []
        bounds += [f"before {format_release(later[0])}"] if later else []
        is_built = version.is_stated or "vllm_version" in self._setup.values
        reason = "yours is a development build" if is_built else "the log gives no version"
        return f"Only for vLLM {' and '.join(bounds) or 'releases that have this option'}; {reason}."


def distinct(fixes: Iterable[Fix]) -> list[Fix]:
    """The first of those that do the same thing."""
    kept: dict[object, Fix] = {}
    for fix in fixes:
        if not any(_repeats(fix, earlier) for earlier in kept.values()):
            kept.setdefault((frozenset(fix.changes), fix.steps) if fix.changes else fix.summary, fix)
    return list(kept.values())


def _repeats(fix: Fix, earlier: Fix) -> bool:
    """Whether it only asks in words for what an earlier fix does, or says, about the same setting."""
    asked = None if fix.changes or fix.steps else _ASKS_FOR_A_VALUE.match(fix.summary)
    if not asked:
        return False
    is_set = any(each.action == "set" and asked["name"] == each.name for each in earlier.changes)
    return is_set or earlier.summary.startswith(asked[0])


def _costs(edits: Edits) -> list[str | None]:
    effects = table("option_effects")
    return list(
        dict.fromkeys(
            effects["removal_costs" if value in (None, False, "auto") else "costs"].get(name)
            for name, value in edits.items()
        )
    )


def _downloads_a_folder(step: str | None) -> bool:
    download = re.match(r"(?:hf|huggingface-cli) download '?([^\s']+)", step or "")
    return bool(download and is_local(download[1]))


def _table_row(table: Table | None, values: dict[str, Any]) -> dict[str, Any]:
    if not table or values.get(table.key) is None:
        return {}
    key = str(values[table.key])
    by_pattern = (
        row
        for name, row in table.rows.items()
        if name[:1] == "~" and patterns.search(name[1:], key, whole=True)
    )
    row = table.rows.get(key) or next(by_pattern, {})
    return {name: Authored(value) if isinstance(value, str) else value for name, value in row.items()}
