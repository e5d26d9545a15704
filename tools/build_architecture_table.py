"""Build vllm_triage/knowledge/data/architectures.json: which vLLM release has which model.

vLLM is parsed, never imported. Give every release, as for build_option_table:

    python -m tools.build_architecture_table releases/*

A span is [first release that has it, first later release that lacks it or null]. The table holds:

    releases        those read, ascending
    architectures   the spans in which each name is in vLLM's model registry
    lora            by architecture and by vLLM's class for it, the spans in which it takes LoRA adapters
"""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
if not __package__:  # run by path
    sys.path.insert(0, str(ROOT))

from tools.build_option_table import spans  # noqa: E402
from tools.option_table import command  # noqa: E402
from tools.option_table.source import Definition, Release, SourceError, load  # noqa: E402

_MODELS = "vllm.model_executor.models"
# The registry moved and was renamed in 0.6.3.
_REGISTRIES = ((f"{_MODELS}.registry", "_VLLM_MODELS"), (_MODELS, "_MODELS"))
_SECTIONS = ("architectures", "lora")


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


def build(paths: Iterable[Path]) -> dict[str, Any]:
    releases: list[str] = []
    present: dict[str, dict[str, set[str]]] = {section: {} for section in _SECTIONS}
    for path in paths:
        release = load(path)
        if release.version in releases:
            raise SourceError(f"{path}: release {release.version} was given twice")
        releases.append(release.version)
        for architecture, (module, cls) in read_registry(release).items():
            present["architectures"].setdefault(architecture, set()).add(release.version)
            if takes_lora(release, release.find(module, cls)):
                for name in (architecture, cls):
                    present["lora"].setdefault(name, set()).add(release.version)
    releases.sort(key=lambda version: [int(part) for part in version.split(".")])
    return {"releases": releases} | {
        section: {name: spans(releases, names[name]) for name in sorted(names)}
        for section, names in present.items()
    }


def main(argv: Sequence[str] | None = None) -> int:
    return command.run(
        build, ROOT / "vllm_triage" / "knowledge" / "data" / "architectures.json", __doc__, argv
    )


if __name__ == "__main__":
    sys.exit(main())
