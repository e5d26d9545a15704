"""Decide which of an issue's failures to answer, and whether an answer would help."""

from __future__ import annotations

from dataclasses import dataclass

from vllm_triage.bot.gathering import Reading

_CONFIDENCES = ("low", "medium", "high")


@dataclass(frozen=True)
class Policy:
    """How sure the bot must be before it speaks."""

    least_confidence: str = "medium"
    # When to point at an error that no signature explains: "buried", "always" or "never".
    located: str = "buried"

    def choose(self, readings: list[Reading]) -> tuple[Reading, str | None]:
        """The reading to answer, and the reason to keep silent if there is one. Newest comes first."""
        named = []
        for index, reading in enumerate(readings):
            if reading.report.verdict in ("diagnosed", "located"):
                was_missing = any(
                    each.report.verdict == "masked" or each.report.unfinished for each in readings[index:]
                )
                named.append((reading, self._why_silent(reading, was_missing)))
        # Once a cause is on the page, asking for it would be wrong, even if the cause is not worth a comment.
        if named:
            return next((each for each in named if each[1] is None), named[0])
        return readings[0], self._why_silent(readings[0], False)

    def _why_silent(self, reading: Reading, was_missing: bool) -> str | None:
        report, root = reading.report, reading.report.root_cause
        if root is None:
            return None if report.unfinished and self.located != "never" else "no failure was found"
        if report.verdict == "masked":
            return "vLLM carried on after the only error" if root.fatal is False else None
        if report.verdict == "located" and self.located != "always":
            if self.located == "never":
                return "no signature explains the error"
            if (
                not was_missing
                and not root.stall
                and not any(each.role == "wrapper" for each in report.fallout)
            ):
                return "no signature explains the error, and it is in plain sight"
        # A located error's own confidence mostly says whether a category could be guessed for it.
        confidence = root.confidence if report.verdict == "diagnosed" else "medium"
        if _CONFIDENCES.index(confidence) < _CONFIDENCES.index(self.least_confidence):
            return f"the confidence is {confidence}, below {self.least_confidence}"
        return None
