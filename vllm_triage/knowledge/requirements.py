"""Which packages each vLLM release needs, and which its extras bring."""

from __future__ import annotations

import re

from vllm_triage.knowledge.releases import Release, format_release, parse_release, value_in
from vllm_triage.knowledge.tables import table


def package_name(name: str) -> str:
    """The one spelling that pip takes `Mistral_Common` and `mistral-common` for."""
    return re.sub(r"[-_.]+", "-", name).lower()


def requirement(release: Release, package: str, platform: str = "cuda") -> str | None:
    """A specifier such as `>=4.56.0,<5`. It is empty for any version, and None where none is known."""
    specifier: str | None = value_in(
        release, table("requirements").get(platform, {}).get(package_name(package), {})
    )
    return specifier


def transformers_limit(release: Release) -> str | None:
    """The first transformers that this vLLM can't start with, if any is known."""
    limits = table("dependencies")["transformers_limits"]
    return next((limits[end] for end in limits if release < parse_release(end)), None)


def unstated_bound(release: Release) -> str:
    """What to add to this release's `pip install`, where it would let in too new a transformers."""
    limit = transformers_limit(release)
    is_stated = "<" in (requirement(release, "transformers") or "")
    return f" 'transformers<{limit}'" if limit and not is_stated else ""


def release_date(release: Release) -> str | None:
    """Such as `2025-10-02`; None for a release that the table lacks."""
    day: str | None = table("requirements")["dates"].get(format_release(release))
    return day


def extras(release: Release) -> dict[str, tuple[str, ...]]:
    """The packages that `pip install vllm[NAME]` adds, by name."""
    found = {name: value_in(release, history) for name, history in table("requirements")["extras"].items()}
    return {name: tuple(packages) for name, packages in found.items() if packages is not None}
