"""Which setting an expression of vLLM's source reads."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from . import fields
from .options import read_options
from .scopes import Scope, Term, last_name, methods_of
from .source import Definition, Release
from .values import ConfigField, Evaluator

_ARGUMENTS = "EngineArgs"
_DEEPEST = 6
_DEEPEST_MENTION = 2
# What layers and kernels call a setting, far from the config that gave it.
_OTHER_NAMES = {
    "--tensor-parallel-size": r"tp_(?:world_)?size|get_tensor_model_parallel_world_size|get_tp_group",
    "--pipeline-parallel-size": r"pp_(?:world_)?size|get_pp_group",
    "--data-parallel-size": r"dp_(?:world_)?size|get_dp_group",
    "--decode-context-parallel-size": r"dcp_(?:world_)?size|get_dcp_group",
    "--prefill-context-parallel-size": r"pcp_(?:world_)?size|get_pcp_group",
    "--enable-expert-parallel": r"use_ep",
    "--enable-lora": r"lora_config|is_lora_enabled",
    "--kv-cache-dtype": r"cache_dtype(?:_str)?",
    "--kv-transfer-config": r"has_kv_transfer_group",
    "--ec-transfer-config": r"has_ec_transfer",
    "--moe-backend": r"runner_backend",
    "--speculative-config.num_speculative_tokens": r"num_spec(?:ulative)?_(?:tokens|steps)",
    "VLLM_USE_V2_MODEL_RUNNER": r"use_v2_model_runner",
    "VLLM_BATCH_INVARIANT": r"vllm_is_batch_invariant",
    "VLLM_ROCM_USE_AITER": r"rocm_aiter_ops\.is_enabled",
}
_OTHER_NAME = re.compile("|".join(f"_?({each})" for each in _OTHER_NAMES.values()))
# Requests, tensors and checkpoints have these too, so the name alone does not show that the option is meant.
_SHARED_NAMES = re.compile(
    r"block_size|.*chat_template.*|.*_kwargs|hf_.*|model_.*|quantization_config|.*_path|.*_dir|.*_rank"
    r"|(?:input|output)_file|generation_config|logits_processors|device_ids|master_.*|tool_.*|.*_parser"
)
_NOT_OPTIONS = re.compile(r"hf_\w+|text_config|request|\w*params")
_CONVERSIONS = {"int", "float", "bool", "str", "cast", "lower", "upper", "strip", "Path", "list", "tuple"}
# Objects whose keys are the user's own.
_OPEN_OBJECT = re.compile(r".*(?:extra|additional)[-_]config")


class Subjects:
    """One release's settings, by the config fields that hold them."""

    def __init__(self, release: Release) -> None:
        self.release, self.evaluator = release, Evaluator(release)
        options = read_options(release)
        self._variables, self._flags = options.variables, options.flags
        self._by_dest = {flag.dest: name for name, flag in options.flags.items()}
        self._classes: dict[str, Definition] = {}
        self._holders: dict[str, str] = {"args": _ARGUMENTS, "engine_args": _ARGUMENTS}
        self._settings = {(_ARGUMENTS, dest): name for dest, name in self._by_dest.items()}
        self._known: dict[Term, str | None] = {}
        # The key of a JSON option that gives the same field as a flag.
        self.twins: dict[str, str] = {}
        if root := release.find("vllm.config", "VllmConfig"):
            self._add_class("vllm_config", root)
        for name, flag in options.flags.items():
            if (field := flag.keywords.get("field")) and name in self._by_dest.values():
                self._settings[_name_of(field.owner), last_name(field.node.target)] = name
        for name, flag in options.flags.items():
            if flag.kind == "json" and flag.dest in self._holders:
                self._add_keys(name, self._holders[flag.dest])
        for owner, cls in self._classes.items():
            for key in self._by_dest.keys() & release.fields(cls):
                self._settings.setdefault((owner, key), self._by_dest[key])

    def setting(self, term: Term, depth: int = 0) -> str | None:
        """The setting whose value the term has."""
        if term not in self._known and depth <= _DEEPEST:
            self._known[term] = self._read(term, depth)
        return self._known.get(term)

    def _read(self, term: Term, depth: int) -> str | None:
        match node := term.node:
            case ast.Attribute(value=ast.Name(id="envs")):
                return node.attr if node.attr in self._variables else None
            case ast.Attribute(attr="world_size", value=ast.Call(func=group)):
                return self._by_name(last_name(group))
            case ast.Attribute(attr="value" | "name") if found := self.setting(
                term.part(node.value), depth + 1
            ):
                return found
            case ast.Attribute() if owner := self.holder(term.part(node.value), depth + 1):
                return self._settings.get((owner, node.attr)) or self._by_name(node.attr, is_field=True)
            case ast.Name() | ast.Attribute():
                return self._named(term, depth)
            case ast.NamedExpr():
                return self.setting(term.part(node.value), depth + 1)
            case ast.IfExp(body=value, orelse=ast.Constant()) | ast.IfExp(body=ast.Constant(), orelse=value):
                return self.setting(term.part(value), depth + 1)
            case ast.BoolOp(op=ast.Or(), values=[value, ast.Constant() | ast.Dict() | ast.List()]):
                return self.setting(term.part(value), depth + 1)
            case ast.Subscript(slice=ast.Constant(value=str(key))):
                return self._key(term.part(node.value), key, depth)
            case ast.Call():
                return self._result(node, term.scope, depth)
        return None

    def mentioned(self, term: Term, depth: int = 0) -> Iterator[str]:
        """The settings from which the term is worked out."""
        if found := self.setting(term):
            yield found
        elif isinstance(term.node, ast.Attribute) and self.holder(term.part(term.node.value)):
            return
        elif depth < _DEEPEST_MENTION and (values := term.scope.values(term.node)):
            for value in values:
                yield from self.mentioned(value, depth + 1)
        elif isinstance(term.node, ast.Attribute):  # As in `dtype.startswith`.
            yield from filter(None, [self.setting(term.part(term.node.value))])
        else:
            for child in ast.iter_child_nodes(term.node):
                node = child.iter if isinstance(child, ast.comprehension) else child
                if isinstance(node, ast.expr) and not self.holder(term.part(node)):
                    yield from self.mentioned(term.part(node), depth)

    def holder(self, term: Term, depth: int = 0) -> str | None:
        """The config class of which the term is an instance."""
        name, scope = last_name(getattr(term.node, "target", term.node)), term.scope
        if name == "self":
            owner = scope.cls.name.removeprefix("Async") if scope.cls else ""
            return owner if owner in self._classes or owner == _ARGUMENTS else None
        if isinstance(term.node, ast.Call) and last_name(term.node.func).startswith(
            "get_current_vllm_config"
        ):
            return self._holders.get("vllm_config")
        if (
            isinstance(term.node, ast.Name)
            and (declared := scope.parameters.get(name))
            and declared.annotation
        ):
            words = re.findall(r"\w+", ast.unparse(declared.annotation))
            if found := next((each for each in words if each in self._classes), None):
                return None if "draft" in name else found
        if known := self._holders.get(name.lstrip("_").removeprefix("target_")):
            return known
        for value in scope.values(term.node)[:1] if depth < _DEEPEST else ():
            return self.holder(value, depth + 1)
        return None

    def body(self, term: Term) -> Scope | None:
        """The property, method or function that works out the term's value."""
        call = term.node if isinstance(term.node, ast.Call) else None
        node, scope, found = call.func if call else term.node, term.scope, None
        if isinstance(node, ast.Attribute):
            owner = self.holder(term.part(node.value))
            if owner in self._classes:
                found = methods_of(self.release, self._classes[owner]).get(node.attr)
            elif last_name(node.value) == "self":
                found = scope.methods.get(node.attr)
        elif known := call and self.release.resolve(scope.module, node):
            function = known.node if isinstance(known.node, ast.FunctionDef) else None
            found = Scope(self.release, known.module, None, function) if function else None
        return found.called_with(call, scope) if found and call else found

    def _named(self, term: Term, depth: int) -> str | None:
        node, scope = term.node, term.scope
        values = [each for each in scope.values(node) if not isinstance(each.node, ast.Constant)]
        found = {self.setting(each, depth + 1) for each in values}
        if len(found) == 1 and None not in found:
            return found.pop()
        if isinstance(node, ast.Name) and (validated := self._validated(node.id, scope)):
            return validated
        is_another_s = _NOT_OPTIONS.fullmatch(last_name(getattr(node, "value", None)))
        return None if is_another_s else self._by_name(last_name(node))

    def _validated(self, name: str, scope: Scope) -> str | None:
        """The argument of `@field_validator("x")` is the value of `x`."""
        for mark in scope.function.decorator_list if name in list(scope.parameters)[1:2] else ():
            match mark:
                case ast.Call(func=ast.Name(id="field_validator"), args=[ast.Constant(value=key)]) if (
                    scope.cls
                ):
                    return self._settings.get((scope.cls.name, str(key)))
        return None

    def _by_name(self, text: str, is_field: bool = False) -> str | None:
        if other := _OTHER_NAME.fullmatch(text):
            name = list(_OTHER_NAMES)[(other.lastindex or 0) - 1]
            return name if name.partition(".")[0] in self._flags or name in self._variables else None
        text = text.lstrip("_")
        return (
            None if is_field or "_" not in text or _SHARED_NAMES.fullmatch(text) else self._by_dest.get(text)
        )

    def _result(self, call: ast.Call, scope: Scope, depth: int) -> str | None:
        name = last_name(call.func)
        match call.func, call.args:
            case ast.Name(id="getattr"), [owner, ast.Constant(value=str(key)), *_]:
                return self.setting(
                    Term(ast.copy_location(ast.Attribute(owner, key), call), scope), depth + 1
                )
            case ast.Attribute(value=owner, attr="get" | "getenv"), [ast.Constant(value=str(key)), *_]:
                return self._key(Term(owner, scope), key, depth)
            case ast.Attribute(value=owner, attr="get_from_extra_config"), [ast.Constant(value=str(key)), *_]:
                option = "ec" if "ec_" in ast.unparse(owner) or ".ec_" in scope.module else "kv"
                return f"--{option}-transfer-config.{option}_connector_extra_config.{key}"
            case (ast.Attribute(value=value), []) | (ast.Name(), [*_, value]) if name in _CONVERSIONS:
                return self.setting(Term(value, scope), depth + 1)
        dotted = f"{last_name(getattr(call.func, 'value', None))}.{name}"
        return self._by_name(dotted, is_field=True) or self._by_name(name, is_field=True)

    def _key(self, owner: Term, key: str, depth: int) -> str | None:
        if ast.unparse(owner.node) in ("os", "os.environ"):
            return key if re.fullmatch(r"[A-Z]\w+_\w+", key) else None
        found = self.setting(owner, depth + 1)
        return f"{found}.{key}" if found and _OPEN_OBJECT.fullmatch(found) and key.isidentifier() else None

    def _add_class(self, attribute: str, cls: Definition) -> None:
        name = _name_of(cls)
        if attribute.endswith("_config") and not re.match("draft|target|hf", attribute):
            self._holders.setdefault(attribute, name)
        if name not in self._classes:
            self._classes[name] = cls
            for key, inner in self._inner_classes(cls).items():
                self._add_class(key, inner)

    def _inner_classes(self, cls: Definition) -> dict[str, Definition]:
        found = {
            key: fields.config_class(self.evaluator, ConfigField(cls, module, node))
            for key, (module, node) in self.release.fields(cls).items()
        }
        return {key: each for key, each in found.items() if each}

    def _add_keys(self, option: str, owner: str) -> None:
        cls = self._classes[owner]
        inner = self._inner_classes(cls)
        for key, (_, node) in self.release.fields(cls).items():
            is_derived = key.startswith("_") or re.fullmatch(r"(?:draft|target)_\w+_config", key)
            if is_derived or "init=False" in ast.unparse(node):
                continue
            if (flag := self._settings.setdefault((owner, key), f"{option}.{key}")) != f"{option}.{key}":
                self.twins |= {} if "." in flag else {flag: f"{option}.{key}"}
            elif key in inner and inner[key] != cls:
                self._add_keys(f"{option}.{key}", _name_of(inner[key]))


def _name_of(cls: Definition) -> str:
    return str(getattr(cls.node, "name", ""))
