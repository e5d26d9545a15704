"""Say why vLLM refused an option's name, and what to write instead."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from vllm_triage import lazy
from vllm_triage.knowledge.accepted import accepted
from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.nearest import as_switch, nearest_name, nearest_value
from vllm_triage.knowledge.releases import (
    Release,
    Version,
    canonical_flag,
    describe_option,
    has_option,
    known_flags,
    parse_release,
)
from vllm_triage.knowledge.spelling import flag_for, merged, name_for, scalar
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import dataclass, field, replace
from vllm_triage.redaction import SECRET_NAME, is_secret_name

# Word processors and web pages turn `--` into an en or em dash.
_FLAG = lazy.pattern(r"(?:--?|[\u2013\u2014]-?)[A-Za-z][\w.-]{0,80}", re.ASCII)
_DEFAULTS = "--override-generation-config"
_TEMPLATE = "--default-chat-template-kwargs"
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
    is_foreign: bool = False
    # Whether it may have been meant to guard the server, so that dropping it is no cure.
    may_guard: bool = False


@provides(
    "flag_reasons",
    "flag_changes",
    "flag_carry_over",
    "flag_release",
    "flag_pin",
    "flag_renames",
    "flag_guards",
    "stray_words",
    "flag_edits",
    "flag_unsplit",
    "flag_undashed",
)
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
    guards = [flag for flag, each in wrong.items() if each.may_guard]
    is_by_hand = has_secret or any(not wrong[flag].replacement for flag in guards)
    renames = [f"{each.successor} in place of {flag}" for flag, each in wrong.items() if each.successor]
    return {
        "flag_reasons": " ".join(reasons) or None,
        "flag_changes": None if is_by_hand else changes or None,
        "flag_renames": ", and ".join(renames) if is_by_hand and renames else None,
        "flag_guards": ", ".join(flag for flag in guards if not wrong[flag].successor) or None,
        "flag_carry_over": ", ".join(by_hand) or None,
        "flag_release": release,
        "flag_pin": release and f"vllm>={release}",
        "stray_words": " ".join(stray) or None,
        "flag_edits": _in_words(wrong),
        "flag_unsplit": next((flag for flag in given if flag not in wrong), None),
        "flag_undashed": _undashed(stray, version),
    }


def _in_words(wrong: dict[str, _Refusal]) -> str | None:
    """`write --dtype in place of --precision, and drop --gpus`, for a few flags."""
    replaced: dict[str, list[str]] = {}
    for flag, refusal in wrong.items():
        new = (
            f"--no-{name[2:]}" if each is False else name
            for name, each in (refusal.replacement or {}).items()
        )
        if refusal.replacement:
            replaced.setdefault(" ".join(new), []).append(flag)
    parts = [f"write {new} in place of {' and '.join(old)}" for new, old in replaced.items()]
    dropped = [flag for flag, refusal in wrong.items() if not refusal.replacement]
    text = ", and ".join([*parts, f"drop {' and '.join(dropped)}"] if dropped else parts)
    if len(dropped) == 1 and wrong[dropped[0]].is_foreign:
        text += f": it {wrong[dropped[0]].reason}"
    return text[0].upper() + text[1:] if 0 < len(wrong) <= _MOST_EXPLAINED else None


def _undashed(words: list[str], version: Version) -> str | None:
    """The option that a stray `max_model_len=8` or `dtype: half` names."""
    names = (re.split("[=:]", word)[0] for word in words[:_MOST_FLAGS] if not word.isalpha())
    flags = map(flag_for, names)
    return next((flag for flag in flags if _exists(flag, version)), None)


@provides("flag_reason", "flag_changes", "meant_flag")
def ambiguous_flag(values: Values, version: Version) -> Results:
    """A flag that was removed, or that another program has, may be the start of several others."""
    flag, choices = str(values.get("given", "")), str(values.get("choices", "")).split(", ")
    if describe_option(flag):
        refusal = _refusal(flag, [], version)
        if not refusal.is_valid and not refusal.added_in:
            changes = None if refusal.successor else {flag: None}
            return {"flag_reason": refusal.reason, "flag_changes": changes, "meant_flag": refusal.successor}
    if (foreign := _another_programs(flag, version)) and foreign.is_foreign:
        return {"flag_reason": foreign.reason, "flag_changes": {flag: None}}
    shortest = min(choices, key=len)
    is_stem = all(each.startswith(shortest) for each in choices)
    common = [each for each in choices if each in table("synonyms")["common_names"]]
    known = table("option_history")["other_names"].get(flag)
    return {"meant_flag": known or (shortest if is_stem else common[0] if len(common) == 1 else None)}


@provides("keyword_reason", "keyword_successor", "keyword_release", "keyword_forms", "sampling_field")
def unrecognized_keyword(values: Values, version: Version) -> Results:
    keyword = str(values.get("keyword", ""))
    if sampling := _sampling_field(keyword):
        return {"sampling_field": sampling}
    flag = flag_for(keyword)
    refusal = _refusal(flag, [], version)
    if flag in table("option_history")["template_switches"]:
        refusal = _Refusal("is for the chat template, and goes into chat(chat_template_kwargs=...)")
    elif release := _history(flag).get("keyword_until"):
        refusal = _removal(flag, [], release, version)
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


def _sampling_field(keyword: str) -> str | None:
    sampling = table("sampling")
    return keyword if keyword in sampling["fields"] else sampling["other_names"].get(keyword)


def mistyped_secrets(refused: str) -> Iterator[str]:
    """The values of refused flags that were meant to be one such as `--api-key`."""
    secret_flags = list(filter(is_secret_name, known_flags()))
    for flag, words in _split(refused)[1].items():
        if nearest_name(flag, secret_flags):
            yield from words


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
        refusal = _misplaced(flag, words, version) or _misspelling(flag, words, version)
        return replace(refusal, may_guard=_may_guard(refusal.successor or flag))
    spans = entry["negatable"] if is_negated else entry["spans"]
    if not spans:
        return _Refusal("does not exist; the switch is off unless it is given")
    first, end = spans[0][0], spans[-1][1]
    if end and version.candidates[-1] >= parse_release(end):
        return _removal(flag, words, end, version)
    if version.candidates[0] < parse_release(first):
        # Upgrading is no cure for a flag that has gone again.
        return _Refusal(f"came only with vLLM {first}", added_in=None if end else first)
    return _Refusal("is a vLLM option, so it was wrongly quoted or went to the wrong command", is_valid=True)


def _exists(flag: str, version: Version) -> bool:
    return bool(describe_option(flag)) and has_option(version.candidates[-1], flag)


def _may_guard(flag: str) -> bool:
    readers = table("readers")
    is_near = nearest_value(flag, readers["protective"]) is not None and not describe_option(flag)
    return flag in readers["protective"] or is_near or bool(re.search(readers["protective_words"], flag))


def _misplaced(flag: str, words: list[str], version: Version) -> _Refusal | None:
    """No option, but a section of a `--config` file, a request's parameter, or another program's flag."""
    value = _value(words)
    section = _section(value, version) if isinstance(value, dict) and value else None
    if section and not _misspelling(flag, words, version).successor:
        return section
    if flag[2:].isupper() and describe_option(variable := name_for(flag)):
        return _Refusal("is a variable, which no --config file sets", f"{variable} in the environment", None)
    key = table("sampling")["server_defaults"].get(name_for(flag))
    if key and isinstance(value, int | float) and _exists(_DEFAULTS, version):
        reason = f"is set by each request, and its default by {_DEFAULTS}"
        return _Refusal(reason, _DEFAULTS, {_DEFAULTS: {key: value}})
    if (variables := table("option_history")["template_switches"].get(flag)) and _exists(_TEMPLATE, version):
        is_reversed = as_switch(value) is False
        variables = {name: is_on != is_reversed for name, is_on in variables.items()}
        return _Refusal(f"is for the chat template, and goes into {_TEMPLATE}", None, {_TEMPLATE: variables})
    return _another_programs(flag, version)


def _section(entries: dict[str, Any], version: Version) -> _Refusal | None:
    if all(map(str.isupper, entries)):
        return _Refusal("holds variables, which no --config file sets", "the environment", None)
    options = {flag_for(key): each for key, each in entries.items()}
    known = [each for each in options if _exists(each, version)]
    reason = "is no option, and a --config file has no sections: its options stand at the top level"
    if len(known) == len(options):
        return _Refusal(reason, replacement=options)
    return _Refusal(reason, "the file's top level", None) if known else None


def _another_programs(flag: str, version: Version) -> _Refusal | None:
    def row(section: str) -> Any:
        rows = table("option_history")[section]
        return next((rows[names] for names in rows if re.fullmatch(names, flag.lstrip("-"))), None)

    if (new := row("other_switches")) and all(_exists(each, version) for each in new):
        return _Refusal("is another program's word", replacement=dict(new))
    if form := row("other_forms"):
        return _Refusal("is another program's word", form, None)
    return _Refusal(reason, is_foreign=True) if (reason := row("foreign")) else None


def _history(flag: str) -> dict[str, Any]:
    history: dict[str, Any] = table("option_history")["removed"].get(flag, {})
    return history


def _removal(flag: str, words: list[str], release: str, version: Version) -> _Refusal:
    reason, history = f"was removed in vLLM {release}", _history(flag)
    if "unneeded" in history:
        return _Refusal(f"{reason}; {history['unneeded']}")
    if "successor" not in history:
        return _Refusal(reason)
    successor = history["successor"].partition(".")[0]
    return _Refusal(
        f"{reason} in favour of {successor}", successor, _translation(flag, words, version.candidates[-1])
    )


def _translation(flag: str, words: list[str], release: Release) -> dict[str, Any] | None:
    history = _history(flag)
    successor, _, key = history["successor"].partition(".")
    value = _value(words)
    if str(value) in history.get("by_value", {}):
        return dict(history["by_value"][str(value)])
    if history.get("only_these") or ("by_hand" in history and re.search(history["by_hand"], str(value))):
        return None
    takes = accepted(release, history["successor"])
    if (
        not words and "value" not in history and takes and "bool" not in takes.types
    ):  # The log lacks its value.
        return None
    if isinstance(value, dict):
        value = {_current_key(each, successor, release): item for each, item in value.items()}
        if takes and takes.fields and not key and not set(value) <= set(takes.fields):
            return None
    if "lone" in history:
        return {history["lone"]: value} if len(words) == 1 else {successor: words}
    return {successor: {key: value} if key else history.get("value", value)}


def _current_key(key: str, option: str, release: Release) -> str:
    takes, renamed = accepted(release, option), table("synonyms")["keys"].get(key)
    return renamed if takes and key not in takes.fields and renamed in takes.fields else key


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
    meant = meant if meant in current else None
    meant = meant or (name if is_respelled else nearest_name(name, current))
    if not meant:
        return _Refusal(
            "is no option of the server or the engine in any vLLM release; "
            "it may belong to another command, a plugin, a fork or another server"
        )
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
