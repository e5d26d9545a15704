"""What a model's `config.json` says, against the release and the options."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from vllm_triage.knowledge.releases import format_release, in_spans
from vllm_triage.knowledge.tables import table
from vllm_triage.preflight.command import Command, Results
from vllm_triage.preflight.flaws import Flaw, Unchecked

Config = dict[str, Any]


def flaws(config: Config, folder: Path, names: Sequence[str], command: Command) -> Results:
    # A multimodal model keeps its language model's sizes one level down.
    text = config["text_config"] if isinstance(config.get("text_config"), dict) else config
    path = str(folder / "config.json")
    yield from _quoted_numbers(text, path)
    yield from _rope(text, path, command)
    yield from _quantization(config, names, command)
    architecture = (
        next(iter(config["architectures"]), None) if isinstance(config.get("architectures"), list) else None
    )
    spans = table("architectures")["architectures"].get(str(architecture))
    if not spans or not in_spans(command.target.release, spans):
        yield from _unknown_architecture(architecture, bool(spans), command)
    elif not any(
        key.endswith("_config") and key in table("preflight")["other_nested_configs"] for key in config
    ):
        yield from _heads(text, command)
        yield from _blocks(text, config.get("quantization_config"), command)
        if "modules.json" not in names:  # sentence-transformers states the length elsewhere.
            yield from _context_length(text, _count(config, "model_max_length"), command)


def _count(config: Config, key: str) -> int | None:
    return value if type(value := config.get(key)) is int and value > 0 else None


def _quoted_numbers(config: Config, path: str) -> Iterator[Flaw]:
    for key in table("preflight")["numeric_keys"]:
        if isinstance(value := config.get(key), str):
            text = f'{path}: {key} is the string "{value}"'
            yield Flaw(text=text, is_fatal=True, error=f"Field '{key}' expected int, got str")


def _rope_settings(config: Config) -> dict[str, Config]:
    return {
        key: config[key] for key in ("rope_scaling", "rope_parameters") if isinstance(config.get(key), dict)
    }


def _rope(config: Config, path: str, command: Command) -> Iterator[Flaw]:
    settings = _rope_settings(config)
    for key, rope in settings.items():
        kind = rope.get("rope_type", rope.get("type"))
        if kind in ("yarn", "linear", "llama3") and not any("factor" in each for each in settings.values()):
            source = "--hf-overrides" if key in str(command.value("--hf-overrides")) else path
            error = f"Missing required keys in `{key}` for 'rope_type'='{kind}': {{'factor'}}"
            is_fatal = key == "rope_scaling" or command.target.does("reads_rope_parameters")
            yield Flaw(text=f"{source}: {key} has no `factor`", is_fatal=is_fatal, error=error)


def _quantization(config: Config, names: Sequence[str], command: Command) -> Iterator[Flaw]:
    rules = table("preflight")
    asked = command.text("--quantization") or ""
    stated = config.get("quantization_config")
    stored = str(stated.get("quant_method")).lower() if isinstance(stated, dict) else None
    is_plain = "quant" not in f"{config} {names}" and "compression_config" not in config
    if is_plain and asked in rules["checkpoint_quantizations"] and command.value("--load-format") != "dummy":
        text = f"--quantization is {asked}, and the checkpoint is not quantized"
        yield Flaw(text=text, is_fatal=True, error=f"Cannot find the config file for {asked}")
    elif stored != asked and {stored, asked} <= set(rules["distinct_quantizations"]):
        error = (
            f"Quantization method specified in the model config ({stored}) does not match the quantization"
            f" method specified in the `quantization` argument ({asked})."
        )
        text = f"--quantization is {asked}, and the checkpoint is {stored}"
        yield Flaw(
            text=text, is_fatal=command.target.knows_every_name(True), error=error, is_first_fix_certain=True
        )


def _unknown_architecture(name: object, is_in_other_releases: bool, command: Command) -> Results:
    target = command.target
    text = f"vLLM {format_release(target.release)} has no code of its own for {name}"
    can_fall_back = target.does("falls_back_on_transformers")
    if (
        name
        and (is_in_other_releases or not can_fall_back)
        and command.value("--model-impl") != "transformers"
    ):
        is_fatal = not can_fall_back and target.knows_every_name(is_in_other_releases)
        yield Flaw(
            text=text, is_fatal=is_fatal, error=f"Model architectures ['{name}'] are not supported for now."
        )
    else:
        yield Unchecked(
            f"{text if name else 'The config names no architecture'}; Transformers or a plugin may run it."
        )


def _heads(config: Config, command: Command) -> Iterator[Flaw]:
    ranks = command.count("--tensor-parallel-size") or 1
    heads, shared = _count(config, "num_attention_heads"), _count(config, "num_key_value_heads")
    if heads and heads % ranks:
        error = (
            f"Total number of attention heads ({heads}) must be divisible by tensor parallel size ({ranks})."
        )
        yield Flaw(
            text=f"{heads} attention heads do not divide by --tensor-parallel-size {ranks}",
            is_fatal=command.target.knows_every_name(True),
            error=error,
        )
    elif shared and shared % ranks and ranks % shared and "kv_lora_rank" not in config:
        yield Flaw(
            text=f"{shared} key-value heads and --tensor-parallel-size {ranks} do not divide each other",
            is_fatal=command.target.knows_every_name(True),
            error="",
            exception="AssertionError",
            statement="assert self.total_num_kv_heads % tp_size == 0",
        )


def _blocks(config: Config, quantization: object, command: Command) -> Iterator[Flaw]:
    """A rank's slice of a layer must hold whole blocks of the quantization."""
    ranks = command.count("--tensor-parallel-size") or 1
    has_experts = any("expert" in key and config[key] for key in config)
    width = _count(config, "moe_intermediate_size" if has_experts else "intermediate_size")
    if (
        ranks == 1
        or not width
        or not isinstance(quantization, dict)
        or (has_experts and command.value("--enable-expert-parallel"))
    ):
        return
    shape = quantization.get("weight_block_size")
    is_fp8 = (
        quantization.get("quant_method") == "fp8"
        and isinstance(shape, list)
        and shape
        and type(shape[0]) is int
    )
    block = shape[0] if is_fp8 and isinstance(shape, list) else _count(quantization, "group_size")
    part = width // ranks
    if (
        not block
        or width % block
        or part % block == 0
        or (is_fp8 and command.target.does("splits_fp8_blocks"))
    ):
        return
    if not is_fp8:
        error = (
            "The input size is not aligned with the quantized weight shape. This can be caused by too "
            "large tensor parallel size."
        )
    elif has_experts:
        error = (
            f"The output_size of gate's and up's weight = {part} is not divisible by weight quantization "
            f"block_n = {block}."
        )
    else:
        error = (
            f"Weight input_size_per_partition = {part} is not divisible by weight quantization block_k = "
            f"{block}."
        )
    yield Flaw(
        text=(
            f"--tensor-parallel-size {ranks} cuts {width} columns into slices of {part}, which hold no "
            f"whole blocks of {block}"
        ),
        # Kernels for grouped weights differ in what they can pad.
        is_fatal=bool(is_fp8) and command.target.knows_every_name(True),
        error=error,
        exception="ValueError",
        values={"quantization": quantization.get("quant_method")},
    )


def _context_length(config: Config, stated: int | None, command: Command) -> Iterator[Flaw]:
    asked = command.count("--max-model-len")
    lengths = {key: length for key in table("preflight")["length_keys"] if (length := _count(config, key))}
    is_allowed = command.is_on("VLLM_ALLOW_LONG_MAX_MODEL_LEN")
    if not asked or not lengths or is_allowed or "rotary_scaling_factor" in config:
        return
    key = min(lengths, key=lengths.__getitem__)
    limit = max(lengths[key], stated or 0, _count(config, "model_max_length") or 0)
    # Whether RoPE's factor multiplies the limit depends on its kind and the release, so take it that it does.
    ropes = [
        each
        for rope in _rope_settings(config).values()
        for each in (rope, *rope.values())
        if isinstance(each, dict)
    ]
    factors = [
        each["factor"]
        for each in ropes
        if isinstance(each.get("factor"), int | float) and each.get("rope_type") != "llama3"
    ]
    if asked <= limit * max([1, *factors]):
        return
    error = f"User-specified max_model_len ({asked}) is greater than the derived max_model_len"
    yield Flaw(
        text=f"--max-model-len is {asked}, and the model's {key} is {lengths[key]}",
        is_fatal=command.target.is_exact,
        error=error
        if factors
        else f"{error} ({key}={limit} or model_max_length=None in model's config.json).",
        exception="ValueError",
        is_first_fix_certain=not factors,
    )
