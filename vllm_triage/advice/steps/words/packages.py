"""Steps from a package that a message says to install."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.phrases import compiled
from vllm_triage.knowledge.releases import format_release
from vllm_triage.knowledge.requirements import requirement
from vllm_triage.knowledge.tables import table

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
_QUOTED_IMPORT_ERROR = lazy.pattern(
    r": No module named '(?!vllm)(\w{1,80})'|`(?!vllm)([a-z]\w{1,80})` is not installed"
)
_AS_NEEDED = lazy.pattern(rf"(?:^|: )`?(?=[\w-]+ ?>=){_REQUIREMENT}`? is required(?P<upgrade>)(?P<more>)")


def to_install(case: Case) -> Iterator[Step]:
    if case.is_diagnosed:
        return
    found = _COMMAND.search(case.message) or _IN_WORDS.search(case.message)
    if not found and case.error.exception == "ImportError":
        found = _AS_NEEDED.search(case.message)
    # A command with options of its own, such as another index, can't be rebuilt from the name.
    if found and not found["more"]:
        yield _install(case, found["name"], found.groupdict(), "as the message asks")


def lacking(case: Case) -> Iterator[Step]:
    """A library that the message says is missing or too old, without a command to install it."""
    if not case.is_from_vllm or case.is_diagnosed or "pip install" in case.message:
        return
    libraries = {name.lower(): row for name, row in table("dependencies")["libraries"].items()}
    patterns = (each.replace("LIBRARY", "|".join(libraries)) for each in table("phrases")["lacking"])
    found = next(filter(None, (compiled(each).search(case.message) for each in patterns)), None)
    if not found:
        if module := _QUOTED_IMPORT_ERROR.search(case.message):
            summary = "Install the package that provides `{module}`; its name may differ from the module's."
            yield case.step(summary, category="installation", module=module[1] or module[2])
        return
    known = libraries.get(found["name"].lower(), {"package": found["name"]})
    if "how" in known:
        bound = (found.groupdict().get("bound") or "").replace(" ", "")
        how = known["newer"] if bound and "newer" in known else known["how"]
        yield case.step(how, steps=tuple(known.get("steps", ())), category="installation", bound=bound)
    else:
        yield _install(case, known["package"], found.groupdict(), "as the message says that it is lacking")


def _install(case: Case, name: str, asked: Mapping[str, str | None], why: str) -> Step:
    setup = case.failure.context.setup
    bound, upgrade = (asked.get("bound") or "").replace(" ", "").rstrip(","), asked.get("upgrade")
    bound = f">={asked['least']}" if asked.get("least") else bound
    release = setup.version.candidates[0] if len(setup.version.candidates) == 1 else None
    if name.lower() == "vllm" and release and not bound and not upgrade:
        bound = f"=={format_release(release)}"  # An extra must not bring in another release.
    elif release and (pinned := requirement(release, name.lower(), setup.values.get("platform") or "cuda")):
        bound = pinned if "==" in pinned else ",".join(filter(None, [bound, pinned]))
    return case.step(
        f"{'Upgrade' if upgrade else 'Install'} `{{wanted}}` in the environment that runs vLLM, {why}.",
        steps=(f"pip install {'--upgrade ' if upgrade else ''}{{wanted}}",),
        category="installation",
        wanted=f"{name}{asked.get('extra') or ''}{bound}",
    )
