"""architectures.json: which vLLM release has which model.

architectures   the spans in which each name is in vLLM's model registry
lora            by architecture and by vLLM's class for it, the spans in which it takes LoRA adapters
dense           the spans in which an architecture surely has no experts
unstaged        the spans in which it can't be cut into pipeline stages
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import Any

from .source import Definition, Release, SourceError
from .spans import spans_by_name

_MODELS = "vllm.model_executor.models"
# The registry moved and was renamed in 0.6.3.
_REGISTRIES = ((f"{_MODELS}.registry", "_VLLM_MODELS"), (_MODELS, "_MODELS"))
_FOREIGN_BASES = ("nn.Module", "torch.nn.Module", "Protocol", "Generic", "ABC")
_BACKEND = f"{_MODELS}.transformers"
_SECTIONS = ("architectures", "lora", "dense", "unstaged")
# A model that builds another from the registry, or from transformers, may hold any.
_MAY_HAVE_EXPERTS = re.compile(r"(?i:moe|expert)|init_vllm_registered_model|ModelRegistry|AutoModel")
_MODEL_CODE = re.compile(r"vllm\.(?:model_executor\.)?models\.")
# Every model imports these, and they speak of all kinds.
_SHARED = {f"{_MODELS}.{each}" for each in ("utils", "interfaces", "interfaces_base", "adapters")}


def read_registry(release: Release) -> dict[str, tuple[str, str]]:
    """Each architecture, with the module and the class that implement it."""
    for module, name in _REGISTRIES:
        if (registry := release.find(module, name)) and (entries := dict(_entries(release, registry))):
            return entries
    raise SourceError(f"{release.version}: found no model registry")


def _entries(release: Release, table: Definition) -> Iterator[tuple[str, tuple[str, str]]]:
    # A comprehension only lists the entries of another table again.
    if not isinstance(table.node, ast.Dict):
        return
    for key, value in zip(table.node.keys, table.node.values, strict=True):
        match key, value:
            case None, _ if part := release.resolve(table.module, value):
                yield from _entries(release, part)
            case ast.Constant(str(name)), ast.Tuple([ast.Constant(str(module)), ast.Constant(str(cls))]):
                yield name, (module if module.startswith("vllm.") else f"{_MODELS}.{module}", cls)


def takes_lora(release: Release, cls: Definition | None) -> bool:
    if cls is None or not isinstance(cls.node, ast.ClassDef):
        return False
    bases = cls.node.bases
    if any(ast.unparse(base) == "SupportsLoRA" for base in bases):
        return True
    # Before that interface existed, a class was known by this attribute.
    for statement in cls.node.body:
        if (
            isinstance(statement, ast.Assign)
            and ast.unparse(statement.targets[0]) == "supported_lora_modules"
        ):
            return release.find(f"{_MODELS}.interfaces", "SupportsLoRA") is None
    parents = (release.resolve(cls.module, base) for base in bases)
    return any(takes_lora(release, parent) for parent in parents if parent != cls)


def lacks_stages(release: Release, cls: Definition | None) -> bool:
    """False where that is not sure, as for a class that can't be found or that a function makes."""
    if cls is None or not isinstance(cls.node, ast.ClassDef):
        return False
    if cls.node.name == "SupportsPP" or "supports_pp" in map(_assigned, cls.node.body):
        return False
    names = (base.value if isinstance(base, ast.Subscript) else base for base in cls.node.bases)
    bases = [release.resolve(cls.module, each) for each in names if ast.unparse(each) not in _FOREIGN_BASES]
    return all(lacks_stages(release, base) for base in bases if base != cls)


def _assigned(statement: ast.stmt) -> str:
    match statement:
        case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
            return ast.unparse(target)
    return ""


def is_dense(release: Release, module: str, cls: str) -> bool:
    """Whether neither a model's module nor the model code that it imports could build an expert."""
    if module == _BACKEND:  # Once it has classes for experts, its plain one takes none.
        return cls == "TransformersForCausalLM" and "TransformersMoEForCausalLM" in release.text(module)
    found, unread = {module}, [module]
    while unread:
        text = release.text(name := unread.pop())
        if not text or _MAY_HAVE_EXPERTS.search(text):
            return False
        new = set(filter(_MODEL_CODE.match, release.imports(name))) - _SHARED - found
        found |= new
        unread += new
    return True


def read(release: Release) -> dict[str, set[str]]:
    registry = read_registry(release)
    adaptable = {
        name: cls
        for name, (module, cls) in registry.items()
        if takes_lora(release, release.find(module, cls))
    }
    has_interface = release.find(f"{_MODELS}.interfaces", "SupportsPP") is not None
    return {
        "architectures": set(registry),
        "lora": {*adaptable, *adaptable.values()},
        "unstaged": {
            name
            for name, entry in registry.items()
            if has_interface and lacks_stages(release, release.find(*entry))
        },
        "dense": {name for name, entry in registry.items() if is_dense(release, *entry)},
    }


def assemble(found: dict[str, dict[str, set[str]]]) -> dict[str, Any]:
    return {
        section: spans_by_name(list(found), {version: names[section] for version, names in found.items()})
        for section in _SECTIONS
    }
