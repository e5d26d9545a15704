"""Read the facts, phase and opening that one line gives, by the patterns of `log_lines.yaml`."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, Literal

from vllm_triage.knowledge.tables import search, table
from vllm_triage.lazy import NamedTuple
from vllm_triage.literal_index import LiteralIndex, by_literal

Value = str | int | float | bool
Scope = Literal["run", "dump", "prose"]

_NUMBER = r"-?\d+(?:\.\d+)?"
_LONGEST_SEARCH = 6000
# The lines that open a start, in the order in which vLLM prints them.
BANNER, ARGUMENTS, ENGINE = 1, 2, 3
# With a package's name, the fact that holds its installed version.
PACKAGE = "package:"


class LineFacts(NamedTuple):
    """All that one line tells. `opens` is its place among the lines that open a start, or 0."""

    values: tuple[tuple[Scope, str, Value], ...]
    phase: str | None
    opens: int
    arguments: str | None
    # What the line is a sign of, for whoever explains a failure near it.
    sign: str | None = None


def fact_names() -> set[str]:
    rows = table("log_lines")["facts"]
    return {
        name for row in rows for name in [*re.findall(r"\?P<(\w+)>", row["pattern"]), *row.get("sets", ())]
    }


@cache
def _index() -> LiteralIndex[dict[str, Any] | None]:
    known = table("log_lines")
    rows = ((row["needs"], row) for row in [*known["facts"], *known["signs"]])
    others = ["args: ", *(row["needs"] for row in known["phases"])]
    return LiteralIndex(by_literal([*rows, *((text, None) for text in others)]))


def read_facts(text: str) -> LineFacts | None:
    start = text[:_LONGEST_SEARCH]
    candidates = _index().present(start)
    if not candidates:
        return None
    known = table("log_lines")
    found = [(row, match) for row in candidates if row and (match := search(row["pattern"], start))]
    values = [
        (row.get("scope", "run"), name, value) for row, match in found for name, value in _values(row, match)
    ]
    sign = next((row["sign"] for row, _ in found if "sign" in row), None)
    phase_rows = (row for row in known["phases"] if row["needs"] in start and search(row["pattern"], start))
    phase = next((row["phase"] for row in phase_rows), None)
    arguments = re.match(known["arguments"], text)
    if phase == "starting-devices":
        opens = ENGINE
    else:
        opens = ARGUMENTS if arguments else BANNER if re.match(known["banner"], start) else 0
    if not (values or phase or opens or sign):
        return None
    return LineFacts(tuple(values), phase, opens, text[arguments.end() :] if arguments else None, sign)


def _values(row: dict[str, Any], match: re.Match[str]) -> list[tuple[str, Value]]:
    if row.get("is_package"):
        return [(PACKAGE + re.sub(r"[-_.]+", "-", match[1]).lower(), match[2][:60])]
    groups = [(name, _typed(name, text)) for name, text in match.groupdict().items() if text is not None]
    return [*groups, *row.get("sets", {}).items()]


def _typed(name: str, text: str) -> Value:
    if name.endswith("_version") or name in ("model", "gpu_name") or not re.fullmatch(_NUMBER, text[:20]):
        return {"True": True, "False": False}.get(text, text[:300])
    return float(text[:20]) if "." in text or name.endswith("_gib") else int(text[:20])
