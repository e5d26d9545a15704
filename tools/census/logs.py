"""A short log that ends in one `raise`, of a server with the options that many people give."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from tools.census.raises import Raise

MODEL = {"model": "org/model"}
# Each option with its value, and with what vLLM's code says where it reads the option.
EVERYDAY: dict[str, tuple[Any, str]] = {
    "async_scheduling": (True, "async_scheduling"),
    "chat_template": ("/etc/vllm/chat.jinja", "chat_template"),
    "default_chat_template_kwargs": ({"enable_thinking": False}, "chat_template_kwargs|enable_thinking"),
    "disable_custom_all_reduce": (True, "custom_all_?reduce"),
    "distributed_executor_backend": ("mp", "executor"),
    "download_dir": ("/data/hub", "download_dir"),
    "dtype": ("bfloat16", r"config\.dtype|(?:model|params|act|default)_dtype"),
    "enable_auto_tool_choice": (True, "auto_tool"),
    "enable_chunked_prefill": (True, "chunked_prefill"),
    "enable_prefix_caching": (True, "prefix_cach|enable_caching|mamba_cache_mode"),
    "generation_config": ("vllm", "generation_config"),
    "gpu_memory_utilization": (0.85, "memory_utilization"),
    "kv_cache_dtype": ("fp8", "cache_dtype|kv_dtype|kv_quant"),
    "limit_mm_per_prompt": ({"image": 4}, "limit"),
    "load_format": ("safetensors", "load_format"),
    "max_model_len": (32768, "max_model_len"),
    "max_num_batched_tokens": (8192, "max_num_(?:batched_)?tokens"),
    "max_num_seqs": (64, "max_num_(?:seqs|reqs)"),
    "reasoning_parser": ("qwen3", "reasoning_parser"),
    "seed": (42, r"config\.seed"),
    "tensor_parallel_size": (2, "tp_|tensor_(?:model_)?parallel|world_size|partition|sequence_parallel"),
    "tokenizer_mode": ("hf", "tokenizer_mode"),
    "tool_call_parser": ("hermes", "tool_(?:call_)?parser"),
    "trust_remote_code": (True, "trust_remote_code"),
}
_CORE = "vllm/v1/engine/core.py:run_engine_core"
_REQUEST = "vllm/entrypoints/openai/chat_completion/serving.py:create_chat_completion"
_LOADER = "vllm/model_executor/model_loader/base_loader.py"
_RUNNER = "vllm/v1/worker/gpu_model_runner.py"
_PROCESSOR = "vllm/multimodal/processing/processor.py:apply"
# The frames above it are a guess from `path:Class.function` of its callers. The first that fits wins.
_STACKS = {
    r"^vllm/(?:config|engine|platforms)/|onfigs?[./]": ["vllm/engine/arg_utils.py:create_engine_config"],
    r"(?:load_weights|weight_loader|after_loading)$": [_CORE, f"{_LOADER}:load_weights"],
    r"^vllm/model\S*(?:__init__|create_weights|quant_method|from_config)$": [_CORE, f"{_LOADER}:load_model"],
    r"(?:__init__|__post_init__)$": [_CORE],
    r"(?i)^vllm/(?:model|transformers_utils|multimodal)\S*(?:process|placeholder)": [_REQUEST, _PROCESSOR],
    r"^vllm/(?:entrypoints|renderers|multimodal|tokenizers|\w+_params|\w*parsers?|reasoning)\b": [_REQUEST],
    r"(?:embed_multimodal|mrope_input_positions)$": [
        _CORE,
        f"{_RUNNER}:execute_model",
        f"{_RUNNER}:_execute_mm_encoder",
    ],
    r"(?:forward\w*|apply\w*)$|/(?:ops|kernels)/": [_CORE, f"{_RUNNER}:profile_run"],
    "": [_CORE],
}


def log_of(site: Raise, version: str, options: Mapping[str, Any]) -> str:
    callers = "\n".join(f"{site.path}:{each}" for each in site.callers)
    stack = next(frames for sign, frames in _STACKS.items() if re.search(sign, callers, re.MULTILINE))
    above = (_frame(each, 1, "return call()") for each in stack)
    return "\n".join(
        [
            f"INFO 01-01 00:00:00 [api_server.py:1] vLLM API server version {version}",
            f"INFO 01-01 00:00:00 [utils.py:1] non-default args: {MODEL | dict(options)!r}",
            "Traceback (most recent call last):",
            *above,
            _frame(f"{site.path}:{site.function}", site.line, site.statement),
            f"{site.error}\n",
        ]
    )


def _frame(place: str, line: int, statement: str) -> str:
    path, function = place.split(":")
    return f'  File "/usr/lib/python3/dist-packages/{path}", line {line}, in {function}\n    {statement}'
