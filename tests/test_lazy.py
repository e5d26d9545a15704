"""The lazy definitions must behave as the standard ones do."""

import copy
import dataclasses
import inspect
import pickle
import re
import typing
from typing import ClassVar

import pytest

from vllm_triage import Change, Fix, lazy

OPTIONS = [
    {},
    {"frozen": True},
    {"frozen": True, "kw_only": True, "eq": False, "repr": False},
    {"slots": True, "eq": False},
    {"frozen": True, "slots": True},
]


def gauge_class(module, options):
    @module.dataclass(**options)
    class Gauge:
        kind: ClassVar[str] = "dial"
        name: str
        unit: str = "bar"
        readings: frozenset = module.field(default_factory=frozenset)

    return Gauge


def outcome(use, cls):
    try:
        return use(cls)
    except (TypeError, AttributeError) as error:
        return type(error)


USES = {
    "defaults": lambda cls: dataclasses.astuple(cls(name="oil")),
    "by position": lambda cls: dataclasses.asdict(cls("oil", "psi", frozenset([1]))),
    "a missing field": lambda cls: cls(),
    "an unknown field": lambda cls: cls(name="oil", kind="bar"),
    "equality": lambda cls: [cls(name="oil") == each for each in (cls(name="oil"), cls(name="air"), "oil")],
    "hashing": lambda cls: len({cls(name="oil"), cls(name="oil"), cls(name="air")}),
    "repr": lambda cls: re.sub("0x.*", "", repr(cls(name="oil"))),
    "assignment": lambda cls: setattr(cls(name="oil"), "unit", "psi"),
    "deletion": lambda cls: delattr(cls(name="oil"), "unit"),
    "a stray attribute": lambda cls: vars(cls(name="oil")),
    "copying": lambda cls: dataclasses.astuple(copy.deepcopy(cls(name="oil", unit="psi"))),
    "their replace": lambda cls: dataclasses.astuple(dataclasses.replace(cls(name="oil"), unit="psi")),
    "our replace": lambda cls: dataclasses.astuple(lazy.replace(cls(name="oil"), unit="psi")),
    "fields": lambda cls: [(f.name, f.type, f.default, f.default_factory) for f in dataclasses.fields(cls)],
    "parameters": lambda cls: [
        (p.name, p.kind, p.annotation) for p in inspect.signature(cls).parameters.values()
    ],
    "patterns": lambda cls: cls.__match_args__,
}


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_a_class_behaves_as_a_standard_dataclass(use, options):
    assert outcome(use, gauge_class(lazy, options)) == outcome(use, gauge_class(dataclasses, options))


@pytest.mark.parametrize("module", [lazy, dataclasses])
def test_a_subclass_adds_to_the_fields(module):
    base = gauge_class(lazy, {})

    @module.dataclass(kw_only=True)
    class Alarm(base):
        limit: int
        raised: list = module.field(default_factory=list)

        def __post_init__(self):
            self.raised.append(self.limit)

    assert dataclasses.astuple(lazy.replace(Alarm("oil", limit=3), limit=4)) == (
        "oil",
        "bar",
        frozenset(),
        4,
        [3, 4],
    )
    assert Alarm("air", limit=5).raised == [5]
    assert dataclasses.astuple(base("oil")) == ("oil", "bar", frozenset())


def test_a_result_pickles():
    fix = Fix(summary="Lower it.", changes=(Change(action="set", kind="option", name="--seed", value="1"),))
    assert pickle.loads(pickle.dumps(fix)) == fix


def test_a_pattern_is_compiled_when_it_is_first_used():
    broken = lazy.pattern("(")
    with pytest.raises(re.error):
        broken.search("")
    assert lazy.pattern("b+", re.IGNORECASE).search("aBb")[0] == "Bb"


def test_a_named_tuple_has_its_defaults_and_methods():
    class Reading(lazy.NamedTuple):
        """What a gauge shows."""

        value: int
        unit: str = "bar"

        @property
        def text(self):
            return f"{self.value} {self.unit}"

    assert Reading(3) == (3, "bar")
    assert Reading(3)._replace(unit="psi").text == "3 psi"
    assert (Reading.__doc__, Reading.__module__) == ("What a gauge shows.", __name__)


class Dial(lazy.NamedTuple):
    """A named tuple that pickle can find."""

    value: int
    unit: str = "bar"


@pytest.mark.parametrize(
    "first_use",
    [
        lambda cls: cls(3),
        lambda cls: cls(unit="psi", value=3)._asdict(),
        lambda cls: cls._make([3, "psi"]).unit,
        lambda cls: (cls._fields, cls.__match_args__, cls._field_defaults),
        lambda cls: repr(copy.deepcopy(cls(3))),
        lambda cls: cls(),
        lambda cls: setattr(cls(3), "unit", "psi"),
    ],
)
def test_a_named_tuple_behaves_as_a_standard_one_from_its_first_use(first_use):
    def dial(base):
        class Dial(base):
            value: int
            unit: str = "bar"

        return Dial

    assert outcome(first_use, dial(lazy.NamedTuple)) == outcome(first_use, dial(typing.NamedTuple))


def test_a_named_tuple_pickles():
    assert pickle.loads(pickle.dumps(Dial(3))).unit == "bar"
