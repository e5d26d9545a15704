"""How far an upgrade can go before it loses the model, the kernel or the machine."""

from __future__ import annotations

import re
from collections.abc import Iterator

from vllm_triage import lazy
from vllm_triage.advice.machines import outgrown
from vllm_triage.advice.steps.surroundings.scene import Scene
from vllm_triage.knowledge.releases import Release, known_releases, parse_release
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.failures import frames as stack

_MODEL_FILE = lazy.pattern(r"vllm/model_executor/models/(\w+)\.py")


class Limit(NamedTuple):
    """The last release that will do, and why no later one does."""

    last: Release
    reason: str


def reach(scene: Scene) -> tuple[Limit | None, str | None]:
    """The limit, and what the machine needs first if no newer default build runs on it as it is."""
    limits, unmet = list(_dropped(scene)), None
    if machine := outgrown(scene.values, scene.setup.version):
        since, needs = machine
        last = max((each for each in known_releases() if each < since), default=since)
        if not needs:
            limits.append(Limit(last, "later ones have dropped this GPU"))
        elif scene.setup.version.candidates[0] < last < since:
            limits.append(Limit(last, f"the default builds of later ones need {needs}"))
        else:
            unmet = needs
    return min(limits, default=None), unmet


def _dropped(scene: Scene) -> Iterator[Limit]:
    path = stack.describe(scene.failure.link.frames)
    for code, last in table("features")["dropped"].items():
        if re.search(code, path):
            yield Limit(parse_release(last), "later ones have dropped this kernel")
    model_file = _MODEL_FILE.search(path)
    if model := scene.values.get("architecture") or (model_file and model_file[1]):
        from vllm_triage.knowledge.computed.models import last_release_of

        if last := last_release_of(str(model)):
            yield Limit(last, "later ones have dropped this model")
