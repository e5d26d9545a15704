"""How to make a GPU report a kernel's fault where it happens."""

from __future__ import annotations

from vllm_triage import lazy
from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.releases import Version

# A lone error line names no platform, but ROCm's wording gives it away.
_ROCM_WORDING = lazy.pattern(r"\bHIP|\bhipError|HSA_STATUS|Memory access fault")


@provides("gpu_vendor", "synchronous_launches")
def synchronous_launches(values: Values, version: Version) -> Results:
    """The changes after which a traceback ends at the kernel that failed."""
    platform = values.get("platform")
    if platform == "rocm" or _ROCM_WORDING.search(str(values.get("message", ""))):
        vendor, variable = "amd", {"AMD_SERIALIZE_KERNEL": "3"}
    else:
        vendor, variable = "nvidia", {"CUDA_LAUNCH_BLOCKING": "1"}
    return {"gpu_vendor": vendor, "synchronous_launches": {"--enforce-eager": True, **variable}}
