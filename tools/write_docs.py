"""Write the generated docs: the catalogue page, the tables of causality's rules, and the JSON Schemas."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from vllm_triage.authoring.description import catalogue_page
from vllm_triage.causality.rule import name_of
from vllm_triage.causality.rules import INCIDENT_RULES, RUN_RULES, TIE_RULES
from vllm_triage.render.report_schema import report_schema
from vllm_triage.signatures.catalogue import builtin_catalogue
from vllm_triage.signatures.schema import json_schema

DOCS = Path(__file__).resolve().parent.parent / "docs"
_STAGES = {
    "For each record and run": TIE_RULES,
    "For each run": RUN_RULES,
    "For the whole incident": INCIDENT_RULES,
}


def _rule_tables() -> Iterator[str]:
    for title, rules in _STAGES.items():
        yield f"\n### {title}\n\n| Rule | What it holds |\n|---|---|\n"
        yield from (f"| `{name_of(rule)}` | {' '.join(str(rule.__doc__).split())} |\n" for rule in rules)


def pages() -> dict[str, str]:
    account = (DOCS / "causality.md").read_text(encoding="utf-8").partition("\n### ")[0]
    return {
        "catalogue.md": catalogue_page(builtin_catalogue().signatures.values()),
        "causality.md": account + "".join(_rule_tables()),
        "signature.schema.json": json.dumps(json_schema(), indent=2) + "\n",
        "report.schema.json": json.dumps(report_schema(), indent=2) + "\n",
    }


if __name__ == "__main__":
    for name, text in pages().items():
        (DOCS / name).write_text(text, encoding="utf-8")
