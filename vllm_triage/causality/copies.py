"""Tell when two failures are one, printed twice."""

from __future__ import annotations

from vllm_triage.causality.assessment import Assessment
from vllm_triage.causality.incident import Group
from vllm_triage.parsing.failures.identity import identity, stable_text
from vllm_triage.parsing.failures.model import Error

# Many errors share a shorter beginning.
_TELLING_CHARS = 30


def is_same_diagnosis(one: Assessment, other: Assessment) -> bool:
    return one.signature is not None and one.signature is other.signature and one.role == "cause"


def is_copy(one: Assessment, other: Assessment) -> bool:
    if one.link.is_second_hand != other.link.is_second_hand:
        return False
    first, second = one.link.error, other.link.error
    # Where newlines were lost, prose runs on from a quoted message.
    if is_same_diagnosis(one, other) and (
        one.context is other.context
        or first.message.startswith(second.message)
        or second.message.startswith(first.message)
    ):
        return True
    if stable_text(first.message) != stable_text(second.message):
        return _is_cut_from(first, second) or _is_cut_from(second, first)
    if first.frames and second.frames:
        return identity(first) == identity(second)
    return first.exception == second.exception or not (first.exception and second.exception)


def _is_cut_from(short: Error, long: Error) -> bool:
    """A line without frames is often a copy that was cut, or that runs on into other words."""
    is_comparable = short.exception == long.exception and not (short.frames and long.frames)
    return is_comparable and len(short.message) >= _TELLING_CHARS and long.message.startswith(short.message)


def add_to_group(each: Assessment, groups: list[Group], elsewhere: list[Group]) -> None:
    """Add to the group of its copies, wherever that is, or else start one in `groups`."""
    for group in [*elsewhere, *groups]:
        if group and is_copy(each, group[0]):
            group.append(each)
            return
    groups.append([each])
