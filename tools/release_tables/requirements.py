"""requirements.json: which packages each release needs, on Linux with Python 3.12.

Its sections hold histories:

    cuda, rocm, cpu, tpu, xpu   by package, its version specifier; a wheel tells only of cuda
    extras                      by extra, its packages

and `dates` holds the day on which each release was packed, from the time of its PKG-INFO.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from .source import Release
from .spans import histories

PLATFORMS = ("cuda", "rocm", "cpu", "tpu", "xpu")
_MACHINE = {
    "sys_platform": "linux",
    "platform_system": "Linux",
    "platform_machine": "x86_64",
    "python_version": "3.12",
    "python_full_version": "3.12.0",
    "extra": "",
}


def read(release: Release) -> dict[str, dict[str, Any]]:
    metadata = release.document("PKG-INFO") or ""
    declared = _parsed(re.findall(r"(?m)^Requires-Dist: (.*)", metadata))
    found: dict[str, dict[str, Any]] = {}
    for platform in PLATFORMS:
        lines = [
            *_lines(release, f"requirements/{platform}.txt"),
            *_lines(release, f"requirements-{platform}.txt"),
        ]
        found[platform] = _specifiers(_parsed(lines) or (declared if platform == "cuda" else []))
    optional = [each for each in declared if not _holds(each)]
    found["extras"] = {
        extra: sorted({canonicalize_name(each.name) for each in optional if _holds(each, extra)})
        for extra in re.findall(r"(?m)^Provides-Extra: (\S+)", metadata)
    }
    found["dates"] = {release.version: release.day.isoformat()} if release.day else {}
    return found


def assemble(found: dict[str, dict[str, dict[str, Any]]]) -> dict[str, Any]:
    return {
        section: histories({version: reading[section] for version, reading in found.items()})
        for section in (*PLATFORMS, "extras")
    } | {"dates": {version: day for reading in found.values() for version, day in reading["dates"].items()}}


def _lines(release: Release, path: str) -> Iterator[str]:
    for line in (release.document(path) or "").splitlines():
        line = re.sub(r"(?:^|\s)#.*", "", line).strip()
        if line.startswith("-r "):
            yield from _lines(
                release, posixpath.normpath(posixpath.join(posixpath.dirname(path), line[3:].strip()))
            )
        elif line:
            yield line


def _parsed(lines: list[str]) -> list[Requirement]:
    requirements = []
    for line in lines:
        try:
            requirements.append(Requirement(line))
        except InvalidRequirement:  # An option of pip's, or a bare address.
            continue
    return requirements


def _holds(requirement: Requirement, extra: str = "") -> bool:
    return requirement.marker is None or requirement.marker.evaluate(_MACHINE | {"extra": extra})


def _specifiers(requirements: list[Requirement]) -> dict[str, str]:
    clauses: dict[str, set[str]] = {}
    for requirement in filter(_holds, requirements):
        clauses.setdefault(canonicalize_name(requirement.name), set()).update(map(str, requirement.specifier))
    # The lower bound first, then the upper, then exclusions.
    return {
        name: ",".join(sorted(each, key=lambda c: (">=~<!".index(c[0]), c))) for name, each in clauses.items()
    }
