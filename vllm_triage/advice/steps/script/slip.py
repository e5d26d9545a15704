"""A failure as the user's own code shows it: their statement, and the call into vLLM that it makes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.script.statement import Written, calls_in
from vllm_triage.causality.assessment import Assessment
from vllm_triage.knowledge.interface import Interface, lifetime
from vllm_triage.knowledge.releases import in_range, parse_release
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.model import Frame
from vllm_triage.signatures.model import Category, FixRule

_LONGEST_MESSAGE = 600
_CONSTRUCTORS = ("__init__", "__post_init__")


class Absence(NamedTuple):
    """Both are None for a name that vLLM never had."""

    added_in: str | None = None
    removed_in: str | None = None

    def explain(self, name: str, otherwise: str) -> str:
        if self.removed_in:
            return f"`{name}` was removed in vLLM {self.removed_in}."
        return f"`{name}` came only with vLLM {self.added_in}." if self.added_in else otherwise


class Slip:
    """`inside` holds the frames of vLLM below the script's last; `statement` is that frame's."""

    def __init__(self, failure: Assessment) -> None:
        link = failure.link
        self.failure, self.error, self.version = failure, link.error, failure.context.setup.version
        self.message = self.error.message[:_LONGEST_MESSAGE]
        self.interface = Interface(self.version.candidates[-1])
        depths = [depth for depth, each in enumerate(link.frames) if stack.owner(each) == "script"]
        self._frame = link.frames[depths[-1]] if depths else None
        below = link.frames[depths[-1] + 1 :] if depths else link.frames
        owners = [stack.owner(each) for each in below]
        self.inside = [each for each, owner in zip(below, owners, strict=True) if owner == "vllm"]
        first = next((each for each in owners if each not in table("frames")["plumbing"]), "vllm")
        # With a library in between, the call is not the user's to mend.
        self.is_own = first == "vllm" and (bool(depths) or not link.frames)
        self.statement = self._statement_of(self._frame) if self.is_own else self.error.statement or ""

    def _statement_of(self, frame: Frame | None) -> str:
        for error in (self.error, *self.failure.failure.errors):
            if frame and error.frames[-1:] == (frame,):
                return error.statement or ""
            if statement := dict(error.calls).get(frame):  # type: ignore[arg-type]
                return statement
        return ""

    @property
    def is_in_script(self) -> bool:
        """Whether the script's own statement failed, and no code of vLLM's."""
        return self.is_own and not self.inside

    @property
    def has_run(self) -> bool:
        """Whether the log shows an engine at all."""
        return self.failure.context.setup.invocation is not None

    @cached_property
    def is_at_reception(self) -> bool:
        """Whether vLLM failed while it took the script's arguments apart."""
        lines = (f"{stack.short_path(each)}:{each.function}" for each in self.inside)
        reception = "|".join(table("habits")["reception"])
        return bool(self.is_own and self.inside) and all(re.match(reception, each) for each in lines)

    @cached_property
    def written(self) -> dict[str, Written]:
        """The statement's calls of vLLM, by their names in the interface."""
        named = ((self._resolved(each), each) for each in calls_in(self.statement))
        return {call: each for call, each in reversed(list(named)) if call}

    def _resolved(self, written: Written) -> str | None:
        owners = (self._entered_class, written.receiver, "LLM") if written.receiver else ()
        calls = (written.name, *(f"{owner}.{written.name}" for owner in owners))
        return next(filter(self.interface.has_call, calls), None)

    @cached_property
    def _entered_class(self) -> str | None:
        doors = table("habits")["doors"].items()
        paths = [stack.short_path(each) for each in self.inside]
        return next((cls for path in paths for door, cls in doors if re.match(door, path)), None)

    @cached_property
    def entered(self) -> str | None:
        """The call that was under way."""
        for frame in self.inside:
            call = self._entered_class
            if frame.function not in _CONSTRUCTORS:
                call = f"{call}.{frame.function}"
            elif call == "SamplingParams" and call not in self.written:  # Its module has other classes.
                call = next((each for each in self.written if each.endswith("Params")), call)
            if call and self.interface.has_call(call):
                return call
        return None

    def absence(self, key: str) -> Absence:
        """Why a name is missing. Where the log states no version, its lack shows that the release is old."""
        first, end = lifetime(key) or (None, None)
        earlier = [each for each in self.version.candidates if first and each < parse_release(first)]
        if end and self.interface.release >= parse_release(end):
            return Absence(removed_in=end)
        if earlier:
            self.interface = Interface(earlier[-1])
        return Absence(added_in=first if earlier else None)

    def rows(self, section: str, name: str, **subjects: str) -> Iterator[tuple[Any, dict[str, Any]]]:
        """The habits that fit a name in this release, each with what its pattern captured."""
        release = self.interface.release
        for row in table("habits")[section]:
            fits = all(re.fullmatch(row.get(key, ".*"), each) for key, each in subjects.items())
            found = re.fullmatch(row["names"], name)
            if fits and found and in_range(release, row.get("versions") or _versions(row.get("needs"))):
                yield row, found.groupdict()

    def habit(self, row: Mapping[str, Any], why: str, values: Mapping[str, Any] = {}) -> Step:
        return self.step(row["say"], why, needs=row.get("needs"), versions=row.get("versions"), values=values)

    def upgrade(self, release: str, why: str, values: Mapping[str, Any]) -> Step:
        return self.step(f"Upgrade to vLLM {release} or later.", why, upgrade_to=release, values=values)

    def step(
        self,
        summary: str,
        why: str,
        *,
        needs: str | None = None,
        versions: str | None = None,
        category: Category | None = "configuration",
        values: Mapping[str, Any] = {},
        **rule: Any,
    ) -> Step:
        """Both texts are templates. What the fix `needs` of the interface limits it to some releases."""
        frame = self._frame if self.is_own else None
        place = frame and frame.number and f"{frame.path.rpartition('/')[2]}:{frame.number}"
        if place and self.inside:
            why += " The call is at `{place}`."
        fix = FixRule(summary=summary, versions=versions or _versions(needs), **{"basis": "cure", **rule})
        return Step(fix, {**values, "place": place}, why, category=category, leads=self.is_own)


def _versions(key: str | None) -> str | None:
    first, end = (key and lifetime(key)) or (None, None)
    return first and f">={first}" + (f",<{end}" if end else "")


def shown(call: str) -> str:
    """A call in backticks, as a script has it."""
    owner, _, method = call.partition(".")
    return (
        f"`{'llm' if owner == 'LLM' and 'from_' not in method else owner}.{method}()`"
        if method
        else f"`{call}(...)`"
    )


def listed(names: Iterable[str]) -> str:
    *others, final = (f"`{each}`" for each in names)
    return f"{', '.join(others)} and {final}" if others else final
