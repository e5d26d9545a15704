"""Whether the files that options name hold the right kind of thing. Nothing of it is shown."""

from __future__ import annotations

import re
from collections.abc import Iterator

from vllm_triage.host.model_files import opening_text
from vllm_triage.knowledge.accepted import accepted
from vllm_triage.knowledge.tables import table
from vllm_triage.preflight.command import Command
from vllm_triage.preflight.flaws import Flaw


def flaws(command: Command) -> Iterator[Flaw]:
    for need in table("preflight")["contents"]:
        given = [name for name in need["from"] if command.text(name)]
        if not given or not accepted(command.target.release, given[0]):
            continue
        name, path = given[0], str(command.text(given[0]))
        if _lacks(path, need["mark"]):
            yield Flaw(
                text=f"{name}: {path} does not hold {need['holds']}",
                is_fatal=command.target.is_exact and not command.value("--headless"),
                kind="content",
                setting=name,
                path=path,
                wanted=need["holds"],
                edits=_exchange(name, need.get("mixed_up_with"), command),
            )


def _lacks(path: str, mark: str) -> bool:
    """Of a file that can't be read, the check of paths speaks."""
    text = opening_text(path)
    return text is not None and not re.search(mark, text)


def _exchange(name: str, other: str | None, command: Command) -> dict[str, str]:
    """The two settings with each other's file, if each then has what it needs."""
    ours, theirs = command.text(name), other and command.text(other)
    if not (other and ours and theirs) or other == name:
        return {}
    exchanged = {name: theirs, other: ours}
    marks = {need["from"][0]: need["mark"] for need in table("preflight")["contents"]}
    fits = all(re.search(marks[each], opening_text(path) or "") for each, path in exchanged.items())
    return exchanged if fits else {}
