"""One thing that a check found, before it is put into words."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Place(NamedTuple):
    """A line of a `--config` file."""

    path: str
    line: int


@dataclass(frozen=True, kw_only=True)
class Flaw:
    """A check writes no advice. It foretells vLLM's `error`, whose signature then explains it.

    Where vLLM would say nothing of use, or no signature matches, the signature for `kind` does.
    """

    # What was seen, in a line.
    text: str
    # Whether it is sure to stop the start.
    is_fatal: bool
    error: str | None = None
    exception: str | None = None
    # The source line that would raise it, and its file and function.
    statement: str | None = None
    frame: tuple[str, str] | None = None
    # What vLLM would log, where it would carry on.
    warning: str | None = None
    # Facts that the signature's advice can use.
    values: Mapping[str, Any] = field(default_factory=dict)

    # As in `CommandFlaw`.
    kind: str | None = None
    setting: str | None = None
    given: str | None = None
    wanted: str | None = None
    path: str | None = None
    place: Place | None = None

    # The certain correction: settings to change, and arguments to drop by their index.
    edits: Mapping[str, Any] = field(default_factory=dict)
    drop: tuple[int, ...] = ()
    # Whether the signature's first fix is the certain correction.
    is_first_fix_certain: bool = False


class Unchecked(NamedTuple):
    """What can't be known from here, in a sentence."""

    text: str
