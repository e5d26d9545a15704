"""Rebuild the tables in vllm_triage/knowledge/data from vLLM's releases, and list lapsed signatures.

    python -m tools.build_tables releases/*

vLLM is parsed, never imported. Give every release, since the tables are rebuilt from nothing.
A source is a .tar.gz, a .whl, or an unpacked folder (with a PKG-INFO, or named after its release).
See docs/releases.md.
"""

from __future__ import annotations

import argparse
import gc
import json
import sys
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from tools.release_tables import (
    accepted,
    architectures,
    checks,
    choices,
    guards,
    imports,
    inputs,
    interface,
    key_defaults,
    option_table,
    request_fields,
    requirements,
)
from tools.release_tables.messages import Messages
from tools.release_tables.scopes import forget_release
from tools.release_tables.source import SourceError, load
from vllm_triage.knowledge.releases import parse_release
from vllm_triage.knowledge.tables import FOLDER
from vllm_triage.signatures import loading

Table = dict[str, Any]

TABLES: dict[str, ModuleType] = {
    "options": option_table,
    "accepted": accepted,
    "key_defaults": key_defaults,
    "architectures": architectures,
    "requirements": requirements,
    "guards": guards,
    "checks": checks,
    "inputs": inputs,
    "choices": choices,
    "request_fields": request_fields,
    "imports": imports,
    "interface": interface,
}
_SIGNATURES = Path(__file__).resolve().parent.parent / "signatures"


def build(
    paths: Iterable[Path], names: Collection[str], messages: Messages | None = None
) -> dict[str, Table]:
    """Each release is loaded once, and let go before the next."""
    readings: dict[str, dict[str, Any]] = {}
    for path in paths:
        release = load(path)
        if release.version in readings:
            raise SourceError(f"{path}: release {release.version} was given twice")
        readings[release.version] = {name: TABLES[name].read(release) for name in names}
        if messages:
            messages.add(release)
        forget_release()
    releases = sorted(readings, key=parse_release)
    return {
        name: {"releases": releases}
        | TABLES[name].assemble({each: readings[each][name] for each in releases})
        for name in names
    }


def render(table: Table) -> str:
    """One entry to a line, so that a new release gives a readable diff."""
    sections = [f'"releases": {json.dumps(table["releases"])}']
    for section in (name for name in table if name != "releases"):
        entries = (f"\n  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in table[section].items())
        sections.append(f'"{section}": {{{",".join(entries)}\n }}')
    return "{" + ",\n ".join(sections) + "}\n"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sources", nargs="+", type=Path, help="a .tar.gz, .whl or folder for each release")
    parser.add_argument("-o", "--output", type=Path, default=Path(FOLDER), help="the folder to write to")
    parser.add_argument("--only", action="append", choices=[*TABLES, "signatures"], help="do only this part")
    parser.add_argument("--signatures", type=Path, default=_SIGNATURES, help="the signatures to review")
    args = parser.parse_args(argv)
    parts = args.only or [*TABLES, "signatures"]
    messages = Messages() if "signatures" in parts else None
    gc.set_threshold(1_000_000, 50)  # Else half of the time goes on searching syntax trees for cycles.
    try:
        for name, table in build(args.sources, [each for each in parts if each in TABLES], messages).items():
            (args.output / f"{name}.json").write_text(render(table), encoding="utf-8", newline="\n")
            print(f"{name}.json: " + ", ".join(f"{len(entries)} {part}" for part, entries in table.items()))
    except (SourceError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    if messages:
        lapses = messages.lapses(loading.load([args.signatures]))
        print(f"{len(lapses)} messages that signatures match are no longer printed", *lapses, sep="\n  ")
    return 0


if __name__ == "__main__":
    sys.exit(main())
