"""The port, shared memory and GPUs, as far as a look at them is cheap and certain."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from vllm_triage.host.machine import Gpu, Machine
from vllm_triage.host.model_files import file_names
from vllm_triage.preflight.checks import weights
from vllm_triage.preflight.checks.model import find_model, loads_plain_weights
from vllm_triage.preflight.command import Command, Results
from vllm_triage.preflight.flaws import Flaw

_GIB = 1024**3
_DEFAULT_PORT = 8000
_SMALL_SHARED_MEMORY = 256 * 1024**2
_SHARED_MEMORY_ERROR = "Insufficient space in /dev/shm"
# A checkpoint may hold layers that are never loaded, such as a draft head or an image encoder.
_UNLOADED_MARGIN = 1.2
_SMALLER_ON_THE_GPU = (
    "--quantization",
    "--quantization-config",
    "--cpu-offload-gb",
    "--offload-group-size",
    "--hf-overrides",
    "--engram-config",
    "--mm-encoder-only",
)


def flaws(command: Command, machine: Machine) -> Results:
    yield from _port(command, machine)
    shared = machine.shared_memory() if _ranks(command) > 1 else None
    if shared and shared.free < _SMALL_SHARED_MEMORY:
        yield Flaw(
            text=f"/dev/shm has {shared.free // 1024**2} MiB free for {_ranks(command)} workers",
            is_fatal=False,
            error=_SHARED_MEMORY_ERROR,
        )
    if _may_use_nvidia(command) and not _spans_nodes(command):
        yield from _gpus(command, machine)


def container_flaws(command: Command) -> Results:
    options = command.launch.container_options
    has_room = {"--ipc", "--shm-size", "--pod"} & options.keys() or "/dev/shm" in str(options)
    if command.launch.options_start and _ranks(command) > 1 and not has_room:
        text = f"the container gets the default /dev/shm for {_ranks(command)} workers"
        yield Flaw(text=text, is_fatal=False, error=_SHARED_MEMORY_ERROR)


def _ranks(command: Command) -> int:
    return (command.count("--tensor-parallel-size") or 1) * (command.count("--pipeline-parallel-size") or 1)


def _port(command: Command, machine: Machine) -> Iterator[Flaw]:
    port, host = command.options.get("--port", _DEFAULT_PORT), command.text("--host") or ""
    has_no_server = any(command.value(each) for each in ("--uds", "--headless", "--node-rank"))
    if (
        has_no_server
        or command.value("--api-server-count") == 0
        or type(port) is not int
        or not 0 < port < 2**16
    ):
        return
    state = machine.port_state(host, port)
    binding = f"error while attempting to bind on address ('{host}', {port}): "
    if state in ("taken", "shared"):
        # Two servers that both share a port start, and then split its requests between them.
        is_fatal = state == "taken" or (
            not command.target.does("shares_port")
            and _ranks(command) == 1
            and not command.value("--api-server-count")
            and not command.value("--data-parallel-size")
        )
        yield Flaw(
            text=f"port {port} is in use",
            is_fatal=is_fatal,
            error=f"[Errno 98] {binding}address already in use",
            exception="OSError",
        )
    elif state == "foreign":
        error = f"[Errno 99] {binding}cannot assign requested address"
        yield Flaw(
            text=f"{host} is no address of this machine", is_fatal=True, error=error, exception="OSError"
        )


def _may_use_nvidia(command: Command) -> bool:
    target = command.target
    has_plugins = bool(target.installation and target.installation.plugins)
    build = (target.version or "").partition("+")[2]
    return (
        not has_plugins
        and (not build or build.startswith("cu"))
        and command.value("--device") in (None, "auto", "cuda")
    )


def _spans_nodes(command: Command) -> bool:
    backends = (command.value("--distributed-executor-backend"), command.value("--data-parallel-backend"))
    has_cluster = command.value("RAY_ADDRESS") or command.value("--worker-use-ray")
    return bool(
        has_cluster
        or (command.count("--nnodes") or 1) > 1
        or any(each not in (None, "mp", "uni") for each in backends)
    )


def _gpus(command: Command, machine: Machine) -> Iterator[Flaw]:
    ranks, files = _ranks(command), _weight_bytes(command)
    replicas = command.count("--data-parallel-size") or 1
    has_local_replicas = not any(
        name.startswith("--data-parallel-") and name != "--data-parallel-size" for name in command.options
    )
    needed = ranks * replicas if has_local_replicas else ranks
    gpus = machine.gpus(command.launch.variables) if needed > 1 or files > _GIB else None
    if not gpus:
        return
    chosen = command.launch.variables.get("CUDA_VISIBLE_DEVICES")
    visible = min(len(gpus), len(chosen.split(","))) if chosen else len(gpus)
    # Earlier releases turn to a Ray cluster by themselves.
    installation = command.target.installation
    is_alone = command.target.does("stays_on_one_node") or bool(
        installation and installation.lacks_module("ray")
    )
    if needed > visible:
        error = f"World size ({needed}) is larger than the number of available GPUs ({visible}) in this node."
        text = (
            f"the parallel sizes need {needed} GPUs, and {visible} {'is' if visible == 1 else 'are'} visible"
        )
        yield Flaw(text=text, is_fatal=is_alone, error=error, exception="ValueError")
    else:
        yield from _too_heavy(files, gpus, ranks * replicas, visible)


def _too_heavy(size: int, gpus: list[Gpu], used: int, visible: int) -> Iterator[Flaw]:
    largest = max(each.memory_bytes or size for each in gpus)
    if size > largest * used * _UNLOADED_MARGIN:
        yield Flaw(
            text=(
                f"the weights take {size / _GIB:.1f} GiB, and the GPUs in use have "
                f"{largest * used / _GIB:.1f} GiB"
            ),
            is_fatal=True,
            error="Failed to load model - not enough GPU memory",
            values={
                "checkpoint_gib": round(size / _GIB, 1),
                "gpu_memory_gib": round(largest / _GIB, 1),
                "gpu_count": visible,
            },
        )


def _weight_bytes(command: Command) -> int:
    """The least that the weights take on the GPUs; 0 where that is not known."""
    folder = find_model(command)
    if (
        not isinstance(folder, Path)
        or not loads_plain_weights(command)
        or any(map(command.value, _SMALLER_ON_THE_GPU))
    ):
        return 0
    config = weights.read_object(folder / "config.json")
    files = [
        each
        for each in weights.weight_files(folder, file_names(folder) or [])
        if each.suffix == ".safetensors"
    ]
    size = sum(os.path.getsize(each) for each in files if os.path.exists(each))
    # vLLM loads 32-bit weights in 16 bits.
    return (
        size
        if isinstance(config, dict) and "float16" in str(config) and "float32" not in str(config)
        else size // 2
    )
