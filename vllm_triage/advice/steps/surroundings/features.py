"""Which of the features of `features.yaml` a failure points at, and on what ground."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache, cached_property
from typing import Any

from vllm_triage.advice.steps.surroundings.scene import Scene
from vllm_triage.knowledge.tables import may_match, search, table
from vllm_triage.lazy import NamedTuple, dataclass, field
from vllm_triage.parsing.facts.notices import Notice
from vllm_triage.signatures.model import Conditional, FixRule, restore
from vllm_triage.signatures.templates import conditions_hold, value_name

# A library's line shows what it was doing for no longer than this.
_ACTIVITY_LINES = 12
_REACHED_FRAMES = 2


@dataclass(frozen=True, eq=False, kw_only=True)
class Feature:
    """An optional feature or a kernel with an alternative. `features.yaml` describes the fields."""

    name: str
    switch_rows: Sequence[dict[str, Any]]
    path: str | None = None
    words: str | None = None
    reaches: str | None = None
    in_use: Mapping[str, Any] = field(default_factory=dict)
    unused: Mapping[str, Any] = field(default_factory=dict)
    settings: Sequence[str] = ()
    wraps: bool = False
    corrupts: bool | Mapping[str, Any] = False
    needs_proof: bool = False
    last_resort: bool = False
    is_needed: bool = False

    @cached_property
    def switches(self) -> list[FixRule]:
        return [restore({"summary": f"Turn off {self.name}."} | each, FixRule) for each in self.switch_rows]

    def is_in_use(self, values: Mapping[str, Any]) -> bool:
        options = (each.remove[0] for each in self.switches if each.remove and not each.set and not each.when)
        is_given = any(values.get(value_name(each)) not in (None, False, "auto") for each in options)
        return is_given or _any_holds(self.in_use, values)

    def owns(self, setting: str) -> bool:
        return setting in self.settings or any(setting in (*each.remove, *each.set) for each in self.switches)


class Ground(IntEnum):
    """Why a feature is suspected; the lower the better."""

    ON_PATH = 0
    NAMED = 1
    ANNOUNCED = 2
    REACHES = 3
    CORRUPTS = 4
    LAST_RESORT = 5


class Suspect(NamedTuple):
    """A feature that may be at fault. `notice` is the line that points at it, where one does."""

    feature: Feature
    ground: Ground
    notice: Notice | None = None


@cache
def known_features() -> tuple[Feature, ...]:
    def feature(switches: Sequence[dict[str, Any]], **row: Any) -> Feature:
        return Feature(switch_rows=switches, **row)

    return tuple(feature(**row) for row in table("features")["features"])


def suspects(scene: Scene, warning: Notice | None = None) -> list[Suspect]:
    """Best first. `warning` is one that speaks of the same thing as the failure."""
    notices = [*scene.notices("activity", _ACTIVITY_LINES)[:1], *([warning] if warning else [])]
    ranked = [
        (min(found, key=lambda each: each[:2]), feature)
        for feature in known_features()
        if (found := list(_grounds(feature, scene, notices)))
        and not _any_holds(feature.unused, scene.values)
        and (not feature.needs_proof or feature.is_in_use(scene.values))
    ]
    ranked.sort(key=lambda each: each[0][:2])
    return [Suspect(feature, ground, notice) for (ground, _, notice), feature in ranked]


def _grounds(
    feature: Feature, scene: Scene, notices: Sequence[Notice]
) -> Iterator[tuple[Ground, int, Notice | None]]:
    """Each with a rank among its kind: for a frame, how far it is from the failure."""
    lines = scene.innermost if feature.wraps else scene.path
    if feature.path and may_match(feature.path, "\n".join(lines)):
        pattern = re.compile(feature.path)
        ground = Ground.LAST_RESORT if feature.last_resort else Ground.ON_PATH
        yield from ((ground, depth, None) for depth, line in enumerate(lines) if pattern.search(line))
    if scene.is_import:
        return
    if feature.words:
        if search(feature.words, scene.message):
            yield Ground.NAMED, 0, None
        yield from ((Ground.ANNOUNCED, 0, each) for each in notices if search(feature.words, each.text))
    if not (feature.reaches or feature.corrupts) or not feature.is_in_use(scene.values):
        return
    # A refusal has its reason where it stands; an accident may come of what its caller passed.
    depths = scene.own_depths[: 1 if scene.is_deliberate else _REACHED_FRAMES]
    reached = [*(scene.path[depth] for depth in depths), scene.phase or ""]
    if feature.reaches and not scene.is_late_fault and search(feature.reaches, "\n".join(reached), re.M):
        yield Ground.REACHES, 0, None
    corrupts = feature.corrupts
    if scene.is_late_fault and (
        corrupts if isinstance(corrupts, bool) else _any_holds(corrupts, scene.values)
    ):
        # What the user turned on is likelier at fault than a kernel that everyone gets.
        yield Ground.CORRUPTS, not any(each.remove and not each.set for each in feature.switches), None


def _any_holds(conditions: Mapping[str, Any], values: Mapping[str, Any]) -> bool:
    return not conditions_hold(Conditional(unless=dict(conditions)), values)
