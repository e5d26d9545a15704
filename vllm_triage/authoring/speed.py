"""Find the patterns that a long line would make slow."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterator
from functools import partial

from vllm_triage.errors import SignatureError
from vllm_triage.literals import required_literals
from vllm_triage.signatures import patterns, validation
from vllm_triage.signatures.model import Signature

_STRESS_FILLERS = ("a", "1", " ", "a ", "a/", "'a', ")
# A search is measured against a plainly quadratic one made just after it, so that neither the machine
# nor its load decides.
_YARDSTICK = re.compile(r"\w+!")
_MOST_YARDSTICKS = 10
_NEGLIGIBLE_SECONDS = 0.02
_ATTEMPTS = 3


def slow_patterns(signature: Signature, is_builtin: bool) -> Iterator[str]:
    for place, pattern in validation.signature_patterns(signature):
        # A pattern gets to its repeats only past its own plain text.
        starts = {re.split(r"[^\w :,'-]", pattern.lstrip("^"))[0], *required_literals(pattern)[:1]}
        subjects = (
            f"{start}{filler * (patterns.LONGEST_UNTIMED_LINE // len(filler))}\0"
            for start in sorted(starts)
            for filler in (*_STRESS_FILLERS, f"{start} ")
        )
        whole = place.endswith(("exception", "table.rows"))
        try:
            if any(_is_slow(partial(_search, pattern, each, whole, is_builtin)) for each in subjects):
                yield f"{place}: is slow on a long line; bound its repeats, or begin it with plain text"
        except SignatureError as error:
            yield f"{place}: is slow on a long line: {error}"


def _search(pattern: str, subject: str, whole: bool, is_builtin: bool) -> None:
    patterns.search(pattern, subject, whole)
    if is_builtin:
        patterns.search(pattern, subject[: patterns.LONGEST_UNTIMED_LINE - 1] + "\0", whole, is_trusted=True)


def _is_slow(search: Callable[[], object]) -> bool:
    yardstick = partial(_YARDSTICK.search, "a" * patterns.LONGEST_UNTIMED_LINE)
    return all(
        (seconds := _cpu_seconds(search)) > _NEGLIGIBLE_SECONDS
        and seconds > _MOST_YARDSTICKS * _cpu_seconds(yardstick)
        for _ in range(_ATTEMPTS)
    )


def _cpu_seconds(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return time.thread_time() - began
