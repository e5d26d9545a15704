"""Every sign by which the parser, while nothing is under way, can take notice of a line."""

from __future__ import annotations

from collections.abc import Iterator

from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.failures.single_lines import FAILURE_HINTS
from vllm_triage.parsing.hooks import LineListener, Screen
from vllm_triage.parsing.reading.search import Cue
from vllm_triage.parsing.runs.steps import needed_literals

_LEVELS = ("warn", "error", "fatal", "critical")
_TRACEBACKS = (
    *("Traceback", "File ", "Cell In", "<ipython-input", "KeyboardInterrupt", "SystemExit"),
    *("StopIteration", "future: <", "handle: <"),
)
_COMMANDS = ("vllm serve", "vllm run", "vllm bench", "vllm.entrypoints", "docker run", "podman run")
_PASTES = ("```", "~~~", " \\\n", " \\\r", "VLLM_", "NCCL_", "CUDA_", "PYTORCH_", "HF_", "GLOO_")
_DIGITS = "0123456789"
# Patterns, each with texts of which a match holds one.
_SHAPES = {
    # The one-letter levels of glog, torch and TensorFlow.
    r"[WEF]\d{4} \d\d:": [f"{level}{month:02}" for level in "WEF" for month in range(1, 13)],
    r"\[[WEF][\d ]": [f"[{level}{after}" for level in "WEF" for after in f"{_DIGITS} "],
    r"[WEF] [\w./-]+\.(?:cc|inc|h):": [".cc:", ".inc:", ".h:"],
    # An exception that only the name of its module shows to be one.
    r"\.exc\w*\.[\w.]+: ": [".exc"],
    r'HTTP/[\d.]+" [45]': [f'{version}" {status}' for version in ("/1.0", "/1.1", "/2") for status in "45"],
}
# Any text of two characters halves the speed of the search, so these get their neighbour.
_LONGER = {"%|": [f"{digit}%|" for digit in _DIGITS], "==": [f"=={digit}" for digit in _DIGITS]}
# These lines are routine, and the sieve hands on the last of them.
_THROUGHPUT = "Avg prompt throughput"


def all_cues(screen: Screen, listener: LineListener) -> Iterator[Cue]:
    for cue in _cues(screen, listener):
        yield from (cue._replace(text=text) for text in _LONGER.get(cue.text, [cue.text]))


def meaningful_texts(screen: Screen, listener: LineListener) -> Iterator[str]:
    """A line with none of these is no fact and no step, and neither a signature nor a listener wants it."""
    yield from (text for _, texts in screen.watches() for text in texts or [""])
    yield from (*listener.triggers, *needed_literals(), "args: ")
    yield from (row["needs"] for kind in ("facts", "signs", "phases") for row in table("log_lines")[kind])


def signs_of_failure(listener: LineListener) -> tuple[str, ...]:
    """Texts that make a part of a flood worth reading, where the rest lacks them."""
    return (*FAILURE_HINTS, *_TRACEBACKS, *map(str.upper, _LEVELS), *listener.triggers, "vLLM version")


def _cues(screen: Screen, listener: LineListener) -> Iterator[Cue]:
    yield from (Cue(text, ignores_case=True) for text in _LEVELS)
    yield from (
        Cue(text) for text in (*FAILURE_HINTS, *_TRACEBACKS, *_COMMANDS, *_PASTES, *listener.triggers)
    )
    yield from (Cue(text, pattern) for pattern, texts in _SHAPES.items() for text in texts)
    for pattern, texts in screen.watches():
        yield from (Cue(text, pattern, ignores_case=True) for text in texts or [""])
    known, steps = table("log_lines"), table("progress")["steps"]
    for row in (*known["facts"], *known["signs"], *known["phases"]):
        yield Cue(row["needs"], row["pattern"], ignores_case=True)
    yield Cue("args: ", known["arguments"])
    yield from (Cue(text) for text in known["issue_headings"].split("|"))
    yield from (Cue(row["needs"], row["pattern"]) for row in steps if row["needs"] != _THROUGHPUT)
    yield from (Cue(text) for text in sorted(set(needed_literals()) - {row["needs"] for row in steps}))
