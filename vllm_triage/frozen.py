"""Frozen dataclasses that cost nothing to define.

`dataclass(frozen=True)` compiles three methods for each class, which came to a tenth of a whole run.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

Class = TypeVar("Class", bound=type)

if TYPE_CHECKING:
    from typing_extensions import dataclass_transform
else:

    def dataclass_transform(**_: object) -> Callable[[Any], Any]:
        return lambda decorator: decorator


@dataclass_transform(frozen_default=True, kw_only_default=True, eq_default=False, field_specifiers=(field,))
def frozen(cls: Class) -> Class:
    """As `dataclass(frozen=True, kw_only=True, eq=False, repr=False)`."""
    declared = fields(dataclass(init=False, repr=False, eq=False, kw_only=True)(cls))
    names = {each.name for each in declared}
    factories = {each.name: each.default_factory for each in declared if each.default_factory is not MISSING}
    defaults = {each.name: each.default for each in declared if each.default is not MISSING}
    required = names - defaults.keys() - factories.keys()

    def initialize(self: object, **values: object) -> None:
        if wrong := (values.keys() - names) | (required - values.keys()):
            raise TypeError(f"{cls.__name__} got an unknown field, or lacks one: {', '.join(sorted(wrong))}")
        vars(self).update(defaults | {name: make() for name, make in factories.items()}, **values)

    for name, method in (("__init__", initialize), ("__setattr__", _refuse), ("__delattr__", _refuse)):
        setattr(cls, name, method)
    return cls


def _refuse(_: object, name: str, *__: object) -> NoReturn:
    raise FrozenInstanceError(f"cannot change {name}")
