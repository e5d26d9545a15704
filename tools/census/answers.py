"""What the tool answers to each `raise`, and whether it blames an option that only stood by."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from tools.census.logs import EVERYDAY, log_of
from tools.census.raises import Raise, raises
from tools.release_tables.source import Release
from vllm_triage import triage
from vllm_triage.knowledge.spelling import name_for
from vllm_triage.report import Fix

_ORDERED = re.compile(r"(?:Correct|Set|Raise|Lower|Go without) `(--[\w-]+)")
_OPTIONS = {name: value for name, (value, _) in EVERYDAY.items()}


class Answer(NamedTuple):
    site: Raise
    first_fix: Fix | None

    @property
    def blamed(self) -> set[str]:
        """The everyday options that the fix changes, or orders to be changed."""
        fix = self.first_fix
        names = [*(each.name for each in fix.changes), *_ORDERED.findall(fix.summary)] if fix else []
        return {name_for(each.replace("--no-", "--").partition(".")[0]) for each in names} & set(EVERYDAY)

    @property
    def blames_a_bystander(self) -> bool:
        """Whether the function that raised reads none of them. A caller still may."""
        code = f"{self.site.path}\n{self.site.code}"
        return bool(self.blamed) and not any(re.search(EVERYDAY[each][1], code) for each in self.blamed)


def answers(release: Release, under: str = "") -> Iterator[Answer]:
    """For the modules whose path has the pattern `under`. A benchmark takes none of a server's options."""
    for site in raises(release):
        if re.search(under, site.path) and "/benchmarks/" not in site.path:
            root = triage(log_of(site, release.version, _OPTIONS)).root_cause
            yield Answer(site, root.fixes[0] if root and root.fixes else None)
