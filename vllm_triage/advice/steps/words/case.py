"""A failure as the steps from its message see it, and the forms that those steps take."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.phrases import phrase
from vllm_triage.advice.steps.words.settings import Settings
from vllm_triage.causality.assessment import Assessment
from vllm_triage.knowledge.spelling import merged
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.notices import WARNING
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.messages import abridged
from vllm_triage.report import Basis
from vllm_triage.signatures.model import Category, FixRule

# In these phases vLLM makes up requests of its own.
_REHEARSALS = ("building-model", "profiling", "capturing-graphs", "warming-up")
_MADE_UP = lazy.pattern(
    r"(?i:dummy|profil|budget|warmup)|:from_(?:vllm_config|engine_args)\b|:init_\w*state\b"
)
_CONFIG_CLASS = lazy.pattern(r"validation error for (\w+)Config\b")
_FIRST_SENTENCE = lazy.pattern(r"^(?:.{0,200}?Value error, )?(.*?)(?:\. .*|\.?(?: \[type=.*)?)$")
_COMMON_WORDS = {"config", "model", "path", "parser"}
_LONGEST_MESSAGE = 4000
_DELIBERATE = (
    "ValueError",
    "ValidationError",
    "VLLMValidationError",
    "NotImplementedError",
    "AssertionError",
)
# Python and torch raise these from within vLLM's frames, so their words are not vLLM's.
_ACCIDENTS = {
    "AttributeError",
    "IndexError",
    "NameError",
    "UnboundLocalError",
    "ZeroDivisionError",
    "OutOfMemoryError",
    "AcceleratorError",
}


class Case:
    """One failure's message, frames and settings, and the steps that can be made of them."""

    def __init__(self, failure: Assessment) -> None:
        self.failure, self.error = failure, failure.link.error
        self.settings = Settings(failure.context.setup)
        self.is_diagnosed = failure.link.match is not None
        self.phase = failure.link.subject.phase
        self.message = abridged(self.error.whole_message, _LONGEST_MESSAGE)
        if self.error.exception == "KeyError" and " " in self.message:  # Its message is a repr.
            self.message = self.message[1:-1] if self.message[0] == self.message[-1] else self.message
        self.frames = stack.describe(failure.link.frames)
        self.raised_in = self.frames.rpartition("\n")[2]

    @cached_property
    def config_module(self) -> str | None:
        """Pydantic hides the frame that raised, but names the class, after which the module is named."""
        found = _CONFIG_CLASS.search(f"{self.error.text} {self.message}")
        return found and found[1].lower()

    @property
    def first_sentence(self) -> str:
        return _FIRST_SENTENCE.sub(r"\1", " ".join(self.message.split()))

    @property
    def place(self) -> tuple[str, str]:
        """The module and function that raised, as far as they show."""
        if self.config_module:
            return self.config_module, ""
        path, _, function = self.raised_in.rpartition(":")
        return path.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2], function

    @property
    def is_rehearsal(self) -> bool:
        """Whether any request at hand is one that vLLM made up."""
        return self.phase in _REHEARSALS or _MADE_UP.search(self.frames) is not None

    @cached_property
    def is_from_vllm(self) -> bool:
        """Whether the words are vLLM's or a plugin's. Other libraries have fields of the same names."""
        frames, raised_by = self.failure.link.frames, self.failure.link.subject.raised_by
        is_by_hand = (self.error.statement or "").startswith(f"raise {self.error.exception}(")
        is_by_hand = is_by_hand and not self.raised_in.endswith(("__getattr__", "__getattribute__"))
        is_accident = self.error.exception in _ACCIDENTS and not is_by_hand
        if is_accident or (frames and stack.owner(frames[-1]) == "torch"):
            return False
        if raised_by == "script" and self.scope:  # pydantic hides the config class's own frames.
            return True
        return not raised_by or "vllm" in raised_by or raised_by in ("tpu_inference", "lmcache")

    @property
    def is_deliberate(self) -> bool:
        """Whether vLLM raised it on purpose."""
        is_raised = (self.error.statement or "").startswith(("raise ", "assert "))
        return self.is_from_vllm and (
            is_raised or self.error.exception in _DELIBERATE or bool(self.config_module)
        )

    @cached_property
    def is_refusal(self) -> bool:
        """Whether vLLM turned something down on purpose."""
        is_checked = self.phase == "configuring" and self.error.exception in ("ValueError", "ValidationError")
        is_checked = is_checked or self.error.exception == "VLLMValidationError"
        return self.is_from_vllm and (is_checked or phrase("refusal").search(self.message) is not None)

    @cached_property
    def _only_looks_like_a_bug(self) -> bool:
        """A hint takes any error of a running vLLM for one, even where a check raised it."""
        is_raised = self.is_from_vllm and (self.error.statement or "").startswith("raise ")
        return is_raised and not self.is_diagnosed and self.failure.category == "internal"

    @property
    def is_direct_call(self) -> bool:
        """Whether the user's script called the very function that raised."""
        return [stack.owner(each) for each in self.failure.link.frames[-2:]] == ["script", "vllm"]

    @property
    def is_of_a_benchmark(self) -> bool:
        """Its code has fields that are named like the engine's options."""
        return "vllm/benchmarks/" in self.raised_in

    @cached_property
    def scope(self) -> str | None:
        """The JSON option whose config class raised."""
        texts = f"{self.error.text}\n{self.message}"
        named = re.search(r"validation errors? for (\w+)|(\w+Config)\.__init__", texts)
        module = re.search(r"vllm/config/(\w+)\.py:", self.failure.link.subject.texts["raised_in"][0])
        name = (named[1] or named[2]) if named else f"{module[1]}_config" if module else None
        return self.settings.for_class(name) if name else None

    def is_explained(self, name: str) -> bool:
        """Whether the signature is about this very setting, as `chat-template-not-found` is."""
        words = set(name.lstrip("-").split("-")) - _COMMON_WORDS
        return bool(self.failure.signature and words & set(self.failure.signature.id.split("-")))

    def fights_vllm(self, step: Step) -> bool:
        """Whether it sets what vLLM has warned that it had to turn on or off itself."""
        changes = step.values.get("changes") or {}
        subjects = [
            re.sub(r"^--(?:enable-|disable-)?", "", name).replace("-", " ")
            for name, new in changes.items()
            if name[0] == "-" and isinstance(new, bool)
        ]
        warnings = (each.text for each in self.failure.context.setup.notices if each.kind == WARNING)
        forced = (phrase("forced").search(each) for each in warnings if subjects)
        return any(found and found["what"].lower().replace("_", " ") in subjects for found in forced)

    def surely_means(self, name: str) -> bool:
        return self.phase == "configuring" or name not in table("readers")["ambiguous"]

    def step(
        self,
        summary: str,
        *edits: Mapping[str, Any],
        basis: Basis = "cure",
        steps: tuple[str, ...] = (),
        reason: str | None = None,
        category: Category | None = "configuration",
        leads: bool = False,
        **values: Any,
    ) -> Step:
        """`summary` and `reason` are templates, and log text goes into `values`."""
        changes: dict[str, Any] = {}
        for each in edits:
            changes = merged(changes, dict(each))
        rule = FixRule(summary=summary, changes_from="changes" if changes else None, steps=steps, basis=basis)
        category = category if basis == "cure" or self._only_looks_like_a_bug else None
        return Step(rule, {**values, "changes": changes}, reason, category=category, leads=leads)

    def change(self, new: Mapping[str, Any], why: str = "", basis: Basis = "cure", **values: Any) -> Step:
        """The step that gives settings new values, where None drops one. `why` ends its sentence."""
        settings, parts = self.settings, []
        new = {name if value is None else settings.stronger_key(name): value for name, value in new.items()}
        for index, (name, value) in enumerate(new.items()):
            values[f"new{index}"] = json.dumps(value) if isinstance(value, list) else value
            parts.append(self._doing(name, value, f"{{new{index}}}"))
        edits = (
            settings.dropping(name) or {} if value is None else settings.setting(name, value)
            for name, value in new.items()
        )
        summary = " and ".join(parts)
        return self.step(
            f"{summary[0].upper()}{summary[1:]}{why}.", *edits, basis=basis, about=set(new), **values
        )

    def drop(self, name: str, why: str = "", basis: Basis = "cure", **values: Any) -> Step | None:
        """The step that takes one setting out, if the user may have it."""
        return self.change({name: None}, why, basis, **values) if self.settings.dropping(name) else None

    def _doing(self, name: str, value: Any, placeholder: str) -> str:
        spelled, is_option = self.settings.spelled(name), name[0] == "-"
        if value is None:
            if (
                is_option
                and "." not in name
                and self.settings.given.get(name) is False
                and not self.settings.is_offline
            ):
                spelled = f"`--no-{name[2:]}`"
            return f"{'drop' if is_option else 'unset'} {spelled}"
        if not isinstance(value, bool):
            return f"set {spelled} to `{placeholder}`"
        if not is_option or "." in name or self.settings.is_offline:
            written = (
                int(value) if not is_option else value if self.settings.is_offline else json.dumps(value)
            )
            return f"set {spelled} to `{written}`"
        return f"add {spelled}" if value else f"add `--no-{name[2:]}`"
