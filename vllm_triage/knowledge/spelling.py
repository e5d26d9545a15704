"""How vLLM spells an option's name and value, on the command line and in Python."""

from __future__ import annotations

import re
from typing import Any


def flag_for(name: str) -> str:
    return "--" + name.replace("_", "-")


def name_for(flag: str) -> str:
    return flag.lstrip("-").replace("-", "_")


def scalar(text: str) -> str | int | float:
    if re.fullmatch(r"-?(?:0|[1-9]\d{0,17})", text):
        return int(text)
    return float(text) if re.fullmatch(r"-?\d{1,18}\.\d{1,18}", text) and str(float(text)) == text else text


def merged(current: Any, new: Any) -> Any:
    """A JSON option keeps the keys that the user already gave it."""
    if isinstance(current, dict) and isinstance(new, dict):
        return current | {key: merged(current.get(key), value) for key, value in new.items()}
    return new


def value_at(options: Any, name: str) -> Any:
    """Of a flag, or of a dotted key within a JSON option; None where it is not given."""
    for key in name.split("."):
        options = options.get(key) if isinstance(options, dict) else None
    return options
