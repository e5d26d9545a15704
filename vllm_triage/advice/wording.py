"""Phrases for what structure alone can tell about a failure."""

from __future__ import annotations

import re
from collections.abc import Sequence

from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.failures.frames import describe, is_plugin, owner, responsible_frame, short_path
from vllm_triage.parsing.failures.model import Frame

_LONGEST_HEADLINE = 110
PHASES = {
    "installing": "while building or installing",
    "importing": "while importing",
    "configuring": "while reading the configuration",
    "starting-devices": "while starting the workers",
    "building-model": "while building the model",
    "loading-weights": "while loading weights",
    "profiling": "in the first, profiling run",
    "allocating-kv-cache": "while setting up the KV cache",
    "capturing-graphs": "while capturing graphs",
    "warming-up": "while warming up",
    "ready": "after the engine started",
    "serving": "while serving",
}
_OWNERS = {
    "vllm": "vLLM's own code",
    "vllm_flash_attn": "vLLM's own code",
    "remote-code": "the model's own code, which --trust-remote-code lets in,",
    "script": "your script, or other code outside vLLM,",
}


def unexplained(frames: Sequence[Frame], phase: str | None, is_native: bool = False) -> str:
    when = f" {PHASES[phase]}" if phase else ""
    caller = responsible_frame(frames)
    if not caller or _is_run_by_a_tool(caller, frames):
        return f"No rule explains this failure{f', which came{when}' if when else ''}."
    raised_by = owner(caller)
    kind = "plugin" if is_plugin(raised_by) else "library"
    who = _OWNERS.get(raised_by, f"the `{raised_by}` {kind}")
    how = "was raised in" if _telling(frames)[-1] == caller else "was raised by a call from"
    how = "came in native code, under a call from" if is_native else how
    return f"No rule explains this failure. It {how} {who if when else who.rstrip(',')}{when}."


def _is_run_by_a_tool(caller: Frame, frames: Sequence[Frame]) -> bool:
    """multiprocessing and setuptools run code from a string too, and that is not the user's."""
    return caller.path == "<string>" and bool(
        re.search(r":(?:spawn_main|run_setup)$", describe(frames), re.M)
    )


def headline(exception: str | None, message: str, statement: str) -> str:
    said = message.partition("\n")[0] or statement
    text = ": ".join(filter(None, [exception, said])).replace("`", "'")
    return text if len(text) <= _LONGEST_HEADLINE else text[: _LONGEST_HEADLINE - 1].rstrip() + "…"


def location(frames: Sequence[Frame]) -> str:
    """Where it was raised and, if that is inside torch or Python itself, who called."""
    caller, last = responsible_frame(frames), _telling(frames)[-1]
    return _place(last) + (f", from {_place(caller)}" if caller and caller != last else "")


def is_relayed(frames: Sequence[Frame]) -> bool:
    """Whether the last frame only hands the error on, so that neither it nor its statement says anything."""
    return len(_telling(frames)) < len(frames)


def _telling(frames: Sequence[Frame]) -> Sequence[Frame]:
    end = len(frames)
    while end and re.search(table("frames")["relays"], describe(frames[end - 1 : end])):
        end -= 1
    return frames[:end] or frames


def _place(frame: Frame) -> str:
    place = short_path(frame) + (f":{frame.number}" if frame.number else "")
    return f"{place} in {frame.function}" if frame.function else place
