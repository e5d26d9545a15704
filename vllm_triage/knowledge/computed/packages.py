"""What each vLLM release requires of its packages and of the GPU."""

from __future__ import annotations

import re

from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.releases import Version, format_release, known_releases, parse_release
from vllm_triage.knowledge.requirements import requirement
from vllm_triage.knowledge.tables import table


@provides("pinned_torch", "pinned_torchvision")
def pinned_torch(values: Values, version: Version) -> Results:
    """The torch that this release's CUDA wheel was compiled against. Other builds pin their own."""
    is_cuda = values.get("platform") in (None, "cuda")
    release = version.candidates[0]
    if (
        not is_cuda
        or len(version.candidates) != 1
        or not known_releases()[0] <= release <= known_releases()[-1]
    ):
        return {}
    pins = {f"pinned_{name}": requirement(release, name) or "" for name in ("torch", "torchvision")}
    return {
        name: format_release(parse_release(pin[2:]))
        for name, pin in pins.items()
        if re.fullmatch(r"==[\d.]+", pin)
    }


@provides("older_transformers")
def older_transformers(values: Values, version: Version) -> Results:
    """A requirement for a transformers from before `changed_in`, unless this vLLM accepts none."""
    changed_in = values.get("changed_in")
    if not changed_in:
        return {}
    release, limit = version.candidates[0], parse_release(str(changed_in))
    stated = requirement(release, "transformers") if release >= known_releases()[0] else None
    clauses = [
        (sign, text, parse_release(text))
        for sign, text in re.findall(r"([<>!]=?)(\d+(?:\.\d+)*)(?:,|$)", stated or "")
    ]
    if any(sign == ">=" and bound >= limit for sign, _, bound in clauses):
        return {}
    # Of vLLM's own clauses, those matter that bite below the new limit.
    kept = [sign + text for sign, text, bound in clauses if version.is_stated and bound < limit]
    if not any(clause.startswith("<") for clause in kept):
        kept.append(f"<{changed_in}")
    return {"older_transformers": f"transformers{','.join(kept)}"}


@provides("gpu_generation")
def gpu_generation(values: Values, version: Version) -> Results:
    """Which builds can have kernels for this NVIDIA GPU."""
    text = " ".join(str(values.get(name, "")) for name in ("gpu_name", "gpu_target", "architecture")).replace(
        "_", " "
    )
    name = next(
        (name for name, pattern in table("gpu_generations").items() if re.search(pattern, text)), None
    )
    return {"gpu_generation": name} if name else {}
