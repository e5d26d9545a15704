"""Collect the refusals that random commands meet, and run the first fix of each."""

from __future__ import annotations

import json
import random
from collections.abc import Sequence
from pathlib import Path

from tools.closed_loop.drawing import Settings, as_command, draw
from tools.closed_loop.serving import Vllm, first_fix, parts_of


def collect(vllm: Vllm, folder: Path, models: Sequence[str], seed: int, draws: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    chance = random.Random(seed)
    for number in range(draws):
        settings = draw(chance, models, vllm.choices)
        cases = (json.loads(each.read_text()) for each in folder.parent.glob("*/*.json"))
        known = {each["refusal"]: list(each["settings"]) for each in cases}
        while (refusal := vllm.serve(*as_command(settings)).refusal) in known:
            # Another refusal may wait behind this one.
            if not (blamed := [name for name in known[refusal] if name and name in settings]):
                break
            del settings[blamed[-1]]
        if refusal and refusal not in known:
            settings = _fewest(vllm, settings, refusal)
            stem = folder / f"{seed}-{number}"
            stem.with_suffix(".log").write_text(vllm.serve(*as_command(settings)).log)
            stem.with_suffix(".json").write_text(json.dumps({"refusal": refusal, "settings": settings}))


def _fewest(vllm: Vllm, settings: Settings, refusal: str) -> Settings:
    """Else a second fault would wait behind the first."""
    for name in filter(None, list(settings)[::-1] * 2):
        fewer = {key: value for key, value in settings.items() if key != name}
        if fewer != settings and vllm.serve(*as_command(fewer)).refusal == refusal:
            settings = fewer
    return settings


def follow(vllm: Vllm, case: Path) -> str:
    """What comes of the first fix. A refusal of the corrected command is kept beside the case."""
    after = case.with_suffix(".after")
    after.unlink(missing_ok=True)
    if not (fix := first_fix(case.with_suffix(".log").read_text())):
        return "no fix"
    if not fix.command:
        return "no command"
    outcome = vllm.serve(*parts_of(fix.command))
    if not outcome.refusal:
        return "accepted"
    after.write_text(outcome.log)
    if outcome.refusal == json.loads(case.read_text())["refusal"]:
        return "same refusal"
    second = first_fix(outcome.log)
    is_cured = second and second.command and not vllm.serve(*parts_of(second.command)).refusal
    return "accepted after a second fix" if is_cured else "another refusal"
