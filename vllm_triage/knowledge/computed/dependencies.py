"""Which version of a package to install, so that the user's vLLM can still use it."""

from __future__ import annotations

from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.computed.packages import older_transformers
from vllm_triage.knowledge.releases import Release, Version
from vllm_triage.knowledge.requirements import (
    extras,
    package_name,
    release_date,
    requirement,
    transformers_limit,
)
from vllm_triage.knowledge.tables import table


@provides("distribution", "required_version", "pinned_version", "extra", "released_on")
def package_source(values: Values, version: Version) -> Results:
    """How this vLLM asks for `package`, or else `module`: as a requirement, or through an extra."""
    name = str(values.get("package") or values.get("module"))
    distribution = package_name(table("dependencies")["providers"].get(name, name))
    results: Results = {"distribution": distribution}
    # An extra's contents change, so it must bring the package in every release that this may be.
    bringing = [
        {extra for extra, packages in extras(each).items() if distribution in packages}
        for each in version.candidates
    ]
    if shared := set.intersection(*bringing):
        results["extra"] = f"vllm[{min(shared)}]"
    release = _exact_release(version)
    platform = str(values.get("platform") or "cuda")
    specifier = requirement(release, distribution, platform) if release else None
    if release and specifier is not None:
        results["released_on"] = release_date(release)
        results["required_version"] = distribution + specifier
        results["pinned_version"] = distribution + specifier if specifier.startswith("==") else None
    return results


@provides("newest_transformers")
def newest_transformers(values: Values, version: Version) -> Results:
    """The range for an upgrade of transformers. A looser one would end in a vLLM that can't start."""
    if not version.is_stated or version.is_newer_than_known:
        return {}
    release = version.candidates[0]
    clauses = [each for each in (requirement(release, "transformers") or "").split(",") if each]
    limit = transformers_limit(release)
    if limit and not any(each.startswith("<") for each in clauses):
        clauses.append(f"<{limit}")
    return {"newest_transformers": "transformers" + ",".join(clauses)}


@provides("transformers_4")
def transformers_4(values: Values, version: Version) -> Results:
    """The way back from transformers 5, for a release that accepts 4."""
    ceiling = transformers_limit(version.candidates[0]) if version.is_stated else None
    return {
        "transformers_4": older_transformers({"changed_in": ceiling or "5"}, version).get(
            "older_transformers"
        )
    }


def _exact_release(version: Version) -> Release | None:
    """A development build's pins may be those of neither release around it."""
    is_exact = version.is_stated and len(version.candidates) == 1 and not version.is_newer_than_known
    return version.candidates[0] if is_exact else None
