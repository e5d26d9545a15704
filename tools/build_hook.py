"""Put the signatures and tables into the wheel: the YAML, and its JSON form that loads fast."""

from __future__ import annotations

import json
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CatalogueHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = Path(tempfile.mkdtemp())
        if version == "editable":  # It reads the checkout's YAML, so that an edit takes effect at once.
            return
        sys.path.insert(0, self.root)
        from vllm_triage.knowledge import tables
        from vllm_triage.signatures import loading

        for path in Path(tables.FOLDER).glob("*.yaml"):
            compiled = self._scratch / f"{path.stem}.json"
            compiled.write_text(json.dumps(tables.compile_table(str(path))), encoding="utf-8")
            build_data["force_include"][str(compiled)] = f"vllm_triage/knowledge/data/{compiled.name}"

        folder = Path(self.root, "signatures")
        compiled = self._scratch / "catalogue.json"
        compiled.write_text(json.dumps(loading.compile_catalogue(loading.load([folder]))), encoding="utf-8")
        build_data["force_include"][str(compiled)] = "vllm_triage/signatures/catalogue.json"
        for path in folder.glob("*/*.yaml"):
            target = f"vllm_triage/signatures/catalogue/{path.relative_to(folder).as_posix()}"
            build_data["force_include"][str(path)] = target

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._scratch)
