"""The two ways in which a table says what holds in which releases."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

Spans = list[list[str | None]]


def spans(releases: Sequence[str], present: Collection[str]) -> Spans:
    """Each span is [first release that has it, first later release that lacks it or null]."""
    result: Spans = []
    inside = False
    for release in releases:
        if release in present and not inside:
            result.append([release, None])
        elif release not in present and inside:
            result[-1][1] = release
        inside = release in present
    return result


def spans_by_name(releases: Sequence[str], names: Mapping[str, Collection[str]]) -> dict[str, Spans]:
    return {
        name: spans(releases, {release for release in names if name in names[release]})
        for name in sorted(set[str]().union(*names.values()))
    }


def histories(found: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    """For each name, its value by the release that changed it; null from a release that lacks it."""
    result: dict[str, dict[str, Any]] = {}
    for name in sorted(set[str]().union(*found.values())):
        history = result[name] = {}
        last = None
        for release, values in found.items():
            if values.get(name) != last:
                last = history[release] = values.get(name)
    return result
