"""The flags and environment variables of one release."""

from __future__ import annotations

import ast
import json
import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from .source import Definition, Release, SourceError
from .values import ARG_UTILS, Evaluator, Scope, Unknown


@dataclass
class Flag:
    """One long name of an option."""

    kind: str
    dest: str
    engine: bool
    negatable: bool
    choices: list[str] | None  # None if the set is open
    default: str | None  # as JSON; None unless it is a plain scalar
    keywords: dict[str, Any]  # of its add_argument call


@dataclass
class Options:
    """All that one release's server takes."""

    flags: dict[str, Flag] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    variables: dict[str, ast.expr] = field(default_factory=dict)


@lru_cache(maxsize=1)  # Two tables are made of it.
def read_options(release: Release) -> Options:
    reader = _Reader(release)
    for module in release.modules:
        if module == ARG_UTILS or re.fullmatch(r"vllm\.entrypoints\.(.*\.cli_args|cli\.serve)", module):
            reader.read_module(module)
    # Before 0.7.3 one function set up every subcommand.
    reader.read_module("vllm.scripts", only_parser="serve_parser")

    options = reader.options
    for name in list(options.flags):
        positive = options.flags.get("--" + name.removeprefix("--no-"))
        if positive and positive.kind == "switch":
            positive.negatable = True
            del options.flags[name]
    options.variables = _variables(release)
    return options


def _variables(release: Release) -> dict[str, ast.expr]:
    """Each variable, with the expression that reads it."""
    if "vllm.envs" not in release.modules:
        return {}
    found = release.find("vllm.envs", "environment_variables")
    if found is None or not isinstance(found.node, ast.Dict):
        raise SourceError(f"{release.version}: vllm/envs.py has no environment_variables dict")
    entries = zip(found.node.keys, found.node.values, strict=True)
    return {str(key.value): reader for key, reader in entries if isinstance(key, ast.Constant)}


class _Reader:
    """Steps through the functions that build the parser, as they edit keywords before using them."""

    def __init__(self, release: Release) -> None:
        self.options = Options()
        self._release = release
        self._evaluator = Evaluator(release)
        engine = release.find(ARG_UTILS, "EngineArgs")
        self._engine_fields = set(release.fields(engine)) if engine else set()

    def read_module(self, module: str, only_parser: str = "") -> None:
        for node in self._release.tree(module).body:
            if isinstance(node, ast.ClassDef) and node.name.endswith("FrontendArgs"):
                self._read_frontend(Definition(module, node))
                continue
            for function in node.body if isinstance(node, ast.ClassDef) else [node]:
                if isinstance(function, ast.FunctionDef) and ".add_argument(" in ast.unparse(function):
                    self._run(module, function.body, {}, only_parser)

    def _read_frontend(self, cls: Definition) -> None:
        """Each field becomes a flag, once the class's methods have adjusted its keywords."""
        kwargs = self._evaluator.class_kwargs(cls)
        for module, method in self._release.members(cls):
            if isinstance(method, ast.FunctionDef):
                for node in ast.walk(method):
                    self._edit(module, node, {"frontend_kwargs": kwargs})
        for name, keywords in kwargs.items():
            self._add([*keywords.get("flags", []), "--" + name.replace("_", "-")], keywords)

    def _run(self, module: str, body: list[ast.stmt], scope: Scope, only_parser: str) -> None:
        for statement in body:
            match statement:
                case ast.Assign(targets=[ast.Name(id=name)]):
                    scope[name] = self._evaluator.value(module, statement.value, scope)
                case ast.If():
                    self._run(module, statement.body + statement.orelse, scope, only_parser)
                case ast.For():
                    items = self._evaluator.value(module, statement.iter, scope)
                    for item in items if isinstance(items, list) else [Unknown()]:
                        self._run(module, statement.body, scope | _bind(statement.target, item), only_parser)
                case ast.Expr(value=ast.Call(func=ast.Attribute(value=parser, attr="add_argument")) as call):
                    if only_parser in ("", ast.unparse(parser)):
                        self._add_argument(module, call, scope)
                case _:
                    self._edit(module, statement, scope)

    def _edit(self, module: str, statement: ast.AST, scope: Scope) -> None:
        def value(node: ast.AST) -> Any:
            return self._evaluator.value(module, node, scope)

        match statement:
            case ast.Assign(targets=[ast.Subscript() as target]):
                if isinstance(owner := value(target.value), dict):
                    owner[value(target.slice)] = value(statement.value)
            case ast.AugAssign(target=ast.Subscript() as target):
                if isinstance(owner := value(target.value), dict):
                    owner[value(target.slice)] = Unknown()
            case ast.Delete(targets=[ast.Subscript() as target]):
                if isinstance(owner := value(target.value), dict):
                    owner.pop(value(target.slice), None)
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=items, attr="remove"), args=[item])):
                if isinstance(owner := value(items), list) and value(item) in owner:
                    owner.remove(value(item))

    def _add_argument(self, module: str, call: ast.Call, scope: Scope) -> None:
        names = self._evaluator.sequence(module, call.args, scope)
        readable = all(isinstance(name, str) for name in names)
        spread: dict[str, Any] = {}
        written: dict[str, Any] = {}
        for keyword in call.keywords:
            value = self._evaluator.value(module, keyword.value, scope)
            if keyword.arg:
                written[keyword.arg] = value
            elif isinstance(value, dict):
                spread.update(value)
            else:
                readable = False
        if not readable:
            # Skipping it would record a flag as removed while vLLM still has it.
            raise SourceError(
                f"{self._release.version}: cannot work out add_argument at {module}, line {call.lineno}"
            )
        self._add(names, spread | written)

    def _add(self, names: list[str], keywords: dict[str, Any]) -> None:
        long_names = [name for name in names if name.startswith("--")]
        if not long_names:
            return
        dest = keywords.get("dest", long_names[0][2:].replace("-", "_"))
        for name in long_names:
            self.options.flags[name] = Flag(
                kind=_kind(keywords),
                dest=dest,
                engine=dest in self._engine_fields,
                negatable=text_of(keywords.get("action")).endswith("BooleanOptionalAction"),
                choices=_choices(keywords.get("choices")),
                default=_default(keywords),
                keywords=keywords,
            )
        self.options.aliases.update({name: long_names[0] for name in names if name != long_names[0]})


def _bind(target: ast.expr, item: Any) -> Scope:
    if isinstance(target, ast.Tuple) and isinstance(item, list):
        return {ast.unparse(name): value for name, value in zip(target.elts, item, strict=False)}
    return {ast.unparse(target): item}


def text_of(value: Any) -> str:
    return value.text if isinstance(value, Unknown) else str(value)


def _kind(keywords: dict[str, Any]) -> str:
    if re.search(r"store_(true|false|const)|Boolean", text_of(keywords.get("action"))):
        return "switch"
    if keywords.get("nargs") not in (None, "?"):
        return "list"
    if re.search(
        r"json\.loads|parse_dataclass|union_dict_and_str|\.from_json|\.from_cli",
        text_of(keywords.get("type")),
    ):
        return "json"
    return "value"


def _choices(choices: Any) -> list[str] | None:
    if not isinstance(choices, list) or any(isinstance(choice, Unknown) for choice in choices):
        return None
    return [str(choice) for choice in choices if choice is not None]


def _default(keywords: dict[str, Any]) -> str | None:
    implied = {"store_true": False, "store_false": True}.get(text_of(keywords.get("action")))
    default = keywords.get("default", implied)
    # argparse passes a string default through `type`.
    if default in ("", "None") and re.match("nullable_str|optional_type", text_of(keywords.get("type"))):
        default = None
    return json.dumps(default) if default is None or isinstance(default, str | int | float) else None
