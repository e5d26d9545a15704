"""The wrapped command as an invocation, so that a fix can give it back corrected."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

from vllm_triage import lazy
from vllm_triage.host.environment import relevant_variables
from vllm_triage.host.process_tree import is_remote_launcher
from vllm_triage.parsing.facts.command_line import SERVER_MODULE, from_words
from vllm_triage.parsing.facts.invocation import Invocation

_ASSIGNMENT = lazy.pattern(r"[A-Z_][A-Z0-9_]*=")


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


def known_of(words: Sequence[str], environment: Mapping[str, str]) -> Invocation | None:
    """The whole invocation, or else its variables alone, to go with the arguments that the log gives."""
    if invocation := invocation_of(words, environment):
        return invocation
    if "sudo" in words or any(map(is_remote_launcher, words)):
        return None
    given = dict(word.split("=", 1) for word in words if _ASSIGNMENT.match(word) and " " not in word)
    # One that a line of shell sets or unsets has a value that we don't know.
    variables = {
        name: value
        for name, value in relevant_variables({**environment, **given}).items()
        if name in given or not any(name in word for word in words)
    }
    return Invocation("pasted", variables=variables) if variables else None
