import pytest

from vllm_triage.knowledge.computed import driver
from vllm_triage.knowledge.releases import Version

RECENT = Version.of("0.22.1")


@pytest.mark.parametrize(
    ("version", "package"),
    [
        ("535.183.01", "nvidia-fabricmanager-535=535.183.01-*"),
        ("580.65.06", "nvidia-fabricmanager=580.65.06-*"),
        ("5.1", None),
        (None, None),
    ],
)
def test_the_fabric_manager_has_the_drivers_exact_version(version, package):
    assert driver.fabric_manager_package({"driver_version": version}, RECENT).get("fabric_package") == package


@pytest.mark.parametrize(("found", "cuda"), [("11080", "11.8"), ("13000", "13.0"), (None, None)])
def test_torchs_number_is_read_as_a_cuda_version(found, cuda):
    assert driver.driver_cuda_version({"found_version": found}, RECENT).get("driver_cuda") == cuda


@pytest.mark.parametrize(
    ("values", "busy", "other"),
    [
        ({"bound_port": "9000", "port": 8000}, 9000, 9001),
        ({"port": 65535}, 65535, 8000),
        ({"tensor_parallel_size": 1}, 8000, 8001),
        ({}, None, 8001),
    ],
)
def test_the_other_port_is_valid_and_differs(values, busy, other):
    assert driver.other_port(values, RECENT) == {"busy_port": busy, "other_port": other}
