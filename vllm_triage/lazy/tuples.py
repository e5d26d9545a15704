"""`typing.NamedTuple`, with each class finished when its first tuple is made. Most never are in one run."""

from __future__ import annotations

from collections import namedtuple
from typing import Any


class _Maker(type):
    """Puts a class of tuples in the place of each class that derives from `NamedTuple`."""

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        if not bases:
            return super().__new__(cls, name, (), namespace)
        first_use = {"__new__": _first_new, "_make": classmethod(_first_make)}
        made: Any = type(name, (tuple,), namespace | first_use | {"__slots__": ()})
        made._fields = made.__match_args__ = tuple(made.__annotations__)  # type: ignore[misc]
        made._field_defaults = {each: namespace[each] for each in made._fields if each in namespace}
        return made


def _finished(cls: Any) -> Any:
    """Take over the methods and fields of a real named tuple, but for those that the class defines."""
    twin = namedtuple(cls.__name__, cls._fields, defaults=cls._field_defaults.values())  # type: ignore[misc]
    # The constructors come last, as another thread may use them at once.
    for key in (*vars(twin).keys() - vars(cls).keys(), *cls._field_defaults, "_make", "__new__"):
        setattr(cls, key, vars(twin)[key])
    return cls


def _first_new(cls: Any, /, *values: Any, **named: Any) -> Any:
    return _finished(cls)(*values, **named)


def _first_make(cls: Any, values: Any) -> Any:
    return _finished(cls)._make(values)


class NamedTuple(metaclass=_Maker):
    pass
