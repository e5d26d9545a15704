"""Values that depend on the machine: its driver, its packages and its ports."""

from __future__ import annotations

import re

from vllm_triage.knowledge.computed import Results, Values, count, provides
from vllm_triage.knowledge.releases import Version

# From this driver branch on, NVIDIA's package name no longer carries the branch.
_FIRST_UNNUMBERED_BRANCH = 580
_DEFAULT_PORT = 8000
_HIGHEST_PORT = 65535


@provides("fabric_package")
def fabric_manager_package(values: Values, version: Version) -> Results:
    """What to ask apt for: the fabric manager starts only beside a driver of its exact version."""
    loaded = values.get("loaded_driver") or values.get("driver_version")
    driver = re.fullmatch(r"(\d{3})(?:\.\d{1,3}){1,2}", str(loaded))
    if not driver:
        return {}
    branch = f"-{driver[1]}" if int(driver[1]) < _FIRST_UNNUMBERED_BRANCH else ""
    return {"fabric_package": f"nvidia-fabricmanager{branch}={driver[0]}-*"}


@provides("driver_cuda")
def driver_cuda_version(values: Values, version: Version) -> Results:
    """torch reports the newest CUDA that the driver supports as one number: 12040 is 12.4."""
    found = count(values, "found_version")
    return {"driver_cuda": f"{found // 1000}.{found % 1000 // 10}"} if found else {}


@provides("busy_port", "other_port")
def other_port(values: Values, version: Version) -> Results:
    port = count(values, "bound_port") or count(values, "port")
    if not port and values.get("tensor_parallel_size"):  # The options were logged, and name no port.
        port = _DEFAULT_PORT
    taken = port or _DEFAULT_PORT
    return {"busy_port": port, "other_port": taken + 1 if taken < _HIGHEST_PORT else _DEFAULT_PORT}
