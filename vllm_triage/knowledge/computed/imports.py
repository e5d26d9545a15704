"""Which vLLM releases have a module or a name that some code failed to import."""

from __future__ import annotations

from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.releases import Release, Version, format_release, in_spans, known_releases
from vllm_triage.knowledge.tables import table


@provides("added_in", "last_in", "moved_to")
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
        return {"last_in": format_release(having[-1]), "moved_to": _home(key, lacking[-1])}
    return {}


def _has(release: Release, key: str) -> bool | None:
    """None where the table has no such entry."""
    spans = table("imports")["names" if ":" in key else "modules"].get(key)
    return in_spans(release, spans) if spans else None


def _home(key: str, release: Release) -> str | None:
    """Follow its moves, of which there may be several, to a module that has it in this release."""
    moves, seen = table("imports")["moves"], set()
    _, colon, name = key.partition(":")
    while key in moves and key not in seen:
        seen.add(key)
        home: str = moves[key]
        key = home + colon + name
        if False not in (_has(release, home), _has(release, key)):
            return home
    return None
