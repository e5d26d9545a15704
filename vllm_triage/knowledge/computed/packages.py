"""What each vLLM release requires of its packages and of the GPU."""

from __future__ import annotations

import re
from collections.abc import Mapping

from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.releases import Release, Version, known_releases, parse_release

# In each table a row holds from its release until the next row's.
# torch and torchvision, from requirements/cuda.txt.
_TORCH = {
    "0.5.2": ("2.3.1", "0.18.1"),
    "0.5.4": ("2.4.0", "0.19.0"),
    "0.6.4": ("2.5.1", "0.20.1"),
    "0.8.0": ("2.6.0", "0.21.0"),
    "0.9.0": ("2.7.0", "0.22.0"),
    "0.10.0": ("2.7.1", "0.22.1"),
    "0.10.2": ("2.8.0", "0.23.0"),
    "0.11.1": ("2.9.0", "0.24.0"),
    "0.14.0": ("2.9.1", "0.24.1"),
    "0.17.0": ("2.10.0", "0.25.0"),
    "0.20.0": ("2.11.0", "0.26.0"),
    "0.27.0": ("2.13.0", "0.28.0"),
    "0.33.0": ("2.14.0", "0.29.0"),
    "0.35.0": ("2.14.0", "0.29.2"),
}
# The oldest transformers allowed, from requirements/common.txt.
_OLDEST_TRANSFORMERS = {
    "0.4.1": "4.40.0",
    "0.5.1": "4.42.0",
    "0.5.2": "4.42.4",
    "0.5.4": "4.43.2",
    "0.6.2": "4.45.0",
    "0.6.4": "4.45.2",
    "0.7.1": "4.48.2",
    "0.8.3": "4.51.0",
    "0.8.4": "4.51.1",
    "0.10.0": "4.53.2",
    "0.10.1": "4.55.0",
    "0.10.2": "4.55.2",
    "0.11.1": "4.56.0",
    "0.24.0": "5.5.3",
    "0.29.0": "5.10.4",
    "0.32.0": "5.16.1",
}
# By product name, or by the architecture that torch names. The first that fits wins.
_GENERATIONS = {
    "blackwell": r"Blackwell|RTX 50[5-9]0|\bG?B(?:10|[123]00)\b|sm 1[012]\d",
    "ampere-to-hopper": r"RTX (?:[34]0[5-9]0|A\d)|\bAda\b|\b(?:G?H|A|L)\d{1,3}[GS]?\b|sm [89]\d",
    "turing": r"\bT4\b|RTX 20[678]0|GTX 16|Quadro RTX|sm 75",
    "volta": r"V100|TITAN V\b|sm 70",
    "pascal": r"Tesla [KMP]\d|Quadro [KMP]\d|GTX (?:9|10)\d\d|TITAN X|sm [356]\d",
}


def _row_name(table: Mapping[str, object], release: Release) -> str | None:
    return next((first for first in reversed(list(table)) if parse_release(first) <= release), None)


@provides("pinned_torch", "pinned_torchvision")
def pinned_torch(values: Values, version: Version) -> Results:
    """The torch that this release's CUDA wheel was compiled against. Other builds pin their own."""
    is_cuda = values.get("platform") in (None, "cuda")
    if not is_cuda or len(version.candidates) != 1 or version.candidates[0] > known_releases()[-1]:
        return {}
    row = _row_name(_TORCH, version.candidates[0])
    return dict(zip(("pinned_torch", "pinned_torchvision"), _TORCH[row], strict=True)) if row else {}


@provides("older_transformers")
def older_transformers(values: Values, version: Version) -> Results:
    """A requirement for a transformers from before `changed_in`, unless this vLLM accepts none."""
    changed_in = values.get("changed_in")
    if not changed_in:
        return {}
    row = _row_name(_OLDEST_TRANSFORMERS, version.candidates[0])
    if row and parse_release(_OLDEST_TRANSFORMERS[row]) >= parse_release(str(changed_in)):
        return {}
    floor = f">={_OLDEST_TRANSFORMERS[row]}," if row and version.is_stated else ""
    return {"older_transformers": f"transformers{floor}<{changed_in}"}


@provides("gpu_generation")
def gpu_generation(values: Values, version: Version) -> Results:
    """Which builds can have kernels for this NVIDIA GPU; `pascal` includes everything older."""
    text = " ".join(str(values.get(name, "")) for name in ("gpu_name", "architecture")).replace("_", " ")
    name = next((name for name, pattern in _GENERATIONS.items() if re.search(pattern, text)), None)
    return {"gpu_generation": name} if name else {}
