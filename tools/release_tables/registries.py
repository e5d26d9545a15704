"""The names under which a release registers its parsers, backends, formats and connectors."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from .fields import member_names
from .source import Definition
from .values import Evaluator

# The options that take a name from a registry.
USERS = {
    "--tool-call-parser": "tool_parsers",
    "--reasoning-parser": "reasoning_parsers",
    "--structured-outputs-config.reasoning_parser": "reasoning_parsers",
    "--attention-backend": "attention_backends",
    "--attention-config.backend": "attention_backends",
    "--mm-encoder-attn-backend": "attention_backends",
    "VLLM_ATTENTION_BACKEND": "attention_backends",
    "--quantization": "quantizations",
    "--load-format": "load_formats",
    "--kv-transfer-config.kv_connector": "connectors",
}


def read_registries(evaluator: Evaluator) -> dict[str, set[str]]:
    return {
        "tool_parsers": {
            *_listed(evaluator, "_TOOL_PARSERS_TO_REGISTER"),
            *_registered(evaluator, "ToolParserManager.register_module"),
        },
        "reasoning_parsers": {
            *_listed(evaluator, "_REASONING_PARSERS_TO_REGISTER"),
            *_registered(evaluator, "ReasoningParserManager.register_module"),
        },
        "attention_backends": set(
            _members(evaluator, "AttentionBackendEnum") or _members(evaluator, "_Backend")
        ),
        "moe_backends": set(_listed(evaluator, "MoEBackend")),
        "quantizations": set(
            _listed(evaluator, "QuantizationMethods") or _listed(evaluator, "QUANTIZATION_METHODS")
        ),
        "load_formats": {
            *_listed(evaluator, "_LOAD_FORMAT_TO_MODEL_LOADER"),
            *map(str.lower, _members(evaluator, "LoadFormat")),
        },
        "connectors": set(_registered(evaluator, "KVConnectorFactory.register_connector")),
    }


def _defined(evaluator: Evaluator, name: str, *openings: str) -> Definition | None:
    """A global name, wherever it is in this release: registries move often."""
    modules = (module for opening in openings for module in evaluator.release.modules_with(opening))
    return next(filter(None, (evaluator.release.find(module, name) for module in modules)), None)


def _listed(evaluator: Evaluator, name: str) -> list[str]:
    """The keys of a dict, the items of a list or the options of a Literal."""
    found = _defined(evaluator, name, f"\n{name} =", f"\n{name}:")
    if found is None:
        return []
    value = evaluator.value(found.module, found.node, {})
    if not isinstance(value, dict | list):
        value = [option for hint in evaluator.hints(found.module, found.node) for option in hint.options]
    return [each for each in value if isinstance(each, str)]


def _members(evaluator: Evaluator, name: str) -> list[str]:
    found = _defined(evaluator, name, f"\nclass {name}(")
    return member_names(evaluator, found) if found else []


def _registered(evaluator: Evaluator, function: str) -> Iterator[str]:
    """The names in the calls and decorators at the top level of any module."""
    for module in evaluator.release.modules_with(function):
        for statement in evaluator.release.tree(module).body:
            calls = (
                [statement.value]
                if isinstance(statement, ast.Expr)
                else getattr(statement, "decorator_list", [])
            )
            for call in calls:
                if isinstance(call, ast.Call) and ast.unparse(call.func) == function:
                    names = evaluator.value(module, [*call.args, *(k.value for k in call.keywords)][0], {})
                    yield from (
                        name
                        for name in (names if isinstance(names, list) else [names])
                        if isinstance(name, str)
                    )
