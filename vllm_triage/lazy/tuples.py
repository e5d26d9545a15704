"""`typing.NamedTuple` without its check of each annotation, which compiles every one."""

from __future__ import annotations

from collections import namedtuple
from typing import Any


class _Maker(type):
    """Puts a named tuple in the place of each class that derives from `NamedTuple`."""

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        plain = super().__new__(cls, name, (), namespace)
        if not bases:
            return plain
        names = list(plain.__annotations__)
        defaults = [namespace[each] for each in names[len(names) - len(namespace.keys() & names) :]]
        made = namedtuple(name, names, defaults=defaults)  # type: ignore[misc]
        for key in namespace.keys() - {*names, "__classcell__", "__classdictcell__"}:
            setattr(made, key, namespace[key])
        return made


class NamedTuple(metaclass=_Maker):
    pass
