"""Advice that was written for NVIDIA's software, as it holds on another platform."""

from __future__ import annotations

import re
from collections.abc import Iterable

from vllm_triage.advice.edits import Edits
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import replace
from vllm_triage.signatures.model import FixRule


def is_foreign(platform: str, message: str) -> bool:
    """Whether NVIDIA's software has no part in the failure."""
    words = table("platforms")["nvidia_s_words"]
    return not re.search(words.get(platform, words["other"]), message)


def reworded(rule: FixRule, platform: str) -> FixRule:
    """Its templates name the platform's own variables and programs. Log text is not yet in them."""
    return replace(rule, summary=_translated(rule.summary, platform), steps=_runnable(rule.steps, platform))


def effective(edits: Edits, platform: str) -> Edits:
    """Those that do something there. A removal stays, as it is of what the user has."""
    renamed = {name if new is None else _translated(name, platform): new for name, new in edits.items()}
    return {name: new for name, new in renamed.items() if new is None or _works(f"{name}={new}", platform)}


def _translated(text: str, platform: str) -> str:
    for name, others in table("platforms")["variables"].items():
        text = text.replace(name, others.get(platform, name))
    return text


def _runnable(steps: Iterable[str], platform: str) -> tuple[str, ...]:
    scripts = ([_command(each, platform) for each in step.split("; ")] for step in steps)
    return tuple("; ".join(filter(None, script)) for script in scripts if any(script))


def _command(text: str, platform: str) -> str | None:
    for pattern, others in table("platforms")["commands"].items():
        if re.search(pattern, text):
            return re.sub(pattern, others[platform], text) if platform in others else None
    return _translated(text, platform)


def _works(setting: str, platform: str) -> bool:
    rows = table("platforms")["settings"].items()
    return all(platform in others for pattern, others in rows if re.fullmatch(pattern, setting))
