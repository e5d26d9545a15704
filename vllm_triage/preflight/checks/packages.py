"""Packages and modules that the options need, and installed versions that break vLLM's pins."""

from __future__ import annotations

import re
from collections.abc import Iterator

from vllm_triage.advice.combinations import applies
from vllm_triage.host.installation import Installation
from vllm_triage.knowledge.tables import table
from vllm_triage.preflight.command import Command, Results
from vllm_triage.preflight.flaws import Flaw, Unchecked


def flaws(command: Command) -> Results:
    installation = command.target.installation
    if installation is None:
        yield Unchecked(
            "No installation of this vLLM was at hand, so its packages and plugins were not looked at."
        )
        return
    for rule in table("option_rules")["packages"]:
        if applies(rule, command.value, command.target.release) and installation.lacks_module(rule["module"]):
            name = next(iter(rule["when"]))
            text = f"{name} needs the module `{rule['module']}`, which is not installed"
            is_fatal = rule.get("fatal", True) and command.target.knows_every_name(True)
            yield Flaw(
                text=text,
                is_fatal=is_fatal,
                error=f"No module named '{rule['module']}'",
                exception="ModuleNotFoundError",
            )
    for setting in command.settings:
        if setting.name in table("preflight")["imported_names"]:
            for word in setting.words:
                yield from _unimportable(setting.name, word, installation)
    yield from _broken_pins(installation)


def _unimportable(flag: str, name: str, installation: Installation) -> Iterator[Flaw]:
    """For `package.module.Name` or `package.module:Name`."""
    found = re.fullmatch(r"([\w.]+)[.:](\w+)", name)
    if found and installation.lacks_module(found[1]):
        fault = f"there is no module `{found[1].partition('.')[0]}`"
    elif found and _lacks_name(installation.source_of(found[1]), found[2]):
        fault = f"`{found[1]}` has no `{found[2]}`"
    elif flag == "--middleware" and "." not in name:
        fault = "it names no module"
    else:
        return
    yield Flaw(text=f"{flag} {name}: {fault}", is_fatal=True, kind="import", setting=flag, given=name)


def _lacks_name(source: str | None, name: str) -> bool:
    return source is not None and not re.search(
        rf"\b{name}\b|import \*|__getattr__|globals\(\)|sys\.modules", source
    )


def _broken_pins(installation: Installation) -> Iterator[Flaw]:
    """Many a broken pin does no harm, so none is a problem."""
    from packaging.specifiers import InvalidSpecifier, SpecifierSet
    from packaging.version import InvalidVersion, Version

    for line in installation.requirements("vllm"):
        # One with a marker belongs to an extra, or may be for another platform.
        pin = re.fullmatch(r"([\w.-]+)(?:\[.*\])? ?\(?([<>=!~][^;)]*)\)?", line)
        installed = installation.version(pin[1]) if pin else None
        try:
            if (
                pin
                and installed
                and not SpecifierSet(re.sub(r"\+\w+", "", pin[2])).contains(
                    Version(installed), prereleases=True
                )
            ):
                text = f"{pin[1]} is {installed}, and vLLM requires {pin[2]}"
                yield Flaw(
                    text=text,
                    is_fatal=False,
                    kind="pin",
                    setting=pin[1],
                    given=installed,
                    wanted=pin[1] + pin[2],
                )
        except (InvalidSpecifier, InvalidVersion):
            continue
