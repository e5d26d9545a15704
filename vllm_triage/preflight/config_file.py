"""Read a `--config` file into settings, as vLLM turns its keys into flags."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from vllm_triage.preflight.flaws import Flaw, Place
from vllm_triage.preflight.paths import path_flaw
from vllm_triage.preflight.target import Target
from vllm_triage.preflight.words import Setting, read_settings


def read_config_file(path: str, target: Target) -> list[Setting] | Flaw:
    import yaml

    if not path.endswith((".yaml", ".yml")):
        return _flaw(path, 1, "vLLM reads only files named .yaml or .yml")
    if flaw := path_flaw("--config", path, "file", is_fatal=True):
        return flaw
    try:
        with open(path, "rb") as file:
            loader = yaml.SafeLoader(file.read())
        root = loader.get_single_node()
        config = loader.construct_document(root) if root else None
        if not isinstance(root, yaml.MappingNode) or not isinstance(config, dict):
            return _flaw(path, 1, "it holds no `option: value` lines")
        lines = {str(key.value): key.start_mark.line + 1 for key, _ in root.value}
        return [
            setting
            for key, value in config.items()
            for setting in _settings(str(key), value, Place(path, lines.get(str(key), 1)), target)
        ]
    except yaml.MarkedYAMLError as error:
        return _flaw(path, error.problem_mark.line + 1 if error.problem_mark else 1, str(error.problem))
    except (yaml.YAMLError, OSError, ValueError, TypeError, RecursionError) as error:
        return _flaw(path, 1, str(error).partition("\n")[0])


def _settings(key: str, value: Any, place: Place, target: Target) -> Iterator[Setting]:
    if isinstance(value, bool | list):
        items = [] if isinstance(value, bool) else list(map(str, value))
        words = [f"--{key}", *items] if value else []
    elif isinstance(value, dict) and target.does("reads_nested_config"):
        words = [f"--{key}", json.dumps(value)]
    else:
        words = [f"--{key}", str(value)]
    for setting in read_settings(words, target.release):
        setting.indexes, setting.place = [], place
        yield setting


def _flaw(path: str, line: int, reason: str) -> Flaw:
    return Flaw(
        text=reason, is_fatal=True, kind="config-file", path=path, given=reason, place=Place(path, line)
    )
