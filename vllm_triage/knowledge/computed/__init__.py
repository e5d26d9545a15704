"""The named functions that a signature's `compute` may call. Each module here adds those of one area."""

from __future__ import annotations

import importlib
import os
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from vllm_triage.knowledge.releases import Version
from vllm_triage.lazy import NamedTuple

Values = Mapping[str, Any]
Results = dict[str, Any]
Calculation = Callable[[Values, Version], Results]

_UNITS = {"k": 1000, "m": 1000**2, "g": 1000**3, "K": 1024, "M": 1024**2, "G": 1024**3, "": 1}


class Function(NamedTuple):
    calculate: Calculation
    provides: tuple[str, ...]


_FUNCTIONS: dict[str, Function] = {}


def provides(*names: str) -> Callable[[Calculation], Calculation]:
    """Register a function by its own name. It leaves out any result that the log can't support."""

    def register(calculate: Calculation) -> Calculation:
        _FUNCTIONS[calculate.__name__] = Function(calculate, names)
        return calculate

    return register


@cache
def functions() -> dict[str, Function]:
    for name in sorted(os.listdir(__path__[0])):
        if name.endswith(".py") and not name.startswith("_"):
            importlib.import_module(f"{__name__}.{name.removesuffix('.py')}")
    return _FUNCTIONS


def calculation(name: str, module: str) -> Calculation:
    """One function, without importing the modules of all the others."""
    importlib.import_module(module)
    return _FUNCTIONS[name].calculate


def number(values: Values, name: str) -> float | None:
    """A value as a number, reading `1,024` and `32k` as vLLM does; None where it is none."""
    match = re.fullmatch(r"(-?\d{1,18}(?:\.\d{1,18})?)([kmgKMG]?)", str(values.get(name)).replace(",", ""))
    return float(match[1]) * _UNITS[match[2]] if match else None


def count(values: Values, name: str) -> int | None:
    """A value as a positive whole number."""
    value = number(values, name)
    return int(value) if value and value >= 1 else None
