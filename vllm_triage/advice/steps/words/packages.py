"""Steps from a package that a message says to install."""

from __future__ import annotations

from collections.abc import Iterator

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.knowledge.releases import format_release
from vllm_triage.knowledge.requirements import requirement

_REQUIREMENT = (
    r"(?P<name>[A-Za-z][\w.-]{0,60}\w)(?P<extra>\[[\w,-]{1,60}\])?"
    r"(?P<bound>(?: ?[<>=]=? ?\d(?:[\w.]{0,20}\w)?,?){0,2})"
)
_COMMAND = lazy.pattern(
    rf"\bpip3? install (?P<upgrade>(?:-U|--upgrade) )?['\"]?{_REQUIREMENT}(?![\w:+/])(?P<more> -)?"
)
_IN_WORDS = lazy.pattern(
    rf"[Pp]lease install (?:the )?(?:`|(?=vllm\[)|(?=[\w-]+>=)){_REQUIREMENT}(?P<upgrade>)(?P<more>)"
)
_AS_NEEDED = lazy.pattern(rf"(?:^|: )`?(?=[\w-]+ ?>=){_REQUIREMENT}`? is required(?P<upgrade>)(?P<more>)")


def to_install(case: Case) -> Iterator[Step]:
    found = _COMMAND.search(case.message) or _IN_WORDS.search(case.message)
    if not found and case.error.exception == "ImportError":
        found = _AS_NEEDED.search(case.message)
    # A command with options of its own, such as another index, can't be rebuilt from the name.
    if not found or found["more"] or case.is_diagnosed:
        return
    setup = case.failure.context.setup
    name, bound = found["name"], found["bound"].replace(" ", "").rstrip(",")
    release = setup.version.candidates[0] if len(setup.version.candidates) == 1 else None
    if name.lower() == "vllm" and release and not bound and not found["upgrade"]:
        bound = f"=={format_release(release)}"  # An extra must not bring in another release.
    elif release and (pinned := requirement(release, name.lower(), setup.values.get("platform") or "cuda")):
        bound = pinned if "==" in pinned else ",".join(filter(None, [bound, pinned]))
    command = f"pip install {'--upgrade ' if found['upgrade'] else ''}{{wanted}}"
    yield case.step(
        "Install `{wanted}` in the environment that runs vLLM, as the message asks.",
        steps=(command,),
        category="installation",
        wanted=f"{name}{found['extra'] or ''}{bound}",
    )
