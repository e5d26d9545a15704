"""Find the built-in signatures: compiled into the wheel, or cached beside a checkout's YAML."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from vllm_triage.package_data import cached_json, path_beside, read_json

if TYPE_CHECKING:
    from pathlib import Path

_COMPILED = path_beside(__file__, "catalogue.json")


def builtin_folder() -> Path:
    from pathlib import Path

    here = Path(__file__).parent
    return here / "catalogue" if os.path.exists(_COMPILED) else here.parent.parent / "signatures"


def compiled_builtins() -> dict[str, Any]:
    if os.path.exists(_COMPILED):
        return read_json(_COMPILED)
    folder = builtin_folder()
    code = folder.parent / "vllm_triage"
    facts = code / "knowledge/data/log_lines.yaml"
    sources = sorted(
        [
            *folder.glob("*/*.yaml"),
            *code.glob("signatures/*.py"),
            *code.glob("knowledge/computed/*.py"),
            code / "literals.py",
            facts,
        ]
    )

    def build() -> dict[str, Any]:
        from vllm_triage.signatures import loading

        return loading.compile_catalogue(loading.load([folder]))

    return cached_json(str(folder / ".cache.json"), map(str, sources), build)
