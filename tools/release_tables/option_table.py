"""options.json: which vLLM release has which flag and variable. Every start loads it, so it is small.

Its sections:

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

from collections.abc import Sequence
from typing import Any

from .options import Flag, Options, read_options
from .spans import spans, spans_by_name

read = read_options


def _flag_entry(name: str, releases: Sequence[str], history: dict[str, Flag]) -> dict[str, Any]:
    newest = list(history.values())[-1]
    entry = {"spans": spans(releases, history), "kind": newest.kind, "engine": newest.engine}
    if newest.dest != name[2:].replace("-", "_"):
        entry["dest"] = newest.dest
    if newest.kind == "switch":
        entry["negatable"] = spans(releases, {release for release, f in history.items() if f.negatable})
    if all(flag.choices for flag in history.values()):
        entry["choices"] = spans_by_name(releases, {r: f.choices or [] for r, f in history.items()})
    if defaults := spans_by_name(releases, {r: [f.default] for r, f in history.items() if f.default}):
        entry["defaults"] = defaults
    return entry


def assemble(found: dict[str, Options]) -> dict[str, Any]:
    releases = list(found)
    histories: dict[str, dict[str, Flag]] = {}
    aliases: dict[str, str] = {}
    for version in releases:
        aliases.update(found[version].aliases)
        for name, flag in found[version].flags.items():
            histories.setdefault(name, {})[version] = flag
    variables = spans_by_name(releases, {version: found[version].variables for version in releases})
    return {
        "flags": {name: _flag_entry(name, releases, histories[name]) for name in sorted(histories)},
        "variables": {name: {"spans": present} for name, present in variables.items()},
        "aliases": dict(sorted(aliases.items())),
    }
