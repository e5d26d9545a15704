"""Steps about versions: a newer vLLM for a bug, and the pinned library for a clash."""

from __future__ import annotations

import re

from vllm_triage import lazy
from vllm_triage.advice.machines import is_own_build
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.surroundings import upgrades
from vllm_triage.advice.steps.surroundings.scene import Scene
from vllm_triage.knowledge.releases import format_release, known_releases
from vllm_triage.knowledge.requirements import package_name, requirement, unstated_bound
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.lines import PACKAGE
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.signatures.model import FixRule

_MENDED_BY_RELEASES = ("internal", "kernel", "compilation", "model-support")
_OF_A_CLASH = ("AttributeError", "ImportError", "ModuleNotFoundError", "TypeError")
# Any other refusal of a model is of its files or its settings, which a later release refuses alike.
_LACKS = lazy.pattern(r"(?i)support|implement|unknown|recogni[sz]e|registered|architecture")
_OWNER = lazy.pattern(r"\b([A-Za-z]{4,40})'s (?=.{1,400}\b(?:expect|adapted|exactly|changed))")
_NOT_YET = lazy.pattern(r"(?i)\byet\b|\bcurrently\b|\bfor now\b")


def newer_release(scene: Scene) -> Step | None:
    """A test, since nothing here knows whether the bug was mended."""
    version, newest = scene.setup.version, known_releases()[-1]
    if version.candidates[0] >= newest or not _may_be_mended(scene):
        return None
    limit, needs = upgrades.reach(scene)
    if limit and limit.last <= version.candidates[0]:
        return None
    caveat = "Whether a later release mends this is not known."
    raised_by, platform = str(scene.values["raised_by"]), scene.values.get("platform")
    if stack.is_plugin(raised_by):  # It is written for one release, so a newer vLLM alone breaks it.
        summary = "Try a newer release of what provides `{plugin}`, with the vLLM that it asks for."
        return Step(FixRule(summary=summary, caveat=caveat), {"plugin": raised_by})
    if limit:
        summary = f"Try a newer vLLM, up to {format_release(limit.last)}: {limit.reason}."
    elif version.is_stated:
        summary = f"Try a newer vLLM: yours is {{vllm_version}}, and {format_release(newest)} is out."
    else:
        summary = "Try the newest vLLM" + ("." if scene.release < newest else ", if yours is older.")
    if platform not in (None, "cuda"):  # Other builds are not on PyPI.
        return Step(FixRule(summary=summary, caveat=f"{caveat} Take the build or plugin for {{platform}}."))
    if needs:
        return Step(FixRule(summary=summary, caveat=f"{caveat} The default builds need {needs}."))
    wanted = (
        f"'vllm=={format_release(limit.last)}'{unstated_bound(limit.last)}" if limit else "--upgrade vllm"
    )
    steps = () if is_own_build(scene.values) else (f"pip install {wanted}",)
    return Step(FixRule(summary=summary, steps=steps, caveat=caveat))


def _may_be_mended(scene: Scene) -> bool:
    if not scene.is_located:
        # A device-side assert is a kernel's check of its input; its other faults are nearly always bugs.
        is_kernel_bug = (
            scene.category == "kernel" and scene.is_late_fault and "device-side assert" not in scene.message
        )
        is_bug = is_kernel_bug or scene.category == "internal"
        return is_bug and not re.search("upgrade|newer", scene.already_advised)
    is_elsewhere = scene.is_in_callers_code or (scene.packages and not _is_in_vllm(scene))
    is_bad_data = scene.error.exception in ("JSONDecodeError", "UnicodeDecodeError")
    is_system_call = scene.is_of_the_system and scene.error.message.startswith("[Errno ")
    if (
        is_elsewhere
        or is_bad_data
        or is_system_call
        or scene.values["raised_by"]
        in (
            "script",
            "remote-code",
            "huggingface_hub",
            "sentencepiece",
        )
    ):
        return False
    if scene.category is None:
        return _is_in_vllm(scene) and not (scene.is_deliberate or scene.is_of_the_system)
    is_turned_down = scene.error.exception == "ValueError" and "/entrypoints/" in "".join(scene.path[:1])
    if scene.is_deliberate and (scene.category == "model-support" or is_turned_down):
        return bool(_LACKS.search(scene.error.message) or _NOT_YET.search(scene.error.message))
    return scene.category in _MENDED_BY_RELEASES or bool(_NOT_YET.search(scene.error.message))


def _is_in_vllm(scene: Scene) -> bool:
    return any(each.startswith("vllm") for each in scene.packages)


def distribution(module: str) -> str:
    """The name that pip knows a module's package by."""
    return package_name(table("frames")["distributions"].get(module, module))


def _found_changed(scene: Scene) -> list[str]:
    """vLLM reaches into some libraries, and checks that it finds there what it expects."""
    is_checked = scene.is_deliberate and scene.values["raised_by"] == "vllm"
    owners = _OWNER.findall(scene.message) if is_checked and scene.error.exception == "RuntimeError" else []
    return [each.lower() for each in owners]


def pinned_library(scene: Scene) -> Step | None:
    """Only an exact pin says which version works; a loose bound would install the newest again."""
    candidates, platform = scene.setup.version.candidates, scene.values.get("platform") or "cuda"
    is_clash = scene.category == "installation" and scene.error.exception in _OF_A_CLASH
    if not scene.is_located or len(candidates) > 1:
        return None
    for module in scene.packages if is_clash else _found_changed(scene):
        name = distribution(module)
        pin = requirement(scene.release, name, platform) or ""
        is_installed = pin[2:] == str(scene.values.get(PACKAGE + name)).partition("+")[0]
        # A build of torch must also fit the device, which a bare version does not say.
        if pin.startswith("==") and not is_installed and not name.startswith("torch"):
            ground = "is on the failing path" if is_clash else "the message names"
            summary = f"Make sure that `{name}`, which {ground}, is the version that your vLLM pins."
            return Step(FixRule(summary=summary, steps=(f"pip install '{name}{pin}'",)))
    return None
