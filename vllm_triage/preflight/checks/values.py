"""Values of the wrong type, outside their choices or out of range, and keys that a JSON option lacks."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from vllm_triage.advice.edits import value_text
from vllm_triage.knowledge.accepted import Accepted, accepted
from vllm_triage.knowledge.nearest import as_switch, nearest_accepted, nearest_key
from vllm_triage.knowledge.releases import has_option
from vllm_triage.knowledge.tables import table
from vllm_triage.preflight import conversion
from vllm_triage.preflight.command import Command, Results
from vllm_triage.preflight.flaws import Flaw
from vllm_triage.preflight.words import Setting

_LONGEST_QUOTATION = 80


def flaws(command: Command) -> Results:
    last = {each.name: each for each in command.settings}
    for setting in command.settings:
        if not setting.takes:
            continue
        takes = with_limits(setting.name, setting.takes)
        found = list(_word_flaws(setting, takes, command))
        # The parser reads every occurrence of a flag, and the engine only the last.
        is_last = setting is last[setting.name]
        if is_last and not found:
            found += _value_flaws(setting.name, command.options[setting.name], takes, command)
        yield from (replace(each, place=setting.place, edits=each.edits if is_last else {}) for each in found)


def refused_value(name: str, given: Any, takes: Accepted, is_fatal: bool, error: str | None = None) -> Flaw:
    """With the correction, where only one value can be meant."""
    text = f"{given:g}" if isinstance(given, float) else value_text(given)
    meant = _meant(name, given, takes)
    shown = text if len(text) <= _LONGEST_QUOTATION else f"{text[:_LONGEST_QUOTATION]}…"
    return Flaw(
        text=f"{name} does not take `{shown}`" if text else f"{name} has no value",
        is_fatal=is_fatal,
        error=error,
        kind="value",
        setting=name,
        given=shown or None,
        wanted=conversion.described(takes) or None,
        edits={} if meant is None else {name: meant},
    )


def _meant(name: str, given: Any, takes: Accepted) -> Any:
    meant = nearest_accepted(name, given, takes)
    return meant if takes.is_open or conversion.is_listed(meant, takes) else None


def _word_flaws(setting: Setting, takes: Accepted, command: Command) -> Iterator[Flaw]:
    """What the argument parser refuses."""
    name, target = setting.name, command.target
    prefix = f"error: argument {name}: "
    if takes.words == "0" and setting.keys:
        yield refused_value(name, command.options[name], takes, target.is_exact)
    elif takes.words == "0" and setting.words:
        yield _switch_with_value(setting, command)
    elif not setting.words and (setting.keys or takes.words not in ("0", "?", "*")):
        yield refused_value(name, "", takes, target.is_exact, prefix + "expected one argument")
    elif takes.types != ("bool",):
        for word in [json.dumps(command.options[name])] if setting.keys else setting.words:
            if flaw := _word_flaw(name, word, takes, command):
                yield flaw if takes.words == "1" and not setting.keys else replace(flaw, edits={})


def _word_flaw(name: str, word: str, takes: Accepted, command: Command) -> Flaw | None:
    target, prefix = command.target, f"error: argument {name}: "
    try:
        value = conversion.converted(word, takes)
    except ValueError:
        if "object" not in takes.types:
            return refused_value(
                name, word, takes, target.is_exact, None if word else prefix + "expected one argument"
            )
        return refused_value(name, word, takes, target.is_exact, f"{prefix}invalid loads value: {word!r}")
    if name == "--lora-modules" and value and conversion.adapter_path(word) is None:
        flaw = refused_value(name, word, takes, target.is_exact)
        return replace(flaw, wanted="NAME=PATH, or a JSON object with a name and a path")
    if not takes.is_open and not conversion.is_listed(value, takes):
        error = f"{prefix}invalid choice: {word!r} (choose from {', '.join(takes.choices)})"
        is_plain = re.fullmatch(r"[\w.-]+", word)
        return refused_value(name, word, takes, target.knows_every_name(True), error if is_plain else None)
    if "list" not in takes.types and "object" in takes.types and not conversion.has_type(value, takes):
        return refused_value(name, word, takes, target.is_exact)
    return None


def _switch_with_value(setting: Setting, command: Command) -> Flaw:
    name, word = setting.name, setting.words[0]
    meant = as_switch(word)
    edits: dict[str, Any] = {}
    if meant is not None:
        is_on = meant != setting.is_negated
        edits[name] = is_on if is_on or has_option(command.target.release, name, False) else None
    is_joined = len(setting.indexes) == 1
    error = (
        f"argument {name}: ignored explicit argument {word!r}"
        if is_joined
        else f"unrecognized arguments: {word}"
    )
    return Flaw(
        text=f"{setting.typed} is a switch, and is given `{word}`",
        is_fatal=command.target.is_exact,
        error=f"error: {error}",
        edits=edits,
    )


def _value_flaws(name: str, value: Any, takes: Accepted, command: Command) -> Iterator[Flaw]:
    """What the config classes and the registries refuse."""
    if isinstance(value, dict) and takes.fields:
        yield from _object_flaws(name, value, takes, command)
    elif takes.is_open and takes.choices and isinstance(value, str):
        yield from unlisted(name, value, takes, command)
    elif not conversion.is_within_bounds(value, takes):
        yield refused_value(name, value, takes, command.target.is_exact and not takes.is_conditional)


def unlisted(name: str, value: str, takes: Accepted, command: Command) -> Iterator[Flaw]:
    """For a value that the parser lets pass, though the release does not list it."""
    lookups = table("preflight")["lookups"]
    lookup = lookups.get(name, lookups.get(takes.registry))
    rules = lookup or {}
    takes = replace(takes, any_case=rules.get("any_case", lookup is None), is_open=False)
    is_extended = any(map(command.value, rules.get("extended_by", ())))
    if (
        is_extended
        or re.fullmatch(f"(?i)|{rules.get('also', '')}", value)
        or conversion.is_listed(value, takes)
    ):
        return
    error = rules.get("error", "").format(given=value, choices=", ".join(takes.choices))
    flaw = refused_value(name, value, takes, False, error or None)
    # `fp8_acme` is more likely a plugin's name than a slip for `fp8`.
    is_slip = any(not value.lower().startswith(f"{meant}_".lower()) for meant in flaw.edits.values())
    is_read = lookup is not None and ("read_with" not in rules or bool(command.value(rules["read_with"])))
    if lookup is not None or is_slip:
        is_fatal = is_read and command.target.knows_every_name(is_slip)
        yield replace(flaw, is_fatal=is_fatal, edits=flaw.edits if is_slip else {})


def with_limits(name: str, takes: Accepted) -> Accepted:
    return replace(takes, **table("preflight")["limits"].get(name, {}))


def _object_flaws(name: str, value: dict[str, Any], takes: Accepted, command: Command) -> Iterator[Flaw]:
    target = command.target
    # A class that ignores unknown keys may not check types either.
    is_strict = target.is_exact and not takes.is_open
    for key, item in value.items():
        field = f"{name}.{key.replace('-', '_')}"
        inner = accepted(target.release, field)
        if inner is None:
            if not key.startswith("_"):
                yield _unknown_key(name, key, value, takes, is_strict)
            continue
        if conversion.has_type(item, inner) and (inner.is_open or conversion.is_listed(item, inner)):
            found = list(_value_flaws(field, item, inner, command))
        else:
            found = [refused_value(field, json.dumps(item) if item in (None, "") else item, inner, True)]
        for flaw in found:
            edits = {name: value | {key: flaw.edits[field]}} if flaw.edits else {}
            yield replace(flaw, is_fatal=flaw.is_fatal and (is_strict or bool(inner.registry)), edits=edits)


def _unknown_key(name: str, key: str, value: dict[str, Any], takes: Accepted, is_fatal: bool) -> Flaw:
    unused = [each for each in takes.fields if each not in value]
    meant = nearest_key(key, unused)
    return Flaw(
        text=f"{name} has no key `{key}`",
        is_fatal=is_fatal,
        kind="key",
        setting=name,
        given=key,
        wanted=meant,
        edits={name: {meant if each == key else each: item for each, item in value.items()}} if meant else {},
    )
