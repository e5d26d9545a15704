"""Build vllm_triage/knowledge/data/options.json: which vLLM release has which flag and variable.

vLLM is parsed, never imported. Give every release, since the table is rebuilt from nothing:

    pip download --no-deps --only-binary :all: --dest releases vllm==0.35.0    # and so on
    python -m tools.build_option_table releases/*

A source is a .tar.gz, a .whl, or an unpacked folder (with a PKG-INFO, or named after its release).

A span is [first release that has it, first later release that lacks it or null]. The table holds:

    releases    those read, ascending
    flags       by long name:
        spans
        kind        switch, list, json or value, in the newest release that has the flag
        engine      whether LLM(...) takes it as a keyword, in that same release
        dest        its argparse name, where that is not the flag's own
        negatable   for a switch, the spans in which --no-x is accepted
        choices     spans by value; absent if any release leaves the set open
        defaults    spans by JSON scalar; lists, dicts and computed defaults are left out
    variables   the spans of each name in vllm/envs.py, which 0.4.1 lacks
    aliases     other spellings, with the flag that each last stood for
"""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
if not __package__:  # run by path
    sys.path.insert(0, str(ROOT))

from tools.option_table import command  # noqa: E402
from tools.option_table.options import Flag, Options, read_options  # noqa: E402
from tools.option_table.source import SourceError, load  # noqa: E402

Spans = list[list[str | None]]


def spans(releases: Sequence[str], present: Collection[str]) -> Spans:
    result: Spans = []
    inside = False
    for release in releases:
        if release in present and not inside:
            result.append([release, None])
        elif release not in present and inside:
            result[-1][1] = release
        inside = release in present
    return result


def _spans_by_name(releases: Sequence[str], names: dict[str, Collection[str]]) -> dict[str, Spans]:
    return {
        name: spans(releases, {release for release in names if name in names[release]})
        for name in sorted(set[str]().union(*names.values()))
    }


def _flag_entry(name: str, releases: Sequence[str], history: dict[str, Flag]) -> dict[str, Any]:
    newest = list(history.values())[-1]
    entry = {"spans": spans(releases, history), "kind": newest.kind, "engine": newest.engine}
    if newest.dest != name[2:].replace("-", "_"):
        entry["dest"] = newest.dest
    if newest.kind == "switch":
        entry["negatable"] = spans(releases, {release for release, f in history.items() if f.negatable})
    if all(flag.choices for flag in history.values()):
        entry["choices"] = _spans_by_name(releases, {r: f.choices or [] for r, f in history.items()})
    if defaults := _spans_by_name(releases, {r: [f.default] for r, f in history.items() if f.default}):
        entry["defaults"] = defaults
    return entry


def build(paths: Iterable[Path]) -> dict[str, Any]:
    found: dict[str, Options] = {}
    for path in paths:
        release = load(path)
        if release.version in found:
            raise SourceError(f"{path}: release {release.version} was given twice")
        found[release.version] = read_options(release)
    releases = sorted(found, key=lambda version: [int(part) for part in version.split(".")])

    histories: dict[str, dict[str, Flag]] = {}
    aliases: dict[str, str] = {}
    for version in releases:
        aliases.update(found[version].aliases)
        for name, flag in found[version].flags.items():
            histories.setdefault(name, {})[version] = flag
    variables = _spans_by_name(releases, {version: found[version].variables for version in releases})
    return {
        "releases": releases,
        "flags": {name: _flag_entry(name, releases, histories[name]) for name in sorted(histories)},
        "variables": {name: {"spans": present} for name, present in variables.items()},
        "aliases": dict(sorted(aliases.items())),
    }


def main(argv: Sequence[str] | None = None) -> int:
    return command.run(build, ROOT / "vllm_triage" / "knowledge" / "data" / "options.json", __doc__, argv)


if __name__ == "__main__":
    sys.exit(main())
