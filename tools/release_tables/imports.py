"""imports.json: in which vLLM releases a module or a name can be imported, and where it went.

modules   the spans of each module that some release lacks
names     the spans of each public class or function that has left a module which stayed
moves     for a module or name that is gone, the module that had it in the first release without it;
          also for each name that did not go with its module, with null if it went nowhere
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from .source import Release
from .spans import spans_by_name

# Other code seldom imports one model's or one kernel's files, and they are most of the tree.
_SELDOM_IMPORTED = re.compile(
    r"\.(?:models|third_party|benchmarks|configs|processors|kernels|ops|experts|schemes|vllm_flash_attn)\."
)
# Parsing every file of every release would take many times as long.
_DEFINED = re.compile(r"(?m)^(?:class|def|async def) ([A-Za-z]\w*)")
_BOUND = re.compile(r"(?m)^ {0,4}from \S+ import (\([^)]*\)|.*)|^(\w+)(?:: .*)? = ")


class Module(NamedTuple):
    """`offered` also holds what it imports or assigns, as a name that has moved often stays importable."""

    defined: frozenset[str]
    offered: frozenset[str]


def read(release: Release) -> dict[str, Module]:
    return {
        name: _module(release.text(name)) for name in release.modules if not _SELDOM_IMPORTED.search(name)
    }


def _module(text: str) -> Module:
    defined = frozenset(_DEFINED.findall(text))
    bound = re.findall(r"\w+", " ".join(map(" ".join, _BOUND.findall(text))))
    # Such a module hands out further names, which it lists as strings.
    lazy = re.findall(r'"(\w+)"', text) if "\ndef __getattr__" in text else ()
    return Module(defined, defined.union(bound, lazy))


def assemble(found: dict[str, dict[str, Module]]) -> dict[str, Any]:
    releases = list(found)
    ever_defined: dict[str, set[str]] = defaultdict(set)
    for contents in found.values():
        for module, (defined, _) in contents.items():
            ever_defined[module] |= defined
    offered = {
        release: {
            f"{module}:{name}" for module in each for name in each[module].offered & ever_defined[module]
        }
        for release, each in found.items()
    }
    modules = spans_by_name(releases, found)
    names = {
        key: spans
        for key, spans in spans_by_name(releases, offered).items()
        if (end := spans[-1][1]) and key.partition(":")[0] in found[end]
    }
    homes = {release: _homes(contents) for release, contents in found.items()}
    moves: dict[str, str | None] = {}
    for key, spans in (modules | names).items():
        if end := spans[-1][1]:
            module, _, name = key.partition(":")
            before = found[releases[releases.index(end) - 1]]
            defined = before[module].defined
            left = {name} if name else defined
            home = _common_home(left, homes[end])
            # What two modules defined side by side is two things of one name.
            is_namesake = home in before and name in defined & before[home].defined
            if home and not is_namesake:
                moves[key] = home
            if not name:
                kept = found[end][home].offered if home else ()
                moves.update(_strays(module, before, homes[end], home, kept))
    return {
        "modules": {name: spans for name, spans in modules.items() if spans != [[releases[0], None]]},
        "names": names,
        "moves": moves,
    }


def _strays(
    module: str, before: dict[str, Module], homes: dict[str, str], usual: str | None, kept: Container[str]
) -> Iterator[tuple[str, str | None]]:
    """The names of a module, or that a package handed on, which are not `kept` in its `usual` successor."""
    inner = {name for each in before if each.startswith(f"{module}.") for name in before[each].defined}
    for name in sorted(before[module].defined | (before[module].offered & inner)):
        home = homes.get(name)
        is_namesake = home in before and name in before[home].defined
        if name not in kept and (usual or (home and not is_namesake)):
            yield f"{module}:{name}", None if is_namesake else home


def _homes(contents: dict[str, Module]) -> dict[str, str]:
    """Where each name is defined, for those that only one module defines."""
    counts = Counter(name for each in contents.values() for name in each.defined)
    return {name: module for module, each in contents.items() for name in each.defined if counts[name] == 1}


def _common_home(names: frozenset[str] | set[str], homes: dict[str, str]) -> str | None:
    """The module that took more than half of these names."""
    votes = Counter(homes[name] for name in names if name in homes)
    return next((home for home, count in votes.items() if 2 * count > len(names)), None)
