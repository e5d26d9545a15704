"""Random commands: a model, a few features with what they need, and a few of vLLM's other settings."""

from __future__ import annotations

import json
import random
import re
from collections.abc import Iterable, Sequence
from typing import Any

# Flags, keys of JSON options such as `--eplb-config.window_size`, and variables. The model is under "".
Settings = dict[str, Any]

_NUMBERS: dict[str, Sequence[float]] = {
    "<int>": (-1, 0, 1, 2, 3, 4, 8, 24, 100, 4096, 1_000_000),
    "<float>": (0.0, 0.5, 1.0, 2.0, 90.0),
}
# These reach for the network, start other programs, or are vLLM's own to fill in.
_LEFT_OUT = re.compile(
    r"(?i)help|(?<![a-z])(?:port|rust)(?![a-z])|grpc|hf.token|usage.stats|do.not.track|modelscope"
    r"|(?:target|draft)_\w+_config"
)
# A key of these options is of no use without the keys that say which kind it is.
_KINDS: dict[str, Sequence[Settings]] = {
    "--speculative-config": [
        {"method": "ngram", "num_speculative_tokens": 3},
        {"method": "mtp", "num_speculative_tokens": 1},
    ],
    "--kv-transfer-config": [{"kv_connector": "NixlConnector", "kv_role": "kv_both"}],
}
_EXPERTS = {"--tensor-parallel-size": 2, "--enable-expert-parallel": True}
_FEATURES: Sequence[Settings] = (
    *({f"--{kind}-parallel-size": 2} for kind in ("tensor", "pipeline", "data", "prefill-context")),
    {"--tensor-parallel-size": 8, "--decode-context-parallel-size": 2},
    _EXPERTS,
    _EXPERTS | {"--enable-eplb": True},
    {"--data-parallel-size": 2, "--enable-expert-parallel": True},
    {"--enable-lora": True},
    {"--enforce-eager": True},
    {"--enable-sleep-mode": True},
    {"--async-scheduling": True},
    {"--enable-prefix-caching": False},
    {"--enable-chunked-prefill": False},
    {"--kv-cache-dtype": "fp8"},
    {"--kv-offloading-size": 4},
    {"VLLM_USE_V2_MODEL_RUNNER": 0},
    {"VLLM_USE_V2_MODEL_RUNNER": 1},
    {"VLLM_BATCH_INVARIANT": 1},
    *({option: kind} for option, kinds in _KINDS.items() for kind in kinds),
)


def choices_from(listed: Iterable[tuple[str, list[Any]]]) -> dict[str, list[Any]]:
    choices: dict[str, list[Any]] = {}
    for name, values in listed:
        if values and not _LEFT_OUT.search(name):
            choices.setdefault(name, []).extend(new for each in values for new in _NUMBERS.get(each, [each]))
    return choices


def draw(chance: random.Random, models: Sequence[str], choices: dict[str, list[Any]]) -> Settings:
    settings: Settings = {"": chance.choice(models)}
    for feature in chance.sample(_FEATURES, chance.randint(1, 4)):
        settings |= feature
    for name in chance.sample(sorted(choices), chance.randint(2, 12)):
        if (option := name.partition(".")[0]) in _KINDS:
            settings.setdefault(option, chance.choice(_KINDS[option]))
        settings[name] = chance.choice(choices[name])
    return settings


def as_command(settings: Settings) -> tuple[list[str], dict[str, str]]:
    """The words after `vllm serve`, and the variables."""
    options: Settings = {}
    for name in (each for each in settings if each.startswith("--")):
        *path, last = name.split(".")
        holder = options
        for key in path:
            holder[key] = dict(holder[key]) if isinstance(holder.get(key), dict) else {}
            holder = holder[key]
        holder[last] = settings[name]
    words = [settings[""]]
    for flag, value in options.items():
        if isinstance(value, bool):
            words.append(flag if value else f"--no-{flag[2:]}")
        else:
            words += [flag, json.dumps(value) if isinstance(value, dict) else str(value)]
    return words, {name: str(value) for name, value in settings.items() if name[:1].isupper()}
