"""Read indented `key: value` text, which `kubectl describe`, YAML and printed JSON all are."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from vllm_triage.lazy import dataclass, field

_DEEPEST = 40


@dataclass(eq=False, repr=False)
class Node:
    """One line, with those indented below it. An item of a list has no key."""

    key: str = ""
    value: str = ""
    line: int = 0
    text: str = ""
    parent: Node | None = None
    children: list[Node] = field(default_factory=list)

    def child(self, *names: str) -> Node | None:
        """By a key in small letters without spaces, so that `Exit Code` and `exitCode` are one."""
        return next((each for each in self.children if each.name in names), None)

    def get(self, *names: str) -> str | None:
        found = self.child(*names)
        return found.value if found else None

    @property
    def name(self) -> str:
        return self.key.lower().replace(" ", "")

    def below(self) -> Iterator[Node]:
        for each in self.children:
            yield each
            yield from each.below()

    def above(self) -> Iterator[Node]:
        if self.parent:
            yield self.parent
            yield from self.parent.above()


def read_outline(lines: Iterable[tuple[int, str]]) -> Node:
    """The root has the lines that are indented least."""
    root = Node()
    path = [(-1, root)]

    def add(indent: int, node: Node) -> None:
        while path[-1][0] >= indent or len(path) > _DEEPEST:
            path.pop()
        node.parent = path[-1][1]
        node.parent.children.append(node)
        path.append((indent, node))

    for number, text in lines:
        rest = text.strip()
        indent = len(text) - len(text.lstrip())
        if rest.startswith("- "):  # YAML's items stand level with their key.
            add(indent + 1, Node(line=number))
            indent, rest = indent + 2, rest[2:]
        pair = re.match(r'"?([^":]{1,200})"?:(?:\s+(.*)|$)', rest)
        key, value = (pair[1], pair[2] or "") if pair else ("", rest)
        if rest.strip("}], "):
            add(indent, Node(key, value.strip("\",'{[ "), number, rest))
    return root
