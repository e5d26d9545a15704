"""Write the generated pages: docs/catalogue.md and the JSON Schemas."""

from __future__ import annotations

import json
from pathlib import Path

from vllm_triage.authoring.description import catalogue_page
from vllm_triage.render.report_schema import report_schema
from vllm_triage.signatures.catalogue import builtin_catalogue
from vllm_triage.signatures.schema import json_schema

DOCS = Path(__file__).resolve().parent.parent / "docs"

if __name__ == "__main__":
    page = catalogue_page(builtin_catalogue().signatures.values())
    (DOCS / "catalogue.md").write_text(page, encoding="utf-8")
    for name, schema in (("signature", json_schema()), ("report", report_schema())):
        (DOCS / f"{name}.schema.json").write_text(json.dumps(schema, indent=2) + "\n", encoding="utf-8")
