"""Which vLLM releases have a module or a name that some code failed to import."""

from __future__ import annotations

import re
from collections import Counter, defaultdict

from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.releases import Release, Version, format_release, in_spans, known_releases
from vllm_triage.knowledge.tables import table

_MOST_HOMES = 4
_LONGEST_LINE = 300  # A report cuts a longer value.


@provides("added_in", "last_in", "moved_to", "new_imports", "split_into")
def import_history(values: Values, version: Version) -> Results:
    """For `name` in the module `owner`, or for the module `name`. Nothing where this vLLM should have it."""
    owner, name = values.get("owner"), values.get("name")
    key = f"{owner}:{name}" if owner else str(name)
    if owner and key not in table("imports")["names"]:
        key = f"{owner}.{name}"  # A package's own modules are imported by name too.
    having = [each for each in known_releases() if _has(each, key)]
    lacking = [each for each in version.candidates if _has(each, key) is False]
    if not having or not lacking:
        return {}
    if lacking[-1] < having[0]:
        return {"added_in": format_release(having[0])}
    # With no version in the log, what has left vLLM is far more often missed than what had not come yet.
    if lacking[-1] > having[-1]:
        whole = {"last_in": format_release(having[-1]), "moved_to": _home(key, lacking[-1])}
        return whole | _of_the_names(key, str(values.get("statement")), lacking[-1])
    return {}


def _of_the_names(module: str, statement: str, release: Release) -> Results:
    """A module may have been split, so each name that the statement takes from it is followed by itself."""
    taken = re.fullmatch(rf"from {re.escape(module)} import (\w+(?:, ?\w+)*)", statement)
    by_home: dict[str | None, list[str]] = defaultdict(list)
    for name in re.findall(r"\w+", taken[1] if taken else ""):
        # The table follows classes and functions, and a constant may have gone elsewhere than its module.
        key = f"{module}:{name}"
        by_home[_home(key, release) if key in table("imports")["moves"] else None].append(name)
    lines = "; ".join(f"from {home} import {', '.join(names)}" for home, names in by_home.items())
    if by_home and None not in by_home and len(lines) <= _LONGEST_LINE:
        return {"new_imports": lines}
    if _home(module, release):
        return {}
    strays = (key for key in table("imports")["moves"] if key.startswith(f"{module}:"))
    parts = Counter(filter(None, (_home(key, release) for key in strays)))
    return {"split_into": ", ".join(home for home, _ in parts.most_common(_MOST_HOMES))} if parts else {}


def _has(release: Release, key: str) -> bool | None:
    """None where the table has no such entry."""
    spans = table("imports")["names" if ":" in key else "modules"].get(key)
    return in_spans(release, spans) if spans else None


def _home(key: str, release: Release) -> str | None:
    """Follow its moves, of which there may be several, to a module that has it in this release."""
    moves, seen = table("imports")["moves"], set()
    _, colon, name = key.partition(":")
    while key not in seen and (home := moves.get(key, _with_its_module(key, release))):
        seen.add(key)
        key = home + colon + name
        if False not in (_has(release, home), _has(release, key)):
            return str(home)
    return None


def _with_its_module(key: str, release: Release) -> str | None:
    """A name has no move of its own where it went with the rest."""
    module = key.partition(":")[0]
    had_left = key in table("imports")["names"]
    return table("imports")["moves"].get(module) if _has(release, module) is False and not had_left else None
