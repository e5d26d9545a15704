"""interface.json: the classes that a Python script uses, and what each of their calls takes.

Each section holds histories:

    homes       the module to import a name from
    members     `Class.name`: the types of an attribute, or those that a method returns
    calls       `Class` or `Class.method`: its positional and required parameters
    parameters  `Class(name)` or `Class.method(name)`: the types that it takes

A type is a builtin's or a class's name, `list[T]`, `dict[T]` (by its values), `stream[T]`, `object`
(of some other class) or `any`.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from .source import Definition, Release
from .spans import histories

CLASSES = (
    *("LLM", "AsyncLLM", "LLMEngine", "AsyncLLMEngine"),
    *("SamplingParams", "StructuredOutputsParams", "GuidedDecodingParams", "BeamSearchParams"),
    *("PoolingParams", "LoRARequest"),
    *("RequestOutput", "CompletionOutput", "Logprob", "BeamSearchOutput", "BeamSearchSequence"),
    *("PoolingRequestOutput", "PoolingOutput", "EmbeddingRequestOutput", "EmbeddingOutput"),
    *("ClassificationRequestOutput", "ClassificationOutput", "ScoringRequestOutput", "ScoringOutput"),
)
# Scripts import these packages' classes too. The first that offers a name is its home.
_PUBLIC = ("vllm", "vllm.sampling_params", "vllm.config", "vllm.inputs", "vllm.outputs", "vllm.assets.image")
# Code that embeds a server, or frees the devices, imports these from modules that have often moved.
_BORROWED = re.compile(
    r"vllm\.(?:entrypoints\.(?:\w+\.)*(?:protocol|serving\w*)|distributed\.parallel_state)"
)
_OFTEN_IMPORTED = re.compile(
    r"(?:Chat)?Completion(?:Request|Response)|ErrorResponse|DeltaMessage|OpenAIServing(?:Chat|Completion|Models)"
    r"|BaseModelPath|LoRAModulePath|destroy_\w+|cleanup_\w+"
)
_NAMED = {*CLASSES, "EngineArgs", "AsyncEngineArgs", "str", "int", "float", "bool", "Path"}
_CONTAINERS = {
    **dict.fromkeys(("list", "List", "Sequence", "GenericSequence", "MutableSequence"), "list"),
    **dict.fromkeys(("dict", "Dict", "Mapping"), "dict"),
    **dict.fromkeys(("AsyncGenerator", "AsyncIterator"), "stream"),
}
_DEEPEST_ALIAS = 8


@dataclass
class Reading:
    """One release's part of the table."""

    homes: dict[str, str] = field(default_factory=dict)
    members: dict[str, list[str]] = field(default_factory=dict)
    calls: dict[str, dict[str, Any]] = field(default_factory=dict)
    parameters: dict[str, list[str]] = field(default_factory=dict)


def read(release: Release) -> Reading:
    reading = Reading()
    for borrowed in filter(_BORROWED.fullmatch, reversed(release.modules)):
        names = re.findall(r"(?m)^(?:class|def) ((?:[A-Z]|destroy_|cleanup_)\w+)", release.text(borrowed))
        reading.homes |= dict.fromkeys(filter(_OFTEN_IMPORTED.fullmatch, names), borrowed)
    for package in reversed(_PUBLIC):
        reading.homes |= dict.fromkeys(_offered(release, package), package)
    for name in CLASSES:
        module = reading.homes.get(name) or _defining(release, name)
        cls = release.find(module, name) if module else None
        if cls and isinstance(cls.node, ast.Name):  # `AsyncLLMEngine = AsyncLLM`
            cls = release.find(cls.module, cls.node.id)
        if module and cls:
            reading.homes[name] = module
            _read_class(release, name, cls, reading)
    return reading


def assemble(found: dict[str, Reading]) -> dict[str, Any]:
    return {
        section: histories({version: getattr(reading, section) for version, reading in found.items()})
        for section in ("homes", "members", "calls", "parameters")
    }


def _offered(release: Release, module: str) -> list[str]:
    text = release.text(module)
    listed = re.search(r"(?ms)^__all__ = \[(.*?)\]", text)
    return re.findall(r'"([A-Z]\w+)"', listed[1]) if listed else re.findall(r"(?m)^class ([A-Z]\w+)", text)


def _defining(release: Release, name: str) -> str | None:
    modules = release.modules_with(f"\nclass {name}:") + release.modules_with(f"\nclass {name}(")
    return min(modules, key=len, default=None)


def _read_class(release: Release, name: str, cls: Definition, reading: Reading) -> None:
    fields = {key: each for key, each in release.fields(cls).items() if key[0] != "_"}
    methods = {
        each.name: (module, each)
        for module, each in release.members(cls)
        if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef)
    }
    for key, (module, statement) in fields.items():
        reading.members[f"{name}.{key}"] = _types(release, module, statement.annotation)
    if "__init__" in methods:
        module, constructor = methods["__init__"]
        _read_call(release, name, module, constructor, reading)
        for key in _assigned(constructor):
            reading.members.setdefault(f"{name}.{key}", reading.parameters.get(f"{name}({key})", ["any"]))
    else:
        required = [key for key, (_, statement) in fields.items() if statement.value is None]
        reading.calls[name] = {"positional": list(fields), "required": required}
        reading.parameters |= {f"{name}({key})": reading.members[f"{name}.{key}"] for key in fields}
    for key, (module, method) in methods.items():
        if key[0] != "_":
            reading.members[f"{name}.{key}"] = _types(release, module, method.returns)
            if not any(re.search("property|setter", ast.unparse(each)) for each in method.decorator_list):
                _read_call(release, f"{name}.{key}", module, method, reading)


def _assigned(function: ast.AST) -> Iterator[str]:
    for node in ast.walk(function):
        match node:
            case ast.Attribute(value=ast.Name(id="self"), ctx=ast.Store()) if node.attr[0] != "_":
                yield node.attr


def _read_call(
    release: Release, call: str, module: str, function: ast.FunctionDef | ast.AsyncFunctionDef, into: Reading
) -> None:
    arguments = function.args
    positional = [each for each in arguments.posonlyargs + arguments.args if each.arg not in ("self", "cls")]
    names = [each.arg for each in positional]
    into.calls[call] = {"positional": names, "required": names[: len(names) - len(arguments.defaults)]}
    for each in positional + arguments.kwonlyargs:
        into.parameters[f"{call}({each.arg})"] = _types(release, module, each.annotation)


def _types(release: Release, module: str, annotation: ast.AST | None, depth: int = 0) -> list[str]:
    return list(dict.fromkeys(_alternatives(release, module, annotation, depth)))


def _alternatives(release: Release, module: str, node: ast.AST | None, depth: int) -> Iterator[str]:
    match node:
        case ast.Constant(value=None):
            yield "None"
        case ast.Constant(value=str(quoted)):
            yield from _types(release, module, ast.parse(quoted, mode="eval").body, depth)
        case ast.BinOp(left=left, right=right):
            yield from _types(release, module, left, depth) + _types(release, module, right, depth)
        case ast.Subscript(value=ast.Name(id=generic), slice=inner):
            yield from _generic(release, module, generic, getattr(inner, "elts", [inner]), depth)
        case ast.Name(id=name) if name in _NAMED or name in _CONTAINERS:
            yield _CONTAINERS.get(name, name)
        case ast.Name(id="Callable"):
            yield "object"
        case ast.Name(id=name) if depth < _DEEPEST_ALIAS and (found := release.find(module, name)):
            if isinstance(found.node, ast.ClassDef):
                yield "dict" if _is_typed_dict(release, found) else "object"
            else:
                yield from _types(release, found.module, found.node, depth + 1)
        case _:
            yield "any"


def _generic(release: Release, module: str, generic: str, items: list[ast.expr], depth: int) -> list[str]:
    if generic == "Literal":
        values = (getattr(each, "value", "") for each in items)
        return ["None" if each is None else type(each).__name__ for each in values]
    if generic in ("Union", "Optional"):
        types = [each for item in items for each in _types(release, module, item, depth)]
        return types + ["None"] * (generic == "Optional")
    if container := _CONTAINERS.get(generic):
        inner = _types(release, module, items[-1 if container == "dict" else 0], depth)
        return [container if each in ("any", "object") else f"{container}[{each}]" for each in inner]
    return _types(release, module, items[0] if generic == "Annotated" else ast.Name(generic), depth)


def _is_typed_dict(release: Release, cls: Definition) -> bool:
    return any(
        ast.unparse(base) == "TypedDict"
        or bool((parent := release.resolve(cls.module, base)) and _is_typed_dict(release, parent))
        for base in getattr(cls.node, "bases", ())
    )
