"""Which key of a model's files, or field of a request, an expression of vLLM's source reads."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from . import request_fields
from .scopes import Scope, Term, last_name
from .source import Release
from .values import Evaluator

_DEEPEST = 10
_DEEPEST_MENTION = 2
_MODEL_CODE = re.compile(r"vllm\.(?:model_executor\.)?models\.|vllm\.transformers_utils\.configs\.")
_SURELY_THE_MODEL_S = re.compile(r"(?:draft_|target_)?hf_(?:text_)?config|get_text_config|get_hf_config")
_IN_MODEL_CODE = re.compile(r"(?:text_)?(?:config|cfg)")
_PART_OF_THE_MODEL = re.compile(r"(?:vision|audio)_config")
_REQUEST = re.compile(r"request|(?:sampling_|pooling_)?params")
_PYTHON_S_OWN = re.compile(r"_.*|get|items|keys|values|shape|startswith|endswith|to_dict")
_CONVERSIONS = {"int", "float", "bool", "str", "lower", "upper", "strip", "list", "tuple", "set", "dict"}


class InputFields:
    """Names them `config.KEY`, `generation_config.KEY` and `request.FIELD`. A key may hold further ones."""

    def __init__(self, release: Release) -> None:
        self.evaluator = Evaluator(release)
        root = release.find("vllm.config", "VllmConfig")
        self._of_the_engine = set(release.fields(root)) if root else set()
        self._of_requests = request_fields.read(release)

    def setting(self, term: Term) -> str | None:
        path = self._path(term, 0)
        return path if path and "." in path else None

    def mentioned(self, term: Term, depth: int = 0) -> Iterator[str]:
        if found := self.setting(term):
            yield found
        elif depth < _DEEPEST_MENTION and (values := term.scope.values(term.node)):
            for value in values:
                yield from self.mentioned(value, depth + 1)
        else:
            for child in ast.iter_child_nodes(term.node):
                node = child.iter if isinstance(child, ast.comprehension) else child
                if isinstance(term.node, ast.Call) and node is term.node.func:  # A method is no key.
                    node = node.value if isinstance(node, ast.Attribute) else node
                if isinstance(node, ast.expr):
                    yield from self.mentioned(term.part(node), depth)

    def body(self, term: Term) -> Scope | None:
        return None

    def _path(self, term: Term, depth: int) -> str | None:
        if depth > _DEEPEST:
            return None
        if whole := _whole_input(term):
            return whole
        match node := term.node:
            case ast.Attribute(value=owner, attr=key) if found := self._key(term.part(owner), key, depth):
                return found
            case (
                ast.Subscript(value=owner, slice=ast.Constant(value=str(key)))
                | ast.Call(func=ast.Name(id="getattr"), args=[owner, ast.Constant(value=str(key)), *_])
                | ast.Call(
                    func=ast.Attribute(value=owner, attr="get" | "pop"),
                    args=[ast.Constant(value=str(key)), *_],
                )
            ):
                return self._key(term.part(owner), key, depth)
            case ast.Call(func=ast.Attribute(value=inner), args=[]) | ast.Call(func=ast.Name(), args=[inner]):
                return (
                    self._path(term.part(inner), depth + 1) if last_name(node.func) in _CONVERSIONS else None
                )
            case ast.NamedExpr(value=inner):
                return self._path(term.part(inner), depth + 1)
            case ast.BoolOp(op=ast.Or()) if depth:  # Of an assigned value, these are its fallbacks.
                return next(
                    filter(None, (self._path(term.part(each), depth + 1) for each in node.values)), None
                )
        if isinstance(node, ast.Name) and _is_key_argument(node.id, term.scope):
            return f"config.{node.id}"
        values = (each for each in term.scope.values(node) if not isinstance(each.node, ast.Constant))
        paths = {self._path(each, depth + 1) for each in values}
        return paths.pop() if len(paths) == 1 else None

    def _key(self, owner: Term, key: str, depth: int) -> str | None:
        path = self._path(owner, depth + 1)
        if not path or not key.isidentifier() or _PYTHON_S_OWN.fullmatch(key):
            return None
        if path == "request" and key not in self._of_requests:
            return None
        return None if key in self._of_the_engine else f"{path}.{key}"


def _whole_input(term: Term) -> str | None:
    node, scope = term.node, term.scope
    name = last_name(node.func if isinstance(node, ast.Call) else node)
    if name == "self" or (name == "data" and scope.module.endswith(".protocol")):
        is_request = scope.cls and request_fields.REQUEST_CLASS.fullmatch(scope.cls.name)
        return "request" if is_request else "config" if _is_model_config(scope) else None
    if name == "try_get_generation_config":
        return "generation_config"
    if isinstance(node, ast.Name) and _REQUEST.fullmatch(name):
        return "request"
    is_model_code = _MODEL_CODE.match(scope.module)
    if _SURELY_THE_MODEL_S.fullmatch(name) or (is_model_code and _IN_MODEL_CODE.fullmatch(name)):
        return "config"
    return f"config.{name}" if is_model_code and _PART_OF_THE_MODEL.fullmatch(name) else None


def _is_model_config(scope: Scope) -> bool:
    """Whether this is a class that transformers fills from `config.json`."""
    bases = map(last_name, scope.cls.bases) if scope.cls else ()
    return bool(_MODEL_CODE.match(scope.module)) and any(
        each.endswith("Config") and not each.startswith(("Verify", "Quantization")) and "Model" not in each
        for each in bases
    )


def _is_key_argument(name: str, scope: Scope) -> bool:
    return scope.function.name == "__init__" and name in scope.parameters and _is_model_config(scope)
