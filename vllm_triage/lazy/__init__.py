"""Definitions that cost nothing until they are used. All that a report imports is defined with these."""

from typing import TYPE_CHECKING

from vllm_triage.lazy.patterns import pattern

if TYPE_CHECKING:
    from dataclasses import dataclass, field, fields, is_dataclass, replace
    from typing import NamedTuple
else:
    from vllm_triage.lazy.classes import dataclass, field, fields, is_dataclass, replace
    from vllm_triage.lazy.tuples import NamedTuple

__all__ = ["NamedTuple", "dataclass", "field", "fields", "is_dataclass", "pattern", "replace"]
