"""The wrapped command as an invocation, so that a fix can give it back corrected."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence

from vllm_triage.host.environment import relevant_variables
from vllm_triage.parsing.facts.command_line import SERVER_MODULE, from_words
from vllm_triage.parsing.facts.invocation import Invocation

_ASSIGNMENT = re.compile(r"[A-Z_][A-Z0-9_]*=")


def invocation_of(words: Sequence[str], environment: Mapping[str, str] | None = None) -> Invocation | None:
    """None for any other command, whose log may still give the arguments."""
    words = list(words)
    if len(words) > 1 and os.path.basename(words[0]) == "env" and _ASSIGNMENT.match(words[1]):
        del words[0]
    invocation = from_words(words)
    if invocation is None or "--config" in invocation.options:  # Only the log shows what that file holds.
        return None
    program = words[len(invocation.variables) :]
    end = next((index for index, word in enumerate(program) if word in ("serve", SERVER_MODULE)), None)
    # Keep the path and any launcher, such as numactl. One with `run` is read as a container's.
    if end is not None and "run" not in program[:end]:
        invocation.program = tuple(program[: end + 1])
    if "run" not in invocation.program:  # A container inherits nothing.
        invocation.variables = relevant_variables(environment or {}) | invocation.variables
    return invocation
