"""Gather the facts of a run, and settle them into what signatures and advice may rely on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from vllm_triage.knowledge.releases import Version, describe_option, in_spans
from vllm_triage.knowledge.spelling import flag_for, name_for
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple, dataclass, field, fields, replace
from vllm_triage.parsing.facts import clues
from vllm_triage.parsing.facts.command_line import from_pasted
from vllm_triage.parsing.facts.invocation import Invocation
from vllm_triage.parsing.facts.lines import Value, fact_names
from vllm_triage.parsing.facts.notices import Notice, NoticeBoard
from vllm_triage.report import Facts

_ENGINE_CONFIG = (
    "tensor_parallel_size",
    "pipeline_parallel_size",
    "data_parallel_size",
    "max_model_len",
    "enforce_eager",
    "kv_cache_dtype",
)


def value_names() -> set[str]:
    """Every fact that a signature may name."""
    return fact_names() | {each.name for each in fields(Facts)} | {"has_unified_memory"}


class StatedFacts(NamedTuple):
    """Facts as a log gave them, with its logged arguments and any command pasted beside it."""

    values: Mapping[str, Value]
    arguments: str | None
    command: str | None
    notices: tuple[Notice, ...] = ()
    failing_streak: int = 0
    failing_since: int = 0


@dataclass(eq=False, repr=False)
class FactSheet:
    """Gathers stated facts while a log is read."""

    values: dict[str, Value] = field(default_factory=dict)
    arguments: str | None = None
    command: str | None = None
    notices: NoticeBoard = field(default_factory=NoticeBoard)

    def note(self, name: str, value: Value) -> None:
        known = self.values.get(name)
        if name.startswith("highest_") and isinstance(known, int) and isinstance(value, int):
            value = max(known, value)
        # The first model is the served one; a draft model is loaded later.
        if known is None or name not in ("model", "architecture", "max_model_len"):
            self.values[name] = value

    def frozen(self) -> StatedFacts:
        values, board = MappingProxyType(dict(self.values)), self.notices
        return StatedFacts(
            values, self.arguments, self.command, board.frozen(), board.failing_streak, board.failing_since
        )


class RunSetup(NamedTuple):
    """Everything known about how and where a run was started."""

    values: dict[str, Any]
    version: Version
    invocation: Invocation | None
    notices: tuple[Notice, ...] = ()


def settle(sheets: Sequence[StatedFacts], traces: Sequence[str], known: Invocation | None = None) -> RunSetup:
    """Merge sheets, most trusted first. `traces` are process names, frames and messages."""
    read: dict[str, Any] = {}
    for sheet in reversed(sheets):
        read.update(sheet.values)
    version = Version.of(read.get("vllm_version"), clues.release_bounds(traces))
    values: dict[str, Any] = {}
    if known and not (known.model or known.options):  # Only its variables are known at first hand.
        values, known = dict(known.variables), None
    invocation = known or _invocation(sheets, read, version)
    if invocation and invocation.origin == "logged":
        version = version.with_options(invocation.options)
    if invocation:
        invocation = replace(invocation, variables=invocation.variables | values) if values else invocation
        values = {name_for(flag): value for flag, value in invocation.options.items()} | invocation.variables
        values["model"] = invocation.model
    values |= read
    is_server = invocation and invocation.is_server and invocation.origin == "logged"
    values["entrypoint"] = (
        "server" if is_server or known else clues.entrypoint(traces) or read.get("entrypoint")
    )
    if not values["entrypoint"] and invocation and invocation.origin != "engine-config":
        values["entrypoint"] = "server" if invocation.is_server else "offline"
    values["platform"] = _platform(read, traces)
    _derive_sizes(values, invocation, version)
    values["has_unified_memory"] = clues.has_unified_memory(values) or None
    values = {name: value for name, value in values.items() if value is not None}
    return RunSetup(values, version, invocation, tuple(each for sheet in sheets for each in sheet.notices))


def public_facts(values: dict[str, Any]) -> dict[str, Any]:
    """The values that `Facts` has a field for, where they have that field's type."""
    kinds: dict[str, Any] = {"str": str, "int": int, "float": int | float}
    return {
        each.name: value
        for each in fields(Facts)
        if isinstance(value := values.get(each.name), kinds[str(each.type).split()[0]])
        and not isinstance(value, bool)
    }


def _invocation(sheets: Sequence[StatedFacts], read: dict[str, Any], version: Version) -> Invocation | None:
    arguments = next((sheet.arguments for sheet in sheets if sheet.arguments), None)
    command = next((sheet.command for sheet in sheets if sheet.command), None)
    logged = None
    if arguments:
        from vllm_triage.parsing.facts.logged_arguments import from_logged  # It loads Python's parser.

        logged = from_logged(arguments, version)
    pasted = from_pasted(command) if command else None
    model = (logged and logged.model) or read.get("model")
    if pasted and model and pasted.model != model:
        pasted = None  # It started some other run.
    if logged and (logged.is_whole or not (pasted and pasted.is_whole)):
        logged.model = model
        if read.get("serves_grpc"):  # Its own module has no such flag, and `vllm serve` needs it.
            logged.options["--grpc"] = True
        if pasted:
            logged.variables, logged.config_file = pasted.variables, pasted.config_file
        return logged
    if pasted or "enforce_eager" not in read or not model:
        return pasted
    options = {
        flag_for(name): read[name]
        for name in _ENGINE_CONFIG
        if read.get(name) not in (None, False, "auto", 1)
    }
    if read.get("enforce_eager"):
        options["--enforce-eager"] = True
    return Invocation("engine-config", str(model), options)


def _platform(read: dict[str, Any], traces: Sequence[str]) -> str | None:
    name, names = read.get("platform"), table("clues")["platform_names"]
    name = names.get(name, name) if name else None
    if not name and (
        read.keys() & {"rocm_version", "rocm_component"} or "rocm" in str(read.get("vllm_version"))
    ):
        name = "rocm"
    if not name and "+cpu" in str(read.get("vllm_version")):
        name = "cpu"
    # ROCm calls its devices "cuda" too, so the engine's device is asked last.
    device = read.get("device")
    return name or clues.platform(traces) or (names.get(device, device) if device else None)


def _derive_sizes(values: dict[str, Any], invocation: Invocation | None, version: Version) -> None:
    if "highest_gpu_index" in values:
        values["gpu_count"] = values["highest_gpu_index"] + 1
    if invocation and invocation.is_whole and invocation.origin != "engine-config":
        for name in ("tensor_parallel_size", "pipeline_parallel_size", "data_parallel_size"):
            values.setdefault(name, 1)
        defaults = describe_option("--gpu-memory-utilization").get("defaults", {})
        for text, spans in defaults.items():
            if text != "null" and all(in_spans(release, spans) for release in version.candidates):
                values.setdefault("gpu_memory_utilization", float(text))
    # The ranks seen are all of them only where they multiply to the world size.
    tensor, pipeline = (values.get(f"highest_{kind}_rank", 0) + 1 for kind in ("tp", "pp"))
    if values.get("world_size") == tensor * pipeline:
        values.setdefault("tensor_parallel_size", tensor)
        values.setdefault("pipeline_parallel_size", pipeline)
