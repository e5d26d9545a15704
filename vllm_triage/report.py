"""The result of a triage. docs/report.md describes each field."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Literal

from vllm_triage.errors import InputError
from vllm_triage.lazy import dataclass, fields, is_dataclass

SCHEMA_VERSION = 1
# The source of what the wrapper saw for itself, which is no line of any log.
OBSERVER = "vllm-triage run"
# How the title begins of a record that may be about another run.
NOT_TIED = "Not tied to this run: "

Verdict = Literal["diagnosed", "located", "masked", "no_failure"]
Ending = Literal["crashed", "stopped", "open"]
Confidence = Literal["high", "medium", "low"]
Basis = Literal["cure", "test"]

# By format. The package lends its renderers, since they depend on these types and not the other way.
RENDERERS: dict[str, Callable[..., str]] = {}


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """A log line that supports a finding."""

    source: str | None
    line: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Change:
    """An option or environment variable to set or remove. A switch has no value."""

    action: Literal["set", "remove"]
    kind: Literal["option", "variable"]
    name: str
    value: str | None = None


@dataclass(frozen=True, kw_only=True)
class Fix:
    """One thing to try. `command` is for a server, `python` for a script that calls `LLM(...)`."""

    summary: str
    changes: tuple[Change, ...] = ()
    steps: tuple[str, ...] = ()
    caveat: str | None = None
    command: str | None = None
    python: str | None = None
    # Null only in a report that was saved without it.
    basis: Basis | None = None


@dataclass(frozen=True, kw_only=True)
class Activity:
    """What one process of a stall is doing, such as `waits in all_reduce`."""

    process: str
    doing: str


@dataclass(frozen=True, kw_only=True)
class Stall:
    """Which processes hold the others up, which only wait, and for how long."""

    stuck: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    seconds: int | None = None
    activities: tuple[Activity, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Difference:
    """One thing that is not as it was in a run that worked. A side is None where that run lacks it."""

    kind: Literal["version", "option", "variable", "package", "kernel", "machine"]
    name: str
    before: str | None
    after: str | None
    on_failing_path: bool = False


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One failure, however many processes printed it."""

    signature: str | None
    category: str | None
    title: str
    explanation: str
    confidence: Confidence
    exception: str | None
    message: str
    statement: str | None
    line: int
    source: str | None
    processes: tuple[str, ...]
    fatal: bool | None
    evidence: tuple[Evidence, ...]
    fingerprint: str
    fixes: tuple[Fix, ...] = ()
    role: str = "cause"
    count: int = 1
    phase: str | None = None
    location: str | None = None
    raised_by: str | None = None
    guesses: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    search_url: str | None = None
    stall: Stall | None = None


@dataclass(frozen=True, kw_only=True)
class Facts:
    """What the log says about the run that the report is about; None where it does not say."""

    vllm_version: str | None = None
    model: str | None = None
    architecture: str | None = None
    entrypoint: str | None = None
    platform: str | None = None
    phase: str | None = None
    tensor_parallel_size: int | None = None
    pipeline_parallel_size: int | None = None
    data_parallel_size: int | None = None
    max_model_len: int | None = None
    dtype: str | None = None
    quantization: str | None = None
    gpu_memory_utilization: float | None = None
    gpu_name: str | None = None
    gpu_count: int | None = None
    gpu_memory_gib: float | None = None
    compute_capability: float | None = None
    weights_gib: float | None = None
    kv_cache_gib: float | None = None
    driver_version: str | None = None
    cuda_version: str | None = None
    torch_version: str | None = None
    transformers_version: str | None = None
    python_version: str | None = None


@dataclass(frozen=True, kw_only=True)
class Report:
    """Which failure started it, what followed from it, and what to change."""

    schema_version: int = SCHEMA_VERSION
    verdict: Verdict
    ending: Ending
    root_cause: Finding | None
    fallout: tuple[Finding, ...] = ()
    other_failures: tuple[Finding, ...] = ()
    facts: Facts = Facts()
    notes: tuple[str, ...] = ()
    decided_by: str | None = None
    unfinished: Finding | None = None
    warnings: tuple[Finding, ...] = ()
    differences: tuple[Difference, ...] = ()

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Report:
        """Open the JSON of any release. Raises InputError for anything else."""
        version = data.get("schema_version") if isinstance(data, Mapping) else None
        if isinstance(version, int) and version > SCHEMA_VERSION:
            raise InputError(f"a report of schema_version {version} needs a newer vllm-triage")
        from vllm_triage.restoring import restore

        return restore(cls, data, "report")

    def to_text(self, *, width: int = 100, verbose: bool = False) -> str:
        """The terminal report, without colour."""
        return RENDERERS["text"](self, width, verbose)

    def to_markdown(self) -> str:
        """As `--format markdown` prints it."""
        return RENDERERS["markdown"](self)

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON types, exactly as `--format json` prints it."""
        return {field.name: _plain(getattr(self, field.name)) for field in fields(self)}


def _plain(value: object) -> object:
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value
