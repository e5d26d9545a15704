"""Group a server's arguments into settings, as argparse and vLLM's additions to it do."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from vllm_triage.knowledge.accepted import Accepted, accepted, settings
from vllm_triage.knowledge.releases import Release, has_option
from vllm_triage.preflight.flaws import Place

_NEGATIVE_NUMBER = re.compile(r"-\d+|-\d*\.\d+")
# Word processors and web pages turn `--` into an en or em dash.
_DASHED = re.compile(r"[\u2013\u2014]-?[a-z]+(?:[-_][a-z]+)+(?:=.*)?")
# `-O3` has meant three different options, and is passed on unread.
_OPTIMIZATION = "-O"


@dataclass
class Setting:
    """One flag with its words; or, without a name, a word that belongs to no flag."""

    # The flag's own name, or what was typed where the release has no such flag.
    name: str
    words: list[str]
    # Which of the arguments it is made of; none for a setting from a file.
    indexes: list[int]
    takes: Accepted | None = None
    typed: str = ""
    # The dotted keys of `--flag.key value`.
    keys: list[str] = field(default_factory=list)
    is_negated: bool = False
    # The flags that an abbreviation could stand for, if there are several.
    rivals: list[str] = field(default_factory=list)
    place: Place | None = None


def read_settings(words: Sequence[str], release: Release) -> Iterator[Setting]:
    index = 0
    while index < len(words):
        if words[index] == "--":
            yield from (Setting("", [words[each]], [each]) for each in range(index + 1, len(words)))
            return
        setting = _flag(words[index], release) or Setting("", [words[index]], [])
        setting.indexes.append(index)
        index += 1
        room = _room(setting)
        # A dotted key takes the next word, whatever it looks like.
        while (
            room
            and index < len(words)
            and words[index] != "--"
            and (setting.keys or not _flag(words[index], release))
        ):
            setting.words.append(words[index])
            setting.indexes.append(index)
            index, room = index + 1, room - 1
        yield setting


def _room(setting: Setting) -> float:
    """How many more words a setting can take."""
    if setting.words:
        return 0
    if setting.keys or setting.name == _OPTIMIZATION:
        return 1
    count = setting.takes.words if setting.takes else "*"
    return 1 if count == "?" else int(count) if count.isdigit() else float("inf")


def _flag(word: str, release: Release) -> Setting | None:
    """None for a word that argparse takes for a value."""
    if _DASHED.fullmatch(word):
        name, equals, value = word.partition("=")
        return Setting(name, [value] if equals else [], [], typed=name)
    if len(word) < 2 or word[0] != "-" or _NEGATIVE_NUMBER.fullmatch(word):
        return None
    if word.startswith(_OPTIMIZATION):
        is_whole = "=" in word or (len(word) > 2 and word[2] != ".")
        return Setting(_OPTIMIZATION, [word] * is_whole, [], typed=word)
    typed, equals, value = word.partition("=")
    name, *keys = typed.split(".")
    name = name.replace("_", "-") if name.startswith("--") else name
    spellings = _spellings(release)
    found = [name] if name in spellings else [each for each in spellings if each.startswith(name)]
    words = [value] if equals else []
    if not found and name[:2] in spellings:  # As in `-qfp8`.
        found, words, keys = [name[:2]], [word[2:]], []
    if not found and " " in word and not (equals and " " not in typed):
        return None
    # Pythons differ on whether two spellings of one option are a choice.
    if len({spellings[each] for each in found}) != 1:
        return Setting(name, words, [], None, typed, keys, rivals=found)
    own_name, is_negated = spellings[found[0]]
    return Setting(own_name, words, [], accepted(release, own_name), typed, keys, is_negated)


@cache
def _spellings(release: Release) -> dict[str, tuple[str, bool]]:
    """Each way to write a flag, with the flag's own name and whether this way turns it off."""
    spellings: dict[str, tuple[str, bool]] = {}
    for name in settings(release):
        if name.startswith("-") and (takes := accepted(release, name)):
            spellings.setdefault(name, (name, False))
            spellings |= dict.fromkeys(takes.aliases, (name, False))
            if takes.types == ("bool",) and has_option(release, name, False):
                spellings[f"--no-{name[2:]}"] = (name, True)
    return spellings
