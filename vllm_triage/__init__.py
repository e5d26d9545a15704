"""Read a vLLM crash log, and say which failure started it and what to change."""

from typing import TYPE_CHECKING

from vllm_triage.errors import InputError, SignatureError, TriageError
from vllm_triage.report import (
    RENDERERS,
    Activity,
    Change,
    Difference,
    Evidence,
    Facts,
    Finding,
    Fix,
    Report,
    Stall,
)

if TYPE_CHECKING:
    from vllm_triage.analyzer import Analyzer, triage, triage_file
else:

    def __getattr__(name: str) -> object:
        # The pipeline is imported on first use, so that the command can choose how to start.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from vllm_triage import analyzer

        return getattr(analyzer, name)

    def __dir__() -> list[str]:
        return sorted([*__all__, "__version__"])


def _text(report: Report, width: int, verbose: bool) -> str:
    from vllm_triage.render.text import render_text

    return render_text(report, width, verbose)


def _markdown(report: Report) -> str:
    from vllm_triage.render.markdown import render_markdown

    return render_markdown(report)


RENDERERS.update(text=_text, markdown=_markdown)


__version__ = "0.1.0"
__all__ = [
    "Activity",
    "Analyzer",
    "Change",
    "Difference",
    "Evidence",
    "Facts",
    "Finding",
    "Fix",
    "InputError",
    "Report",
    "SignatureError",
    "Stall",
    "TriageError",
    "triage",
    "triage_file",
]
