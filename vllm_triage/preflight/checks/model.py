"""The model's folder: its config, tokenizer and weights. None of its code is run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from vllm_triage.host.model_files import file_names
from vllm_triage.knowledge.spelling import merged
from vllm_triage.knowledge.tables import table
from vllm_triage.preflight.checks import model_config, weights
from vllm_triage.preflight.command import Command, Results
from vllm_triage.preflight.flaws import Flaw, Unchecked
from vllm_triage.preflight.paths import is_offline, locate, unreadable

_VOCABULARY = re.compile(r"(?i)token(?!izer_config|s_map|s\.json)|vocab|tekken|\.model|spiece|bpe|merges")
# The other load formats bring their own files, or need none.
_PLAIN_LOADS = (None, "auto", "hf", "safetensors", "fastsafetensors", "runai_streamer")


def find_model(command: Command) -> Path | Flaw | Unchecked:
    if command.model is None:
        return Unchecked("The command names no model, so no model's files were checked.")
    variables = command.launch.variables
    found = locate(
        "the model", command.model, variables, command.text("--revision"), command.text("--download-dir")
    )
    if isinstance(found, Flaw) and not _has_plain_config(command):
        return Unchecked(f"{command.model} is left for its --config-format to find.")
    if isinstance(found, Flaw) and found.kind == "path":
        return replace(found, error=f"Incorrect path_or_model_id: '{command.model}'", exception="OSError")
    return found


def _has_plain_config(command: Command) -> bool:
    return command.value("--config-format") in (None, "auto", "hf", "mistral")


def loads_plain_weights(command: Command) -> bool:
    return command.value("--load-format") in _PLAIN_LOADS and not command.value("--model-weights")


def flaws(command: Command) -> Results:
    folder = find_model(command)
    if not isinstance(folder, Path):
        yield folder
        return
    if not folder.is_dir():
        yield from _single_file(folder)
        return
    names = file_names(folder)
    if names is None:
        yield unreadable(str(folder))
        return
    # What a cached repository lacks is fetched, perhaps into another folder.
    is_cached = folder != Path(command.model or "")
    can_download = is_cached and (
        not is_offline(command.launch.variables) or "--download-dir" in command.options
    )
    config = weights.read_object(Path(command.text("--hf-config-path") or folder, "config.json"))
    if isinstance(config, Flaw):
        yield replace(config, is_fatal="params.json" not in names)
    elif config is not None and "params.json" not in names:  # Mistral's own config may be read instead.
        yield from _remote_code(config, command)
        yield from _unnamed(_overridden(config, command), command)
        yield from model_config.flaws(_overridden(config, command), folder, names, command)
    elif config is None and not can_download and (flaw := _no_config(folder, names, command)):
        yield flaw
        return
    if loads_plain_weights(command):
        yield from weights.flaws(folder, names, can_download)
    if not can_download and isinstance(config, dict):
        yield from _tokenizer(folder, names, command)


def _single_file(file: Path) -> Iterator[Flaw]:
    if file.suffix in (".safetensors", ".bin", ".pt", ".pth"):
        error = f"It looks like the config file at '{file}' is not a valid JSON file."
        yield Flaw(text=f"{file} is a file, and not a model's folder", is_fatal=True, error=error)
    else:
        yield from weights.damaged([file])


def _overridden(config: dict[str, Any], command: Command) -> dict[str, Any]:
    overrides = command.value("--hf-overrides")
    for key, flag in (("rope_scaling", "--rope-scaling"), ("rope_theta", "--rope-theta")):
        config = config | ({key: command.value(flag)} if command.value(flag) else {})
    if not isinstance(overrides, dict):
        return config
    # Some config classes hand an override down to their language model.
    if isinstance(config.get("text_config"), dict):
        config = merged(config, {"text_config": overrides})
    return dict(merged(config, overrides))


def _unnamed(config: dict[str, Any], command: Command) -> Iterator[Flaw]:
    if not config.keys() & {"model_type", "architectures", "auto_map"} and _has_plain_config(command):
        error = f"Unrecognized model in {command.model}. Should have a `model_type` key in its config.json"
        # Before version 5, transformers guesses the type from the folder's name.
        yield Flaw(text="config.json has no model_type and no architectures", is_fatal=False, error=error)


def _remote_code(config: dict[str, Any], command: Command) -> Iterator[Flaw]:
    installation, kind = command.target.installation, config.get("model_type")
    if (
        not installation
        or command.value("--trust-remote-code")
        or "AutoConfig" not in str(config.get("auto_map"))
    ):
        return
    lists = "".join(installation.source_of(each) or "" for each in table("preflight")["model_type_lists"])
    # That the commonest type is there shows that the lists were found.
    if (
        '"llama"' in lists
        and not re.search(rf"\b{re.escape(str(kind))}\b", lists)
        and not command.value("--hf-overrides")
    ):
        text = f"only the model's own code knows its type, {kind}"
        error = "The repository contains custom code which must be executed"
        yield Flaw(text=text, is_fatal=not installation.plugins, error=error)


def _no_config(folder: Path, names: Sequence[str], command: Command) -> Flaw | None:
    if (
        "params.json" in names
        or command.value("--hf-config-path")
        or command.value("--config-format") not in (None, "auto", "hf")
    ):
        return None
    if isinstance(adapter := weights.read_object(folder / "adapter_config.json"), dict):
        base = adapter.get("base_model_name_or_path")
        text = f"{folder} holds a LoRA adapter, and no model"
        return Flaw(
            text=text, is_fatal=True, kind="adapter", path=str(folder), wanted=str(base) if base else None
        )
    error = f"No supported config format found in {folder}"
    # A plugin may know another kind of config.
    has_plugins = bool(command.target.installation and command.target.installation.plugins)
    return Flaw(
        text=f"{folder} has no config.json", is_fatal=not has_plugins, error=error, exception="ValueError"
    )


def _tokenizer(folder: Path, names: Sequence[str], command: Command) -> Iterator[Flaw]:
    if any(command.value(flag) for flag in ("--tokenizer", "--skip-tokenizer-init", "--tokens-only")):
        return
    if not any(map(_VOCABULARY.search, names)):
        # Some tokenizers need no vocabulary, and transformers 5 makes up an empty one.
        yield Flaw(
            text=f"{folder} holds no tokenizer", is_fatal=False, error=f"Can't load tokenizer for '{folder}'."
        )
    if isinstance(settings := weights.read_object(folder / "tokenizer_config.json"), Flaw):
        yield replace(settings, is_fatal=not {"tekken.json", "params.json"} & set(names))
    vocabulary = next(
        (folder / name for name in ("tokenizer.json", "tokenizer.model") if name in names), None
    )
    for flaw in weights.damaged([vocabulary] if vocabulary else []):
        yield replace(flaw, is_fatal=flaw.is_fatal and "tekken.json" not in names)
