"""The vLLM that a command is checked against, and how far the tables can be trusted for it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from vllm_triage.errors import InputError
from vllm_triage.host.installation import Installation
from vllm_triage.host.machine import Machine
from vllm_triage.knowledge.releases import Release, Version, format_release, in_range, known_releases
from vllm_triage.knowledge.tables import table
from vllm_triage.preflight.flaws import Unchecked
from vllm_triage.preflight.launch import Launch

# vLLM's own builds. Another suffix is a vendor's, who may have changed anything.
_OWN_BUILD = re.compile(r"[\d.]+(?:post\d+)?(?:\+(?:cpu|cu\d+|rocm\d*|xpu|tpu|precompiled))?")


@dataclass(frozen=True)
class Target:
    """`installation` is None where the command's environment can't be looked at."""

    version: str | None
    release: Release
    # Whether the tables were made from this very release.
    is_exact: bool
    installation: Installation | None = None

    def knows_every_name(self, is_near_a_known_one: bool) -> bool:
        """Whether a name that the tables lack must be wrong. Plugins add names, but not misspelt ones."""
        if self.installation:
            return self.is_exact and not self.installation.plugins
        return self.is_exact and is_near_a_known_one

    def does(self, behaviour: str) -> bool:
        return in_range(self.release, table("preflight")["behaviours"][behaviour])

    def doubts(self) -> list[Unchecked]:
        if self.is_exact:
            return []
        reason = (
            f"The tables were not made from vLLM {self.version}"
            if self.version
            else "Found no vLLM to read the version from (give `--vllm-version`)"
        )
        return [
            Unchecked(f"{reason}, so what {format_release(self.release)} would refuse is only a warning.")
        ]


def find_target(launch: Launch, asked: str | None, machine: Machine) -> Target:
    if asked is not None and not Version.of(asked.removeprefix("v")).is_stated:
        raise InputError(f"{asked!r} is no vLLM version; write it like 0.11.0")
    installation = machine.installation(launch.executable, launch.variables) if launch.executable else None
    installed = installation.version("vllm") if installation else None
    text = (asked or "").removeprefix("v") or installed or launch.image_version
    version = Version.of(text)
    if asked and version != Version.of(installed):
        installation = None
    newest = version.candidates[-1]
    release = max((each for each in known_releases() if each <= newest), default=known_releases()[0])
    is_exact = version.is_stated and release == newest and bool(_OWN_BUILD.fullmatch(text or ""))
    return Target(installed if installation else text, release, is_exact, installation)
