"""One failure with all that surrounds it, prepared once for every kind of step."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from vllm_triage import lazy
from vllm_triage.causality.assessment import Assessment
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.notices import Notice
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.model import Frame
from vllm_triage.parsing.model import Hit

_LONGEST_MESSAGE = 3000
# Of a failed import, only the code that asked for it shows what was running.
_IMPORTER_FRAMES = 2
_FIELD_THAT_IS_OFF = lazy.pattern(r"\b\w{1,60}=(?:False|None)\b")
_OF_AN_IMPORT = ("ImportError", "ModuleNotFoundError")
_OF_THE_SYSTEM = lazy.pattern(r"(?:OS|File\w+|\w+Directory|Connection\w*)Error")
_TEST_ID = lazy.pattern(r"\.py::\w")
_FILE_PATH = lazy.pattern(r"(?<=: )/\S+$")
_LATE_FAULT = lazy.pattern(
    r"(?i)illegal (?:memory access|instruction was)|misaligned address|device-side assert|launch failure"
    r"|memory access fault|HSA_STATUS_ERROR|CUBLAS_STATUS_EXECUTION_FAILED"
)


class Scene:
    """`path` holds the frames that show what was running, one `path:function` each, innermost first."""

    def __init__(self, failure: Assessment) -> None:
        link = failure.link
        self.failure, self.setup, self.error = failure, failure.context.setup, link.error
        self.is_located = failure.role == "cause" and not link.match
        self.is_wait = failure.signature is not None and failure.signature.role == "wait"
        # A wait is shown by some routine line, whose words point at nothing.
        said = "" if self.is_wait else f"{self.error.message}{self.error.trailing}"[:_LONGEST_MESSAGE]
        # Neither a field that is off nor a name such as `acme/chat-lora-merged` shows a feature at work.
        model = str(self.setup.values.get("model", ""))
        self.message = _FIELD_THAT_IS_OFF.sub("", said.replace(model, "") if "/" in model else said)
        if link.subject.raised_by == "vllm" and self.is_deliberate:
            self.message = _FILE_PATH.sub("", self.message)  # Nor does a file that vLLM's own check refuses.
        self.phase = link.subject.phase
        self.release = self.setup.version.candidates[-1]
        before_import = _before_import(link.frames)
        self.is_import = before_import is not None
        frames = link.frames if before_import is None else before_import[-_IMPORTER_FRAMES:]
        self._frames = [
            each for each in reversed(frames) if stack.owner(each) not in ("python", "native", "script")
        ]
        bystander = re.compile(table("features")["bystanders"])
        self.path = ["" if bystander.search(line) else line for line in map(_line, self._frames)]

    @cached_property
    def category(self) -> str | None:
        match = self.failure.link.match or self.failure.hint()
        return match.signature.category if match else None

    @cached_property
    def own_depths(self) -> list[int]:
        """Where in `path` vLLM's and its plugins' frames are."""
        owners = map(stack.owner, self._frames)
        return [depth for depth, owner in enumerate(owners) if owner.startswith("vllm")]

    @property
    def innermost(self) -> list[str]:
        """vLLM's last frame, and all that it called."""
        return self.path[: self.own_depths[0] + 1] if self.own_depths else self.path

    @cached_property
    def packages(self) -> list[str]:
        """The owners of all frames, innermost first."""
        return list(dict.fromkeys(map(stack.owner, reversed(self.failure.link.frames))))

    @cached_property
    def is_in_callers_code(self) -> bool:
        """Whether a test's own code or a script's own import failed, which no option of vLLM changes."""
        is_own_import = self.packages == ["script"] and self.error.exception in _OF_AN_IMPORT
        is_in_test = bool(_TEST_ID.search(f"{self.error.text}{self.error.trailing}"))
        return not self.own_depths and (is_own_import or is_in_test)

    @property
    def is_deliberate(self) -> bool:
        """Whether some code checked for this and raised. What torch refuses, its caller did not foresee."""
        is_plumbing = bool(self.packages) and self.packages[0] in table("frames")["plumbing"]
        return not is_plumbing and (self.error.statement or "").startswith("raise")

    @property
    def is_of_the_system(self) -> bool:
        """Whether the operating system refused a file or a connection."""
        return bool(_OF_THE_SYSTEM.fullmatch(self.error.exception or ""))

    @cached_property
    def is_late_fault(self) -> bool:
        """A device reports such a fault at some later call, so the frames may be a bystander's."""
        is_synchronous = self.setup.values.get("CUDA_LAUNCH_BLOCKING") in ("1", 1)
        return bool(_LATE_FAULT.search(self.message)) and not is_synchronous

    @cached_property
    def values(self) -> dict[str, Any]:
        """What the conditions and placeholders of the tables may name."""
        values = self.setup.values | self.failure.link.subject.values()
        traits = [str(values.get("quantization", "")), str(values.get("model", "")), *self.path]
        sizes = [values.get(f"{kind}_parallel_size") for kind in ("tensor", "pipeline")]
        count = sizes[0] * sizes[1] if isinstance(sizes[0], int) and isinstance(sizes[1], int) else None
        return values | {"traits": "\n".join(traits), "device_count": count, "category": self.category}

    @cached_property
    def already_advised(self) -> str:
        """The text and the settings of the signature's own fixes."""
        rules = self.failure.signature.fixes if self.failure.signature else ()
        texts = (
            [
                each.summary,
                *each.steps,
                *each.set,
                *each.lower,
                *each.remove,
                "upgrade" * bool(each.upgrade_to),
            ]
            for each in rules
        )
        return " ".join(text for each in texts for text in each).lower()

    def notices(self, kind: str, within: int | None = None) -> list[Notice]:
        """Those above the failure's last line, the nearest first. `within` counts lines from its first."""
        first = self.failure.failure.first.line
        last = self.error.line + self.message.count("\n")
        found = [
            each
            for each in self.setup.notices
            if each.kind == kind
            and each.source == self.failure.source
            and each.line <= last
            and each.line != self.error.line
            and (within is None or first - each.last_line <= within)
        ]
        return sorted(found, key=lambda each: -min(each.last_line, last))


def as_evidence(notice: Notice) -> Hit:
    return Hit(notice.source, notice.line, notice.text, {})


def _line(frame: Frame) -> str:
    return f"{stack.short_path(frame)}:{frame.function}"


def _before_import(frames: Sequence[Frame]) -> list[Frame] | None:
    """The frames down to the import that failed; None where none did."""
    for depth, frame in enumerate(frames):
        is_program = (
            depth == 0
            or stack.owner(frame) in ("script", "generated")
            or frames[depth - 1].function == "_run_code"
        )
        if frame.function == "<module>" and not is_program:
            return [each for each in frames[:depth] if stack.owner(each) != "python"]
    return None
