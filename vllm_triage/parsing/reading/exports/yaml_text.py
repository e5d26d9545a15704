"""Read the block style of YAML that tools write, a line at a time. PyYAML can't be fed in pieces."""

from __future__ import annotations

import re

from vllm_triage import lazy
from vllm_triage.lazy import dataclass
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.exports.rows import MAX_DEPTH, STRAY, Row, cell
from vllm_triage.parsing.reading.exports.tree import TreeBuilder

_LONGEST_SCALAR = 1024 * 1024
_LINE = lazy.pattern(
    rf"(?P<indent> *)(?P<dashes>(?:-(?: +|$)){{0,{MAX_DEPTH}}})"
    r"""(?:(?P<quote>["']?)(?P<key>[\w@$][\w@./$-]{0,200})(?P=quote):(?:[ \xa0]+|$))?(?P<value>.*)""",
    re.DOTALL,
)
_DOCUMENT_MARKS = ("---", "...")


@dataclass(slots=True)
class _Scalar:
    """A value that the lines indented beyond `indent` go on with."""

    key: str
    line: int
    indent: int
    parts: list[str]
    size: int = 0


class YamlText:
    """Goes on until a line that is no YAML; `rest` is then the text from there."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.rest: str | None = None
        self.work = 0.0
        self._tree = TreeBuilder()
        self._levels: list[tuple[int, bool]] = []  # The indent of each open one, and whether it is a list.
        self._scalar: _Scalar | None = None
        self._key = self._unread = ""

    def skip(self, lines: int) -> None:
        self.line += lines

    def read(self, text: str, final: bool) -> list[Row]:
        lines = (self._unread + text).split("\n")
        self._unread = "" if final else lines.pop()[:_LONGEST_SCALAR]
        self.work += len(lines) * prices.YAML_LINE
        for index, line in enumerate(lines):
            if not self._read_line(line.removesuffix("\r")):
                self.rest = "\n".join(lines[index:] if final else [*lines[index:], self._unread])
                break
            self.line += 1
        if final or self.rest is not None:
            self._end_document()
            self.rest = self.rest or ""
        rows, self._tree.rows = self._tree.rows, []
        return rows

    def _read_line(self, line: str) -> bool:
        if line[:1] == "\t" and self._levels:  # An editor's doing.
            line = " " * self._levels[-1][0] + line.lstrip("\t")
        indent = len(line) - len(line.lstrip(" "))
        if (scalar := self._scalar) and (indent > scalar.indent or indent == len(line)):
            scalar.parts.append(line[scalar.indent :])
            scalar.size += len(line) + 1
            if scalar.size > _LONGEST_SCALAR:  # A whole log in one value is given in pieces.
                self._end_scalar()
                self._scalar = _Scalar(scalar.key, self.line + 1, scalar.indent, ["|"])
            return True
        self._end_scalar()
        if line.startswith(_DOCUMENT_MARKS) and not line[3:].strip():
            self._end_document()
        elif line[indent:] and line[indent] != "#":
            parts = _LINE.match(line)
            if not parts or parts.start("value") == indent:
                if not indent:
                    return False
                self._tree.rows.append(Row(self.line, {STRAY: line}, {}))
                return True
            self._read_item(parts, indent)
        return True

    def _read_item(self, parts: re.Match[str], indent: int) -> None:
        dashes, key, value = parts.group("dashes", "key", "value")
        for column, mark in enumerate(dashes, indent):
            if mark == "-":
                indent = column
                self._enter(indent, is_list=True)
        if key:
            indent = parts.end("dashes")
            self._enter(indent, is_list=False)
        self._key = key or ""
        if value:
            self._scalar = _Scalar(self._key, self.line, indent, [value])

    def _enter(self, indent: int, is_list: bool) -> None:
        self.work += prices.JSON_TOKEN
        levels, level = self._levels, (indent, is_list)
        # A list may stand at the indent of its own key.
        while levels and levels[-1] > level:
            levels.pop()
            self._tree.end()
        if not levels or levels[-1] != level:
            levels.append(level)
            self._tree.begin(self._key, is_list, self.line)
        self._key = ""

    def _end_scalar(self) -> None:
        if scalar := self._scalar:
            self.work += prices.YAML_SCALAR * (len(scalar.parts) > 1 or scalar.parts[0][0] in '"|>')
            self._tree.put(scalar.key, cell(_decoded(scalar.parts), scalar.line), scalar.line)
        self._scalar = None

    def _end_document(self) -> None:
        self._end_scalar()
        self._tree.finish()
        self._levels, self._key = [], ""


def _decoded(parts: list[str]) -> str:
    first = parts[0]
    if len(parts) == 1 and first[0] not in "'\"|>":
        return first
    if len(parts) == 1 and first[0] == "'" == first[-1]:
        return first[1:-1].replace("''", "'")
    import yaml

    # Only events are asked for, so nothing is built or expanded.
    source = "value: " + "\n".join(parts) + "\n"
    events = yaml.parse(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    try:
        scalars = (each.value for each in events if isinstance(each, yaml.ScalarEvent))
        if first[0] not in "[{" and next(scalars):
            return str(next(scalars, ""))
    except (yaml.YAMLError, UnicodeError):
        pass
    return "\n".join(parts)
