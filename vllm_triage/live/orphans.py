"""Name the processes that outlive the command. On Linux they are ours by then, as we adopt them."""

from __future__ import annotations

import os

import psutil

from vllm_triage.host.process_tree import ProcessTree, words_of
from vllm_triage.host.py_spy import is_our_dump
from vllm_triage.redaction import Redactor

_MOST_NAMED = 16
_LONGEST_NAME = 40


def own_children() -> ProcessTree:
    """The command, and all that it has started."""
    return ProcessTree(os.getpid(), with_root=False)


def orphan_notes(orphans: list[psutil.Process], holds_output: bool) -> tuple[str, ...]:
    orphans = [each for each in orphans if not is_our_dump(words_of(each))]
    names = [f"{_name(each)} (pid {each.pid})" for each in sorted(orphans, key=lambda each: each.pid)]
    if not names:  # Where they are not adopted, only the open pipe shows them.
        return ("Processes that the command started are still running.",) if holds_output else ()
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    listed = ", ".join(names[:_MOST_NAMED]) + more
    return (f"Orphans of the command are still running, and may hold GPU memory or ports: {listed}.",)


def _name(process: psutil.Process) -> str:
    """The program, or the title that vLLM gave the process; never its arguments, which may hold secrets."""
    program = os.path.basename(words_of(process)[0].partition(" ")[0])
    return Redactor().clean(program, _LONGEST_NAME) or "a process"
