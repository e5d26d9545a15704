"""The part of `dataclasses` that we use, with each class finished only as far as it is used.

Importing that module, and the methods that it compiles for each class, would be a fifth of a short run.
To it and to pydantic these are ordinary dataclasses: what they look at is taken from a real twin.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, NoReturn

_FIELDS = "__lazy_fields__"
_MISSING: Any = object()


class _Field:
    """As `dataclasses.Field`."""

    name: str
    type: Any
    kw_only: bool

    def __init__(self, *, default: Any = _MISSING, default_factory: Callable[[], Any] | None = None) -> None:
        self.default, self.default_factory = default, default_factory


field = _Field


class _Deferred:
    """An attribute of a class that is made, and takes this one's place, when it is first asked for."""

    def __init__(self, cls: type, name: str, make: Callable[[], Any]) -> None:
        self._cls, self._name, self._make = cls, name, make

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        setattr(self._cls, self._name, value := self._make())
        return value.__get__(instance, owner) if callable(value) else value


def dataclass(cls: type | None = None, /, **options: bool) -> Any:
    return _define(cls, **options) if cls else lambda decorated: _define(decorated, **options)


def is_dataclass(value: object) -> bool:
    return hasattr(value, _FIELDS)


def fields(value: Any) -> Sequence[Any]:
    own: Sequence[_Field] | None = vars(value if isinstance(value, type) else type(value)).get(_FIELDS)
    if own is None:  # A caller's subclass may have more.
        import dataclasses

        return dataclasses.fields(value)
    return own


def replace(value: Any, /, **changes: Any) -> Any:
    return type(value)(**{each.name: getattr(value, each.name) for each in fields(value)} | changes)


def _define(
    cls: type,
    *,
    frozen: bool = False,
    kw_only: bool = False,
    slots: bool = False,
    eq: bool = True,
    repr: bool = True,
) -> type:
    declared = _declared_fields(cls, kw_only)
    if slots:
        cls = _with_slots(cls, [each.name for each in declared])
    twin = cache(partial(_twin, cls, frozen=frozen, eq=eq, repr=repr))
    borrowed = ("__dataclass_fields__", "__dataclass_params__", *["__repr__"] * repr)
    added: dict[str, Any] = {
        _FIELDS: declared,
        "__init__": _Deferred(cls, "__init__", partial(_initializer, cls, frozen)),
        "__match_args__": tuple(each.name for each in declared if not each.kw_only),
        "__replace__": replace,
        **{name: _Deferred(cls, name, partial(_attribute_of, twin, name)) for name in borrowed},
        **({"__eq__": _equals, "__hash__": _hash if frozen else None} if eq else {}),
        **({"__setattr__": _refuse, "__delattr__": _refuse} if frozen else {}),
        **({"__getstate__": _values, "__setstate__": _restore} if frozen and slots else {}),
    }
    for name in added.keys() - vars(cls).keys():
        setattr(cls, name, added[name])
    return cls


def _declared_fields(cls: type, kw_only: bool) -> tuple[_Field, ...]:
    found = {each.name: each for base in cls.__mro__[:0:-1] for each in vars(base).get(_FIELDS, ())}
    for name, kind in cls.__annotations__.items():
        if str(kind).startswith(("ClassVar", "typing.ClassVar")):
            continue
        given = getattr(cls, name, _MISSING)
        each = found[name] = given if isinstance(given, _Field) else _Field(default=given)
        each.name, each.type, each.kw_only = name, kind, kw_only
        if each is given:
            delattr(cls, name)
    return tuple(found.values())


def _with_slots(cls: type, names: list[str]) -> type:
    """Slots can only be given to a new class."""
    kept = {name: each for name, each in vars(cls).items() if name not in (*names, "__dict__", "__weakref__")}
    return type(cls.__name__, cls.__bases__, kept | {"__slots__": names, "__qualname__": cls.__qualname__})


def _initializer(cls: type, is_frozen: bool) -> Any:
    """Compiled, as a loop over the fields would slow the classes that are made for each line of a log."""
    declared = sorted(fields(cls), key=lambda each: each.kw_only)
    scope: dict[str, Any] = {"_set": object.__setattr__, "_fill": _fill, "_MISSING": _MISSING}
    parameters, body = ["self"], []
    for each in declared:
        name = each.name
        if each.kw_only and "*" not in parameters:
            parameters.append("*")
        if each.default_factory:
            scope[f"_new_{name}"] = each.default_factory
            body.append(f"if {name} is _MISSING: {name} = _new_{name}()")
        scope[name] = each.default
        parameters.append(name if each.default is _MISSING and not each.default_factory else f"{name}={name}")
    if "__slots__" not in vars(cls):  # One statement is the quickest to compile.
        body.append("_fill(**locals())")
    else:
        store = "_set(self, '{0}', {0})" if is_frozen else "self.{0} = {0}"
        body += [store.format(each.name) for each in declared]
    body += ["self.__post_init__()"] * hasattr(cls, "__post_init__")
    exec("\n ".join([f"def __init__({', '.join(parameters)}):", *body]), scope)
    made = scope["__init__"]
    made.__qualname__ = f"{cls.__qualname__}.__init__"
    made.__annotations__ = {each.name: each.type for each in declared} | {"return": None}
    return made


def _fill(self: object, **values: Any) -> None:
    vars(self).update(values)


def _twin(cls: type, **options: Any) -> type:
    import dataclasses

    def real(each: _Field) -> tuple[str, Any, Any]:
        given = {"default": each.default, "default_factory": each.default_factory or _MISSING}
        known = {name: value for name, value in given.items() if value is not _MISSING}
        return each.name, each.type, dataclasses.field(kw_only=each.kw_only, **known)

    return dataclasses.make_dataclass(cls.__name__, map(real, fields(cls)), **options)


def _attribute_of(twin: Callable[[], type], name: str) -> Any:
    return getattr(twin(), name)


def _values(value: Any) -> tuple[Any, ...]:
    return tuple([getattr(value, each.name) for each in getattr(value, _FIELDS)])


def _restore(value: Any, state: Sequence[Any]) -> None:
    for each, item in zip(getattr(value, _FIELDS), state, strict=True):
        object.__setattr__(value, each.name, item)


def _equals(value: object, other: object) -> Any:
    return _values(value) == _values(other) if type(other) is type(value) else NotImplemented


def _hash(value: object) -> int:
    return hash(_values(value))


def _refuse(_: object, name: str, *__: object) -> NoReturn:
    from dataclasses import FrozenInstanceError

    raise FrozenInstanceError(f"cannot change the field {name!r}")
