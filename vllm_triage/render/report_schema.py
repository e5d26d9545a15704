"""The JSON Schema of a report, made from its types."""

from __future__ import annotations

from typing import Any

from pydantic import TypeAdapter

from vllm_triage.report import Report


def report_schema() -> dict[str, Any]:
    """It allows fields that it does not list, as later releases add some."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **TypeAdapter(Report).json_schema()}
