"""Say why vLLM refused an option's name, and what to write instead."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any

from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.nearest import nearest_name
from vllm_triage.knowledge.releases import (
    Version,
    canonical_flag,
    describe_option,
    has_option,
    known_flags,
    parse_release,
)
from vllm_triage.knowledge.spelling import flag_for, merged, name_for, scalar
from vllm_triage.knowledge.tables import table
from vllm_triage.redaction import SECRET_NAME

# Word processors and web pages turn `--` into an en or em dash.
_FLAG = re.compile(r"(?:--?|[\u2013\u2014]-?)[A-Za-z][\w.-]{0,80}", re.ASCII)
_MOST_FLAGS = 20
_MOST_EXPLAINED = 3


@dataclass
class _Refusal:
    """`reason` continues a sentence that begins with the option's name."""

    reason: str
    successor: str | None = None
    # None where the value has to be carried over by hand.
    replacement: dict[str, Any] | None = field(default_factory=dict)
    added_in: str | None = None
    is_valid: bool = False


@provides("flag_reasons", "flag_changes", "flag_carry_over", "flag_release", "flag_pin", "stray_words")
def unrecognized_flags(values: Values, version: Version) -> Results:
    stray, given = _split(str(values.get("message", "")).partition("unrecognized arguments:")[2])
    refusals = {flag: _refusal(flag, words, version) for flag, words in given.items()}
    reasons = [f"{flag} {refusal.reason}." for flag, refusal in refusals.items()]
    if len(reasons) > _MOST_EXPLAINED:
        reasons[_MOST_EXPLAINED:] = [f"{len(reasons) - _MOST_EXPLAINED} more were refused as well."]
    wrong = {flag: refusal for flag, refusal in refusals.items() if not refusal.is_valid}
    changes: dict[str, Any] = dict.fromkeys(wrong)
    for refusal in wrong.values():
        changes = merged(changes, refusal.replacement or {})
    by_hand = [f"{flag} to {each.successor}" for flag, each in wrong.items() if each.replacement is None]
    release = max(
        (each.added_in for each in wrong.values() if each.added_in), key=parse_release, default=None
    )
    # Dropping a misspelt --api-key would open the server, and respelling it would print the key.
    has_secret = any(re.search(rf"(?:{SECRET_NAME})$", name) for name in changes)
    return {
        "flag_reasons": " ".join(reasons) or None,
        "flag_changes": None if has_secret else changes or None,
        "flag_carry_over": ", ".join(by_hand) or None,
        "flag_release": release,
        "flag_pin": release and f"vllm>={release}",
        "stray_words": " ".join(stray) or None,
    }


@provides("keyword_reason", "keyword_successor", "keyword_release", "keyword_forms")
def unrecognized_keyword(values: Values, version: Version) -> Results:
    flag = flag_for(str(values.get("keyword", "")))
    refusal = _refusal(flag, [], version)
    if release := _history(flag).get("keyword_until"):
        refusal = _removal(flag, [], release)
    elif describe_option(flag).get("engine") is False:
        refusal = _Refusal("is an option of the API server, and not of the engine")
    elif refusal.is_valid:
        return {}
    return {
        "keyword_reason": re.sub(r"--[\w-]+", lambda found: name_for(found[0]), refusal.reason),
        "keyword_successor": refusal.successor and name_for(refusal.successor),
        "keyword_release": refusal.added_in,
        "keyword_forms": _new_forms(flag) if refusal.successor else None,
    }


def _new_forms(flag: str) -> str | None:
    """The error does not give the argument's value, so say what each of them has become."""
    history = _history(flag)
    key = history.get("successor", "").partition(".")[2]
    if key:
        return f"{name_for(history['successor'].partition('.')[0])}={{{key!r}: ...}}"
    values: dict[str, list[str]] = {}
    for value, options in history.get("by_value", {}).items():
        arguments = ", ".join(f"{name_for(name)}={each!r}" for name, each in options.items())
        values.setdefault(arguments or "nothing", []).append(repr(value))
    return "; ".join(f"{form} for {' or '.join(olds)}" for form, olds in values.items()) or None


def _split(text: str) -> tuple[list[str], dict[str, list[str]]]:
    """The words before the first flag, and each flag with the words after it."""
    stray: list[str] = []
    given: dict[str, list[str]] = {}
    words = stray
    for word in text.split():
        flag, equals, value = word.partition("=")
        if not _FLAG.fullmatch(flag):
            words.append(word)
        elif len(given) == _MOST_FLAGS:
            break
        else:
            words = given[canonical_flag(flag)] = [value] if equals else []
    return stray, given


def _refusal(flag: str, words: list[str], version: Version) -> _Refusal:
    """That the flag was refused tells which of the possible releases this is: one that lacks it."""
    is_negated = flag.startswith("--no-") and describe_option(f"--{flag[5:]}").get("kind") == "switch"
    entry = describe_option(f"--{flag[5:]}" if is_negated else flag)
    if not entry:
        return _misspelling(flag, words, version)
    spans = entry["negatable"] if is_negated else entry["spans"]
    if not spans:
        return _Refusal("does not exist; the switch is off unless it is given")
    first, end = spans[0][0], spans[-1][1]
    if end and version.candidates[-1] >= parse_release(end):
        return _removal(flag, words, end)
    if version.candidates[0] < parse_release(first):
        # Upgrading is no cure for a flag that has gone again.
        return _Refusal(f"came only with vLLM {first}", added_in=None if end else first)
    return _Refusal("is a vLLM option, so it was wrongly quoted or went to the wrong command", is_valid=True)


def _history(flag: str) -> dict[str, Any]:
    history: dict[str, Any] = table("option_history")["removed"].get(flag, {})
    return history


def _removal(flag: str, words: list[str], release: str) -> _Refusal:
    reason, history = f"was removed in vLLM {release}", _history(flag)
    if "unneeded" in history:
        return _Refusal(f"{reason}; {history['unneeded']}")
    if "successor" not in history:
        return _Refusal(reason)
    successor = history["successor"].partition(".")[0]
    return _Refusal(f"{reason} in favour of {successor}", successor, _translation(history, words))


def _translation(history: dict[str, Any], words: list[str]) -> dict[str, Any] | None:
    successor, _, key = history["successor"].partition(".")
    value = _value(words)
    if str(value) in history.get("by_value", {}):
        return dict(history["by_value"][str(value)])
    if history.get("only_these") or ("by_hand" in history and re.search(history["by_hand"], str(value))):
        return None
    if "lone" in history:
        return {history["lone"]: value} if len(words) == 1 else {successor: words}
    return {successor: {key: value} if key else history.get("value", value)}


def _misspelling(flag: str, words: list[str], version: Version) -> _Refusal:
    if version.is_newer_than_known:
        return _Refusal("is in no vLLM release that this tool knows")
    name = "--" + flag.lstrip("-\u2013\u2014")
    current = [each for each in known_flags() if has_option(version.candidates[-1], each)]
    opposite = re.sub(r"^--(?:disable|no)-", "--enable-", name)
    if opposite != name and opposite in current and has_option(version.candidates[-1], opposite, False):
        return _Refusal(f"is spelled --no-{opposite[2:]}", opposite, {opposite: False})
    is_respelled = name != flag and name in current
    meant = table("option_history")["other_names"].get(name)
    meant = meant or (name if is_respelled else nearest_name(name, current))
    if not meant:
        return _Refusal("is in no vLLM release; it may belong to a plugin, a fork or another server")
    kind = describe_option(meant).get("kind")
    if kind == "switch":
        replacement: Any = {meant: " ".join(words).lower() not in ("false", "0")}
    else:
        replacement = {meant: words if kind == "list" else _value(words)} if words else None
    return _Refusal(f"is probably meant to be {meant}", meant, replacement)


def _value(words: list[str]) -> Any:
    text = " ".join(words)
    if text.startswith("{"):
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            return text
    return scalar(text) if text else True
