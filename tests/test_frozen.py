import copy
import dataclasses

import pytest

from vllm_triage.frozen import frozen


@frozen
class Gauge:
    name: str
    unit: str = "bar"
    readings: list = dataclasses.field(default_factory=list)


def test_it_behaves_as_a_frozen_dataclass():
    gauge = Gauge(name="oil")
    assert dataclasses.astuple(dataclasses.replace(copy.deepcopy(gauge), unit="psi")) == ("oil", "psi", [])
    assert gauge.readings is not Gauge(name="air").readings
    with pytest.raises(dataclasses.FrozenInstanceError):
        gauge.name = "air"


@pytest.mark.parametrize(("values", "wrong"), [({}, "name"), ({"name": "oil", "colour": "red"}, "colour")])
def test_a_missing_or_unknown_field_is_refused(values, wrong):
    with pytest.raises(TypeError, match=wrong):
        Gauge(**values)
