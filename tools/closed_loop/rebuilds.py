"""Whether the command that is rebuilt from a log gives vLLM the arguments that it logged."""

from __future__ import annotations

import random
import re
import shlex
from collections.abc import Iterator, Sequence

from tools.closed_loop.drawing import as_command, draw
from tools.closed_loop.serving import Vllm, first_fix, parts_of

_SEED = "--seed 77"
# A failure whose fix adds that one option.
_FAILURE = f"""Traceback (most recent call last):
  File "/venv/site-packages/vllm/config/model.py", line 1, in verify
    raise ValueError(
ValueError: This cannot start. Use {_SEED}.
"""
_ARGUMENTS = re.compile(r"(?m)\] non-default args: (.*)$")
_ANEW = re.compile(r"'port': \d+|engine_id='[^']*'")
_MOST_SETTINGS = 6


def rebuilds(vllm: Vllm, models: Sequence[str], seed: int, draws: int) -> Iterator[tuple[str, str]]:
    """Each command that vLLM accepts and logs, and what comes of rebuilding it."""
    chance = random.Random(seed)
    for _ in range(draws):
        settings = draw(chance, models, vllm.choices)
        options = [name for name in settings if name.startswith("--") and name != "--seed"]
        kept = ["", *chance.sample(options, min(len(options), _MOST_SETTINGS))]
        words, _variables = as_command({name: settings[name] for name in settings if name in kept})
        first = vllm.serve(words, {})
        if not first.refusal and _arguments(first.log):
            yield shlex.join(words), _rebuilt(vllm, first.log)


def _rebuilt(vllm: Vllm, log: str) -> str:
    fix = first_fix(log + _FAILURE)
    if not (fix and fix.command):
        return "no command"
    second = vllm.serve(*parts_of(fix.command.replace(f" {_SEED}", "")))
    if second.refusal:
        return "refused"
    return "same arguments" if _arguments(second.log) == _arguments(log) else "other arguments"


def _arguments(log: str) -> list[str]:
    """In no order, as that of an object's keys may change."""
    return sorted(
        part for each in _ARGUMENTS.findall(log) for part in re.split(", |[{}]", _ANEW.sub("", each))
    )
