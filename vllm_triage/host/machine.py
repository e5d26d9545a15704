"""What this machine has to offer a server that is about to start."""

from __future__ import annotations

import errno
import os
import re
import socket
import subprocess
from collections.abc import Mapping
from typing import Literal, NamedTuple

from vllm_triage.host.installation import Installation
from vllm_triage.host.limits import Host, SharedMemory

# `shared`: its holder lets another server take it too. `foreign`: the address is not this machine's.
PortState = Literal["free", "taken", "shared", "foreign", "unknown"]

_SECONDS_FOR_GPUS = 3
_GPU_QUERY = ["nvidia-smi", "--query-gpu=memory.total,mig.mode.current", "--format=csv,noheader,nounits"]


class Gpu(NamedTuple):
    """An NVIDIA GPU. Its size is None where it shares the host's memory."""

    memory_bytes: int | None


class Machine:
    """Each look is brief, and leaves the machine as it was."""

    def installation(self, executable: str, environment: Mapping[str, str]) -> Installation | None:
        return Installation.behind(executable, environment)

    def shared_memory(self) -> SharedMemory | None:
        return Host().readings().shared_memory

    def port_state(self, host: str, port: int) -> PortState:
        """Binds as vLLM does, and never listens or connects. A name is not looked up."""
        address = "127.0.0.1" if host == "localhost" else host
        if not re.fullmatch(r"(?:\d+(?:\.\d+){3}|[\da-fA-F]*:[\da-fA-F:.]*)?", address):
            return "unknown"
        refusal = _bind(address, port, socket.SO_REUSEADDR)
        if refusal == errno.EADDRINUSE:
            is_shared = hasattr(socket, "SO_REUSEPORT") and not _bind(address, port, socket.SO_REUSEPORT)
            return "shared" if is_shared else "taken"
        return "foreign" if refusal == errno.EADDRNOTAVAIL else "unknown" if refusal else "free"

    def gpus(self, environment: Mapping[str, str]) -> list[Gpu] | None:
        """All that the driver has. None where it does not say, or where they are cut into MIG slices."""
        try:
            output = subprocess.run(
                _GPU_QUERY,
                env={**environment, "PATH": environment.get("PATH", os.defpath)},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=_SECONDS_FOR_GPUS,
                check=True,
            ).stdout
        except (OSError, ValueError, subprocess.SubprocessError):
            return None
        sizes = [line.partition(",")[0] for line in output.splitlines() if "," in line]
        if "Enabled" in output or not sizes:
            return None
        return [Gpu(int(size) * 1024**2 if size.isdigit() else None) for size in sizes]


def _bind(address: str, port: int, option: int) -> int | None:
    """The number of the error, if there is one."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.setsockopt(socket.SOL_SOCKET, option, 1)
            probe.bind((address, port))
    except OSError as error:
        return error.errno or errno.EINVAL
    return None
