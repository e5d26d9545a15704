"""The files and folders that options name, and LoRA adapters."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from vllm_triage.knowledge.accepted import accepted
from vllm_triage.knowledge.tables import table
from vllm_triage.preflight.checks.weights import damaged, read_object
from vllm_triage.preflight.command import Command, Results
from vllm_triage.preflight.conversion import adapter_path
from vllm_triage.preflight.flaws import Flaw
from vllm_triage.preflight.paths import locate, path_flaw

_DEFAULT_LORA_RANK = 16


def flaws(command: Command) -> Results:
    rules = table("preflight")
    stated = {
        name: takes.path
        for name in command.options
        if (takes := accepted(command.target.release, name)) and takes.path
    }
    for name, kind in (stated | rules["needed_paths"] | rules["optional_paths"]).items():
        path = command.text(name)
        if (
            not path
            or "://" in path
            or name in rules["repositories"]
            or not accepted(command.target.release, name)
        ):
            continue
        if name in rules["written_paths"]:
            yield from _unwritable(name, path)
        elif flaw := path_flaw(
            name, path, kind, name in rules["needed_paths"] and not command.value("--headless")
        ):
            yield flaw
    for name, rule in rules["repositories"].items():
        yield from _repository(name, rule, command)
    if (socket := command.text("--uds")) and (
        flaw := path_flaw("--uds", os.path.dirname(socket) or ".", "folder", True)
    ):
        yield flaw
    yield from _chat_template(command)
    yield from _adapters(command)


def _repository(name: str, rule: dict[str, Any], command: Command) -> Results:
    value = command.text(name)
    if not value or re.fullmatch(rule.get("also", ""), value) or command.value(rule.get("unless", "")):
        return
    revisions = (
        command.text(each) for each in ("--tokenizer-revision", "--revision", "--speculative-config.revision")
    )
    places = [
        locate(name, value, command.launch.variables, each, command.text("--download-dir"))
        for each in {None, *revisions}
    ]
    found = places[0]
    if isinstance(found, Path) or any(isinstance(each, Path) for each in places):
        return
    if isinstance(found, Flaw) and "raised_in" in rule:
        found = replace(found, error=found.text, exception="OSError", frame=tuple(rule["raised_in"]))
    yield found


def _unwritable(name: str, path: str) -> Iterator[Flaw]:
    """vLLM makes such a path when it needs it, if it may."""
    nearest = next(each for each in (Path(path), *Path(path).absolute().parents) if os.path.exists(each))
    if nearest != Path(path) and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        fault = f"can't be made in {nearest}"
        yield Flaw(
            text=f"{name}: {path} {fault}", is_fatal=False, kind="path", setting=name, path=path, given=fault
        )


def _chat_template(command: Command) -> Iterator[Flaw]:
    template = command.text("--chat-template")
    if (
        template
        and not set(template) & set("{}\n")
        and (flaw := path_flaw("--chat-template", template, "file", True))
    ):
        # vLLM has a few templates of its own, which go by their bare names.
        is_fatal = not template.startswith("template_")
        error = f"The supplied chat template string ({template}) appears path-like, but doesn't exist!"
        yield replace(flaw, is_fatal=is_fatal, error=flaw.error or error)


def _adapters(command: Command) -> Results:
    modules = command.value("--lora-modules")
    is_fatal = bool(command.value("--enable-lora")) and command.target.does("loads_adapters_at_start")
    most = command.count("--max-lora-rank") or _DEFAULT_LORA_RANK
    ranks = {}
    for path in filter(None, map(adapter_path, modules if isinstance(modules, list) else ())):
        found = locate("--lora-modules", os.path.expanduser(path), command.launch.variables)
        if not isinstance(found, Path):
            yield replace(found, is_fatal=found.is_fatal and is_fatal) if isinstance(found, Flaw) else found
        elif isinstance(config := read_object(found / "adapter_config.json"), Flaw):
            yield replace(config, is_fatal=is_fatal)
        elif config is None:
            yield Flaw(
                text=f"{path} has no adapter_config.json",
                is_fatal=is_fatal,
                error=f"No adapter found for {path}",
            )
        else:
            ranks[path] = config["r"] if type(config.get("r")) is int else 0
            yield from _adapter_features(path, config, is_fatal and command.target.is_exact)
            yield from (
                replace(each, is_fatal=is_fatal)
                for each in damaged(list(found.glob("adapter_model.safetensors")))
            )
    if ranks and (rank := max(ranks.values())) > most:
        yield Flaw(
            text=f"{max(ranks, key=ranks.__getitem__)} has rank {rank}, and --max-lora-rank is {most}",
            is_fatal=is_fatal,
            error=f"LoRA rank {rank} is greater than max_lora_rank {most}.",
            is_first_fix_certain=True,
        )


def _adapter_features(path: str, config: dict[str, Any], is_fatal: bool) -> Iterator[Flaw]:
    for key, rule in table("preflight")["adapter_features"].items():
        value = config.get(key)
        items = value if isinstance(value, list) else [value]
        if any(each and each not in rule.get("but", ()) for each in items):
            yield Flaw(text=f"{path} was trained with {key}", is_fatal=is_fatal, error=rule["error"])
